"""The window in which computer players play many games."""
