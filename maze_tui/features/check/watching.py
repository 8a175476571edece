"""A program's own run in the player: its trace, or else its path, open where it goes wrong."""

from array import array
from collections.abc import Iterator
from dataclasses import replace
from functools import cached_property, partial

from rich.text import Text

from ... import saver
from ...errors import printable
from ...maze import Cell, Maze
from ...render import messages, theme
from ...render.scene import Scene, part_within, with_path
from ...render.stage import CODE_HEIGHT, Lane, SolverLane, WaitingList, code_line
from ...solver import codes
from ...solver.board import NOWHERE
from ...solver.replay import Recording, Replay, Step
from ...solver.solve import SOLVERS, Outcome, Solver, solve
from ...ui.player import Player
from ...ui.screen import Key
from ...ui.session import Session
from .advice import Advice, advice_on_path, advice_on_trace, search_to_compare
from .judge import Match
from .report import STYLES, judgement
from .traces import PrintedStep
from .verdicts import Verdict

NAME = "yours"
INSTEAD = theme.Look("", "? ", "? ", theme.GOLD)
LINES_AHEAD = 2  # of the printed lines, that show below the current one
LONGEST_LINE = 200  # characters of one that are looked at
STACK = "Stack (top first)", "on the stack"
LISTS = {  # by a solver's container: the title of the list, and the label of the cells in it
    "stack": STACK,
    "queue": ("Queue (front first)", "in the queue"),
    "priority queue": ("Waiting (latest first)", "waiting"),
    "walk": ("Cells (latest first)", "reached"),
}


class Run:
    """A program's printed steps, as a recording. Any cell may join twice, or lie in a wall."""

    def __init__(self, maze: Maze, printed: list[PrintedStep], solver: Solver) -> None:
        self.maze, self.printed, has_frontier = maze, printed, solver.has_frontier
        kinds = {kind for kind, _ in printed}
        # A program prints only some kinds of step, and the others stand in for the missing ones.
        self.joining = "joins" if "joins" in kinds else "is at" if "is at" in kinds else "leaves"
        self.leaving = "is at" if has_frontier and "leaves" not in kinds else "leaves"
        is_a_recursion = kinds == {"is at", "leaves"} and not has_frontier
        self.has_container = self.leaving in kinds and ("joins" in kinds or is_a_recursion)
        self.container = solver.container if self.has_container else "walk"
        self.steps = array("I")
        self.joins = array("i")  # for each step, the join that it makes or ends; or else -1
        self.encode()
        self.is_waiting, self.position = bytearray(len(printed)), 0  # by join, as last listed

    def encode(self) -> None:
        maze, marks = self.maze, codes.unmarked(self.maze)
        waiting: dict[Cell, list[int]] = {}
        for at, (kind, cell) in enumerate(self.printed):
            index = maze.index(cell) if maze.holds(cell) else NOWHERE
            is_open = not maze.is_wall(cell)
            action, join = codes.TURN, -1
            if kind == self.joining:
                is_new = is_open and marks[index] == codes.FLOOR
                action, join = codes.JOIN if is_new else codes.REVISIT, at
                waiting.setdefault(cell, []).append(at)
                marks[index] = codes.WAITING
            elif kind == self.leaving and self.has_container and waiting.get(cell):
                is_marked = is_open and marks[index] == codes.WAITING
                action = codes.LEAVE if is_marked else codes.DROP
                join = waiting[cell].pop(0 if self.container == "queue" else -1)
                marks[index] = codes.DONE
            self.steps.append(codes.pack(action, index, 0))
            self.joins.append(join)

    def list_waiting(self, replay: Replay, most: int) -> list[Step]:
        # To make a step, or to take it back, is to flip its join.
        for join in self.joins[slice(*sorted([self.position, replay.position]))]:
            if join >= 0:
                self.is_waiting[join] ^= True
        self.position = replay.position
        entries, start, stop = [], 0, replay.position
        for _ in range(most):
            if self.container == "queue":
                join = self.is_waiting.find(True, start, stop)
                start = join + 1
            else:
                join = stop = self.is_waiting.rfind(True, start, stop)
            entries.append(Step(codes.JOIN, self.printed[join].cell, ""))
        return entries


