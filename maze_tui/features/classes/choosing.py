"""Choosing each student's maze: one that is theirs alone, and on which a plain mistake shows."""

from collections.abc import Iterator, Sequence
from hashlib import sha256
from itertools import permutations
from typing import NamedTuple

from ...errors import MazeError
from ...maze import WALL, Maze
from ...progress import Progress
from ...solver.scans import cost_of
from ...solver.solve import ORDERS, SOLVERS, Solution, solve
from ..generate.recipes import Recipe, made_from
from .names import identity_of

TRIES = 200  # seeds for each student, before the best of them will do
SAMPLE = 20  # mazes; if they are all the same, there is no other
SEED_BYTES = 5  # so that a seed is short enough to copy from a key
LOOPS = 25  # per cent, for a solver that promises the best path
MISTAKES = ["stack", "dfs", "greedy"]  # searches that a student may write in its place
SMALL = 10_000  # squares; in larger mazes, no copied answer fits by chance
RARE = 100  # a copied path may fit one other maze in this many


class Choice(NamedTuple):
    """A student's maze, and how well it tests them."""

    recipe: Recipe
    caught: int  # the mistakes that show on it, before the first that does not
    catches_all: bool


class Lab:
    """What the mazes of a set share: a recipe, the ends of a model, and the solver to test."""

    def __init__(self, recipe: Recipe, model: Maze, solver: str) -> None:
        self.model = model
        self.solver = solver
        self.wants_the_best = SOLVERS[solver].wants_the_best
        if recipe.loops is None and self.wants_the_best:
            recipe = recipe._replace(loops=LOOPS)  # with only one path, any search finds the best
        self.recipe = recipe

    def choose_all(self, members: Sequence[str], progress: Progress) -> list[Choice]:
        if len(members) > 1 and not self.has_variety():
            raise MazeError("this size and style give only 1 different maze: ask for a larger size")
        choices = []
        for member in members:
            choices.append(self.choose(member))
            progress(len(choices) / len(members))
        return choices

    def has_variety(self) -> bool:
        mazes = (self.recipe._replace(seed=seed).make() for seed in range(SAMPLE))
        first = next(mazes)
        return any(maze != first for maze in mazes)

    def choose(self, member: str) -> Choice:
        """Return a student's maze. It does not depend on who else is in the class."""
        choices = []
        for seed in seeds_for(member, self.recipe.seed):
            recipe = self.recipe._replace(seed=seed)
            try:
                maze = made_from(recipe, self.model)
            except MazeError:
                continue
            choices.append(self.try_mistakes(recipe, maze))
            has_one_path = not recipe.loops and recipe.style != "blank"
            is_hopeless = self.wants_the_best and has_one_path
            if choices[-1].catches_all or is_hopeless:
                break
        if not choices:
            raise MazeError("nearly every maze has a wall where these ends are: move them")
        return max(choices, key=lambda choice: (choice.catches_all, choice.caught))

    def try_mistakes(self, recipe: Recipe, maze: Maze) -> Choice:
        solution = solve(maze, self.solver)
        trials = detours_on(solution) if self.wants_the_best else dead_ends_on(solution)
        caught = 0
        for is_caught in trials:
            if not is_caught:
                return Choice(recipe, caught, catches_all=False)
            caught += 1
        return Choice(recipe, caught, catches_all=True)

    def warnings_on(self, choices: list[Choice]) -> Iterator[str]:
        """Yield a sentence for each way in which a student could pass without the work."""
        easy = sum(not choice.catches_all for choice in choices)
        if easy and self.wants_the_best:
            yield f"On {easy:,} of these mazes, a plain mistake can pass: add loops, or size."
        if len(self.model.squares) < SMALL:
            mazes = [made_from(choice.recipe, self.model) for choice in choices]
            solutions = [solve(maze, self.solver) for maze in mazes]
            fits = sum(passes(copy, own) for copy, own in permutations(solutions, 2))
            pairs = len(mazes) * (len(mazes) - 1)
            if fits * RARE > pairs:
                rate = f"1 other maze in {round(pairs / fits)}"
                yield f"In this set, a copied path fits about {rate}: ask for a larger size."


def seeds_for(member: str, seed: int) -> Iterator[int]:
    identity = identity_of(member)
    for attempt in range(TRIES):
        digest = sha256(f"{seed} {attempt} {identity}".encode()).digest()
        yield int.from_bytes(digest[:SEED_BYTES])


def detours_on(best: Solution) -> Iterator[bool]:
    """Yield whether each plain mistake, in each order, finds a worse path than the best."""
    is_by_cost = SOLVERS[best.solver].finds_cheapest and best.maze.has_mud
    mistakes = [*MISTAKES, "bfs"] if is_by_cost else MISTAKES
    for order in ORDERS:
        for name in mistakes:
            mistake = solve(best.maze, name, order)
            yield mistake.cost != best.cost if is_by_cost else mistake.moves != best.moves


def dead_ends_on(solution: Solution) -> Iterator[bool]:
    """Yield whether the solver has to turn back, and then whether a stack has to, in each order."""
    yield (solution.expanded or solution.visited) > len(solution.path)
    for order in ORDERS:
        yield bool(solve(solution.maze, "stack", order).backtracks)


def passes(copy: Solution, own: Solution) -> bool:
    """Return whether the path of one maze would be marked right on another."""
    squares = own.maze.squares
    if copy.status != "solved" or any(squares[at] == WALL for at in copy.path.indices):
        return False
    is_as_cheap = cost_of(own.maze, copy.path) == own.cost
    return SOLVERS[own.solver].would_take(copy.moves == own.moves, is_as_cheap)
