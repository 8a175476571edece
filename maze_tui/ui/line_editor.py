"""Reading a line on a full terminal, with editing and completion. A paste arrives whole.

The panel above the line, such as the menu, is part of the prompt, and is erased with it. A page is
printed, so it stays in the scrollback.
"""

from functools import cache

from prompt_toolkit import PromptSession
from prompt_toolkit.completion import PathCompleter
from prompt_toolkit.formatted_text import StyleAndTextTuples
from prompt_toolkit.input.typeahead import get_typeahead, store_typeahead
from prompt_toolkit.key_binding import KeyBindings, KeyPressEvent
from prompt_toolkit.keys import Keys
from prompt_toolkit.output import ColorDepth
from prompt_toolkit.renderer import CPR_Support
from rich.text import Text

from ..errors import MazeError, printable
from ..render.tables import wrapped
from ..render.theme import MUTED, WARNING
from .keyboard import BackToMenu, Keyboard, Prompt, is_a_paste
from .terminal import Terminal
from .toolkit import ESCAPE_SECONDS, burst, ended_by_signals, toolkit_lines, with_line_ends


class Resized(Exception):  # noqa: N818 (it is no error)
    """The window has changed its size while a line was being typed."""


class LineEditor(Keyboard):
    """A keyboard on prompt_toolkit, with arrow keys, history and completion."""

    def __init__(self, terminal: Terminal) -> None:
        super().__init__(terminal)
        bindings = KeyBindings()
        bindings.add(Keys.BracketedPaste)(on_paste)
        bindings.add(Keys.Escape)(lambda event: event.app.exit(exception=BackToMenu))
        self.editor = PromptSession[str](
            complete_while_typing=False,
            key_bindings=bindings,
            enable_suspend=True,
            erase_when_done=True,
            color_depth=ColorDepth.DEPTH_8_BIT,
            include_default_pygments_style=False,  # it is not used, and it slows the start
        )
        app = self.editor.app
        app.ttimeoutlen = app.timeoutlen = ESCAPE_SECONDS
        app.before_render += self.notice_resize
        # It must not ask where the cursor is: after a kill, the shell would get the answer.
        app.renderer.cpr_support = CPR_Support.NOT_SUPPORTED
        self.output = app.output
        self.size = self.output.get_size()  # for which the page was drawn
        self.page_height = 0

    def open(self, prompt: Prompt) -> None:
        self.size = self.output.get_size()
        self.page_height = 0
        if prompt.page:
            lines = prompt.page.lines(self.terminal.console, prompt.room_for_page(self.terminal))
            self.scroll_away()
            self.terminal.print_lines(lines)
            self.page_height = len(lines)

    def scroll_away(self) -> None:
        """Push all that is on the screen into the scrollback, and go to the top."""
        lines_down = self.output.get_size().rows - 1
        self.output.write("\n" * lines_down)
        self.output.cursor_up(lines_down)
        self.output.flush()

    def notice_resize(self, app: object) -> None:
        if self.output.get_size() != self.size and not self.editor.app.is_done:
            self.editor.app.exit(exception=Resized)

    def draw_again(self, prompt: Prompt) -> None:
        """Replace the page by one that fits the new size."""
        self.output.cursor_up(self.page_height)
        self.output.erase_down()
        self.output.flush()
        # A narrower window may have wrapped each line anew, so that counting them leaves some.
        if self.output.get_size().columns < self.size.columns:
            self.scroll_away()
        self.open(prompt)

    def keep(self, prompt: Prompt, answer: str) -> None:
        self.terminal.console.print(Text.assemble((prompt.words, MUTED), printable(answer)))

    def read(self, prompt: Prompt, complaint: MazeError | None) -> str:
        self.editor.completer = PathCompleter(expanduser=True) if prompt.completes_files else None
        typed = ""
        while True:
            try:
                return self.edit(prompt, complaint, typed)
            except Resized:
                typed = self.editor.default_buffer.text
                self.draw_again(prompt)

    def edit(self, prompt: Prompt, complaint: MazeError | None, typed: str) -> str:
        @cache  # prompt_toolkit asks for it several times a key
        def message_for(text: str) -> StyleAndTextTuples:
            return self.message(prompt, complaint, text)

        editor = self.editor
        with ended_by_signals(editor.app):
            line = editor.prompt(
                lambda: message_for(editor.default_buffer.text), default=typed, handle_sigint=False
            )
            more = burst(editor.input, get_typeahead(editor.input))
        text = with_line_ends(line + "\n" + "".join(key.data for key in more))
        if more and is_a_paste(text):
            return text
        store_typeahead(editor.input, more)
        return line

    def message(
        self, prompt: Prompt, complaint: MazeError | None, typed: str
    ) -> StyleAndTextTuples:
        """Return all that stands before what is typed: the panel, any complaint, and the words."""
        console = self.terminal.console
        lines = prompt.panel(typed)
        if complaint:
            lines = lines + wrapped(Text(str(complaint), WARNING), console, console.width)
        hidden = max(0, len(lines) + 1 - self.size.rows)  # in a window that is too low for them
        message: StyleAndTextTuples = []
        for line in toolkit_lines(lines[hidden:], self.terminal):
            message += [*line, ("", "\n")]
        style = "" if self.terminal.plain else "bold"
        return [*message, (style, self.terminal.encodable(prompt.words))]


def on_paste(event: KeyPressEvent) -> None:
    text = with_line_ends(event.data)
    if "\n" in text.strip():
        event.app.exit(result=text)
    else:
        event.current_buffer.insert_text(text.strip("\n"))
