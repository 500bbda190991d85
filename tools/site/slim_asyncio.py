"""The patch "slim-asyncio". Python runs this file as it starts, in the page and in the build.

asyncio imports its own event loop, with the sockets, subprocesses and signals that it needs, and
a debugger of tasks. Pyodide brings another loop, and the page has no use for the rest. So their
modules are replaced by nearly empty ones, which need not be downloaded or run.
"""

import sys
from importlib.machinery import ModuleSpec
from types import ModuleType

# Each stand-in holds only the names that the rest of asyncio reads while it is being imported.
# They are base classes and default arguments of code that never runs here.
STAND_INS: dict[str, dict[str, object]] = {
    "asyncio.base_events": {},
    "asyncio.base_subprocess": {"BaseSubprocessTransport": object},
    "asyncio.graph": {},
    "asyncio.selector_events": {"BaseSelectorEventLoop": object},
    "asyncio.streams": {},
    "asyncio.subprocess": {},
    "selectors": {},
    "signal": {},
    "socket": {"AF_UNSPEC": None, "AI_PASSIVE": None},
    "subprocess": {"PIPE": None},
}


class StandIn(ModuleType):
    def __getattr__(self, name: str) -> object:
        raise AttributeError(
            f'The patch "slim-asyncio" does not match: its {self.__name__} has no {name}. '
            "See docs/build.md."
        )


class StandInImporter:
    """Finds and loads the stand-ins, ahead of the real modules."""

    def find_spec(self, name: str, path: object, target: object = None) -> ModuleSpec | None:
        if name not in STAND_INS:
            return None
        # Inheriting from importlib.abc.Loader would satisfy mypy, but is one more import.
        return ModuleSpec(name, loader=self)  # type: ignore[arg-type]

    def create_module(self, spec: ModuleSpec) -> ModuleType:
        return StandIn(spec.name)

    def exec_module(self, module: ModuleType) -> None:
        names = vars(module)
        names.update(STAND_INS[module.__name__])
        names["__all__"] = ()  # asyncio joins these tuples to make its own.


sys.meta_path.insert(0, StandInImporter())
