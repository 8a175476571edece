"""Where the entrance and the exits may be, once each symbol has a role."""

from collections.abc import Sequence
from itertools import permutations, product
from typing import NamedTuple

from ..errors import Place
from ..maze import Cell
from .border import DOORS, Border
from .sheet import ENDS, ORDERS, Doubt, Order, Role, Sheet, StatedEnds
from .symbols import Roles

Spots = Sequence[Cell]

MOST_LISTED = 4  # cells in a message
TINY = 25  # cells: so few can be walled on three sides by chance


class Plan:
    """A sheet with a role for every symbol: a maze, but for its ends."""

    def __init__(self, sheet: Sheet, roles: Roles) -> None:
        self.sheet, self.roles = sheet, roles
        self.border = Border(sheet, roles)

    @property
    def may_be_cut(self) -> bool:
        is_broken = self.border.open_side or (self.border.is_walled and len(self.border.gaps) == 1)
        return len(self.sheet.cells) > TINY and bool(is_broken)

    def chars(self, *roles: Role) -> list[str]:
        return [char for char, role in self.roles.items() if role in roles]

    def symbols(self, role: Role) -> str:
        symbols = map(self.sheet.symbol, self.chars(role))
        return " ".join("space" if symbol == " " else symbol for symbol in symbols)

    def holds(self, cell: Cell) -> bool:
        return 0 <= cell[0] < self.sheet.rows and 0 <= cell[1] < self.sheet.cols

    def is_open(self, cell: Cell) -> bool:
        at = cell[0] * self.sheet.cols + cell[1]
        return self.holds(cell) and self.roles[self.sheet.cells[at]] != "wall"

    def marked(self, end: Role) -> list[Cell]:
        """Return the first few cells that are marked as this end, in reading order."""
        offsets = []
        for char in self.chars(end):
            offset = -1
            for _ in range(min(self.sheet.counts[char], MOST_LISTED + 1)):
                offset = self.sheet.cells.index(char, offset + 1)
                offsets.append(offset)
        return [divmod(offset, self.sheet.cols) for offset in sorted(offsets)]

    def outermost_floor(self) -> list[Cell]:
        cells, floors = self.sheet.cells, self.chars("open", "mud")
        offsets = sorted([*map(cells.find, floors), *map(cells.rfind, floors)])
        return [divmod(offset, self.sheet.cols) for offset in offsets[:1] + offsets[-1:]]


class End(NamedTuple):
    """The entrance or the exits, and where the reader got them from."""

    cells: Spots = ()  # none while it is missing
    source: str = ""  # as the note words it
    is_marked: bool = False  # in the grid


class Ends(NamedTuple):
    """Both ends of a reading. They are filled in from one source after another."""

    entrance: End
    exit: End
    doubt: Doubt | None = None  # why they are only a guess

    @property
    def missing(self) -> list[Role]:
        ends: dict[Role, End] = {"entrance": self.entrance, "exit": self.exit}
        return [role for role, end in ends.items() if not end.cells]

    def filled(self, entrance: Spots, exits: Spots, source: str, is_marked: bool = False) -> "Ends":
        """Return these ends, with those that are missing taken from another source."""
        start = self.entrance if self.entrance.cells else End(entrance[:1], source, is_marked)
        exit = self.exit if self.exit.cells else End(exits, source, is_marked)
        return Ends(start, exit, self.doubt)

    def doubted(self, cause: str, place: Place | None = None) -> "Ends":
        """Return these ends with a doubt about those that are still to be filled."""
        return self._replace(doubt=self.doubt or Doubt(cause, place, self.missing))

    @property
    def note(self) -> str:
        entrance, exit = self.entrance.source, self.exit.source
        return f"ends {exit}" if entrance == exit else f"entrance {entrance}, exit {exit}"


def likely_ends(plan: Plan, stated: StatedEnds | None, given: Ends) -> list[Ends]:
    """Return the ends from the first source that applies: more than one if it is ambiguous."""
    known = from_markers(plan, given)
    if not known.missing:
        return [known]
    choices = []
    for ends in from_numbers(plan, known, stated):
        is_half_told = plan.chars(*ENDS) or ends.missing != given.missing
        if len(ends.missing) == 1 and is_half_told:
            ends = guessed(plan, ends.doubted(f"the file gives no {ends.missing[0]}"))
        choices.append(by_custom(plan, ends) if ends.missing else ends)
    return choices


def from_markers(plan: Plan, given: Ends) -> Ends:
    entrances, exits = map(plan.marked, ENDS)
    markers = list(filter(None, map(plan.symbols, ENDS)))
    noun = "markers" if len(markers) > 1 else "marker"
    source = f"from the {noun} {' and '.join(markers)}"
    if len(entrances) > 1 and "entrance" in given.missing:
        cause = f"there are several entrances: {first_few(entrances)}"
        given = given._replace(doubt=Doubt(cause, ends=["entrance"]))
    return given.filled(entrances, exits, source, is_marked=True)


