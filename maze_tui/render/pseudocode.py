"""What the app says about each solver: its pseudo-code, its labels, and a sentence a step."""

from collections.abc import Callable
from typing import NamedTuple

from ..maze import MUD_COST
from ..solver.codes import IMPROVE, JOIN, LEAVE, REVISIT, TURN
from ..solver.replay import Replay
from ..solver.searches import MAX_REPEATS
from ..solver.solve import COMPASS, DIRECTION_NAMES, SOLVERS, Solution, spelled


class Code(NamedTuple):
    """A line of pseudo-code, the event at which it is lit, and what is then said.

    An event is a kind of step, or the status with which the search ends. A sentence can name the
    step's {cell}, and the other facts that `Narrator` knows.
    """

    text: str
    event: str = ""
    sentence: str = ""


def by_action(replay: Replay) -> str:
    """Return the event of the last step, for a search: what happened to the cell."""
    action = replay.step_at(replay.position).action
    return {JOIN: "join", LEAVE: "leave", IMPROVE: "improve"}[action]


def by_direction(replay: Replay) -> str:
    """Return the event of the last step, for `down-right`: the letter of its move."""
    return spelled(replay.step_at(replay.position).came)


def by_turn(replay: Replay) -> str:
    """Return the event of the last step, for `wall-follower`: which way it turned."""
    step = replay.step_at(replay.position)
    row, col = replay.maze.entrance
    if step.action == TURN:
        return "turn"
    if step.cell == (row - (replay.position - 1), col):  # every step so far has gone north
        return "north"
    before = replay.step_at(replay.position - 1)
    quarter_turns = COMPASS.index(spelled(step.came)) - COMPASS.index(spelled(before.came))
    return ("ahead", "right", "back", "left")[quarter_turns % 4]


class Wording(NamedTuple):
    """All the words for one solver."""

    summary: str  # in the comparison
    title: str  # of the player's list
    waiting: str  # the legend's name for the cells in that list
    actions: dict[int, str]  # in the table of steps
    code: tuple[Code, ...]
    event_of: Callable[[Replay], str] = by_action  # of any step but the first
    number: str = ""  # the name of the f that a large square shows in place of the visit's number
    columns: tuple[str, ...] = ("last move", "moves")  # of that list; see `COLUMNS` in `stage.py`
    stuck: str = ""  # in the verdict; it can name the last {cell} and the {moves}
    epilogue: dict[str, str] = {}  # noqa: RUF012 (by status; it can name the path's {cells})


NEXT_WAY = "From {origin}, {way} is the next open, unmarked way, so push {cell}"
UNMARKED = "{cell}, {way} from {origin}, is open and unmarked, so "
NO_WAY_OUT = Code("there is no way out", "no-path")

# fmt: off
WORDINGS = {
    "stack": Wording(
        "Pop at dead ends", "Stack (top first)", "on the stack", {JOIN: "push", LEAVE: "pop"},
        (
            Code("push and mark the entrance", "start", "Push the entrance {cell} to begin"),
            Code("while the stack is not empty:"),
            Code("  if the top is an exit: stop", "solved"),
            Code("  if it has an unmarked way:"),
            Code("    push and mark that cell", "join", NEXT_WAY),
            Code("  else:"),
            Code("    pop it", "leave",
                 "Every way from {cell} is blocked or already marked, so pop it"),
            NO_WAY_OUT,
        ),
        columns=("next move",),
    ),
    "backtrack": Wording(
        "Pop and unmark", "Stack (top first)", "on the stack", {JOIN: "push", LEAVE: "pop"},
        (
            Code("push and mark the entrance", "start", "Push the entrance {cell} to begin"),
            Code("while the stack is not empty:"),
            Code("  if the top is an exit: stop", "solved"),
            Code("  if it has an untried way:"),
            Code("    push and mark that cell", "join", NEXT_WAY),
            Code("  else:"),
            Code("    pop it and clear its mark", "leave",
                 "{cell} has no way left to try, so pop it and clear its mark"),
            NO_WAY_OUT,
        ),
        columns=("next move",),
    ),
    "down-right": Wording(
        "Down, else right", "Walk (latest first)", "walked", {JOIN: "move"},
        (
            Code("stand on the entrance", "start", "Stand on the entrance {cell} to begin"),
            Code("until this cell is an exit:", "solved"),
            Code("  if down is open:"),
            Code("    step down", "S", "Down is open, so step to {cell}"),
            Code("  else if right is open:"),
            Code("    step right", "E", "Down is blocked but right is open, so step to {cell}"),
            Code("  else: stop", "stuck", "; from there, down and right are both blocked"),
        ),
        event_of=by_direction,
        stuck="stuck at {cell} after {moves}",
        epilogue={"solved": "Resolved: {cells} walked.", "stuck": "Not resolved: {cells} walked."},
    ),
    "bfs": Wording(
        "Nearest cell first", "Queue (front first)", "in the queue",
        {JOIN: "enqueue", LEAVE: "dequeue"},
        (
            Code("queue and mark the entrance", "start", "Queue the entrance {cell} to begin"),
            Code("while the queue is not empty:"),
            Code("  take the cell at the front", "leave",
                 "{cell} has waited longest, so take it from the queue"),
            Code("  for each unmarked neighbour:"),
            Code("    queue and mark it", "join", UNMARKED + "it joins the queue"),
            Code("    if it is an exit: stop", "solved"),
            NO_WAY_OUT,
        ),
        number="distance",
    ),
    "dfs": Wording(
        "Latest cell first", "Stack (top first)", "on the stack", {JOIN: "push", LEAVE: "pop"},
        (
            Code("push and mark the entrance", "start", "Push the entrance {cell} to begin"),
            Code("while the stack is not empty:"),
            Code("  pop the cell at the top", "leave", "{cell} came last, so pop it"),
            Code("  if it is an exit: stop", "solved"),
            Code("  for each unmarked neighbour:"),
            Code("    push and mark it", "join", UNMARKED + "push it"),
            NO_WAY_OUT,
        ),
    ),
    "wall-follower": Wording(
        "Right hand on wall", "Walk (latest first)", "walked",
        {JOIN: "move", REVISIT: "move", TURN: "turn"},
        (
            Code("stand on the entrance", "start", "Stand on the entrance {cell} to begin"),
            Code("walk north to a wall", "north", "No wall is in reach, so walk {way} to {cell}"),
            Code("put the right hand on it", "turn", "Face {way}, with the wall on the right"),
            Code("until out, or going round:", "stuck", "; it would only go round and round"),
            Code("  go right if it is open", "right", "Right is open, so turn and step to {cell}"),
            Code("  else go ahead", "ahead", "The wall is on the right, so go on to {cell}"),
            Code("  else go left", "left", "Right and ahead are walls, so turn left to {cell}"),
            Code("  else turn back", "back", "This is a dead end, so turn back to {cell}"),
        ),
        event_of=by_turn,
        columns=("last move",),
        stuck="stuck, going round and round from {cell}",
    ),
}


