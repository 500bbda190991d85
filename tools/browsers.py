"""Finds browsers for the tests and benchmarks. `python -m tools.browsers` installs missing ones."""

import os
import shutil
import subprocess
import sys
from contextlib import suppress
from pathlib import Path
from typing import Any

from playwright.sync_api import Browser, BrowserType, Playwright, sync_playwright

COMMANDS = {
    "chromium": ("chromium", "chromium-browser", "google-chrome", "google-chrome-stable"),
    "firefox": ("firefox-esr", "firefox"),
}
QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-sync"]
WEBKIT_PACKAGES = ("webkit2gtk-driver", "xvfb")
WEBKIT_MISSING = (
    f"WebKit's tests need Linux, with {' and '.join(WEBKIT_PACKAGES)} (Debian's names) installed."
)


def installed(name: str) -> str | None:
    """The browser named by $CHROMIUM or $FIREFOX, or else one on PATH."""
    found = filter(None, map(shutil.which, COMMANDS[name]))
    return os.environ.get(name.upper()) or next(found, None)


def launch_options(name: str) -> dict[str, Any]:
    path = installed(name)
    if name == "chromium":
        return {"executable_path": path, "args": QUIET}
    return {"executable_path": path, "channel": "moz-firefox"} if path else {}


def launch(playwright: Playwright, name: str = "chromium") -> Browser:
    engine: BrowserType = getattr(playwright, name)
    return engine.launch(**launch_options(name))


def has_webkit() -> bool:
    return bool(shutil.which("WebKitWebDriver") and shutil.which("Xvfb"))


def is_debian_root() -> bool:
    return bool(shutil.which("apt-get")) and os.geteuid() == 0


def install_packages(*names: str) -> None:
    subprocess.run(["apt-get", "update", "-qq"], check=True)
    subprocess.run(["apt-get", "install", "-y", "-qq", *names], check=True)


def install(playwright: Playwright, name: str) -> None:
    if installed(name) or Path(getattr(playwright, name).executable_path).exists():
        return
    download = [sys.executable, "-m", "playwright", "install", name]
    if subprocess.run(download + ["--with-deps"] * is_debian_root()).returncode == 0:
        return
    if not is_debian_root():
        sys.exit(f"Could not download {name}. Install it, or set {name.upper()} to its path.")
    install_packages(COMMANDS[name][0])


def install_webkit() -> None:
    """The other tests can run without it, so a failure here stops nothing."""
    if not has_webkit() and is_debian_root():
        with suppress(subprocess.CalledProcessError):
            install_packages(*WEBKIT_PACKAGES)
    if not has_webkit():
        print(WEBKIT_MISSING)


if __name__ == "__main__":
    with sync_playwright() as started:
        for browser in COMMANDS:
            install(started, browser)
    install_webkit()
