"""Runs as Python starts in the page, and spares it imports that a browser has no use for.

It is written for the pinned Pyodide. If an upgrade needs one of these modules after all, the
build or the browser tests fail with an ImportError or an AttributeError.
"""

import gc
import sys
from _frozen_importlib import ModuleSpec

ABSENT = ("ssl", "bz2", "lzma", "compression.zstd", "_interpreters")  # optional where imported
UNUSED = (
    *("asyncio.base_events", "asyncio.graph", "asyncio.streams"),
    *("asyncio.subprocess", "asyncio.unix_events", "ipaddress", "subprocess"),
)
BARE = ("signal", "socket")  # only their constants are read, and their C halves have those


class Hollow:
    """Finds and loads the unused modules as empty ones."""

    def find_spec(self, name: str, *_: object) -> object:
        return ModuleSpec(name, self) if name in UNUSED else None  # type: ignore[arg-type]

    def create_module(self, _: object) -> None:
        return None

    def exec_module(self, module: object) -> None:
        vars(module).update(__all__=(), PIPE=-1)  # asyncio reads these as it is imported
        if vars(module)["__name__"] == "asyncio.unix_events":  # and Pyodide subclasses this
            base = sys.modules["asyncio.events"]._BaseDefaultEventLoopPolicy
            vars(module).update(_DefaultEventLoopPolicy=base)


class Colours:
    """Stands for `_colorize`, which is slow to import, until a traceback is printed."""

    __spec__ = None

    def __getattr__(self, name: str) -> object:
        if sys.modules["_colorize"] is self:  # type: ignore[comparison-overlap]
            del sys.modules["_colorize"]
        return getattr(__import__("_colorize"), name)


gc.disable()  # start-up makes no garbage; the page turns it on again after its first answer
replacements = dict.fromkeys(ABSENT) | {name: __import__(f"_{name}") for name in BARE}
sys.modules.update(replacements, _colorize=Colours())  # type: ignore[call-overload]
sys.meta_path.insert(0, Hollow())  # type: ignore[arg-type]
