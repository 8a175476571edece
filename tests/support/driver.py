"""Running the real command: through pipes, and in a pseudo-terminal."""

import json
import os
import shutil
import subprocess
import sys
import time

import pyte
import pytest

COMMAND = shutil.which("maze-tui", path=os.path.dirname(sys.executable))
PATIENCE = 60  # seconds; only a failing test waits this long
UP, DOWN, RIGHT, LEFT = "\x1b[A", "\x1b[B", "\x1b[C", "\x1b[D"
HOME, END, ESCAPE, CTRL_C, CTRL_D = "\x1b[H", "\x1b[F", "\x1b", "\x03", "\x04"
SHIFT_TAB = "\x1b[Z"
FULL_SCREEN_ON, FULL_SCREEN_OFF = "\x1b[?1049h", "\x1b[?1049l"
PASTE_MODE_ON, PASTE_MODE_OFF = "\x1b[?2004h", "\x1b[?2004l"


class Screen(pyte.Screen):
    """Its text is what a person sees: a wall's colour is a block, and a triangle is an arrow."""

    WALL = "5f5f87"
    ARROWS = str.maketrans("▴▸▾◂", "↑→↓←")

    def index(self):
        """Keep the line that scrolls off the top, as a terminal does."""
        if self.cursor.y == self.lines - 1:
            self.scrolled_off.append("".join(self.buffer[0][x].data for x in range(self.columns)))
        super().index()

    @property
    def display(self):
        def seen(char):
            return "█" if (char.data, char.bg) == (" ", self.WALL) else char.data

        rows = (self.buffer[y] for y in range(self.lines))
        lines = ("".join(seen(row[x]) for x in range(self.columns)) for row in rows)
        return [line.translate(self.ARROWS) for line in lines]


def environment(**changes):
    unwanted = ("NO_COLOR", "FORCE_COLOR", "COLORTERM", "COLUMNS", "LINES", "LC_ALL", "LC_CTYPE")
    usual = {"TERM": "xterm-256color", "PYTHONIOENCODING": "utf-8", "LANG": "C.UTF-8"}
    unwanted += ("PYTHONDONTWRITEBYTECODE",)  # or each of hundreds of runs compiles the source anew
    inherited = {name: value for name, value in os.environ.items() if name not in unwanted}
    return inherited | usual | changes


def run(*arguments, typed="", env=None, **options):
    return subprocess.run(
        [COMMAND, *map(str, arguments)],
        input=typed,
        capture_output=True,
        encoding="utf-8",
        timeout=PATIENCE,
        env=environment(**env or {}),
        **options,
    )


def json_of(*arguments, **options):
    return json.loads(run(*arguments, "--json", **options).stdout)


def run_python(*arguments):
    """Run the interpreter, which takes a `maze_tui` in the current folder before the real one."""
    command = [sys.executable, *map(str, arguments)]
    return subprocess.run(command, capture_output=True, text=True, timeout=PATIENCE, check=True)


