"""Finding runs of directions in a program's output: letters, words or arrows."""

import re
from typing import NamedTuple

from ...solver.orders import COMPASS, spelled
from .labels import heading_at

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
