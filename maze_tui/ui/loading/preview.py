"""What item 4 shows of the file or folder under the cursor. It asks, prints and writes nothing.

Run as a program, this module serves `previewer.py`: a request comes in, and its lines go out.
"""

import io
import os
import pickle
import sys
from contextlib import suppress
from typing import NamedTuple

from rich.console import Console
from rich.text import Text

from ...errors import MazeError, printable
from ...loader.file import read_file
from ...loader.interpret import Answers, Proposal, propose
from ...render import messages, theme
from ...render.descriptions import lesson_of
from ...render.grid import GridView, Pen
from ...render.scene import bare_scene
from ...render.tables import Line, cut_to, line_of, wrapped_text
from ...render.viewport import whole_view
from ...solver.solve import solve
from .listing import Group, entries_in

WIDEST_WORDS = 72  # a longer line is hard to read
LOW_WINDOW = 8  # lines of the preview, for each that the title may take


class Request(NamedTuple):
    """A preview to draw, with all that another process needs to know for it."""

    path: str
    answers: Answers  # how the user has settled this file's reading
    width: int
    height: int
    pen: Pen


class Preview:
    """The lines for one request."""

    def __init__(self, request: Request) -> None:
        self.request = request
        self.console = Console(file=io.StringIO(), width=request.width)  # it only wraps text
        self.name = Text(printable(os.path.basename(request.path) or os.curdir), "bold")

    def lines(self) -> list[Line]:
        path = self.request.path
        if os.path.isdir(path or os.curdir):
            return self.of_a_folder()
        try:
            if os.path.exists(path) and not os.path.isfile(path):
                raise MazeError("this is not an ordinary file")  # a named pipe might never end
            return self.of_a_maze(propose(read_file(path).sheets(), self.request.answers))
        except MazeError as error:
            return self.of_an_error(error)

    def of_a_maze(self, proposal: Proposal) -> list[Line]:
        """Return the name and the size, the map, and what there is to know before opening it."""
        maze, (path, _, width, height, pen) = proposal.maze, self.request
        paragraphs = [shortest_path_of(proposal)]
        if proposal.doubts:
            doubt = messages.capitalised(f"{proposal.doubts[0]}.")
            warning = f"This file needs a look, and Enter lets you correct it. {doubt}"
            paragraphs.insert(0, Text(warning, theme.WARNING))
        if lesson := lesson_of(path):
            paragraphs.append(Text(lesson.detail, theme.MUTED))
        title = self.words([Text.assemble(self.name, "  ", (maze.size, theme.MUTED))], height)
        title = title[: max(1, height // LOW_WINDOW)]
        words = self.words(paragraphs, max(2, height // 3))
        viewport = whole_view(maze, width, height - len(title) - len(words) - 1)
        return [*title, *GridView(bare_scene(maze), viewport).lines(pen), [], *words]

    def of_an_error(self, error: MazeError) -> list[Line]:
        paragraphs = [self.name, Text(messages.capitalised(f"{error}."), theme.BAD)]
        if error.place:
            paragraphs += map(Text, messages.excerpt(error.place, self.request.width))
        return self.words(paragraphs, self.request.height)

    def of_a_folder(self) -> list[Line]:
        """Return how many mazes and folders it holds, and the first of their names."""
        path, height = self.request.path, self.request.height
        entries = entries_in(path)
        mazes = sum(entry.group is Group.MAZE for entry in entries)
        folders = sum(entry.group is Group.FOLDER for entry in entries)
        holds = f"{messages.counted(mazes, 'maze file')} and {messages.counted(folders, 'folder')}"
        summary = Text(f"This folder has {holds}. Enter opens it.")
        if not os.access(path or os.curdir, os.R_OK):
            summary = Text("You are not allowed to read this folder.", theme.BAD)
        names = [Text(f"  {printable(entry.name)}", theme.MUTED) for entry in entries[:height]]
        return self.words([Text.assemble(self.name, os.sep), summary, Text(), *names], height)

    def words(self, paragraphs: list[Text], height: int) -> list[Line]:
        width = min(self.request.width, WIDEST_WORDS)
        lines = [line for text in paragraphs for line in wrapped_text(text, self.console, width)]
        return [line_of(line, self.console) for line in cut_to(height, lines)]


def shortest_path_of(proposal: Proposal) -> Text:
    moves = solve(proposal.maze, "bfs").moves
    if moves is None:
        return Text("It has no path.", theme.BAD)
    return Text(f"The shortest path has {messages.counted(moves, 'move')}.", theme.GOOD)


def serve() -> None:
    """Answer requests until the app closes the pipe."""
    with suppress(EOFError):
        while True:
            pickle.dump(Preview(Request(*pickle.load(sys.stdin.buffer))).lines(), sys.stdout.buffer)
            sys.stdout.flush()


if __name__ == "__main__":
    serve()
