"""The roles of the rarer symbols: the ends, and whatever else lies on the floor."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from itertools import islice, permutations
from typing import Literal, NamedTuple

from ..errors import MazeError, printable
from ..maze import EXIT, MUD, OPEN, WALL, Cell, Grid, Maze, recode
from ..solver.solve import solve
from .ends import MOST_LISTED, Border, Ends, readings_that_fit
from .forms.delimiters import canonical
from .headers import Remarks, read_remarks, skipped_lines
from .sheet import Doubt, Role, Sheet
from .text import ENTRANCE_WORD, EXIT_WORD, WALL_WORD

KNOWN_PAIRS = ["34", "23", "SE", "SG", "SF", "ST", "AB", "PE"]  # entrance, then exit
KNOWN_ALONE: dict[str, Role] = {
    "3": "entrance",
    "4": "exit",
    "S": "entrance",
    "E": "exit",
    "P": "entrance",
}
LINE = re.compile(r"[-|_\u2500-\u257f]")  # box-drawing characters too
WALL_LIKE = [*"#%█▓■*+XxW1", "-1"]
MOST_MARKED = 4  # as in a micromouse's goal; a commoner symbol may be a trap or a trail

# For symbols in no known pair, by how surely each suggests that end.
ENTRANCE_HINTS = "S@PIDRMOEA"
EXIT_HINTS = "GF$?TXEBAZ9"


def letter_of(symbol: str) -> str:
    """Return a marker's usual letter: `S` for `s` or `start`."""
    if re.fullmatch(ENTRANCE_WORD, symbol, re.IGNORECASE):
        return "S"
    return "E" if re.fullmatch(EXIT_WORD, symbol, re.IGNORECASE) else symbol.upper()


def known_pair(sheet: Sheet, chars: list[str]) -> dict[str, Role]:
    """Return the roles of those `chars` that make a customary pair, the rarest if several do."""
    pairs: list[dict[str, Role]] = []
    letters = {char: letter_of(sheet.symbol(char)) for char in chars}
    for known in KNOWN_PAIRS:
        roles: dict[str, Role] = {known[0]: "entrance", known[1]: "exit"}
        entrances = sum(sheet.counts[char] for char in chars if letters[char] == known[0])
        if roles.keys() <= set(letters.values()) and entrances <= MOST_MARKED:
            pairs.append({char: roles[letters[char]] for char in chars if letters[char] in roles})
    return min(pairs, key=lambda pair: sum(map(sheet.counts.__getitem__, pair)), default={})


def cast_the_rest(sheet: Sheet, settled: Mapping[str, Role]) -> tuple[dict[str, Role], list[Doubt]]:
    """Return a role for every character of the sheet, and the doubts about the ends among them."""
    cast = Cast(sheet, settled)
    cast.take_blanks_as_floor()
    cast.take_a_known_pair()
    cast.take_pacman_dots()
    cast.take_lone_markers()
    cast.doubt_many_exits()
    cast.guess_from_singles()
    cast.guess_several_goals()
    if " " in cast.floors and "." in sheet.counts:
        cast.roles.setdefault(".", "open")
    return cast.roles, cast.doubts


