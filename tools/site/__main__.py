import os
import sys

from tools.site.build import build
from tools.site.node import ROOT, BuildError

try:
    build(ROOT / "dist", os.environ.get("SITE_URL", ""))
except BuildError as error:
    sys.exit(str(error))
print("Wrote dist/")
