"""The searches, as a lecture gives them. Start with `stack_search`, and then `breadth_first`.

Every search has the same parts:

- A `board` is the search's own copy of the maze. The search *marks* each cell that it reaches, so
  that it does not go round in circles. A cell here is one number, its index (see `maze.py`).
- A container, such as a stack or a queue, holds the cells that are waiting. Which cell comes out
  next is the main difference between one search and another.
- A `log` is told of each cell that joins or leaves the container, so that the player can show it.
  The log has no effect on the search, so skip those lines on a first reading.

A *way* is a direction, numbered 0 to 3 in the solver's order: with the order ESWN, way 0 is east.
`board.open_ways(cell)` lists the ways to the neighbours that are neither walls nor marked.
`first(ways)` is the first of that list, and `rest(ways)` is the list without it.

A mark remembers the way by which the search came. So a search only says how it ended and on which
cell, and the path is found by following the marks back from there. `run_search`, at the end of this
file, does that. It also marks the entrance before the search starts.
"""

from array import array
from collections.abc import Callable
from typing import Literal, NamedTuple

from ..maze import Maze
from .board import NOWHERE, Board, Log, first, rest
from .codes import REVISIT, TURN
from .containers import PoseSet, PriorityQueue, Queue, Stack

Status = Literal["solved", "no-path", "stuck", "gave-up"]
Ending = tuple[Status, int]  # how a search ended, and on which cell
Search = Callable[[Board, Log], Ending]

MAX_REPEATS = 1_000_000  # `backtracking` gives up after this many pushes of cells entered before


def stack_search(board: Board, log: Log) -> Ending:
    """Push the next open neighbour of the top cell. If it has none, it is a dead end: pop it.

    The stack always holds the path from the entrance to the top cell. A popped cell keeps its mark,
    so no cell is pushed twice.
    """
    stack = Stack()
    stack.push(board.entrance)
    while not stack.is_empty():
        cell = stack.top()
        if board.is_exit(cell):
            return "solved", cell
        ways = board.open_ways(cell)
        if ways:
            neighbour = board.neighbour(cell, first(ways))
            stack.push(neighbour)
            board.mark(neighbour, first(ways))
            log.joined(neighbour)
        else:
            stack.pop()
            log.left(cell)
    return "no-path", NOWHERE


def backtracking(board: Board, log: Log) -> Ending:
    """As `stack_search`, but a popped cell loses its mark, so another route may enter it.

    Without the mark, the cell below would push the same neighbour again for ever. So `way` keeps
    count of which neighbours the top cell has tried.
    """
    stack = Stack()
    stack.push(board.entrance)
    way = 0  # the next one for the top cell to try
    repeats_left = MAX_REPEATS
    while not stack.is_empty():
        cell = stack.top()
        if board.is_exit(cell):
            return "solved", cell
        if repeats_left == 0:
            return "gave-up", NOWHERE
        while way < 4 and not board.is_open(board.neighbour(cell, way)):
            way += 1
        if way < 4:
            neighbour = board.neighbour(cell, way)
            if board.was_reached(neighbour):
                repeats_left -= 1
            stack.push(neighbour)
            board.mark(neighbour, way)
            log.joined(neighbour)
            way = 0
        else:
            stack.pop()
            board.unmark(cell)
            log.left(cell)
            way = board.way_into(cell) + 1  # the cell below goes on from where it had got to
    return "no-path", NOWHERE


def breadth_first(board: Board, log: Log) -> Ending:
    """Take the cell that has waited longest, and add all its open neighbours.

    All the cells 1 move from the entrance join before any that is 2 moves away, and so on. So the
    first path to reach an exit is a shortest one.
    """
    queue = Queue()
    queue.add(board.entrance)
    while not queue.is_empty():
        cell = queue.take()
        log.left(cell)
        ways = board.open_ways(cell)
        while ways:
            way, ways = first(ways), rest(ways)
            neighbour = board.neighbour(cell, way)
            queue.add(neighbour)
            board.mark(neighbour, way)
            log.joined(neighbour)
            if board.is_exit(neighbour):
                return "solved", neighbour
    return "no-path", NOWHERE


def depth_first(board: Board, log: Log) -> Ending:
    """Take the cell that came last, and push all its open neighbours.

    This is `breadth_first` with a stack. Unlike in `stack_search`, the stack is not the path: it
    holds the cells that are still to be looked at.
    """
    stack = Stack()
    stack.push(board.entrance)
    while not stack.is_empty():
        cell = stack.pop()
        log.left(cell)
        if board.is_exit(cell):
            return "solved", cell
        ways = board.open_ways(cell)
        while ways:
            way, ways = first(ways), rest(ways)
            neighbour = board.neighbour(cell, way)
            stack.push(neighbour)
            board.mark(neighbour, way)
            log.joined(neighbour)
    return "no-path", NOWHERE


class Estimate:
    """A guess at the moves that are left: the Manhattan distance, as if there were no walls.

    It is measured to the exit, or to the smallest box around several. So it is never too high.
    """

    def __init__(self, maze: Maze) -> None:
        self.stride = maze.stride
        self.top, self.left, self.bottom, self.right = maze.exit_box

    def of(self, cell: int) -> int:
        row, col = cell // self.stride - 1, cell % self.stride - 1  # less the ring
        down = max(0, self.top - row, row - self.bottom)
        across = max(0, self.left - col, col - self.right)
        return down + across


class Priority:
    """What a best-first search takes the lowest of. g is the cost so far; h estimates the rest."""

    formula = ""  # as the screens and the worksheets write it

    def of(self, cell: int, g: int, h: Estimate) -> int:
        """Return a whole number from 0 up, which does not rise when g falls."""
        raise NotImplementedError


