"""The layout of a table: its headings, its columns, its labels and its groups."""
