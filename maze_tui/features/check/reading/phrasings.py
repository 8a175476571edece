"""What one line of a program's output says.

A line's *phrasing* is the line in lower case, with a blank for each whole number. A program prints
few phrasings however long it runs, so each is read once. The maze plays no part here.
Beside each pattern stand examples of what it matches.
"""

import re
from collections import Counter
from functools import lru_cache
from itertools import accumulate, pairwise
from typing import Literal, NamedTuple, cast

from ....solver.solve import COMPASS, spelled
from .claims import BLANK, EMPTY_VALUE, WORD, Claim, Measure, claim_of, measures_in
from .steps import STEP_KINDS, StepKind

# A "plain" list has no label that tells, "progress" may be a path in the making, and "working" is
# never a path.
Role = Literal[StepKind, "answer", "plain", "progress", "working", "prose"]
Run = tuple[int, int, str, list[slice]]  # where cells start and stop, their style and their places
Move = tuple[str, str]  # one or more of N, E, S and W, and any number that goes with it

MOST_KEPT = 2000  # lines that have been read; a class prints many alike
LONGEST_MESSAGE = 1000  # characters of an exception's message that are read
# 12, -1 and 3.0, but not the 2.5 of a timing, nor the dash of "1-2" as a sign.
NUMBER = re.compile(r"(?=[-\d])((?:(?<![\w)\]-])-)?(?<!\d)(?<!\d\.)\d{1,9})(?:\.0+)?(?!\.?\d)")

# Cells. In the patterns, \0 is the blank for a number.
ROW, COL = "row|fila|linha|ligne|zeile|行", "col|column|columna|coluna|colonne|spalte|列"
AXIS = rf"""["']?(?<![a-z])(?:{ROW}|{COL}|[xyrcij])["']? *[=:]? *"""  # row=, "x":
CELL = re.compile(
    rf"[(\[{{<] *(?:{AXIS})?\0(?: *[,;|] *| +|\]\[)(?:{AXIS})?\0"  # (1, 2   [1][2   {x=1, y=2
    r"(?:[ ,;]+(?:\0|[^\0 ()\[\]{}][^()\[\]{}]{0,40}))? *[)\]}>]"  # )   , 3)   , east)
    rf"|{AXIS}\0(?:[ ,;|]|and)*{AXIS}\0"  # row 1 and col 2
)
BARE_NUMBERS = re.compile(r"\0(?![:.)] )(?:[^\w\0()\[\]]{1,20}\0)+")  # 1 2   1,2 -> 1,3
SOURCE_PLACE = re.compile(r"(?<=\w)\.[a-z]{1,5}(?::\0:\0|\(\0,\0\):)")  # lab.c:14:27   Lab.cs(9,5):
ROW_OF_A_TRACE = re.compile(r"\0,[a-z]+,\0,\0")  # 7,push,1,2 in a CSV file
AXES = {
    "row-col": rf"(?:{ROW}|r)\W+(?:{COL}|c)",  # Path (row, col):
    "col-row": rf"(?:{COL}|c)\W+(?:{ROW}|r)",
    "x-y": r"x\W+y",
    "y-x": r"y\W+x",
}

# Directions.
CLOCKWISE = [
    "north east south west",
    "up right down left",
    "arriba derecha abajo izquierda",
    "cima direita baixo esquerda",
    "haut droite bas gauche",
    "oben rechts unten links",
]
WAYS = {word: way for words in CLOCKWISE for word, way in zip(words.split(), COMPASS, strict=True)}
ARROWS = str.maketrans("↑→↓←^>v<⬆➡⬇⬅上右下左北东南西", COMPASS * 5)
# From the surest spelling to the least: an arrow may also just part two words.
SPELLINGS = [
    rf"(?i:\b(?:{'|'.join(WAYS)})\b)",  # down, Right
    r"(?<![^\W\d])[UDLR]+(?![^\W\dx]|:)",  # DDRR, but not the D of "DFS" or of "D:"
    r"(?<![^\W\d])[NESW]+(?![^\W\dx]|:)",  # SSEE
    r"(?<!\w)(?<!\w'|\d )(?:[udlr]+|[nesw]+)(?![^\W\d]|'\w|:)",  # ddrr, but not "it's" or "2 s"
    r"[上右下左北东南西]",
    r"[↑→↓←⬆➡⬇⬅]",
    r"(?<![-=a-uw-zA-Z])[\^>v<](?![-=a-uw-zA-Z])",  # vv>>, but not "->" or the v of a word
]
WALKING = r"at|go(?:es|ing)?|mov(?:e[sd]?|ing)|walk\w*|enter\w*|current|position"
BETWEEN_MOVES = (
    rf"(?:[^\w:#]|\d++:?|(?i:then|and|steps?|times|向|x(?=\d)|{WALKING}))*?"  # , then go
)
TIMES_BEFORE = r"(?:(\d{1,3}) ?(?:x|steps?)? ?)?"  # 3 steps down
TIMES_AFTER = r"(?: ?[x×*(]? ?(\d{1,3})(?!\d))?"  # down x3
RUNS_OF_MOVES = {
    move: re.compile(rf"{TIMES_BEFORE}{move}(?:{BETWEEN_MOVES}{move})*+{TIMES_AFTER}")
    for move in SPELLINGS
}
GAME_KEYS = re.compile(r"(?i)\b(?:[ws][ ,]+d|d[ ,]+[ws])[ ,]+[wasd]\b")  # s d d: D is not down
NUMBERING = re.compile(r"(?<![(\d])(?<!\d, )\d+[.:)] *(?=\w)")  # the "2. " of "2. down"
NAME_OF_A_WALK = re.compile(r"^\w+-\w+:")  # down-right: solved
ONLY_ARROWS = re.compile(r"(?:[↑→↓←⬆➡⬇⬅^>v<,:'\"\[\]] {0,2})+")  # spaced as in a list
ORNAMENT = re.compile(r"[<> ]+|\^+")  # >>> Done <<<
LONGEST_WORD = 5  # that the letters of directions spell by chance, as in "sense"

