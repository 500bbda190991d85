"""Your word lists: adding, exporting and removing them."""
