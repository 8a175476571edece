"""Model-written searches that print their steps: right in many styles, or with one usual bug."""

import heapq
import math
from collections import deque
from itertools import count

MOST_LINES = 600  # before a search that goes round is taken to have crashed
FEW_CELLS = 8  # for which a loop with a wrong condition goes on
ESTIMATES = {
    "zero": lambda down, across: 0,
    "manhattan": lambda down, across: down + across,
    "euclid": math.hypot,
    "larger": max,
    "half": lambda down, across: (down + across) / 2,
    "rows only": lambda down, across: down,
    "uneven": lambda down, across: (down + across) * (down % 2),  # admissible, not consistent
}
WORDS = [
    ("push {}", "pop {}"),
    ("enqueue {}", "dequeue {}"),
    ("  adding {} to the open list", "Expanding node {}"),
    ("", "Visiting {}"),
    ("", "popped {}"),
    ("insert {}", ""),
]


class Program:
    def __init__(self, maze, dice, bug=None, words=None):
        self.maze, self.dice, self.bug, self.lines = maze, dice, bug, []
        self.joins, self.takes = words or dice.choice(WORDS)
        self.order = dice.sample([(0, 1), (1, 0), (0, -1), (-1, 0)], 4)
        if bug == "missing direction":
            self.order.remove((-1, 0))
        self.goal = maze.exits[0]

    def say(self, words, cell):
        if len(self.lines) > MOST_LINES:
            raise RecursionError
        if words:
            self.lines.append(words.format(cell))

    def neighbours(self, cell):
        for down, across in self.order:
            row, col = other = cell[0] + down, cell[1] + across
            if self.bug == "no wall test":
                is_open = self.maze.holds(other)
            elif self.bug == "swapped":
                is_open = not self.maze.is_wall((col, row))
            else:
                is_open = not self.maze.is_wall(other)
            if is_open:
                yield other

    def output(self, search):
        try:
            path = search(self)
        except RecursionError:
            return "\n".join([*self.lines, "RecursionError: too deep"])
        return "\n".join([*self.lines, f"Route: {path}" if path else "There is no route."])


def frontier_search(program, is_a_queue):
    start, dice, bug = program.maze.entrance, program.dice, program.bug
    marking = "joining" if bug else dice.choice(["joining", "leaving", "leaving, adding all"])
    stops_early, hides_stale = dice.random() < 0.5, dice.random() < 0.5
    waiting, marked = deque([[start]]), {start} if marking == "joining" else set()
    program.say(program.joins, start)
    while waiting and not (bug == "ends too soon" and len(marked) > FEW_CELLS):
        path = waiting.popleft() if is_a_queue and bug != "wrong end" else waiting.pop()
        is_stale = marking != "joining" and path[-1] in marked
        if not (is_stale and hides_stale):
            program.say(program.takes, path[-1])
        if path[-1] == program.goal:
            return path
        marked.add(path[-1])
        for other in [] if is_stale else program.neighbours(path[-1]):
            if other not in marked or marking == "leaving, adding all" or bug == "no marking":
                program.say(program.joins, other)
                waiting.append([*path, other])
                if marking == "joining":
                    marked.add(other)
                if stops_early and other == program.goal:
                    return waiting[-1]
    return None


def bfs(program):
    return frontier_search(program, is_a_queue=True)


def dfs(program):
    return frontier_search(program, is_a_queue=False)


def levels(program):
    """Breadth first with a set for each level, so in no order within one."""
    level = {program.maze.entrance: [program.maze.entrance]}
    seen = set(level)
    while level:
        following = {}
        for cell in program.dice.sample(sorted(level), len(level)):
            program.say(program.takes, cell)
            if cell == program.goal:
                return level[cell]
            for other in program.neighbours(cell):
                if other not in seen:
                    seen.add(other)
                    program.say(program.joins, other)
                    following[other] = [*level[cell], other]
        level = following
    return None


def recursion(program):
    path, marked = [], set()
    enter, leave = program.dice.choice([("push {}", "pop {}"), ("visit {}", "backtrack from {}")])

    def visit(cell):
        program.say(enter, cell)
        path.append(cell)
        marked.add(cell)
        if cell == program.goal:
            return True
        for other in program.neighbours(cell):
            if (other not in marked or program.bug == "no marking") and visit(other):
                return True
        if program.bug != "no pop":
            program.say(leave, path.pop())
        return False

    return path if visit(program.maze.entrance) else None


def best_first(program, estimate):
    maze, bug, numbers = program.maze, program.bug, count()
    tie = program.dice.choice([lambda: next(numbers), lambda: -next(numbers), program.dice.random])
    g, heap = {maze.entrance: 0}, [(0, 0, 0, [maze.entrance])]
    hides_stale = program.dice.random() < 0.5
    program.say(program.joins, maze.entrance)
    while heap:
        _, _, cost, path = heap.pop() if bug == "wrong end" else heapq.heappop(heap)
        is_stale = cost > g[path[-1]]
        if not (is_stale and hides_stale):
            program.say(program.takes, path[-1])
        if path[-1] == program.goal:
            return path
        for other in [] if is_stale else program.neighbours(path[-1]):
            total = cost + (5 if maze.is_mud(other) and bug != "no mud" else 1)
            if total < g.get(other, math.inf) and not (bug == "never lowers" and other in g):
                g[other] = total
                h = estimate(abs(other[0] - program.goal[0]), abs(other[1] - program.goal[1]))
                program.say(program.joins, other)
                f = total + (h * h if bug == "squared" else h)
                heapq.heappush(heap, (f, tie(), total, [*path, other]))
    return None


def dijkstra(program):
    return best_first(program, ESTIMATES["zero"])


def astar(program):
    name = "manhattan" if program.bug else program.dice.choice(list(ESTIMATES))
    return best_first(program, ESTIMATES[name])