class Greedy(Priority):
    """The cell that seems nearest to an exit goes first. That is quick, but may cost more."""

    formula = "h"

    def of(self, cell: int, g: int, h: Estimate) -> int:
        return h.of(cell)


class Dijkstra(Priority):
    """The cell that was cheapest to reach goes first, so the path is a cheapest one."""

    formula = "g"

    def of(self, cell: int, g: int, h: Estimate) -> int:
        return g


class AStar(Priority):
    """The cell whose whole path seems cheapest goes first. The path is a cheapest one too."""

    formula = "g + h"

    def of(self, cell: int, g: int, h: Estimate) -> int:
        return g + h.of(cell)


def best_first(priority: Priority, board: Board, log: Log) -> Ending:
    """Take the cell with the lowest priority, and add each neighbour that is new or cheaper now.

    The *frontier* holds the waiting cells. `g[cell]` is the cost of the cheapest way to a cell that
    has been found so far.
    """
    g = array("i", [0]) * board.size
    h = Estimate(board.maze)
    is_just_g = type(priority) is Dijkstra  # then a call for each cell would add a tenth
    frontier = PriorityQueue()
    frontier.add(board.entrance, priority.of(board.entrance, 0, h))
    board.unmark(board.entrance)  # here a cell is marked only when it is taken
    while not frontier.is_empty():
        cell = frontier.take()
        if not board.is_open(cell):
            continue  # it was added again by a cheaper way, and has been taken already
        so_far = g[cell]
        ways = board.open_ways(cell)
        board.close(cell)
        log.left(cell)
        if board.is_exit(cell):
            return "solved", cell
        while ways:
            way, ways = first(ways), rest(ways)
            neighbour = board.neighbour(cell, way)
            cost = so_far + board.cost_into(neighbour)
            is_new = not board.was_reached(neighbour)
            if is_new or cost < g[neighbour]:
                board.reach(neighbour, way)
                g[neighbour] = cost
                frontier.add(neighbour, cost if is_just_g else priority.of(neighbour, cost, h))
                log.added(neighbour, is_new)
    return "no-path", NOWHERE


def down_or_right(board: Board, log: Log) -> Ending:
    """Take the first open way, and never go back. The order holds only down and right."""
    cell = board.entrance
    while not board.is_exit(cell):
        ways = board.open_ways(cell)
        if not ways:
            return "stuck", cell
        cell = board.neighbour(cell, first(ways))
        board.mark(cell, first(ways))
        log.joined(cell)
    return "solved", cell


def follow_wall(board: Board, log: Log) -> Ending:
    """Keep the right hand on the wall. The ways run clockwise from north, so + 1 turns right.

    A walker that comes to the same cell with the same heading twice would go round for ever.
    """
    cell = board.entrance
    north = 0
    while not board.ways_to_walls(cell):
        cell = walk_on(board, log, cell, north)
        if board.is_exit(cell):
            return "solved", cell
    walls = board.ways_to_walls(cell)
    if len(walls) == 4:
        return "stuck", cell
    heading = (walls[0] - 1) % 4  # with that wall on the right
    log.note(TURN, cell, heading)

    seen = PoseSet(board.size)
    while not board.is_exit(cell):
        if seen.holds(cell, heading):
            return "stuck", cell
        seen.add(cell, heading)
        heading = (heading + 1) % 4  # try right, and then ahead, left and back
        while board.is_wall(board.neighbour(cell, heading)):
            heading = (heading - 1) % 4
        cell = walk_on(board, log, cell, heading)
    return "solved", cell


def walk_on(board: Board, log: Log, cell: int, way: int) -> int:
    """Return the next cell of a walk. The marks keep to the walk with its loops cut out."""
    neighbour = board.neighbour(cell, way)
    is_new = not board.was_reached(neighbour)
    if board.is_open(neighbour):
        board.mark(neighbour, way)
    else:
        while cell != neighbour:  # the walk has met itself, so unmark the loop
            board.unmark(cell)
            cell = board.came_from(cell)
    if is_new:
        log.joined(neighbour)
    else:
        log.note(REVISIT, neighbour, way)
    return neighbour


def through_fewest_walls(board: Board, log: Log) -> Ending:
    """Go breadth first, and break through the walls that were met when nothing else is left.

    This is no solver: it finds which walls to remove from a maze that has no way out.
    """
    queue, walls = Queue(), Queue()
    queue.add(board.entrance)
    while True:
        if queue.is_empty():
            queue, walls = walls, queue
        cell = queue.take()
        log.left(cell)
        for way in range(4):
            neighbour = board.neighbour(cell, way)
            if board.is_inside(neighbour) and not board.was_reached(neighbour):
                board.mark(neighbour, way)
                if board.is_exit(neighbour):
                    return "solved", neighbour
                if board.is_wall(neighbour):
                    walls.add(neighbour)
                else:
                    queue.add(neighbour)


class Result(NamedTuple):
    """What a search leaves behind: how it ended, its path as indices, and its counts."""

    status: Status
    path: "array[int]"
    joins: int  # how many times a cell joined the container
    leaves: int  # and left it
    step_count: int
    scratch: bytearray  # the board's squares, as the search left them


def run_search(search: Search, maze: Maze, order: str, steps: memoryview | None = None) -> Result:
    """Mark the entrance, let `search` go, and follow the marks back to get the path.

    Given room for `steps`, it records the search there for the player, and finds no path.
    """
    board = Board(maze, order)
    log = Log(board, steps)
    board.mark(board.entrance, 0)
    log.joined(board.entrance)
    status, last = search(board, log)
    path = board.path_to(last if steps is None else NOWHERE)
    return Result(status, path, log.joins, log.leaves, log.length(), board.scratch)
