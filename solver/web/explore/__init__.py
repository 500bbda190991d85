"""Explore: the search and the word graph, in pictures."""
