"""Where a game was won and lost, by the one judgement. docs/review.md explains it."""
