"""Plumbing that knows nothing of the game: background work and the program's own files."""
