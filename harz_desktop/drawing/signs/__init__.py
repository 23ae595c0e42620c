"""The names, values and badges that stand in the free space of a hex."""
