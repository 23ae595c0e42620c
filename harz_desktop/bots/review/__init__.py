"""Where a game was won and lost, by the value that `expert` plays with."""
