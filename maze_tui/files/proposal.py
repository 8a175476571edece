"""The one result of reading: the best maze that a file's sheets give, and the doubts about it."""

from collections.abc import Mapping
from dataclasses import dataclass

from ..errors import MazeError, printable
from ..maze import Maze
from .attempt import Answers, Attempt
from .forms.sheet import Doubt, Role, Sheet
from .forms.splitting import canonical
from .markers import doubt_about, symbol_option
from .remarks import Remarks, read_remarks, skipped_lines
from .roles import CUSTOMARY, Masonry, wall_and_floor

ROLES: list[Role] = ["wall", "open", "entrance", "exit"]
CORRIDORS = 0.3  # of the inside, at least, is floor in a maze; obstacles in a field take less
SKETCH = 0.1  # of the largest maze; a block that is smaller is not proposed first


@dataclass
class Proposal:
    attempt: Attempt
    remarks: Remarks
    answers: Answers
    doubts: list[Doubt]
    number: int  # of this maze in its file, from 1
    total: int

    @property
    def maze(self) -> Maze:
        return self.attempt.maze

    @property
    def note(self) -> str:
        """How the file was read, in one line."""
        attempt, sheet = self.attempt, self.attempt.sheet
        parts = [f"maze {self.number} of {self.total}" if self.total > 1 else "", self.maze.size]
        parts += sheet.notes
        if (walls := attempt.symbols_for("wall")) and not sheet.has_thin_walls:
            parts.append(f"{walls} = wall")
        parts += attempt.ends.note, skipped_lines(sheet)
        if self.remarks.wrong_size and self.remarks.wrong_size not in self.doubts:
            parts.append(f"although {self.remarks.wrong_size.cause}")
        return printable(", ".join(filter(None, parts)))

    def is_only_solved_inverted(self) -> bool:
        """Return whether a file in the saved form has no path, but would with 0 as the wall."""
        attempt = self.attempt
        is_saved = attempt.sheet.roles.get("1") == "wall" and not self.answers.symbols
        if not is_saved or attempt.is_closed or attempt.has_path:
            return False
        roles = attempt.roles | Masonry("0", "1", "certain").roles
        inverted = attempted(attempt.sheet, roles, self.remarks, self.answers)
        return inverted is not None and inverted.has_path


def propose(sheets: list[Sheet], answers: Answers) -> Proposal:
    number, doubts = choose_maze(sheets, answers.maze)
    sheet = sheets[number - 1]
    remarks = read_remarks(sheet)
    fixed = sheet.roles | named_characters(sheet, answers.symbols)
    masonry = wall_and_floor(sheet, fixed, remarks.legend)
    attempt, wall_doubts = better_way_round(sheet, masonry, fixed, remarks, answers)

    doubts += sheet.doubts + wall_doubts + attempt.doubts + attempt.ends.doubts
    if remarks.wrong_size and not (answers.entrance and answers.exits):
        doubts.insert(0, remarks.wrong_size)
    elif remarks.stray_row:
        doubts.insert(0, remarks.stray_row)
    if sheet.is_traced and not doubts and not answers.symbols and not attempt.has_path:
        doubts.append(Doubt("as read, it has no path, so a wall or an end may be mistaken"))
    if sheet.rows == 1 and masonry.wall and not attempt.has_path:
        doubts.append(Doubt("all the cells are in one row, with walls between them"))
    if not attempt.symbols_for("wall") and sheet.symbol(masonry.floor or "0") not in CUSTOMARY:
        doubts.append(
            doubt_about(sheet, masonry.floor or "", "is taken as floor, and nothing as wall")
        )
    return Proposal(attempt, remarks, answers, doubts, number, len(sheets))


def choose_maze(sheets: list[Sheet], wanted: int | None) -> tuple[int, list[Doubt]]:
    if wanted is not None and not 1 <= wanted <= len(sheets):
        raise MazeError(f"there is no maze {wanted}: the file holds {len(sheets)}")
    if wanted is not None or len(sheets) == 1:
        return wanted or 1, []
    least = SKETCH * max(len(sheet.cells) for sheet in sheets)
    number = next(at for at, sheet in enumerate(sheets, 1) if len(sheet.cells) >= least)
    cause = f"a second maze starts here; the file holds {len(sheets)}"
    return number, [Doubt(cause, sheets[1].locate(0, 0), "--maze N")]


