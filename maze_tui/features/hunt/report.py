"""Showing the result of a hunt: a finding, a pass, or why the program could not be tested."""

import os
import shlex
from collections import Counter

from ...errors import printable
from ...loader.text import COLOUR, decode
from ...maze import WALL, Maze
from ...render.messages import capitalised, counted
from ...render.theme import GOOD, MUTED, WARNING
from ...ui.session import Document, Session
from ...ui.terminal import Terminal
from ..check.judging.verdicts import STYLES, WHAT_SETTLES_IT, judgement
from ..check.report import draw_path
from . import hunting
from .controls import IF_IT_ASKS, SetUpError
from .examiner import Examiner, Grade, quoted
from .hunting import OWN, Finding, Hunt
from .runner import Program
from .template import Template
from .trials import Trial

MOST_LINES = 4  # of an output that is shown on a terminal
LONGEST_LINE = 76
MOST_PIPED = 1000  # lines that a pipe gets in full
MOST_BESIDE_THE_MAZE = 10  # lines of a file, such as a header. With more, it is a program's source
MOSTLY_ASLEEP = 2  # times as long as it works. A slow start, such as Java's, waits a little too

JUDGED: dict[Grade, str] = {
    "path": "paths on {:,}",
    "length": "lengths on {:,}",
    "yes or no": "yes or no on {:,}",
    "ended": "only that it ended on {:,}",
}
TAKE_THE_PAUSE_OUT = "It pauses, as for an animation: take the pause out."


def fields_of(hunt: Hunt) -> dict[str, object]:
    """Return the result for `--json`."""
    fields: dict[str, object] = {"tried": hunt.tried.total()}
    if not hunt.finding:
        verdict = "right" if hunt.has_passed else "unclear"
        extent = extent_of(hunt, is_in_the_menu=False)
        reason = " ".join([f"{headline_of_a_pass(hunt)}.", *extent, *remedies_for(hunt)])
        return fields | {"verdict": verdict, "reason": reason, "maze": None, "output": None}
    trial = hunt.finding.trial
    remarks = " ".join(remarks_on(hunt, hunt.finding, is_in_the_menu=False))
    return fields | {
        "verdict": trial.verdict.verdict,
        "reason": f"{trial.verdict.reason}. {remarks}" if remarks else trial.verdict.reason,
        "maze": decode(hunt.program.template.filled_in(trial.maze)),
        "output": trial.output,
    }


def show(session: Session, hunt: Hunt) -> None:
    if hunt.finding:
        show_finding(session, hunt, hunt.finding)
        return
    terminal = session.terminal
    if hunt.has_passed:
        terminal.say(f"{capitalised(headline_of_a_pass(hunt))}.", GOOD)
    else:
        terminal.say(f"Unclear: {headline_of_a_pass(hunt)}.", WARNING)
    for sentence in extent_of(hunt, terminal.has_menu):
        terminal.say(printable(sentence))
    for sentence in remedies_for(hunt):
        terminal.say(sentence, WARNING)


def headline_of_a_pass(hunt: Hunt) -> str:
    headline = f"no fault showed on {counted(hunt.tried.total(), 'maze')}"
    if hunt.has_passed:
        return headline
    which = "most of its paths" if hunt.grades["path"] else "its paths"
    return f"{headline}, but {which} were not judged"


def extent_of(hunt: Hunt, is_in_the_menu: bool) -> list[str]:
    """Return the sentences that say what a pass has judged, and what it has not."""
    grades = hunt.grades
    kinds = [f"{count} with {kind}" for kind, count in hunt.tried.items() if kind != OWN]
    sentences = [f"Tried: {', '.join(['its own', *kinds])}."]
    if judged := [text.format(grades[grade]) for grade, text in JUDGED.items() if grades[grade]]:
        sentences.append(f"Judged: {', '.join(judged)}.")
    if hunt.examiner and not hunt.has_passed and grades["yes or no"]:
        sentences += words_learnt(hunt.examiner)
    if grades["slow"]:
        sentences.append(f"On {grades['slow']:,} it was too slow to judge, as backtracking may be.")
    if grades["paused"]:
        sentences.append(f"On {grades['paused']:,} it waited too long to be judged.")
    if hunt.is_cut_short:
        sentences.append(f"It was stopped after {hunting.SECONDS} s, with mazes left to try.")
    sentences.append("The size and the ends were not varied.")
    if grades["path"] and hunt.examiner and not hunt.examiner.solver.wants_the_best:
        choice = "the solver bfs, in item 5," if is_in_the_menu else "--solver bfs"
        sentences.append(f"Any path was accepted: {choice} asks for a shortest one.")
    return sentences


def words_learnt(examiner: Examiner) -> list[str]:
    yes, no, _ = examiner.words
    meanings = [f"{quoted(said)} as {word}" for said, word in [(yes, "yes"), (no, "no")] if said]
    return [f"The app took {', and '.join(meanings)}."] if meanings else []


def remedies_for(hunt: Hunt) -> list[str]:
    """Return what the student can do, so that more is judged."""
    examiner = hunt.examiner
    assert examiner
    remedies = []
    used = examiner.sample.run.used
    sleeps = used.asleep > MOSTLY_ASLEEP * used.busy
    if hunt.grades["paused"] or (hunt.is_cut_short and sleeps):
        remedies.append(TAKE_THE_PAUSE_OUT)
    if hunt.unread_paths or hunt.grades["ended"]:
        remedies.append(f"To have more judged, {WHAT_SETTLES_IT}.")
    if unit := examiner.unit_that_fits():
        remedies.append(f"If it prints the length of a shortest path, add --as {unit}.")
    return remedies


