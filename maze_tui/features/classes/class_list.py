"""Reading a list of students. Whatever would spoil the marking is refused now, not then."""

import re

from ...errors import MazeError
from ...loader.file import read_start
from ...loader.text import Line, decode, lines_between, tidy
from .names import identity_of, left_over, letters_of, words_of

LARGEST_SET = 500
MAX_BYTES = 1 << 20
LONGEST_NAME = 100  # characters
MOST_NAME_BYTES = 240  # a file's name holds 255, and the set's name and the suffix need some
PADDING = '",; \t'  # that a spreadsheet leaves round a lone column
COLUMNS = re.compile(
    r"""
    [\t;|]
    | ,\S      # a name's own comma has a space after it
    | ,.*\d    # an ID after a comma
    | \s.*@    # an address after a name
    """,
    re.VERBOSE,
)
HEADING_WORDS = {"name", "names", "student", "students", "full", "user", "username", "id"}
ONLY_NAMES = "keep only the names, one on each line, as the export's files spell them"


def read_names(path: str) -> list[str]:
    """Return the name on each line of a file."""
    try:
        data = read_start(path, MAX_BYTES).data
        if len(data) > MAX_BYTES:
            raise MazeError(f"a list of names is at most {MAX_BYTES >> 20} MiB")
        text = decode(data)
        if "\0" in text:  # as in a spreadsheet's own file
            raise MazeError(f"it is not plain text: {ONLY_NAMES}, and save it as UTF-8")
        text = tidy(text)
    except MazeError as error:
        raise MazeError(f"{path}: {error}") from None
    lines = [line for line in lines_between(text, 0, len(text)) if line.text.strip(PADDING)]
    if not lines:
        raise MazeError(f"{path} holds no name")
    check_count(len(lines))
    names = []
    for line in lines:
        name = line.text.strip(PADDING)
        if fault := fault_in(name):
            raise MazeError(f"line {line.number} of {path} {fault}")
        names.append(Line(line.number, " ".join(name.split())))
    refuse_namesakes(names, path)
    return [name.text for name in names]


def check_count(count: int) -> None:
    if count > LARGEST_SET:
        raise MazeError(f"a set of {count:,} mazes is past the limit of {LARGEST_SET}")


def fault_in(line: str) -> str:
    """Return why a line is not one name, to complete "line 3 ...". For a name, return nothing."""
    if COLUMNS.search(line[:LONGEST_NAME]):
        return f"has columns: {ONLY_NAMES}"
    if len(line) > LONGEST_NAME:
        return f"is too long for a name: the limit is {LONGEST_NAME} characters"
    if len(line.encode()) > MOST_NAME_BYTES:
        return "is too long for the name of a file: shorten it"
    if "\ufffd" in line or "?" in line:  # Excel writes ? for a letter that its encoding lacks
        return "has letters that cannot be read: save the list as UTF-8"
    if not words_of(line):
        return f"has no letter or digit: {ONLY_NAMES}"
    if HEADING_WORDS.issuperset(words_of(line)):
        return f"is a heading: {ONLY_NAMES}"
    return ""


def refuse_namesakes(names: list[Line], path: str) -> None:
    """Refuse two names that no path could tell apart, as a platform may run words together."""
    by_letters: dict[str, list[Line]] = {}
    for name in names:
        letters = "".join(words_of(name.text))
        anagrams = by_letters.setdefault(letters_of(name.text), [])
        for other in anagrams:
            if left_over(letters, words_of(other.text)) == []:
                lines = f"lines {other.number} and {name.number} of {path}"
                clash = f"{other.text} and {name.text} {likeness_of(other.text, name.text)}"
                raise MazeError(f"{lines}: {clash}. Add something to tell them apart")
        anagrams.append(name)


def likeness_of(name: str, other: str) -> str:
    """Return why an export could confuse two names, to complete "A and B ..."."""
    if name == other:
        return "are the same name"
    if words_of(name) == words_of(other):
        return "differ only in accents, case or punctuation, which an export may drop"
    if identity_of(name) == identity_of(other):
        return "have the same words, which an export may put in any order"
    return "can look the same in an export that runs their words together"
