"""What the words around a path say: that it is the answer, a trace, or that there is none."""

import math
import re
from collections import Counter, defaultdict
from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import dataclass, field
from functools import partial
from itertools import chain, compress, groupby, pairwise
from typing import Literal, NamedTuple

from ...errors import MazeError
from ...loader.forms.delimiters import without_index
from ...loader.forms.thin_walls import sheet_of_drawing
from ...loader.sheet import Block
from ...loader.text import indent_of
from ...maze import OUTSIDE, WALL, Cell, Maze, recode
from ...solver.solve import COMPASS, spelled

Label = Literal["answer", "trace", "none"]

ANSWER = r"path|route|\bway\b|solution|answer|moves|directions|camin[oh]|chemin|weg|путь|路径|경로"
TRACE = (
    r"visit|explor|expand|push|\bpop|stack|queue|frontier|backtrack|dead|try|current|partial"
    r"|so far|check|neighbo|wall|exits|parent|came|distance"
)
LABELS = re.compile(f"(?P<answer>(?<!current )(?<!partial )(?:{ANSWER}))|{TRACE}")
AN_ASIDE = re.compile(r"\([^()]*\)")
LONGEST_HEADING = 200  # characters

THE_PATH = r"(?:path|solution|way|route|exit)"
NOT = r"(?:\bnot|n't|cannot|unable to)"
WAYS_TO_SAY_NO = [
    rf"\bno[ -](?!more|other|shorter|further|such file)(?:\w+ )?{THE_PATH}",
    rf"{NOT} (?:find|have|reach|solve) (?:an? |any |the )?(?:\w+ )?{THE_PATH}(?! specified)",
    rf"{THE_PATH}\w* (?:\w+ ?)?{NOT} (?:be )?(?:found|exist|solv|reach)",
    rf"{THE_PATH}\"?\s*[:=]\s*(?:none|null|\[\s*\])",
    rf"{NOT} (?:be )?(?:re)?solv(?:ed|able)|{NOT} solve|unsolvable",
    r"no (?:hay|existe|tiene)|sin soluci|n[ãa]o (?:h[áa]|existe|tem)|kein(?:en)? (?:weg|pfad)",
    r"pas de (?:chemin|solution)|aucun chemin|(?:путь|решение) не|没有.{0,3}[路解]|无解|경로가 없",
]
NO_PATH = re.compile("|".join(WAYS_TO_SAY_NO), re.IGNORECASE)

# These may mean that there is no path, but they also turn up in tallies, crashes and stray prints.
HINT = re.compile(
    r"(?:unreachable|impossible|trapped)(?! \d|[\w ]*[:=] *\d)|^\s*(?:-1|none|no|false|\[\])\s*\Z",
    re.IGNORECASE | re.MULTILINE,
)
CRASH = re.compile(r"Traceback|Exception|Error\b|panicked|Assertion|Segmentation")


def heading_at(text: str, offset: int) -> str:
    """Return what comes before `offset` on its line, or else the line above, in lower case."""
    before = text[max(0, offset - LONGEST_HEADING) : offset].rstrip(" \t\n[({\"'")
    return before.rpartition("\n")[2].lower()


def label_of(heading: str) -> Label:
    """Return what the last telling word of a heading announces."""
    found = list(LABELS.finditer(AN_ASIDE.sub("", heading)))
    if not found:
        return "none"
    return "answer" if found[-1]["answer"] else "trace"


def says_no_path(text: str) -> bool:
    return bool(NO_PATH.search(text))


def hints_at_no_path(text: str) -> bool:
    return bool(HINT.search(text)) and not CRASH.search(text)


# Finding runs of directions in a program's output: letters, words or arrows.

CLOCKWISE = [
    "north east south west",
    "up right down left",
    "arriba derecha abajo izquierda",
    "cima direita baixo esquerda",
    "haut droite bas gauche",
    "oben rechts unten links",
]
WORDS = {word: way for words in CLOCKWISE for word, way in zip(words.split(), COMPASS, strict=True)}
DIRECTION_WORD = "|".join(WORDS)
ARROWS = str.maketrans("↑→↓←^>v<⬆➡⬇⬅⇧⇨⇩⇦上右下左", COMPASS * 5)

