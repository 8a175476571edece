"""What the lines around a grid say: its size, its ends, a legend; or that they are rows."""

import re
from bisect import bisect_right
from collections.abc import Callable, Iterator
from itertools import accumulate, groupby
from typing import NamedTuple

from ..maze import Cell
from .forms.kinds import TEXT, kind_of
from .sheet import ENDS, ORDERS, OUTSIDE_THE_WALL, Doubt, Remarks, Role, Sheet, StatedEnds
from .text import ENTRANCE_WORD, EXIT_WORD, Line, role_named

LONGEST = 1000  # characters of a line, or after a label, that are looked at
TWO_CELLS = 4  # numbers
LEAST_CELLS = 5  # of a row among other text, since any sentence may hold a few
MAY_BE_ENDS = "this may give the ends, but it does not say so, or in which order"

ONLY_NUMBERS = re.compile(r"([\d\s,;:x×\"()\[\]{}-]*\d[\s,;\"()\[\]{}]*)(?:(?://|#).*)?")
# As in `1 5`, `(1,5)`, `[1][5]` or `sx = 1, sy = 5`, but not in arithmetic.
PAIR = re.compile(
    r"(?<![\w.<>+*/%-])(\d{1,4})"
    r"(?:[ ,;x-]{1,3}|\]\[|[,;\s]+(?:int )?\w{1,8} ?[=:] ?)"
    r"(\d{1,4})(?!\w|\.\d)"
)
A_MOVE_BACK = re.compile(r"[,:({\[] *-1\b")  # as in `dx = [-1, 1, 0, 0]`, which holds no cells

# Ends that a file names, in JSON, in source code or in words: `"start": {"x": 3, "y": 7}`.
LABEL = re.compile(
    rf"(?:(?<![A-Za-z])|(?<=[a-z])(?=[A-Z]))(?i:(?P<entrance>{ENTRANCE_WORD})|{EXIT_WORD})s?(?!\[)"
    r"|^ *(?:(?P<s>S)|[EGFT])\b",
    re.MULTILINE,
)
END_TOKEN = re.compile(r"(\d{1,9})(?:\.0+)?|[A-Z]+(?![a-z])|[A-Za-z][a-z]*|[-;\n()\[\]{}]")
AXES = {"row": "row", "r": "row", "i": "row", "col": "col", "column": "col", "c": "col", "j": "col"}
AXES |= {"x": "x", "y": "y"}
GLUE = {"at", "is", "pos", "position", "point", "cell", "node", "coords", "new", "int", "ing"}

# A legend, as in `0 = wall`, `start (3)` or `#define WALL 1`. Any word but these makes a clause a
# sentence, in which a letter or a digit may mean anything.
FILLER = re.compile(
    r"is|are|an?|the|means?|represents?|for|as|and|cells?|point|legend|key"
    r"|#define|const|final|static|int|char|let|var|//|#|-+>?",
    re.IGNORECASE,
)
LEGEND_TOKEN = re.compile(r"\w+\(|[^\s=:()\[\]{}\"'`]+")  # a call, as in exit(2), stays whole

PUNCTUATION = re.compile(r"[\s,;\"'\[\]{}()]")
STATEMENT = re.compile(r"[A-Za-z_]\w* ?[(\[=]")  # a call, an `if`, an index or an assignment
NEVER_A_ROW = re.compile(r"\s*(?:```|(?://|# ).*[\[{])")  # a fence, or an array in a comment


class Number(NamedTuple):
    """A number in a skipped line, with its axis if that is named, as in `row = 3`."""

    value: int
    line: Line
    axis: str | None = None


