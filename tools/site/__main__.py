from tools.site.build import build
from tools.site.node import ROOT

build(ROOT / "dist")
print("Wrote dist/")
