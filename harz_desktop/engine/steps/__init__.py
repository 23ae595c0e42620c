"""The steps of an operating turn, a module each."""
