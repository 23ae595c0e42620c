"""The review of a game in its window, and the tutor."""

NEXT_MISTAKE_KEY, PREVIOUS_MISTAKE_KEY = "F9", "Shift+F9"
"""They work in the main window and in the review's."""
