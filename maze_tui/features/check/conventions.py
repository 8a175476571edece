"""Choosing a text's convention, and taking its lists as routes under it. Walls play no part."""

from collections import Counter
from collections.abc import Iterable, Iterator
from itertools import pairwise, product, starmap
from typing import NamedTuple

from ...errors import MazeError
from ...maze import Cell, Maze
from ...solver.solve import MOVES
from .judge import Judge, cells_around, closing_move, has_a_jump, moves_apart
from .maps import threaded
from .parts import Listing, Parts

TOLD = ("row-col", "x-y", "from-0", "from-1", "backwards")  # the values of `--as`
ON, BESIDE = 3, 2  # how well a cell fits an end. Two that are beside count for more than one on
ON_THE_MAP = "marks on the map"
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

    def cells(self, pairs: list[Cell]) -> list[Cell]:
        meanings = {pair: self.cell(pair) for pair in set(pairs)}  # so that each is kept once
        return list(map(meanings.__getitem__, pairs))

    def fit(self, maze: Maze, first: Cell, last: Cell) -> int:
        """Return how well two cells lie on the entrance and an exit."""
        reach = 2 if self.in_cells else 1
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


def parse_told(word: str) -> str:
    if word.lower() not in TOLD:
        raise MazeError(f"there is no convention '{word}': choose from {', '.join(TOLD)}")
    return word.lower()


def conventions_for(told: Iterable[str]) -> list[Convention]:
    """Return the conventions that agree with what the user told, the plainest first."""
    words = set(map(parse_told, told))
    every = starmap(Convention, product([False, True], [False, True], [0, 1], [False, True]))
    if conventions := [convention for convention in every if words <= convention.told]:
        return conventions
    raise MazeError(f"a text cannot be {' and '.join(sorted(words))} at once")


def likely_conventions(maze: Maze, parts: Parts, allowed: list[Convention]) -> list[Convention]:
    """Return the convention that the text's labels and ends choose, and then those that remain."""
    lists = [listing for listing in parts.listings if listing.role != "working" and listing.pairs]
    ends = {(listing.pairs[0], listing.pairs[-1]) for listing in lists}
    ends |= {(last, first) for first, last in ends}
    gives_up = any(claim != "a path" for _, claim in parts.claims)  # then it ends just anywhere
    last_steps = parts.pairs[:1] if gives_up else parts.pairs[-LAST_STEPS:]
    traced = {(parts.pairs[0], pair) for pair in last_steps}
    traced |= {(last_steps[-1], parts.pairs[0])} if traced else set()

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
    rivals = [one for one in remaining if max(fits[one]) >= 2 * BESIDE or one.name == chosen.name]
    return list(dict.fromkeys([chosen, *rivals]))


class Route(NamedTuple):
    """A path from the entrance on, in the app's own coordinates."""

    path: list[Cell]
    how: str
    arrives: bool  # whether it ends on an exit
    is_begun: bool = True  # whether it was written from the entrance, or from beside it
    line: int = 0
    may_be_visits: bool = False  # it has the shape of a search, and no label that tells


def meant_as_paths(judge: Judge, parts: Parts, convention: Convention) -> list[Route]:
    """Return the lists that are answers. The others show the search at work, or are prose."""
    meant: list[Route] = []
    roles = Counter(listing.role for listing in parts.listings)
    for listing in reversed(parts.listings):
        is_after_the_trace = listing.line > parts.last_step
        for route in reversed(list(routes_of(listing, judge, convention))):
            is_last = is_after_the_trace and not meant
            is_whole = route.is_begun and route.arrives and len(listing.items) > 2
            if listing.style == "map":
                is_whole = route.is_begun and with_the_exit(judge, route).arrives
                is_a_try = listing.items[0].is_sure or (is_whole and roles.total() == 1)
                counts = (is_last and is_a_try) or (is_whole and not has_a_jump(route.path))
            elif listing.role == "answer":
                counts = True
            elif listing.is_a_search:
                counts = is_last and (
                    listing.role == "plain" or (is_whole and listing.role != "log")
                )
            elif listing.role == "plain":
                is_a_try = is_last or (is_after_the_trace and route.is_begun)
                counts = is_whole or (is_a_try and listing.is_pathlike)
            else:  # a log or a snapshot, which mostly shows a path in the making
                is_a_try = is_whole or listing.role == "log" or roles["snapshot"] == 1
                counts = is_last and is_a_try and listing.is_pathlike
                counts = counts or (is_whole and not has_a_jump(listing.pairs))
            if counts:
                may_be_visits = listing.role == "plain" and listing.is_a_search
                meant.append(route._replace(line=listing.line, may_be_visits=may_be_visits))
    return meant[::-1]


