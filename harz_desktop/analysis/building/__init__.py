"""What can be built in this turn, and what would it earn?"""
