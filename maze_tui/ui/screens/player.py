"""Menu item 3: a debugger for the search, and a race between two."""

from copy import copy

from rich.text import Text

from ...maze import Cell
from ...render import phrases
from ...render.grid import GridView
from ...render.lane import Lane
from ...render.legend import legend
from ...render.lines import Line
from ...render.narration import narrate
from ...render.palette import ACCENT
from ...render.reports import verdict_text
from ...render.scene import bare_scene
from ...render.stage import Stage
from ...solver.outcome import Outcome
from ...solver.replay.cursor import Replay
from ...solver.table import SOLVERS, solve
from ..session import Session
from .base import Key
from .timed import TimedScreen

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
            sentence = Text(phrases.race_result(*(lane.solution for lane in self.lanes)), "bold")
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
