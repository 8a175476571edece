"""One recording in the player: its map, its list of waiting cells, and what is said about it."""

from collections.abc import Sequence
from functools import cached_property

from rich.text import Text

from ..maze import MUD_COST, Cell
from ..solver.codes import WAITING
from ..solver.replay import Replay, Step, record
from ..solver.solve import Outcome
from . import messages
from .pseudocode import WORDINGS, Narrator
from .scene import Scene, final_scene, replay_scene
from .tables import verdict_text
from .theme import KEY, LIT, MUTED, STATUS_STYLES

NARROWEST_FIGURE = 3
CODE_WIDTH = len("› ") + max(
    len(line.text) for wording in WORDINGS.values() for line in wording.code
)
CODE_HEIGHT = 1 + max(len(wording.code) for wording in WORDINGS.values())


class WaitingList:
    """The stack, the queue, the frontier or the walk, as a table."""

    def __init__(self, replay: Replay, title: str, columns: Sequence[str]) -> None:
        self.replay, self.title, self.columns, maze = replay, title, columns, replay.maze
        # Wide enough for any step, so that the map beside it never shifts.
        furthest = min(len(replay), maze.rows * maze.cols) * (MUD_COST if maze.has_mud else 1)
        digits = len(str(furthest + maze.rows + maze.cols))
        self.widths = [len(str((maze.rows - 1, maze.cols - 1)))]
        for name in columns:
            is_letter = name in ("dir", "left by")
            self.widths.append(len(name) if is_letter else max(len(name), digits, NARROWEST_FIGURE))
        self.heading = self.line("cell", columns)
        self.width = max(len(title), len(self.heading))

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
        return getattr(self.replay.costs(entry.cell), "g" if column == "moves" else column)

    def lines(self, height: int) -> list[Text]:
        waiting, room = self.replay.waiting, height - 2  # less the title and the heading
        entries = self.replay.front(room if waiting <= room else room - 1)
        lines = [Text(self.title, "bold"), Text(self.heading if waiting else "empty", MUTED)]
        above = None
        for entry in entries:
            values = [self.value(column, entry, above) for column in self.columns]
            lines.append(Text(self.line(str(entry.cell), values), "" if above else KEY))
            above = entry
        if waiting > len(entries):
            lines.append(Text(f"… {waiting - len(entries):,} more", MUTED))
        return lines[:height]


def code_line(text: str, is_lit: bool) -> Text:
    return Text(f"› {text}".ljust(CODE_WIDTH), LIT) if is_lit else Text(f"  {text}")


class Lane:
    """All that the player knows of a search. A subclass supplies the words."""

    def __init__(self, name: str, replay: Replay, scene: Scene, waiting_list: WaitingList) -> None:
        self.name, self.replay = name, replay
        self.full_name = name
        self.live_scene, self.waiting_list = scene, waiting_list

    @property
    def length(self) -> int:
        """The ticks of the player's clock that it takes."""
        return len(self.replay)

    def seek(self, position: int) -> None:
        self.replay.seek(position)
        self.live_scene.cursor = self.replay.current

    @cached_property
    def final_scene(self) -> Scene:
        raise NotImplementedError

    @property
    def scene(self) -> Scene:
        return self.final_scene if self.replay.is_over else self.live_scene

    @property
    def focus(self) -> Cell:
        return self.live_scene.cursor or self.replay.maze.entrance

    @property
    def turns_back(self) -> bool:
        """Whether it has backtracks to jump to."""
        return False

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

    def verdict(self) -> Text:
        raise NotImplementedError

    def result(self) -> Text:
        """Return the verdict in a few words."""
        raise NotImplementedError

    def against(self, rival: "SolverLane") -> str:
        """Return the result of a race."""
        raise NotImplementedError


class SolverLane(Lane):
    def __init__(self, outcome: Outcome) -> None:
        self.outcome, self.solution = outcome, outcome.solution
        replay, wording = Replay(record(self.solution)), WORDINGS[self.solution.solver]
        waiting_list = WaitingList(replay, wording.title, wording.columns)
        scene = replay_scene(self.solution, replay)
        super().__init__(self.solution.solver, replay, scene, waiting_list)
        self.full_name = messages.solver_name(self.solution)
        self.narrator = Narrator(self.solution, replay)

    @cached_property
    def final_scene(self) -> Scene:
        return final_scene(self.outcome, self.replay)

    @property
    def turns_back(self) -> bool:
        return bool(self.solution.backtracks)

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
