"""Gathers every file that the page can ask for, under the name by which it asks."""

import shutil
from importlib.util import find_spec
from pathlib import Path

from tools.site.node import MODULES, ROOT, run_script

PYTHON_PACKAGES = ("chardet", "htpy", "markupsafe")
ARCHIVES = ("python_stdlib.zip", "solver.zip", "later.zip", "chardet.zip")


def copy_python(folder: Path) -> None:
    """The sources of the package and of what it imports, without any native code."""
    skipped = shutil.ignore_patterns("__pycache__", "*.so", "*.pyd")
    shutil.copytree(ROOT / "solver", folder / "solver", ignore=skipped)
    for name in PYTHON_PACKAGES:
        spec = find_spec(name)
        assert spec
        assert spec.origin
        shutil.copytree(Path(spec.origin).parent, folder / name, ignore=skipped)


def gather(scratch: Path) -> dict[str, bytes]:
    """It also leaves the page's inline script and style in the scratch folder."""
    copy_python(scratch / "sources")
    run_script("compile.mjs", scratch / "sources", scratch)
    run_script("bundle.mjs", scratch)
    paths = {name: scratch / name for name in (*ARCHIVES, "runtime.js", "interpreter.js")}
    paths["pyodide.asm.wasm"] = MODULES / "pyodide" / "pyodide.asm.wasm"
    for path in sorted((ROOT / "solver").rglob("data/**/*.*")):
        if path.parent.name != "notices":
            paths[path.relative_to(ROOT).as_posix()] = path
    return {name: path.read_bytes() for name, path in paths.items()}
