"""Runs in the window: the search, the editor, forecasts and the review."""