class ProgramLane(Lane):
    def __init__(self, session: Session, verdict: Verdict) -> None:
        self.judged, maze = verdict, session.maze
        self.search = search_to_compare(session, verdict)
        if trace := verdict.trace:
            self.printed = trace.steps
            self.advice = advice_on_trace(verdict, trace, self.search)
        else:
            self.printed = [PrintedStep("is at", cell) for cell in verdict.path]
            self.advice = advice_on_path(verdict, solve(maze, *self.search))

        self.run = run = Run(maze, self.printed, SOLVERS[self.search.solver])
        has_frontier = run.has_container and SOLVERS[self.search.solver].has_frontier
        replay = Replay(
            Recording(maze, memoryview(run.steps), "NESW", run.list_waiting, has_frontier)
        )
        title, label = LISTS[run.container]
        meanings = {codes.WAITING: replace(theme.WAITING, label=label)}
        if run.has_container:
            meanings[codes.DONE] = theme.EXPLORED if has_frontier else theme.DEAD_END
        scene = Scene(maze, replay.marks, meanings, None, theme.CURRENT)
        super().__init__(NAME, replay, scene, WaitingList(replay, title, ()))
        self.full_name = "your program"

    def seek(self, position: int) -> None:
        self.replay.seek(position)
        at = self.replay.position
        self.live_scene.cursor = self.replay.maze.nearest(self.printed[at - 1].cell) if at else None

    @property
    def turns_back(self) -> bool:
        return self.run.has_container and not self.replay.recording.has_frontier

    @property
    def advice_now(self) -> Advice | None:
        return self.advice if self.advice and self.advice.step == self.replay.position else None

    @property
    def scene(self) -> Scene:
        return self.advised_scene if self.advice_now else super().scene

    @cached_property
    def advised_scene(self) -> Scene:
        assert self.advice
        scene = replace(self.live_scene, marks=bytearray(self.replay.marks))
        if self.advice.is_a_fault:
            scene.cursor_look = theme.BREAK
        if self.advice.instead:
            scene.marks[scene.grid.index(self.advice.instead)] = codes.SINGLED_OUT
            instead = replace(INSTEAD, label="the textbook's step")
            scene.meanings = {**scene.meanings, codes.SINGLED_OUT: instead}
        return scene

    @cached_property
    def final_scene(self) -> Scene:
        path, marks = part_within(self.replay.maze, self.judged.path), bytearray(self.replay.marks)
        return with_path(replace(self.live_scene, marks=marks, cursor=None, cursor_look=None), path)

    def code(self) -> list[Text]:
        at, count = self.replay.position - 1, CODE_HEIGHT - 1
        first = max(0, min(at + 1 + LINES_AHEAD, self.length) - count)
        shown = range(first, min(first + count, self.length))
        lines = [code_line(self.printed_line(each), each == at) for each in shown]
        return [Text("Your output" if self.judged.trace else "Your path", "bold"), *lines]

    def printed_line(self, at: int) -> str:
        line = self.judged.trace.lines[at] if self.judged.trace else str(self.printed[at].cell)
        return printable(" ".join(line[:LONGEST_LINE].split()))

    def sentence(self) -> Text:
        if advice := self.advice_now:
            colour = theme.BAD if advice.is_a_fault else theme.WARNING
            return Text(advice.sentence, f"bold {colour}")
        return self.plain_sentence()

    def plain_sentence(self) -> Text:
        if not self.replay.position:
            return Text("Your program has printed nothing yet.")
        if not self.judged.trace:
            return Text(f"Your path is at {self.printed[self.replay.position - 1].cell}.")
        return Text(f"Your program printed: {self.printed_line(self.replay.position - 1)}")

    def verdict(self) -> Text:
        return Text(judgement(self.judged), STYLES[self.judged.verdict])

    def result(self) -> Text:
        return Text(self.judged.verdict, STYLES[self.judged.verdict])

    def against(self, rival: SolverLane) -> str:
        theirs = f"{rival.name}: {messages.result_of(rival.outcome)}"
        return f"Yours is {self.judged.verdict}: {self.judged.reason}. {theirs}."


class PacedLane(SolverLane):
    """A solver that makes, at each tick, one step of the kinds that a program printed."""

    def __init__(self, outcome: Outcome, positions: list[int]) -> None:
        super().__init__(outcome)
        self.positions = [0, *positions[:-1], len(self.replay)]

    @property
    def length(self) -> int:
        return len(self.positions) - 1

    def seek(self, position: int) -> None:
        super().seek(self.positions[min(position, self.length)])


class Watcher(Player):
    def __init__(self, session: Session, program: ProgramLane) -> None:
        self.program = program
        super().__init__(session, program, program.advice and program.advice.step)

    def switch_keys(self) -> list[Key]:
        if self.rival:
            return super().switch_keys()
        if not (advice := self.program.advice):
            return []
        return [Key({"p": partial(self.jump, advice.step)}, "problem", "go to the problem again")]

    def sentence_of(self, lane: Lane) -> Text:
        """In a race each has one line, and the rival says for itself what it does."""
        return self.program.plain_sentence() if lane is self.program else lane.sentence()

    def first_rival(self) -> str:
        return self.program.search.solver

    def lane_for(self, solver: str) -> SolverLane:
        search, trace = self.program.search, self.program.judged.trace
        outcome = Outcome(solve(self.session.maze, solver, search.order))
        if not trace:
            return SolverLane(outcome)
        steps = trace.steps_of(Match(solver, search.order))
        return PacedLane(outcome, [position for position, _ in steps])


def watch(session: Session, verdict: Verdict) -> None:
    """Play the run where there is a screen to fill, and then print what is said of it."""
    terminal = session.terminal
    with terminal.working("Recording the run"):
        lane = ProgramLane(session, verdict)
    if terminal.can_fill_screen:
        Watcher(session, lane).run()
    if lane.advice:
        terminal.say(f"At step {lane.advice.step:,}: {lane.advice.sentence}")


def save_animation(session: Session, verdict: Verdict, name: str, force: bool) -> None:
    from ..handouts.animation import animation_of  # it needs Pillow

    def content() -> Iterator[bytes]:
        with session.terminal.working("Saving") as progress:
            yield animation_of(ProgramLane(session, verdict), progress)

    saver.write(name, content(), force)
    session.terminal.note(printable(f"Saved the animation as {name}"))
