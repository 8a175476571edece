"""Checking the files of a class, each against its own maze, and telling whose maze else it fits."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, replace

from ...loader.file import STANDARD_INPUT
from ..check.judging.judge import Judge
from ..check.judging.verdicts import Verdict, unclear
from ..check.outputs import Row, check_output, quotes_a_right_path, why_no_output
from ..check.reading.conventions import Told
from .pairing import Pairing
from .platforms import Label


@dataclass(frozen=True)
class Work(Row):
    """A file that was handed in, with its verdict."""

    fits: str | None = None  # a maze on which it is right, and whose student it may be from
    label: Label | None = None
    told: Told | None = None  # how it is to be read

    def quotes_a_right_path(self) -> bool:
        """Return whether it is no output, but has a right path in it. This reads the file."""
        if not self.judge or not self.told:
            return False
        return quotes_a_right_path(self.judge, self.file, self.told)


class ClassChecker:
    """Gives each file of a class its row. `judge_of` gives None for a maze that cannot be read."""

    def __init__(
        self, mazes: list[str], judge_of: Callable[[str], Judge | None], told: Told
    ) -> None:
        self.mazes = mazes
        self.judge_of = judge_of
        self.told = told

    def checked(self, file: str, pairing: Pairing) -> Work:
        maze = pairing.maze
        if not maze:
            return self.unpaired(file, pairing.doubt)
        if not (judge := self.judge_of(maze)):
            return Work(file, Verdict("unclear", "its maze was not read"), maze)
        verdict = check_output(judge, file, self.told)
        if not verdict.holds_an_answer:  # by itself, an empty text would be wrong
            verdict = replace(verdict, verdict="unclear")
        if verdict.valid or why_no_output(file):
            return Work(file, verdict, maze, judge, told=self.told)

        others = (other for other in self.open_to(verdict) if other != maze)
        fits = self.first_right_on(others, file)
        if fits:
            verdict = replace(verdict, reason=f"{verdict.reason}; it is right on {fits}")
        doubt = "it may be meant for another maze" if fits in pairing.rivals else pairing.doubt
        if doubt and verdict.verdict == "wrong":
            # None of its several answers may count by itself either.
            verdict = replace(unclear(verdict, f"{doubt}: {verdict.reason}"), paths=[])
        return Work(file, verdict, maze, judge, fits)

    def unpaired(self, file: str, reason: str) -> Work:
        """Return an unclear row. The maze that it fits is a hint, as it may be a copy."""
        # Any maze of a set will do to read the answer, as they all have the same ends.
        judge = self.judge_of(self.mazes[0])
        if not judge or file == STANDARD_INPUT:
            return Work(file, Verdict("unclear", reason))
        reading = check_output(judge, file, self.told)
        if not reading.holds_an_answer:
            if excuse := why_no_output(file):
                reason += f"; {excuse}"
            return Work(file, Verdict("unclear", reason, "no answer"))
        if fits := self.first_right_on(self.open_to(reading), file):
            reason += f"; it is right on {fits}"
        return Work(file, Verdict("unclear", reason), fits=fits)

    def open_to(self, verdict: Verdict) -> Iterator[str]:
        """Yield the mazes on which a verdict's path meets no wall, which is quick to see."""
        if verdict.path:
            for maze in self.mazes:
                judge = self.judge_of(maze)
                if judge and not any(map(judge.maze.is_wall, verdict.path)):
                    yield maze

    def first_right_on(self, mazes: Iterable[str], file: str) -> str | None:
        for maze in mazes:
            judge = self.judge_of(maze)
            if judge and check_output(judge, file, self.told).valid:
                return maze
        return None
