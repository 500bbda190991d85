"""Make: puzzles and worksheets."""
