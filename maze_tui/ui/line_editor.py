"""Reading a line on a full terminal, with editing and completion. A paste arrives whole."""

import time
from contextlib import suppress

from prompt_toolkit import PromptSession
from prompt_toolkit.completion import PathCompleter
from prompt_toolkit.input.typeahead import get_typeahead, store_typeahead
from prompt_toolkit.key_binding import KeyBindings, KeyPress, KeyPressEvent
from prompt_toolkit.keys import Keys

from .keyboard import QUIET, Keyboard, is_a_paste
from .terminal import Terminal


class LineEditor(Keyboard):
    def __init__(self, terminal: Terminal) -> None:
        super().__init__(terminal)
        bindings = KeyBindings()
        bindings.add(Keys.BracketedPaste)(on_paste)
        self.prompt = PromptSession[str](complete_while_typing=False, key_bindings=bindings)
        self.prompt.enable_suspend = True

    def read(self, prompt: str, paths: bool) -> str:
        self.prompt.completer = PathCompleter(expanduser=True) if paths else None
        try:
            line = self.prompt.prompt([("" if self.terminal.plain else "bold", prompt)])
        finally:  # if a signal comes as it first draws, prompt_toolkit leaves its modes on
            with suppress(OSError):  # the terminal may be gone
                self.prompt.app.renderer.reset()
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
        return [key for key in keys if key.key != Keys.CPRResponse]


def on_paste(event: KeyPressEvent) -> None:
    text = with_line_ends(event.data)
    if "\n" in text.strip():
        event.app.exit(result=text)
    else:
        event.current_buffer.insert_text(text.strip("\n"))


def with_line_ends(text: str) -> str:
    return text.replace("\r\n", "\n").replace("\r", "\n")
