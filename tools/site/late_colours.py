"""The patch "late-colours". Python runs this file as it starts, in the page and in the build.

traceback imports _colorize, which is slow to import and is wanted only after an error.
"""

import sys
from importlib import import_module
from types import ModuleType


class Deferred(ModuleType):
    """Imports the real module when one of its names is first wanted."""

    def __getattr__(self, name: str) -> object:
        if name.startswith("__"):  # The import system asks for these.
            raise AttributeError(name)
        if sys.modules[self.__name__] is self:
            del sys.modules[self.__name__]
        return getattr(import_module(self.__name__), name)


sys.modules["_colorize"] = Deferred("_colorize")
