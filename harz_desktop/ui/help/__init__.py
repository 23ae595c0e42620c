"""The rules, the legend and other help."""
