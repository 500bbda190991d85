"""`word-ladder --batch`."""

import csv
import json
import os
import signal
import subprocess
import sys
from pathlib import Path
from subprocess import PIPE

import pytest

import solver
from solver.command import main

PAIRS = [("cold", "warm"), ("cat", "mned"), ("tiny", "mend"), ("true", "true")]
PROGRAM = "import sys; from solver.command import main; sys.exit(main())"

on_posix = pytest.mark.skipif(os.name != "posix", reason="needs signals and a terminal")


@pytest.fixture
def batch(tmp_path, capsys):
    def run(content, *options):
        file = tmp_path / "pairs"
        file.write_bytes(content if isinstance(content, bytes) else content.encode())
        return main(["--batch", str(file), *options]), capsys.readouterr().out

    return run


def laid_out(pattern):
    return "".join(pattern.format(*pair, n=n) + "\n" for n, pair in enumerate(PAIRS, 1))


def started(**streams):
    command = [sys.executable, "-c", PROGRAM, "--batch", "-"]
    streams = {"stdin": PIPE, "stdout": PIPE, "stderr": PIPE, **streams}
    return subprocess.Popen(command, cwd=Path(__file__).parents[1], bufsize=0, **streams)


CLEAN = laid_out("{} {}")
SEPARATORS = [",", ", ", "\t", ";", " | ", " -> ", "->", " → ", "=>", " - ", "-", " to ", "   "]
SAVED = [
    *(laid_out(f"{{}}{separator}{{}}") for separator in SEPARATORS),
    *(CLEAN.encode(encoding) for encoding in ("utf-8-sig", "utf-16", "utf-16-le", "utf-32")),
    *(CLEAN.replace("\n", ending) for ending in ("\r\n", "\r", "\n\n", " \n,,\n", ",\n")),
    *(
        heading + laid_out("{};{}")
        for heading in ("Start;Target\n", "sep=;\nfrom;to\n", "# Mine\n", "Départ;Arrivée\n")
    ),
    *(
        heading + laid_out("{};{}")
        for heading in ("Mot de départ;Mot d’arrivée\n", "Palabra inicial;Palabra final\n")
    ),
    "start word,end word\n" + laid_out('"{}","{}"'),
    "id,To,From,notes\n" + laid_out('{n},{1},{0},"easy, I think"'),
    "Word 1\tWord 2\n" + laid_out("{}\t{}"),
    "start target\n" + CLEAN,
    laid_out("{n}. {} {}"),
    laid_out("{n},{},{}"),
    laid_out("• {} – {}"),
    laid_out("{n}\t{} to {}"),
    laid_out("{n}, {} -> {}"),
    laid_out("a) {} {}"),
    laid_out("(b) {} - {}"),
    laid_out("From {} to {}"),
    laid_out("{} à {}"),
    laid_out("{} to {} in {n} moves: AN, ANSWER"),
    "Homework\n\nstart,target\n" + laid_out("{},{}"),
    "start,target,note\n" + laid_out('{},{},"line one\nline two"'),
    "start,target,essay\n" + laid_out('{},{},"' + "long " * 2000 + '"'),
    "start\ttarget\tnote\n" + laid_out('{}\t{}\t"never closed'),
    "start,final,target\n" + laid_out("{},yes,{}"),
    "Homework\nstart target\n" + CLEAN,
    CLEAN.upper(),
    CLEAN.rstrip(),
]


def test_a_failure_is_given_in_place_and_the_rest_go_on(batch):
    status, printed = batch(CLEAN + "lonely\n", "--json")
    results = list(map(json.loads, printed.splitlines()))
    assert status == 1
    assert [it.get("error") for it in results] == [None, "UnknownWord", None, None, "BadOption"]
    assert tuple(results[2]["words"]) == solver.solve("tiny", "mend").words
    assert batch("cold cord\n") == (0, "COLD, CORD\n")
    assert batch("") == (0, "")


@pytest.mark.parametrize("content", SAVED, ids=lambda content: repr(content[:24]))
def test_a_file_as_people_save_it(batch, content):
    assert batch(content, "--json") == batch(CLEAN, "--json")


def test_only_a_row_above_the_pairs_is_a_heading(batch):
    _, printed = batch("lonely\ncat,cot\nend,start\nfrom goal\ncold,cord\n", "--json")
    starts = [json.loads(line)["start"] for line in printed.splitlines()]
    assert starts == ["lonely", "cat", "end", "from", "cold"]


@pytest.mark.parametrize(
    ("content", "starts"),
    [
        ("Homework pairs\nto,from\nwarm,cold\n", ["homework", "cold"]),
        ("cold warm cord\nend start\n", ["cold warm cord", "end"]),
    ],
)
def test_a_heading_is_laid_out_unlike_the_lines_above_it(batch, content, starts):
    _, printed = batch(content, "--json")
    assert [json.loads(line)["start"] for line in printed.splitlines()] == starts


def test_the_list_and_the_rules_hold_for_each_pair(batch):
    assert batch("tête;fête\n".encode("cp1252"), "--language", "fr") == (0, "TÊTE, FÊTE\n")
    assert batch("cat coat\ncart cat\n", "--add-remove") == (0, "CAT, COAT\nCART, CAT\n")


def test_csv_cells_stay_text(batch):
    _, printed = batch("cold cord\n=a1,@b\n", "--csv")
    heading, solved, failed = csv.reader(printed.splitlines())
    assert (heading[-1], solved) == ("error", ["cold", "cord", "1", "cold cord", ""])
    assert failed[:4] == ["'=a1", "'@b", "", ""]


def test_what_is_no_text_file_is_named(batch, tmp_path, capsys):
    assert "PDF" in batch(b"%PDF-1.7\n\0\1\2\3\xff", "--json")[1]
    for name in (tmp_path, tmp_path / "missing"):
        assert main(["--batch", str(name)]) == 1
        assert "cannot be read" in capsys.readouterr().err


@on_posix
@pytest.mark.parametrize("status", [0, 130], ids=["the reader leaves", "Ctrl-C"])
def test_each_result_comes_at_once_and_an_early_end_is_quiet(status):
    with started() as process:
        process.stdin.write(b"cold cord\n")
        assert process.stdout.readline() == b"COLD, CORD\n"
        if status:
            process.send_signal(signal.SIGINT)
        else:
            process.stdout.close()
            process.stdin.write(b"cold cord\n")
        assert (process.wait(), process.stderr.read()) == (status, b"")


@on_posix
def test_a_terminal_shows_progress():
    screen, terminal = os.openpty()
    started(stderr=terminal).communicate(CLEAN.encode())
    assert b"2 done, 1 failed\r" in os.read(screen, 1000)
    os.close(screen)
    os.close(terminal)