# Labels.
LONGEST_TITLE = 3  # words, of a heading with no colon
FILLER = re.compile(  # "now move north to" tells no list from another
    rf"{'|'.join(WAYS)}|{WALKING}|{ROW}|{COL}|to|then|and|from|steps?|now|in|first|finally|向|[a-z]"
)
SEARCHED = r"(?:visit|explor|expand|backtrack)\w*"
ASIDE = re.compile(  # the parts of a label that name no list
    r"\([^()]*\)|\b(?:using|through|without|avoiding|by) [^:]*"  # (no walls)   using a stack
    rf"|{SEARCHED}[ :=]+\0|\0 (?:\w+ )?{SEARCHED}"  # visited: 20   20 cells explored
)
# Exit: (4, 6)   Size: 10 8
ENDS = re.compile(r"start|entr[ay]|\bend|exit|goal|finish|target|source|dest|reach|found|size|dim")
BETWEEN_ENDS = re.compile("from|between")  # no path between (1, 1) and (5, 9)
# For one cell, the first of these that its words hold.
VERBS: list[tuple[Role, str]] = [
    ("prose", r"\bnot\b|n't|cannot|unreach|\bwould\b"),  # cannot push (1, 2)
    ("is at", r"(?:back|return)\w* to\b"),  # backtrack to (1, 2)
    ("leaves", r"\bpop|dequeu|\btak(?:e|es|ing)\b|backtrack|remov|\bpoll|\bleav|出[栈队]"),
    ("joins", r"push|enqueu|\badd|insert|入[栈队]"),
    # (1, 2) is already visited
    ("prose", r"already|skip|wall|block|\btr[yi]|check|neighbo|dead|improv|updat|\bturn|parent"),
    ("is at", r"visit|expand|explor|process"),
]
# For a list, the last of these that its label holds: "stack" is progress, "final stack" an answer.
# What "would" happen is no answer, whatever follows: "Removing these would open a path".
LIST_NAMES = re.compile(
    r"(?P<progress>(?:current|partial|trying) (?:path|route)|so far|(?<!final )stack|pilh?a|栈)"
    r"|(?P<working>visit|besucht|访问|explor|expan[ds]|traversal|order\b(?<!reverse order)"
    r"(?<!in order)|queue|frontier|\bopen\b|closed|\bseen|neighbo|dead|walls|blocked|\btr[yi]|exits"
    r"|parent|came.from|distances|dist\b|\blevel|\bwould\b.*)"
    r"|(?P<answer>path|route|\bway\b|solu[tcç]|answer|result|final|expected|\bgot\b|moves\W*$|directions"
    r"|camin[oh]|ruta|chemin|weg\b|pfad|percorso|путь|路径|경로)"
)


class Group(NamedTuple):
    """Cells, or directions, that stand together on a line."""

    role: Role
    label: str  # the words before it that may tell one list from another
    style: str  # "cells", "moves", bare "pairs" or "triples", or "numbers" with no grouping
    places: list[slice]  # of each cell among the line's numbers
    is_a_move: bool = False  # as in "move to", which a trace may print too
    is_closed: bool = False  # a bracket ends the list
    may_be_drawn: bool = False  # arrows among other signs, as in a row of a map


