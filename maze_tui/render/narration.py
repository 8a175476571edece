"""What a replay's last step did: in a sentence, and as a line of the pseudo-code."""

from ..solver.orders import DIRECTION_NAMES, spelled
from ..solver.replay.cursor import Replay, Step
from .wording import ENDINGS, WORDINGS, Code


def line_for(replay: Replay, event: str) -> Code | None:
    code = WORDINGS[replay.solution.solver].code
    return next((line for line in code if line.event == event), None)


def step_line(replay: Replay) -> Code | None:
    """Return the line that made the last step."""
    if replay.position <= 1:
        return line_for(replay, "start") if replay.position else None
    return line_for(replay, WORDINGS[replay.solution.solver].event_of(replay))


def lit_line(replay: Replay) -> Code | None:
    """Return the line that made the last step; at the end, the one that stopped the search."""
    ending = line_for(replay, replay.solution.status) if replay.is_over else None
    return ending or step_line(replay)


def narrate(replay: Replay) -> str:
    """Return one sentence on what the last step did, and why."""
    step, line = replay.step, step_line(replay)
    if step is None or line is None:
        return f"Nothing is marked yet; the search starts at the entrance {replay.maze.entrance}."
    sentence = line.sentence.format_map(Facts(replay, step))
    if replay.is_over:
        status = replay.solution.status
        ending = line_for(replay, status)
        sentence += (ending.sentence if ending else "") or ENDINGS[status]
    return sentence + "."


class Facts:
    """What a sentence can name. Each is worked out only if it does."""

    def __init__(self, replay: Replay, step: Step) -> None:
        self.replay, self.step = replay, step

    def __getitem__(self, name: str) -> object:
        maze, cell, came = self.replay.maze, self.step.cell, self.step.came
        if name == "way":
            return DIRECTION_NAMES[came]
        if name == "origin":
            [offset] = maze.offsets(spelled(came))
            return maze.cell(maze.index(cell) - offset)
        return self.replay.costs(cell).f if name == "f" else cell