class Cast:
    """The roles that are given out so far. Each rule sees what those before it have left."""

    def __init__(self, sheet: Sheet, settled: Mapping[str, Role]) -> None:
        self.sheet, self.counts = sheet, sheet.counts
        self.roles = {char: role for char, role in settled.items() if char in self.counts}
        self.floors = {char for char, role in self.roles.items() if role == "open"}
        self.sure = set(settled)
        self.doubts: list[Doubt] = []

    def rest(self) -> list[str]:
        return sorted(self.counts.keys() - self.roles.keys(), key=self.sheet.cells.index)

    def singles(self) -> list[str]:
        return [char for char in self.rest() if self.counts[char] == 1]

    def missing(self) -> list[Role]:
        ends: list[Role] = ["entrance", "exit"]
        return [end for end in ends if end not in self.roles.values()]

    def take_blanks_as_floor(self) -> None:
        if any(self.sheet.symbol(char).isdigit() for char in self.floors):
            return  # among digits they are damage
        for char in self.rest():
            if char == " " or (char == "." and self.counts[char] > 1):
                self.roles[char] = "open"

    def take_a_known_pair(self) -> None:
        marked = [char for char, role in self.roles.items() if role in ("entrance", "exit")]
        pair = known_pair(self.sheet, marked + self.rest())
        if all(self.roles.get(char, role) == role for char, role in pair.items()):
            self.roles |= pair

    def take_pacman_dots(self) -> None:
        is_pacman = self.roles.get("%") == "wall" and self.counts.keys() >= set("P. ")
        if is_pacman and "exit" in self.missing():
            self.roles |= {"P": "entrance", ".": "exit"}
            self.sure.add(".")

    def take_lone_markers(self) -> None:
        if len(self.missing()) == 2 and len(self.singles()) >= 2:
            return  # they may be a pair of their own, with other meanings
        for char in self.rest():
            role = KNOWN_ALONE.get(letter_of(self.sheet.symbol(char)))
            if role in self.missing() and self.counts[char] <= MOST_MARKED:
                self.roles[char] = role

    def doubt_many_exits(self) -> None:
        for char, role in self.roles.items():
            is_many = self.counts[char] > MOST_MARKED
            if role == "exit" and is_many and char not in self.sure and char != "4":
                self.doubt_all_are_exits(char)

    def guess_from_singles(self) -> None:
        for char, role in guess_ends(self.sheet, self.singles(), self.missing()).items():
            self.roles[char] = role
            self.doubt(char, f"occurs once, so it is taken as the {role}")

    def guess_several_goals(self) -> None:
        for char in self.rest():
            if self.missing() == ["exit"] and letter_of(self.sheet.symbol(char)) in ("G", "E"):
                self.roles[char] = "exit"
                self.doubt_all_are_exits(char)

    def doubt_all_are_exits(self, char: str) -> None:
        self.doubt(char, f"occurs {self.counts[char]:,} times: all are exits")

    def doubt(self, char: str, what: str) -> None:
        self.doubts.append(doubt_about(self.sheet, char, what))


def guess_ends(sheet: Sheet, singles: list[str], missing: list[Role]) -> dict[str, Role]:
    """Give the `missing` ends to symbols that occur once: by their hints, then in reading order."""
    guessed: dict[str, Role] = {}
    hints: dict[Role, str] = {"entrance": ENTRANCE_HINTS, "exit": EXIT_HINTS}
    offers = [
        (hints[end].index(letter), char, end)
        for char in singles
        for end in missing
        if len(letter := letter_of(sheet.symbol(char))) == 1 and letter in hints[end]
    ]
    if all(sheet.symbol(char).isdigit() for char in singles):
        singles = sorted(singles, key=sheet.symbol)
    is_a_goal = len(singles) == 1 and not sheet.symbol(singles[0]).isalpha()  # a lone letter starts
    ends = missing[::-1] if is_a_goal else missing
    offers = sorted(offers) + [(0, char, end) for end in ends for char in singles]
    for _, char, end in offers:
        if char not in guessed and end not in guessed.values():
            guessed[char] = end
    return guessed


def looks_like_a_wall(sheet: Sheet, char: str) -> bool:
    """Return whether a symbol that is neither common nor an end is likelier a wall than an item."""
    count, symbol = sheet.counts[char], sheet.symbol(char)
    is_in_the_border = 2 * sheet.border.count(char) > count
    is_masonry = count > 2 and (is_in_the_border or symbol in WALL_LIKE)
    return (is_masonry or bool(LINE.fullmatch(symbol))) and not sheet.has_thin_walls


def doubt_about(sheet: Sheet, char: str, what: str) -> Doubt:
    symbol = sheet.symbol(char)[:40]
    shown = "an empty cell" if symbol == " " else f"'{symbol}'"
    return Doubt(f"{shown} {what}", sheet.place_of(char), symbol_option(symbol, "ROLE"))


def symbol_option(symbol: str, role: str) -> str:
    """Return the option that gives `symbol` a role, as a shell would take it."""
    if symbol.isalnum():
        return f"--symbol {symbol}={role}"
    quote = '"' if "'" in symbol else "'"
    return f"--symbol={quote}{symbol}={role}{quote}"


# Which of a sheet's symbols are the wall and the floor.

SURE_WALLS = ["#", "%", "█"]  # wherever they are common
WALLS_BESIDE_DOTS = ["@", "*"]
FLOORS = [" ", "."]
CUSTOMARY = {*SURE_WALLS, *FLOORS, "0", "1"}
CUSTOM_SHARE = 0.1  # of the second commonest symbol; a customary one that is rarer is an item

# Why a symbol is taken for the wall, from the strongest reason to the weakest.
Grounds = Literal["certain", "strong", "custom", "border"]


class Masonry(NamedTuple):
    wall: str | None  # None where the sheet has no such symbol, or it has its role already
    floor: str | None
    grounds: Grounds

    @property
    def roles(self) -> dict[str, Role]:
        roles: dict[str | None, Role] = {self.wall: "wall", self.floor: "open"}
        return {char: role for char, role in roles.items() if char}

    def swapped(self) -> "Masonry":
        return Masonry(self.floor, self.wall, self.grounds)


