"""Reads the model-labelled text files beside this one."""

from pathlib import Path

from solver.words.spelling import folded

FOLDER = Path(__file__).parent


def lines_of(name: str) -> list[str]:
    lines = (FOLDER / name).read_text("utf-8").splitlines()
    return [line for line in lines if line and not line.startswith("#")]


def words_of(name: str) -> frozenset[str]:
    """Without their accents, as the lists keep them."""
    return frozenset(folded(" ".join(lines_of(name))).split())
