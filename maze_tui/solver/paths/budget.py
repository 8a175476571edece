"""A limit on work. It is counted in operations, not seconds, so that an answer repeats."""

from ..._native.buffers import Progress


class OverBudgetError(Exception):
    """An exact count would cost too much."""


class Budget:
    """One unit is about what it costs to carry one state of the count across one edge."""

    def __init__(self, units: int, progress: Progress) -> None:
        self.units = self.left = units
        self.progress = progress

    def spend(self, units: int) -> None:
        self.left -= units
        if self.left < 0:
            raise OverBudgetError
        self.progress(1 - self.left / max(self.units, 1))
