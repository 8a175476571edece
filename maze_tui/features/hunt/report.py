"""Showing the result of a hunt: a finding, a pass, or why the program could not be tested."""

import os
from collections import Counter

from ...errors import printable
from ...loader.text import COLOUR, decode
from ...maze import WALL, Maze
from ...render.messages import capitalised, counted, ends_of
from ...render.theme import GOOD, MUTED, WARNING
from ...ui.session import Document, Session
from ...ui.terminal import Terminal
from ..check.judging.verdicts import STYLES, WHAT_SETTLES_IT, judgement
from ..check.report import draw_path
from ..check.watching.advice import advice_on
from . import hunting
from .blame import Grade, times_right
from .controls import SetUpError
from .habits import Habits
from .hunting import OWN, Finding, Hunt
from .runner import Program
from .shell import Shell
from .template import Template
from .trials import Trial
from .variations import has_a_way_out
from .words import phrases_of, quoted, quoted_line

MOST_LINES = 4  # of an output that is shown on a terminal
LONGEST_LINE = 76
MOST_QUOTED = 2  # lines, of what a program says where there is no way out
MOST_PIPED = 1000  # lines that a pipe gets in full
MOST_BESIDE_THE_MAZE = 10  # lines of a file, such as a header. With more, it is a program's source
MOSTLY_ASLEEP = 2  # times as long as it works. A slow start, such as Java's, waits a little too

RIGHT_ANSWERS: list[Grade] = ["path", "length", "yes or no"]
NOT_JUDGED: dict[Grade, str] = {
    "ended": "On {} the app could tell only that it ended.",
    "slow": "On {} it was too slow to judge, as backtracking may be.",
    "paused": "On {} it waited too long to be judged.",
}
TAKE_THE_PAUSE_OUT = "It pauses, as for an animation: take the pause out."
IF_IT_ASKS = "If it asks for a file name or a menu choice"
IF_A_PATH_IS_PROMISED = "If your task promises a way out, this fault does not matter."


def fields_of(hunt: Hunt) -> dict[str, object]:
    """Return the result for `--json`."""
    fields: dict[str, object] = {"tried": len(hunt.tried)}
    if not (finding := hunt.finding):
        sentences = [f"{headline_of_a_pass(hunt)}.", *extent_of(hunt, is_in_the_menu=False)]
        sentences += remedies_for(hunt, is_in_the_menu=False)
        word = "right" if hunt.has_passed else "unclear"
        return fields | {
            "verdict": word,
            "reason": " ".join(sentences),
            "maze": None,
            "output": None,
        }
    verdict = hunt.verdict_on(finding)
    remarks = " ".join(remarks_on(hunt, finding, is_in_the_menu=False))
    return fields | {
        "verdict": verdict.verdict,
        "reason": f"{verdict.reason}. {remarks}" if remarks else verdict.reason,
        "maze": decode(hunt.program.template.filled_in(finding.trial.maze)),
        "output": finding.trial.output,
    }


def show(session: Session, hunt: Hunt) -> None:
    if finding := hunt.finding:
        show_finding(session, hunt, finding)
        return
    terminal = session.terminal
    if hunt.has_passed:
        terminal.say(f"{capitalised(headline_of_a_pass(hunt))}.", GOOD)
    else:
        terminal.say(f"Unclear: {headline_of_a_pass(hunt)}.", WARNING)
    for sentence in extent_of(hunt, terminal.has_menu):
        terminal.say(printable(sentence))
    for sentence in remedies_for(hunt, terminal.has_menu):
        terminal.say(sentence, WARNING)


def headline_of_a_pass(hunt: Hunt) -> str:
    headline = f"no fault showed on {counted(len(hunt.tried), 'maze')}"
    if hunt.has_passed:
        return headline
    which = "most of its paths" if hunt.grades["path"] else "its paths"
    return f"{headline}, but {which} were not judged"


def extent_of(hunt: Hunt, is_in_the_menu: bool) -> list[str]:
    """Return the sentences that say what a pass has judged, and what it has not."""
    kinds = Counter(hunt.kinds[maze] for maze in hunt.tried)
    others = [f"{count} with {kind}" for kind, count in kinds.items() if kind != OWN]
    sentences = [f"The app tried {', '.join(['your own maze', *others])}.", *tally(hunt.grades)]
    if not hunt.has_passed:
        sentences += words_learnt(hunt.habits)
    if hunt.habits.prints_right_paths:
        sentences += words_with_no_way_out(hunt.habits)
    if hunt.is_cut_short:
        sentences.append(f"It was stopped after {hunting.SECONDS} s, with mazes left to try.")
    sentences.append("The size and the ends were not varied.")
    if hunt.grades["path"] and not hunt.habits.solver.wants_the_best:
        choice = "the solver bfs, in item 5," if is_in_the_menu else "--solver bfs"
        sentences.append(f"Any path was accepted: {choice} asks for a shortest one.")
    return sentences


