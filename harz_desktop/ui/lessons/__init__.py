"""Short lessons: a position with a task, a check of the result and a retry."""