# From the surest spelling to the least: an arrow may also just part two words.
SPELLINGS = [
    rf"(?i:\b(?:{DIRECTION_WORD})\b)",
    r"(?<![^\W\d])[UDLR]+(?![^\W\d]|:)",
    r"(?<![^\W\d])[NESW]+(?![^\W\d]|:)",
    r"(?<![\w'])(?:[udlr]+|[nesw]+)(?![\w'])",
    r"[上右下左]",
    r"[↑→↓←⬆➡⬇⬅⇧⇨⇩⇦]",
    r"(?<![-=a-uw-zA-Z])[\^>v<](?![-=a-uw-zA-Z])",
]
TOKENS = [re.compile(spelling) for spelling in SPELLINGS]
BETWEEN = re.compile(
    r"(?:[\W\d_]|then|and|go|move[sd]?|moving|steps?|dir(?:ection)?|向|turn|x(?=\d)|times)*+", re.I
)
TIMES_AFTER = re.compile(r" ?[x×*(]? ?(\d{1,3})\b(?![.:)] *\w)")
TIMES_BEFORE = re.compile(r"(?<!\d)(\d{1,3})[x×*]?$")
LONGEST_WORD = 5  # that N, E, S and W spell by chance, as in "sense"


class Moves(NamedTuple):
    heading: str  # the line that leads up to them
    pieces: list[str]  # N, E, S or W for each move; a new path may start with any piece
    is_doubtful: bool  # whether it may only be a word such as "new", or an underline of ^

    @property
    def letters(self) -> str:
        return "".join(self.pieces)


def moves_in(text: str) -> list[Moves]:
    """Return the runs of directions, in the surest spelling that has a run of several."""
    singles: list[Moves] = []
    for token in TOKENS:
        runs = [moves_of(text, run) for run in runs_of(token, text)]
        runs = [run for run in runs if sorted(run.letters) != sorted(COMPASS)]  # that is an order
        if any(len(run.letters) > 1 and not run.is_doubtful for run in runs):
            return runs
        singles += runs
    return singles


def runs_of(token: re.Pattern[str], text: str) -> list[list[re.Match[str]]]:
    runs: list[list[re.Match[str]]] = []
    for found in token.finditer(text):
        if runs and BETWEEN.fullmatch(text, runs[-1][-1].end(), found.start()):
            runs[-1].append(found)
        else:
            runs.append([found])
    return runs


def moves_of(text: str, run: list[re.Match[str]]) -> Moves:
    letters = [WORDS.get(found[0].lower()) or compass(found[0]) for found in run]
    start, stop = run[0].start(), run[-1].end()
    is_one_a_line = text.count("\n", start, stop) >= len(run) - 1
    pieces: list[list[str]] = []
    done = start
    for found, moves, count in zip(run, letters, repeats(text, run), strict=True):
        starts_a_line = not is_one_a_line and "\n" in text[done : found.start()]
        if not pieces or len(moves) > 1 or starts_a_line:
            pieces.append([])
        pieces[-1].append(moves * count)
        done = found.end()

    around = text[max(0, start - 2) : start] + "|" + text[stop : stop + 2]
    is_in_a_sentence = bool(re.search(r"\w,? ?\||\|,? ?\w", around))
    is_a_word = is_in_a_sentence and len(run) <= 2 and len("".join(letters)) <= LONGEST_WORD
    is_an_ornament = run[0][0] in "^><" and len(set(letters)) == 1
    return Moves(heading_at(text, start), list(map("".join, pieces)), is_a_word or is_an_ornament)


def compass(token: str) -> str:
    return spelled(token.translate(ARROWS).upper())


def repeats(text: str, run: list[re.Match[str]]) -> list[int]:
    """Return how often each move is made, as in `D3` or `3D`. Numbers that count up are steps."""
    before = [TIMES_BEFORE.search(text, max(0, found.start() - 4), found.start()) for found in run]
    after = [TIMES_AFTER.match(text, found.end()) for found in run]
    for found in after, before:
        counts = [int(times[1]) if times else 1 for times in found]
        given = [int(times[1]) for times in found if times]
        is_numbering = len(given) > 2 and given == list(range(given[0], given[0] + len(given)))
        if 2 * len(given) > len(run) > 1 and not is_numbering:
            return counts
    return [1] * len(run)


# Finding runs of coordinates in a program's output, by their shape alone and never by the maze.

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


# What a run of numbers amounts to: which cells, and whether they are like a path.