def named_characters(sheet: Sheet, symbols: Mapping[str, Role]) -> dict[str, Role]:
    for symbol, role in symbols.items():
        if role not in ROLES:
            raise MazeError(f"the role of '{symbol}' is one of {', '.join(ROLES)}, not '{role}'")
    roles = {canonical(str(symbol)): role for symbol, role in symbols.items()} | dict(symbols)
    return {char: roles[sheet.symbol(char)] for char in sheet.counts if sheet.symbol(char) in roles}


def attempted(
    sheet: Sheet, roles: Mapping[str, Role], remarks: Remarks, answers: Answers
) -> Attempt | None:
    try:
        return Attempt(sheet, roles, remarks, answers)
    except MazeError:
        return None


def better_way_round(
    sheet: Sheet, masonry: Masonry, fixed: Mapping[str, Role], remarks: Remarks, answers: Answers
) -> tuple[Attempt, list[Doubt]]:
    """Return the reading that the evidence favours, and a doubt if it fits both ways."""

    def roles(masonry: Masonry) -> dict[str, Role]:
        legend = {c: role for c, role in remarks.legend.items() if may_be(sheet, c, role)}
        return legend | masonry.roles | dict(fixed)

    usual = None
    try:
        usual = Attempt(sheet, roles(masonry), remarks, answers)
    except MazeError:
        # Ends that were given may lie on the floor the other way round.
        is_walled = set(sheet.border) == {masonry.wall}
        if masonry.grounds not in ("custom", "border") or is_walled:
            raise
        if not (other := attempted(sheet, roles(masonry.swapped()), remarks, answers)):
            raise
    else:
        if is_beyond_doubt(usual, masonry):
            return usual, []
        other = attempted(sheet, roles(masonry.swapped()), remarks, answers)
        if not (other and is_a_rival(other, masonry)):
            return usual, []

    best = max(filter(None, [usual, other]), key=evidence)
    wall, floor = (sheet.symbol(char or "") for char in (masonry.wall, masonry.floor))
    if best is other:
        wall, floor = floor, wall
    options = f"{symbol_option(wall, 'wall')} or {symbol_option(floor, 'wall')}"
    return best, [Doubt(f"'{wall}' is taken as the wall, but it may be '{floor}'", None, options)]


def may_be(sheet: Sheet, char: str, role: Role) -> bool:
    """Return whether a legend can be right: in a program, `start = 0` says nothing of 0."""
    return role != "entrance" or sheet.counts[char] == 1


def is_beyond_doubt(usual: Attempt, masonry: Masonry) -> bool:
    if masonry.grounds == "certain" or (masonry.grounds != "border" and usual.is_closed):
        return True
    if masonry.grounds == "strong":
        return usual.has_path
    return usual.is_enclosed and usual.is_solved


def is_a_rival(other: Attempt, masonry: Masonry) -> bool:
    """Return whether the reading with wall and floor swapped is worth a doubt."""
    if masonry.grounds == "strong":
        return other.is_solved and other.is_enclosed
    if masonry.grounds == "border" or other.is_solved:
        return True
    if not other.border.is_walled:
        return False
    sheet, floor = other.sheet, masonry.wall or ""
    inside = len(sheet.cells) - len(sheet.border)
    return other.has_path or (other.is_enclosed and sheet.counts[floor] >= CORRIDORS * inside > 0)


def evidence(attempt: Attempt) -> tuple[bool, ...]:
    """Return what speaks for a reading, the weightiest first."""
    return (
        attempt.is_solved and attempt.is_enclosed,
        attempt.is_solved,
        attempt.has_path and attempt.ends.are_stated,
        attempt.has_path and attempt.border.is_walled,
        attempt.is_enclosed,
    )