def read_remarks(sheet: Sheet) -> Remarks:
    labelled, used = labelled_ends(sheet.above + sheet.below)
    above = [line for line in sheet.above if line not in used]
    below = [line for line in sheet.below if line not in used]
    top, bottom = numbers_in(above), numbers_in(below)
    size = size_among(top or bottom, sheet)
    wrong_size = short_of_square = None
    first_line = [number for number in top if number.line == top[0].line]
    is_width_alone = not size and len(top) == 1 and top[0].value in (sheet.cols, sheet.cols // 2)
    if is_width_alone:
        size = top
        if sheet.rows < sheet.cols:
            cause = f"the size line says {top[0].value}, which fits the width"
            cause += ", but if the maze is square, rows are missing"
            short_of_square = Doubt(cause, top[0].line.place(), ENDS)
    elif not size and 0 < len(first_line) <= 2 and len(top) != TWO_CELLS:
        size = first_line
        said = " × ".join(str(number.value) for number in first_line)
        cause = f"the size line says {said}, but the grid is {sheet.rows} × {sheet.cols}"
        wrong_size = Doubt(cause, top[0].line.place(), ENDS)

    numbers = (top + bottom)[len(size) :]
    used = {number.line for number in size}
    if len(numbers) == TWO_CELLS and numbers[0].line != numbers[-1].line and sheet.cols > 2:
        used |= {number.line for number in numbers}  # they are cells, and no stray rows
    rest = [line for line in above + below if line not in used]
    bare = bare_ends(numbers, size if not wrong_size and not bottom else [], sheet)
    ends = sheet.ends or labelled or bare or loose_ends(rest, sheet)
    stray = None if sheet.ends else stray_row(rest, sheet) or stray_marker(sheet)
    has_size = bool(size) and not is_width_alone
    return Remarks(legend_in(rest, sheet), ends, has_size, wrong_size, short_of_square, stray)


def numbers_in(lines: list[Line]) -> list[Number]:
    """Return the numbers of those lines that hold nothing else."""
    numbers = []
    for line in lines:
        if found := ONLY_NUMBERS.fullmatch(line.text[:LONGEST]):
            numbers += [Number(int(digits[:9]), line) for digits in re.findall(r"\d+", found[1])]
    return numbers


def size_among(numbers: list[Number], sheet: Sheet) -> list[Number]:
    """Return the first numbers, if they give the size, with any count of mazes before it."""
    sizes = [(sheet.rows, sheet.cols), (sheet.rows // 2, sheet.cols // 2)]  # in squares or cells
    sizes += [(cols, rows) for rows, cols in sizes]
    values = tuple(number.value for number in numbers)
    if values[:2] in sizes:
        return numbers[:2]
    if not numbers or any(number.line == numbers[0].line for number in numbers[1:2]):
        return []
    if values[1:3] in sizes:
        return numbers[:3]
    return numbers[:1] if values[0] in (sheet.rows, sheet.rows // 2) else []


def bare_ends(numbers: list[Number], size: list[Number], sheet: Sheet) -> StatedEnds | None:
    """Return the ends in numbers that have no label. They are sure only under a size."""
    if not numbers:
        return None
    pairs = pairs_of(numbers)
    ends = StatedEnds(pairs[:1], pairs[1:2], numbers[0].line.place())
    is_three_lines = len(size) == len({number.line for number in numbers}) == len(pairs) == 2
    mirrored = [pair[::-1] for pair in pairs]
    if not is_three_lines or (sheet.rows == sheet.cols and pairs != mirrored):
        return ends._replace(doubt=MAY_BE_ENDS)
    # People give the size in one order, and then the ends in the other all the same.
    if size[0].value not in (sheet.rows, sheet.rows // 2):
        return ends._replace(orders=("x-y",), may_be_swapped=True)
    return ends._replace(orders=("row-col",), may_be_swapped=set(pairs) != set(mirrored))


def loose_ends(lines: list[Line], sheet: Sheet) -> StatedEnds | None:
    """Return the first and the last pair of numbers in prose or code that may be cells."""
    lines = [line for line in lines if not A_MOVE_BACK.search(line.text[:LONGEST])]
    text = "\n".join(line.text[:LONGEST] for line in lines)
    pairs = []
    for found in PAIR.finditer(text):
        pair = int(found[1]), int(found[2])
        if max(pair) <= max(sheet.rows, sheet.cols) and set(pair) != {sheet.rows, sheet.cols}:
            pairs.append((pair, found.start()))
    if len(pairs) < 2:
        return None
    (first, offset), (last, _) = pairs[0], pairs[-1]
    place = lines[text.count("\n", 0, offset)].place()
    return StatedEnds([first], [last], place, origins=(0, 1), doubt=MAY_BE_ENDS, is_loose=True)


def labelled_ends(lines: list[Line]) -> tuple[StatedEnds | None, set[Line]]:
    """Return the ends that have a label, and the lines that give them."""
    text = "\n".join(line.text for line in lines)
    starts = list(accumulate((len(line.text) + 1 for line in lines), initial=0))

    def line_at(offset: int) -> Line:
        return lines[bisect_right(starts, offset) - 1]

    entrances: list[Number] = []
    exits: list[Number] = []
    is_json = False
    for label in LABEL.finditer(text):
        numbers = list(numbers_after(text, label.end(), line_at))
        if numbers and (len(numbers) % 2 == 0 or numbers[0].axis):  # one alone may be startRow
            (entrances if label["entrance"] or label["s"] else exits).extend(numbers)
            is_json |= bool(re.compile(r'\w*"').match(text, label.end()))
    if max(len(entrances), len(exits)) < 2:
        return None, set()

    axes = {number.axis for number in entrances + exits}
    orders = ORDERS
    if axes == {"row", "col"}:
        orders = ("row-col",)
    elif axes == {"x", "y"}:  # in source code, x is the row as often as not
        orders = ("x-y",) if is_json else ("x-y", "row-col")
    used = {number.line for number in entrances + exits}
    firsts = pairs_of(entrances)
    doubt = "the file gives several entrances" if len(set(firsts)) > 1 else ""
    origins = (0,) if is_json else (0, 1)
    return StatedEnds(firsts[:1], pairs_of(exits), min(used).place(), orders, origins, doubt), used


def numbers_after(text: str, start: int, line_at: Callable[[int], Line]) -> Iterator[Number]:
    """Yield the numbers that belong to the label that ends at `start`."""
    depth, axis = 0, None
    for token in END_TOKEN.finditer(text, start, start + LONGEST):
        word = token[0].lower()
        if token[1]:
            yield Number(int(token[1]), line_at(token.start()), axis)
            axis = None
        elif word in AXES:
            axis = AXES[word]
        elif word in "([{":
            depth += 1
        elif word in ")]}" and depth > 1:
            depth -= 1
        elif word not in GLUE and not (word == "\n" and depth):
            return


def pairs_of(numbers: list[Number]) -> list[Cell]:
    """Return the numbers two by two, with the row or x first where they are named."""
    pairs = zip(numbers[::2], numbers[1::2], strict=False)
    return [(b.value, a.value) if a.axis in ("col", "y") else (a.value, b.value) for a, b in pairs]


def legend_in(lines: list[Line], sheet: Sheet) -> dict[str, Role]:
    """Return the roles that `lines` give, by character."""
    chars = {sheet.symbol(char): char for char in sheet.counts}
    legend: dict[str, Role] = {}
    for line in lines:
        for clause in re.split("[,;]", line.text[:LONGEST]):
            tokens = LEGEND_TOKEN.findall(clause)
            tokens = [token for token in tokens if token in chars or not FILLER.fullmatch(token)]
            legend = entries_of(tokens, chars) | legend
    # In a program, `start = 0` says nothing of the 0s.
    return {c: role for c, role in legend.items() if role != "entrance" or sheet.counts[c] == 1}


def entries_of(tokens: list[str], chars: dict[str, str]) -> dict[str, Role]:
    """Return the roles in a clause that is nothing but symbols and their words, turn about."""
    for symbols, words in (tokens[::2], tokens[1::2]), (tokens[1::2], tokens[::2]):
        if len(symbols) == len(words) and all(map(chars.__contains__, symbols)):
            roles = list(filter(None, map(role_named, words)))
            if len(roles) == len(symbols):
                return {chars[symbol]: role for symbol, role in zip(symbols, roles, strict=True)}
    return {}


def stray_row(lines: list[Line], sheet: Sheet) -> Doubt | None:
    """Return a doubt about the first skipped line that is like a row."""
    symbols = {sheet.symbol(char) for char, _ in sheet.counts.most_common(2)} - {" "}
    for line in lines:
        cells = PUNCTUATION.sub("", line.text[:LONGEST])
        is_a_banner = len(set(cells)) == 1 and abs(len(line.text.strip()) - sheet.cols) > 1
        if len(cells) < 2 or (is_a_banner and not cells.isdigit()) or NEVER_A_ROW.match(line.text):
            continue
        holds_a_row = sum(map(cells.count, symbols)) >= max(sheet.cols - 1, LEAST_CELLS)
        is_like_a_row = holds_a_row or kind_of(cells, symbols, sheet.cols) != TEXT
        if is_like_a_row and not is_only_code(line.text[:LONGEST], cells, sheet):
            return Doubt("this line is skipped, but it may be a row", line.place())
    return None


def is_only_code(text: str, cells: str, sheet: Sheet) -> bool:
    """Return whether a line is a statement of a program, whose 0s and 1s do not stand in a row."""
    if not STATEMENT.search(text):
        return False
    symbols = {char for cell in sheet.counts for char in sheet.symbol(cell)}
    runs = [len(list(run)) for is_symbol, run in groupby(cells, symbols.__contains__) if is_symbol]
    return max(runs, default=0) < sheet.cols - 1


def stray_marker(sheet: Sheet) -> Doubt | None:
    """Return a doubt about an end's letter next to the grid, or a word against the usual way."""
    for lines, unusual in (sheet.above[-1:], "exit"), (sheet.below[:1], "entrance"):
        for line in lines:
            word = line.text.strip()
            if (word in [*"SEGF"] and word not in sheet.counts) or role_named(word) == unusual:
                return Doubt(OUTSIDE_THE_WALL, line.place(), ENDS)
    return None
