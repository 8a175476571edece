"""Finding a whole path that starts elsewhere than at the entrance.

Its program may well be right, and only disagree with the app about where the maze's ends are.
"""

from ....maze import Cell, Maze
from ..cells import cells_around, has_a_jump, moves_apart
from ..reading.conventions import BESIDE, Convention, Route, with_doors
from ..reading.maps import line_from
from ..reading.parts import LEAST_MOVES, Listing, Parts


def between_other_ends(maze: Maze, parts: Parts, allowed: list[Convention]) -> Route | None:
    """Return the last such path, unless a list in the text shows that it knows the entrance."""
    allowed = [one for one in allowed if maze.has_thin_walls or not one.in_cells]
    found = None
    for listing in parts.listings:
        if listing.role == "working" or listing.style == "moves":
            continue
        if knows_the_entrance(maze, listing, allowed):
            return None
        for how, cells in readings_of(maze, listing, allowed).items():
            if is_whole(maze, cells) and not touches_the_entrance(maze, cells):
                found = Route(cells, how, is_begun=False, line=listing.lines[0])
                break
    return found


def knows_the_entrance(maze: Maze, listing: Listing, allowed: list[Convention]) -> bool:
    """Return whether it starts there as it stands, or joins both ends by any way to count."""
    if listing.style == "map":
        return False  # a program marks its own ends on a map too, and they may lie anywhere
    if listing.role != "answer" and not listing.is_pathlike:
        return False
    ends = listing.pairs[0], listing.pairs[-1]
    for convention in allowed:
        first, last = map(convention.cell, ends)
        if max(convention.fit(maze, first, last), convention.fit(maze, last, first)) >= 2 * BESIDE:
            return True
    return maze.entrance in map(allowed[0].cell, ends)


def readings_of(maze: Maze, listing: Listing, allowed: list[Convention]) -> dict[str, list[Cell]]:
    """Return its cells by each way to count them, the plainest first."""
    if listing.style == "map":
        return {"marks on the map": line_through(maze, listing.marked)}
    readings = {}
    if listing.is_pathlike:
        for convention in allowed:
            cells = list(map(convention.cell, listing.pairs))
            readings[convention.name] = with_doors(cells) if convention.in_cells else cells
    return readings


def line_through(maze: Maze, marks: set[Cell]) -> list[Cell]:
    """Return the marks in order from one tip to the other, or nothing if they form no line."""

    def marks_beside(cell: Cell) -> int:
        return len(marks.intersection(cells_around(cell)))

    # The maze's own ends never count as marked, but the line may run across them.
    marks = marks | {end for end in [maze.entrance, *maze.exits] if marks_beside(end) == 2}
    tips = [mark for mark in marks if marks_beside(mark) == 1]
    line = line_from(min(tips), marks) if tips else []
    return line if len(line) == len(marks) else []


def is_whole(maze: Maze, cells: list[Cell]) -> bool:
    """Return whether the cells make a path of some length, with no break and no cell twice."""
    if len(cells) <= LEAST_MOVES or len(set(cells)) < len(cells):
        return False
    return not has_a_jump(cells) and not any(map(maze.is_wall, cells))


def touches_the_entrance(maze: Maze, cells: list[Cell]) -> bool:
    """Return whether either tip is on it or beside it. Such a path merely stops short."""
    return any(moves_apart(tip, maze.entrance) <= 1 for tip in (cells[0], cells[-1]))
