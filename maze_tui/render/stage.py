"""What the player draws: a lane for each recording, and how lanes share out the window.

Panels go where they cost the map nothing that matters.
"""

import re
from collections.abc import Callable, Sequence
from functools import cached_property
from typing import NamedTuple

from rich.console import Console
from rich.text import Text

from ..maze import MUD_COST, Cell, Grid
from ..solver.codes import WAITING
from ..solver.replay import Costs, Replay, record
from ..solver.solve import DIRECTION_NAMES, Outcome
from . import messages
from .descriptions import description_of
from .pseudocode import WORDINGS, Narrator
from .scene import Scene, final_scene, replay_scene
from .tables import GAP, Line, beside, fitted, line_of, padded, verdict_text, width_of, wrapped_text
from .theme import KEY, LIT, MUTED, STATUS_STYLES
from .viewport import Viewport, whole_view

NARROWEST_FIGURE = 3
SENTENCE_END = re.compile(r"(?<=\.) ")
CODE_WIDTH = max(len(f"› {line.text}") for wording in WORDINGS.values() for line in wording.code)
CODE_HEIGHT = 1 + max(len(wording.code) for wording in WORDINGS.values())

HEADING_HEIGHT = 2
MOST_HEADROOM = 3  # lines left empty above large squares that do not fill the height
AMPLE_LIST = 12  # lines, below the pseudo-code
LEAST_LIST = 6  # lines that are worth a list
LEAST_LANE = 44  # characters, for its heading
AMPLE_WIDTH = 80  # a map that is left this much can spare the rest

# Draws a lane's map in so many characters and lines.
Painter = Callable[["Lane", int, int], list[Line]]
Coster = Callable[[Cell], Costs]


class Row(NamedTuple):
    """What there is to say about a waiting cell."""

    cell: Cell
    came: str  # the letter of the move into it
    then: str  # and of the move to the cell above it, on a stack that holds the path
    costs_of: Coster

    @property
    def costs(self) -> Costs:
        return self.costs_of(self.cell)


class Column(NamedTuple):
    """A column that a list of waiting cells may have."""

    value: Callable[[Row], object]
    is_figure: bool = True


COLUMNS = {  # by heading
    "last move": Column(lambda row: DIRECTION_NAMES.get(row.came, "-"), is_figure=False),
    "next move": Column(lambda row: DIRECTION_NAMES.get(row.then, "-"), is_figure=False),
    "moves": Column(lambda row: row.costs.g),
    "g": Column(lambda row: row.costs.g),
    "h": Column(lambda row: row.costs.h),
    "f": Column(lambda row: row.costs.f),
}


class WaitingList:
    """The stack, the queue, the frontier or the walk, as a table."""

    def __init__(self, replay: Replay, title: str, columns: Sequence[str], costs: Coster) -> None:
        """`columns` are headings from `COLUMNS`. They follow the column of the cell itself."""
        self.replay = replay
        self.title = title
        self.columns = [COLUMNS[heading] for heading in columns]
        self.costs = costs
        maze = replay.maze
        # Wide enough for any step, so that the map beside it never shifts.
        furthest = min(len(replay), maze.rows * maze.cols) * (MUD_COST if maze.has_mud else 1)
        digits = len(str(furthest + maze.rows + maze.cols))
        self.widths = [len(str((maze.rows - 1, maze.cols - 1)))]
        for heading in columns:
            widest_value = max(digits, NARROWEST_FIGURE) if COLUMNS[heading].is_figure else 1
            self.widths.append(max(len(heading), widest_value))
        self.heading = self.line("cell", columns)
        self.width = max(len(title), len(self.heading))

    def line(self, cell: str, values: Sequence[object]) -> str:
        text = cell.ljust(self.widths[0])
        for value, width in zip(values, self.widths[1:], strict=True):
            text += f" {value:>{width}}"
        return text

    def lines(self, height: int) -> list[Text]:
        waiting = self.replay.waiting
        room = height - 2  # less the title and the heading
        entries = self.replay.front(room if waiting <= room else room - 1)
        lines = [Text(self.title, "bold"), Text(self.heading if waiting else "empty", MUTED)]
        above = None
        for entry in entries:
            row = Row(entry.cell, entry.came, above.came if above else "", self.costs)
            values = [column.value(row) for column in self.columns]
            lines.append(Text(self.line(str(entry.cell), values), "" if above else KEY))
            above = entry
        if waiting > len(entries):
            lines.append(Text(f"… {waiting - len(entries):,} more", MUTED))
        return lines[:height]


