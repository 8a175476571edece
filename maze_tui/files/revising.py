"""Changes to a proposed reading. Each gives the answers that bring it about."""

from ..maze import Cell
from .attempt import Answers
from .forms.sheet import Role
from .proposal import Proposal


def with_roles(proposal: Proposal, changes: dict[str, Role]) -> Answers:
    """Give some characters new roles. The others keep theirs, but there is only one entrance."""
    attempt, answers = proposal.attempt, proposal.answers
    roles = dict(attempt.roles)
    if "entrance" in changes.values():
        roles |= {char: "open" for char in roles if roles[char] == "entrance"}
        answers = answers._replace(entrance=None)
    if "exit" in changes.values():
        answers = answers._replace(exits=())
    symbols = {attempt.sheet.symbol(char): role for char, role in (roles | changes).items()}
    answers = answers._replace(symbols=symbols)

    def stays_open(cell: Cell) -> bool:
        return changes.get(attempt.sheet.cells[cell[0] * attempt.sheet.cols + cell[1]]) != "wall"

    entrance = answers.entrance if answers.entrance and stays_open(answers.entrance) else None
    return answers._replace(entrance=entrance, exits=list(filter(stays_open, answers.exits)))


def with_wall_and_floor_swapped(proposal: Proposal) -> Answers:
    """Swap the commonest wall with the commonest floor."""
    roles, changes = proposal.attempt.roles, dict[str, Role]()
    opposites: dict[Role, Role] = {"wall": "open", "open": "wall"}
    for char, _ in proposal.attempt.sheet.counts.most_common():
        if roles[char] in opposites:
            changes[char] = opposites.pop(roles[char])
    return with_roles(proposal, changes)


def with_ends_swapped(proposal: Proposal) -> Answers:
    maze = proposal.maze
    return proposal.answers._replace(entrance=maze.exits[0], exits=[maze.entrance])


def with_entrance(proposal: Proposal, cell: Cell) -> Answers:
    """Put the entrance on `cell`. If the only exit is there, the two change places."""
    maze = proposal.maze
    exits = [exit for exit in maze.exits if exit != cell]
    return proposal.answers._replace(entrance=cell, exits=exits or [maze.entrance])


def with_exit(proposal: Proposal, cell: Cell) -> Answers:
    maze = proposal.maze
    entrance = maze.exits[0] if cell == maze.entrance else maze.entrance
    return proposal.answers._replace(entrance=entrance, exits=[cell])


def with_another_exit(proposal: Proposal, cell: Cell) -> Answers:
    maze = proposal.maze
    return proposal.answers._replace(entrance=maze.entrance, exits=[*maze.exits, cell])


def with_next_maze(proposal: Proposal, step: int) -> Answers:
    return Answers(maze=(proposal.number - 1 + step) % proposal.total + 1)
