"""The review of a game in its window, and the tutor."""
