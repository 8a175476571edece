"""Saving worksheets and their keys as PDF files."""

import os
import zlib
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress

from PIL.Image import Image

from ...errors import MazeError
from ...progress import Progress
from ...saver import Content
from ...ui.save import Output, Request
from ...ui.session import Session
from ..generate.questions import recipe_of
from ..generate.recipes import command_for, made_from
from . import pages
from .pages import Exercise

STAGES = 2  # drawing the sheets, and drawing the keys
POINTS_AN_INCH = 72
HEADER = b"%PDF-1.4\n%\xe2\xe3\xcf\xd3\n"  # the high bytes mark the file as binary
CATALOGUE, PAGE_LIST = 1, 2  # object numbers; three for each page follow


def worksheet_files(request: Request) -> Output:
    """Return the worksheet and the key for the maze in hand."""
    pages.page_for(request.session.maze)  # it refuses a maze that is too large
    exercise = in_hand(request.session, os.path.splitext(request.name)[0])
    return sheets_and_keys([exercise], request.name, request.progress, "the worksheet")


def sheets_and_keys(exercises: list[Exercise], name: str, progress: Progress, what: str) -> Output:
    """Return two files: `name` with a worksheet for each exercise, and one with their keys."""
    stem, suffix = os.path.splitext(name)
    key_name = f"{stem}-key{suffix}"

    def drawn(pages_of: Callable[[Exercise], list[Image]], stage: int) -> Iterator[Image]:
        for done, exercise in enumerate(exercises):
            progress((stage + done / len(exercises)) / STAGES)
            yield from pages_of(exercise)

    files: dict[str, Content] = {
        name: pdf_of(drawn(pages.worksheet, stage=0)),
        key_name: pdf_of(drawn(pages.key, stage=1)),
    }
    return Output(files, f"{what} as {name}, with the answers in {key_name}")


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
