"""The verdict on a program's output: cut it into parts, choose its convention, and judge it."""

from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from functools import cache, cached_property
from typing import Any, Literal

from ....errors import MazeError
from ....loader.file import Source, as_cell, read_start
from ....loader.text import decode, tidy
from ....maze import Cell, Maze
from ....render.messages import capitalised, counted
from ....render.theme import BAD, GOOD, WARNING
from ....solver.scans import cost_of
from ....solver.solve import DEFAULT_SOLVER, parse_solver
from ..cells import between_corners
from ..reading import conventions
from ..reading.claims import BLANK, Claim
from ..reading.conventions import UNITS, Convention, Route, Told, parse_told
from ..reading.parts import HALF_A_CELL, Parts, Stated, room_for
from .ends import between_other_ends
from .judge import Fault, FaultCode, Judge, Method
from .traces import StepFault, Trace

# Why a verdict is not right. A "false no" or "false yes" is about whether there is a path at all.
Slip = Literal[
    "crash", "endless", "exit status", "empty", "false no", "false yes", "length", "trace"
]
Failure = Literal[FaultCode, Slip, "convention", "other ends", "no answer", "guess", "doubt"]

MAX_BYTES = 32 << 20
STYLES = {"right": GOOD, "wrong": BAD, "unclear": WARNING}
CAUSES = {  # the words for each code of a fault
    "wall": "{} is a wall",
    "jump": "it jumps to {}",
    "diagonal": "it goes diagonally to {}",
    "outside": "{} is outside the maze",
    "stops short": "it stops short at {}",
    "passes the exit": "it goes on past the exit, to {}",
    "loop": "it comes back to {}, and goes round and round",
    "not shortest": "the move to {} makes the path longer than it needs to be",
    "not cheapest": "the move to {} makes the path cost more than it needs to",
    "not waiting": "{} leaves, but it is not waiting",
}
GAPS = "jump", "diagonal", "stops short"  # what a path shows if some cells are left out
DENIALS = "no path", "hint", "nothing"
BAD_STEPS = {"wall", "jump", "diagonal", "outside", "trace"}
# What a right answer may come to, when the program took other ends than the app did.
AS_IF_ELSEWHERE = BAD_STEPS | {"false yes", "length", "guess", "no answer"}
WHAT_SETTLES_IT = "print 'Path:' and each (row, col), or 'No path'"
NO_LINE = "the marks on its map form no single line"
ONLY_THE_LAST = "it is right only if its last answer is the one that it means: print no other"
PAST_THE_LIMIT = "it goes on past the limit, so the program may never stop"


@dataclass(frozen=True)
class Verdict:
    """What a program's output comes to, and why.

    Where a text has several answers, the fields are those of the first that is not right.
    """

    verdict: Literal["right", "wrong", "unclear"]
    reason: str  # a sentence, for people
    failure: Failure | None = None  # the same as a code, for the app
    read_as: str = ""  # with no path, the reason again
    shortest: bool = False
    cheapest: bool = False
    moves: int | None = None
    cost: int | None = None  # of a path that is not broken
    fault: Fault | None = None
    path: list[Cell] = field(default_factory=list, repr=False)  # a broken one too, whole
    paths: list["Verdict"] = field(default_factory=list, repr=False)  # each, if there are several
    trace: Trace | None = field(default=None, repr=False, compare=False)
    judge: Judge | None = field(default=None, repr=False, compare=False)
    convention: Convention = field(default=Convention(), repr=False)
    # Where the convention is unclear: the verdict under the plainest, and under one that is right.
    meanings: tuple["Verdict", "Verdict"] | None = field(default=None, repr=False)
    # An exception's message is its claim that there is no path, so dying of that is no crash.
    is_thrown: bool = field(default=False, repr=False)

    def __post_init__(self) -> None:
        object.__setattr__(self, "read_as", self.read_as or self.reason)

    @property
    def valid(self) -> bool:
        return self.verdict == "right"

    @property
    def holds_an_answer(self) -> bool:
        """Whether the text has anything that may be one, be that right or wrong."""
        return self.failure not in ("no answer", "empty")

    @property
    def may_be_no_answer(self) -> bool:
        """Whether all that it holds may mean something else, as a number in a log does."""
        has_only_a_number = self.failure == "length" and not self.path
        return self.verdict == "unclear" and (has_only_a_number or self.failure == "guess")

    @cached_property
    def matches(self) -> list[Method]:
        """The searches that give its path."""
        if not self.judge or self.cost is None:
            return []
        return self.judge.matches(self.judge.maze.cells(map(self.judge.maze.index, self.path)))

    def overruled(self, reason: str, failure: Failure) -> "Verdict":
        """Return a wrong verdict, whatever the answer was, with what can still be watched."""
        return Verdict("wrong", reason, failure, path=self.path, trace=self.trace)


