"""Menu item 5: the comparison, the choice of a solver, and the way to the race."""

from rich.text import Text

from ...render.palette import KEY
from ...solver.orders import parse_order
from ...solver.table import SOLVERS
from ..parsing import parse_choice
from ..prompts import Prompter
from ..session import Session
from ..views import play, show_comparison

RACE = "race"


def choose_solver(session: Session, prompter: Prompter) -> None:
    show_comparison(session)
    can_race = session.terminal.can_fill_screen
    if can_race:
        session.terminal.console.print(Text.assemble(("r", KEY), "  Watch two of them race"))

    def parse(text: str) -> str:
        return RACE if can_race and RACE.startswith(text.lower()) else parse_choice(text, SOLVERS)

    name = prompter.ask("Solver", parse, session.solver)
    if name == RACE:
        play(session, races=True)
        return
    order = session.order
    if SOLVERS[name].takes_order:
        order = prompter.ask("Direction order", parse_order, order or SOLVERS[name].order)
    session.choose(name, order)
