"""Menu item 8: the questions about a new maze. Its defaults give one that is worth watching."""

from ...render.stage import CODE_WIDTH
from ...render.tables import GAP
from ...solver.solve import solve
from ...ui.session import Session
from ...ui.views import show_if_it_fits
from .recipes import (
    STYLES,
    Recipe,
    generate_document,
    odd_size,
    parse_percentage,
    parse_seed,
    parse_size,
    random_seed,
)

# The default size leaves room for the menu below the maze, and for the player's code beside it.
LINES_BELOW, CHARS_BESIDE = 13, CODE_WIDTH + 2 * GAP
MENU_STYLE = "wilson"  # in `backtracker`'s mazes, the stack search seldom meets a dead end
TRIES = 20  # random seeds, before a maze with no backtracking will do
WATCHABLE = 100_000  # squares; in a larger maze every search backtracks


def ask_and_generate(session: Session) -> None:
    ask = session.prompter.ask
    width, height = session.terminal.console.size
    rows, cols = odd_size(max(5, height - LINES_BELOW), max(5, (width - CHARS_BESIDE) // 2 - 1))
    size = ask("Size as rows x cols", parse_size, f"{rows}x{cols}")
    styles = {name: style.summary for name, style in STYLES.items()}
    style = session.prompter.pick("Style", styles, MENU_STYLE)
    loops, seed, mud = 0.0, None, 0.0
    if style != "blank":
        loops = ask("Loops, as a percentage of the inner walls", parse_percentage, "0")
        seed = ask("Seed", lambda text: None if text == "random" else parse_seed(text), "random")
    if loops or style == "blank":  # with only one path, mud would change nothing
        mud = ask("Mud, as a percentage of the floor", parse_percentage, "0")
    recipe = Recipe(size, style, loops, random_seed() if seed is None else seed, mud)
    if seed is None and style != "blank" and size[0] * size[1] < WATCHABLE:
        recipe = with_a_dead_end(recipe)
    session.document = generate_document(session.terminal, recipe)
    show_if_it_fits(session)


def with_a_dead_end(recipe: Recipe) -> Recipe:
    """Return the recipe with the first seed from its own at which the stack search backtracks."""
    recipes = (recipe._replace(seed=recipe.seed + more) for more in range(TRIES))
    return next((each for each in recipes if solve(each.make(), "stack").backtracks), recipe)
