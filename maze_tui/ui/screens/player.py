"""Menu item 3: a debugger for the search."""

from collections.abc import Callable
from functools import cached_property
from itertools import zip_longest

from rich.segment import Segment
from rich.text import Text

from ...maze import Cell
from ...render import phrases
from ...render.narration import narrate
from ...render.palette import ACCENT, KEY, MUTED
from ...render.reports import verdict_text
from ...render.scene import Scene, final_scene, replay_scene
from ...render.waiting import WaitingList
from ...solver.replay.cursor import Replay
from ..session import Session
from .base import Key
from .map import MapScreen
from .toolkit import Line

EASY_PACE = 3.0  # steps a second
LONGEST_SHOW = 30  # seconds
FASTEST_FOLLOWABLE = 100  # steps a second; faster than this, only an overview makes sense
SMALL_MAZE = 1000  # squares; its search must be watchable, however long
GAP = 3
LIST_HEIGHT = 18  # beside a map that is lower than this


class Player(MapScreen):
    def __init__(self, session: Session) -> None:
        self.outcome = session.outcome
        self.replay = Replay(self.outcome.solution)
        self.live_scene = replay_scene(self.replay)
        self.session = session
        super().__init__(session.terminal, session.document.name, self.live_scene)
        self.waiting_list = WaitingList(self.replay)
        steps, squares = len(self.replay), len(session.maze.squares)
        if squares <= SMALL_MAZE:  # `backtrack` can take millions of steps even here
            steps = min(steps, 2 * squares)
        self.pace = max(EASY_PACE, steps / LONGEST_SHOW)
        self.is_playing = True
        self.owed = 0.0  # the part of a step that the clock has run ahead
        self.typed: str | None = None  # the step number so far, after `g`
        self.seek(1)

    def own_keys(self) -> list[Key]:
        replay = self.replay
        steps = {
            "left": lambda: self.jump(replay.position - 1),
            "right": lambda: self.jump(replay.position + 1),
        }
        ends = {"home": lambda: self.jump(0), "end": lambda: self.jump(len(replay))}
        speeds = {"+": self.faster, "=": self.faster, "-": self.slower}
        zoom, pan = self.view_keys()
        is_large = self.viewport.whole_zoom > 0  # then the zoom keys earn a place in the hints
        return [
            Key({" ": self.toggle}, "play", "play or pause"),
            Key(steps, "step", "one step back, one step on"),
            *[zoom] * is_large,
            Key(
                {"b": lambda: self.find(replay.next_backtrack, "backtrack")},
                "backtrack",
                "next backtrack: where the search next turns back",
            ),
            Key(
                {"j": lambda: self.find(replay.next_junction, "junction")},
                "junction",
                "next junction: a cell with a choice of ways",
            ),
            Key(speeds, "speed", "twice as fast, half as fast", "+/-"),
            *[zoom] * (not is_large),
            Key({"g": self.start_typing}, "go to", "go to a step by its number"),
            Key(ends, "first/last", "go to the start, go to the end"),
            pan,
            Key({"f": self.toggle_follow}, "follow", "follow the current cell, or stop following"),
        ]

    @cached_property
    def final_scene(self) -> Scene:
        return final_scene(self.replay, self.outcome)

    @property
    def is_over(self) -> bool:
        return self.replay.position == len(self.replay)

    @property
    def focus(self) -> Cell:
        return self.live_scene.cursor or self.session.maze.entrance

    def first_zoom(self) -> int:
        return self.viewport.whole_zoom if self.pace > FASTEST_FOLLOWABLE else super().first_zoom()

    def seek(self, position: int) -> None:
        self.replay.seek(position)
        self.live_scene.cursor = self.replay.current
        self.scene = self.final_scene if self.is_over else self.live_scene
        self.is_playing &= not self.is_over

    def tick(self, seconds: float) -> bool:
        if not self.is_playing or self.shows_help:
            return False
        # Capped, so that time spent suspended is not caught up.
        due, self.owed = divmod(self.owed + min(seconds, 0.5) * self.pace, 1)
        if due:
            self.seek(self.replay.position + int(due))
        return due > 0

    def jump(self, position: int) -> None:
        self.is_playing = False
        self.seek(position)

    def find(self, search: Callable[[], int | None], what: str) -> None:
        self.is_playing = False
        if position := search():
            self.seek(position)
        elif what == "backtrack" and not self.replay.solver.counts_backtracks:
            self.message = f"{self.outcome.solution.solver} never backtracks."
        else:
            self.message = f"There is no {what} after this step."

    def toggle(self) -> None:
        if self.is_over:
            self.seek(0)
        self.is_playing = not self.is_playing

    def faster(self) -> None:
        self.pace = min(self.pace * 2, max(len(self.replay), 100))

    def slower(self) -> None:
        self.pace = max(self.pace / 2, EASY_PACE / 8)

    def toggle_follow(self) -> None:
        self.follows = not self.follows
        self.message = "Following the current cell." if self.follows else "The view stays put."

    def start_typing(self) -> None:
        self.is_playing, self.typed = False, ""

    def press(self, pressed: str) -> None:
        if self.typed is None or pressed in ("q", "c-c"):
            super().press(pressed)
        elif pressed.isdecimal():
            self.typed = (self.typed + pressed)[:12]
        elif pressed == "c-h":
            self.typed = self.typed[:-1]
        elif pressed in ("c-m", "c-j", "escape"):
            if self.typed and pressed != "escape":
                self.jump(int(self.typed))
            self.typed = None

    def title(self) -> Text:
        solution = self.outcome.solution
        return (
            super()
            .title()
            .append(f"  {phrases.solver_name(solution.solver, solution.order)}", ACCENT)
        )

    def body(self, width: int, height: int) -> list[Line]:
        room = width - self.waiting_list.width - GAP
        if room < self.waiting_list.width:  # too narrow for both
            return super().body(width, height)
        lines = super().body(room, height)
        lines += [[]] * (min(height, LIST_HEIGHT) - len(lines))
        used = min(room, max(map(Segment.get_line_length, lines[1:])) + 3)
        return [
            Segment.adjust_line_length(line or [], used + GAP) + (self.line(entry) if entry else [])
            for line, entry in zip_longest(lines, self.waiting_list.lines(len(lines)))
        ]

    def status(self, width: int) -> list[Text]:
        sentence = Text(narrate(self.replay)).wrap(self.console, width)
        first, second = [*sentence, Text()][:2]
        lines = [self.progress(width), first, second]
        if self.is_over:  # the verdict takes the spare line, or else the place of the full bar
            verdict = verdict_text(self.outcome)
            if second:
                lines[0] = Text.assemble((self.counter, "bold"), " ", verdict)
            else:
                lines[2] = verdict
        return [*super().status(width), *lines]

    @property
    def counter(self) -> str:
        position, total = self.replay.position, len(self.replay)
        return f"Step {position:,} of {total:,} ".ljust(len(f"Step {total:,} of {total:,} "))

    def progress(self, width: int) -> Text:
        label, position, total = self.counter, self.replay.position, len(self.replay)
        pace = f"{self.pace:,.0f}" if self.pace >= EASY_PACE else f"{self.pace:.2g}"
        state = (
            f" {'playing' if self.is_playing else 'done' if self.is_over else 'paused':<7} {pace}/s"
        )
        length = max(0, min(width, 100) - len(label) - len(state))
        done = length * position // total
        return Text.assemble(
            (label, "bold"), ("━" * done, ACCENT), ("─" * (length - done) + state, MUTED)
        )

    def footer(self, width: int) -> Text:
        if self.typed is None:
            return super().footer(width)
        question = f"Go to step (0 to {len(self.replay):,}) › "
        return Text.assemble((question, KEY), self.typed + "_", ("  enter go  esc cancel", MUTED))