def tally(grades: Counter[Grade]) -> list[str]:
    """Return sentences on the runs that showed no fault."""
    sentences = []
    for grade in RIGHT_ANSWERS:
        if grades[grade]:
            sentences.append(f"Its {grade} was right on {counted(grades[grade], 'maze')}.")
    for grade, sentence in NOT_JUDGED.items():
        if grades[grade]:
            sentences.append(sentence.format(counted(grades[grade], "maze")))
    return sentences


def words_with_no_way_out(habits: Habits) -> list[str]:
    """Quote a program's last words there. They are not judged, so they may claim a path."""
    for trial in habits.controls:
        if trial.has_ended_well and not trial.has_a_way_out:
            last = list(phrases_of(trial).values())[-MOST_QUOTED:]
            quotes = " and ".join(map(quoted_line, last))
            says = f", and it says {quotes}" if quotes else ""
            return [f"Where there is no way out, it prints no path{says}."]
    return []


def words_learnt(habits: Habits) -> list[str]:
    yes, no, _ = habits.words
    meanings = [f"{quoted(said)} as {word}" for said, word in [(yes, "yes"), (no, "no")] if said]
    return [f"The app took {', and '.join(meanings)}."] if meanings else []


def remedies_for(hunt: Hunt, is_in_the_menu: bool) -> list[str]:
    """Return what the student can do, so that more is judged."""
    habits = hunt.habits
    remedies = []
    used = habits.sample.run.used
    sleeps = used.asleep > MOSTLY_ASLEEP * used.busy
    if hunt.grades["paused"] or (hunt.is_cut_short and sleeps):
        remedies.append(TAKE_THE_PAUSE_OUT)
    if hunt.unread_paths or hunt.grades["ended"]:
        remedies.append(f"To have more judged, {WHAT_SETTLES_IT}.")
    remedies += how_to_count(habits)
    if not hunt.has_passed and not habits.has_been_understood:
        remedies += how_to_answer(hunt.program, habits.sample, is_in_the_menu)
    return remedies


def how_to_count(habits: Habits) -> list[str]:
    unit = habits.unit_that_fits()
    return [f"If it prints the length of a shortest path, add --as {unit}."] if unit else []


def how_to_answer(program: Program, trial: Trial, is_in_the_menu: bool) -> list[str]:
    """Return how to give a program its answers, if it was seen to read its standard input."""
    if not trial.run.has_read_its_input:
        return []
    if is_in_the_menu:
        return [f"{IF_IT_ASKS}, give item 10 all its answers."]
    maze = program.template.path
    line = Shell.with_answers(maze, program.command, [maze, "2", "0"])
    return [f"{IF_IT_ASKS}, pipe its answers in, like this:", printable(f"  {line}")]


def show_finding(session: Session, hunt: Hunt, finding: Finding) -> None:
    """Play the failing run if there is a step to ask about. Then print its maze and its verdict."""
    terminal = session.terminal
    trial = finding.trial
    verdict = hunt.verdict_on(finding)
    shown = Session(terminal, session.solver, session.order)
    name = session.document.name + (", shrunk" if finding.is_shrunk else "")
    shown.document = Document(trial.maze, name)
    question = advice_on(verdict, trial.judge)
    if question and terminal.can_fill_screen:
        from ..check.watching.lanes import watch

        watch(shown, verdict, question)

    terminal.say(f"Your program's answer is {verdict.verdict} on {place_of(finding)}.", "bold")
    if terminal.plain:
        lines = text_of(hunt.program.template, trial.maze)
        terminal.write(f"{printable(line)}\n" for line in lines)
    else:
        draw_path(shown, verdict)
    heading, *lines = output_of(trial, is_whole=terminal.plain)
    terminal.say(heading, "bold")
    for line in lines:
        terminal.say(line, MUTED)
    terminal.say(printable(judgement(verdict)), STYLES[verdict.verdict])
    if question:
        terminal.say(question.sentence, WARNING)
    for remark in remarks_on(hunt, finding, terminal.has_menu):
        terminal.say(printable(remark))


def place_of(finding: Finding) -> str:
    if finding.number == 1:
        return "its own maze, which the app shrank" if finding.is_shrunk else "its own maze"
    return "this maze, which the app made" + (" and shrank" if finding.is_shrunk else "")


