"""A map with a clock that counts steps: play, pause, step, jump. The base of the player."""

from collections.abc import Callable
from copy import copy

from rich.text import Text

from ..maze import Cell
from ..render import messages
from ..render.grid import GridView, legend
from ..render.pseudocode import narrate
from ..render.scene import bare_scene
from ..render.stage import Lane, Stage
from ..render.tables import Line, progress_bar, verdict_text
from ..render.theme import ACCENT, KEY, MUTED
from ..solver.replay import Replay
from ..solver.solve import SOLVERS, Outcome, solve
from .screen import Key, first_and_last
from .session import Session
from .viewer import MapScreen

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


# Menu item 3: a debugger for the search, and a race between two.

FIRST_RIVALS = "bfs", "dfs"  # the pair that every lecture on search compares


class Player(TimedScreen):
    def __init__(self, session: Session, position: int | None = None) -> None:
        """It plays from the start, or else opens paused at `position`."""
        self.session = session
        self.lanes = [Lane(session.outcome)]  # the solver in use, and in a race its rival
        super().__init__(session.terminal, session.document.name, self.lanes[0].live_scene)
        self.rival_centre = self.viewport.centre
        self.is_playing = position is None
        self.set_pace()
        self.seek(1 if position is None else position)

    @property
    def replay(self) -> Replay:
        return self.lanes[0].replay

    @property
    def is_race(self) -> bool:
        return len(self.lanes) > 1

    @property
    def length(self) -> int:
        return max(len(lane.replay) for lane in self.lanes)

    @property
    def focus(self) -> Cell:
        return self.lanes[0].focus

    def show(self, position: int) -> None:
        for lane in self.lanes:
            lane.seek(position)
        self.scene = self.lanes[0].scene

    def own_keys(self) -> list[Key]:
        play, step, *clock_keys = self.clock_keys()
        zoom, pan = self.view_keys()
        who = "rival" if self.is_race else "solver"
        others = [
            Key({"c-i": self.next_solver}, who, f"switch to the next {who}"),
            Key({"r": self.toggle_race}, "solo" if self.is_race else "race", "start or end a race"),
            *self.search_keys(),
            *clock_keys,
        ]
        hint = self.pan_hint("follow")
        follow = Key({"f": self.toggle_follow}, hint, "follow the search, or stop")
        if self.viewport.whole_zoom > 0:  # in a large maze, the zoom earns an early place
            return [play, step, zoom, *others, pan, follow]
        return [play, step, *others, zoom, pan, follow]

    def search_keys(self) -> list[Key]:
        """Return the keys that jump to a moment in the search of the solver in use."""
        backtrack = {"b": lambda: self.find(self.replay.next_backtrack, "backtrack")}
        junction = {"j": lambda: self.find(self.replay.next_junction, "junction")}
        turns_back = Key(backtrack, "backtrack", "next backtrack: where the search next turns back")
        return [
            turns_back if self.replay.solution.backtracks else Key(backtrack, "", ""),
            Key(junction, "junction", "next junction: a cell with a choice of ways"),
        ]

    def toggle_follow(self) -> None:
        self.follows = not self.follows
        self.message = "Following the current cell." if self.follows else "The view stays put."

    def add_lane(self, solver: str) -> None:
        self.lanes.append(Lane(Outcome(solve(self.session.maze, solver, self.session.order))))

    def toggle_race(self) -> None:
        if self.is_race:
            self.lanes.pop()
            self.seek(self.position)
        else:
            self.add_lane(next(name for name in FIRST_RIVALS if name != self.session.solver))
            self.is_playing = True
            self.seek(1)
        self.set_pace()

    def next_solver(self) -> None:
        """Change the last lane, and start again. At the end, stay there, to compare the results."""
        was_over, names = self.is_over, list(SOLVERS)
        if self.is_race:
            names.remove(self.session.solver)
        leaving = self.lanes.pop().solution.solver
        solver = names[(names.index(leaving) + 1) % len(names)]
        if self.lanes:  # it was the rival
            self.add_lane(solver)
        else:
            self.scene = bare_scene(self.session.maze)  # so that the old log goes first
            self.session.choose(solver, self.session.order)
            self.add_lane(solver)
            self.session.remember(self.lanes[0].outcome)
        self.seek(self.length if was_over else 1)
        self.set_pace()

    def title(self) -> Text:
        names = " against ".join(lane.solution.solver for lane in self.lanes)
        return super().title().append(f"  {names if self.is_race else self.lanes[0].name}", ACCENT)

    def body(self, width: int, height: int) -> list[Line]:
        stage = Stage(self.console, self.session.maze, self.paint)
        if self.is_race:
            return stage.race(self.lanes, width, height)
        return stage.solo(self.lanes[0], width, height)

    def paint(self, lane: Lane, width: int, height: int) -> list[Line]:
        if lane is self.lanes[0]:
            return super().body(width, height)
        viewport = copy(self.viewport)  # the same zoom, but it follows its own search
        if self.follows:
            viewport.centre = self.rival_centre
            viewport.follow(lane.focus)
        self.rival_centre = viewport.centre
        return list(GridView(lane.scene, viewport).lines(self.pen))

    def status(self, width: int) -> list[Text]:
        key = legend([lane.scene for lane in self.lanes], self.viewport.zoom, self.pen, width)
        if self.is_race and not self.is_over:
            return [key, self.progress(width), *map(self.commentary, self.lanes)]
        if self.is_race:
            sentence = Text(messages.race_result(*(lane.solution for lane in self.lanes)), "bold")
        else:
            sentence = Text(narrate(self.replay))
        first, second = [*sentence.wrap(self.console, width), Text()][:2]
        if self.is_race or not self.is_over:
            return [key, self.progress(width), first, second]
        verdict = verdict_text(self.lanes[0].outcome)
        if second:  # there is no spare line, so the verdict takes the place of the full bar
            return [key, Text.assemble((self.counter, "bold"), " ", verdict), first, second]
        return [key, self.progress(width), first, verdict]

    def commentary(self, lane: Lane) -> Text:
        width = max(len(each.solution.solver) for each in self.lanes)
        return Text.assemble((f"{lane.solution.solver:<{width}} ", ACCENT), narrate(lane.replay))