def code_line(text: str, is_lit: bool) -> Text:
    return Text(f"› {text}".ljust(CODE_WIDTH), LIT) if is_lit else Text(f"  {text}")


class Lane:
    """All that the player knows of a search. A subclass supplies the words."""

    turns_back = False  # whether it has backtracks to jump to

    def __init__(self, name: str, replay: Replay, scene: Scene, waiting_list: WaitingList) -> None:
        self.name = name  # of a solver, its key
        self.full_name = name  # for a title
        self.short_name = name  # beside what it does in a race
        self.about = ""  # what its solver is
        self.replay = replay
        self.length = len(replay)  # in ticks of the player's clock
        self.live_scene = scene
        self.waiting_list = waiting_list

    def seek(self, position: int) -> None:
        self.replay.seek(position)
        self.live_scene.cursor = self.replay.current

    @cached_property
    def final_scene(self) -> Scene:
        """The map once the replay is over."""
        raise NotImplementedError

    @property
    def scene(self) -> Scene:
        return self.final_scene if self.replay.is_over else self.live_scene

    @property
    def focus(self) -> Cell:
        return self.live_scene.cursor or self.replay.maze.entrance

    def counts(self) -> Text:
        """Return how many cells the search has visited so far, and how many wait."""
        return Text.assemble(
            (f"{self.replay.visited:,}", "bold"),
            (" visited, ", MUTED),
            (f"{self.replay.waiting:,}", "bold"),
            (f" {self.live_scene.meanings[WAITING].label}", MUTED),
        )

    def code(self) -> list[Text]:
        """Return a heading and the program's lines, with the line of this step lit."""
        raise NotImplementedError

    def sentence(self) -> Text:
        """Return what the last step did, and why."""
        raise NotImplementedError

    def explanation(self) -> Text:
        """Return the same, for a lane that is not in a race and so has two lines."""
        return self.sentence()

    def verdict(self) -> Text:
        """Return how the search ended, in a whole line."""
        raise NotImplementedError

    def result(self) -> Text:
        """Return the verdict in a few words, for the heading of a race."""
        raise NotImplementedError

    def against(self, rival: "SolverLane") -> str:
        """Return the result of a race with `rival`."""
        raise NotImplementedError


class SolverLane(Lane):
    """The lane of one of the app's own solvers."""

    def __init__(self, outcome: Outcome) -> None:
        self.outcome = outcome
        self.solution = outcome.solution
        replay = Replay(record(self.solution))
        wording = WORDINGS[self.solution.solver]
        waiting_list = WaitingList(replay, wording.title, wording.columns, replay.costs)
        scene = replay_scene(self.solution, replay)
        super().__init__(self.solution.solver, replay, scene, waiting_list)
        self.full_name = messages.title_of(self.solution)
        _, self.short_name, self.about = description_of(self.name)
        self.narrator = Narrator(self.solution, replay)
        self.turns_back = bool(self.solution.backtracks)

    @cached_property
    def final_scene(self) -> Scene:
        return final_scene(self.outcome, self.replay)

    def code(self) -> list[Text]:
        lit = self.narrator.lit_line()
        lines = [code_line(line.text, line is lit) for line in self.narrator.wording.code]
        return [Text("Algorithm", "bold"), *lines]

    def sentence(self) -> Text:
        return Text(self.narrator.sentence())

    def verdict(self) -> Text:
        return verdict_text(self.outcome)

    def result(self) -> Text:
        solution = self.solution
        result = solution.status.replace("-", " ")
        if solution.status == "solved" and solution.maze.has_mud:
            result += f", cost {solution.cost:,}"
        elif solution.status == "solved":
            result += f" in {messages.counted(solution.moves or 0, 'move')}"
        return Text(result, STATUS_STYLES[solution.status])

    def against(self, rival: "SolverLane") -> str:
        return messages.race_result(self.outcome, rival.outcome)


