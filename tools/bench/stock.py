"""The baseline for start-up: the same app on unchanged, self-hosted PyScript and Pyodide."""

import json
import shutil
from pathlib import Path
from tempfile import TemporaryDirectory
from zipfile import ZipFile

import networkx as nx

from tools.site.assets import copy_python
from tools.site.node import MODULES, ROOT

CONFIG = {"interpreter": "./pyodide/pyodide.mjs", "files": {"./app.zip": "./*"}}
SCRIPTS = """
<script>
  globalThis.wordLadder = {
    ready() {}, keepOffline() {}, repeatPress() {}, rememberEdits() {}, async translateFrame() {},
    gamesLeft: () => "[]",
    takeActions: () => "[]",
    lists: async () => [],
    morph: (region, html) => (region.innerHTML = html),
  };
</script>
<script type="module" src="./pyscript/core.js"></script>
"""


def build_stock(site: Path) -> None:
    shutil.copytree(MODULES / "pyodide", site / "pyodide")
    shutil.copytree(MODULES / "@pyscript/core/dist", site / "pyscript")
    shutil.copytree(ROOT / "solver/words/data", site / "static/solver/words/data")
    shutil.copytree(ROOT / "solver/game/data", site / "static/solver/game/data")
    ZipFile(site / "static/later.zip", "w").close()  # Here, all the code is in app.zip.
    html = (ROOT / "index.html").read_text("utf-8").replace("<!--build:scripts-->", SCRIPTS)
    configured = html.replace('"./pyscript.toml"', f"'{json.dumps(CONFIG)}'")
    assert configured != html  # without our own interpreter, PyScript would go to a CDN
    (site / "index.html").write_text(configured, "utf-8")

    # A bare page on which the search benchmarks start Pyodide for themselves.
    (site / "bare.html").write_text("<!doctype html><title>Benchmarks</title>", "utf-8")
    shutil.copy(Path(__file__).with_name("baselines.js"), site)
    with TemporaryDirectory() as folder:
        sources, skipped = Path(folder), shutil.ignore_patterns("__pycache__", "tests")
        copy_python(sources)
        shutil.copytree(Path(nx.__file__).parent, sources / "networkx", ignore=skipped)
        shutil.copytree(Path(__file__).parent, sources / "tools/bench", ignore=skipped)
        shutil.make_archive(str(site / "everything"), "zip", sources)
        for unneeded in ("networkx", "tools", "chardet", "solver/words/data", "solver/game/data"):
            shutil.rmtree(sources / unneeded)
        shutil.make_archive(str(site / "app"), "zip", sources)
