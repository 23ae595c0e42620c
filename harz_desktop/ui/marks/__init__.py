"""Arrows, rings and labels on the board, and the frame for a snapshot."""
