"""Variations: the timeline, the tree of lines and their comparison."""
