"""Edits to the position. They are moves, so they are logged, undone and saved like any other."""
