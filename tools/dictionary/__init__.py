"""Builds the bundled word lists and meanings from pinned packages and model-labelled files."""
