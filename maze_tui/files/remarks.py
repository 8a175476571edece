"""What the lines around a grid say: its size, its ends, a legend; or that they are rows."""

import re
from typing import NamedTuple

from .bare_numbers import LONGEST, MAY_BE_ENDS, loose_pairs, read_header
from .forms.sheet import Doubt, Role, Sheet, StatedEnds
from .labelled_ends import labelled_ends
from .legend import legend_in, role_named
from .text import Line

WHOLE_ROW = 0.8  # of a row's cells, whatever else is on the line
LEAST_CELLS = 5  # since any sentence may hold a few
ROW_SHARE = 0.6  # of a line's visible characters; with more wall and floor it is nearly a row
WORD = re.compile(r"[^\W\d]{3}")
COMMENTED_OUT = re.compile(r"\s*(?://|# ).*[\[{]")


class Remarks(NamedTuple):
    legend: dict[str, Role]  # by character
    ends: StatedEnds | None
    possible_ends: StatedEnds | None  # they count only if they lie on the floor
    starts_below: bool  # as words beside the gaps say
    wrong_size: Doubt | None
    stray_row: Doubt | None


def read_remarks(sheet: Sheet) -> Remarks:
    labelled, used = labelled_ends(sheet.above + sheet.below)
    above, below = (without(used, lines) for lines in (sheet.above, sheet.below))
    header = read_header(above, below, sheet)
    rest = without(header.explained, above + below)

    strays = (line for line in rest if not sheet.ends and is_nearly_a_row(line.text, sheet))
    cause = "this line is skipped, but it may be a row"
    word_above = role_named(above[-1].text.strip()) if above else None
    word_below = role_named(below[0].text.strip()) if below else None
    return Remarks(
        legend_in(rest, sheet),
        sheet.ends or labelled or header.ends,
        possible_ends(sheet, labelled, rest + used),
        word_above == "exit" or word_below == "entrance",
        header.wrong_size,
        next((Doubt(cause, line.place()) for line in strays), None),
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


def is_nearly_a_row(line: str, sheet: Sheet) -> bool:
    if COMMENTED_OUT.match(line):
        return False
    symbols = [sheet.symbol(char) for char, _ in sheet.counts.most_common(2) if char != " "]
    visible = re.sub(r"[\s,;\"'\[\]{}()]", "", line[:LONGEST])
    cells = sum(map(visible.count, symbols))
    if len(set(visible)) == 1 and not visible.isdigit():  # a banner, unless it is as wide
        return cells > 1 and abs(len(line.strip()) - sheet.cols) <= 1
    is_mostly_cells = sum(visible.count(s) * len(s) for s in symbols) >= ROW_SHARE * len(visible)
    holds_a_whole_row = cells >= max(WHOLE_ROW * sheet.cols, LEAST_CELLS)
    is_familiar = set(visible) <= set(map(sheet.symbol, sheet.counts))
    if len(visible) == sheet.cols and (is_familiar or (cells and not WORD.search(line))):
        return True
    return (cells > 1 and is_mostly_cells) or holds_a_whole_row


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
