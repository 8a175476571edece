"""What a line of a program's trace says, once it has been read."""

from typing import Literal, NamedTuple, get_args

from ....maze import Cell

StepKind = Literal["joins", "leaves", "is at"]

STEP_KINDS = get_args(StepKind)


class PrintedStep(NamedTuple):
    """One line of a trace: what happens, and to which cell."""

    kind: StepKind
    cell: Cell  # it may lie outside the grid
