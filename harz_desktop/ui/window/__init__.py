"""The main window: its commands, its files and the screen of a game."""
