"""Learning a program's own words for "yes, there is a way out" and for "no", in any language."""

import re
from collections import Counter
from itertools import product
from typing import NamedTuple

from ...loader.text import COLOUR
from ...maze import Maze
from ..check.reading.maps import maps_in
from .trials import Trial

WORD = re.compile(r"(?:[^\W\d_]|[\udc80-\udcff])+")  # letters, or bytes that are not UTF-8
NUMBER = re.compile(r"\d+")
MOST_SYMBOLS = 6  # different ones, in a row of a map
MOST_REPEATS = 2  # of a line that gives a result; any other tells of a step of the search
MOST_LINES = 200  # that are read at each end of a long output
LONGEST_QUOTE = 40  # characters

# For the words of each line, with its numbers and signs left out: the line as it was printed.
Phrases = dict[str, str]


class Words(NamedTuple):
    yes: Phrases  # what it says only where there is a way out
    no: Phrases  # and only where there is none
    always: Phrases  # what it says in both cases, if nothing tells them apart

    def leaning(self, trial: Trial) -> float:
        """Return 1 if a run says all of its yes and none of its no, and -1 for the reverse.

        Anything between is a mixture. A program that has words for one case only says the other
        by leaving them out.
        """
        if not self.yes and not self.no:
            return 0
        said = phrases_of(trial).keys()
        yes = len(said & self.yes.keys()) / len(self.yes) if self.yes else None
        no = len(said & self.no.keys()) / len(self.no) if self.no else None
        if yes is None:
            yes = 1 - (no or 0)
        if no is None:
            no = 1 - yes
        return yes - no


def learn(controls: list[Trial]) -> Words:
    """Compare runs with and without a way out, and take the first pair whose words differ."""
    ended = [trial for trial in controls if trial.has_ended_well]
    with_a_way = [phrases_of(trial) for trial in ended if trial.has_a_way_out]
    without = [phrases_of(trial) for trial in ended if not trial.has_a_way_out]
    # What only one run says is no habit: it is a path in letters, say, or the output of a build.
    runs_that_say = Counter(phrase for phrases in with_a_way + without for phrase in phrases)

    def only_in(one: Phrases, other: Phrases, runs_of_its_kind: int) -> Phrases:
        least = min(2, runs_of_its_kind)
        habits = (phrase for phrase in one if runs_that_say[phrase] >= least)
        return {phrase: one[phrase] for phrase in habits if phrase not in other}

    for solved, sealed in product(with_a_way, without):
        yes = only_in(solved, sealed, len(with_a_way))
        no = only_in(sealed, solved, len(without))
        if yes or no:
            return Words(yes, no, {})
    if not with_a_way or not without:
        return Words({}, {}, {})
    # A label such as "Path:" is not the same line if a path follows it in only one case.
    shapes = {NUMBER.sub("", line) for line in with_a_way[0].values()}
    always = {phrase: line for phrase, line in without[0].items() if NUMBER.sub("", line) in shapes}
    return Words({}, {}, always)


def phrases_of(trial: Trial) -> Phrases:
    """Return what a run printed or wrote, less its maps, its numbers and its running commentary."""
    run = trial.run
    lines: dict[str, bytes] = {}
    counts: Counter[str] = Counter()
    for data in run.errors, *run.files.values(), run.printed:
        text = COLOUR.sub("", data.decode(errors="surrogateescape"))
        for line in lines_outside_maps(text, trial.maze):
            if phrase := " ".join(dict.fromkeys(WORD.findall(line))):
                lines[phrase] = line.strip().encode(errors="surrogateescape")
                counts[phrase] += 1
    results = (phrase for phrase in lines if counts[phrase] <= MOST_REPEATS)
    return {phrase: lines[phrase].decode(errors="replace") for phrase in results}


def lines_outside_maps(text: str, maze: Maze) -> list[str]:
    lines = text.splitlines()
    if len(lines) > 2 * MOST_LINES:
        lines = lines[:MOST_LINES] + lines[-MOST_LINES:]
    lines_with_words = [at for at, line in enumerate(lines) if WORD.search(line)]
    others = [at for at in lines_with_words if not is_like_a_row(lines[at])]
    rows = {at for picture in maps_in(lines, maze) for at in picture.lines} if others else set()
    return [lines[at] for at in others if at not in rows]


def is_like_a_row(line: str) -> bool:
    """Return whether a line repeats a few symbols, as in a map that the checker does not know."""
    symbols = "".join(line.split())
    different = len(set(symbols))
    return different <= MOST_SYMBOLS and len(symbols) >= 2 * different


def in_words(said: Phrases, left_out: Phrases) -> str:
    return f"says {quoted(said)}" if said else f"leaves out {quoted(left_out)}"


def quoted(phrases: Phrases) -> str:
    """Quote the last of these lines, where a result usually is."""
    return quoted_line(list(phrases.values())[-1])


def quoted_line(line: str) -> str:
    """Quote a line, or only its end if it is long."""
    return f"'{line}'" if len(line) <= LONGEST_QUOTE else f"'…{line[-LONGEST_QUOTE:]}'"
