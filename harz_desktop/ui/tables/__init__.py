"""The one table of the screen, and the charter that is drawn with it."""
