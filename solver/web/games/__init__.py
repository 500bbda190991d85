"""Saved games and the addresses of games, which several views use."""
