"""Reading a line on a full terminal, with editing and completion. A paste arrives whole."""

import asyncio
import time
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from prompt_toolkit import Application, PromptSession
from prompt_toolkit.completion import PathCompleter
from prompt_toolkit.input.typeahead import get_typeahead, store_typeahead
from prompt_toolkit.key_binding import KeyBindings, KeyPress, KeyPressEvent
from prompt_toolkit.keys import Keys
from prompt_toolkit.renderer import CPR_Support

from ..signals import uninterrupted
from .keyboard import QUIET, Keyboard, is_a_paste
from .terminal import Terminal

GLANCE = 0.1  # seconds between two looks for a signal


@contextmanager
def ended_by_signals(app: Application[Any]) -> Iterator[None]:
    """Have a signal end `app` first. Cut short, prompt_toolkit would leave its modes on."""

    async def watch() -> None:
        while not held:
            await asyncio.sleep(GLANCE)
        if not app.is_done:
            app.exit(exception=EOFError)

    def start() -> None:
        app.create_background_task(watch())

    with uninterrupted() as held:
        app.pre_run_callables.append(start)
        yield


class LineEditor(Keyboard):
    """A keyboard on prompt_toolkit, with arrow keys, history and completion."""

    def __init__(self, terminal: Terminal) -> None:
        super().__init__(terminal)
        bindings = KeyBindings()
        bindings.add(Keys.BracketedPaste)(on_paste)
        self.prompt = PromptSession[str](complete_while_typing=False, key_bindings=bindings)
        self.prompt.enable_suspend = True
        # It must not ask where the cursor is: after a kill, the shell would get the answer.
        self.prompt.app.renderer.cpr_support = CPR_Support.NOT_SUPPORTED

    def read(self, prompt: str, paths: bool) -> str:
        self.prompt.completer = PathCompleter(expanduser=True) if paths else None
        style = "" if self.terminal.plain else "bold"
        with ended_by_signals(self.prompt.app):
            line = self.prompt.prompt([(style, prompt)], handle_sigint=False)
            # A terminal that does not bracket a paste sends it as keys, faster than anyone types.
            burst = self.burst()
        text = with_line_ends(line + "\n" + "".join(key.data for key in burst))
        if burst and is_a_paste(text):
            return text
        store_typeahead(self.prompt.input, burst)
        return line

    def burst(self) -> list[KeyPress]:
        """Return the keys that came along with Enter, and all that follow without a pause."""
        source = self.prompt.input
        keys = more = get_typeahead(source)
        with source.raw_mode():
            while more:
                time.sleep(QUIET)
                more = []
                while some := source.read_keys():
                    more += some
                keys = keys + more
        return keys


def on_paste(event: KeyPressEvent) -> None:
    text = with_line_ends(event.data)
    if "\n" in text.strip():
        event.app.exit(result=text)
    else:
        event.current_buffer.insert_text(text.strip("\n"))


def with_line_ends(text: str) -> str:
    return text.replace("\r\n", "\n").replace("\r", "\n")
