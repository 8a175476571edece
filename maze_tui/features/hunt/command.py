"""`--run`, and the same from menu item 10: hunting, and showing what was found."""

import json
import shlex
import sys
from argparse import Namespace
from itertools import pairwise

from ... import saver
from ...errors import BAD_INPUT, FAILURE, SUCCESS, MazeError, printable
from ...loader.text import COLOUR, decode
from ...maze import Cell
from ...render.messages import capitalised, counted
from ...render.theme import GOOD, MUTED, WARNING
from ...solver.solve import COMPASS, DIRECTION_NAMES, MOVES
from ...ui.dialogs import save_asking
from ...ui.open import open_as_asked, read_standard_input
from ...ui.prompts import parse_path
from ...ui.session import Document, Session
from ..check.advice import MISSING, Advice, advice_on, question_on_a_crash
from ..check.conventions import Told, parse_told
from ..check.judge import Match
from ..check.showing import draw_path, say_verdict
from .hunting import Hunt, Trial
from .program import Program
from .template import Template
from .variations import variations

SEED = 1
MOST_LINES, LONGEST_LINE = 5, 76  # of an output that is shown on a terminal
IF_IT_ASKS = "If it has a menu, give it its answers: printf '2\\n0\\n' | maze-tui ..."


def run_as_asked(session: Session, options: Namespace) -> int:
    """Do what `--run` asks for; return the exit status."""
    terminal = session.terminal
    if options.check or options.show:
        raise MazeError("--run goes with neither --check nor --show")
    open_as_asked(session, options, input_is_free=False, must_be_named=True)
    if not session.has_maze:
        return BAD_INPUT
    typed = b"" if sys.stdin.isatty() else read_standard_input(terminal).data
    hunt = hunt_for(session, options.run, typed, parse_told(getattr(options, "as") or []))
    if options.save is not None:
        refuse_to_replace(hunt, options.save)
        saver.check_names([options.save], options.force)
    found = search(session, hunt, SEED if options.seed is None else options.seed)
    maze = hunt.template.filled_in(found.judge.maze) if found else b""
    if found and options.save is not None:
        saver.write(options.save, [maze], options.force)
    if options.json:
        verdict, reason = (
            (found.verdict.verdict, found.verdict.reason) if found else ("right", pass_of(hunt))
        )
        texts = {"maze": found and decode(maze), "output": found and found.output}
        fields = {"tried": hunt.tried, "verdict": verdict, "reason": reason, **texts}
        terminal.write([json.dumps(fields), "\n"])
    else:
        if not options.plain:
            terminal.take_keyboard()
        show(session, hunt, found)
    if options.save is not None:
        terminal.note(
            printable(f"Saved that maze as {options.save}" if found else "Nothing was saved.")
        )
    return FAILURE if found else SUCCESS


def ask_and_run(session: Session) -> None:
    prompter = session.prompter
    command = prompter.ask("The command that runs it", str, paths=True)
    answers = prompter.read("Answers to its own menu, such as 2 0, or Enter for none")
    typed = "".join(f"{answer}\n" for answer in answers.split()).encode()
    hunt = hunt_for(session, command, typed, parse_told())
    found = search(session, hunt, SEED)
    show(session, hunt, found)
    if found and hunt.program.maze.data != (maze := hunt.template.filled_in(found.judge.maze)):
        name = prompter.ask("To keep that maze, give a file name", parse_path, paths=True)
        refuse_to_replace(hunt, name)
        if save_asking(session, lambda force: saver.write(name, [maze], force)):
            session.terminal.note(printable(f"Saved that maze as {name}"))


def hunt_for(session: Session, command: str, typed: bytes, told: Told) -> Hunt:
    document = session.document
    if not document.source or not document.path or document.maze != document.as_read:
        raise MazeError("a program needs its maze in a file: save this maze first")
    template = Template(document.source, document.maze, document.answers)
    sample = next(variations(template, SEED, count=4), None) if template.spans else None
    if not sample or not template.can_write(sample.maze):
        advice = f"maze-tui {shlex.quote(document.path)} --save digits.txt"
        raise MazeError(
            f"the squares of this file cannot be rewritten in place. Save it as digits: {advice}"
        )
    program = Program(command, document.source, typed if typed.strip() else b"")
    return Hunt(program, template, Match(session.solver, session.order), told)


def refuse_to_replace(hunt: Hunt, name: str) -> None:
    if any(saver.is_same(name, own) for own in [hunt.program.maze_path, *hunt.program.named]):
        raise MazeError(f"cannot save as {name}: that file is the program or its maze")


