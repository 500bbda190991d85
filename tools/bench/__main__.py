import platform
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from playwright.sync_api import sync_playwright

from tools.bench import interpreters, page, patches, start, stored, worst
from tools.bench.stock import build_stock
from tools.serve import serving
from tools.site.build import build

PARTS = {
    "start": start.measure,
    "patches": patches.measure,
    "search": interpreters.search,
    "features": interpreters.features,
    "page": page.features,
    "stored": stored.measure,
    "memory": page.memory,
    "worst": worst.measure,
}

chosen = sys.argv[1:] or list(PARTS)
for name in chosen:
    if name not in PARTS:
        sys.exit(f"There is no part {name}. Choose from: {' '.join(PARTS)}")

with TemporaryDirectory() as folder, sync_playwright() as playwright:
    root = Path(folder)
    build(root / "ours")
    build_stock(root / "stock")
    print(f"{platform.machine()}, CPython {platform.python_version()}")
    with serving(root, handler=start.CountingPages) as address:
        for name in chosen:
            PARTS[name](playwright, address)
