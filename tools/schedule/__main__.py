from collections import defaultdict
from collections.abc import Sequence
from datetime import date
from pathlib import Path

from solver.game.schedule import LADDERS, SCHEDULE, ladders_file
from tools.schedule import classic, clued
from tools.schedule.days import ALL_DAYS, ends_of
from tools.schedule.themes import are_related


def read(files: Sequence[Path]) -> list[str]:
    return [line for file in files for line in file.read_text("utf-8").splitlines()]


def write(file: Path, lines: Sequence[str]) -> None:
    file.parent.mkdir(exist_ok=True)
    file.write_text("".join(f"{line}\n" for line in lines), "utf-8", newline="\n")


def report(name: str, old: Sequence[str], new: Sequence[str]) -> None:
    kept = sum(before == after for before, after in zip(old, new, strict=False))
    print(f"{name}: {len(new):,} days, of which {kept:,} are unchanged. Days with related ends:")
    related: dict[int, list[bool]] = defaultdict(list)
    for day, line in zip(ALL_DAYS, new, strict=True):
        related[day.year].append(are_related(ends_of(line)))
    for year, days in related.items():
        print(f"  {year} {sum(days) / len(days):4.0%}")


old_pairs, old_ladders = read([SCHEDULE]), read(sorted(LADDERS.glob("*.txt")))
pairs = classic.planned(old_pairs, old_ladders, date.today())
ladders = clued.planned(old_ladders, pairs, date.today())

write(SCHEDULE, pairs)
by_file: dict[Path, list[str]] = defaultdict(list)
for each_day, ladder in zip(ALL_DAYS, ladders, strict=True):
    by_file[ladders_file(each_day)].append(ladder)
for path, year_of_ladders in by_file.items():
    write(path, year_of_ladders)

report("Classic", old_pairs, pairs)
report("Clues", old_ladders, ladders)