def judgement(verdict: Verdict) -> str:
    return f"{capitalised(verdict.verdict)}: {verdict.reason}."


def cause_of(fault: Fault | StepFault) -> str:
    """Return the words for a fault's code, such as `(4, 3) is a wall`."""
    return CAUSES[fault.reason].format(fault.cell)


def check(
    maze: Maze,
    text_or_cells: str | Iterable[Any],
    convention: str | Iterable[str] | None = None,
    solver: str | None = None,
) -> Verdict:
    """Return the verdict on what a program printed, or on a sequence of (row, col)."""
    told = parse_told([convention] if isinstance(convention, str) else convention or ())
    if not isinstance(text_or_cells, str):
        text_or_cells = f"Path: {[as_cell(pair) for pair in text_or_cells]}"
    return check_text(Judge(maze, parse_solver(solver or DEFAULT_SOLVER)), text_or_cells, told)


def check_file(judge: Judge, file: str | Source, told: Told) -> Verdict:
    """As `check_text`, but a file that cannot be read gets a verdict too, with the cause."""
    try:
        data = (read_start(file, MAX_BYTES) if isinstance(file, str) else file).data
        text = decode(data[:MAX_BYTES])
        is_cut_off = len(data) > MAX_BYTES
        if "\0" in text:
            raise MazeError(PAST_THE_LIMIT if is_cut_off else "it is not text")
        return check_text(judge, text, told, is_cut_off)
    except MazeError as error:
        return Verdict("unclear", f"not read: {error}", "no answer")
    except MemoryError:
        return Verdict("unclear", "not read: there is not enough free memory", "no answer")


