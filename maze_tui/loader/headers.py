"""Numbers around a grid that have no label: its size, and perhaps its ends."""

import re
from bisect import bisect_right
from collections.abc import Iterator
from itertools import accumulate
from typing import NamedTuple

from ..maze import Cell
from .forms.kinds import TEXT, kind_of
from .sheet import BOTH_ENDS, OUTSIDE_THE_WALL, Doubt, Order, Role, Sheet, StatedEnds
from .text import ENTRANCE_WORD, EXIT_WORD, Line, role_named

ENDS_AND_SIZE = 6  # numbers
LONGEST = 1000  # characters of a line that are looked at
ONLY_NUMBERS = re.compile(r"([\d\s,;:x×\"()\[\]{}-]*\d[\s,;\"()\[\]{}]*)(?:(?://|#).*)?")
# As in `1 5`, `(1,5)`, `[1][5]` or `sx = 1, sy = 5`, but not in arithmetic.
PAIR = re.compile(
    r"(?<![\w.<>+*/%-])(\d{1,4})"
    r"(?:[ ,;x-]{1,3}|\]\[|[,;\s]+(?:int )?\w{1,8} ?[=:] ?)"
    r"(\d{1,4})(?!\w|\.\d)"
)
MAY_BE_ENDS = "this may give the ends, but it does not say so, or in which order"


class Number(NamedTuple):
    value: int
    line: Line


class Header(NamedTuple):
    ends: StatedEnds | None
    wrong_size: Doubt | None
    explained: list[Line]  # the lines that surely hold a size or a cell