def best_first_wording(formula: str) -> Wording:
    letter = formula if formula in ("g", "h") else "f"  # the priority's name
    definition = formula if formula == letter else f"f = {formula}"
    reason = "{cell}, {way} from {origin}, is {ground}, so " if "g" in formula else UNMARKED
    return Wording(
        f"Lowest {formula} first", "Frontier (best first)", "in the frontier",
        {JOIN: "add", LEAVE: "take", IMPROVE: "improve"},
        (
            Code("add the entrance", "start", "Add the entrance {cell} to begin"),
            Code("while any cell is waiting:"),
            Code(f"  take the lowest {definition}", "leave",
                 f"{{cell}} is the latest cell with the lowest {letter}, {{f}}, so take it"),
            Code("  if it is an exit: stop", "solved"),
            Code("  for each untaken neighbour:"),
            Code("    if it is new: add it", "join",
                 f"{reason}it joins with {letter} = {{f}}"),
            Code("    if g drops: add it again", "improve",
                 "Going {way} from {origin} is a {better} way to {cell}, so its g drops to {g}"),
            NO_WAY_OUT,
        ),
        number=definition,
        columns={"g": ("last move", "g"), "h": ("g", "h"), "f": ("g", "h", "f")}[letter],
    )
# fmt: on


for name, solver in SOLVERS.items():
    if solver.priority:
        WORDINGS[name] = best_first_wording(solver.priority.formula)

# Added to the sentence of the last step, unless the line for that status has its own.
ENDINGS = {
    "solved": ": it is an exit",
    "no-path": "; nothing is left to try, so there is no way out",
    "gave-up": f"; that is {MAX_REPEATS:,} repeated pushes, so give up",
}


class Narrator:
    """Says what a solver's last step did: in a sentence, and as a line of the pseudo-code."""

    def __init__(self, solution: Solution, replay: Replay) -> None:
        self.status = solution.status
        self.replay = replay
        self.wording = WORDINGS[solution.solver]

    def line_for(self, event: str) -> Code | None:
        return next((line for line in self.wording.code if line.event == event), None)

    def step_line(self) -> Code | None:
        """Return the line that made the last step."""
        if self.replay.position == 0:
            return None
        if self.replay.position == 1:
            return self.line_for("start")
        return self.line_for(self.wording.event_of(self.replay))

    def lit_line(self) -> Code | None:
        """Return the line that made the last step; at the end, the one that stopped the search."""
        ending = self.line_for(self.status) if self.replay.is_over else None
        return ending or self.step_line()

    def sentence(self) -> str:
        line = self.step_line()
        if line is None:
            entrance = self.replay.maze.entrance
            return f"Nothing is marked yet; the search starts at the entrance {entrance}."
        sentence = line.sentence.format_map(self)
        if self.replay.is_over:
            ending = self.line_for(self.status)
            sentence += ending.sentence if ending and ending.sentence else ENDINGS[self.status]
        return sentence + "."

    def __getitem__(self, fact: str) -> object:
        """Return what a sentence names of the last step."""
        maze = self.replay.maze
        _, cell, came = self.replay.step_at(self.replay.position)
        match fact:
            case "cell":
                return cell
            case "way":
                return DIRECTION_NAMES[came]
            case "origin":
                [offset] = maze.offsets(spelled(came))
                return maze.cell(maze.index(cell) - offset)
            case "ground":
                return f"mud, which costs {MUD_COST}" if maze.is_mud(cell) else "open and unmarked"
            case "better":
                return "cheaper" if maze.has_mud else "shorter"
            case "g":
                return self.replay.costs(cell).g
            case "f":
                return self.replay.costs(cell).f
        raise KeyError(fact)
