"""Checking the files of a class, each against its own maze, and telling whose maze else it fits."""

from collections.abc import Callable, Iterable
from dataclasses import replace
from pathlib import Path

from ...loader.file import STANDARD_INPUT
from ..check.judging.judge import Judge
from ..check.judging.verdicts import Verdict, unclear
from ..check.outputs import Row, check_output, why_no_output
from ..check.reading.conventions import Told
from .platforms import label_of
from .roll import Roll


def in_doubt(verdict: Verdict, reason: str) -> Verdict:
    """Doubt a whole file, so that none of its several answers counts by itself."""
    return replace(unclear(verdict, reason), paths=[])


class ClassChecker:
    """Gives each file of a class its row. `judge_of` gives None for a maze that cannot be read."""

    def __init__(
        self,
        roll: Roll,
        judge_of: Callable[[str], Judge | None],
        told: Told,
        longer_names: dict[str, str],
    ) -> None:
        self.roll = roll
        self.judge_of = judge_of
        self.told = told
        self.longer_names = longer_names  # by file: its sender, who may not be the maze's student

    def row_for(self, file: str, named: list[str]) -> Row:
        """Return the row of a file whose path names these mazes."""
        if len(named) != 1:
            return self.unpaired(file, named)
        [maze] = named
        if not (judge := self.judge_of(maze)):
            return Row(file, Verdict("unclear", "its maze was not read"), maze)
        verdict = check_output(judge, file, self.told)
        if not verdict.holds_an_answer:  # by itself, an empty text would be wrong
            verdict = replace(verdict, verdict="unclear")
        row = Row(file, verdict, maze, judge)
        if verdict.valid or why_no_output(file):
            return row
        # A platform may drop a middle name, so this can be the namesake's own work.
        if namesake := self.first_right_on(self.roll.namesakes_of(maze), file):
            reason = f"it is right on {namesake}, whose name is much the same: see whose it is"
            return row._replace(verdict=in_doubt(verdict, reason), fits=namesake)
        if meant := self.first_right_on(self.also_named_by(file, maze), file):
            reason = f"it is right on {meant}, which it is named after, but its path names {maze}"
            return row._replace(verdict=in_doubt(verdict, reason), fits=meant)
        others = (other for other in self.open_to(verdict) if other != maze)
        if source := self.first_right_on(others, file):
            row = row._replace(fits=source)
            verdict = replace(verdict, reason=f"{verdict.reason}; it is right on {source}")
        if verdict.verdict == "wrong" and (name := self.longer_names.get(file)):
            reason = f"it is from {name}, who may be somebody else: {verdict.reason}"
            verdict = in_doubt(verdict, reason)
        return row._replace(verdict=verdict)

    def also_named_by(self, file: str, maze: str) -> list[str]:
        """Return the other mazes that a file may be meant for, as `Ben Small/large.txt` is.

        A maze that is named after its student is meant for nobody else, and a label is sure.
        """
        if self.roll.is_named_set or label_of(file):
            return []
        return [other for other in self.roll.named_in(Path(file).stem) if other != maze]

    def why_unpaired(self, file: str, named: list[str]) -> str:
        if named:
            return f"its path names several mazes: {', '.join(named)}"
        label = label_of(file)
        if label and (self.roll.is_named_set or self.roll.named_in(label.rest)):
            return f"it is from {label.name}, and no maze has that name"
        return "no maze's name is part of its path"

    def unpaired(self, file: str, named: list[str]) -> Row:
        """Return an unclear row. The maze that it fits is a hint, as it may be a copy."""
        reason = self.why_unpaired(file, named)
        # Any maze of the set will do to read the answer, as they all have the same ends.
        judge = self.judge_of(self.roll.mazes[0])
        if not judge or file == STANDARD_INPUT:
            return Row(file, Verdict("unclear", reason))
        reading = check_output(judge, file, self.told)
        if not reading.holds_an_answer:
            if excuse := why_no_output(file):
                reason += f"; {excuse}"
            return Row(file, Verdict("unclear", reason, "no answer"))
        if fits := self.first_right_on(self.open_to(reading), file):
            reason += f"; it is right on {fits}"
        return Row(file, Verdict("unclear", reason), fits=fits)

    def open_to(self, verdict: Verdict) -> Iterable[str]:
        """Yield the mazes on which a verdict's path is unbroken: far quicker than to check each."""
        if verdict.path:
            for maze in self.roll.mazes:
                judge = self.judge_of(maze)
                if judge and not judge.first_fault(verdict.path):
                    yield maze

    def first_right_on(self, mazes: Iterable[str], file: str) -> str | None:
        for maze in mazes:
            judge = self.judge_of(maze)
            if judge and check_output(judge, file, self.told).valid:
                return maze
        return None
