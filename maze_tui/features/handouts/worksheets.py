"""Saving worksheets and their keys as PDF files: for the maze in hand, or for a class."""

import os
import zlib
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from pathlib import Path

from PIL.Image import Image

from ...errors import MazeError
from ...render.messages import counted
from ...saver import Content
from ...solver.solve import Outcome, solve
from ...ui.save import Members, Output, Request
from ...ui.session import Session
from ..generate.choosing import made_from
from ..generate.recipes import command_for
from ..generate.sets import WHO, lab_of, names_in_set, numbers, parse_members, recipe_of
from . import pages
from .pages import Exercise

KEY_WILL_GO = ", and sheets that were handed out may not fit a new key"
STAGES = 3  # choosing the mazes, drawing the sheets and drawing the keys
POINTS_AN_INCH = 72
HEADER = b"%PDF-1.4\n%\xe2\xe3\xcf\xd3\n"  # the high bytes mark the file as binary
CATALOGUE, PAGE_LIST = 1, 2  # object numbers; three for each page follow


def ask_for_worksheets(session: Session) -> Members:
    """Return the members of a new set, or none for just the maze in hand."""
    pages.page_for(session.maze)  # a maze that is too large is refused before any question
    if not recipe_of(session):
        return []
    explanation = f"{WHO.explanation} With 1, the worksheet has the maze in hand."
    members = session.prompter.ask(
        WHO._replace(default="1", explanation=explanation), parse_members
    )
    return [] if members == numbers(1) else members


def worksheet_files(request: Request) -> Output:
    session, name, members, progress = request
    pages.page_for(session.maze)  # it refuses a maze that is too large
    stem, suffix = os.path.splitext(name)
    key_name = f"{stem}-key{suffix}"
    if members:
        exercises, warnings = for_a_class(request)
        saved = counted(len(members), "worksheet")
    else:
        exercises, warnings = [in_hand(session, stem)], []
        saved = "the worksheet"

    def drawn(pages_of: Callable[[Exercise], list[Image]], stage: int) -> Iterator[Image]:
        for done, exercise in enumerate(exercises):
            progress((stage + done / len(exercises)) / STAGES)
            yield from pages_of(exercise)

    files: dict[str, Content] = {
        name: pdf_of(drawn(pages.worksheet, stage=1)),
        key_name: pdf_of(drawn(pages.key, stage=2)),
    }
    summary = f"{saved} as {name}, with the answers in {key_name}"
    return Output(files, summary, KEY_WILL_GO if members else "", warnings)


def in_hand(session: Session, stem: str) -> Exercise:
    """Return the exercise for the maze in hand. Only its key tells how to make it again."""
    document, maze = session.document, session.maze
    recipe = recipe_of(session)
    with suppress(MazeError):  # an end was moved to where the recipe has a wall
        if recipe and made_from(recipe, maze) == maze:
            return Exercise(os.path.basename(stem), command_for(recipe, maze), session.outcome)
    title = os.path.basename(stem) if recipe else document.name
    if maze != document.as_read:
        title += " (edited)"
    return Exercise(title, maze.size, session.outcome)


def for_a_class(request: Request) -> tuple[list[Exercise], list[str]]:
    """Return an exercise for each maze of a set, and any warnings about them."""
    session, name, members, progress = request
    lab = lab_of(session)
    choices = lab.choose_all(members, lambda share: progress(share / STAGES))
    titles = titles_for(members, name)
    exercises = []
    for title, choice in zip(titles, choices, strict=True):
        maze = made_from(choice.recipe, session.maze)
        outcome = Outcome(solve(maze, session.solver, session.order))
        exercises.append(Exercise(title, command_for(choice.recipe, maze), outcome))
    warnings = list(lab.warnings_on(choices))
    if unwritten := [title for title in titles if pages.lacks_letters(title)]:
        advice = "Hand these out by their numbers, which follow the list"
        warnings.append(f"The fonts here lack letters of {'; '.join(unwritten)}. {advice}.")
    return exercises, warnings


def titles_for(members: Members, name: str) -> list[str]:
    """Return each student's name with its place in the list, or else the names of the files."""
    if members == numbers(len(members)):
        return names_in_set(f"{Path(name).stem}.txt", members, there=[])
    return [f"{member} (no. {number})" for number, member in enumerate(members, 1)]


def pdf_of(images: Iterable[Image]) -> Iterator[bytes]:
    """Yield a PDF, a page at a time. Pillow's own writer blurs the pages, and holds them all."""
    yield HEADER
    position = len(HEADER)
    offsets = {}
    for number, body in objects(images):
        offsets[number] = position
        chunk = b"%d 0 obj\n%b\nendobj\n" % (number, body)
        position += len(chunk)
        yield chunk
    yield b"xref\n0 %d\n0000000000 65535 f \n" % (len(offsets) + 1)
    yield b"".join(b"%010d 00000 n \n" % offsets[number] for number in sorted(offsets))
    yield b"trailer\n<< /Size %d /Root %d 0 R >>\n" % (len(offsets) + 1, CATALOGUE)
    yield b"startxref\n%d\n%%%%EOF\n" % position


def objects(images: Iterable[Image]) -> Iterator[tuple[int, bytes]]:
    """Yield the number and the body of each object of a PDF with a picture on each page."""
    yield CATALOGUE, b"<< /Type /Catalog /Pages %d 0 R >>" % PAGE_LIST
    kids: list[bytes] = []
    for image in images:
        page = PAGE_LIST + 1 + 3 * len(kids)
        contents, picture = page + 1, page + 2
        kids.append(b"%d 0 R" % page)
        width, height = (pixels * POINTS_AN_INCH / pages.DPI for pixels in image.size)
        entries = (
            f"/Type /Page /Parent {PAGE_LIST} 0 R /MediaBox [0 0 {width:.2f} {height:.2f}] "
            f"/Contents {contents} 0 R /Resources << /XObject << /Picture {picture} 0 R >> >>"
        )
        yield page, f"<< {entries} >>".encode()
        yield contents, stream("", b"%.2f 0 0 %.2f 0 0 cm /Picture Do" % (width, height))
        entries = (
            f"/Type /XObject /Subtype /Image /Width {image.width} /Height {image.height} "
            "/ColorSpace /DeviceGray /BitsPerComponent 8 /Filter /FlateDecode"
        )
        yield picture, stream(entries, zlib.compress(image.tobytes(), level=3))
    yield PAGE_LIST, b"<< /Type /Pages /Kids [%b] /Count %d >>" % (b" ".join(kids), len(kids))


def stream(entries: str, data: bytes) -> bytes:
    return b"<< %b /Length %d >>\nstream\n%b\nendstream" % (entries.encode(), len(data), data)
