"""Builds the lists of each language but English, from a word-game list and subtitle counts."""
