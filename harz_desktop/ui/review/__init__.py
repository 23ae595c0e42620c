"""The review of a game in its window, and the tutor."""

NEXT_MISTAKE_KEY, PREVIOUS_MISTAKE_KEY = "Ctrl+Down", "Ctrl+Up"
"""They work in the main window and in the review's."""
