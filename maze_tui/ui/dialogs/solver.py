"""Menu item 5: the comparison, and the choice of a solver."""

from ...solver.orders import parse_order
from ...solver.table import SOLVERS
from ..parsing import parse_choice
from ..prompts import Prompter
from ..session import Session
from ..views import show_comparison


def choose_solver(session: Session, prompter: Prompter) -> None:
    show_comparison(session)
    name = prompter.ask("Solver", lambda text: parse_choice(text, SOLVERS), session.solver)
    order = session.order
    if SOLVERS[name].takes_order:
        order = prompter.ask("Direction order", parse_order, order or SOLVERS[name].order)
    session.choose(name, order)
