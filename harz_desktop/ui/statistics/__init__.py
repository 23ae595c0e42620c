"""Statistics of a game: a spreadsheet, charts by round and a forecast of maintenance."""
