"""From answers to what a reader sees: rounding, the sentence, the table, the figure."""