class Phrasing(NamedTuple):
    """What every line of one phrasing says, whatever its numbers are."""

    groups: list[Group]
    claim: Claim | None
    heading: Role | None  # what it announces of the lines below
    axes: str  # a key of AXES, if it names them
    measures: list[tuple[int, Measure]]  # each with its place among the line's numbers


def phrasing_of(line: str) -> tuple[str, list[str]]:
    """Return a line's phrasing, and the numbers that fill its blanks."""
    pieces = NUMBER.split(line.strip().replace("\t", " "))
    return BLANK.join(pieces[::2]).lower(), pieces[1::2]


def denies_a_path(message: str) -> bool:
    """Return whether an exception's message says that there is no path."""
    phrasing, _ = phrasing_of(message[:LONGEST_MESSAGE])
    if phrasing == "unreachable":  # programmers say this of a line of their code
        return False
    if EMPTY_VALUE.search(phrasing):  # a runtime is showing a variable, as in `@path=[]`
        return False
    return read_phrasing(phrasing, None).claim in ("no path", "hint")


@lru_cache(MOST_KEPT)
def read_phrasing(phrasing: str, heading: Role | None) -> Phrasing:
    """Return what a line says, given what the line above announces."""
    if row := ROW_OF_A_TRACE.match(phrasing):
        phrasing = row[0]
    groups = groups_in(phrasing, heading)
    listed = [group for group in groups if group.role != "prose"]
    named = (name for name, axes in AXES.items() if re.search(rf"\b{axes}\b", phrasing))
    axes = next(named, "") if listed or not groups else ""
    announced = list_role(CELL.sub("", phrasing))
    is_a_title = announced == "answer" or len(WORD.findall(phrasing)) <= LONGEST_TITLE
    is_a_remark = groups or re.search(r"\.$|: ", phrasing) or not is_a_title
    if is_a_remark and not phrasing.rstrip("[{ ").endswith((":", "=")):
        announced = None
    claim = claim_of(phrasing, sum(len(group.places) for group in groups))
    if not claim and announced == "answer":
        claim = "doubt"
    in_cells = {place.start + half for group in groups for place in group.places for half in (0, 1)}
    measures = [found for found in measures_in(phrasing) if found[0] not in in_cells]
    is_at_work = any(group.role not in ("answer", "plain") for group in listed)
    return Phrasing(listed, claim, announced, axes, [] if is_at_work else measures)


def list_role(label: str) -> Role | None:
    names = [found.lastgroup for found in LIST_NAMES.finditer(ASIDE.sub("", label))]
    return cast(Role, names[-1]) if names else None


def verb_role(words: str) -> Role | None:
    return next((role for role, verbs in VERBS if re.search(verbs, words)), None)


def telling_words(text: str) -> str:
    return " ".join(word for word in WORD.findall(text) if not FILLER.fullmatch(word))


def groups_in(phrasing: str, heading: Role | None) -> list[Group]:
    numbers_before = list(accumulate((sign == BLANK for sign in phrasing), initial=0))
    phrasing = SOURCE_PLACE.sub(lambda place: "#" * len(place[0]), phrasing)
    runs = runs_of_cells(phrasing, numbers_before) or runs_of_numbers(phrasing, numbers_before)
    groups: list[Group] = []
    done = 0
    longest = max((len(places) for *_, places in runs), default=0)
    for start, stop, style, places in runs:
        label = phrasing[done:start]
        done = stop
        remark = phrasing[stop:] if len(runs) == 1 and heading != "answer" else ""
        if style != "cells" and telling_words(label):
            remark = ""  # bare numbers with words on both sides are a row of some table
        heading = list_role(label) or heading
        role = role_of(label, ASIDE.sub("", remark), len(places), heading)
        # Cells by the way, as in "push (1, 2) from (1, 1)" and "from (1, 1) to (5, 9): ...".
        follows_a_step = groups and groups[0].role in STEP_KINDS and role in ("plain", "progress")
        is_by_the_way = len(places) <= 2 < longest and not label.rstrip().endswith("[")
        if follows_a_step or (role not in STEP_KINDS and is_by_the_way):
            role = "prose"
        is_a_move = bool(re.search(rf"\b(?:{WALKING})\b", label)) and not telling_words(label)
        is_closed = phrasing.startswith(("]", "}"), stop)
        groups.append(Group(role, telling_words(label), style, places, is_a_move, is_closed))
    return groups


