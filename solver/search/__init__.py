"""Search: the word graph, and the ladders in it."""
