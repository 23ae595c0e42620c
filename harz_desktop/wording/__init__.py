"""Events, moves and refusals in words. Everything here returns plain text."""
