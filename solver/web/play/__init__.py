"""Play: the daily game, its archive, and practice."""
