"""Menu item 3: a debugger for a recorded search, and a race between two."""

from collections.abc import Callable
from copy import copy
from functools import partial

from rich.text import Text

from ..maze import Cell
from ..render.grid import GridView, legend
from ..render.stage import Lane, SolverLane, Stage
from ..render.tables import Line, progress_bar, wrapped_text
from ..render.theme import ACCENT, KEY, MUTED
from ..solver.solve import SOLVERS, Outcome, solve, usual_rival
from .screen import ENTER, Key, first_and_last
from .session import Session
from .viewer import MapScreen

EASY_PACE = 3.0  # steps a second
SLOWEST_PACE = EASY_PACE / 8
LONGEST_SHOW = 30  # seconds
LONGEST_TICK = 0.5  # seconds; time spent suspended is not caught up
FASTEST_FOLLOWABLE = 100  # steps a second; faster than this, only an overview makes sense
SMALL_MAZE = 1000  # squares; its search must be watchable, however long
MOST_DIGITS = 12


class Player(MapScreen):
    """A lane on a clock that counts steps, and in a race one of the solvers beside it."""

    def __init__(self, session: Session, lane: Lane, position: int | None = None) -> None:
        """It plays from the start, or else opens paused at `position`."""
        self.session = session
        self.lane = lane
        self.rival: SolverLane | None = None
        super().__init__(session.terminal, session.document.name, lane.live_scene)
        self.rival_centre = self.viewport.centre
        self.is_playing = position is None
        self.owed = 0.0  # the part of a step that the clock has run ahead
        self.wants_a_turn = False
        self.set_pace()
        self.seek(1 if position is None else position)

    @property
    def lanes(self) -> list[Lane]:
        return [self.lane, self.rival] if self.rival else [self.lane]

    @property
    def length(self) -> int:
        return max(lane.length for lane in self.lanes)

    @property
    def focus(self) -> Cell:
        return self.lane.focus

    def own_keys(self) -> list[Key]:
        play, step, *clock_keys = self.clock_keys()
        zoom, pan = self.view_keys()
        race = Key({"r": self.toggle_race}, "solo" if self.rival else "race", "start or end a race")
        turn = self.turn_keys()
        others = [*self.switch_keys(), race, *self.search_keys(), *clock_keys]
        hint = self.pan_hint("follow")
        follow = Key({"f": self.toggle_follow}, hint, "follow the search, or stop")
        if self.viewport.whole_zoom > 0:  # in a large maze, the zoom earns an early place
            return [play, *turn, step, zoom, *others, pan, follow]
        return [play, *turn, step, *others, zoom, pan, follow]

    def turn_keys(self) -> list[Key]:
        if self.rival or not isinstance(self.lane, SolverLane):
            return []
        return [
            Key(
                {"y": self.take_a_turn},
                "your turn",
                "your turn: you make the choices, from the start or from a pause",
            )
        ]

    def take_a_turn(self) -> None:
        """Begin at the start, unless the user has paused at some step."""
        if self.is_playing:
            self.seek(1)
        self.wants_a_turn = True
        self.close()

    def switch_keys(self) -> list[Key]:
        who = "rival" if self.rival else "solver"
        turns = {"c-i": partial(self.switch, 1), "s-tab": partial(self.switch, -1)}
        return [Key(turns, who, f"switch to the next {who}; with Shift, the one before", "tab")]

    def search_keys(self) -> list[Key]:
        """Return the keys that jump to a moment in the search of the first lane."""
        replay = self.lane.replay
        backtrack = {"b": partial(self.find, replay.next_backtrack, "backtrack")}
        junction = {"j": partial(self.find, replay.next_junction, "junction")}
        turns_back = Key(backtrack, "backtrack", "next backtrack: where the search next turns back")
        forks = Key(junction, "junction", "next junction: a cell with a choice of ways")
        return [turns_back if self.lane.turns_back else Key(backtrack, "", ""), forks]

    def toggle_follow(self) -> None:
        self.follows = not self.follows
        self.message = "Following the current cell." if self.follows else "The view stays put."

    def lane_for(self, solver: str) -> SolverLane:
        return SolverLane(Outcome(solve(self.session.maze, solver, self.session.order)))

    def first_rival(self) -> str:
        return usual_rival(self.lane.name)

    def toggle_race(self) -> None:
        if self.rival:
            self.rival = None
            self.seek(self.position)
            self.set_pace()
        else:
            self.race(self.first_rival())

    def race(self, rival: str) -> None:
        self.rival = self.lane_for(rival)
        self.is_playing = True
        self.seek(1)
        self.set_pace()

    def switch(self, change: int) -> None:
        """Change the last lane, and start again. At the end, stay there, to compare the results."""
        was_over = self.is_over
        names = [name for name in SOLVERS if not (self.rival and name == self.lane.name)]
        solver = names[(names.index(self.lanes[-1].name) + change) % len(names)]
        if self.rival:
            self.rival = None  # so that there is never a third recording in memory
            self.rival = self.lane_for(solver)
        else:
            del self.lane, self.scene  # nor a second
            self.session.choose(solver, self.session.order)
            self.lane = self.lane_for(solver)
            self.session.remember(self.lane.outcome)
        self.seek(self.length if was_over else 1)
        self.set_pace()

    def title(self) -> Text:
        name = self.lane.full_name
        if self.rival:
            name = f"{self.lane.short_name} against {self.rival.short_name}"
        return super().title().append(f"  {name}", ACCENT)

    def introduction(self) -> str:
        return self.lane.about

    def body(self, width: int, height: int) -> list[Line]:
        # Two maps side by side keep a line for each row, even if that halves their width.
        self.viewport.may_squeeze = bool(self.rival)
        stage = Stage(self.console, self.session.maze, self.paint, self.viewport.may_squeeze)
        if self.rival:
            return stage.race(self.lanes, width, height)
        return stage.solo(self.lane, width, height)

    def paint(self, lane: Lane, width: int, height: int) -> list[Line]:
        if lane is self.lane:
            return super().body(width, height)
        viewport = copy(self.viewport)  # the same zoom, but it follows its own search
        viewport.width = width
        if self.follows:
            viewport.centre = self.rival_centre
            viewport.follow(lane.focus)
        self.rival_centre = viewport.centre
        return list(GridView(lane.scene, viewport).lines(self.pen))

    def status(self, width: int) -> list[Text]:
        key = legend([lane.scene for lane in self.lanes], self.viewport.zoom, self.pen, width)
        if self.rival and not self.is_over:
            return [key, self.progress(width), *map(self.commentary, self.lanes)]
        lane = self.lane
        sentence = Text(lane.against(self.rival), "bold") if self.rival else lane.explanation()
        first, *more = wrapped_text(sentence, self.console, width)
        second = more[0] if more else Text()
        if self.rival or not self.is_over:
            return [key, self.progress(width), first, second]
        verdict = self.lane.verdict()
        if second:  # there is no spare line, so the verdict takes the place of the full bar
            return [key, Text.assemble((self.counter, "bold"), " ", verdict), first, second]
        return [key, self.progress(width), first, verdict]

    def commentary(self, lane: Lane) -> Text:
        width = max(len(each.short_name) for each in self.lanes)
        return Text.assemble((f"{lane.short_name:<{width}}  ", ACCENT), lane.sentence())

    @property
    def is_over(self) -> bool:
        return self.position == self.length

    def clock_keys(self) -> list[Key]:
        at = self.position
        steps = {"left": partial(self.jump, at - 1), "right": partial(self.jump, at + 1)}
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
        for lane in self.lanes:
            lane.seek(self.position)
        self.scene = self.lane.scene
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
        self.is_playing = False
        self.typed = ""

    def paste(self, text: str) -> None:
        if self.typed is not None and text.strip().isdecimal():
            self.typed = (self.typed + text.strip())[:MOST_DIGITS]

    def press(self, pressed: str) -> None:
        if self.typed is None or pressed in ("q", "c-c"):
            super().press(pressed)
        elif pressed == "c-h":  # Backspace
            self.typed = self.typed[:-1]
        elif pressed in (*ENTER, "escape"):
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
        at_rest = "done" if self.is_over else "paused"
        state = "playing" if self.is_playing else at_rest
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


def play(session: Session, rival: str | None = None) -> bool:
    """Open the player on the solver in use. The key `y` goes to "your turn" and back.

    Return False if the user left in the middle of their turn, and so must not be shown the path.
    """
    session.outcome  # noqa: B018 (solving shows its own progress)
    with session.terminal.working("Recording the search"):
        player = Player(session, SolverLane(session.outcome))
        if rival:
            player.race(rival)
    player.run()
    while player.wants_a_turn and isinstance(player.lane, SolverLane):
        from .your_turn.quiz import Quiz

        quiz = Quiz(session, player.lane)
        quiz.run()
        if not quiz.wants_to_watch:
            return quiz.replay.is_over
        player = Player(session, player.lane, quiz.replay.position)
        player.run()
    return True
