"""Checking one file of those that were handed in. Many of them are no output at all."""

import os
import re
from contextlib import suppress
from dataclasses import dataclass

from ...errors import MazeError
from ...loader.file import PICTURE_SUFFIXES, Source, read_start
from ...loader.text import decode
from .judging.judge import Judge
from .judging.verdicts import MAX_BYTES, Verdict, check_file
from .reading.conventions import Told
from .web_pages import text_of_page

# fmt: off
SOURCE_ENDINGS = (
    ".c", ".cc", ".cpp", ".cs", ".go", ".h", ".hpp", ".hs", ".ipynb", ".java", ".js", ".kt", ".m",
    ".php", ".py", ".r", ".rb", ".rs", ".sh", ".swift", ".ts", "makefile", "cmakelists.txt",
)
# fmt: on
ARCHIVE_SUFFIXES = (".zip", ".7z", ".rar", ".tar", ".gz", ".tgz")
DOCUMENT_SUFFIXES = (".pdf", ".doc", ".docx", ".odt", ".rtf", ".pages", ".pptx", ".xlsx")
SCREENSHOT_SUFFIXES = (*PICTURE_SUFFIXES, ".heic")
NOTEBOOK = ".ipynb"  # a program, but with what it printed
PAGE_SUFFIXES = (".html", ".htm")
ATTEMPT = r"_attempt_\d{4}(-\d\d){5}"  # Blackboard's date and time, in a file's name
RECEIPT = re.compile(rf"{ATTEMPT}\.txt$")
README = re.compile("(^|_)readme", re.IGNORECASE)  # a platform may put its label first


@dataclass(frozen=True)
class Row:
    """One output, with the maze that it was checked against."""

    file: str
    verdict: Verdict
    maze: str | None = None
    judge: Judge | None = None


def is_a_program(name: str) -> bool:
    return name.lower().endswith(SOURCE_ENDINGS)


def is_an_archive(name: str) -> bool:
    return name.lower().endswith(ARCHIVE_SUFFIXES)


def may_hide_an_answer(name: str) -> bool:
    """Return whether a file is not read, though a student may well have put the answer in it."""
    if is_an_archive(name):
        unpacked = os.path.splitext(name)[0].removesuffix(".tar")
        return not os.path.isdir(unpacked)
    return name.lower().endswith((*DOCUMENT_SUFFIXES, *SCREENSHOT_SUFFIXES, NOTEBOOK))


def may_quote_an_output(name: str) -> bool:
    """Return whether a file is text of another kind, into which an answer may have been pasted."""
    return is_a_program(name) or bool(README.search(os.path.basename(name)) or RECEIPT.search(name))


def quotes_a_right_path(judge: Judge, file: str, told: Told) -> bool:
    """Return whether a program, a README or a receipt has a right path among all else in it."""
    if not may_quote_an_output(file):
        return False
    verdict = check_file(judge, file, told)
    # The verdict itself tells nothing, as the words around a path may seem to take it back.
    unbroken = [answer for answer in verdict.paths or [verdict] if answer.cost is not None]
    return any(judge.solver.would_take(path.shortest, path.cheapest) for path in unbroken)


def why_no_output(name: str) -> str:
    """Return why a file is not read for an answer, or nothing if it is."""
    if is_a_program(name):
        return "this is a program: run it, and check what it prints"
    if is_an_archive(name):
        return "this is an archive: unpack it, and check again"
    if name.lower().endswith(DOCUMENT_SUFFIXES):
        return "this is a document, and only plain text is read"
    if name.lower().endswith(SCREENSHOT_SUFFIXES):
        return "this is a picture, and only plain text is read"
    if README.search(os.path.basename(name)):
        return "these are notes, which may only quote an output"
    if RECEIPT.search(name):
        return "this is Blackboard's receipt"
    if os.path.isdir(name):
        return "this folder cannot be read"
    return ""


def check_output(judge: Judge, file: str | Source, told: Told) -> Verdict:
    if isinstance(file, Source):
        return check_file(judge, file, told)
    if excuse := why_no_output(file):
        return Verdict("unclear", excuse, "no answer")
    if file.lower().endswith(PAGE_SUFFIXES):
        with suppress(MazeError):  # `check_file` says why it cannot be read
            page = decode(read_start(file, MAX_BYTES).data)
            return check_file(judge, Source(file, text_of_page(page).encode()), told)
    return check_file(judge, file, told)
