"""The one result of reading: the best maze that a file's sheets give, and the doubts about it."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from ..errors import MazeError, printable
from ..maze import Cell, Maze
from .border import DOORS, END
from .ends import End, Ends, Plan, first_few
from .forms.delimiters import canonical
from .forms.saved import SAVED_ROLES
from .readings import FIRM, Reading, ranked, readings_of
from .sheet import ENDS, ROLES, Doubt, Remarks, Role, Sheet
from .symbols import CUSTOMARY, Roles, doubt_about, shown, symbol_option

SCRAP = "this does not look like a maze: its likeliest rows are not a grid of walls and floor"
SKETCH = 0.1  # of the largest maze; a block that is smaller is not proposed first


class Answers(NamedTuple):
    """What the user has settled."""

    entrance: Cell | None = None
    exits: Sequence[Cell] = ()
    symbols: Mapping[str, Role] = {}
    maze: int | None = None  # which of the file's mazes, counted from 1


@dataclass
class Proposal:
    """The best reading of a file, as a maze. With no doubts, it is taken without asking."""

    maze: Maze
    reading: Reading
    remarks: Remarks
    answers: Answers
    doubts: list[Doubt]
    number: int  # of this maze in its file, from 1
    total: int

    @property
    def plan(self) -> Plan:
        return self.reading.plan

    @property
    def note(self) -> str:
        """How the file was read, in one line."""
        reading = self.reading
        plan, sheet = self.plan, self.plan.sheet
        parts = [f"maze {self.number} of {self.total}" if self.total > 1 else "", self.maze.size]
        parts += sheet.notes
        if plan.chars("wall") and not sheet.has_thin_walls:
            parts.append(f"{plan.symbols('wall')} = wall")
        if self.maze.has_mud:
            parts.append(f"{plan.symbols('mud')} = mud")
        parts += reading.ends.note, skipped_lines(sheet), *self.reservations()
        return printable(", ".join(filter(None, parts)))

    def reservations(self) -> Iterator[str]:
        """Yield what speaks against the reading, but too weakly for a doubt."""
        plan, wrong_size = self.plan, self.remarks.wrong_size
        if wrong_size and wrong_size not in self.doubts:
            yield f"although {wrong_size.cause}"
        side = plan.border.open_side
        if plan.sheet.is_saved and plan.may_be_cut and side and not self.reading.has_path:
            yield f"although it may be cut off at the {side}"

    def choices(self) -> Iterator[str]:
        """Yield a sentence for each thing that could have been read another way."""
        reading, plan = self.reading, self.plan
        if self.total > 1:
            yield f"This is maze {self.number} of the {self.total} in the file."
        is_customary = not reading.wall or reading.custom in FIRM
        if plan.chars("wall") and (self.answers.symbols or not is_customary):
            yield printable(f"The wall is {plan.symbols('wall')}.")
        if not reading.ends.entrance.is_marked or not reading.ends.exit.is_marked:
            yield printable(f"The app took the {reading.ends.note}.")
        if skipped := skipped_lines(plan.sheet):
            yield f"The app {skipped}."
        for reservation in self.reservations():
            yield printable(f"It was read as it is, {reservation}.")

    def is_only_solved_inverted(self) -> bool:
        """Return whether a file in the saved form has no path, but would with 0 as the wall."""
        plan = self.plan
        is_in_saved_digits = plan.sheet.roles is SAVED_ROLES and not self.answers.symbols
        has_outer_wall = plan.border.is_closed or plan.may_be_cut
        if not is_in_saved_digits or has_outer_wall or self.reading.has_path:
            return False
        inverted = Plan(plan.sheet, plan.roles | {"0": "wall", "1": "open"})
        return Reading(inverted, self.reading.ends, []).has_path


def propose(sheets: list[Sheet], answers: Answers) -> Proposal:
    """Return the best reading that agrees with the answers. Raise MazeError if it is no maze."""
    number, doubts = choose_sheet(sheets, answers.maze)
    sheet = sheets[number - 1]
    remarks = remarks_on(sheet)
    fixed = sheet.roles | mud_in(sheet, remarks) | named_characters(sheet, answers.symbols)
    entrance = [answers.entrance] if answers.entrance else []
    given = Ends(End(entrance, "as given"), End(answers.exits, "as given"))
    readings = every_reading = list(readings_of(sheet, fixed, remarks, given))
    usual = [it for it in readings if it.custom in FIRM and it.is_possible]
    if any(it.plan.may_be_cut and (it.ends.doubt or cut_side(it, remarks)) for it in usual):
        # The other way round, what is left of the outer wall would pass for a path.
        readings = [it for it in readings if not it.is_unusual]
    best, *rivals = ranked(readings)
    maze = best.maze

    if best.is_unusual:  # that is never taken without asking
        rivals += readings
    doubts += filter(None, [remarks.wrong_size, remarks.stray_line, *sheet.doubts])
    doubts += doubts_about_the_wall(best, rivals)
    doubts += doubts_about_symbols(best, fixed)
    doubts += doubts_about_ends(best, rivals, remarks)
    doubts += doubts_about_shape(best, remarks)
    if doubts and not any(rival.wall != best.wall for rival in rivals):
        doubts += doubts_about_the_wall(best, ways_along_the_wall(best, every_reading))
    if not given.missing:
        doubts = [doubt for doubt in doubts if tuple(doubt.ends) != ENDS]
    if doubts and not answers.symbols and is_a_scrap(best):
        raise MazeError(SCRAP, sheet.locate(0, 0))
    if sheet.is_traced and not doubts and not answers.symbols and not best.has_path:
        doubts.append(Doubt("as read, it has no path, so a wall or an end may be mistaken"))
    return Proposal(maze, best, remarks, answers, doubts, number, len(sheets))


def is_a_scrap(best: Reading) -> bool:
    """Return whether a doubtful grid is only a strip of a longer text, or a table of other data."""
    sheet = best.plan.sheet
    least = 2 if best.custom in FIRM else 3  # rows and cols
    is_a_strip = min(sheet.rows, sheet.cols) < least and len(sheet.above + sheet.below) > sheet.rows
    wall_and_floor = sum(count for _, count in sheet.counts.most_common(2))
    return is_a_strip or (len(best.unknown) > 3 and 2 * wall_and_floor < len(sheet.cells))


def choose_sheet(sheets: list[Sheet], wanted: int | None) -> tuple[int, list[Doubt]]:
    if wanted is not None and not 1 <= wanted <= len(sheets):
        raise MazeError(f"there is no maze {wanted}: the file holds {len(sheets)}")
    if wanted is not None or len(sheets) == 1:
        return wanted or 1, []
    least = SKETCH * max(len(sheet.cells) for sheet in sheets)
    number = next(at for at, sheet in enumerate(sheets, 1) if len(sheet.cells) >= least)
    cause = f"a second maze starts here; the file holds {len(sheets)}"
    return number, [Doubt(cause, sheets[1].locate(0, 0), option="--maze N")]


def remarks_on(sheet: Sheet) -> Remarks:
    if not sheet.above and not sheet.below:
        return Remarks({}, sheet.ends, False, None, None, None)
    from .headers import read_remarks  # its patterns take a while to compile

    return read_remarks(sheet)


def skipped_lines(sheet: Sheet) -> str:
    """Return the numbers of the skipped lines, as in `skipped lines 1-3 and 14`."""
    spans = []
    for lines in filter(None, [sheet.above, sheet.below]):
        first, last = lines[0].number, lines[-1].number
        spans.append(str(first) if first == last else f"{first}-{last}")
    numbers = " and ".join(dict.fromkeys(spans))
    if not numbers:
        return ""
    return f"skipped {'line' if numbers.isdigit() else 'lines'} {numbers}"


def mud_in(sheet: Sheet, remarks: Remarks) -> Roles:
    """Only the saved form has 3, 4 and 5, so these are its digits, however they are laid out."""
    has_its_digits = {"3", "4", "5"} <= sheet.counts.keys() <= SAVED_ROLES.keys()
    if not has_its_digits or not remarks.legend.items() <= SAVED_ROLES.items():
        return {}
    return {char: SAVED_ROLES[char] for char in "015" if char in sheet.counts}


def named_characters(sheet: Sheet, symbols: Mapping[str, Role]) -> Roles:
    for symbol, role in symbols.items():
        if role not in ROLES:
            raise MazeError(f"the role of '{symbol}' is one of {', '.join(ROLES)}, not '{role}'")
    roles = {canonical(str(symbol)): role for symbol, role in symbols.items()} | dict(symbols)
    return {char: roles[sheet.symbol(char)] for char in sheet.counts if sheet.symbol(char) in roles}


def doubts_about_the_wall(best: Reading, rivals: list[Reading]) -> Iterator[Doubt]:
    if other := next((rival for rival in rivals if rival.wall != best.wall), None):
        cause = f"{shown(best.wall)} is taken as the wall, but it may be {shown(other.wall)}"
        if reasons := [clue for clue in best.clues() if clue.points > 0 and not clue.holds(other)]:
            strongest = max(reasons, key=lambda it: it.points)
            cause += f". In favour of {shown(best.wall)}: {strongest.says}"
        options = f"{symbol_option(best.wall, 'wall')} or {symbol_option(other.wall, 'wall')}"
        yield Doubt(cause, option=options)


def ways_along_the_wall(best: Reading, readings: list[Reading]) -> list[Reading]:
    """Return the readings with the other symbol as the wall that have a path.

    An outer wall always joins its corners, even one that is cut off below, so that tells nothing.
    Nor does it if the best reading has a path too, between ends that are no guess.
    """
    sheet, border = best.plan.sheet, best.plan.border
    gaps_above_the_cut = sum(row < sheet.rows - 1 for row, _ in border.gaps)
    is_cut_off = border.open_side and gaps_above_the_cut < DOORS
    if best.is_enclosed or is_cut_off or best.is_solved:
        return []
    last_corner = sheet.rows - 1, sheet.cols - 1
    others = [it for it in readings if it.wall != best.wall and it.is_possible]
    aimed = [it for it in others if it.ends.exit.is_marked or last_corner in it.ends.exit.cells]
    return [it for it in aimed if it.has_path]


def doubts_about_ends(best: Reading, rivals: list[Reading], remarks: Remarks) -> Iterator[Doubt]:
    if best.ends.doubt:
        yield best.ends.doubt
    elif ends := next((r.ends for r in rivals if r.plan is best.plan and r is not best), None):
        cells = f"{first_few(ends.entrance.cells)} → {first_few(ends.exit.cells)}"
        cause = f"these ends fit more than one way of counting, and may mean {cells}"
        yield Doubt(cause, remarks.ends and remarks.ends.place, ENDS)


def doubts_about_symbols(best: Reading, fixed: Roles) -> Iterator[Doubt]:
    plan, sheet = best.plan, best.plan.sheet
    yield from best.doubts
    for char in best.unknown:
        taken = "floor" if plan.roles[char] == "open" else "wall"
        yield doubt_about(sheet, char, f"is unknown, and taken as {taken}")
    [(commonest, _)] = sheet.counts.most_common(1)
    is_told = commonest in fixed or commonest in best.unknown or plan.roles[commonest] != "open"
    if not plan.chars("wall") and not is_told and sheet.symbol(commonest) not in CUSTOMARY:
        yield doubt_about(sheet, commonest, "is taken as floor, and nothing as wall")


def cut_side(reading: Reading, remarks: Remarks) -> str | None:
    """Return the side at which the outer wall breaks off, unless the maze is shown to be whole."""
    sheet, border = reading.plan.sheet, reading.plan.border
    side = border.open_side
    if not side or remarks.has_size or sheet.has_size:
        return None
    ends = [*reading.ends.entrance.cells, *reading.ends.exit.cells]
    has_an_end = END in border.sides[side] or (sheet.is_traced and border.gaps == ends)
    return None if has_an_end and reading.has_path else side


def doubts_about_shape(best: Reading, remarks: Remarks) -> Iterator[Doubt]:
    sheet, border = best.plan.sheet, best.plan.border
    if sheet.is_saved:
        return
    if sheet.rows == 1 and not best.has_path:
        yield Doubt("all the cells are in one row, with walls between them")
    if side := cut_side(best, remarks):
        cause = f"the maze is walled on three sides, so it may be cut off at the {side}"
        yield Doubt(cause, sheet.locate(sheet.rows - 1, 0) if side == "bottom" else None, ENDS)
    elif remarks.short_of_square and (border.open_side or not border.is_walled):
        yield remarks.short_of_square
