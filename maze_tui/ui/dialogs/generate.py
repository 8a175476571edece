"""Menu item 8: a new maze."""

from ...generator.styles import DEFAULT_STYLE, STYLES
from ..documents import generate_document
from ..parsing import parse_percentage, parse_seed, parse_size
from ..prompts import Prompter
from ..session import Session
from .load import show_if_it_fits


def generate_maze(session: Session, prompter: Prompter) -> None:
    # The default leaves room for the menu below it, and for the player's panel beside it.
    width, height = session.terminal.console.size
    rows, cols = max(5, height - 13) | 1, max(5, (width - 28) // 2 - 1) | 1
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
