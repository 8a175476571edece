"""What every form is read into: a finished rectangle of symbols, and what the file says of it."""

from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from ...errors import Place

Role = Literal["wall", "open", "entrance", "exit"]


class Doubt(NamedTuple):
    """A reason why the proposed reading may not be the one that was meant."""

    cause: str
    place: Place | None = None
    options: str = ""  # those of the command line that would settle it


@dataclass
class Sheet:
    cells: str  # one ASCII character a square, row after row
    cols: int
    names: dict[str, str] = field(default_factory=dict)  # the symbol that a character stands for
    roles: dict[str, Role] = field(default_factory=dict)  # by character, where the form fixes them
    notes: list[str] = field(default_factory=list)  # how it was read, a few words each
    doubts: list[Doubt] = field(default_factory=list)
    has_thin_walls: bool = False  # if so, cell (r, c) of the drawing is square (2r + 1, 2c + 1)
