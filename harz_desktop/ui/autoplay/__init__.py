"""Moves that the computer makes or suggests: bots, standing orders and hints."""
