"""The verdict on a program's output: cut it into parts, choose its convention, and judge it."""

from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from functools import cache
from typing import Any, Literal

from ...errors import MazeError
from ...loader.file import Source, as_cell, read_start
from ...loader.text import decode, tidy
from ...maze import Cell, Maze
from ...render.messages import counted
from .conventions import (
    Convention,
    Route,
    conventions_for,
    likely_conventions,
    meant_as_paths,
    route_of_cells,
)
from .judge import Fault, Judge, Match
from .parts import HALF_A_CELL, Parts, room_for
from .phrasings import Claim
from .traces import StepFault, Trace

MAX_BYTES = 32 << 20
SOURCE_SUFFIXES = (".c", ".cpp", ".h", ".cs", ".java", ".js", ".py")  # handed in beside outputs
REASONS = {
    "wall": "{} is a wall",
    "jump": "it jumps to {}",
    "diagonal": "it goes diagonally to {}",
    "outside": "{} is outside the maze",
    "stops short": "it stops short at {}",
    "passes the exit": "it goes on past the exit, to {}",
    "loop": "it comes back to {}, and goes round and round",
    "not waiting": "{} leaves, but it is not waiting",
}
WHAT_SETTLES_IT = "print 'Path:' and its cells, or 'No path'"
ONLY_THE_LAST = "it is right only if its last answer is the one that it means: print no other"
PAST_THE_LIMIT = "it goes on past the limit, so the program may never stop"


@dataclass(frozen=True)
class Verdict:
    """Where a text has several answers, the fields are those of the first that is not right."""

    verdict: Literal["right", "wrong", "unclear"]
    reason: str
    read_as: str = ""  # with no path, the reason again
    shortest: bool = False
    moves: int | None = None
    cost: int | None = None  # of a right path
    fault: Fault | None = None
    matches: list[Match] = field(default_factory=list)
    path: list[Cell] = field(default_factory=list, repr=False)  # a broken one too, whole
    paths: list["Verdict"] = field(default_factory=list, repr=False)  # each, if there are several
    trace: Trace | None = field(default=None, repr=False, compare=False)
    # Where the convention is unclear: the verdict under the plainest, and under one that is right.
    meanings: tuple["Verdict", "Verdict"] | None = field(default=None, repr=False)

    def __post_init__(self) -> None:
        object.__setattr__(self, "read_as", self.read_as or self.reason)

    @property
    def valid(self) -> bool:
        return self.verdict == "right"

    @property
    def repeats_a_cell(self) -> bool:
        return len(set(self.path)) < len(self.path)


def cause_of(fault: Fault | StepFault) -> str:
    return REASONS[fault.reason].format(fault.cell)


def check(
    maze: Maze, text_or_cells: str | Iterable[Any], convention: str | Iterable[str] | None = None
) -> Verdict:
    """Return the verdict on what a program printed, or on a sequence of (row, col)."""
    told = [convention] if isinstance(convention, str) else list(convention or ())
    if not isinstance(text_or_cells, str):
        text_or_cells = f"Path: {[as_cell(pair) for pair in text_or_cells]}"
    return check_text(Judge(maze), text_or_cells, conventions_for(told))


def check_file(judge: Judge, file: str | Source, allowed: list[Convention]) -> Verdict:
    """As `check_text`, but a file that cannot be read gets a verdict too, with the cause."""
    if isinstance(file, str) and file.lower().endswith(SOURCE_SUFFIXES):
        return Verdict("unclear", "this is a program: run it, and check what it prints")
    try:
        data = (read_start(file, MAX_BYTES) if isinstance(file, str) else file).data
        text, is_cut_off = decode(data[:MAX_BYTES]), len(data) > MAX_BYTES
        if "\0" in text:
            raise MazeError(PAST_THE_LIMIT if is_cut_off else "it is not text")
        return check_text(judge, text, allowed, is_cut_off)
    except MazeError as error:
        return Verdict("unclear", f"not read: {error}")
    except MemoryError:
        return Verdict("unclear", "not read: there is not enough free memory")


