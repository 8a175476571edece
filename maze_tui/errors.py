"""What goes wrong with a user's input, and how to show their text safely."""

from typing import NamedTuple

SUCCESS, FAILURE, BAD_INPUT, INTERRUPTED = 0, 1, 2, 130  # the exit statuses
REACH = 200  # characters that a place keeps on either side


def printable(text: str) -> str:
    """Return `text` with each control character spelled out, so that a terminal only shows it."""
    return "".join(char if char.isprintable() else ascii(char)[1:-1] for char in text)


class Place(NamedTuple):
    """A spot in a file, counted from 1 as editors do, with the text on either side of it."""

    line: int
    column: int
    before: str
    after: str

    @classmethod
    def at(cls, text: str, offset: int) -> "Place":
        """Return the place of the character at `offset`, which counts from 0."""
        start = text.rfind("\n", 0, offset) + 1
        before = text[max(start, offset - REACH) : offset]
        after = text[offset : offset + REACH].partition("\n")[0]
        return cls(text.count("\n", 0, offset) + 1, offset - start + 1, before, after)


class MazeError(ValueError):
    """A maze cannot be read, made, solved or saved as asked. The message says why and where."""

    def __init__(self, problem: str, place: Place | None = None, advice: str = "") -> None:
        where = f"line {place.line}, column {place.column}: " if place else ""
        super().__init__(where + printable(problem))
        self.place = place
        self.advice = printable(advice)  # the command-line options that would settle it