class Stage(NamedTuple):
    """Lays out the player's body: the maps, and the panels beside or below them."""

    console: Console
    maze: Grid
    paint: Painter
    may_squeeze: bool = False  # the maps, to a character for each square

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

        one_column = max(CODE_WIDTH, list_width)
        two_columns = CODE_WIDTH + GAP + list_width
        code = padded(self.block(lane.code(), CODE_WIDTH), CODE_HEIGHT + 1)
        counts = self.block([lane.counts(), Text()], one_column)
        about = [*self.about(lane, one_column, height), []] if lane.about else []
        middle: list[Line] = []  # between the map and the panel
        if panel_fits(one_column, len(about + code + counts) + AMPLE_LIST):
            above_the_list = about + code + counts
        elif panel_fits(one_column, len(code + counts) + AMPLE_LIST):
            above_the_list, about = code + counts, []
        elif panel_fits(two_columns, CODE_HEIGHT):
            above_the_list, about, middle = [], [], code[:CODE_HEIGHT]
        elif panel_fits(one_column, len(code) + LEAST_LIST):
            above_the_list, about = code, []
        else:
            above_the_list, about = [], []
        panel = above_the_list + self.listing(lane, list_width, height - len(above_the_list))

        room = width - width_of(panel) - GAP
        left = self.paint(lane, room - (CODE_WIDTH + GAP if middle else 0), height)
        if middle:
            left = beside(left, width_of(left), middle)
        left_width = min(room, width_of(left))
        if not about:  # the panel had no room for it, but there may be some below the map
            left += [[], *self.about(lane, left_width, height - len(left) - 1)]
        return padded([], headroom) + padded(beside(left[:height], left_width, panel), height)

    def about(self, lane: Lane, width: int, height: int) -> list[Line]:
        """Return what the lane's solver is, in as many whole sentences as there is room for."""
        sentences = SENTENCE_END.split(lane.about) if height > 0 else []
        for count in range(len(sentences), 0, -1):
            lines = wrapped_text(Text(" ".join(sentences[:count])), self.console, width)
            if len(lines) <= height:
                return self.block(lines, width)
        return []

    def race(self, lanes: list[Lane], width: int, height: int) -> list[Line]:
        """Return two lanes side by side, or one above the other if their maps are larger so."""
        half_width, half_height = (width - GAP) // 2, height // 2
        list_width = max(lane.waiting_list.width for lane in lanes)
        side_by_side = self.view(half_width, height - HEADING_HEIGHT)
        if self.view(width, half_height - HEADING_HEIGHT).clarity > side_by_side.clarity:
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
        result = lane.result() if lane.replay.is_over else ""
        name = Text.assemble((lane.full_name, KEY), "  ", result)
        if result and name.cell_len > width:
            name = Text.assemble((lane.short_name, KEY), "  ", result)
        return [line_of(text, self.console) for text in (name, lane.counts())] + picture

    def view(self, width: int, height: int) -> Viewport:
        return whole_view(self.maze, width, height, self.may_squeeze)

    def can_spare(self, needed: int, width: int, height: int) -> bool:
        """Return whether a map of `width` can give up `needed` characters."""
        left = width - needed
        if left >= AMPLE_WIDTH:
            return True
        view = self.view(width, height)
        shows_every_square = view.zoom <= 1
        return left > GAP and shows_every_square and self.view(left, height).clarity == view.clarity

    def headroom(self, width: int, height: int) -> int:
        """Return the lines to leave empty above a map of large squares."""
        viewport = self.view(width, height)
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
