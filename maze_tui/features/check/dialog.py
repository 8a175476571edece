"""Menu item 10."""

import os
import re

from ...errors import printable
from ...loader.file import Source, likely_files
from ...render import theme
from ...ui.dialogs import MOST_LISTED, is_same
from ...ui.prompts import Pasted, Prompter, parse_path, source_of
from ...ui.session import Session
from .conventions import parse_told
from .marking import judge_of, mark, show_marks
from .pairing import expanded

ONE_STEP = re.compile(r"\W*\d+\W+\d+\W*")  # then the path is being typed a cell to a line
OUTPUT_SUFFIXES = (".txt", ".out", ".log", ".csv", ".json")


def check_path(session: Session) -> None:
    """Menu item 10: check a path that is typed, pasted or picked from the files."""
    prompter = session.prompter
    here = likely_files(".", OUTPUT_SUFFIXES)
    here = [name for name in here if not is_same(name, session.document.path)][:MOST_LISTED]
    numbered = {str(number): name for number, name in enumerate(here, 1)}
    if numbered:
        items = [(number, printable(name)) for number, name in numbered.items()]
        prompter.offer(items)

    def parse(answer: str) -> list[str | Source]:
        path = numbered.get(answer) or parse_path(answer)
        files = expanded([path])
        if os.path.exists(files[0]) or path.endswith(OUTPUT_SUFFIXES):
            return [*files]
        return [source_of(with_further_lines(answer, prompter))]

    try:
        files = prompter.ask(
            "Type or paste a path, or name files", parse, paths=True, takes_paste=True
        )
    except Pasted as paste:
        files = [paste.source]
    show_check(session, files)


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
    name, judge = session.document.name, judge_of(session, session.maze)
    class_marks = mark(session, [(file, name, judge) for file in files], parse_told())
    for at, marked in enumerate(class_marks):
        if meanings := marked.verdict.meanings:
            plainest, other = meanings
            subject = printable(marked.file) if len(files) > 1 else "It"
            doubt = f"{subject} is right only if it means {other.read_as}."
            session.terminal.say(doubt, theme.WARNING)
            is_meant = session.prompter.confirm("Does it mean that?")
            class_marks[at] = marked._replace(verdict=other if is_meant else plainest)
    show_marks(session, class_marks)
    verdict = class_marks[0].verdict
    has_a_run = len(files) == 1 and (verdict.trace or verdict.path)
    can_watch = has_a_run and session.terminal.can_fill_screen
    if can_watch and session.prompter.confirm("Watch it in the player?", "yes"):
        from .watching import watch

        watch(session, verdict)
