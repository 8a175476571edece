"""How the player shares out its window. Panels go where they cost the map nothing that matters."""

from collections.abc import Callable
from typing import NamedTuple

from rich.console import Console
from rich.text import Text

from ..maze import Grid
from .lane import Lane
from .lines import GAP, Line, beside, fitted, line_of, padded, width_of
from .panels import CODE_HEIGHT, CODE_WIDTH, counts, pseudo_code
from .viewport import Viewport

HEADING_HEIGHT = 2
MOST_HEADROOM = 3  # lines left empty above large squares that do not fill the height
LEAST_LIST = 12  # lines that the list keeps below the pseudo-code
LEAST_LIST_BELOW = 6  # lines that are worth a list below a map in a race
LEAST_LANE = 44  # characters, for its heading
AMPLE_WIDTH = 80  # a map that is left this much can spare the rest

# Draws a lane's map in so many characters and lines.
Painter = Callable[[Lane, int, int], list[Line]]


class Stage(NamedTuple):
    console: Console
    maze: Grid
    paint: Painter

    def solo(self, lane: Lane, width: int, height: int) -> list[Line]:
        """Return the map, the list of waiting cells, and where there is room the pseudo-code."""
        list_width = lane.waiting_list.width
        room = width - list_width - GAP
        if room < list_width:
            return self.paint(lane, width, height)
        headroom = self.headroom(room, height)
        height -= headroom

        code = self.block(pseudo_code(lane.replay), CODE_WIDTH)
        one_column, two_columns = max(CODE_WIDTH, list_width), CODE_WIDTH + GAP + list_width
        above = padded(code, CODE_HEIGHT + 1)
        above += self.block([counts(lane.replay), Text()], one_column)
        is_high = height - len(above) >= LEAST_LIST
        if is_high and self.can_spare(one_column - list_width, room, height):
            panel = above + self.listing(lane, list_width, height - len(above))
        elif height >= CODE_HEIGHT and self.can_spare(two_columns - list_width, room, height):
            panel = beside(code, CODE_WIDTH, self.listing(lane, list_width, height))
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
        """Return one lane of a race: its heading, its map, and where there is room its list."""
        height = max(1, height - HEADING_HEIGHT)
        if self.can_spare(list_width + GAP, width, height):
            picture = self.with_panel(lane, width, height, self.listing(lane, list_width, height))
        else:
            picture = self.paint(lane, width, height)
            spare = height - len(picture) - 1
            if spare >= LEAST_LIST_BELOW:
                picture += [[], *self.listing(lane, list_width, spare)]
        return [line_of(text, self.console) for text in lane.heading()] + picture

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

    def with_panel(self, lane: Lane, width: int, height: int, panel: list[Line]) -> list[Line]:
        room = width - width_of(panel) - GAP
        picture = self.paint(lane, room, height)
        return beside(picture, min(room, width_of(picture)), panel)