def role_of(label: str, remark: str, count: int, heading: Role | None) -> Role:
    """Return what `count` cells are, from the words before and after them."""
    is_a_list = count > 2 or label.rstrip().endswith(("[", "{"))
    verb = verb_role(label)
    if verb == "joins" and not (is_a_list and heading == "answer"):
        return verb
    if is_a_list:
        return heading or "plain"
    if verb := verb or verb_role(remark):
        return verb if count == 1 or verb == "leaves" else "prose"
    if list_role(label):  # "path: (1, 1)" lists a cell, and "a path from (1, 1) to (5, 9)" none
        is_listed = re.search(r"[:=]\W*$", label) or (count > 1 and not BETWEEN_ENDS.search(label))
        return heading if heading and is_listed else "prose"
    if ENDS.search(label):
        return "prose"
    return heading or ("progress" if telling_words(label) else "plain")


def runs_of_cells(phrasing: str, numbers_before: list[int]) -> list[Run]:
    """Return the runs of cells in brackets or with named axes."""
    spans = [found.span() for found in CELL.finditer(phrasing)]
    gaps = [phrasing[stop:start] for (_, stop), (start, _) in pairwise([(0, 0), *spans])]
    joints = {gap for gap, times in Counter(gaps[1:]).items() if is_a_joint(gap, times)}
    runs: list[Run] = []
    for gap, (start, stop) in zip(gaps, spans, strict=True):
        if runs and gap in joints:
            first, _, _, places = runs.pop()
        else:
            first, places = start, []
        places.append(slice(numbers_before[start], numbers_before[start] + 2))
        runs.append((first, stop, "cells", places))
    return runs


def is_a_joint(gap: str, times: int) -> bool:
    """Return whether the text between two cells only leads from one to the next."""
    if re.search(r"[\]}].*[\[{]|from", gap) or list_role(gap) or verb_role(gap):
        return False
    return times > 1 or not (telling_words(gap) or gap.startswith(":"))


def runs_of_numbers(phrasing: str, numbers_before: list[int]) -> list[Run]:
    """Return the runs of bare numbers. A cell may have a step's number or a direction with it."""
    runs: list[Run] = []
    for found in BARE_NUMBERS.finditer(phrasing):
        first, stop = numbers_before[found.start()], numbers_before[found.end()]
        gaps = [gap.strip() for gap in found[0].split(BLANK)[1:-1]]
        style, width = "pairs", 2
        if len(gaps) == 2 or (len(gaps) % 3 == 2 and gaps[0] == gaps[1] != gaps[2]):
            style, width = "triples", 3
        elif len(gaps) > 2 and len(set(gaps)) == 1:
            style = "numbers"
        if (stop - first) % width and not gaps[0] == gaps[2] != gaps[1]:
            first += 1  # the odd number, a count, comes before the cells and not after
        places = [slice(at, at + width) for at in range(first, stop - width + 1, width)]
        runs.append((*found.span(), style, places))
    return runs


@lru_cache(MOST_KEPT)
def moves_in(line: str, heading: Role | None) -> tuple[Group, list[Move]] | None:
    """Return the longest run of directions on a line, in the surest spelling that has one."""
    line = NAME_OF_A_WALK.sub("", NUMBERING.sub(": ", line))
    if GAME_KEYS.search(line):
        return None
    for spelling, run in RUNS_OF_MOVES.items():
        found = max(run.finditer(line), key=lambda found: len(found[0]), default=None)
        if not found:
            continue
        label = line[: found.start()].lower()
        remark = line[found.end() :].lower()
        moves = counted_moves(spelling, found[0])
        letters = "".join(way for way, _ in moves)
        sentence = telling_words(label.rpartition(":")[2] + " " + remark.partition("(")[0])
        may_be_a_word = spelling != SPELLINGS[0] and len(moves) < 3 and len(letters) <= LONGEST_WORD
        if sentence and may_be_a_word:
            continue
        is_an_order = sorted(letters) == sorted(COMPASS)  # in which it tries them
        if is_an_order or ORNAMENT.fullmatch(found[0]):
            return None
        role = list_role(NUMBER.sub(BLANK, label)) or heading or "plain"
        if sentence and len(letters) <= 2:
            role = "working" if verb_role(label + remark) else "progress"
        may_be_drawn = spelling in SPELLINGS[-2:] and not ONLY_ARROWS.fullmatch(line)
        return Group(role, telling_words(label), "moves", [], may_be_drawn=may_be_drawn), moves
    return None


def counted_moves(spelling: str, run: str) -> list[Move]:
    """Return each move of a run with its number, as in `D3 R2` or `3 down, 2 right`."""
    if run[0].isdigit():
        moves = [(way, times) for times, way in re.findall(f"{TIMES_BEFORE}({spelling})", run)]
    else:
        moves = re.findall(f"({spelling}){TIMES_AFTER}", run)
    letters = ((WAYS.get(way.lower(), way).translate(ARROWS), times) for way, times in moves)
    return [(spelled(way.upper()), times) for way, times in letters]
