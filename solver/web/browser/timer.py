"""A timer that lets go of its callback at once when it is stopped, as asyncio's does not."""

from collections.abc import Callable

from pyodide.ffi.wrappers import clear_timeout, set_timeout


class Timer:
    _id: int | None = None

    @property
    def is_started(self) -> bool:
        """True from `start` until `stop`, whether or not it has fired."""
        return self._id is not None

    def start(self, seconds: float, callback: Callable[[], object]) -> None:
        self.stop()
        self._id = set_timeout(callback, round(seconds * 1000))

    def stop(self) -> None:
        if self._id is not None:
            clear_timeout(self._id)
        self._id = None
