"""A first run that fails does not spoil the next."""

import shutil
import subprocess
import sys

import pytest

from tools.site.node import ROOT

pytestmark = pytest.mark.skipif(not shutil.which("make"), reason="make is not installed")

# Debian's Python does this without python3-venv: it makes the folder, but fails to add pip.
WITHOUT_VENV = f"""#!/bin/sh
[ "$2" = venv ] || exec '{sys.executable}' "$@"
'{sys.executable}' "$@" --without-pip
exit 1
"""


def make_environment(folder, python):
    command = ["make", "--file", ROOT / "Makefile", f"PYTHON={python}", ".venv/bin/pip"]
    return subprocess.run(command, cwd=folder, capture_output=True, text=True)


def test_a_missing_venv_package_is_named_and_can_be_installed_later(tmp_path):
    lacking = tmp_path / "python"
    lacking.write_text(WITHOUT_VENV, "utf-8")
    lacking.chmod(0o755)
    failed = make_environment(tmp_path, lacking)
    assert failed.returncode != 0
    assert "install python3-venv" in failed.stderr

    assert make_environment(tmp_path, sys.executable).returncode == 0
    subprocess.run([tmp_path / ".venv/bin/python", "-c", "import pip"], check=True)