def check_text(
    judge: Judge, text: str, allowed: list[Convention], is_cut_off: bool = False
) -> Verdict:
    """Return the verdict. One that is cut off at a limit is never right, and keeps its trace."""
    if is_cut_off:  # its start shows what goes wrong, and a student waits for it
        text = text[: room_for(judge.maze) // 2].rstrip(HALF_A_CELL)
    try:
        parts = Parts(tidy(text.replace("\0", " ")), judge)
    except MazeError:
        return Verdict("wrong", "the text is empty")
    chosen, *rivals = likely_conventions(judge.maze, parts, allowed)
    verdict = Hearing(judge, parts, chosen).verdict()
    if is_cut_off or parts.is_cut_off:
        is_unfinished = verdict.fault and verdict.fault.reason == "stops short"
        if verdict.verdict == "wrong" and not is_unfinished:
            return replace(verdict, reason=f"{verdict.reason}; {PAST_THE_LIMIT}")
        return Verdict("unclear", PAST_THE_LIMIT, path=verdict.path, trace=verdict.trace)
    for rival in rivals if not verdict.valid else []:
        if (other := Hearing(judge, parts, rival).verdict()).valid:
            options = " ".join(f"--as {word}" for word in sorted(rival.told - chosen.told))
            reason = f"it is right only if it means {other.read_as}: {options} settles it"
            return replace(verdict, verdict="unclear", reason=reason, meanings=(verdict, other))
    return verdict


class Hearing:
    """What a text comes to under one convention."""

    def __init__(self, judge: Judge, parts: Parts, convention: Convention) -> None:
        self.judge, self.parts, self.convention = judge, parts, convention
        meaning = cache(lambda step: step._replace(cell=convention.cell(step.cell)))  # kept once
        steps = list(map(meaning, parts.steps))
        self.trace = Trace(judge, steps, parts.step_lines, convention.in_cells)

    def verdict(self) -> Verdict:
        answers = self.answers()
        different: dict[object, Verdict] = {}  # one path may be printed in several ways
        for answer in answers:
            different.setdefault((answer.verdict, *answer.path), answer)
        each = list(different.values())
        verdict = min(each, key=lambda answer: answer.valid) if each else self.without_an_answer()
        if len(each) > 1:
            place = f"path {each.index(verdict) + 1} of {len(each):,}"
            verdict = replace(verdict, read_as=f"{place}, {verdict.read_as}", paths=each)
            if not verdict.valid and answers[-1].valid:
                verdict = replace(verdict, verdict="unclear", reason=ONLY_THE_LAST)
            elif not verdict.valid:
                verdict = replace(verdict, verdict=answers[-1].verdict)
        if crashes := [line for line, claim in self.parts.claims if claim == "crash"]:
            reason = f"the program crashed, as line {crashes[0] + 1:,} shows"
            verdict = Verdict("wrong", reason, path=verdict.path)
        return replace(verdict, trace=self.trace or None)

    def answers(self) -> list[Verdict]:
        """Return the verdict on each answer, in the order of the text."""
        parts, maze, has_path = self.parts, self.judge.maze, self.judge.fewest_moves is not None
        routes = meant_as_paths(maze, parts, self.convention)
        events: list[tuple[int, Route | Claim]] = [(one.line, one) for one in routes]
        # A hint counts only as the last word, and takes back no finished path.
        last_line = max([parts.last_step, *(route.line for route in routes)])
        takes_hints = not any(maze.is_exit(route.path[-1]) for route in routes)
        for line, claim in parts.claims:
            is_meant = claim == "hint of no path" and takes_hints and line > last_line
            events.append((line, "no path" if is_meant else claim))
        answers: list[Verdict] = []
        attempt = None  # a path that has not arrived, and that the text may yet give up
        for _, event in sorted(events, key=lambda event: event[0]):
            if isinstance(event, Route):
                answers.append(self.on_route(event))
                attempt = None if maze.is_exit(event.path[-1]) else event
            elif event == "a path" and not has_path:
                answers.append(Verdict("wrong", "it says that there is a path, but there is none"))
            elif event == "no path":
                if attempt:
                    answers.pop()
                answers.append(self.on_no_path(attempt))
                attempt = None
        fault = answers[-1].fault if attempt else None
        if fault and fault.reason == "stops short" and not has_path:
            answers.pop()  # no walk could go further, and it claims no more
        return answers

    def on_route(self, route: Route) -> Verdict:
        """Judge it with the exit that it may leave out. A guess is never called wrong."""
        how = f"{route.how}, without the exit" if route.finish else route.how
        verdict = self.on_path([*route.path, *route.finish], how)
        if route.is_a_guess and not verdict.valid:
            reason = f"if line {route.line + 1:,} starts its path, that is {verdict.reason}"
            return replace(verdict, verdict="unclear", reason=f"{reason}; {WHAT_SETTLES_IT}")
        return verdict

    def on_path(self, path: list[Cell], how: str) -> Verdict:
        judge, maze, moves = self.judge, self.judge.maze, len(path) - 1
        if fault := judge.first_fault(path):
            reason = f"broken at move {fault.move:,}: {cause_of(fault)}"
            return Verdict("wrong", reason, how, moves=moves, fault=fault, path=path)
        cells = maze.cells(map(maze.index, path))
        is_shortest, cost = moves == judge.fewest_moves, maze.cost_of(cells)
        reason = f"a shortest path, of {counted(moves, 'move')}"
        if not is_shortest:
            reason = f"{moves:,} moves, where the shortest path has {judge.fewest_moves:,}"
        if maze.has_mud and cost == judge.best.least_cost:
            reason += f"; it costs {cost:,}, which is the cheapest"
        elif maze.has_mud:
            reason += f"; it costs {cost:,}, where the cheapest costs {judge.best.least_cost:,}"
        matches = judge.matches(cells)
        return Verdict("right", reason, how, is_shortest, moves, cost, None, matches, path)

    def on_no_path(self, attempt: Route | None) -> Verdict:
        if self.judge.fewest_moves is None:
            return Verdict("right", "it says that there is no path, and there is none")
        if attempt:
            return self.on_path(attempt.path, attempt.how)
        return Verdict("wrong", "it says that there is no path, but the maze has one")

    def without_an_answer(self) -> Verdict:
        trace, parts = self.trace, self.parts
        if trace and (fault := trace.fault):
            return Verdict("wrong", f"its trace breaks at step {fault.step:,}: {cause_of(fault)}")
        # What follows a trace may be an answer, even one that cannot be read.
        doubts = [line for line, claim in parts.claims if claim == "doubt"]
        doubts += [one.lines[0] for one in parts.listings if one.role != "working"]
        if max(doubts, default=-1) < parts.last_step and (stack := trace.stack()):
            route = route_of_cells(self.judge.maze, stack, self.convention)
            verdict = self.on_path(route.path, f"{route.how}, from the trace")
            if verdict.valid:
                return verdict
        cause = "no answer is recognised"
        if trace or any(listing.is_a_search for listing in parts.listings):
            cause = "it shows a search, and no path"
        elif any(listing.style == "map" for listing in parts.listings):
            cause = "the marks on its map form no single line"
        elif parts.is_garbled:
            return Verdict("unclear", f"{cause}, perhaps because it is not saved as UTF-8")
        return Verdict("unclear", f"{cause}: {WHAT_SETTLES_IT}")