def from_numbers(plan: Plan, known: Ends, stated: StatedEnds | None) -> list[Ends]:
    """Return the ends for each way to count the file's numbers that puts them on the floor."""
    fits = on_the_floor(plan, stated) if stated else []
    if not stated or (stated.is_loose and not fits):
        return [known]
    if stated.doubt or not fits:
        origin, order = stated.origins[0], stated.orders[0]
        way = f"counted from {origin} as ({order.replace('-', ', ')})"
        cause = stated.doubt or f"{way}, {objection(plan, stated, origin, order)}"
        known = known.doubted(cause, stated.place)
    if stated.may_be_swapped or not fits:
        either = stated._replace(orders=(*stated.orders, *ORDERS))
        fits = on_the_floor(plan, either) or on_the_floor(plan, either._replace(origins=(1,)))
    source = "as the file gives" if stated.place else "by custom"
    return [known.filled(entrance, exits, source) for entrance, exits in fits] or [known]


def on_the_floor(plan: Plan, stated: StatedEnds) -> list[tuple[list[Cell], list[Cell]]]:
    """Return the entrance and the exits by each way of counting that fits."""
    fits = []
    for origin, order in product(stated.origins, stated.orders):
        entrance = [square_of(plan, pair, origin, order) for pair in stated.entrance]
        exits = [square_of(plan, pair, origin, order) for pair in stated.exits]
        if not objection(plan, stated, origin, order) and (entrance, exits) not in fits:
            fits.append((entrance, exits))
    return fits


def square_of(plan: Plan, pair: Cell, origin: int, order: Order) -> Cell:
    row, col = (number - origin for number in (pair[::-1] if order == "x-y" else pair))
    return (2 * row + 1, 2 * col + 1) if plan.sheet.has_thin_walls else (row, col)


def objection(plan: Plan, stated: StatedEnds, origin: int, order: Order) -> str | None:
    """Return why the file's numbers, counted in this way, cannot be the ends."""
    pairs: dict[Role, list[Cell]] = {"entrance": stated.entrance, "exit": stated.exits}
    for end, other in permutations(ENDS):
        for pair in pairs[end]:
            square = square_of(plan, pair, origin, order)
            if not plan.is_open(square):
                return f"the {end} {pair} is {'a wall' if plan.holds(square) else 'off the grid'}"
            if square in plan.marked(other) or (end == "exit" and pair in stated.entrance):
                return f"the {end} {pair} is also the {other}"
    return None


def by_custom(plan: Plan, known: Ends) -> Ends:
    """Return the ends of a grid that marks none: its two gaps, or its corners."""
    sheet, gaps = plan.sheet, plan.border.gaps
    if gaps:
        name = "open corners"
        corners = [(0, 0), (sheet.rows - 1, sheet.cols - 1)]
    else:
        name = "inner corners"
        corners = [(1, 1), (sheet.rows - 2, sheet.cols - 2)]
    walls = [cell for cell in corners if not plan.is_open(cell)]
    has_corners = not walls and (not gaps or corners[0] in gaps)
    if len(gaps) == DOORS and (sheet.is_traced or not has_corners):
        return known.filled(gaps[:1], gaps[1:], "from the two gaps in the border")
    if has_corners:
        if sheet.is_traced:
            known = known.doubted(f"no ends are marked, so the {name} are taken")
        return known.filled(corners[:1], corners[1:], f"from the {name}")
    if gaps:
        cause = f"the border has {'one gap,' if len(gaps) == 1 else 'gaps'} at {first_few(gaps)}"
    else:
        cause = f"the corner {walls[0]} is a wall"
    return guessed(plan, known.doubted(f"no ends are marked, and {cause}"))


def guessed(plan: Plan, known: Ends) -> Ends:
    """Fill the missing ends from the gaps in an outer wall, or else from the outermost floor."""
    gaps = plan.border.gaps if plan.border.is_walled else []
    for cells, source in (gaps, "gaps in the border"), (plan.outermost_floor(), "corners"):
        spare = [cell for cell in cells if cell not in [*known.entrance.cells, *known.exit.cells]]
        known = known.filled(spare[:1], [], f"from the {source}")
        spare = [cell for cell in spare if cell not in known.entrance.cells]
        known = known.filled([], spare if cells is gaps else spare[-1:], f"from the {source}")
    return known


def first_few(cells: Spots) -> str:
    more = " and more" if len(cells) > MOST_LISTED else ""
    return ", ".join(map(str, cells[:MOST_LISTED])) + more
