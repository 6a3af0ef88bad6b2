"""From text or a workbook to sheets, whose cells are all text."""
