"""A player's questions about a position. It states facts, and holds neither rules nor opinions."""
