"""The public names that a first ladder does not wait for. `solver` imports them on first use."""

# mypy: implicit-reexport
# ruff: noqa: F401
from solver.game.clued import CluedPuzzle
from solver.game.course import hint
from solver.game.lookups import clue, meaning, neighbours
from solver.game.orders import make_puzzles
from solver.game.puzzles import Puzzle
from solver.game.schedule import daily
from solver.search.arrange import Arrangement, arrange
from solver.search.every import ShortestLadders, shortest_ladders
from solver.search.exact.blanks import Fillings, fill_blanks
from solver.search.longest import longest_ladder
from solver.search.shorter import shorter_ladders
from solver.words.reader.columns import AmbiguousColumn
