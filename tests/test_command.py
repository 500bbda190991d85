import json
import os
import shutil
import subprocess
import sys
from datetime import date
from importlib.metadata import version
from pathlib import Path

import networkx as nx
import pytest

import solver
from solver import Dictionary
from solver.command import main
from tools.bench.baselines import network

ROOT = Path(__file__).parents[1]


def test_json(capsys):
    assert main(["TINY", "mend", "--json"]) == 0
    answer = json.loads(capsys.readouterr().out)
    assert (answer["words"], answer["moves"]) == (["tiny", "tins", "tens", "tend", "mend"], 4)


def test_rare_rungs_are_named_with_their_meanings(capsys):
    rare = list(solver.solve("aloof", "black").rare)
    assert main(["aloof", "black", "--json"]) == 0
    assert json.loads(capsys.readouterr().out)["rare"] == rare
    assert main(["aloof", "black"]) == 0
    _, _, *notes = capsys.readouterr().out.splitlines()
    assert [note.partition(":")[0].lower() for note in notes] == rare


@pytest.mark.parametrize(
    ("arguments", "ending"),
    [
        ("earth ocean", "It works with --rearrange."),
        ("cat coat", "It works with --add-remove."),
        ("tiny mend --via cat", "It works without --via."),
        ("cat elephant", "same length."),
    ],
)
def test_advice_is_given_only_if_it_works(arguments, ending, capsys):
    assert main(arguments.split()) == 1
    assert capsys.readouterr().err.endswith(f"{ending}\n")


def test_shorter_ladders(capsys):
    shorter = solver.shorter_ladders("cold", "ugly")
    assert main(["cold", "ugly", "--shorter", "--json"]) == 0
    listed = json.loads(capsys.readouterr().out)["shorter"]
    assert [(each["words"], each["rare"]) for each in listed] == [
        (list(ladder), list(ladder.rare)) for ladder in shorter
    ]
    assert main(["cold", "cord", "--shorter", "--json"]) == 0
    assert json.loads(capsys.readouterr().out)["shorter"] == []
    assert main(["cold", "ugly", "--shorter", "--all"]) == 1


@pytest.mark.parametrize("words", ["sand,bend band", "1.sand 2. bend 3)band", "sand-bend-band"])
def test_arranging(words, capsys):
    assert main(["--arrange", *words.split()]) == 0
    ladder, _, above, below = capsys.readouterr().out.splitlines()
    assert (ladder, above[:11], below[:11]) == ("SAND, BAND, BEND", "Above SAND:", "Below BEND:")


@pytest.mark.parametrize("arguments", ["", "tiny", "tiny mend --arrange cat cot"])
def test_a_wrong_number_of_words_gets_the_usage(arguments, capsys):
    with pytest.raises(SystemExit, match="2"):
        main(arguments.split())
    assert "usage:" in capsys.readouterr().err


def test_a_file_of_words_and_every_ladder_as_csv(tmp_path, capsys):
    (tmp_path / "words.txt").write_text("hit, hot, dot, dog, lot, log, cog")
    assert main(["hit", "cog", "--words", str(tmp_path / "words.txt"), "--all", "--csv"]) == 0
    heading, *rows = capsys.readouterr().out.splitlines()
    assert heading.startswith("word 1,")
    assert sorted(rows) == ["hit,hot,dot,dog,cog", "hit,hot,lot,log,cog"]


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ("tiny mends", "same length"),
        ("tiny mend --limit 3", "--limit needs"),
        ("tiny mned", "Did you mean MEND"),
        ("aloof black --words standard", "no neighbours"),
        ("tiny mend --words ful", "not everyday, standard, full or a file"),
        ("tiny mend --words missing.txt", "no file"),
        ("tiny mend --letters t???", "needs --moves"),
        ("tiny mend --all --via tint", "cannot be used"),
        ("tiny mend --all --limit 0", "--limit must"),
        ("tiny mend --via cat", "word to go through"),
        ("--arrange cat ivy", "not one letter"),
        ("tiny mend --moves 2", "at least 4 moves"),
    ],
)
def test_each_failure_has_a_message_and_a_non_zero_exit(arguments, message, capsys):
    assert main([*arguments.split(), "--json"]) == 1
    printed = capsys.readouterr()
    assert message in printed.err
    assert message in json.loads(printed.out)["message"]


