"""The file format of 18xx.games, with its ids, its passes and the steps that it skips."""
