"""What players and companies own, what it earns and costs, and how it changes hands."""
