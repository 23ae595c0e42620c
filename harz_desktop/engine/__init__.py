"""All the rules of Harzbahn 1873."""
