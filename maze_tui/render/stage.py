"""The player's side panels: the pseudo-code, and the stack, the queue, the frontier or the walk."""

from collections.abc import Callable, Sequence
from functools import cached_property
from typing import NamedTuple

from rich.console import Console
from rich.text import Text

from ..maze import Cell, Grid
from ..solver.replay import Replay, Step
from ..solver.solve import Outcome
from . import messages
from .pseudocode import WORDINGS, lit_line
from .scene import Scene, final_scene, replay_scene
from .tables import GAP, Line, beside, fitted, line_of, padded, width_of
from .theme import KEY, LIT, MUTED, STATUS_STYLES
from .viewport import Viewport

NARROWEST_FIGURE = 3
CODE_WIDTH = len("› ") + max(
    len(line.text) for wording in WORDINGS.values() for line in wording.code
)
CODE_HEIGHT = 1 + max(len(wording.code) for wording in WORDINGS.values())


def pseudo_code(replay: Replay) -> list[Text]:
    """Return the solver's algorithm, with the line of this step lit."""
    lines, lit = [Text("Algorithm", "bold")], lit_line(replay)
    for line in WORDINGS[replay.solution.solver].code:
        if line is lit:
            lines.append(Text(f"› {line.text}".ljust(CODE_WIDTH), LIT))
        else:
            lines.append(Text(f"  {line.text}"))
    return lines


def counts(replay: Replay) -> Text:
    """Return how many cells the search has visited so far, and how many wait."""
    wording = WORDINGS[replay.solution.solver]
    return Text.assemble(
        (f"{replay.visited:,}", "bold"),
        (" visited, ", MUTED),
        (f"{replay.waiting:,}", "bold"),
        (f" {wording.waiting}", MUTED),
    )


class WaitingList:
    def __init__(self, replay: Replay) -> None:
        self.replay, maze = replay, replay.maze
        self.wording = WORDINGS[replay.solution.solver]
        # Wide enough for any step, so that the map beside it never shifts.
        digits = len(str(replay.solution.visited + maze.rows + maze.cols))
        self.widths = [len(str((maze.rows - 1, maze.cols - 1)))]
        for name in self.wording.columns:
            is_letter = name in ("dir", "left by")
            self.widths.append(len(name) if is_letter else max(len(name), digits, NARROWEST_FIGURE))
        self.heading = self.line("cell", self.wording.columns)
        self.width = max(len(self.wording.title), len(self.heading))

    def line(self, cell: str, values: Sequence[object]) -> str:
        text = cell.ljust(self.widths[0])
        for value, width in zip(values, self.widths[1:], strict=True):
            text += f" {value:>{width}}"
        return text

    def value(self, column: str, entry: Step, above: Step | None) -> object:
        if column == "dir":
            return entry.came or "-"
        if column == "left by":
            return above.came if above else "-"
        if column == "moves":
            return self.replay.moves_to(entry.cell)
        return getattr(self.replay.costs(entry.cell), column)

    def lines(self, height: int) -> list[Text]:
        waiting, room = self.replay.waiting, height - 2  # less the title and the heading
        entries = self.replay.front(room if waiting <= room else room - 1)
        lines = [
            Text(self.wording.title, "bold"),
            Text(self.heading if waiting else "empty", MUTED),
        ]
        above = None
        for entry in entries:
            values = [self.value(column, entry, above) for column in self.wording.columns]
            lines.append(Text(self.line(str(entry.cell), values), "" if above else KEY))
            above = entry
        if waiting > len(entries):
            lines.append(Text(f"… {waiting - len(entries):,} more", MUTED))
        return lines[:height]


# One solver in the player: its replay, and the scene and the list that follow it.


class Lane:
    def __init__(self, outcome: Outcome) -> None:
        self.outcome, self.solution = outcome, outcome.solution
        self.name = messages.solver_name(self.solution)
        self.replay = Replay(self.solution)
        self.live_scene = replay_scene(self.replay)
        self.waiting_list = WaitingList(self.replay)

    def seek(self, position: int) -> None:
        self.replay.seek(position)
        self.live_scene.cursor = self.replay.current

    @cached_property
    def final_scene(self) -> Scene:
        return final_scene(self.replay, self.outcome)

    @property
    def scene(self) -> Scene:
        return self.final_scene if self.replay.is_over else self.live_scene

    @property
    def focus(self) -> Cell:
        return self.live_scene.cursor or self.solution.maze.entrance

    def heading(self) -> list[Text]:
        """Return the lines above its map in a race."""
        name = Text.assemble((self.name, KEY))
        if self.replay.is_over:
            result = self.solution.status.replace("-", " ")
            if self.solution.status == "solved":
                result += f" in {messages.counted(self.solution.moves or 0, 'move')}"
            name.append(f"  {result}", STATUS_STYLES[self.solution.status])
        return [name, counts(self.replay)]


# How the player shares out its window. Panels go where they cost the map nothing that matters.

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
