"""Pages of a game, and their way into PDF, SVG and PNG files and to a printer."""
