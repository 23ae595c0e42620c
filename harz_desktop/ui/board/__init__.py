"""The board in the window: its view and its mouse tools."""
