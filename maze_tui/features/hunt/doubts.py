"""A doubt about how to read the maze's file: the program may settle it, or else the user does."""

from itertools import islice

from ...errors import MazeError
from ...loader.file import Source
from ...loader.interpret import Proposal, propose
from ...ui.terminal import Terminal
from . import controls
from .blame import ENOUGH_RIGHT
from .limits import Allowance
from .runner import Program, runner_for
from .shell import Shell
from .template import Template
from .trials import Reader
from .variations import SHUT, variations

SEED = 0
MOST_VARIATIONS = 4 * ENOUGH_RIGHT  # among which to find enough that have a way out


def settles_the_doubt(
    terminal: Terminal,
    command: str,
    typed: bytes,
    reader: Reader,
    source: Source,
    proposal: Proposal,
) -> bool:
    """Return whether the program's answers show that a doubtful reading of its maze is right.

    One right path shows that. A length can be right by chance, so it must be right on several
    mazes. Neither shows what a third symbol means, as no path need go near one.
    """
    if proposal.reading.unknown:
        return False
    try:
        template = Template(source, proposal.maze, proposal.answers)
    except MazeError:  # another reading of the file may do
        return False
    program = Program(command, template, typed)
    with runner_for(program) as runner, terminal.working("Trying it"):
        first = controls.first_run(runner, reader, controls.guard_for(program))
        if first.has_a_right_path:
            return True
        has_a_right_length = first.answer.valid and first.has_a_way_out
        if not has_a_right_length:
            return False
        controls.keep_the_build(runner, reader, first)
        mazes = (maze for kind, maze in variations(template, SEED, MOST_VARIATIONS) if kind != SHUT)
        others = list(islice(filter(template.can_write, mazes), ENOUGH_RIGHT - 1))
        trials = controls.trials_on(others, runner, reader, Allowance([first.run.used]))
    return sum(trial.answer.valid for trial in [first, *trials]) >= ENOUGH_RIGHT


def options_for(template: Template) -> str:
    """Return the options that give this reading of the file, with no question asked."""
    entrance, exits, symbols, number = template.answers
    words = ["--maze", str(number)] if number else []
    for symbol, role in symbols.items():
        if symbol.startswith("-"):  # by itself, it would be taken for an option
            words.append(f"--symbol={symbol}={role}")
        else:
            words += ["--symbol", f"{symbol}={role}"]
    assert entrance
    words += ["--entrance", "{},{}".format(*entrance)]
    for cell in exits:
        words += ["--exit", "{},{}".format(*cell)]
    if propose(template.source.sheets(), template.answers).doubts:
        words.append("--guess")  # for a doubt that no option is about
    return " ".join(map(Shell.quoted, words))
