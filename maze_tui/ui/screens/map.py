"""A scene through a viewport: the map viewer, and the base of the player, browser and editor."""

from functools import partial

from rich.text import Text

from ...maze import Cell, Maze
from ...render.grid import GridView, has_colour, legend
from ...render.palette import MUTED
from ...render.phrases import zoom_name
from ...render.scene import Scene
from ...render.viewport import Viewport
from ..terminal import Terminal
from .base import Key, Screen
from .toolkit import Line

ARROWS = {"up": (-1, 0), "down": (1, 0), "left": (0, -1), "right": (0, 1)}
PAN_KEYS = {"w": (-1, 0), "a": (0, -1), "s": (1, 0), "d": (0, 1)}


class MapScreen(Screen):
    def __init__(self, terminal: Terminal, name: str, scene: Scene) -> None:
        super().__init__(terminal, name)
        self.scene = scene
        centre = scene.grid.entrance if isinstance(scene.grid, Maze) else (0, 0)
        self.viewport = Viewport(scene.grid, 0, 0, centre)
        self.follows = True  # whether the window moves to keep the focus in view

    @property
    def focus(self) -> Cell | None:
        return self.scene.cursor

    def first_zoom(self) -> int:
        """Return the zoom to start at: the whole maze, if each square can still be made out."""
        return int(self.viewport.whole_zoom == 1 and has_colour(self.console))

    def own_keys(self) -> list[Key]:
        arrows = {key: partial(self.pan, *way) for key, way in ARROWS.items()}
        return [Key(arrows, "pan", "move the view", "arrows"), *self.view_keys()]

    def view_keys(self) -> list[Key]:
        pans = {key: partial(self.pan, *way) for key, way in PAN_KEYS.items()}
        return [
            Key({"z": self.zoom_out, "Z": self.zoom_in}, "zoom", "zoom out, zoom in"),
            Key(pans, "pan", "move the view up, left, down, right", "wasd"),
        ]

    def pan(self, down: int, right: int) -> None:
        if self.viewport.zoom < self.viewport.whole_zoom:
            self.follows = False
            self.viewport.pan(down, right)
        else:
            self.message = "The whole maze is in view."

    def zoom_out(self) -> None:
        if self.viewport.zoom >= self.viewport.whole_zoom:
            self.message = "The whole maze is in view."
        self.viewport.zoom_out()

    def zoom_in(self) -> None:
        if not self.viewport.zoom:
            self.message = "This is the closest view."
        self.viewport.zoom_in()

    def title(self) -> Text:
        maze, viewport = self.scene.grid, self.viewport
        place = f"  zoom {zoom_name(viewport.zoom)}" * (viewport.whole_zoom > 0)
        return super().title().append(f"  {maze.size}{place}", MUTED)

    def body(self, width: int, height: int) -> list[Line]:
        viewport = self.viewport
        is_first = not viewport.width
        viewport.resize(width, height)
        if is_first:
            viewport.zoom = self.first_zoom()
        if self.follows and self.focus:
            viewport.follow(self.focus)
        view = GridView(self.scene, viewport)
        return list(view.lines(has_colour(self.console), self.console.options.ascii_only))

    def status(self, width: int) -> list[Text]:
        return [legend(self.scene, self.viewport.zoom, self.console)]
