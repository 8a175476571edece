"""A map to pan and zoom, as item 1 shows a large maze. The other screens with a map build on it."""

from collections.abc import Callable
from functools import partial
from typing import cast

from rich.text import Text

from ..maze import Cell, Maze
from ..render import messages
from ..render.grid import GridView, Pen, legend
from ..render.scene import Scene
from ..render.tables import Line
from ..render.theme import CURSOR, MUTED
from ..render.viewport import Viewport
from .screen import Key, Screen
from .terminal import Terminal

ARROWS = {"up": (-1, 0), "down": (1, 0), "left": (0, -1), "right": (0, 1)}
ALL_IN_VIEW = "The whole maze is in view."
PAN_KEYS = {"w": (-1, 0), "a": (0, -1), "s": (1, 0), "d": (0, 1)}


class MapScreen(Screen):
    """A scene through a viewport. The player, the browser and the editor build on it."""

    def __init__(self, terminal: Terminal, name: str, scene: Scene) -> None:
        super().__init__(terminal, name)
        self.scene = scene
        self.pen = Pen.of(self.console)
        centre = scene.grid.entrance if isinstance(scene.grid, Maze) else (0, 0)
        self.viewport = Viewport(scene.grid, 0, 0, centre)
        self.follows = True  # whether the window moves to keep the focus in view
        self.has_zoomed = False  # until then, the zoom follows the size of the window

    @property
    def focus(self) -> Cell | None:
        """The cell to keep in view, if any."""
        return self.scene.cursor

    def first_zoom(self) -> int:
        """Return the zoom to start at: the whole maze, if each square can still be made out."""
        furthest = 1 if self.pen.paints_halves else 0
        return self.viewport.fitting_zoom if self.viewport.fitting_zoom <= furthest else 0

    def own_keys(self) -> list[Key]:
        arrows = {key: partial(self.pan, *way) for key, way in ARROWS.items()}
        zoom, letters = self.view_keys()
        panning = Key(arrows, self.pan_hint("pan"), "move the view", "arrows")
        return [panning, zoom, letters._replace(hint="")]  # one way to pan is enough to hint at

    def view_keys(self) -> list[Key]:
        pans = {key: partial(self.pan, *way) for key, way in PAN_KEYS.items()}
        out = partial(self.change_zoom, self.viewport.zoom_out, ALL_IN_VIEW)
        closer = partial(self.change_zoom, self.viewport.zoom_in, "This is the closest view.")
        return [
            Key({"z": out, "Z": closer}, "zoom", "zoom out, zoom in"),
            Key(pans, self.pan_hint("pan"), "move the view up, left, down, right", "wasd"),
        ]

    def pan_hint(self, hint: str) -> str:
        """Return the hint for a key that moves the view, or none if there is nowhere to go."""
        return "" if self.viewport.shows_all else hint

    def pan(self, down: int, right: int) -> None:
        if self.viewport.shows_all:
            self.message = ALL_IN_VIEW
        else:
            self.follows = False
            self.viewport.pan(down, right)

    def change_zoom(self, change: Callable[[], None], at_the_limit: str) -> None:
        before = self.viewport.zoom
        change()
        if self.viewport.zoom == before:
            self.message = at_the_limit
        else:
            self.has_zoomed = True

    def title(self) -> Text:
        title = super().title().append(f"  {self.scene.grid.size}", MUTED)
        if self.viewport.zoom != 0 or not self.viewport.shows_all:
            title.append(f"  zoom {messages.zoom_name(self.viewport.zoom)}", MUTED)
        return title

    def body(self, width: int, height: int) -> list[Line]:
        self.viewport.resize(width, height)
        if not self.has_zoomed:
            self.viewport.zoom = self.first_zoom()
        if self.follows and self.focus:
            self.viewport.follow(self.focus)
        return list(GridView(self.scene, self.viewport).lines(self.pen))

    def status(self, width: int) -> list[Text]:
        return [legend([self.scene], self.viewport.zoom, self.pen, width)]


class CursorScreen(MapScreen):
    """A map with a cursor, which the arrows move and a click places."""

    takes_mouse = True
    cursor: Cell | None = None  # until it is first moved

    def arrow_keys(self, hint: str) -> Key:
        moves = {key: partial(self.move, *way) for key, way in ARROWS.items()}
        return Key(moves, hint, "move the cursor; a click places it", "arrows")

    def move(self, down: int, right: int) -> None:
        maze = cast(Maze, self.scene.grid)
        row, col = self.cursor or maze.entrance
        if not self.follows and not self.viewport.shows((row, col)):
            row, col = (axis[len(axis) // 2] for axis in self.viewport.window)  # come to the view
        self.cursor = maze.nearest((row + down, col + right))
        self.follows = True

    def point(self, line: int, char: int, is_drag: bool) -> None:
        if cell := self.viewport.cell_at(line, char):
            self.cursor = cell
            self.follows = False  # or the map would slide away under the mouse

    def frame(self, width: int, height: int) -> list[Line]:
        self.scene.cursor = self.cursor
        self.scene.cursor_look = CURSOR if self.cursor else None
        return super().frame(width, height)
