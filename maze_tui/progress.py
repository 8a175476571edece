"""How long work tells whoever is watching how far it has come."""

from collections.abc import Callable

Progress = Callable[[float], None]  # told the share of the work that is done, from 0 to 1


def no_progress(done: float) -> None:
    """Take a report of progress that nobody is watching."""