def routes_of(listing: Listing, judge: Judge, convention: Convention) -> Iterator[Route]:
    maze = judge.maze
    if listing.role == "working":
        return
    if listing.style == "moves":
        for letters in walks_in(maze, listing.pieces):
            yield route_of_moves(maze, letters, convention.is_backwards)
    elif listing.style != "map":
        yield from_the_entrance(judge, convention.cells(listing.pairs), convention)
    elif path := threaded(judge, listing.items[0].marks):
        yield Route(path, ON_THE_MAP, maze.is_exit(path[-1]), not has_a_jump(path[:2]))


def from_the_entrance(judge: Judge, cells: list[Cell], convention: Convention) -> Route:
    maze, how = judge.maze, convention.name
    if convention.fit(maze, cells[-1], cells[0]) > convention.fit(maze, cells[0], cells[-1]):
        cells, how = cells[::-1], f"{how}, exit first"
    is_begun = moves_apart(maze.entrance, cells[0]) <= (2 if convention.in_cells else 1)
    if cells[0] != maze.entrance:
        cells = [maze.entrance, *cells]
        how += ", without the entrance" if is_begun else ""
    path = with_doors(cells) if convention.in_cells else cells
    return Route(path, how, maze.is_exit(path[-1]), is_begun)


def with_the_exit(judge: Judge, route: Route) -> Route:
    """Supply an exit that cells leave out. Directions cannot leave it out."""
    maze, path, how = judge.maze, route.path, route.how
    if route.arrives or how.startswith("directions") or any(map(maze.is_exit, path)):
        return route
    skips_doors = maze.has_thin_walls and ("cells" in how or how == ON_THE_MAP)
    exits = list(
        filter(maze.is_exit, cells_around(path[-1]) + cells_around(path[-1], 1 + skips_doors))
    )
    if not exits or closing_move(path):
        return route
    how += "" if how == ON_THE_MAP else ", without the exit"
    return route._replace(path=path[:-1] + with_doors([path[-1], exits[0]]), how=how, arrives=True)


def with_doors(cells: list[Cell]) -> list[Cell]:
    """Put in the square between each two neighbouring cells of a maze with thin walls."""
    squares = cells[:1]
    for (row, col), after in pairwise(cells):
        if after in cells_around((row, col), 2):
            squares.append(((row + after[0]) // 2, (col + after[1]) // 2))
        squares.append(after)
    return squares


def walks_in(maze: Maze, pieces: list[str]) -> list[str]:
    """Join directions. After a walk that arrives, a further string of them starts afresh."""
    walks: list[list[str]] = [[]]
    cell = maze.entrance
    for piece in pieces:
        if maze.is_exit(cell) and len(set(piece)) > 1:
            walks.append([])
            cell = maze.entrance
        walks[-1].append(piece)
        cell = walked(cell, piece)[-1]
    return list(map("".join, walks))


def route_of_moves(maze: Maze, letters: str, is_backwards: bool) -> Route:
    """Return the walk from the entrance, unless only another way to take it joins the ends."""
    how = "directions, last first" if is_backwards else "directions"
    letters = letters[::-1] if is_backwards else letters
    paths = {how: walked(maze.entrance, letters)}
    if maze.has_thin_walls:
        paths[f"{how} from cell to cell"] = walked(maze.entrance, "".join(2 * w for w in letters))
    (row, col), (top, left) = paths[how][-1], maze.entrance
    if maze.is_exit(exit := (2 * top - row, 2 * left - col)):
        paths[f"{how} from the exit"] = walked(exit, letters)[::-1]
    how = max(paths, key=lambda how: maze.is_exit(paths[how][-1]))
    return Route(paths[how], how, maze.is_exit(paths[how][-1]))


def walked(start: Cell, letters: str) -> list[Cell]:
    path = [start]
    for letter in letters:
        (row, col), (down, across) = path[-1], MOVES[letter]
        path.append((row + down, col + across))
    return path
