"""Choosing a text's convention, and taking its lists as routes under it. Walls play no part."""

from collections.abc import Iterable
from functools import cache
from itertools import pairwise, product, starmap
from typing import NamedTuple

from ....errors import MazeError
from ....maze import Cell, Maze
from ..cells import cells_around, closing_move, has_a_jump, moves_apart, walked
from .parts import LEAST_MOVES, Listing, Parts

TOLD = ("row-col", "x-y", "from-0", "from-1", "backwards")  # values of `--as`
UNITS = ("moves", "cells")  # and those that say what a length counts
ON, BESIDE = 3, 2  # how well a cell fits an end. Two that are beside count for more than one on
LAST_STEPS = 3  # of a trace: the cells that one cell adds, any of which may be the exit


class Convention(NamedTuple):
    """How a text counts. With every field false it is the plainest, and the app's own."""

    in_cells: bool = False  # of a maze with thin walls, and not in its squares
    is_x_y: bool = False
    origin: int = 0
    is_backwards: bool = False  # its directions come last first

    def cell(self, pair: Cell) -> Cell:
        """Return what a pair means, in the app's own coordinates."""
        row, col = (pair[1], pair[0]) if self.is_x_y else pair
        row, col = row - self.origin, col - self.origin
        return (2 * row + 1, 2 * col + 1) if self.in_cells else (row, col)

    @property
    def reach(self) -> int:
        """How many squares one of its moves crosses."""
        return 2 if self.in_cells else 1

    def fit(self, maze: Maze, first: Cell, last: Cell) -> int:
        """Return how well two cells lie on the entrance and an exit."""
        reach = self.reach
        at_start = {0: ON, reach: BESIDE}.get(moves_apart(first, maze.entrance), 0)
        is_beside = any(map(maze.is_exit, cells_around(last) + cells_around(last, reach)))
        return at_start + (ON if maze.is_exit(last) else BESIDE * is_beside)

    @property
    def told(self) -> set[str]:
        """The values of `--as` that describe it."""
        words = {"x-y" if self.is_x_y else "row-col", f"from-{self.origin}"}
        return words | {"backwards"} if self.is_backwards else words

    @property
    def name(self) -> str:
        name = f"{'x, y' if self.is_x_y else 'row, col'} from {self.origin}"
        return f"{name}, counting cells" if self.in_cells else name


class Told(NamedTuple):
    """What the user says of a text with `--as`."""

    conventions: list[Convention]  # that agree with it, the plainest first
    unit: str | None  # of a length


def parse_told(told: Iterable[str] = ()) -> Told:
    words = set(map(str.lower, told))
    if unknown := words.difference(TOLD, UNITS):
        word = min(unknown)
        raise MazeError(f"there is no convention '{word}': choose from {', '.join(TOLD + UNITS)}")
    units = words.intersection(UNITS)
    every = starmap(Convention, product([False, True], [False, True], [0, 1], [False, True]))
    conventions = [convention for convention in every if words - units <= convention.told]
    if not conventions or len(units) > 1:
        raise MazeError(f"a text cannot be {' and '.join(sorted(words))} at once")
    return Told(conventions, min(units, default=None))


def likely_conventions(maze: Maze, parts: Parts, allowed: list[Convention]) -> list[Convention]:
    """Return the convention that the text's labels and ends choose, and then those that remain."""
    lists = [listing for listing in parts.listings if listing.role != "working" and listing.pairs]
    ends = {(listing.pairs[0], listing.pairs[-1]) for listing in lists}
    ends |= {(last, first) for first, last in ends}
    traced = spans_of_the_trace(parts)

    def fit(one: Convention, spans: set[tuple[Cell, Cell]]) -> int:
        return max((one.fit(maze, one.cell(a), one.cell(b)) for a, b in spans), default=0)

    allowed = [one for one in allowed if maze.has_thin_walls or not one.in_cells]
    if not any(listing.style == "moves" for listing in parts.listings):
        allowed = [one for one in allowed if one.is_backwards == allowed[0].is_backwards]
    # Many a search ends beside its exit, so for a trace that is as good as on it.
    fits = {one: (fit(one, ends), min(fit(one, traced), ON + BESIDE)) for one in allowed}
    axes = lists[-1].axes if lists else parts.axes
    labelled = [one for one in allowed if axes and one.is_x_y == (axes in ("x-y", "col-row"))]
    chosen = max(labelled or allowed, key=fits.__getitem__)
    # Many programs call the row x, so only the words row and col rule the other order out.
    remaining = allowed if "x" in axes else labelled or allowed
    turned = chosen._replace(is_backwards=not chosen.is_backwards)
    rivals = [one for one in remaining if max(fits[one]) >= 2 * BESIDE or one == turned]
    return list(dict.fromkeys([chosen, *rivals]))


