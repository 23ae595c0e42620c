"""The track graph, and the rules that follow it: reach, routes, revenue and the best run."""
