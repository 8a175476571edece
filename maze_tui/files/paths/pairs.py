"""Finding runs of coordinates in a program's output, by their shape alone and never by the maze."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import partial
from itertools import groupby, pairwise
from typing import NamedTuple

from ...maze import Cell
from .directions import DIRECTION_WORD
from .labels import heading_at, label_of

NUMBER = r"(?:(?<![\w)\]-])-)?(?<![\d.])\d{1,9}(?:\.0+)?(?!\.?\d)"
AXIS = r"""["']?(?<![a-z])(?:rows?|col(?:umn)?s?|[xyrcij]|dir[a-z]*|di?)(?![a-z])["']? *[=:]? *"""
PART = rf"(?:{AXIS})?({NUMBER})"
BRACKETED = re.compile(
    rf"[(\[{{<]\s*{PART}(?:\s*[,;|]\s*|\s+|\]\[){PART}(?:[\s,;]+(?:{PART}|[^\d()\[\]{{}}\n]{{1,12}}))?\s*[)\]}}>]",
    re.IGNORECASE,
)
BARE = re.compile(
    rf"(?:{AXIS})?{NUMBER}(?:[^\w\n]{{0,20}}?(?:{AXIS}|(?<=\W)){NUMBER})+", re.IGNORECASE
)
DIGITS = re.compile(r"\d+")
NUMBERS = re.compile(NUMBER)
# Words that stand between the cells of one path, and say nothing else.
CONNECTOR = re.compile(rf"{DIRECTION_WORD}|to|then|and|at|from|go|moves?|moving|steps?|[a-z]")
WORD = re.compile(r"[^\W\d_]+")
NOT_A_STEP = {"start", "entrance", "end", "exit", "goal", "finish", "size", "maze", "dimensions"}
LABEL_BETWEEN = re.compile(r"(?<=\d)[^\w\n]*[^\W\d][^\d\n]{0,20}(?=\d)")  # as in "fila 3 columna 4"
SECOND_AXIS = re.compile(r"(?<=\d)\n\s*(?:y|col|column) ?[:=]", re.IGNORECASE)  # on its own line
EMPTY_LINE = re.compile(r"\n\s*\n")
COLUMNS_HEADING = re.compile(r"move +row +col")
LONGEST_REMARK = 200  # characters after a cell, to the end of its line


class Record(NamedTuple):
    """Two numbers for a cell, perhaps with a step's number before them or a direction after."""

    start: int
    stop: int
    numbers: tuple[int, ...]
    style: str  # its punctuation


@dataclass
class Run:
    """Records that follow each other, with the words that lead up to them."""

    label: list[str]
    lead: str  # the text before the first record on its line
    heading: str  # the line that leads up to the first record
    records: list[Record] = field(default_factory=list)
    on_first_line: int = 0  # how many of the records
    is_double_spaced: bool = False

    @property
    def wording(self) -> str:
        """The words on the first line, if they lead straight up to the run."""
        return " ".join(WORD.findall(self.lead))

    @property
    def span(self) -> tuple[int, int]:
        return self.records[0].start, self.records[-1].stop


def runs_in(text: str) -> tuple[list[Run], str]:
    """Return the runs, and the text as it is with their labels taken out, which they point into."""
    text = without_axis_labels(text)
    runs: list[Run] = []
    done, usual_gap = 0, None
    for record in records_in(text):
        gap, done = text[done : record.start], record.stop
        if gap == usual_gap and is_more_of_the_same(runs[-1], record):  # as nearly all are
            runs[-1].records.append(record)
            continue
        lead = gap.rpartition("\n")[2]
        label = words_in(lead)
        if not runs or not continues(runs[-1], record, gap, label):
            runs.append(Run(label, lead, heading_at(text, record.start)))
        run = runs[-1]
        if not run.records or (run.on_first_line == len(run.records) and "\n" not in gap):
            run.on_first_line += 1
        run.is_double_spaced = bool(run.records) and has_an_empty_line(gap)
        usual_gap = gap if run.records and gap == "\n" and not run.label else None
        run.records.append(record)
    return runs, text


def without_axis_labels(text: str) -> str:
    """Where line after line is worded alike around its numbers, keep only the first words."""
    text = SECOND_AXIS.sub(" ", text)
    if not LABEL_BETWEEN.search(text):
        return text
    lines = []
    for wording, group in groupby(text.split("\n"), key=partial(DIGITS.sub, "0")):
        alike = list(group)
        is_a_list = len(alike) > 2 and wording.count("0") in (2, 3) and "(" not in wording
        lines += [LABEL_BETWEEN.sub(" ", line) for line in alike] if is_a_list else alike
    return "\n".join(lines)


def is_more_of_the_same(run: Run, record: Record) -> bool:
    return record.style == run.records[0].style and record.numbers != run.records[0].numbers


def words_in(text: str) -> list[str]:
    return [word for word in WORD.findall(text.lower()) if not CONNECTOR.fullmatch(word)]


def continues(run: Run, record: Record, gap: str, label: list[str]) -> bool:
    """Return whether `record` belongs to `run`, given the text between them and its own words."""
    last = run.records[-1]
    if record.style != last.style:
        return False
    if "\n" not in gap:
        return not label or (label == run.label and run.on_first_line < len(run.records) + 2)
    closes_a_list = run.on_first_line > 1 and gap.lstrip(" ").startswith(("]", "}"))
    is_next_door = any(
        steps_apart(a, b) == 1 for a, b in zip(cells(last), cells(record), strict=False)
    )
    if closes_a_list or (not is_next_door and is_set_apart(run, record, gap)):
        return False
    if label:
        return label == run.label and run.on_first_line <= 2
    is_worded = bool(WORD.search(gap.rpartition("\n")[2]))
    is_one_of_many = run.on_first_line == 1 and label_of(run.heading) != "answer"
    if run.label and (is_worded or (is_one_of_many and not is_next_door)):
        return False  # its lines have their own words
    return run.on_first_line > 1 or NOT_A_STEP.isdisjoint(run.label)


def is_set_apart(run: Run, record: Record, gap: str) -> bool:
    """Return whether prose or an empty line comes before `record`, or it starts over."""
    _, *whole_lines, _ = gap.split("\n")
    if words_in(" ".join(whole_lines)) or (has_an_empty_line(gap) and not run.is_double_spaced):
        return True
    first, last = run.records[0], run.records[-1]
    return record.numbers == first.numbers and record.numbers != last.numbers


def has_an_empty_line(gap: str) -> bool:
    return bool(EMPTY_LINE.search(gap))


def cells(record: Record) -> list[Cell]:
    """Return each pair of numbers in a record that may be its cell."""
    return list(pairwise(record.numbers))


def steps_apart(one: Cell, other: Cell) -> int:
    return abs(one[0] - other[0]) + abs(one[1] - other[1])


def records_in(text: str) -> Iterator[Record]:
    """Yield the bracketed records, and the bare ones on lines that have none in brackets."""
    done = 0
    width = 3 if COLUMNS_HEADING.search(text) else 0
    for found in BRACKETED.finditer(text):
        line_start = text.rfind("\n", done, found.start())
        if line_start > done:
            yield from bare_records(text, done, line_start, width)
        numbers = tuple(int(float(number)) for number in found.groups() if number)
        yield Record(found.start(), found.end(), numbers, found[0][0])
        line_end = text.find("\n", found.end(), found.end() + LONGEST_REMARK)
        done = found.end() if line_end < 0 else line_end
    yield from bare_records(text, done, len(text), width)


def bare_records(text: str, start: int, stop: int, width: int) -> Iterator[Record]:
    for chunk in BARE.finditer(text, start, stop):
        parts = list(NUMBERS.finditer(text, *chunk.span()))
        between = [text[a.end() : b.start()].strip() for a, b in pairwise(parts)]
        skipped, size = (0, width) if width else grouping(between)
        for at in range(skipped, len(parts) - size + 1, size):
            group = parts[at : at + size]
            numbers = tuple(int(float(part[0])) for part in group)
            start = chunk.start() if at == 0 else group[0].start()
            yield Record(start, group[-1].end(), numbers, "/".join(between[at : at + size - 1]))


def grouping(between: list[str]) -> tuple[int, int]:
    """Return how many numbers lead a line as a count, and how many make a record after that."""
    count = len(between) + 1
    if count <= 3 or (count == 4 and between[0] != between[2]):
        return 0, count
    for skipped in 0, 1:
        for size in 2, 3:
            rest = between[skipped:]
            if (count - skipped) % size == 0 and rest[size:] == rest[:-size]:
                return skipped, size
    return count % 2, 2
