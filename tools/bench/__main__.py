import platform
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from playwright.sync_api import sync_playwright

from tools.bench import interpreters, page, start
from tools.bench.stock import build_stock
from tools.serve import serving
from tools.site.build import build

PARTS = {
    "start": start.measure,
    "search": interpreters.search,
    "features": interpreters.features,
    "page": page.features,
    "memory": page.memory,
}

if unknown := set(sys.argv[1:]) - PARTS.keys():
    sys.exit(f"There is no part {min(unknown)}. Choose from: {' '.join(PARTS)}")

with TemporaryDirectory() as folder, sync_playwright() as playwright:
    root = Path(folder)
    build(root / "ours")
    build_stock(root / "stock")
    print(f"{platform.machine()}, CPython {platform.python_version()}")
    with serving(root, handler=start.Counting) as address:
        for name in sys.argv[1:] or PARTS:
            PARTS[name](playwright, address)
