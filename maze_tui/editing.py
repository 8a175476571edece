"""Changes to a maze. Each gives a new maze, or a MazeError with the reason why not."""

from dataclasses import replace
from typing import NamedTuple

from .errors import MazeError
from .maze import EXIT, OPEN, WALL, Cell, Maze


class Edit(NamedTuple):
    """A change made at `cell`: new values for a few squares, and where the entrance is."""

    cell: Cell
    squares: dict[int, int]
    entrance: Cell

    def apply(self, maze: Maze) -> tuple[Maze, "Edit"]:
        """Return the changed maze, and the edit that takes the change back."""
        squares = bytearray(maze.squares)
        for index, value in self.squares.items():
            squares[index] = value
        inverse = Edit(self.cell, {at: maze.squares[at] for at in self.squares}, maze.entrance)
        return replace(maze, squares=bytes(squares), entrance=self.entrance), inverse


def toggle_wall(maze: Maze, cell: Cell) -> Edit:
    if cell == maze.entrance:
        raise MazeError("a wall cannot go on the entrance")
    if maze.is_exit(cell):
        raise MazeError("a wall cannot go on the exit")
    return Edit(cell, {maze.index(cell): OPEN if maze.is_wall(cell) else WALL}, maze.entrance)


def place_entrance(maze: Maze, cell: Cell) -> Edit:
    require_floor(maze, cell, "entrance")
    return Edit(cell, {}, cell)


def place_exit(maze: Maze, cell: Cell) -> Edit:
    """Move the only exit to `cell`. Among several, remove the one there, or else add one."""
    exits = maze.exits.indices
    if len(exits) > 1 and maze.is_exit(cell):
        return Edit(cell, {maze.index(cell): OPEN}, maze.entrance)
    edit = add_exit(maze, cell)
    if len(exits) == 1:
        edit.squares[exits[0]] = OPEN
    return edit


def add_exit(maze: Maze, cell: Cell) -> Edit:
    require_floor(maze, cell, "exit")
    return Edit(cell, {maze.index(cell): EXIT}, maze.entrance)


def require_floor(maze: Maze, cell: Cell, end: str) -> None:
    if maze.is_wall(cell):
        raise MazeError(f"the {end} cannot go on a wall: open it with Space first")
    if cell == maze.entrance:
        raise MazeError("the entrance is here already")
    if maze.is_exit(cell):
        raise MazeError("an exit is here already")
