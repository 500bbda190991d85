"""Builds the site: `python -m tools.site`."""
