from collections import defaultdict
from collections.abc import Sequence
from datetime import date
from pathlib import Path

from solver.game.schedule import LADDERS, SCHEDULE, ladders_file, schedule_file
from tools.schedule import classic, clued
from tools.schedule.days import ALL_DAYS, ends_of
from tools.schedule.editions import ENGLISH_EDITION, OTHER_EDITIONS
from tools.schedule.themes import all_related


def read(files: Sequence[Path]) -> list[str]:
    return [
        line for file in filter(Path.exists, files) for line in file.read_text("utf-8").splitlines()
    ]


def write(file: Path, lines: Sequence[str]) -> None:
    file.parent.mkdir(exist_ok=True)
    file.write_text("".join(f"{line}\n" for line in lines), "utf-8", newline="\n")


def report(name: str, old: Sequence[str], new: Sequence[str], themed: set[frozenset[str]]) -> None:
    kept = sum(before == after for before, after in zip(old, new, strict=False))
    print(f"{name}: {len(new):,} days, of which {kept:,} are unchanged. Days with related ends:")
    related: dict[int, list[bool]] = defaultdict(list)
    for day, line in zip(ALL_DAYS, new, strict=False):
        related[day.year].append(frozenset(ends_of(line)) in themed)
    for year, days in related.items():
        print(f"  {year} {sum(days) / len(days):4.0%}")


old_pairs, old_ladders = read([SCHEDULE]), read(sorted(LADDERS.glob("*.txt")))
pairs = classic.planned(ENGLISH_EDITION, old_pairs, old_ladders, date.today())
ladders = clued.planned(old_ladders, pairs, date.today())

write(SCHEDULE, pairs)
by_file: dict[Path, list[str]] = defaultdict(list)
for each_day, ladder in zip(ALL_DAYS, ladders, strict=True):
    by_file[ladders_file(each_day)].append(ladder)
for path, year_of_ladders in by_file.items():
    write(path, year_of_ladders)

report("Classic", old_pairs, pairs, all_related())
report("Clues", old_ladders, ladders, all_related())

for edition in OTHER_EDITIONS:
    path = schedule_file(edition.language)
    old_pairs = read([path])
    pairs = classic.planned(edition, old_pairs, [], date.today())
    write(path, pairs)
    report(f"Classic, {edition.language}", old_pairs, pairs, set(map(frozenset, edition.related)))
