"""The figures of the components that a house rule may override, and their limits."""
