"""Reads the model-labelled text files beside this one."""

from pathlib import Path

FOLDER = Path(__file__).parent


def lines_of(name: str) -> list[str]:
    lines = (FOLDER / name).read_text("utf-8").splitlines()
    return [line for line in lines if line and not line.startswith("#")]
