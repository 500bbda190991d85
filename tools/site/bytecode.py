"""Compiles just the modules that the page uses. It runs inside Pyodide, from compile.mjs.

Stock Pyodide compiles its standard library from source on every visit, which is most of its
start-up time. Importing the product here shows which modules it needs, and how soon.
"""

import marshal
import sys
import traceback
import zipfile
from collections.abc import Iterable
from importlib import import_module
from importlib.util import MAGIC_NUMBER
from pathlib import Path
from typing import Any

SOURCES, OUTPUT = Path("/sources"), Path("/output")
FIRST = ["pyscript", "solver.web.browser", "solver.web.solve.view", "encodings.cp437"]
UNCHECKED = b"\1\0\0\0" + bytes(8)  # a header that says to trust the bytecode (PEP 552)


def loaded_by(names: Iterable[str]) -> dict[str, Any]:
    """Import these, and give the spec of every module now loaded from a file."""
    for name in names:
        import_module(name)
    specs = (getattr(module, "__spec__", None) for module in list(sys.modules.values()))
    return {spec.name: spec for spec in specs if spec and str(spec.origin).endswith(".py")}


def modules_of(package: str) -> list[str]:
    paths = sorted(path.relative_to(SOURCES) for path in (SOURCES / package).rglob("*.py"))
    return [".".join(path.with_suffix("").parts).removesuffix(".__init__") for path in paths]


def compiled(spec: Any) -> tuple[str, bytes]:
    is_package = spec.submodule_search_locations is not None
    path = Path(*spec.name.split("."), "__init__" if is_package else "")
    code = compile(spec.loader.get_source(spec.name), f"{path}.py", "exec", optimize=2)
    return f"{path}.pyc", MAGIC_NUMBER + UNCHECKED + marshal.dumps(code)


def write_archive(name: str, specs: Iterable[Any], data: Iterable[Path] = ()) -> None:
    """Stored, not deflated: the build compresses each archive as one stream, which is smaller."""
    files = dict(map(compiled, specs))
    files |= {str(path.relative_to(SOURCES)): path.read_bytes() for path in data}
    with zipfile.ZipFile(OUTPUT / name, "w") as archive:
        for path in sorted(files):
            archive.writestr(zipfile.ZipInfo(path), files[path])


def main() -> None:
    sys.path.insert(0, str(SOURCES))
    traceback.format_exception(ValueError())  # reporting a fault must need no download
    first = loaded_by(FIRST)
    later = loaded_by(name for name in modules_of("solver") if name != "solver.command")
    reader = import_module("solver.words.reader")
    for encoding in reader.ENCODINGS:
        "".encode(encoding)
    import_module("solver").Dictionary.read("été, ôté".encode("cp1252"))
    everything = loaded_by(name for name in modules_of("chardet") if "main" not in name)

    def is_library(name: str) -> bool:
        """A module joins its package, if that is in the library's archive."""
        top = name.partition(".")[0]
        return top in first and top != "solver"

    ours = {name: spec for name, spec in everything.items() if not is_library(name)}
    write_archive("python_stdlib.zip", (everything[name] for name in everything.keys() - ours))
    write_archive("solver.zip", (ours[name] for name in ours.keys() & first))
    write_archive("later.zip", (ours[name] for name in ours.keys() & later.keys() - first.keys()))
    models = (SOURCES / "chardet").rglob("*.bin")
    write_archive("chardet.zip", (ours[name] for name in ours.keys() - later), models)


main()