def wall_and_floor(sheet: Sheet, fixed: Mapping[str, Role], legend: Mapping[str, Role]) -> Masonry:
    """Return the likelier way round. `fixed` has what the form or the user has settled."""
    common = common_symbols(sheet, fixed)
    sure = [char for char in common if is_sure_wall(sheet.symbol(char)) and char not in fixed]
    pair = sorted(common, key=lambda char: char not in sure[:1])[:2]
    free = [char for char in pair if char not in fixed]
    settled = {fixed[char] for char in pair if char in fixed}
    if not free or {"wall", "open"} <= {sheet.roles.get(char) for char in sheet.counts}:
        return Masonry(None, None, "certain")
    for wall, floor in permutations(free, 2):
        if legend.get(wall) == "wall" or legend.get(floor) == "open":
            return Masonry(wall, floor, "strong")
    if sure and len(free) > 1:
        return Masonry(free[0], free[1], "strong")
    if sure:
        return Masonry(sure[0], None, "certain")
    if settled or len(pair) == 1:
        is_wall = settled == {"open"} if settled else sheet.symbol(free[0]) == "1"
        return Masonry(free[0], None, "certain") if is_wall else Masonry(None, free[0], "certain")
    return by_custom(sheet, pair)


def by_custom(sheet: Sheet, pair: list[str]) -> Masonry:
    """Return the usual way round for two symbols of which nothing else is known."""
    if set(pair) == set(FLOORS):  # with nothing else, one of them must be the wall
        return Masonry(".", " ", "border")
    for wall, floor in permutations(pair):
        symbols = sheet.symbol(wall), sheet.symbol(floor)
        if floor == " " or (floor == "." and symbols[0] in WALLS_BESIDE_DOTS):
            return Masonry(wall, floor, "certain")
        if symbols == ("1", "0") or floor == ".":
            return Masonry(wall, floor, "custom")
    wall, floor = sorted(pair, key=sheet.border.count, reverse=True)
    return Masonry(wall, floor, "border")


def common_symbols(sheet: Sheet, fixed: Mapping[str, Role]) -> list[str]:
    """Return the symbols that may be wall or floor: the customary ones, then the most frequent."""
    counts = sheet.counts
    second = min((count for _, count in counts.most_common(2)), default=0)
    markers = [char for char in known_pair(sheet, list(counts)) if counts[char] <= MOST_MARKED]
    customary, others = [], []
    for char, count in counts.most_common():
        if fixed.get(char) in ("mud", "entrance", "exit"):
            continue
        if sheet.symbol(char) in CUSTOMARY and count >= CUSTOM_SHARE * second:
            customary.append(char)
        elif char in fixed or (count > 2 and char not in markers):
            others.append(char)
    if others and all(char in FLOORS for char in customary):  # then the wall is among the others
        return customary[:1] + others
    return customary + others


def is_sure_wall(symbol: str) -> bool:
    return symbol in SURE_WALLS or bool(re.fullmatch(WALL_WORD, symbol, re.IGNORECASE))


# One way to read a sheet, followed through to a maze.

OUTER_WALL = 0.6  # of the border; a path along two sides takes only half
SQUARES: dict[Role, int] = {"wall": WALL, "open": OPEN, "mud": MUD, "entrance": OPEN, "exit": EXIT}


class Answers(NamedTuple):
    """What the user has settled."""

    entrance: Cell | None = None
    exits: Sequence[Cell] = ()
    symbols: Mapping[str, Role] = {}
    maze: int | None = None  # which of the file's mazes, counted from 1


