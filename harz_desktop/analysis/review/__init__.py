"""The facts of a review: the decisions of a line, and what two ways to make one lead to."""