def search(session: Session, hunt: Hunt, seed: int) -> Trial | None:
    """Return the shrunk failure. An unclear answer on its own maze comes back as it is."""
    with session.terminal.working("Trying mazes") as progress:
        found: Trial | None = hunt.on_its_own_maze()
        if found and found.verdict.verdict == "unclear":
            return found
        if found and (found.verdict.valid or hunt.slow):
            found = hunt.first_failure(seed, progress)
    if found and found.verdict.failure == "endless":
        return hunt.hung
    with session.terminal.working("Shrinking the maze"):
        return found and hunt.shrunk(found)


def pass_of(hunt: Hunt) -> str:
    kinds = ", ".join(f"{count} with {kind}" for kind, count in hunt.passed.items())
    clauses = [f"no fault showed on {counted(hunt.tried, 'maze')}. It was right on {kinds}"]
    if hunt.unread:
        clauses.append(
            f"On {hunt.unread} with no way out it gave no path, but never said 'No path'"
        )
    if hunt.slow:
        clauses.append(f"On {hunt.slow} it was too slow to judge, which is no fault")
    return ". ".join(clauses)


def show(session: Session, hunt: Hunt, found: Trial | None) -> None:
    terminal = session.terminal
    if not found:
        terminal.say(f"{capitalised(pass_of(hunt))}.", GOOD)
        return
    judge, output, verdict = found
    is_own = judge.maze == session.maze
    shown = Session(terminal, session.solver, session.order)
    shown.document = Document(judge.maze, session.document.name + ("" if is_own else ", shrunk"))
    advice = advice_on(verdict, judge) or advice_without_a_path(found, hunt.right_paths)
    if advice and terminal.can_fill_screen:
        from ..check.watching import watch

        watch(shown, verdict, advice)
    where = "its own maze" if hunt.tried == 1 else f"maze {hunt.tried}"
    heading = (
        f"It fails on {where}"
        if verdict.verdict == "wrong"
        else f"Its answer on {where} is unclear"
    )
    terminal.say(
        heading + (":" if is_own else ", and still does so with most floor filled in:"), "bold"
    )
    if terminal.plain:
        say_text(session, decode(hunt.template.filled_in(judge.maze)))
    else:
        draw_path(shown, verdict)
    terminal.say("It printed:" if output.strip() else "It printed nothing.", "bold")
    say_text(session, output)
    say_verdict(terminal, verdict, advice)
    if (
        verdict.failure in ("endless", "no answer")
        and not hunt.program.typed
        and not hunt.right_paths
    ):
        terminal.say(IF_IT_ASKS, WARNING)


def say_text(session: Session, text: str) -> None:
    """Print a file or an output as text. A terminal gets the last lines, where the answer is."""
    terminal = session.terminal
    lines = [printable(line.expandtabs()) for line in COLOUR.sub("", text).rstrip().splitlines()]
    if not terminal.plain:
        lines = [line for line in lines if line.strip()]
        if len(lines) > MOST_LINES:
            lines[: 1 - MOST_LINES] = [f"… {len(lines) + 1 - MOST_LINES:,} lines, and then:"]
        lines = [f"  {line[:LONGEST_LINE]}{'…' * (len(line) > LONGEST_LINE)}" for line in lines]
    for line in lines:
        terminal.say(line, MUTED)


def advice_without_a_path(trial: Trial, right_paths: list[list[Cell]]) -> Advice | None:
    """Return where the way out first does what none of the program's right paths has done."""
    judge, _, verdict = trial
    if verdict.failure == "crash":
        return Advice(1, f"Your program crashes here. {question_on_a_crash(judge)}")
    if verdict.failure != "denial":
        return None
    known = {fact for path in right_paths for move in pairwise(path) for fact in facts_of(*move)}
    for step, move in enumerate(pairwise(judge.best.truth.path) if known else [], 2):
        for fact in facts_of(*move):
            if fact not in known:
                return Advice(step, f"The way out {fact}, as no path of yours ever does. {MISSING}")
    return Advice(1, f"There is a way out, and your program finds none. {MISSING}")


def facts_of(cell: Cell, after: Cell) -> list[str]:
    [way] = [way for way in COMPASS if MOVES[way] == (after[0] - cell[0], after[1] - cell[1])]
    return [f"goes {DIRECTION_NAMES[way]}", f"enters row {after[0]}", f"enters col {after[1]}"]