class App:
    def __init__(self, arguments, size=(24, 80), env=None, command=COMMAND, **options):
        if os.name == "nt":
            pytest.skip("there are no pseudo-terminals here")
        import pexpect

        self.child = pexpect.spawn(
            command,
            [*map(str, arguments)],
            dimensions=size,
            env=environment(**env or {}),
            encoding="utf-8",
            **options,
        )
        self.child.delaybeforesend = None
        self.screen = Screen(size[1], size[0])
        self.screen.scrolled_off = []
        self.screen.write_process_input = self.child.send
        self.stream = pyte.Stream(self.screen)
        self.output = ""

    @property
    def text(self):
        return "\n".join(line.rstrip() for line in self.screen.display)

    @property
    def scrollback(self):
        return "\n".join(self.screen.scrolled_off)

    @property
    def is_full_screen(self):
        return self.output.count(FULL_SCREEN_ON) > self.output.count(FULL_SCREEN_OFF)

    def read(self):
        """Take in what the app has written; return False once it has ended."""
        import pexpect

        try:
            written = self.child.read_nonblocking(1 << 16, 0.02)
        except pexpect.TIMEOUT:
            return True
        except pexpect.EOF:
            return False
        self.output += written
        # pyte has no alternate screen, so a clear one stands in for it.
        for switch in FULL_SCREEN_ON, FULL_SCREEN_OFF:
            written = written.replace(switch, "\x1b[2J\x1b[H")
        self.stream.feed(written)
        return True

    def until(self, condition, wanted):
        deadline = time.monotonic() + PATIENCE
        while not condition():
            if (not self.read() or time.monotonic() > deadline) and not condition():
                pytest.fail(f"waited in vain for {wanted!r}; the screen shows:\n{self.text}")
        return self

    def sees(self, *texts):
        """Wait for all of `texts`. A sentence may go on in the next line, in a panel too."""

        def shows_all():
            shown = self.text
            unwrapped = " ".join(shown.replace("│", " ").split())
            return all(text in shown or text in unwrapped for text in texts)

        return self.until(shows_all, texts)

    def press(self, keys):
        self.child.send(keys)
        return self

    def drag(self, *places, button=0):
        """Press the mouse at the first (line, char), move it through the others, and let go."""
        for at, (line, char) in enumerate(places):
            self.press(f"\x1b[<{button + (32 if at else 0)};{char + 1};{line + 1}M")
        return self.press(f"\x1b[<{button};{char + 1};{line + 1}m")

    def line_of(self, row):
        """Return the line on which the ruler names a row of the map."""
        lines = enumerate(self.screen.display)
        return next(at for at, line in lines if line.lstrip().startswith(f"{row} "))

    def place_of(self, row, col):
        """Return the (line, char) of a square on a full screen, in a maze of up to 10 cols."""
        return self.line_of(row), self.screen.display[1].index(str(col))

    def asks(self, question):
        """Wait until the cursor stands after a prompt that has `question` in it or as its title.

        The menu's title does not count. It has the maze's name and "unsaved edits", as a question
        may, and an answer that is typed before its question appears goes astray.
        """

        def is_asking():
            *above, line = self.screen.display[: self.screen.cursor.y + 1]
            titles = [title for title in above if title.startswith("╭")]
            is_the_menu = line.startswith("Choose 0-")
            names = [line] if is_the_menu else [line, *titles[-1:]]
            is_named = any(question in name for name in names)
            return is_named and line.rstrip().endswith(("›", ">")) and not self.is_full_screen

        return self.until(is_asking, question)

    def answer(self, question, text):
        self.asks(question).press(text + "\r")
        before = len(self.output)
        # The line editor may write a line break while it is still open.
        is_editing = self.output.rfind(PASTE_MODE_ON) > self.output.rfind(PASTE_MODE_OFF)
        sign = PASTE_MODE_OFF if is_editing else "\n"
        return self.until(lambda: sign in self.output[before:], "the answer to be taken")

    def choose(self, item):
        return self.answer("Choose 0-10", item)

    def load(self, typed):
        """Type an answer in item 4's list, and press Enter."""
        return self.choose("4").sees("Load a maze", "esc back").press(typed + "\r")

    def check(self, output):
        """Give item 10 an output to check."""
        return self.choose("10").answer("test your program", "1").answer("Output", output)

    def resize(self, lines, columns):
        self.screen.resize(lines, columns)
        self.child.setwinsize(lines, columns)
        return self

    def close_terminal(self):
        """Close the terminal as its window would, and wait for the app to end."""
        self.child.ptyproc.fileobj.close()
        self.child.ptyproc.wait()

    def status(self):
        self.until(self.child.eof, "the app to end")
        self.child.close()
        assert "Traceback" not in self.output
        return self.child.exitstatus


def with_unsaved_edits(app):
    """Open the editor, and build or remove the wall below the entrance."""
    return app.choose("7").sees("Cursor").press(DOWN + " ").sees("unsaved edits")
