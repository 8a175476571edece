"""The player's side panel: the stack, the queue or the frontier."""

from collections.abc import Sequence

from rich.text import Text

from ..solver.replay.cursor import Replay, Step
from ..solver.search import estimate
from .palette import KEY, MUTED

TITLES = {
    "stack": "Stack (top first)",
    "walk": "Walk (latest first)",
    "queue": "Queue (front first)",
    "frontier": "Frontier (best first)",
}


class WaitingList:
    def __init__(self, replay: Replay) -> None:
        self.replay, self.maze = replay, replay.solution.maze
        self.title = TITLES[replay.solver.keeps]
        self.shows_f = replay.solver.keeps == "frontier"
        self.headings = ["g", "h", "f"] if self.shows_f else ["dir", "moves"]
        # Wide enough for any step, so that the map beside it never shifts.
        highest = replay.solution.visited + self.maze.rows + self.maze.cols
        self.figure_width = max(3, len(str(highest)))
        self.cell_width = len(str((self.maze.rows - 1, self.maze.cols - 1)))
        self.width = max(len(self.title), len(self.line("cell", self.headings)))

    def line(self, cell: str, figures: Sequence[object]) -> str:
        widths = (max(len(name), self.figure_width * (name != "dir")) for name in self.headings)
        columns = (f" {figure:>{width}}" for figure, width in zip(figures, widths, strict=True))
        return cell.ljust(self.cell_width) + "".join(columns)

    def figures(self, step: Step) -> Sequence[object]:
        if not self.shows_f:
            return step.came or "-", step.cost
        h = estimate(*step.cell, *self.maze.exit_box)
        return step.cost - h, h, step.cost

    def lines(self, height: int) -> list[Text]:
        waiting, room = self.replay.waiting, height - 2
        entries = self.replay.front(room if waiting <= room else room - 1)
        heading = self.line("cell", self.headings) if waiting else "empty"
        lines = [Text(self.title, "bold"), Text(heading, MUTED)]
        for step in entries:
            style = KEY if step is entries[0] else ""
            lines.append(Text(self.line(str(step.cell), self.figures(step)), style))
        if waiting > len(entries):
            lines.append(Text(f"… {waiting - len(entries):,} more", MUTED))
        return lines[:height]
