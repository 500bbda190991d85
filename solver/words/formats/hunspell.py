"""Hunspell dictionaries: the stems of a .dic file, less those that its .aff file rules out."""

import re
from collections import defaultdict

from solver.errors import BadWordList
from solver.words.formats.cells import Pieces, Reason
from solver.words.formats.lines import chunks

RULED_OUT = ("FORBIDDENWORD", "ONLYINCOMPOUND", "NEEDAFFIX", "PSEUDOROOT")
SETTING = re.compile(rf"(?m)^\ufeff?(SET|FLAG|TRY|SFX|AF|{'|'.join(RULED_OUT)})[ \t]++(\S++)")
# A stem, its flags, and fields such as "po:noun". Any other line is the count or a comment.
LINE = re.compile(r"(?m)^(?![\s#]|\d++$)((?:[^/\s]++| (?!\w\w:))+)/?(\S*+)(.*)|(.+)")
ONE_FLAG = {"num": r"\d+", "long": ".."}  # by the FLAG setting. Otherwise it is one character


def _settings(affixes: str) -> defaultdict[str, list[str]]:
    settings = defaultdict(list)
    for name, value in SETTING.findall(affixes):
        settings[name].append(value)
    return settings


def declared_encoding(affixes: bytes) -> str:
    settings = _settings(affixes.decode("utf-8", "replace"))
    if not settings:
        raise BadWordList("The affix file has no Hunspell settings. Give the list's .aff file.")
    return "".join(settings["SET"][:1]).removeprefix("microsoft-")


def stems(text: str, affixes: str) -> Pieces:
    settings = _settings(affixes)
    ruled_out = {flag for name in RULED_OUT for flag in settings[name]}
    aliases = {str(number): flags for number, flags in enumerate(settings["AF"])}  # 0 is the count
    one_flag = re.compile(ONE_FLAG.get("".join(settings["FLAG"][:1]), "."))
    for chunk in chunks(text):
        lines = LINE.findall(chunk)
        used = {flags: aliases.get(flags, flags) for _, flags, _, _ in lines}
        barred = {flags for flags in used if ruled_out.intersection(one_flag.findall(used[flags]))}
        yield "1", [stem for stem, flags, _, _ in lines if stem and flags not in barred]
        yield Reason.FLAGGED, [stem for stem, flags, _, _ in lines if flags in barred]
        yield Reason.CODE, [flags + fields for _, flags, fields, _ in lines]
        yield Reason.HEADING, [comment for _, _, _, comment in lines if comment]
