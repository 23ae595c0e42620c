"""The kinds of round, a module each."""
