"""Building on the board: the tools for the track and station steps."""
