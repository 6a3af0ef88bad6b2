"""From a file to columns, in five stages: bytes, cells, table, rows and numbers.

Rows and places are counted from 0 here, and from 1 and A in what users see.
docs/reader.md lists the rules of each stage.
"""