def spans_of_the_trace(parts: Parts) -> set[tuple[Cell, Cell]]:
    """Return the cells that may be a trace's two ends. One that gives up ends just anywhere."""
    cells = [step.cell for step in parts.steps[:1] + parts.steps[-LAST_STEPS:]]
    if any(claim not in ("a path", "doubt") for _, claim in parts.claims):
        cells = cells[:1]
    return {(cells[0], cell) for cell in cells} | {(cell, cells[0]) for cell in cells[-1:]}


class Route(NamedTuple):
    """A path from the entrance on, in the app's own coordinates."""

    path: list[Cell]
    how: str
    is_begun: bool = True  # whether it was written from the entrance, or from beside it
    finish: tuple[Cell, ...] = ()  # the squares up to an exit that it may have left out
    line: int = 0
    is_a_guess: bool = False  # the text may not mean it as a path
    is_shortened: bool = False  # with `...`, so that some of its cells may be left out
    is_called_shortest: bool = False


def meant_as_paths(maze: Maze, parts: Parts, convention: Convention) -> list[Route]:
    """Return the lists that are answers. The others show the search at work, or are prose."""
    found: list[tuple[Listing, Route]] = []
    for listing in reversed(parts.listings):
        is_last = not found and listing.lines[0] > parts.last_step
        for route in reversed(routes_of(listing, maze, convention)):
            if counts_as_an_answer(listing, route, maze.is_exit(route.path[-1]), is_last):
                found.append((listing, route))
    lists = [one for one in parts.listings if one.role != "working" and len(one.pairs) > 1]
    is_alone = len(found) == 1 and len(lists) <= 1
    by_first_line = {listing.lines[0]: listing for listing in parts.listings}
    doubts = [
        may_be_no_path(listing, route, maze, is_alone) or may_go_on_below(listing, by_first_line)
        for listing, route in found
    ]
    has_a_doubt = any(doubts)
    routes = []
    for (listing, route), is_in_doubt in zip(reversed(found), reversed(doubts), strict=True):
        # With one list in doubt, the text is not understood well enough to blame a bare one.
        is_a_guess = is_in_doubt or (has_a_doubt and not listing.is_labelled_an_answer)
        first, last = listing.lines[0], listing.lines[-1]
        routes.append(
            route._replace(
                line=first,
                is_a_guess=is_a_guess,
                is_shortened=not parts.ellipses.isdisjoint(range(first - 1, last + 2)),
                is_called_shortest=listing.is_called_shortest,
            )
        )
    return routes


def may_be_no_path(listing: Listing, route: Route, maze: Maze, is_alone: bool) -> bool:
    """Return whether a list may be the cells that were visited, a drawing, or the like."""
    if listing.may_be_drawn and not listing.is_labelled_an_answer:
        return True
    if listing.role == "answer":  # bare numbers below a heading may be anything
        return listing.style not in ("cells", "moves") and not listing.is_pathlike
    is_astray = not (route.is_begun or (is_alone and maze.is_exit(route.path[-1])))
    return is_astray or listing.is_a_search or listing.may_be_drawn


def may_go_on_below(listing: Listing, by_first_line: dict[int, Listing]) -> bool:
    """Return whether the next line has its next cell, after a word that may be only a remark."""
    below = by_first_line.get(listing.lines[-1] + 1)
    if not (below and below.role == "progress" and below.pairs and listing.pairs):
        return False
    return moves_apart(listing.pairs[-1], below.pairs[0]) == 1


