"""Which of a column's rows hold readings. A row in doubt is refused by name."""
