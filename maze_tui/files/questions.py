"""Errors that an answer can settle: the menu asks, and the command line names the option."""

from ..errors import MazeError, Place
from ..maze import Grid

SWAP_ADVICE = " If 1 is open in this file, add --symbol 0=wall --symbol 1=open."


class UnknownSymbolError(MazeError):
    """The file does not settle what `symbol` means."""

    def __init__(self, symbol: str, place: Place) -> None:
        given = symbol if symbol.isalnum() else f'"{symbol}"' if symbol != '"' else "'\"'"
        option = f"--symbol={given}" if symbol.startswith("-") else f"--symbol {given}"
        advice = (
            f"Say what it means with {option}=ROLE, where ROLE is wall, open, entrance or exit."
        )
        super().__init__(f"unknown symbol '{symbol}'", place, advice)
        self.symbol = symbol


class UnknownEndsError(MazeError):
    """The `ends` (`entrance`, `exit` or both) have no valid place on `grid` yet."""

    def __init__(
        self,
        problem: str,
        ends: list[str],
        grid: Grid,
        place: Place | None = None,
        may_be_inverted: bool = False,
    ) -> None:
        options = " and ".join(f"--{end} ROW,COL" for end in ends)
        advice = f"Give {options}, counted from 0." + SWAP_ADVICE * may_be_inverted
        super().__init__(problem, place, advice)
        self.ends, self.grid, self.may_be_inverted = ends, grid, may_be_inverted
