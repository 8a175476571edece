"""What a search says that it does. A plain solve only counts the steps; a replay keeps them."""

from .._native.buffers import breathe
from .board import Board
from .replay.steps import IMPROVE, JOIN, LEAVE, REVISIT, TURN, pack

STEPS_A_BREATH = 1_000_000


class Log:
    def __init__(self, board: Board, steps: memoryview | None) -> None:
        self.board = board
        self.joins = 0
        self.leaves = 0
        self.others = 0
        self.is_recording = steps is not None
        if steps is not None:
            self.steps = steps

    def joined(self, cell: int) -> None:
        """The cell was pushed, added or walked onto."""
        self.joins += 1
        if self.is_recording:
            self.record(JOIN, cell, self.board.way_into(cell))

    def left(self, cell: int) -> None:
        """The cell was popped or taken."""
        self.leaves += 1
        if self.is_recording:
            self.record(LEAVE, cell, self.board.way_into(cell))

    def added(self, cell: int, is_new: bool) -> None:
        """The cell joined, or else a shorter way to it turned up while it was waiting."""
        self.joins += is_new
        self.others += not is_new
        if self.is_recording:
            self.record(JOIN if is_new else IMPROVE, cell, self.board.way_into(cell))

    def revisited(self, cell: int, way: int) -> None:
        """A walk came to the cell once more."""
        self.note(REVISIT, cell, way)

    def turned(self, cell: int, heading: int) -> None:
        """A walk turned on the spot."""
        self.note(TURN, cell, heading)

    def note(self, action: int, cell: int, way: int) -> None:
        self.others += 1
        if self.is_recording:
            self.record(action, cell, way)

    def length(self) -> int:
        return self.joins + self.leaves + self.others

    def record(self, action: int, cell: int, way: int) -> None:
        self.steps[self.length() - 1] = pack(action, cell, way)
        if self.length() % STEPS_A_BREATH == 0:
            breathe()
