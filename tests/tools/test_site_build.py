"""The build fails, and names the patch, when PyScript or Pyodide changes under a patch."""

import shutil
import zipfile

import pytest

from tools.site import node
from tools.site.assets import copy_python

CHANGED_PACKAGES = ("@pyscript", "@webreflection", "polyscript", "pyodide")


@pytest.fixture
def modules(tmp_path, monkeypatch):
    """The node_modules of a copy of the build, in which the patched packages may be changed."""
    tools = tmp_path / "tools"
    shutil.copytree(node.SCRIPTS, tools / "site")
    shutil.copytree(node.ROOT / "static", tmp_path / "static")
    (tools / "node_modules").mkdir()
    for package in node.MODULES.iterdir():
        copy = tools / "node_modules" / package.name
        if package.name in CHANGED_PACKAGES:
            shutil.copytree(package, copy, ignore=shutil.ignore_patterns("*.map"))
        else:
            copy.symlink_to(package)
    monkeypatch.setattr(node, "SCRIPTS", tools / "site")
    return tools / "node_modules"


def edit(path, old, new):
    text = path.read_text("utf-8")
    assert old in text
    path.write_text(text.replace(old, new), "utf-8")


def edit_standard_library(modules, name, old, new):
    path = modules / "pyodide" / "python_stdlib.zip"
    with zipfile.ZipFile(path) as archive:
        files = {entry: archive.read(entry) for entry in archive.namelist()}
    assert old.encode() in files[name]
    files[name] = files[name].replace(old.encode(), new.encode())
    with zipfile.ZipFile(path, "w") as archive:
        for entry, content in files.items():
            archive.writestr(entry, content)


def compile_python(folder):
    copy_python(folder / "sources")
    node.run_script("compile.mjs", folder / "sources", folder)


def test_unchanged_packages_bundle(modules, tmp_path):
    node.run_script("bundle.mjs", tmp_path)
    assert (tmp_path / "runtime.js").is_file()


@pytest.mark.parametrize(
    ("patch", "file", "importer"),
    [
        # Unpatched, the first of these fails to bundle, and the others bundle without complaint.
        ("unused-parts", "@pyscript/core/src/plugins/py-editor.js", "../plugins.js"),
        ("unused-parts", "polyscript/esm/interpreter/pyodide_graph.js", "pyodide.js"),
        ("storage-in-memory", "@webreflection/idb-map/sync.js", "package.json"),
    ],
)
def test_a_renamed_file_fails_the_build(modules, tmp_path, patch, file, importer):
    path = modules / file
    path.rename(path.with_name("renamed.js"))
    edit(path.parent / importer, f"/{path.name}", "/renamed.js")
    with pytest.raises(node.BuildError, match=f'patch "{patch}" does not match: .*{file}'):
        node.run_script("bundle.mjs", tmp_path)


def test_a_renamed_hook_fails_the_build(modules, tmp_path):
    edit(modules / "@pyscript/core/src/hooks.js", "onBeforeRunAsync", "onBeforeAsyncRun")
    with pytest.raises(node.BuildError, match='patch "no-worker-hook" does not match'):
        node.run_script("bundle.mjs", tmp_path)


def test_a_stand_in_that_nothing_imports_fails_the_build(modules, tmp_path):
    edit_standard_library(modules, "asyncio/unix_events.py", "import selectors\n", "")
    with pytest.raises(node.BuildError, match=r'patch "slim-asyncio" does not match: .*selectors'):
        compile_python(tmp_path)


def test_a_stand_in_that_lacks_a_name_fails_the_build(modules, tmp_path):
    edit_standard_library(modules, "asyncio/events.py", "socket.AF_UNSPEC", "socket.AF_INET")
    with pytest.raises(node.BuildError, match=r'patch "slim-asyncio" does not match: .*AF_INET'):
        compile_python(tmp_path)
