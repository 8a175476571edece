"""A program's own run in the player: its trace, or else its path, open where it goes wrong."""

from array import array
from collections.abc import Iterator
from dataclasses import replace
from functools import cached_property, partial
from heapq import nsmallest
from itertools import pairwise

from rich.text import Text

from .... import saver
from ....errors import printable
from ....maze import Cell
from ....render import messages, theme
from ....render.scene import Scene, part_within, with_path
from ....render.stage import CODE_HEIGHT, Lane, SolverLane, WaitingList, code_line
from ....solver import codes
from ....solver.board import NOWHERE
from ....solver.replay import Costs, Recording, Replay, Step
from ....solver.solve import SOLVERS, Outcome, solve
from ....ui.player import Player
from ....ui.screen import Key
from ....ui.session import Session
from ..cells import moves_apart, way_between
from ..judging.judge import Judge, Method
from ..judging.traces import Trace
from ..judging.verdicts import STYLES, Verdict, judgement
from ..reading.steps import PrintedStep
from .advice import Advice, advice_on
from .rules import Rule, followed, rule_of

NAME = "yours"
INSTEAD = theme.Look("should be next", "? ", "? ", theme.GOLD)
LINES_AHEAD = 2  # of the printed lines, that show below the current one
LONGEST_LINE = 200  # characters of one that are looked at
LISTS = {  # by a run's container: the title of the list, and the label of the cells in it
    "stack": ("Stack (top first)", "on the stack"),
    "queue": ("Queue (front first)", "in the queue"),
    "priority queue": ("Frontier (best first)", "in the frontier"),
    "unknown": ("Waiting (latest first)", "waiting"),
    "walk": ("Cells (latest first)", "reached"),
}


class Run:
    """A program's printed steps, as a recording. Any cell may join twice, or lie in a wall."""

    def __init__(self, trace: Trace) -> None:
        self.trace = trace
        self.maze = trace.judge.maze
        self.printed = trace.steps
        kinds = trace.printed_kinds
        # A program prints only some kinds of step, and the others stand in for the missing ones.
        self.joining = next(kind for kind in ("joins", "is at", "leaves") if kind in kinds)
        self.leaving = "leaves" if "leaves" in kinds else "is at"
        self.has_container = self.leaving in kinds and self.leaving != self.joining
        self.has_frontier = self.has_container and self.leaving == trace.taking
        self.container = self.find_container()
        self.steps = array("I")
        self.joins = array("i")  # for each step, the join that it makes or ends; or else -1
        self.encode()
        self.position = 0  # the step at which the waiting cells were last listed
        self.is_waiting = bytearray(len(trace))  # for each join, at that step

    def find_container(self) -> str:
        """Return the key in LISTS of what the program seems to keep its cells in."""
        trace = self.trace
        if not self.has_frontier:
            return "stack" if self.has_container else "walk"
        if trace.judge.solver.wants_the_best:
            return trace.judge.solver.container
        container = SOLVERS[trace.closest.solver].container
        is_like_it = trace.closest.steps >= len(trace.until_the_exit)
        return container if is_like_it and container in ("stack", "queue") else "unknown"

    def encode(self) -> None:
        """Turn each printed step into a step of a recording, and note the join that it concerns."""
        maze = self.maze
        marks = codes.unmarked(maze)
        waiting: dict[Cell, list[int]] = {}
        for at, (kind, cell) in enumerate(self.printed):
            index = maze.index(cell) if maze.holds(cell) else NOWHERE
            is_open = not maze.is_wall(cell)
            action, join = codes.TURN, -1
            is_an_update = self.container == "priority queue" and waiting.get(cell)
            if kind == self.joining and not is_an_update:
                is_new = is_open and marks[index] == codes.FLOOR
                action = codes.JOIN if is_new else codes.REVISIT
                join = at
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
        earlier, later = sorted([self.position, replay.position])
        for join in self.joins[earlier:later]:
            if join >= 0:
                self.is_waiting[join] ^= True
        self.position = replay.position
        cells = []
        start, stop = 0, replay.position
        is_ranked = self.container == "priority queue"
        for _ in range(replay.waiting if is_ranked else most):
            if self.container == "queue":
                join = self.is_waiting.find(True, start, stop)
                start = join + 1
            else:
                join = stop = self.is_waiting.rfind(True, start, stop)
            cells.append(self.printed[join].cell)
        if is_ranked:
            cells = nsmallest(most, cells, key=lambda cell: self.costs(cell).f)
        return [Step(codes.JOIN, cell, "") for cell in cells]

    @cached_property
    def rule(self) -> Rule:
        return rule_of(self.trace)

    @cached_property
    def g_over_time(self) -> dict[Cell, list[tuple[int, int]]]:
        """For each cell, each step that lowers its g, and the new g."""
        history: dict[Cell, list[tuple[int, int]]] = {}
        for take in followed(self.trace, self.rule, to_the_end=True):
            for cell, g in take.lowered.items():
                history.setdefault(cell, []).append((take.step, g))
        return history

    def costs(self, cell: Cell) -> Costs:
        """Return those that the rule gives a cell, at the step that was last listed."""
        history = self.g_over_time.get(cell, [])
        g = min((g for step, g in history if step <= self.position), default=0)
        h = round(self.rule.h(self.maze, cell), 1)
        return Costs(g, h, round(g + h, 1))


