"""One solver in the player: its replay, and the scene and the list that follow it."""

from functools import cached_property

from rich.text import Text

from ..maze import Cell
from ..solver.outcome import Outcome
from ..solver.replay.cursor import Replay
from . import phrases
from .palette import KEY, STATUS_STYLES
from .panels import WaitingList, counts
from .scene import Scene, final_scene, replay_scene


class Lane:
    def __init__(self, outcome: Outcome) -> None:
        self.outcome, self.solution = outcome, outcome.solution
        self.name = phrases.solver_name(self.solution)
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
                result += f" in {phrases.counted(self.solution.moves or 0, 'move')}"
            name.append(f"  {result}", STATUS_STYLES[self.solution.status])
        return [name, counts(self.replay)]
