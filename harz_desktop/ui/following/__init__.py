"""Following the others' turns: the summary and its replay."""
