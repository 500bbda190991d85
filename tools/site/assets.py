"""Gathers every file that the page can ask for, under the name by which it asks."""

import io
import shutil
from functools import cache
from importlib.util import find_spec
from pathlib import Path
from zipfile import ZipFile, ZipInfo

from solver.web.page import LANGUAGE_ARCHIVES
from tools.site.early import day_files, files_of
from tools.site.node import MODULES, ROOT, BuildError, run_script
from tools.translations.catalogues import languages

PYTHON_PACKAGES = (
    "attrs",
    "cattrs",
    "chardet",
    "htpy",
    "markupsafe",
    "qrcodegen",
    "typing_extensions",
)
ARCHIVES = ("python_stdlib.zip", "solver.zip", "later.zip", "cattrs.zip", "chardet.zip")
BUNDLES = ("runtime.js", "interpreter.js")


def copy_python(folder: Path) -> None:
    """Copy the sources of the package and of what it imports, without any native code."""
    skipped = shutil.ignore_patterns("__pycache__", "*.so", "*.pyd", "*.po")
    shutil.copytree(ROOT / "solver", folder / "solver", ignore=skipped)
    for name in (*PYTHON_PACKAGES, "attr"):  # attrs comes as two packages
        spec = find_spec(name)
        if spec is None or spec.origin is None:
            raise BuildError(f"The site ships {name}, which is not installed.")
        if spec.submodule_search_locations is None:  # It is a single module.
            shutil.copy(spec.origin, folder)
        else:
            shutil.copytree(Path(spec.origin).parent, folder / name, ignore=skipped)


def gather(scratch: Path, skipped_patch: str = "") -> dict[str, bytes]:
    """Build the files, and leave the page's inline script and style in the scratch folder.

    Only the benchmark skips a patch, to measure what the patch gains.
    """
    copy_python(scratch / "sources")
    run_script("compile.mjs", scratch / "sources", scratch, skipped_patch)
    run_script("bundle.mjs", scratch)

    paths = {name: scratch / name for name in (*ARCHIVES, *BUNDLES)}
    paths["pyodide.asm.wasm"] = MODULES / "pyodide" / "pyodide.asm.wasm"
    for path in sorted((ROOT / "solver").rglob("data/**/*.*")):
        is_notice = path.parent.name == "notices"  # These go into the licences file instead.
        if not is_notice and path.parent not in LANGUAGE_ARCHIVES:
            paths[path.relative_to(ROOT).as_posix()] = path
    files = {name: path.read_bytes() for name, path in paths.items()}
    return files | day_files() | files_of_languages()


@cache
def files_of_languages() -> dict[str, bytes]:
    """These join the offline copy only once they have been used."""
    files = {archive.name: _zipped(folder) for folder, archive in LANGUAGE_ARCHIVES.items()}
    for language in languages():
        files |= files_of(language)
    return files


def _zipped(folder: Path) -> bytes:
    """Not compressed, as the whole archive will be. Nor dated, so that its hash stays the same."""
    content = io.BytesIO()
    with ZipFile(content, "w") as archive:
        for path in sorted(folder.iterdir()):
            archive.writestr(ZipInfo(path.relative_to(ROOT).as_posix()), path.read_bytes())
    return content.getvalue()
