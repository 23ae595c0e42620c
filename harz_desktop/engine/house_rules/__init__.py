"""The switches and the figures that players may choose before a game, and their limits."""