@pytest.mark.parametrize("source", ["wheel", "git"])
@pytest.mark.slow
def test_it_installs_and_works_outside_the_checkout(source, tmp_path):
    def run(*command, cwd=tmp_path, **options):
        return subprocess.check_output(command, cwd=cwd, text=True, **options)

    copy, target = tmp_path / "copy", tmp_path / "installed"
    shutil.copytree(ROOT / "solver", copy / "solver")
    for name in ("pyproject.toml", "README.md", "LICENSE", "NOTICES.md", ".gitignore"):
        shutil.copy(ROOT / name, copy)
    pip = (sys.executable, "-m", "pip", "--quiet")
    if source == "wheel":
        run(*pip, "wheel", "--no-deps", copy)
        package = next(tmp_path.glob("*.whl"))
    else:
        identity = ("-c", "user.name=test", "-c", "user.email=test@example.com")
        for step in (("init", "-q"), ("add", "."), (*identity, "commit", "-qm", "Test")):
            run("git", *step, cwd=copy)
        package = f"git+{copy.as_uri()}"
    run(*pip, "install", "--no-deps", "--target", target, package)

    # Without site-packages, the checkout's own install cannot stand in for this one.
    alone = {"env": {**os.environ, "PYTHONPATH": str(target)}}
    printed = run(sys.executable, "-S", target / "bin" / "word-ladder", "tiny", "mend", **alone)
    assert printed.startswith("TINY, TINS, TENS, TEND, MEND\n4 moves, 5 words")
    for start, target_word, code in [("jour", "nuit", "fr"), ("gato", "puma", "es")]:
        command = (target / "bin" / "word-ladder", start, target_word, "--language", code)
        assert f", {target_word.upper()}\n" in run(sys.executable, "-S", *command, **alone)
    program = "import solver, datetime; print(solver.daily(datetime.date(2027, 1, 4)).par)"
    assert run(sys.executable, "-S", "-c", program, **alone) == "4\n"


def test_words_from_standard_input_with_the_readers_choices():
    command = [Path(sys.executable).with_name("word-ladder"), "mere", "pare", "--words", "-"]
    table = "en;fr\nmother;mère\nfather;père\nready;pare\n".encode("cp1252")
    choices = ["--layout", "column", "--column", "fr", "--encoding", "cp1252"]
    done = subprocess.run(command + choices, input=table, capture_output=True, check=True)
    assert done.stdout.decode().startswith("MÈRE, PÈRE, PARE\n")
    assert "3 left out, in another column or list: “mother”" in done.stderr.decode()


def in_a_shell(line, **options):
    """`ladder` in the line runs this checkout's command."""
    program = "import sys; from solver.command import main; sys.exit(main())"
    script = f'ladder() {{ "$0" -c "{program}" "$@"; }}; {line}'
    options = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, **options}
    return subprocess.run(["bash", "-c", script, sys.executable], cwd=ROOT, text=True, **options)


on_linux = pytest.mark.skipif(sys.platform != "linux", reason="needs /dev/full and any file name")


@on_linux
@pytest.mark.parametrize("buffering", ["", "PYTHONUNBUFFERED=1"])
@pytest.mark.parametrize(
    ("arguments", "status", "said"),
    [
        ("cold warm >/dev/full", 1, "could not write the answer: No space"),
        ("cold xxxx --json >/dev/full", 1, "XXXX is not in"),
        ("cold warm >&-", 1, "standard output is closed"),
        ("cold xxxx 2>/dev/full", 1, ""),
        ("cold xxxx 2>&-", 1, ""),
        ("cold warm >/dev/full 2>&1", 1, ""),
        ("cold 2>/dev/full", 2, ""),
        ("--help >/dev/full", 0, ""),
        ("cold warm --words - <&-", 1, "no standard input"),
        ("cold warm --words - 0>/dev/null", 1, "Standard input cannot be read"),
        ("cold warm --words " + "a" * 300, 1, "not everyday, standard, full or a file"),
        (r"cold $'w\xffrm'", 1, "only letters"),
    ],
    ids=lambda value: str(value)[:40],
)
def test_a_broken_stream_gets_one_line_at_most(buffering, arguments, status, said):
    done = in_a_shell(f"{buffering} ladder {arguments}")
    assert (done.returncode, done.stdout) == (status, "")
    assert said in done.stderr
    assert len(done.stderr.splitlines()) == bool(said)