def check_text(judge: Judge, text: str, told: Told, is_cut_off: bool = False) -> Verdict:
    """Return the verdict. One that is cut off at a limit is never right, and keeps its trace."""
    if is_cut_off:  # its start shows what goes wrong, and a student waits for it
        text = text[: room_for(judge.maze) // 2].rstrip(HALF_A_CELL)
    try:
        parts = Parts(tidy(text.replace("\0", " ")), judge)
    except MazeError:
        return Verdict("wrong", "the text is empty", "empty")
    chosen, *rivals = conventions.likely_conventions(judge.maze, parts, told.conventions)
    verdict = Hearing(judge, parts, chosen, told).verdict()
    if is_cut_off or parts.is_cut_off:
        if verdict.verdict == "wrong" and verdict.failure != "stops short":
            return replace(verdict, reason=f"{verdict.reason}; {PAST_THE_LIMIT}", failure="endless")
        return Verdict("unclear", PAST_THE_LIMIT, "endless", path=verdict.path, trace=verdict.trace)
    if not verdict.valid:
        for rival in rivals:
            other = Hearing(judge, parts, rival, told).verdict()
            if other.valid:
                return on_two_meanings(verdict, other)
    is_a_length_alone = verdict.shortest and not verdict.path  # which may be right by chance
    if verdict.failure not in AS_IF_ELSEWHERE and not is_a_length_alone:
        return verdict
    route = between_other_ends(judge.maze, parts, told.conventions)
    return on_other_ends(route, judge.maze) if route else verdict


def on_two_meanings(plainest: Verdict, right: Verdict) -> Verdict:
    """Return the verdict on a text that is right only under another convention."""
    words = sorted(right.convention.told - plainest.convention.told)
    options = " ".join(f"--as {word}" for word in words)
    reason = f"it is right only if it means {right.read_as}: {options} settles it"
    return replace(unclear(plainest, reason, "convention"), meanings=(plainest, right))


def on_other_ends(route: Route, maze: Maze) -> Verdict:
    path = f"a whole path from {route.path[0]} to {route.path[-1]}"
    reason = f"line {route.line + 1:,} starts {path}, but the entrance is {maze.entrance}"
    advice = "if the program is meant to use other ends, give them with --entrance and --exit"
    return Verdict("unclear", f"{reason}: {advice}", "other ends", route.how, path=route.path)


def unclear(verdict: Verdict, reason: str, failure: Failure = "doubt") -> Verdict:
    return replace(verdict, verdict="unclear", reason=reason, failure=failure)


def first_not_right(verdicts: list[Verdict]) -> Verdict:
    """Return the first that is not right, or else the first of all."""
    return next((verdict for verdict in verdicts if not verdict.valid), verdicts[0])


class Hearing:
    """What a text comes to under one convention."""

    def __init__(self, judge: Judge, parts: Parts, convention: Convention, told: Told) -> None:
        self.judge = judge
        self.parts = parts
        self.convention = convention
        self.unit = told.unit
        meaning = cache(lambda step: step._replace(cell=convention.cell(step.cell)))  # kept once
        steps = list(map(meaning, parts.steps))
        self.trace = Trace(judge, steps, parts.step_lines, convention.in_cells)
        self.stated = [stated for stated in parts.stated if stated.line > parts.last_step]

    def verdict(self) -> Verdict:
        answers = self.answers()
        different: dict[object, Verdict] = {}  # one path may be printed in several ways
        for answer in answers:
            different.setdefault((answer.verdict, *answer.path), answer)
        each = list(different.values()) or [self.without_an_answer()]
        verdict = first_not_right(each)
        if len(each) > 1:
            place = f"path {each.index(verdict) + 1} of {len(each):,}"
            verdict = replace(verdict, read_as=f"{place}, {verdict.read_as}", paths=each)
            if not verdict.valid and answers[-1].valid:
                verdict = unclear(verdict, ONLY_THE_LAST)
            elif not verdict.valid:
                verdict = replace(verdict, verdict=answers[-1].verdict)
        if verdict.valid and verdict.path:
            verdict = self.with_its_other_claims(verdict, each)
        verdict = self.with_its_crashes(verdict)
        return replace(verdict, trace=self.trace or None, convention=self.convention)

    def with_its_crashes(self, verdict: Verdict) -> Verdict:
        """A crash overrules an answer before it. An answer after it may be from a second run."""
        parts = self.parts
        crashes = [line for line, claim in parts.claims if claim == "crash"]
        if not crashes:
            return replace(verdict, is_thrown=parts.is_thrown)
        answers = [route.line for route in self.routes]
        if verdict.valid:
            answers += [line for line, claim in parts.claims if claim in DENIALS]
            answers += [stated.line for stated in self.stated if not verdict.path]
        if verdict.verdict == "wrong" or max(answers, default=-1) <= crashes[-1]:
            reason = f"the program crashed, as line {crashes[0] + 1:,} shows"
            return verdict.overruled(reason, "crash")
        if not verdict.valid:
            return verdict
        crash = f"line {crashes[-1] + 1:,} shows a crash before it"
        return unclear(verdict, f"its answer is right, but {crash}: keep only the last run")

    @cached_property
    def routes(self) -> list[Route]:
        return conventions.meant_as_paths(self.judge.maze, self.parts, self.convention)

    def answers(self) -> list[Verdict]:
        """Return the verdict on each answer, in the order of the text."""
        parts = self.parts
        maze = self.judge.maze
        has_path = self.judge.fewest_moves is not None
        routes = self.routes
        events: list[tuple[int, Route | Claim]] = [(one.line, one) for one in routes]
        # A hint counts only once the search is over, and takes back no finished path.
        takes_hints = not any(maze.is_exit(route.path[-1]) for route in routes)
        last_line = max([parts.last_step, *(route.line for route in routes)])
        for line, claim in parts.claims:
            is_meant = line >= parts.last_step if claim == "hint" else line > last_line
            is_a_denial = claim in ("hint", "nothing") and takes_hints and is_meant
            events.append((line, "no path" if is_a_denial else claim))
        answers: list[Verdict] = []
        attempt = None  # a path that has not arrived, and that the text may yet give up
        for _, event in sorted(events, key=lambda event: event[0]):
            if isinstance(event, Route):
                answers.append(self.on_route(event))
                attempt = None if maze.is_exit(event.path[-1]) else event
            elif event == "a path" and not has_path:
                reason = "it says that there is a path, but there is none"
                answers.append(Verdict("wrong", reason, "false yes"))
            elif event == "no path":
                if attempt:
                    answers.pop()
                answers.append(self.on_no_path(attempt))
                attempt = None
        if has_path:
            return answers
        return [one for one in answers if one.failure != "stops short"]  # no walk could go further

    def on_route(self, route: Route) -> Verdict:
        """Judge it with the exit that it may leave out. A guess is never called wrong."""
        how = f"{route.how}, without the exit" if route.finish else route.how
        verdict = self.on_path([*route.path, *route.finish], how)
        if route.is_a_guess and not verdict.valid:
            reason = f"if line {route.line + 1:,} starts its path, that is {verdict.reason}"
            return unclear(verdict, f"{reason}; {WHAT_SETTLES_IT}", "guess")
        if verdict.failure in GAPS and route.is_shortened:
            return unclear(verdict, "its path is shortened with '...': print every cell", "guess")
        if verdict.failure == "jump" and self.is_only_its_corners(route.path):
            return unclear(
                verdict, "it lists only the corners of a path: print every cell", "guess"
            )
        if (
            verdict.valid
            and route.is_called_shortest
            and not (verdict.shortest or verdict.cheapest)
        ):
            return unclear(
                verdict, f"it calls its path the shortest, but that has {verdict.reason}"
            )
        return verdict

    def is_only_its_corners(self, cells: list[Cell]) -> bool:
        if not all(map(self.judge.maze.holds, cells)):
            return False
        path = between_corners(cells)
        return bool(path) and not self.judge.first_fault(path)

    def on_path(self, path: list[Cell], how: str) -> Verdict:
        judge = self.judge
        maze = judge.maze
        moves = len(path) - 1
        if fault := judge.first_fault(path):
            reason = f"broken at move {fault.move:,}: {cause_of(fault)}"
            return Verdict("wrong", reason, fault.reason, how, moves=moves, fault=fault, path=path)
        cells = maze.cells(map(maze.index, path))
        cost = cost_of(maze, cells)
        least = judge.best.least_cost
        is_shortest = moves == judge.fewest_moves
        is_cheapest = cost == least
        length = f"{moves:,} moves, where the shortest path has {judge.fewest_moves:,}"
        price = f"it costs {cost:,}, where the cheapest costs {least:,}"
        reason = f"a shortest path, of {counted(moves, 'move')}" if is_shortest else length
        if maze.has_mud:
            reason += f"; it costs {cost:,}, which is the cheapest" if is_cheapest else f"; {price}"
        verdict = Verdict("right", reason, None, how, is_shortest, is_cheapest, moves, cost)
        if not judge.solver.would_take(is_shortest, is_cheapest):
            fault = judge.first_detour(cells)
            reason = f"the task asks for a shortest path, but it has {length}"
            if judge.solver.finds_cheapest:
                reason = f"the task asks for a cheapest path, but {price}"
            verdict = replace(verdict, verdict="wrong", reason=reason, failure=fault.reason)
        return replace(verdict, fault=fault, path=path, judge=judge)

    def on_no_path(self, attempt: Route | None) -> Verdict:
        """Judge a denial. After a path that has not arrived, the fault lies in that path."""
        if self.judge.fewest_moves is None:
            return Verdict("right", "it says that there is no path, and there is none")
        if attempt:
            return self.on_path(attempt.path, attempt.how)
        return Verdict("wrong", "it says that there is no path, but the maze has one", "false no")

    def with_its_other_claims(self, verdict: Verdict, answers: list[Verdict]) -> Verdict:
        """Return the verdict on right paths, given all else that the text says."""
        parts = self.parts
        paths = [answer for answer in answers if answer.path]
        alike: dict[str, list[Stated]] = {}  # a line that counts up as it goes means its last
        for stated in self.stated:
            if stated.measure != "number":
                alike.setdefault(stated.phrasing, []).append(stated)
        for series in alike.values():
            numbers_a_line = series[0].phrasing.count(BLANK)
            for stated in series[-len(paths) * numbers_a_line :]:  # a line for each path
                if not any(stated.value in self.figures(path, stated) for path in paths):
                    return self.on_false_figure(verdict, stated)
        maps = [one for one in parts.listings if one.style == "map" and one.role == "plain"]
        for forked in (one for one in maps if not one.items and one.marked):
            if not any(forked.marked == set(answer.path[1:-1]) for answer in paths):
                return unclear(verdict, f"on line {forked.lines[0] + 1:,}, {NO_LINE}")
        last_line = max([parts.last_step, *(listing.lines[0] for listing in parts.listings)])
        for line, claim in parts.claims:
            if claim == "hint" and line > last_line:
                return unclear(verdict, f"line {line + 1:,} seems to take its right path back")
        return verdict

    def lengths(self, moves: int) -> dict[str, int]:
        """Return the ways to count a path."""
        if self.convention.in_cells:
            moves //= 2
        return {"moves": moves, "cells": moves + 1, "cells between the ends": moves - 1}

    def figures(self, path: Verdict, stated: Stated) -> list[int | None]:
        """Return what may truly be stated. Many a program calls the cost a distance."""
        if stated.measure == "shortest length":
            fewest = self.lengths(self.judge.fewest_moves or 0)
            if path.cheapest and not self.unit:  # with mud, many call the cheapest the shortest
                return [*fewest.values(), *self.lengths(len(path.path) - 1).values(), path.cost]
            return [fewest[self.unit]] if self.unit else list(fewest.values())
        lengths = self.lengths(len(path.path) - 1)
        if stated.measure == "cost":
            return [path.cost if self.judge.maze.has_mud else lengths["moves"]]
        return [lengths[self.unit]] if self.unit else [*lengths.values(), path.cost]

    def on_false_figure(self, verdict: Verdict, stated: Stated) -> Verdict:
        truth = self.figures(verdict, stated)[0]
        unit = self.unit or "moves"
        says = f"line {stated.line + 1:,} gives a {stated.measure} of {stated.value:,}"
        if stated.measure == "cost":
            return unclear(verdict, f"{says}, but its path costs {truth:,}", "length")
        whose = "a shortest path" if stated.measure == "shortest length" else "its path"
        verdict = unclear(verdict, f"{says}, but {whose} has {truth:,} {unit}", "length")
        return replace(verdict, verdict="wrong") if self.unit else verdict

    def on_figure_alone(self, stated: Stated) -> Verdict:
        """Return the verdict on a text whose only answer is a length or a cost."""
        if self.unit and stated.measure != "cost":
            return self.on_length_alone(stated, self.unit)
        moves = self.judge.fewest_moves
        advice = WHAT_SETTLES_IT
        if moves is None:
            truth = "the maze has no path"
        elif stated.measure == "cost":
            truth = f"the cheapest costs {self.judge.best.least_cost}"
        else:
            lengths = self.lengths(moves)
            truth = f"a shortest path has {lengths['moves']:,} moves, or {lengths['cells']:,} cells"
            # Any other number may be a tally, or the length of a longer path that is right too.
            for unit in UNITS:
                if stated.value == lengths[unit]:
                    advice = f"if its task is to count those {unit}, --as {unit} settles it"
        reason = f"it gives only the {stated.measure} {stated.value:,}, and {truth}: {advice}"
        return Verdict("unclear", reason, "length")

    def on_length_alone(self, stated: Stated, unit: str) -> Verdict:
        moves = self.judge.fewest_moves
        says = f"it gives a length of {stated.value:,}"
        if moves is None:
            reason = f"{says}, but there is no path"
            return (
                Verdict("wrong", reason, "false yes") if stated.value > 0 else self.on_no_path(None)
            )
        length = self.lengths(moves)[unit]
        truth = f"a shortest path has {length:,} {unit}"
        if stated.value != length:
            return Verdict("wrong", f"{says}, but {truth}", "length")
        return Verdict("right", f"{says}, and {truth}", shortest=True)

    def without_an_answer(self) -> Verdict:
        """Judge a text with no path and no denial, by its trace or its length."""
        trace = self.trace
        parts = self.parts
        fault = trace.fault if trace else None
        # What follows a trace may be an answer, even one that cannot be read.
        doubts = [line for line, claim in parts.claims if claim == "doubt"]
        doubts += [one.lines[0] for one in parts.listings if one.role != "working"]
        if not fault and max(doubts, default=-1) < parts.last_step and (stack := trace.stack()):
            route = conventions.route_of_cells(self.judge.maze, stack, self.convention)
            verdict = self.on_path(route.path, f"{route.how}, from the trace")
            if verdict.cost is not None:
                return verdict
        has_a_map = any(listing.style == "map" for listing in parts.listings)
        lengths = [stated for stated in self.stated if stated.measure.endswith("length")]
        if not lengths and (self.unit or not trace):
            lengths = self.stated[-1:]
        if lengths and not has_a_map:
            return first_not_right(list(map(self.on_figure_alone, lengths)))
        if fault and len(set(trace.lines)) > 1:  # one line is no trace, whatever its verb
            reason = f"its trace breaks at step {fault.step:,}: {cause_of(fault)}"
            return Verdict("wrong", reason, "trace")
        cause = f"no answer is recognised: {WHAT_SETTLES_IT}"
        if trace or any(listing.is_a_search for listing in parts.listings):
            cause = f"it shows a search, and no path: {WHAT_SETTLES_IT}"
        elif has_a_map:
            cause = f"{NO_LINE}: {WHAT_SETTLES_IT}"
        elif parts.is_garbled:
            cause = "no answer is recognised, perhaps because it is not saved as UTF-8"
        return Verdict("unclear", cause, "no answer")
