"""`--run`, and the same from menu item 10: hunting, and showing what was found."""

import json
import shlex
import sys
from argparse import Namespace
from collections import Counter

from ... import saver
from ...errors import BAD_INPUT, FAILURE, SUCCESS, MazeError, printable
from ...loader.text import COLOUR, decode
from ...render.messages import capitalised, counted
from ...render.theme import GOOD, MUTED, WARNING
from ...ui.dialogs import save_asking
from ...ui.open import open_as_asked, read_standard_input
from ...ui.prompts import parse_path
from ...ui.session import Document, Session
from ..check.conventions import Told, parse_told
from ..check.judge import Method
from ..check.report import STYLES, draw_path, judgement
from .hunting import Hunt, Trial
from .program import Program
from .template import Template
from .variations import KINDS, variations

SEED = 1
MOST_LINES, LONGEST_LINE = 4, 76  # of an output that is shown on a terminal
MOST_PIPED = 1000  # lines that a pipe gets in full
IF_IT_ASKS = "If it has a menu, give it its answers: printf '2\\n0\\n' | maze-tui ..."


def run_as_asked(session: Session, options: Namespace) -> int:
    terminal, name = session.terminal, options.save
    if options.check or options.show:
        raise MazeError("--run goes with neither --check nor --show")
    open_as_asked(session, options, input_is_free=False, must_be_named=True)
    if not session.has_maze:
        return BAD_INPUT
    typed = b"" if sys.stdin.isatty() else read_standard_input(terminal).data
    hunt = hunt_for(session, options.run, typed, parse_told(getattr(options, "as") or []))
    if name is not None:
        saver.refuse_to_replace(
            [session.document.path, *hunt.program.named], name, "the program or its maze"
        )
        saver.check_names([name], options.force)
    with terminal.working("Trying mazes") as progress:
        found = hunt.run(SEED if options.seed is None else options.seed, progress)
    if found and name is not None:
        keep(session, hunt, found, name, options.force)
    if options.json:
        terminal.write([json.dumps({"tried": hunt.tried, **fields_of(hunt, found)}), "\n"])
    else:
        terminal.take_keyboard()
        show(session, hunt, found)
    return FAILURE if found else SUCCESS


def ask_and_run(session: Session) -> None:
    command = session.prompter.ask("The command that runs it", str, paths=True)
    answers = session.prompter.read("Answers to its own menu, such as 2 0, or Enter for none")
    typed = "".join(f"{answer}\n" for answer in answers.split()).encode()
    hunt = hunt_for(session, command, typed, parse_told())
    with session.terminal.working("Trying mazes") as progress:
        found = hunt.run(SEED, progress)
    show(session, hunt, found)
    if found and found.judge.maze != session.maze:
        name = session.prompter.ask("To keep that maze, give a file name", parse_path, paths=True)
        saver.refuse_to_replace(
            [session.document.path, *hunt.program.named], name, "the program or its maze"
        )
        save_asking(session, lambda force: keep(session, hunt, found, name, force))


def hunt_for(session: Session, command: str, typed: bytes, told: Told) -> Hunt:
    document, source = session.document, session.document.source
    if not source or not source.path or document.maze != document.as_read:
        raise MazeError("a program needs its maze in a file: save this maze first")
    template = None if source.is_picture else Template(source, document.maze, document.answers)
    samples = variations(template, SEED, len(KINDS)) if template and template.spans else []
    if not template or not any(template.can_write(maze) for _, maze in samples):
        advice = f"Save it as digits: maze-tui {shlex.quote(source.path)} --save digits.txt"
        raise MazeError(f"the squares of this file cannot be rewritten in place. {advice}")
    program = Program(command, source, typed if typed.strip() else b"")
    return Hunt(program, template, Method(session.solver, session.order), told)


def keep(session: Session, hunt: Hunt, found: Trial, name: str, force: bool) -> None:
    saver.write(name, [hunt.template.filled_in(found.judge.maze)], force)
    session.terminal.note(printable(f"Saved the maze on which it fails as {name}"))


def fields_of(hunt: Hunt, found: Trial | None) -> dict[str, object]:
    verdict, reason, maze, output = "right", pass_of(hunt), None, None
    if found:
        verdict, reason = found.verdict.verdict, found.verdict.reason
        maze, output = decode(hunt.template.filled_in(found.judge.maze)), found.output
    return {"verdict": verdict, "reason": reason, "maze": maze, "output": output}


def pass_of(hunt: Hunt) -> str:
    kinds = ", ".join(f"{count} with {kind}" for kind, count in hunt.passed.items())
    summary = f"no fault showed on {counted(hunt.tried, 'maze')}. It was right on {kinds}"
    if hunt.unread:
        summary += f". On {hunt.unread} with no way out, its words were not read: print 'No path'"
    return f"{summary}. On {hunt.slow} it was too slow to judge" if hunt.slow else summary


def show(session: Session, hunt: Hunt, found: Trial | None) -> None:
    terminal = session.terminal
    if not found:
        terminal.say(f"{capitalised(pass_of(hunt))}.", GOOD)
        return
    judge, output, verdict = found
    shrunk = "" if judge.maze == session.maze else ", shrunk"
    shown = Session(terminal, session.solver, session.order)
    shown.document = Document(judge.maze, session.document.name + shrunk)
    advice = hunt.advice_on(found)
    if advice and terminal.can_fill_screen:
        from ..check.watching import watch

        watch(shown, verdict, advice)
    where = "its own maze" if hunt.tried == 1 else f"maze {hunt.tried}"
    terminal.say(f"Your program's answer is {verdict.verdict} on {where}{shrunk}:", "bold")
    lines = [printable(line.expandtabs()) for line in COLOUR.sub("", output).splitlines()]
    if terminal.plain:
        text = decode(hunt.template.filled_in(judge.maze)).expandtabs()
        terminal.write(f"{printable(line)}\n" for line in text.splitlines())
    else:
        draw_path(shown, verdict)
    if not terminal.plain or len(lines) > MOST_PIPED:
        lines = gist_of(lines)
    terminal.say("It printed:" if lines else "It printed nothing.", "bold")
    for line in lines:
        terminal.say(line, MUTED)
    terminal.say(judgement(verdict), STYLES[verdict.verdict])
    if advice:
        terminal.say(advice.sentence, WARNING)
    if verdict.failure in ("endless", "no answer") and not (hunt.program.typed or hunt.passed):
        terminal.say(IF_IT_ASKS, WARNING)


def gist_of(lines: list[str]) -> list[str]:
    """Return the last few lines, where the answer is. A menu, which repeats, gives way."""
    counts, lines = Counter(lines), [line for line in lines if line.strip()]
    if len(lines) > MOST_LINES:
        lines = ["…", *([line for line in lines if counts[line] == 1] or lines)[-MOST_LINES:]]
    return [f"  {line[:LONGEST_LINE]}{'…' if line[LONGEST_LINE:] else ''}" for line in lines]