def counts_as_an_answer(listing: Listing, route: Route, arrives: bool, is_last: bool) -> bool:
    """Return whether its label says so, or its shape, or else its place at the end of the text."""
    if listing.role == "answer":
        return True
    if not (listing.is_pathlike or listing.is_a_search):
        return False
    if listing.role == "plain" and is_last:
        return route.is_begun or arrives
    # Beside another answer, a path counts although it is broken. A cell a line may be a trace.
    is_a_column = len(listing.items) <= LEAST_MOVES * len(listing.lines)
    if listing.role == "plain" and (arrives or not is_a_column):
        return route.is_begun and not listing.is_a_search
    is_whole = route.is_begun and (arrives or (is_last and bool(route.finish)))
    return is_whole and not (listing.is_a_search if is_last else has_a_jump(route.path))


def routes_of(listing: Listing, maze: Maze, convention: Convention) -> list[Route]:
    """Return each path that a list holds, if it is one at all."""
    if listing.role == "working" or not listing.items:
        return []
    if listing.style == "map":
        return [Route(listing.items, "marks on the map")]
    if listing.style != "moves":
        return [route_of_cells(maze, list(map(cache(convention.cell), listing.pairs)), convention)]
    # Directions make one walk, unless a string or a line of them is a whole path by itself.
    lines = ["".join(listing.pieces[a:b]) for a, b in pairwise([0, *listing.ends])]
    for walks in listing.pieces, lines:
        whole = (walk for walk in set(walks) if len(set(walk)) > 1)
        if any(maze.is_exit(walked(maze.entrance, walk)[-1]) for walk in whole):
            break
    else:
        walks = ["".join(lines)]
    return [route_of_moves(maze, letters, convention.is_backwards) for letters in walks]


def route_of_cells(maze: Maze, cells: list[Cell], convention: Convention) -> Route:
    """Return the cells from the entrance on. They may be written last first, or lack an end."""
    how = convention.name
    reach = convention.reach
    if convention.fit(maze, cells[-1], cells[0]) > convention.fit(maze, cells[0], cells[-1]):
        cells = cells[::-1]
        how += ", exit first"
    is_begun = moves_apart(maze.entrance, cells[0]) <= reach
    if cells[0] != maze.entrance:
        cells = [maze.entrance, *cells]
        how += ", without the entrance" if is_begun else ""
    path = with_doors(cells) if convention.in_cells else cells
    exits = list(filter(maze.is_exit, cells_around(path[-1]) + cells_around(path[-1], reach)))
    if not exits or any(map(maze.is_exit, path)) or closing_move(path):
        return Route(path, how, is_begun)
    return Route(path, how, is_begun, tuple(with_doors([path[-1], exits[0]])[1:]))


def with_doors(cells: list[Cell]) -> list[Cell]:
    """Put in the square between each two neighbouring cells of a maze with thin walls."""
    squares = cells[:1]
    for (row, col), after in pairwise(cells):
        if after in cells_around((row, col), 2):
            squares.append(((row + after[0]) // 2, (col + after[1]) // 2))
        squares.append(after)
    return squares


def route_of_moves(maze: Maze, letters: str, is_backwards: bool) -> Route:
    """Return the walk from the entrance, unless only another way to take it joins the ends."""
    how = "directions, last first" if is_backwards else "directions"
    letters = letters[::-1] if is_backwards else letters
    paths = {how: walked(maze.entrance, letters)}
    if maze.has_thin_walls:
        paths[f"{how} from cell to cell"] = walked(maze.entrance, "".join(2 * w for w in letters))
    # Directions that start at an exit end as far from the entrance, but on its other side.
    row, col = paths[how][-1]
    top, left = maze.entrance
    if maze.is_exit(exit := (2 * top - row, 2 * left - col)):
        paths[f"{how} from the exit"] = walked(exit, letters)[::-1]
    how = max(paths, key=lambda how: maze.is_exit(paths[how][-1]))
    return Route(paths[how], how)
