"""Menu item 10."""

import os
import re
from collections.abc import Callable

from ...errors import MazeError, printable
from ...loader.file import Source, likely_files
from ...render import theme
from ...saver import is_same
from ...ui.dialogs import MOST_LISTED
from ...ui.prompts import Pasted, Prompter, parse_path, source_of
from ...ui.session import Session
from .conventions import parse_told
from .marking import check_here
from .pairing import OUTPUT_SUFFIXES, expanded
from .report import show_rows

QUESTION, RUN = "Type or paste a path, or name files", "r"
FOR_A_SET = "All were checked against {}. To mark a set of mazes: maze-tui MAZES --check OUTPUTS"
ONE_STEP = re.compile(r"\W*\d+\W+\d+\W*")  # then the path is being typed a cell to a line


def check_path(session: Session, run_a_program: Callable[[Session], None]) -> None:
    prompter = session.prompter
    here = likely_files(".", OUTPUT_SUFFIXES)
    here = [name for name in here if not is_same(name, session.document.path)][:MOST_LISTED]
    numbered = {str(number): name for number, name in enumerate(here, 1)}
    if numbered:
        prompter.offer([(number, printable(name)) for number, name in numbered.items()])
    prompter.offer([(RUN, "Run your program on many mazes, to find its bug")])

    def parse(answer: str) -> list[str | Source]:
        if answer.lower() == RUN:
            return []
        path = numbered.get(answer) or parse_path(answer)
        if not (files := expanded([path])):
            raise MazeError(f"there is no output in {path}")
        if os.path.exists(files[0]) or path.endswith(OUTPUT_SUFFIXES):
            return [*files]
        return [source_of(with_further_lines(answer, prompter))]

    try:
        files = prompter.ask(QUESTION, parse, paths=True, takes_paste=True)
    except Pasted as paste:
        files = [paste.source]
    if files:
        show_check(session, files)
    else:
        run_a_program(session)


def with_further_lines(first: str, prompter: Prompter) -> str:
    """Return the whole of a path that is typed a cell to a line. A paste gives all the rest."""
    lines = [first]
    try:
        while ONE_STEP.fullmatch(lines[-1]):
            lines.append(prompter.read("Next, or Enter to end", takes_paste=True))
    except Pasted as paste:
        lines.append(paste.text)
    return "\n".join(lines)


def show_check(session: Session, files: list[str | Source]) -> None:
    rows = check_here(session, files, parse_told())
    for at, row in enumerate(rows):
        if meanings := row.verdict.meanings:
            plainest, other = meanings
            subject = printable(row.file) if len(files) > 1 else "It"
            doubt = f"{subject} is right only if it means {other.read_as}."
            session.terminal.say(doubt, theme.WARNING)
            is_meant = session.prompter.confirm("Does it mean that?")
            rows[at] = row._replace(verdict=other if is_meant else plainest)
    show_rows(session, rows)
    if len(files) > 1:
        session.terminal.say(FOR_A_SET.format(session.document.name), theme.WARNING)
    verdict = rows[0].verdict
    has_a_run = len(files) == 1 and (verdict.trace or verdict.path)
    can_watch = has_a_run and session.terminal.can_fill_screen
    if can_watch and session.prompter.confirm("Watch it in the player?", "yes"):
        from .watching import watch

        watch(session, verdict)
