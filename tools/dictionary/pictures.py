"""The pictures that are clues for the youngest readers, taken from Fluent Emoji."""

import json
import re
from pathlib import Path

from tools.dictionary import labels, sources

ICONS = "@iconify-json/fluent-emoji-high-contrast/icons.json"
# Some icons are clipped to their own square. That needs an id, which two on a page would share.
CLIP = r' clip-path="[^"]*"|<defs><clipPath .*?</clipPath></defs>'
HEADING = "# Built from Microsoft's Fluent Emoji (MIT). The choice of pictures is model-labelled.\n"
CREDIT = """\
The pictures in solver/words/data/classroom/pictures.tsv are from Fluent Emoji,
https://github.com/microsoft/fluentui-emoji

MIT License

Copyright (c) Microsoft Corporation.

"""
OUR_LICENCE = Path(__file__).parents[2] / "LICENSE"


def files() -> dict[str, str]:
    icons = json.loads(sources.read(ICONS))["icons"]
    chosen = labels.table("pictures.txt")
    lines = (f"{word}\t{re.sub(CLIP, '', icons[name]['body'])}\n" for word, name in chosen.items())
    return {"classroom/pictures.tsv": HEADING + "".join(lines)}


def notices() -> dict[str, str]:
    """The package names the MIT licence but has no text of it, so the terms come from ours."""
    ours = OUR_LICENCE.read_text("utf-8")
    return {"fluent-emoji.txt": CREDIT + ours[ours.index("Permission is hereby granted") :]}