def may_ask(hunt: Hunt, finding: Finding) -> bool:
    """Return whether the program may never have got past a question to its user."""
    if finding.may_be_the_set_up or finding.trial.wants_more_input:
        return True
    if not hunt.examiner or finding.trial.verdict.verdict == "wrong":
        return False
    return not hunt.program.typed.strip() and not hunt.examiner.has_been_understood


def how_to_answer(program: Program, is_in_the_menu: bool) -> list[str]:
    if is_in_the_menu:
        return ["If it asks for a file name or a menu choice, give item 10 all its answers."]
    maze = shlex.quote(program.template.path)
    command = f"maze-tui {maze} --run {shlex.quote(program.command)}"
    return [f"{IF_IT_ASKS}:", printable(f"  printf '%s\\n' {maze} 2 0 | {command}")]


def show_finding(session: Session, hunt: Hunt, finding: Finding) -> None:
    terminal = session.terminal
    trial = finding.trial
    verdict = trial.verdict
    shrunk = ", shrunk" if finding.is_shrunk else ""
    shown = Session(terminal, session.solver, session.order)
    shown.document = Document(trial.maze, session.document.name + shrunk)
    question = hunt.question()
    if question and terminal.can_fill_screen:
        from ..check.watching.lanes import watch

        watch(shown, verdict, question)

    where = "its own maze" if finding.number == 1 else f"maze {finding.number}"
    terminal.say(f"Your program's answer is {verdict.verdict} on {where}{shrunk}.", "bold")
    if terminal.plain:
        lines = text_of(hunt.program.template, trial.maze)
        terminal.write(f"{printable(line)}\n" for line in lines)
    elif not finding.may_be_the_set_up:  # its output needs the room, and the maze is no cause
        draw_path(shown, verdict)
    heading, *lines = output_of(trial, is_whole=terminal.plain)
    terminal.say(heading, "bold")
    for line in lines:
        terminal.say(line, MUTED)
    terminal.say(printable(judgement(verdict)), STYLES[verdict.verdict])
    if question:
        terminal.say(question.sentence, WARNING)
    for remark in remarks_on(hunt, finding, terminal.has_menu):
        terminal.say(remark)


def remarks_on(hunt: Hunt, finding: Finding, is_in_the_menu: bool) -> list[str]:
    remarks = []
    if finding.is_cut_short:
        squares = finding.trial.maze.squares
        left = sum(squares[index] != WALL for index in hunt.program.template.spans)
        remarks.append(f"The shrinking was stopped, with {counted(left, 'open square')} left.")
    if hunt.examiner and finding.trial.verdict.verdict == "unclear":
        remarks.append(f"None of its {counted(hunt.tried.total(), 'run')} was surely wrong.")
    if finding.trial.is_learnt:
        remarks.append(f"For a sure verdict, {WHAT_SETTLES_IT}.")
    if may_ask(hunt, finding):
        remarks += how_to_answer(hunt.program, is_in_the_menu)
    return remarks


def text_of(template: Template, maze: Maze) -> list[str]:
    """Return the lines of a maze's file. Of a program's source, only those that hold the maze."""
    lines = decode(template.filled_in(maze)).expandtabs().splitlines()
    if len(lines) > len(template.lines) + MOST_BESIDE_THE_MAZE:
        return lines[template.lines.start : template.lines.stop]
    return lines


def output_of(trial: Trial, is_whole: bool) -> list[str]:
    """Return a heading, and below it the lines of an output, or else the gist of them."""
    text = trial.output if is_whole else telling_part_of(trial)
    lines = [printable(line.expandtabs()) for line in COLOUR.sub("", text).splitlines()]
    if not any(line.strip() for line in lines):
        return ["It printed nothing."]
    heading = f"It wrote to {os.path.basename(trial.file)}:" if trial.file else "It printed:"
    is_whole = is_whole and len(lines) <= MOST_PIPED
    return [printable(heading), *(lines if is_whole else gist_of(lines))]


def telling_part_of(trial: Trial) -> str:
    """Leave out standard error if it would only push a printed path out of view."""
    printed = decode(trial.run.printed)
    is_a_printed_path = trial.verdict.path and not trial.file and printed.strip()
    return printed if is_a_printed_path and trial.has_ended_well else trial.output


def gist_of(lines: list[str]) -> list[str]:
    """Return the last few lines, where the answer is. A menu, which repeats, gives way."""
    lines = [line for line in lines if line.strip()]
    if len(lines) > MOST_LINES:
        counts = Counter(lines)
        said_once = [line for line in lines if counts[line] == 1]
        lines = ["…", *(said_once or lines)[-MOST_LINES:]]
    return [f"  {line[:LONGEST_LINE]}{'…' if line[LONGEST_LINE:] else ''}" for line in lines]


def explain(terminal: Terminal, program: Program, error: SetUpError) -> None:
    """Say why the program was not tested, on standard error, as for any other bad input."""
    terminal.report(error, "" if terminal.has_menu else "maze-tui", WARNING)
    lines = output_of(error.trial, is_whole=False) + error.hints
    if error.may_ask:
        lines += how_to_answer(program, terminal.has_menu)
    for line in lines:
        terminal.note(line)


def tell_how_far(terminal: Terminal, hunt: Hunt) -> None:
    """Say what was known when Ctrl-C came."""
    stopped = f"Stopped after {counted(hunt.tried.total(), 'maze')}"
    if finding := hunt.finding:
        terminal.note(f"{stopped}. It had failed on maze {finding.number}.")
        terminal.note(printable(judgement(finding.trial.verdict)))
    else:
        terminal.note(f"{stopped}, with no fault so far.")
