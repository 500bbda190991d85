"""Builds the daily schedule: `python -m tools.schedule`."""
