"""The dialogs in which the players decide."""