def remarks_on(hunt: Hunt, finding: Finding, is_in_the_menu: bool) -> list[str]:
    """Return what else was seen, beside the one failing run."""
    if not hunt.is_trusted(finding):
        return doubts_about(hunt, finding, is_in_the_menu)
    remarks = []
    if finding.is_cut_short:
        squares = finding.trial.maze.squares
        left = sum(squares[index] != WALL for index in hunt.program.template.spans)
        remarks.append(f"The shrinking was stopped, with {counted(left, 'open square')} left.")
    if trait := hunt.what_the_failures_share():
        remarks.append(trait)
    if finding.trial.wants_more_input:
        remarks += how_to_answer(hunt.program, finding.trial, is_in_the_menu)
    elif finding.fault.grade == "unclear" and not hunt.habits.prints_paths_or_lengths:
        remarks.append(f"For a sure verdict, {WHAT_SETTLES_IT}.")
    return remarks + on_no_way_out(hunt, finding)


def doubts_about(hunt: Hunt, finding: Finding, is_in_the_menu: bool) -> list[str]:
    """Return why a program that was seldom or never right is not blamed, and what to look at."""
    right = times_right(finding.problem, hunt.grades)
    how_often = f"only {right}" if right else "none"
    maze = hunt.program.template.maze
    remarks = [
        f"The app could confirm its answer on {how_often} of {counted(len(hunt.tried), 'maze')}, "
        "so it may be misreading the program or its maze.",
        f"It read {maze.size}. {ends_of(maze)}.",
        *how_to_count(hunt.habits),
    ]
    if finding.trial.wants_more_input or not hunt.habits.has_been_understood:
        remarks += how_to_answer(hunt.program, finding.trial, is_in_the_menu)
    return remarks


def on_no_way_out(hunt: Hunt, finding: Finding) -> list[str]:
    """Return the last words of a report, if the program fails where there is no way out."""
    if not finding.trial.has_a_way_out:
        grades = Counter(grade for maze, grade in hunt.tried.items() if has_a_way_out(maze))
        headline = "No fault showed on any maze that has a way out."
        return [" ".join([headline, *tally(grades)]), IF_A_PATH_IS_PROMISED]
    other = hunt.worst_finding(with_a_way_out=False)
    if not other or not hunt.is_trusted(other):
        return []
    mazes = counted(sum(not has_a_way_out(maze) for maze in hunt.failing_mazes), "maze")
    return [f"It also fails on {mazes} with no way out: {hunt.verdict_on(other).reason}."]


def text_of(template: Template, maze: Maze) -> list[str]:
    """Return the lines of a maze's file. Of a program's source, only those that hold the maze."""
    lines = decode(template.filled_in(maze)).expandtabs().splitlines()
    if len(lines) > len(template.lines) + MOST_BESIDE_THE_MAZE:
        return lines[template.lines.start : template.lines.stop]
    return lines


def output_of(trial: Trial, is_whole: bool) -> list[str]:
    """Return a heading, and below it the lines of an output, or else the last few."""
    text = trial.output if is_whole else telling_part_of(trial)
    lines = [printable(line.expandtabs()) for line in COLOUR.sub("", text).splitlines()]
    if not any(line.strip() for line in lines):
        return ["It printed nothing."]
    heading = f"It wrote to {os.path.basename(trial.file)}:" if trial.file else "It printed:"
    is_whole = is_whole and len(lines) <= MOST_PIPED
    return [printable(heading), *(lines if is_whole else last_lines_of(lines))]


def telling_part_of(trial: Trial) -> str:
    """Leave out standard error if it would only push a printed path out of view."""
    printed = decode(trial.run.printed)
    is_a_printed_path = trial.answer.path and not trial.file and printed.strip()
    return printed if is_a_printed_path and trial.has_ended_well else trial.output


def last_lines_of(lines: list[str]) -> list[str]:
    """Return the last few lines, where the answer is. A menu, which repeats, gives way."""
    lines = [line for line in lines if line.strip()]
    if len(lines) > MOST_LINES:
        counts = Counter(lines)
        said_once = [line for line in lines if counts[line] == 1]
        lines = ["…", *(said_once or lines)[-MOST_LINES:]]
    return [f"  {line[:LONGEST_LINE]}{'…' if line[LONGEST_LINE:] else ''}" for line in lines]


def explain(terminal: Terminal, error: SetUpError) -> None:
    """Say why the program was not tested, on standard error, as for any other bad input."""
    terminal.report(error, "" if terminal.has_menu else "maze-tui", WARNING)
    lines = output_of(error.trial, is_whole=False) + error.hints
    if error.may_ask:
        lines += how_to_answer(error.program, error.trial, terminal.has_menu)
    for line in lines:
        terminal.note(line)


def tell_how_far(terminal: Terminal, hunt: Hunt) -> None:
    """Say what was known when Ctrl-C came."""
    stopped = f"Stopped after {counted(len(hunt.tried), 'maze')}"
    if finding := hunt.finding:
        terminal.note(f"{stopped}. It had failed on maze {finding.number}.")
        terminal.note(printable(judgement(hunt.verdict_on(finding))))
    else:
        terminal.note(f"{stopped}, with no fault so far.")
