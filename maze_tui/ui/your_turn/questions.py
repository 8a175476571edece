"""The two questions that a student can be asked about the next step, and the replies to answers."""

from functools import cached_property
from typing import NamedTuple

from ...maze import Cell, Maze
from ...render.descriptions import G, H
from ...render.messages import capitalised
from ...solver.codes import DONE, JOIN, LEAVE, REVISIT, TURN, WAITING
from ...solver.replay import Replay
from ...solver.solve import COMPASS, DIRECTION_NAMES, MOVES, SOLVERS, Solution, letters_of, spelled

WALL_FOLLOWER = "wall-follower"
ARROWS = dict(zip(COMPASS, "↑→↓←", strict=True))
MOST_OFFERED = 60  # of the waiting cells; nobody would look through more
TURNS = {1: "right", 0: "ahead", 3: "left", 2: "back"}  # in quarters, as a hand on the wall tries


class Reply(NamedTuple):
    is_right: bool
    reason: str


def neighbour(cell: Cell, direction: str) -> Cell:
    down, across = MOVES[direction]
    return cell[0] + down, cell[1] + across


def opposite(direction: str) -> str:
    return COMPASS[(COMPASS.index(direction) + 2) % 4]


def ways_on(maze: Maze, cell: Cell) -> int:
    """Return how many ways lead on from a cell. One leads back, except from the entrance."""
    ways = sum(not maze.is_wall(neighbour(cell, direction)) for direction in COMPASS)
    return ways if cell == maze.entrance else ways - 1


class WhichWay:
    """Where does it go from here? This is for a walk, and for a stack that holds the path.

    An answer is one of the letters N, E, S and W. The direction back along the stack is a pop.
    """

    def __init__(self, solution: Solution, replay: Replay) -> None:
        self.solution, self.replay, self.maze = solution, replay, replay.maze
        self.solver = SOLVERS[solution.solver]
        self.last, self.next = replay.step_at(replay.position), replay.step_at(replay.position + 1)
        top = replay.front(1)[0]
        self.cell = top.cell
        self.is_a_pop = self.next.action == LEAVE
        self.back = ""  # the direction that pops, if there is one
        if self.solver.container == "stack" and top.came:
            self.back = opposite(spelled(top.came))
        self.right = self.back if self.is_a_pop else spelled(self.next.came)

    @property
    def is_worth_asking(self) -> bool:
        """Whether this is a junction or the start of a dead end, and an arrow can answer it."""
        if self.next.action == TURN or not self.right:  # no arrow pops the entrance
            return False
        if self.is_a_pop and self.last.action == JOIN:
            return True
        ways = ways_on(self.maze, self.cell)
        return ways > 1 or (ways == 0 and self.next.action == REVISIT)

    def word(self, direction: str) -> str:
        """Return a direction in the words of the order that the user chose."""
        return DIRECTION_NAMES[spelled(direction, letters_of(self.solution.order))]

    def words(self) -> str:
        return f"It is at {self.cell}. Where does it go?"

    def reply(self, direction: str) -> Reply:
        if direction == self.right:
            return Reply(True, self.step())
        cell = neighbour(self.cell, direction)
        if not self.maze.holds(cell):
            return Reply(False, f"To go {self.word(direction)} would be to leave the grid.")
        if self.maze.is_wall(cell):
            return Reply(False, f"{cell} is a wall.")
        return Reply(False, self.objection(direction))

    def step(self) -> str:
        """Return what the search does here, and why."""
        if self.is_a_pop:
            return f"{self.cell} has no open way left to try, so it is popped."
        way = capitalised(self.word(self.right))
        return f"{way} is the first way that it can take, so it goes to {self.next.cell}."

    def objection(self, direction: str) -> str:
        """Return why the search does not go to the open cell in `direction`."""
        way, cell = self.word(direction), neighbour(self.cell, direction)
        if direction == self.back:
            return f"It pops only at a dead end, and {self.cell} still has a way to try."
        mark = self.replay.marks[self.maze.index(cell)]
        if self.solver.container == "stack" and mark & (WAITING | DONE):
            why = "it is on the stack" if mark & WAITING else "it was a dead end"
            return f"{cell} is marked, as {why}. No marked cell is pushed."
        order = spelled(self.solution.order)
        if direction not in order:
            return f"It never goes {way}."
        if not self.is_a_pop and order.index(self.right) < order.index(direction):
            return f"{capitalised(self.word(self.right))} is open too, and comes before {way}."
        if self.solver.clears_marks:
            return f"It has tried {way} from here already, and came back."
        return f"It does not go {way} from here."  # an added solver may have a rule of its own