LAST_DIRECTION = 8  # programs number the ways from 0 or 1, and some have eight
MOSTLY_BITS = 0.8  # of a run's numbers; with more 0s and 1s it is a grid, not a path
NEARLY_ALL = 0.75


def pairs_of(run: Run) -> list[list[Cell]]:
    """Return the run's pairs. Where records have more numbers, they may be taken two ways."""
    records = [record.numbers for record in run.records]
    ways = []
    if all(len(numbers) > 2 for numbers in records):
        steps = [numbers[0] for numbers in records]
        if sorted(steps) == list(range(min(steps), min(steps) + len(steps))):
            in_order = records if steps[0] > steps[-1] else sorted(records)
            ways.append([(numbers[1], numbers[2]) for numbers in in_order])
    if not ways or all(numbers[2] <= LAST_DIRECTION for numbers in records):
        ways.append([(numbers[0], numbers[1]) for numbers in records])
    return ways


def is_pathlike(run: Run) -> bool:
    """Return whether most steps of a run are short, or it is announced as a path."""
    is_announced = label_of(run.heading) == "answer"
    if len(run.records) <= 2 and is_announced and run.heading.rstrip("\"' ").endswith((":", "=")):
        return run.records[0].style in ("(", "[")
    for cells in pairs_of(run):
        numbers = [abs(number) for number in chain.from_iterable(cells)]
        bits = numbers.count(0) + numbers.count(1)
        is_bits = len(cells) > 2 and bits > MOSTLY_BITS * len(numbers)
        is_a_grid = run.records[0].style not in ("(", "[") and len(set(cells)) < len(cells)
        if is_bits and (is_a_grid or min(map(min, cells)) < 0):  # or a table of moves
            return False
        steps = [max(abs(a - c), abs(b - d)) for (a, b), (c, d) in pairwise(cells)]
        moves = len(steps) - steps.count(0)
        is_mostly_short = moves > 0 and 2 * steps.count(1) >= moves
        if is_mostly_short or (is_announced and len(cells) > 2):
            return True
    return False


def holds_only_a_path(text: str) -> bool:
    """Return whether nearly all the numbers in `text` are the cells of a path."""
    runs, _ = runs_in(text)
    records = [record for run in filter(is_pathlike, runs) for record in run.records]
    in_paths = sum(len(record.numbers) for record in records)
    return len(records) > 2 and in_paths > NEARLY_ALL * len(re.findall(r"\d+", text))


# Finding the maze printed again in a program's output, with a path marked on it.

SAME_WALL = 0.8  # of the maze's walls show one symbol; a wrong path may cross the rest
WIDEST_CELL = 4  # characters
LEAST_INSIDE = 3  # rows and cols; fewer could be anything
FLOORS = [" ", "0", ".", "-", "_", "·", "1"]  # the first of these on the floor is the floor
PATH_MARKS = "*+#@oO.•xX2"  # by how surely each is the path, where there are several
MAP_ARROWS = set("^>v<↑→↓←")
SEPARATED = re.compile(r"[^\s,;\[\]'\"]+")
FRAME = re.compile(r"^ *[|│]|[|│] *$", re.MULTILINE)
ONLY_NUMBERS = re.compile(r"[\d\s,;()\[\]]+")
MAP_WORD = re.compile(r"[a-z]{4,}")


class Map(NamedTuple):
    lines: range
    heading: str  # the line above
    marks: list[set[Cell]]  # the cells under each symbol that may be the path, the likeliest first


class Shape(NamedTuple):
    """The part of a maze that a picture shows."""

    margin: int  # 1 if it leaves out the outer wall
    rows: int
    cols: int
    walls: bytearray  # 1 for each wall


Cells = list[str]