def moves_in_words(path: list[Cell]) -> list[str]:
    """Return a line for each cell of a path, to stand where a trace has its printed lines."""
    lines = ["start"]
    for number, (before, cell) in enumerate(pairwise(path), 1):
        way = way_between(before, cell) if moves_apart(before, cell) == 1 else "a jump"
        lines.append(f"move {number}: {way}")
    return lines


class ProgramLane(Lane):
    """A program's trace, or else its path. The verdict must have one of the two."""

    def __init__(self, judge: Judge, verdict: Verdict, advice: Advice | None = None) -> None:
        self.judged = verdict
        maze = judge.maze
        self.advice = advice or advice_on(verdict, judge)
        path = verdict.path
        walk = [PrintedStep("is at", cell) for cell in path]
        self.run = run = Run(verdict.trace or Trace(judge, walk, moves_in_words(path), False))
        self.printed = run.printed
        self.search = judge.in_use  # against which it races
        if verdict.trace:
            self.search = Method(verdict.trace.closest.solver, verdict.trace.closest.order)

        steps = memoryview(run.steps)
        replay = Replay(Recording(maze, steps, "NESW", run.list_waiting, run.has_frontier))
        title, label = LISTS[run.container]
        meanings = {codes.WAITING: replace(theme.WAITING, label=label)}
        if run.has_container:
            meanings[codes.DONE] = theme.EXPLORED if run.has_frontier else theme.DEAD_END
        scene = Scene(maze, replay.marks, meanings, None, theme.CURRENT)
        columns = Costs._fields if verdict.trace and judge.solver.finds_cheapest else ()
        super().__init__(NAME, replay, scene, WaitingList(replay, title, columns, run.costs))
        self.full_name, self.short_name = "Your program", "Yours"
        self.turns_back = run.has_container and not run.has_frontier

    def seek(self, position: int) -> None:
        self.replay.seek(position)
        at = self.replay.position
        self.live_scene.cursor = self.replay.maze.nearest(self.printed[at - 1].cell) if at else None

    @property
    def advice_now(self) -> Advice | None:
        """The advice, while the player stands at its step."""
        return self.advice if self.advice and self.advice.step == self.replay.position else None

    @property
    def scene(self) -> Scene:
        if not (advice := self.advice_now):
            return super().scene
        scene = replace(self.live_scene, marks=bytearray(self.replay.marks))
        scene.cursor_look = theme.BREAK
        if advice.instead:
            scene.marks[scene.grid.index(advice.instead)] = codes.SINGLED_OUT
            scene.meanings = {**scene.meanings, codes.SINGLED_OUT: INSTEAD}
        return scene

    @cached_property
    def final_scene(self) -> Scene:
        path = part_within(self.replay.maze, self.judged.path)
        marks = bytearray(self.replay.marks)
        return with_path(replace(self.live_scene, marks=marks, cursor=None, cursor_look=None), path)

    def code(self) -> list[Text]:
        at = self.replay.position - 1
        count = CODE_HEIGHT - 1  # less the heading
        first = max(0, min(at + 1 + LINES_AHEAD, self.length) - count)
        shown = range(first, min(first + count, self.length))
        lines = [code_line(self.printed_line(each), each == at) for each in shown]
        return [Text("Your output" if self.judged.trace else "Your moves", "bold"), *lines]

    def printed_line(self, at: int) -> str:
        return printable(" ".join(self.run.trace.lines[at][:LONGEST_LINE].split()))

    def explanation(self) -> Text:
        if advice := self.advice_now:
            return Text(advice.sentence, f"bold {theme.BAD}")
        return self.sentence()

    def sentence(self) -> Text:
        if not self.replay.position:
            return Text("Your program has printed nothing yet.")
        if not self.judged.trace:
            return Text(f"The path is at {self.printed[self.replay.position - 1].cell}.")
        return Text(f"Your program printed: {self.printed_line(self.replay.position - 1)}")

    def verdict(self) -> Text:
        return Text(judgement(self.judged), STYLES[self.judged.verdict])

    def result(self) -> Text:
        return Text(self.judged.verdict, STYLES[self.judged.verdict])

    def against(self, rival: SolverLane) -> str:
        theirs = messages.headline(rival.outcome)
        return f"Yours is {self.judged.verdict}: {self.judged.reason}. {theirs}"


