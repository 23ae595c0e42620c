"""Tuning and measuring the computer players. docs/bots.md says how to run these."""