class Attempt:
    """Raises MazeError if these roles and answers make no maze."""

    def __init__(
        self, sheet: Sheet, settled: Mapping[str, Role], remarks: Remarks, answers: Answers
    ) -> None:
        self.sheet, self.remarks, self.answers = sheet, remarks, answers
        known, self.doubts = cast_the_rest(sheet, settled)
        strangers = [char for char in sheet.counts if char not in known]
        self.build(known | dict.fromkeys(strangers, "open"))
        self.cast_strangers([char for char in strangers if not self.is_a_drawn_path(char)])

    def cast_strangers(self, strangers: list[str]) -> None:
        """Make walls of those that look like one, unless they lie inside and bar the only path."""
        if walls := [char for char in strangers if looks_like_a_wall(self.sheet, char)]:
            as_floor, had_path = self.roles, self.has_path
            self.build(as_floor | dict.fromkeys(walls, "wall"))
            if had_path and not self.has_path and set(walls).isdisjoint(self.sheet.border):
                self.build(as_floor)
        for char in strangers:
            taken = "floor" if self.roles[char] == "open" else "wall"
            self.doubts.append(doubt_about(self.sheet, char, f"is unknown, and taken as {taken}"))

    def build(self, roles: dict[str, Role]) -> None:
        self.roles = roles
        self._has_path: bool | None = None
        grid = self.grid_of(roles)
        if OPEN not in grid.squares and not grid.has_mud:
            problem = "this does not look like a maze: no cell is open"
            raise MazeError(problem, self.sheet.locate(0, 0))
        self.border = Border(grid)
        self.ends = self.find_ends(grid)
        self.maze = self.ends.maze()

    def grid_of(self, roles: Mapping[str, Role]) -> Grid:
        codes = {ord(char): SQUARES[role] for char, role in roles.items()}
        squares = recode(self.sheet.cells.encode(), codes, WALL)
        return Grid.from_flat(squares, self.sheet.cols, self.sheet.has_thin_walls)

    def find_ends(self, grid: Grid) -> Ends:
        sheet, remarks, answers, ends = self.sheet, self.remarks, self.answers, Ends(grid)
        ends.offer(answers.entrance, answers.exits, "as given")
        markers = " and ".join(
            filter(None, [self.symbols_for("entrance"), self.symbols_for("exit")])
        )
        ends.take_marked(self.marked_entrances(), markers)
        stated, possible = remarks.ends, remarks.possible_ends
        is_whole = stated and stated.entrance and stated.exits
        if not is_whole and possible and readings_that_fit(grid, possible, possible.origins):
            stated = possible
        if ends.missing and stated:
            ends.take_stated(stated)
        is_half_told = markers or ends.are_stated
        if len(ends.missing) == 1 and is_half_told:
            ends.take_partner(self.border)
        elif ends.missing:
            ends.take_customary(self.border, not sheet.is_traced, remarks.starts_below)
        return ends

    def marked_entrances(self) -> list[Cell]:
        """Return the first few, in reading order."""
        offsets = []
        for char in (char for char, role in self.roles.items() if role == "entrance"):
            found = re.finditer(re.escape(char), self.sheet.cells)
            most = min(self.sheet.counts[char], MOST_LISTED + 1)
            offsets += [at.start() for at in islice(found, most)]
        return [divmod(offset, self.sheet.cols) for offset in sorted(offsets)]

    def symbols_for(self, role: Role) -> str:
        symbols = [self.sheet.symbol(char) for char in self.roles if self.roles[char] == role]
        return " ".join("space" if symbol == " " else symbol for symbol in symbols)

    def is_a_drawn_path(self, char: str) -> bool:
        """Return whether the cells of `char` are a way from the entrance to an exit."""
        count, maze = self.sheet.counts[char], self.maze
        is_outer_wall = self.sheet.border.count(char) > OUTER_WALL * len(self.sheet.border)
        is_a_line = LINE.fullmatch(self.sheet.symbol(char))  # as along a frame
        if count < 2 or is_outer_wall or is_a_line or "wall" not in self.roles.values():
            return False
        squares = bytearray(self.grid_of({char: "open"}).squares)
        squares[maze.start] = OPEN
        for index in maze.exits.indices:
            squares[index] = EXIT
        moves = solve(Maze(maze.rows, maze.cols, bytes(squares), maze.entrance), "stack").moves
        return moves is not None and 2 * moves > count

    @property
    def has_path(self) -> bool:
        if self._has_path is None:
            self._has_path = solve(self.maze, "stack").status == "solved"
        return self._has_path

    @property
    def is_solved(self) -> bool:
        """Whether there is a path between ends that are not in doubt."""
        return not self.ends.doubts and self.has_path

    @property
    def is_closed(self) -> bool:
        """Whether the wall goes all the way round, but for marked ends."""
        return all(self.roles[char] != "open" for char in set(self.sheet.border))

    @property
    def is_enclosed(self) -> bool:
        """Whether the wall goes all the way round, but for two ways in."""
        return self.border.is_walled and len(self.border.gaps()) <= 2


# The one result of reading: the best maze that a file's sheets give, and the doubts about it.

ROLES: list[Role] = ["wall", "open", "mud", "entrance", "exit"]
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
        if self.maze.has_mud:
            parts.append(f"{attempt.symbols_for('mud')} = mud")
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
    number, doubts = choose_sheet(sheets, answers.maze)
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


def choose_sheet(sheets: list[Sheet], wanted: int | None) -> tuple[int, list[Doubt]]:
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
