"""Solve: the front door."""
