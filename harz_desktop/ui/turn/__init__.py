"""The dialogs in which the players decide, docked beside the board."""
