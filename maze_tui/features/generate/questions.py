"""Asking for a new maze: with `--generate`, or in item 8, whose defaults give one to watch."""

from argparse import Namespace
from dataclasses import dataclass, replace
from random import randrange

from ...errors import MazeError
from ...maze import MUD_COST, Maze
from ...render.messages import Remark
from ...solver.solve import solve
from ...ui.answers import parse_choice, parse_percentage, parse_seed, parse_size
from ...ui.prompts import Question
from ...ui.session import Document, Session
from ...ui.terminal import Terminal
from .recipes import DEFAULT_STYLE, STYLES, Recipe, odd_size

LINES_BELOW = 13  # the default size leaves room for the menu below the maze
SMALLEST = 5  # rows or cols that are offered, however small the terminal
MENU_STYLE = "wilson"  # in `backtracker`'s mazes, the stack search seldom meets a dead end
SEEDS = 1_000_000  # a seed that the app picks is short enough to copy by hand
TRIES = 20  # random seeds, before a maze with no backtracking will do
WATCHABLE = 100_000  # squares; in a larger maze every search backtracks

SIZE = Question(
    "How large is the new maze?",
    "Size",
    explanation="Type the rows and then the cols, with an x between them. The outer wall counts. "
    "Press Enter alone to take the answer in brackets.",
)
STYLE = Question("What kind of maze is it?", "Style", MENU_STYLE)
LOOPS = Question(
    "How many of its inner walls should be knocked out?",
    "Loops, in percent",
    "0",
    "At 0 the maze has exactly one path. At 10 it has loops, and so a choice of paths.",
)
SEED = Question(
    "Which seed should the maze be made from?",
    "Seed",
    "random",
    "A seed is a whole number, and the same seed always gives the same maze. "
    "Press Enter for a new maze.",
)
MUD = Question(
    "How much of its floor should be mud?",
    "Mud, in percent",
    "0",
    f"A move into mud costs {MUD_COST} in place of 1, so a short path may not be cheap.",
)


@dataclass(kw_only=True)
class Generated(Document):
    """A maze in hand that the app made, so that it can make more like it."""

    recipe: Recipe


def recipe_of(session: Session) -> Recipe | None:
    return session.document.recipe if isinstance(session.document, Generated) else None


def ask_and_generate(session: Session) -> Recipe:
    """Item 8: give the session a new maze, and return how it was made."""
    ask = session.prompter.ask
    size = ask(SIZE._replace(default=size_that_fits(session.terminal)), parse_possible_size)
    style = session.prompter.pick(STYLE, {name: style.summary for name, style in STYLES.items()})
    loops = mud = 0.0
    seed = None  # for a random one
    if style != "blank":
        loops = ask(LOOPS, parse_percentage)
        seed = ask(SEED, lambda text: None if text == "random" else parse_seed(text))
    if loops or style == "blank":  # with only one path, mud would change nothing
        mud = ask(MUD, parse_percentage)
    recipe = Recipe(size, style, loops or None, randrange(SEEDS) if seed is None else seed, mud)
    if seed is None and style != "blank" and size[0] * size[1] < WATCHABLE:
        recipe = worth_watching(recipe)
    session.document = generate_document(session.terminal, recipe)
    return recipe


def size_that_fits(terminal: Terminal) -> str:
    from ...render.stage import CODE_WIDTH
    from ...render.tables import GAP

    width, height = terminal.console.size
    room = width - CODE_WIDTH - 2 * GAP  # beside the player's code
    squares_across = room // 2 - 1  # a square is two characters wide
    rows, cols = odd_size(max(SMALLEST, height - LINES_BELOW), max(SMALLEST, squares_across))
    return f"{rows}x{cols}"


def worth_watching(recipe: Recipe) -> Recipe:
    """Return the recipe with the next seed on which the stack search has to turn back."""
    for seed in range(recipe.seed, recipe.seed + TRIES):
        other = recipe._replace(seed=seed)
        if solve(other.make(), "stack").backtracks:
            return other
    return recipe


def parse_possible_size(text: str) -> tuple[int, int]:
    odd_size(*parse_size(text))  # it refuses a size that is too small or too large
    return parse_size(text)


def generate_document(terminal: Terminal, recipe: Recipe) -> Generated:
    """Make the recipe's maze, and say what was made, so that the user can make it again."""
    with terminal.working("Generating") as progress:
        maze = recipe.make(progress)
    size, style, loops, seed, mud = recipe
    name = style if style == "blank" and not mud else f"{style}, seed {seed}"
    rounded = f" (rounded up from {size[0]} × {size[1]})" if odd_size(*size) != size else ""
    looped = f", {loops:g}% loops" if loops and style != "blank" else ""
    muddy = f", {mud:g}% mud" if mud else ""
    note = f"Generated {maze.size}{rounded}, {style}{looped}{muddy}, seed {seed}"
    if terminal.shows_pages:
        return Generated(maze, name, remarks=[Remark(f"{note}.")], recipe=recipe)
    terminal.note(note)
    return Generated(maze, name, recipe=recipe)


def generate_as_asked(session: Session, options: Namespace) -> None:
    """Give the session the maze that `--generate` asks for."""
    if options.file is not None or options.symbol or options.maze:
        raise MazeError("--generate makes a new maze, so it takes no FILE, --symbol or --maze")
    seed = randrange(SEEDS) if options.seed is None else options.seed
    style = parse_choice(options.style or DEFAULT_STYLE, STYLES)
    recipe = Recipe(options.generate, style, options.loops, seed, options.mud or 0)
    document = generate_document(session.terminal, recipe)
    maze = Maze.on(document.maze, options.entrance or document.maze.entrance, *options.exit)
    session.document = replace(document, maze=maze)
