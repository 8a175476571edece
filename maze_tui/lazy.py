"""The one way to put off an import.

It serves the table of features, and rich and prompt_toolkit, which take longer to import than a
small maze takes to load, solve and print as JSON.
"""

from collections.abc import Callable
from importlib import import_module
from typing import Any

Call = Callable[..., Any]


def imported(reference: str) -> Any:
    """Return what `module:name` refers to. A leading dot stands for this package."""
    module, name = reference.split(":")
    return getattr(import_module(module, __package__), name)


def lazy(reference: str) -> Call:
    """Return a stand-in for the function or class `module:name`, which imports it when called."""
    return lambda *arguments, **settings: imported(reference)(*arguments, **settings)