def read_header(above: list[Line], below: list[Line], sheet: Sheet) -> Header:
    """Return what the lines that hold only numbers say."""
    top, bottom = numbers_in(above), numbers_in(below)
    size, wrong_size = size_among(top or bottom, sheet), None
    first_line = [number for number in top if number.line == top[0].line]
    if top and not size and len(first_line) <= 2 and len(top) != len("xyxy"):
        size, said = first_line, " × ".join(str(number.value) for number in first_line)
        cause = f"the size line says {said}, but the grid is {sheet.rows} × {sheet.cols}"
        wrong_size = Doubt(cause, top[0].line.place(), BOTH_ENDS)
    explained = [number.line for number in size]
    rest = [number for number in top + bottom if not any(number is part for part in size)]
    if not rest:
        return Header(None, wrong_size, explained)

    values = [number.value for number in rest]
    pairs = list(zip(values[::2], values[1::2], strict=False))
    ends = StatedEnds(next(iter(pairs), None), pairs[1:2], rest[0].line.place(), doubt=MAY_BE_ENDS)
    lines = [number.line for number in rest]
    if len(rest) == len("xyxy") and len(set(lines)) > 1:
        explained += lines
    # Size, entrance and exit on a line each: the ends follow the order of the size.
    is_three_lines = top == size + rest and len(size) == len(set(lines)) == len(pairs) == 2
    is_square = sheet.rows == sheet.cols and any(first != second for first, second in pairs)
    if is_three_lines and not is_square and not wrong_size:
        order: Order = "row-col" if size[0].value in (sheet.rows, sheet.rows // 2) else "x-y"
        is_mirrored = set(pairs) == {pair[::-1] for pair in pairs}  # then the order matters little
        ends = ends._replace(
            orders=(order,), doubt="", may_be_x_y=order != "x-y" and not is_mirrored
        )
    return Header(ends, wrong_size, explained)


def numbers_in(lines: list[Line]) -> list[Number]:
    numbers = []
    for line in lines:
        if found := ONLY_NUMBERS.fullmatch(line.text[:LONGEST]):
            numbers += [Number(int(digits[:9]), line) for digits in re.findall(r"\d+", found[1])]
    return numbers


def sizes_of(sheet: Sheet) -> list[Cell]:
    """Return the sizes that a file may give: in squares or in cells, and either way round."""
    sizes = [(sheet.rows, sheet.cols), (sheet.rows // 2, sheet.cols // 2)]
    return sizes + [(cols, rows) for rows, cols in sizes]


def size_among(numbers: list[Number], sheet: Sheet) -> list[Number]:
    """Return the numbers that give the size, with any count of mazes before it."""
    values, sizes = tuple(number.value for number in numbers), sizes_of(sheet)
    stands_alone = len(numbers) == 1 or (len(numbers) > 1 and numbers[0].line != numbers[1].line)
    if values[:2] in sizes:
        return numbers[:2]
    if stands_alone and values[1:3] in sizes:
        return numbers[:3]
    if len(values) == ENDS_AND_SIZE and values[-2:] in sizes:
        return numbers[-2:]
    return numbers[:1] if stands_alone and values[0] in (sheet.rows, sheet.rows // 2) else []


def loose_pairs(lines: list[Line], sheet: Sheet) -> list[tuple[Cell, Line]]:
    """Return the pairs of numbers in prose or in code that may be cells."""
    text, pairs = "\n".join(line.text[:LONGEST] for line in lines), []
    at, line = 0, 0
    for found in PAIR.finditer(text):
        line, at = line + text.count("\n", at, found.start()), found.start()
        pair = int(found[1]), int(found[2])
        if max(pair) <= max(sheet.rows, sheet.cols) and pair not in sizes_of(sheet)[::2]:
            pairs.append((pair, lines[line]))
    return pairs


# Ends that a file names, in JSON, in source code or in words: `"start": {"x": 3, "y": 7}`.

LABEL = re.compile(
    rf"(?:(?<![A-Za-z])|(?<=[a-z])(?=[A-Z]))(?i:(?P<entrance>{ENTRANCE_WORD})|{EXIT_WORD})s?(?!\[)"
    r"|^ *(?:(?P<s>S)|[EGFT])\b",
    re.MULTILINE,
)
END_TOKEN = re.compile(
    r"(?P<number>\d{1,9})(?:\.0+)?|[A-Z]+(?![a-z])|[A-Za-z][a-z]*|[-;\n()\[\]{}]"
)
AXES = {"row": "row", "r": "row", "i": "row", "col": "col", "column": "col", "c": "col", "j": "col"}
AXES |= {"x": "x", "y": "y"}
GLUE = {"at", "is", "pos", "position", "point", "cell", "node", "coords", "new", "int", "ing"}
INDENTED_KEY = re.compile(r" +[a-z]+:")  # as in YAML
REACH = 2000  # characters after a label


class Coordinate(NamedTuple):
    value: int
    axis: str | None
    offset: int


def labelled_ends(lines: list[Line]) -> tuple[StatedEnds | None, list[Line]]:
    """Return the ends, and the lines that give them."""
    text = "\n".join(line.text for line in lines)
    entrances: list[Coordinate] = []
    exits: list[Coordinate] = []
    is_json = False
    for label in LABEL.finditer(text):
        numbers = list(numbers_after(text, label.end()))
        if len(numbers) % 2 == 0 or numbers[0].axis:  # one alone may be startRow
            (entrances if label["entrance"] or label["s"] else exits).extend(numbers)
            is_json |= bool(numbers and re.match(r'\w*"', text[label.end() : label.end() + 20]))
    numbers = entrances + exits
    if max(len(entrances), len(exits)) < 2:
        return None, []

    axes = {number.axis for number in numbers}
    orders: tuple[Order, ...] = ("row-col", "x-y")
    if axes == {"row", "col"}:
        orders = ("row-col",)
    elif axes == {"x", "y"}:  # in source code, x is the row as often as not
        orders = ("x-y",) if is_json else ("x-y", "row-col")
    starts = list(accumulate((len(line.text) + 1 for line in lines), initial=0))
    used = [lines[bisect_right(starts, number.offset) - 1] for number in numbers]
    first = next(iter(pairs_of(entrances)), None)
    doubt = "the file gives several entrances" if len(set(pairs_of(entrances))) > 1 else ""
    origins = (0,) if is_json else (0, 1)
    return StatedEnds(first, pairs_of(exits), min(used).place(), orders, origins, doubt), used


def numbers_after(text: str, start: int) -> Iterator[Coordinate]:
    """Yield the numbers that belong to the label that ends at `start`."""
    depth, count, axis = 0, 0, None
    for token in END_TOKEN.finditer(text, start, start + REACH):
        word = token[0].lower()
        if token["number"]:
            yield Coordinate(int(token["number"]), axis, token.start())
            count, axis = count + 1, None
        elif word in AXES:
            axis = AXES[word]
        elif word in "([{":
            depth += 1
        elif word in ")]}":
            if (depth := depth - 1) <= 0 and count:
                return
        elif word == "\n":
            awaits_a_key = count < 2 and INDENTED_KEY.match(text, token.end())
            if depth <= 0 and not awaits_a_key:
                return
        elif word not in GLUE:
            is_a_lead_in = count == 0 and text.startswith(("->", "- "), token.start())
            if not is_a_lead_in:
                return


def pairs_of(numbers: list[Coordinate]) -> list[Cell]:
    """Return the numbers two by two, with the row or x first where they are named."""
    pairs = zip(numbers[::2], numbers[1::2], strict=False)
    return [(b.value, a.value) if a.axis in ("col", "y") else (a.value, b.value) for a, b in pairs]


# What a legend says of the symbols: `0 = wall`, `start (3)` or `#define WALL 1`.

# Any other word makes a clause a sentence, in which a letter or a digit may mean anything.
FILLER = re.compile(
    r"is|are|an?|the|means?|represents?|for|as|and|cells?|point|legend|key"
    r"|#define|const|final|static|int|char|let|var|//|#|-+>?",
    re.IGNORECASE,
)
LEGEND_TOKEN = re.compile(r"\w+\(|[^\s=:()\[\]{}\"'`]+")  # a call, as in exit(2), stays whole
LONGEST_LEGEND = 200  # characters of a line


def legend_in(lines: list[Line], sheet: Sheet) -> dict[str, Role]:
    """Return the roles that `lines` give, by character."""
    chars = {sheet.symbol(char): char for char in sheet.counts}
    legend: dict[str, Role] = {}
    for line in lines:
        for clause in re.split("[,;]", line.text[:LONGEST_LEGEND]):
            tokens = LEGEND_TOKEN.findall(clause)
            if tokens[:1] == ["#"] and len(tokens) > 2:  # it starts a comment
                del tokens[0]
            tokens = [token for token in tokens if token in chars or not FILLER.fullmatch(token)]
            legend = entries_of(tokens, chars) | legend
    # In a program, `start = 0` says nothing of the 0s.
    return {c: role for c, role in legend.items() if role != "entrance" or sheet.counts[c] == 1}


def entries_of(tokens: list[str], chars: dict[str, str]) -> dict[str, Role]:
    """Return the roles in a clause that is nothing but symbols and their words, turn about."""
    for symbols, words in (tokens[::2], tokens[1::2]), (tokens[1::2], tokens[::2]):
        roles = list(filter(None, map(role_named, words)))
        if len(symbols) == len(words) == len(roles) and all(map(chars.__contains__, symbols)):
            return {chars[symbol]: role for symbol, role in zip(symbols, roles, strict=True)}
    return {}


# What the lines around a grid say: its size, its ends, a legend; or that they are rows.

WHOLE_ROW = 0.8  # of a row's cells, whatever else is on the line
LEAST_CELLS = 5  # since any sentence may hold a few
PUNCTUATION = re.compile(r"[\s,;\"'\[\]{}()]")
COMMENTED_OUT = re.compile(r"\s*(?:```|(?://|# ).*[\[{])")


class Remarks(NamedTuple):
    legend: dict[str, Role]  # by character
    ends: StatedEnds | None
    possible_ends: StatedEnds | None  # they count only if they lie on the floor
    starts_below: bool  # as words beside the gaps say
    has_size: bool
    wrong_size: Doubt | None
    stray_row: Doubt | None


def read_remarks(sheet: Sheet) -> Remarks:
    labelled, used = labelled_ends(sheet.above + sheet.below)
    above, below = (without(used, lines) for lines in (sheet.above, sheet.below))
    header = read_header(above, below, sheet)
    rest = without(header.explained, above + below)

    word_above = role_named(above[-1].text.strip()) if above else None
    word_below = role_named(below[0].text.strip()) if below else None
    stated = sheet.ends or labelled or header.ends
    return Remarks(
        legend_in(rest, sheet),
        stated,
        None
        if stated and stated.entrance and stated.exits
        else possible_ends(sheet, labelled, rest + used),
        word_above == "exit" or word_below == "entrance",
        bool(header.explained) or "Moving AI map" in sheet.notes,
        header.wrong_size,
        None if sheet.ends else stray_row(rest, sheet) or stray_letter(sheet),
    )


def without(unwanted: list[Line], lines: list[Line]) -> list[Line]:
    left_out = set(unwanted)
    return [line for line in lines if line not in left_out]


def possible_ends(
    sheet: Sheet, labelled: StatedEnds | None, lines: list[Line]
) -> StatedEnds | None:
    """Return the first and the last pair of numbers, or one for the end that has no label."""
    pairs = loose_pairs(sorted(set(lines)), sheet)
    if labelled:
        told = [labelled.entrance, *labelled.exits]
        pairs = [
            (pair, line) for pair, line in pairs if pair not in told and pair[::-1] not in told
        ]
    if not pairs or (len(pairs) == 1 and not labelled):
        return None
    (first, line), (last, _) = pairs[0], pairs[-1]
    if labelled:
        entrance, exits = labelled.entrance or first, labelled.exits or [last]
        return labelled._replace(entrance=entrance, exits=exits, doubt=MAY_BE_ENDS)
    return StatedEnds(first, [last], line.place(), origins=(0, 1), doubt=MAY_BE_ENDS)


def stray_row(lines: list[Line], sheet: Sheet) -> Doubt | None:
    """Return a doubt about the first skipped line that is like a row."""
    symbols = {sheet.symbol(char) for char, _ in sheet.counts.most_common(2)} - {" "}
    for line in lines:
        cells = PUNCTUATION.sub("", line.text[:LONGEST])
        is_a_banner = len(set(cells)) == 1 and abs(len(line.text.strip()) - sheet.cols) > 1
        if (is_a_banner and not cells.isdigit()) or COMMENTED_OUT.match(line.text):
            continue
        holds_a_row = sum(map(cells.count, symbols)) >= max(WHOLE_ROW * sheet.cols, LEAST_CELLS)
        if holds_a_row or (len(cells) > 1 and kind_of(cells, symbols, sheet.cols) != TEXT):
            return Doubt("this line is skipped, but it may be a row", line.place())
    return None


def stray_letter(sheet: Sheet) -> Doubt | None:
    for line in sheet.above[-1:] + sheet.below[:1]:
        letter = line.text.strip()
        if letter in [*"SEGF"] and letter not in sheet.counts:
            return Doubt(OUTSIDE_THE_WALL, line.place(), BOTH_ENDS)
    return None


def skipped_lines(sheet: Sheet) -> str:
    """Return the numbers of the skipped lines, as in `skipped lines 1-3 and 14`."""
    spans = []
    for lines in filter(None, [sheet.above, sheet.below]):
        first, last = lines[0].number, lines[-1].number
        spans.append(str(first) if first == last else f"{first}-{last}")
    numbers = " and ".join(dict.fromkeys(spans))
    if not numbers:
        return ""
    return f"skipped line {numbers}" if numbers.isdigit() else f"skipped lines {numbers}"
