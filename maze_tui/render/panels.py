"""The player's side panels: the pseudo-code, and the stack, the queue, the frontier or the walk."""

from collections.abc import Sequence

from rich.text import Text

from ..solver.replay.cursor import Replay, Step
from .narration import lit_line
from .palette import KEY, LIT, MUTED
from .wording import WORDINGS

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