def maps_in(text: str, maze: Maze) -> list[Map]:
    """Return each picture of the maze, with or without its outer wall."""
    if text.count("\n") + 3 < maze.rows:
        return []
    text = without_index(text).replace("True", "1").replace("False", "0")
    lines = (text if maze.has_thin_walls else FRAME.sub("", text)).expandtabs().split("\n")
    walls = recode(maze.squares, {WALL: 1, OUTSIDE: 2}, 0).replace(b"\2", b"")
    shapes = [Shape(0, maze.rows, maze.cols, walls)]
    if min(maze.rows, maze.cols) >= LEAST_INSIDE + 2:
        shapes.append(Shape(1, maze.rows - 2, maze.cols - 2, without_border(walls, maze.cols)))
    found = []
    for shape in shapes:
        kinds = "".join("R" if might_be_a_row(line, shape.cols) else "T" for line in lines)
        top = 0
        while (top := kinds.find("R" * shape.rows, top)) >= 0:
            block = lines[top : top + shape.rows]
            cells = marked_cells(block, shape.cols, maze.has_thin_walls)
            if cells and (wall := wall_symbol(cells, shape.walls)):
                heading = lines[top - 1].lower() if top else ""
                marks = marks_on(cells, wall, shape, maze)
                found.append(Map(range(top, top + shape.rows), heading, marks))
                top += shape.rows - 1
            top += 1
        if found:
            break
    return found


def without_border(walls: bytearray, cols: int) -> bytearray:
    rows = (walls[at + 1 : at + cols - 1] for at in range(cols, len(walls) - cols, cols))
    return bytearray().join(rows)


def marked_cells(block: list[str], cols: int, has_thin_walls: bool) -> Cells | None:
    """Return the cells of these lines, row after row, if they can be a grid this wide."""
    if not block[0].strip() or max(map(len, block)) < cols:
        return None
    separated = list(map(SEPARATED.findall, block))
    if all(line.count("|") == cols - 1 > 0 for line in block):
        separated = [[cell.strip() or " " for cell in line.split("|")] for line in block]
    if all(len(row) == cols for row in separated):
        return [cell for row in separated for cell in row]
    with suppress(MazeError):
        if has_thin_walls and (sheet := sheet_of_drawing(Block(block, {}))):
            return list(sheet.cells) if (sheet.rows, sheet.cols) == (len(block), cols) else None

    indent = min(indent_of(line) for line in block if line.strip())
    block = [line[indent:].rstrip() for line in block]
    width = max(map(len, block))
    pitch = math.ceil(width / cols)
    full_lines = sum(2 * len(line) > width for line in block)
    if pitch > WIDEST_CELL or width <= pitch * (cols - 1) or 2 * full_lines <= len(block):
        return None
    if pitch == 1:
        return list("".join(line.ljust(cols) for line in block))
    starts = range(0, pitch * cols, pitch)
    return [line[at : at + pitch].strip()[:1] or " " for line in block for at in starts]


def might_be_a_row(line: str, cols: int) -> bool:
    """Return whether a line is neither prose nor a few numbers."""
    if line.strip() and ONLY_NUMBERS.fullmatch(line):
        return sum(map(str.isdigit, line)) >= cols
    return not any(len(set(word)) > 3 for word in MAP_WORD.findall(line))


def wall_symbol(cells: Cells, walls: bytearray) -> str | None:
    """Return the symbol on the maze's walls, if these cells are a picture of it."""
    on_walls = Counter(compress(cells, walls)) or Counter(cells)  # a room has only its floor
    [(symbol, count)] = on_walls.most_common(1)
    is_unfamiliar = symbol == " " or len(set(cells)) > max(8, len(cells) // 2)
    return symbol if count >= SAME_WALL * on_walls.total() and not is_unfamiliar else None


def marks_on(cells: Cells, wall: str, shape: Shape, maze: Maze) -> list[set[Cell]]:
    margin, _, cols, walls = shape
    ends = {maze.entrance, *maze.exits}
    under: dict[str, set[Cell]] = defaultdict(set)
    for at, symbol in enumerate(cells):
        if symbol == wall and walls[at]:
            continue
        cell = at // cols + margin, at % cols + margin
        if cell not in ends:
            under[symbol].add(cell)
    floors = [symbol for symbol in [wall, *FLOORS] if symbol in under]
    if floors or (len(under) == 1 and under.keys().isdisjoint(PATH_MARKS)):
        del under[next(iter(floors or under))]

    def all_of(is_one: Callable[[str], bool]) -> set[Cell]:
        return {cell for symbol in under if is_one(symbol) for cell in under[symbol]}

    are_steps = sum(map(str.isdigit, under)) > 2  # the path is numbered
    if are_steps or len(MAP_ARROWS & under.keys()) > 1:
        return [all_of(str.isdigit if are_steps else MAP_ARROWS.__contains__)]
    symbols = sorted(under, key=lambda symbol: (PATH_MARKS + symbol).index(symbol))
    return [under[symbol] for symbol in symbols]
