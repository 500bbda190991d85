"""Pieces of markup that the views share."""
