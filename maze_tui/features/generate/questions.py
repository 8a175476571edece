"""Menu item 8: the questions about a new maze."""

from ...ui.session import Session
from ...ui.views import show_if_it_fits
from .recipes import (
    DEFAULT_STYLE,
    STYLES,
    generate_document,
    odd_size,
    parse_percentage,
    parse_seed,
    parse_size,
)

# The default size leaves room for the menu below the maze, and for the player's list beside it.
LINES_BELOW, CHARS_BESIDE = 13, 30


def ask_and_generate(session: Session) -> None:
    prompter = session.prompter
    width, height = session.terminal.console.size
    rows, cols = odd_size(max(5, height - LINES_BELOW), max(5, (width - CHARS_BESIDE) // 2))
    size = prompter.ask("Size as rows x cols", parse_size, f"{rows}x{cols}")
    styles = {name: style.summary for name, style in STYLES.items()}
    style = prompter.pick("Style", styles, DEFAULT_STYLE)
    loops, seed = 0.0, None
    if style != "blank":
        loops = prompter.ask("Loops, as a percentage of the inner walls", parse_percentage, "0")
        seed = prompter.ask(
            "Seed", lambda text: None if text == "random" else parse_seed(text), "random"
        )
    session.document = generate_document(session.terminal, size, style, loops, seed)
    show_if_it_fits(session)
