"""A map with a clock that counts steps: play, pause, step, jump. The base of the player."""

from collections.abc import Callable

from rich.text import Text

from ...render.lines import progress_bar
from ...render.palette import KEY, MUTED
from .base import Key, first_and_last
from .map import MapScreen

EASY_PACE = 3.0  # steps a second
SLOWEST_PACE = EASY_PACE / 8
LONGEST_SHOW = 30  # seconds
LONGEST_TICK = 0.5  # seconds; time spent suspended is not caught up
FASTEST_FOLLOWABLE = 100  # steps a second; faster than this, only an overview makes sense
SMALL_MAZE = 1000  # squares; its search must be watchable, however long
MOST_DIGITS = 12


class TimedScreen(MapScreen):
    position = 0
    is_playing = False
    pace = EASY_PACE
    owed = 0.0  # the part of a step that the clock has run ahead
    typed: str | None = None  # the step number so far, after `g`
    needs_overview = False

    @property
    def length(self) -> int:
        """The steps from the start to the end."""
        raise NotImplementedError

    def show(self, position: int) -> None:
        """Draw the state after `position` steps from now on."""
        raise NotImplementedError

    @property
    def is_over(self) -> bool:
        return self.position == self.length

    def clock_keys(self) -> list[Key]:
        steps = {
            "left": lambda: self.jump(self.position - 1),
            "right": lambda: self.jump(self.position + 1),
        }
        speeds = {"+": self.faster, "=": self.faster, "-": self.slower}
        return [
            Key({" ": self.toggle}, "pause" if self.is_playing else "play", "play or pause"),
            Key(steps, "step", "one step back, one step on"),
            Key(speeds, "speed", "twice as fast, half as fast", "+/-"),
            Key({"g": self.start_typing}, "go to", "go to a step by its number"),
            first_and_last(lambda: self.jump(0), lambda: self.jump(self.length), "start, end"),
        ]

    def set_pace(self) -> None:
        """Choose a pace at which the whole show is soon over."""
        steps, squares = self.length, len(self.scene.marks)
        if squares <= SMALL_MAZE:  # `backtrack` can take millions of steps even here
            steps = min(steps, 2 * squares)
        self.pace = max(EASY_PACE, steps / LONGEST_SHOW)
        self.needs_overview = self.pace > FASTEST_FOLLOWABLE

    def first_zoom(self) -> int:
        return self.viewport.fitting_zoom if self.needs_overview else super().first_zoom()

    def seek(self, position: int) -> None:
        self.position = max(0, min(position, self.length))
        self.show(self.position)
        if self.is_over:
            self.is_playing = False

    def tick(self, seconds: float) -> bool:
        if not self.is_playing or self.shows_help:
            return False
        due, self.owed = divmod(self.owed + min(seconds, LONGEST_TICK) * self.pace, 1)
        if due:
            self.seek(self.position + int(due))
        return due > 0

    def jump(self, position: int) -> None:
        self.is_playing = False
        self.seek(position)

    def find(self, search: Callable[[], int | None], what: str) -> None:
        self.is_playing = False
        if position := search():
            self.seek(position)
        else:
            self.message = f"There is no {what} after this step."

    def toggle(self) -> None:
        if self.is_over:
            self.seek(0)
        self.is_playing = not self.is_playing

    def faster(self) -> None:
        self.pace = min(self.pace * 2, max(self.length, FASTEST_FOLLOWABLE))

    def slower(self) -> None:
        self.pace = max(self.pace / 2, SLOWEST_PACE)

    def start_typing(self) -> None:
        self.is_playing, self.typed = False, ""

    def paste(self, text: str) -> None:
        if self.typed is not None and text.strip().isdecimal():
            self.typed = (self.typed + text.strip())[:MOST_DIGITS]

    def press(self, pressed: str) -> None:
        if self.typed is None or pressed in ("q", "c-c"):
            super().press(pressed)
        elif pressed == "c-h":  # Backspace
            self.typed = self.typed[:-1]
        elif pressed in ("c-m", "c-j", "escape"):  # Enter has two codes
            if self.typed and pressed != "escape":
                self.jump(int(self.typed))
            self.typed = None
        else:
            self.paste(pressed)

    @property
    def counter(self) -> str:
        widest = len(f"Step {self.length:,} of {self.length:,} ")
        return f"Step {self.position:,} of {self.length:,} ".ljust(widest)

    def progress(self, width: int) -> Text:
        state = "paused"
        if self.is_playing:
            state = "playing"
        elif self.is_over:
            state = "done"
        pace = f"{self.pace:,.0f}" if self.pace >= EASY_PACE else f"{self.pace:.2g}"
        label = f" {state:<7} {pace}/s"
        room = max(1, width - len(self.counter) - len(label))
        bar = progress_bar(self.position / self.length, room, self.console)
        pieces = [(segment.text, segment.style or "") for segment in bar]
        return Text.assemble((self.counter, "bold"), *pieces, (label, MUTED))

    def footer(self, width: int) -> Text:
        if self.typed is None:
            return super().footer(width)
        question = f"Go to step (0 to {self.length:,}) › "
        return Text.assemble((question, KEY), self.typed + "_", ("  enter go  esc cancel", MUTED))
