"""How the player shares out its window. Panels go where they cost the map nothing that matters."""

from collections.abc import Callable
from typing import NamedTuple

from rich.console import Console
from rich.text import Text

from ..maze import Grid
from .lanes import CODE_HEIGHT, CODE_WIDTH, Lane
from .tables import GAP, Line, beside, fitted, line_of, padded, width_of
from .theme import KEY
from .viewport import Viewport

HEADING_HEIGHT = 2
MOST_HEADROOM = 3  # lines left empty above large squares that do not fill the height
AMPLE_LIST = 12  # lines, below the pseudo-code
LEAST_LIST = 6  # lines that are worth a list
LEAST_LANE = 44  # characters, for its heading
AMPLE_WIDTH = 80  # a map that is left this much can spare the rest

# Draws a lane's map in so many characters and lines.
Painter = Callable[[Lane, int, int], list[Line]]


class Stage(NamedTuple):
    console: Console
    maze: Grid
    paint: Painter

    def solo(self, lane: Lane, width: int, height: int) -> list[Line]:
        """Return the map, the list of waiting cells, and where there is room the code."""
        list_width = lane.waiting_list.width
        room = width - list_width - GAP
        if room < list_width:
            return self.paint(lane, width, height)
        headroom = self.headroom(room, height)
        height -= headroom

        def panel_fits(panel_width: int, panel_height: int) -> bool:
            return height >= panel_height and self.can_spare(panel_width - list_width, room, height)

        one_column, two_columns = max(CODE_WIDTH, list_width), CODE_WIDTH + GAP + list_width
        code = padded(self.block(lane.code(), CODE_WIDTH), CODE_HEIGHT + 1)
        counts = self.block([lane.counts(), Text()], one_column)
        if panel_fits(one_column, len(code + counts) + AMPLE_LIST):
            panel = code + counts + self.listing(lane, list_width, height - len(code + counts))
        elif panel_fits(two_columns, CODE_HEIGHT):
            panel = self.code_beside_list(lane, list_width, height)
        elif panel_fits(one_column, len(code) + LEAST_LIST):
            panel = code + self.listing(lane, list_width, height - len(code))
        else:
            panel = self.listing(lane, list_width, height)
        return padded([], headroom) + padded(self.with_panel(lane, width, height, panel), height)

    def race(self, lanes: list[Lane], width: int, height: int) -> list[Line]:
        """Return two lanes side by side, or one above the other if their maps are larger so."""
        half_width, half_height = (width - GAP) // 2, height // 2
        list_width = max(lane.waiting_list.width for lane in lanes)
        zoom_beside = self.zoom_for(half_width, height - HEADING_HEIGHT)
        if self.zoom_for(width, half_height - HEADING_HEIGHT) < zoom_beside:
            first, second = (self.runner(lane, width, half_height, list_width) for lane in lanes)
            return padded(padded(first, half_height) + second, height)

        headroom = self.headroom(half_width, height - HEADING_HEIGHT)
        height -= headroom
        first, second = (self.runner(lane, half_width, height, list_width) for lane in lanes)
        lane_width = min(half_width, max(width_of(first[HEADING_HEIGHT:]) + GAP, LEAST_LANE))
        both = beside(first, lane_width, fitted(second, lane_width))
        return padded([], headroom) + padded(both, height)

    def runner(self, lane: Lane, width: int, height: int, list_width: int) -> list[Line]:
        """Return one lane of a race: its heading, its map, and what there is room for."""
        height = max(1, height - HEADING_HEIGHT)
        picture = self.paint(lane, width, height)
        spare = height - len(picture) - 1
        if spare >= CODE_HEIGHT and width >= CODE_WIDTH + GAP + list_width:
            picture += [[], *self.code_beside_list(lane, list_width, spare)]
        elif self.can_spare(list_width + GAP, width, height):
            picture = self.with_panel(lane, width, height, self.listing(lane, list_width, height))
        elif spare >= LEAST_LIST:
            picture += [[], *self.listing(lane, list_width, spare)]
        name = Text.assemble(
            (lane.full_name, KEY), "  ", lane.result() if lane.replay.is_over else ""
        )
        return [line_of(text, self.console) for text in (name, lane.counts())] + picture

    def zoom_for(self, width: int, height: int) -> int:
        return Viewport(self.maze, width, height).fitting_zoom

    def can_spare(self, needed: int, width: int, height: int) -> bool:
        """Return whether a map of `width` can give up `needed` characters."""
        left = width - needed
        if left >= AMPLE_WIDTH:
            return True
        return left > GAP and self.zoom_for(left, height) == self.zoom_for(width, height) <= 1

    def headroom(self, width: int, height: int) -> int:
        viewport = Viewport(self.maze, width, height)
        viewport.zoom = viewport.fitting_zoom
        spare = viewport.room[0] - viewport.scale * self.maze.rows
        return min(spare // 2, MOST_HEADROOM) if viewport.scale > 1 else 0

    def block(self, texts: list[Text], width: int) -> list[Line]:
        return fitted([line_of(text, self.console) for text in texts], width)

    def listing(self, lane: Lane, width: int, height: int) -> list[Line]:
        return self.block(lane.waiting_list.lines(height), width)

    def code_beside_list(self, lane: Lane, list_width: int, height: int) -> list[Line]:
        code = self.block(lane.code(), CODE_WIDTH)
        return beside(code, CODE_WIDTH, self.listing(lane, list_width, height))

    def with_panel(self, lane: Lane, width: int, height: int, panel: list[Line]) -> list[Line]:
        room = width - width_of(panel) - GAP
        picture = self.paint(lane, room, height)
        return beside(picture, min(room, width_of(picture)), panel)
