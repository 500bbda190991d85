import sys

from tools.site.build import build
from tools.site.node import ROOT, BuildError

try:
    build(ROOT / "dist")
except BuildError as error:
    sys.exit(str(error))
print("Wrote dist/")
