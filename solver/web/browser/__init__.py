"""The only code that touches the browser's APIs."""

from solver.web.browser.events import start

__all__ = ["start"]