class PacedLane(SolverLane):
    """A solver that makes, at each tick, one step of the kinds that a program printed."""

    def __init__(self, outcome: Outcome, positions: list[int]) -> None:
        super().__init__(outcome)
        self.positions = [0, *positions[:-1], len(self.replay)]
        self.length = len(self.positions) - 1

    def seek(self, position: int) -> None:
        super().seek(self.positions[min(position, self.length)])


class Watcher(Player):
    """The player, with a program's run in its first lane."""

    def __init__(self, session: Session, program: ProgramLane) -> None:
        self.program = program
        super().__init__(session, program, program.advice and program.advice.step)

    def switch_keys(self) -> list[Key]:
        if self.rival:
            return super().switch_keys()
        if not (advice := self.program.advice):
            return []
        return [Key({"p": partial(self.jump, advice.step)}, "problem", "go to the problem again")]

    def first_rival(self) -> str:
        return self.program.search.solver

    def lane_for(self, solver: str) -> SolverLane:
        search = self.program.search
        trace = self.program.judged.trace
        outcome = Outcome(solve(self.session.maze, solver, search.order))
        if not trace:
            return SolverLane(outcome)
        steps = trace.steps_of(Method(solver, search.order))
        return PacedLane(outcome, [position for position, _ in steps])


def watch(session: Session, verdict: Verdict, advice: Advice | None = None) -> None:
    """Play the run, where there is a screen to fill."""
    if session.terminal.can_fill_screen:
        with session.terminal.working("Recording the run"):
            lane = ProgramLane(Judge(session.maze, session.solver, session.order), verdict, advice)
        Watcher(session, lane).run()


def save_animation(session: Session, verdict: Verdict, name: str, force: bool) -> None:
    from ...handouts.animation import animation_of  # it needs Pillow

    def content() -> Iterator[bytes]:
        with session.terminal.working("Saving") as progress:
            judge = Judge(session.maze, session.solver, session.order)
            yield animation_of(ProgramLane(judge, verdict), progress)

    saver.write(name, content(), force)
    session.terminal.note(printable(f"Saved the animation as {name}"))
