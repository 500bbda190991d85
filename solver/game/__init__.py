"""The game: puzzles, rules of play, hints, records and statistics."""
