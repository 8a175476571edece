"""A program's trace: judging each step, and finding the search that it is closest to."""

from collections import Counter
from collections.abc import Iterator
from functools import cache, cached_property
from itertools import pairwise, takewhile
from typing import Literal, NamedTuple

from ....maze import Cell
from ....solver.codes import JOIN, LEAVE, REVISIT, action_of, cell_of
from ....solver.solve import DEFAULT_SOLVER, SOLVERS, solve
from ..cells import cells_around
from ..reading.steps import PrintedStep, StepKind
from .judge import Judge, Method

StepFaultCode = Literal["wall", "outside", "jump", "not waiting"]

BOTH_ENDS = 2  # steps, with which a search from both ends starts


class StepFault(NamedTuple):
    """A step that no search could make."""

    step: int  # from 1
    cell: Cell
    reason: StepFaultCode


class Closest(NamedTuple):
    """The search that is most like a trace."""

    solver: str
    order: str | None
    steps: int  # for which the two agree, from the first on


class Trace:
    """The steps that a program printed, in the app's own coordinates."""

    def __init__(
        self, judge: Judge, steps: list[PrintedStep], lines: list[str], in_cells: bool
    ) -> None:
        self.judge = judge
        self.steps = steps
        self.lines = lines  # that printed each step; they are not yet safe for a terminal
        self.in_cells = in_cells  # it counts the cells between thin walls, so it skips their doors
        self.printed_kinds = {step.kind for step in steps}
        # A search that takes a cell before it adds the neighbours lets its start leave first.
        leaving = next((cell for kind, cell in steps if kind == "leaves"), None)
        self.has_frontier = bool(leaving) and leaving in (judge.maze.entrance, steps[0].cell)
        arriving = "is at" if "is at" in self.printed_kinds else "joins"
        # The kind of step that shows from which cell the search goes on.
        self.taking = "leaves" if self.has_frontier else arriving

    def __len__(self) -> int:
        return len(self.steps)

    @cached_property
    def fault(self) -> StepFault | None:
        """The first step that no search could make."""
        return next(self.faults(), None)

    @cached_property
    def only_looks(self) -> bool:
        """Whether it goes on from no wall, as when it tests each cell as it takes it."""
        return all(fault.reason != "jump" for fault in self.faults(forgives_looks=True))

    def faults(self, forgives_looks: bool = False) -> Iterator[StepFault]:
        """Yield each illegal step. With `forgives_looks`, one beside no reached cell is a jump."""
        maze = self.judge.maze
        first = self.steps[0]
        # A search may run from the exit, and need not print that its first cell joins.
        start = first.cell if maze.is_exit(first.cell) else maze.entrance
        reached = {start, *(cell for _, cell in self.steps[:BOTH_ENDS] if maze.is_exit(cell))}
        waiting = Counter([start] if first != ("joins", start) else [])
        shows_joins = "joins" in self.printed_kinds
        for step, (kind, cell) in enumerate(self.steps, 1):
            if cell not in reached and (reason := self.objection_to(cell, reached)):
                is_a_look = not reached.isdisjoint(cells_around(cell))
                yield StepFault(step, cell, "jump" if forgives_looks and not is_a_look else reason)
                continue
            reached.add(cell)
            if kind == "joins":
                waiting[cell] += 1
            elif kind == "leaves" and shows_joins:
                waiting[cell] -= 1
                if waiting[cell] < 0:
                    yield StepFault(step, cell, "not waiting")

    @cached_property
    def until_the_exit(self) -> list[PrintedStep]:
        """What follows may be a second search, or the path."""
        is_exit = self.judge.maze.is_exit
        return list(takewhile(lambda step: not is_exit(step.cell), self.steps))

    @cached_property
    def takes(self) -> list[tuple[int, Cell]]:
        """The open cells that it goes on from, each after the number of its step."""
        if self.in_cells:  # it skips the doors, so no rule can follow it
            return []
        steps = enumerate(self.steps, 1)
        takes = ((at, cell) for at, (kind, cell) in steps if kind == self.taking)
        return [(at, cell) for at, cell in takes if not self.judge.maze.is_wall(cell)]

    @property
    def starts_again(self) -> bool:
        """Whether it takes the entrance a second time, and adds a cell that it has been through."""
        if not self.has_frontier:
            return False
        taken: set[Cell] = set()
        for step, (kind, cell) in pairwise(self.until_the_exit):
            is_again = step == ("leaves", self.judge.maze.entrance) and step.cell in taken
            if is_again and kind == "joins" and cell in taken:
                return True
            if step.kind == "leaves":
                taken.add(step.cell)
        return False

    def first_step_at(self, cell: Cell) -> int | None:
        return next((at for at, step in enumerate(self.steps, 1) if step.cell == cell), None)

    def objection_to(self, cell: Cell, reached: set[Cell]) -> StepFaultCode | None:
        """Return why a search that has reached these cells cannot come to `cell`, if it cannot."""
        maze = self.judge.maze
        if maze.is_wall(cell):
            return "wall" if maze.holds(cell) else "outside"
        if not self.in_cells:
            return "jump" if reached.isdisjoint(cells_around(cell)) else None
        doors = [door for door in cells_around(cell) if not reached.isdisjoint(cells_around(door))]
        if not doors:
            return "jump"
        return "wall" if all(map(maze.is_wall, doors)) else None

    def stack(self) -> list[Cell]:
        """Return what waits at the end, bottom first. A recursion's visits are its pushes."""
        if self.printed_kinds == {"leaves"} and self.judge.maze.is_exit(self.steps[0].cell):
            # It prints its path by emptying its stack.
            return [step.cell for step in self.steps[::-1]]
        if self.printed_kinds == {"is at"}:
            return []
        pushes = "joins" if "joins" in self.printed_kinds else "is at"
        stack: dict[Cell, None] = {}
        for kind, cell in self.steps:
            if kind == "leaves":
                stack.pop(cell, None)
            elif cell in stack:  # it has gone back there
                while kind == "is at" and next(reversed(stack)) != cell:
                    stack.popitem()
            elif kind == pushes:
                stack[cell] = None
        return list(stack)

    def steps_of(self, search: Method) -> Iterator[tuple[int, PrintedStep]]:
        """Yield a search's steps as this program would print them, each with its own number."""
        maze = self.judge.maze
        has_frontier = SOLVERS[search.solver].has_frontier
        meanings: dict[int, list[StepKind]] = {
            JOIN: ["joins"] if has_frontier else ["joins", "is at"],
            LEAVE: ["leaves", "is at"] if has_frontier else ["leaves"],
            REVISIT: ["is at"],
        }
        is_begun = False
        for number, step in enumerate(solve(maze, *search).steps(), 1):
            cell = maze.cell(cell_of(step))
            if self.in_cells and not (cell[0] % 2 and cell[1] % 2):
                continue
            for kind in meanings.get(action_of(step), []):
                # A program may print nothing, or not all, of how it starts.
                is_begun = is_begun or cell != maze.entrance or (kind, cell) == self.steps[0]
                if is_begun and kind in self.printed_kinds:
                    yield number, PrintedStep(kind, cell)

    def steps_agreed(self, search: Method) -> int:
        agreed = 0
        for (_, theirs), mine in zip(self.steps_of(search), self.steps, strict=False):
            if theirs != mine:
                break
            agreed += 1
        return agreed

    @cached_property
    def closest(self) -> Closest:
        """The search that agrees with it for longest: the solver in use, if the user chose one."""
        judge = self.judge
        steps_agreed = cache(self.steps_agreed)
        agreed: dict[Method, int] = {}
        for search in sorted(judge.searches, key=judge.rank, reverse=True):
            if judge.in_use.solver not in (DEFAULT_SOLVER, search.solver):
                continue
            # Backtracking can take very long. It is the stack search until it enters a cell again.
            if SOLVERS[search.solver].clears_marks and agreed:
                parting = steps_agreed(Method("stack", search.order))
                if parting < len(self) and self.steps[parting] not in self.steps[:parting]:
                    continue
            agreed[search] = steps_agreed(search)
            if agreed[search] == len(self):
                break
        best = max(agreed, key=agreed.__getitem__)
        return Closest(*best, agreed[best])