@on_linux
@pytest.mark.parametrize(("arguments", "status"), [("cold warm", 0), ("cold xxxx --json", 1)])
def test_a_reader_that_has_left_changes_no_exit_status(arguments, status):
    reading, writing = os.pipe()
    os.close(reading)
    done = in_a_shell(f"ladder {arguments}", stdout=writing)
    os.close(writing)
    assert (done.returncode, len(done.stderr.splitlines())) == (status, status)


@on_linux
def test_an_answer_is_given_though_standard_error_is_full():
    done = in_a_shell("echo hit hot dot | ladder hit dot --words - 2>/dev/full")
    assert (done.returncode, done.stdout[:13]) == (0, "HIT, HOT, DOT")


@on_linux
def test_a_file_name_that_is_not_utf_8(tmp_path, capsys):
    file = tmp_path / os.fsdecode(b"caf\xe9.txt")
    file.write_text("hit, hot, dot")
    assert main(["hit", "dot", "--words", str(file)]) == 0
    assert "in the list “caf?.txt”" in capsys.readouterr().out
    assert solver.Dictionary.read(file).name == "caf?.txt"


def test_turkish_capitals_and_an_affix_file(tmp_path, capsys):
    (tmp_path / "tr.dic").write_text("4\nkış/A\ndış/A\ndiş/A\nkiş/F\n", "utf-8")
    (tmp_path / "tr.aff").write_text("SET UTF-8\nFORBIDDENWORD F\n", "utf-8")
    files = ["--words", str(tmp_path / "tr.dic"), "--affixes", str(tmp_path / "tr.aff")]
    assert main(["KIŞ", "DİŞ", *files, "--all"]) == 0
    assert capsys.readouterr().out.startswith("KIŞ, DIŞ, DİŞ\n2 moves")


def test_edges_are_those_of_networkx(capsys):
    assert main(["--edges", "3", "--words", "everyday"]) == 0
    printed = nx.parse_edgelist(capsys.readouterr().out.splitlines())
    assert nx.utils.edges_equal(
        printed.edges, network(Dictionary.bundled("everyday").of_length(3)).edges
    )


def test_edges_under_other_rules_in_each_format(tmp_path, capsys):
    (tmp_path / "words.txt").write_text("cat, act, cart, at, cot, card")
    command = [
        "--edges",
        "3",
        "--add-remove",
        "--rearrange",
        "--words",
        str(tmp_path / "words.txt"),
    ]
    edges = [["act", "at"], ["act", "cat"], ["cat", "at"], ["cat", "cart"], ["cat", "cot"]]
    assert main([*command, "--json"]) == 0
    assert json.loads(capsys.readouterr().out)["edges"] == edges
    assert main([*command, "--csv"]) == 0
    assert capsys.readouterr().out.splitlines() == ["word 1,word 2", *map(",".join, edges)]


def test_the_daily_is_todays_and_keeps_its_answer_until_asked(monkeypatch, capsys):
    class Monday(date):
        @classmethod
        def today(cls):
            return date(2026, 10, 5)

    monkeypatch.setattr("solver.command.options.date", Monday)
    assert main(["--daily"]) == 0
    assert capsys.readouterr().out == "COLD to WARM in 4 moves\n"
    assert main(["--daily", "--mode", "clues", "--csv"]) == 0
    heading, row = capsys.readouterr().out.splitlines()
    assert heading.endswith("clue 4")
    assert row.startswith("solo,land,5,solo sole sale sane lane land,Underside of a foot,")
    assert main(["--daily", "2020-01-01"]) == 1


def test_the_version(capsys):
    assert main(["--version"]) == 0
    assert capsys.readouterr().out == f"word-ladder {version('word-ladder-solver')}\n"


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ("--make 3 --daily", "--daily cannot be used with --make"),
        ("cold warm --seed 0", "--seed cannot be used with a start word"),
        ("--batch - --all", "--all cannot be used with --batch"),
        ("--batch - --words -", "cannot both"),
        ("--daily 1/2/2027", "a date like"),
    ],
)
def test_no_option_is_ignored(arguments, message, capsys):
    with pytest.raises(SystemExit, match="2"):
        main(arguments.split())
    assert message in capsys.readouterr().err
