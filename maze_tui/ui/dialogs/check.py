"""Menu item 10: a path that is typed, pasted or picked from the files."""

import os
import re

from ...errors import printable
from ...files import finding
from ...files.reading import Source
from ...render.reports import choices
from ...solver.replay.cursor import Replay
from ..checking import cell_of_note, check_files
from ..parsing import parse_path
from ..prompts import Pasted, Prompter, source_of
from ..session import Session
from ..views import play
from .load import MOST_LISTED, is_same

ONE_STEP = re.compile(r"\W*\d+\W+\d+\W*")  # then the path is being typed a cell to a line
OUTPUT_SUFFIXES = (".txt", ".out", ".log", ".csv", ".json")


def check_path(session: Session, prompter: Prompter) -> None:
    terminal = session.terminal
    here = finding.likely_files(".", OUTPUT_SUFFIXES)
    here = [name for name in here if not is_same(name, session.document.path)][:MOST_LISTED]
    numbered = {str(number): name for number, name in enumerate(here, 1)}
    if numbered:
        items = [(number, printable(name)) for number, name in numbered.items()]
        terminal.console.print(choices(items, terminal.console.width))

    def parse(answer: str) -> list[str | Source]:
        path = numbered.get(answer) or parse_path(answer)
        files = finding.expanded([path])
        if os.path.exists(files[0]) or path.endswith(OUTPUT_SUFFIXES):
            return [*files]
        return [source_of(with_further_lines(answer, prompter))]

    try:
        files = prompter.ask(
            "Type or paste a path, or name files", parse, paths=True, takes_paste=True
        )
    except Pasted as paste:
        files = [paste.source]
    show_check(session, prompter, files)


def with_further_lines(first: str, prompter: Prompter) -> str:
    """Return the whole of a path that is typed a cell to a line. A paste gives all the rest."""
    lines = [first]
    try:
        while ONE_STEP.fullmatch(lines[-1]):
            lines.append(prompter.read("Next, or Enter to end", takes_paste=True))
    except Pasted as paste:
        lines.append(paste.text)
    return "\n".join(lines)


def show_check(session: Session, prompter: Prompter, files: list[str | Source]) -> None:
    first, *others = check_files(session, files)
    if others or not session.terminal.can_fill_screen or not first.path:
        return

    cell = first.path[first.fault.move - 1] if first.fault else cell_of_note(session, first)
    step = cell and Replay(session.solution).first_visit(cell)
    if step and prompter.confirm(f"Watch {session.solver} from {cell} on?"):
        play(session, position=step)