class WhichWayAlongTheWall(WhichWay):
    """The same for the wall follower, whose order turns with the direction that it faces."""

    @cached_property
    def facing(self) -> str:
        """It faces no direction while it still walks north to find a wall."""
        positions = range(1, self.replay.position + 1)
        has_turned = any(self.replay.step_at(at).action == TURN for at in positions)
        return spelled(self.last.came) if has_turned else ""

    def turn_to(self, direction: str) -> str:
        return TURNS[(COMPASS.index(direction) - COMPASS.index(self.facing)) % 4]

    def words(self) -> str:
        if not self.facing:
            return f"It is at {self.cell}, and has met no wall yet. Where does it go?"
        return f"It is at {self.cell}, facing {self.word(self.facing)}. Where does it go?"

    def step(self) -> str:
        if not self.facing:
            return f"It has met no wall yet, so it walks on to {self.next.cell}."
        return f"The first open way is {self.turn_to(self.right)}, so it goes to {self.next.cell}."

    def objection(self, direction: str) -> str:
        if not self.facing:
            return f"It walks {self.word(self.right)} until a wall is beside it."
        first, later = self.turn_to(self.right), self.turn_to(direction)
        return f"The way {first} is open, and it tries that before {later}."


class WhichCell:
    """Which cell is taken next? This is for cells that wait in a queue, a stack or by priority."""

    def __init__(self, solution: Solution, replay: Replay) -> None:
        self.replay = replay
        self.solver = SOLVERS[solution.solver]
        self.next = replay.step_at(replay.position + 1)
        self.right = self.next.cell

    @property
    def is_worth_asking(self) -> bool:
        return self.next.action == LEAVE and self.replay.waiting > 1

    @cached_property
    def offered(self) -> list[Cell]:
        """The cells to choose from, in reading order, which gives nothing away."""
        return sorted({self.right, *(step.cell for step in self.replay.front(MOST_OFFERED))})

    @property
    def headings(self) -> tuple[str, ...]:
        """The names of the numbers that decide."""
        if not self.solver.priority:
            return ("arrival",)
        formula = self.solver.priority.formula
        return (formula,) if formula in ("g", "h") else ("g", "h", "f")

    def numbers(self, cell: Cell) -> list[float]:
        if not self.solver.priority:
            return [self.replay.visit_number(cell)]
        costs = self.replay.costs(cell)
        return [getattr(costs, heading) for heading in self.headings]

    def words(self) -> str:
        return "Which cell is taken next?"

    def reply(self, cell: Cell) -> Reply:
        if cell == self.right:
            return Reply(True, self.step())
        its, best = self.numbers(cell)[-1], self.numbers(self.right)[-1]
        if priority := self.solver.priority:
            if its == best:
                tie = f"{cell} ties for the lowest {priority.formula}, {its}"
                return Reply(
                    True,
                    f"{tie}. Of those, this search takes the one that it added last, {self.right}.",
                )
            return Reply(
                False, f"The {priority.formula} of {cell} is {its}, and another's is {best}."
            )
        other = "has waited longer" if self.solver.container == "queue" else "was pushed later"
        return Reply(False, f"{cell} was arrival {its}. Another {other}, as arrival {best}.")

    def step(self) -> str:
        """Return what the search does here, and why."""
        if priority := self.solver.priority:
            lowest = f"the lowest {priority.formula}, {self.numbers(self.right)[-1]}"
            return f"{self.right} has {lowest}, so it is taken."
        if self.solver.container == "queue":
            return f"{self.right} has waited longest, so it is taken."
        return f"{self.right} was pushed last, so it is popped."


Question = WhichWay | WhichCell


def question_at(solution: Solution, replay: Replay) -> Question | None:
    """Return the question about the replay's next step, or None if that step is forced."""
    if replay.position == 0 or replay.is_over:
        return None
    question: Question
    if replay.recording.has_frontier:
        question = WhichCell(solution, replay)
    elif solution.solver == WALL_FOLLOWER:
        question = WhichWayAlongTheWall(solution, replay)
    else:
        question = WhichWay(solution, replay)
    return question if question.is_worth_asking else None


def rule_of(solution: Solution) -> str:
    """Return all that a student must know to answer."""
    solver = SOLVERS[solution.solver]
    order = ", ".join(f"{DIRECTION_NAMES[way]} {ARROWS[spelled(way)]}" for way in solution.order)
    if solver.priority:
        formula = solver.priority.formula
        meanings = {"g": f"g is {G}.", "h": f"h is {H}."}
        explained = [meaning for letter, meaning in meanings.items() if letter in formula]
        name = formula if formula in meanings else f"f = {formula}"
        return " ".join([f"Take the cell with the lowest {name}. Any tie is right.", *explained])
    if solver.has_frontier and solver.container == "queue":
        return "Take the cell that has waited longest: first in, first out."
    if solver.has_frontier:
        return "Take the cell that was pushed last: last in, first out."
    if solution.solver == WALL_FOLLOWER:
        return "Walk north to a wall. From then on try right, ahead, left and back, in that order."
    if solver.container == "walk":
        return f"Try {order}, in that order, and take the first way that is open."
    kind = "unmarked and not yet tried" if solver.clears_marks else "unmarked"
    return (
        f"Try {order}, in that order. Push the first cell that is open and {kind}. "
        "If there is none, pop: go back the way that it came."
    )
