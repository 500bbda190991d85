"""Compiles just the modules that the page uses. It runs inside Pyodide, from compile.mjs.

Stock Pyodide compiles its standard library from source on every visit, which is most of its
start-up time. Importing the product here shows which modules it needs, and how soon.
"""

import ast
import marshal
import os
import sys
import zipfile
from collections.abc import Iterable
from importlib import import_module
from importlib.util import MAGIC_NUMBER
from pathlib import Path
from typing import Any

SOURCES = Path("/sources")
OUTPUT = Path("/output")
SKIPPED_PATCH = os.environ["SKIPPED_PATCH"]
NEEDED_FOR_FIRST_ANSWER = [
    "pyscript",
    "solver.web.browser",
    "solver.web.solve.view",
    "struct",  # gettext reads a catalogue with this.
    "encodings.cp437",  # zipfile reads the names in an archive with this.
]
# These flags tell Python to trust the bytecode without looking for its source (PEP 552).
UNCHECKED_FLAGS = (1).to_bytes(4, "little")
PYC_HEADER = MAGIC_NUMBER + UNCHECKED_FLAGS + bytes(8)


def import_all(names: Iterable[str]) -> None:
    for name in names:
        import_module(name)


def loaded_modules() -> set[str]:
    """The name of every module so far that was loaded from a source file."""
    names = set()
    for module in list(sys.modules.values()):
        spec = getattr(module, "__spec__", None)
        if spec and str(spec.origin).endswith(".py"):
            names.add(spec.name)
    return names


def modules_in(package: str) -> list[str]:
    names = []
    for path in sorted((SOURCES / package).rglob("*.py")):
        parts = path.relative_to(SOURCES).with_suffix("").parts
        names.append(".".join(parts).removesuffix(".__init__"))
    return names


def import_what_reading_needs() -> None:
    """Codecs and chardet are imported only when a word list calls for them."""
    for encoding in import_module("solver.words.reader").ENCODINGS:
        "".encode(encoding)
    import_module("solver").Dictionary.read("été, ôté".encode("cp1252"))
    import_all(name for name in modules_in("chardet") if not name.endswith("__main__"))


def check_stand_ins() -> None:
    """Each stand-in must have been imported, or the module that it stands for has moved."""
    for name in import_module("sitecustomize").STAND_INS:
        if name not in sys.modules:
            raise RuntimeError(
                f'The patch "slim-asyncio" does not match: nothing imports {name}. '
                "See docs/build.md."
            )


def drop_signatures(tree: ast.Module) -> None:
    """Python compiles a function's annotations to a second function, which the page never calls."""
    for node in ast.walk(tree):
        if isinstance(node, ast.FunctionDef | ast.AsyncFunctionDef):
            node.returns = None
        elif isinstance(node, ast.arg):
            node.annotation = None


def archive_entry(module_name: str) -> tuple[str, bytes]:
    """The path and the content of a module's file in an archive."""
    spec: Any = sys.modules[module_name].__spec__
    path = module_name.replace(".", "/")
    is_package = spec.submodule_search_locations is not None
    if is_package:
        path += "/__init__"
    source = spec.loader.get_source(module_name)
    if SKIPPED_PATCH == "bytecode":
        return f"{path}.py", source.encode()
    tree = ast.parse(source)
    if top_package(module_name) == "solver":
        drop_signatures(tree)
    code = compile(tree, f"{path}.py", "exec", optimize=2)  # This drops docstrings and asserts.
    return f"{path}.pyc", PYC_HEADER + marshal.dumps(code)


def write_archive(name: str, modules: Iterable[str], data_files: Iterable[Path] = ()) -> None:
    """Entries are not deflated: the build gzips each archive as one stream, which is smaller."""
    entries = dict(archive_entry(module) for module in modules)
    for path in data_files:
        entries[str(path.relative_to(SOURCES))] = path.read_bytes()
    with zipfile.ZipFile(OUTPUT / name, "w") as archive:
        for entry_name in sorted(entries):
            # A bare ZipInfo has a fixed date, so that equal content gives an equal archive.
            archive.writestr(zipfile.ZipInfo(entry_name), entries[entry_name])


def top_package(module_name: str) -> str:
    return module_name.partition(".")[0]


def main() -> None:
    sys.path.insert(0, str(SOURCES))
    import_all(NEEDED_FOR_FIRST_ANSWER)
    if SKIPPED_PATCH != "slim-asyncio":
        check_stand_ins()
    for_first_answer = loaded_modules()

    import_all(name for name in modules_in("solver") if not name.startswith("solver.command"))
    for_all_views = loaded_modules()

    import_module("solver.web.stored.games").from_data({})
    with_decoder = loaded_modules()
    import_what_reading_needs()
    everything = loaded_modules()

    # Python looks for a module only where its package is. So a package in the library's archive
    # takes all of its modules there, even those that are needed later.
    library_packages = {top_package(name) for name in for_first_answer} - {"solver"}
    library = {name for name in everything if top_package(name) in library_packages}
    chardet_models = (SOURCES / "chardet").rglob("*.bin")
    write_archive("python_stdlib.zip", library)
    write_archive("solver.zip", for_first_answer - library)
    write_archive("later.zip", for_all_views - for_first_answer - library)
    write_archive("cattrs.zip", with_decoder - for_all_views - library)
    write_archive("chardet.zip", everything - with_decoder - library, chardet_models)


main()
