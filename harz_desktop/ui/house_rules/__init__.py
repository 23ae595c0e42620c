"""Choosing house rules for a new game, and showing those of the open one."""
