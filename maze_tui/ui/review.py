"""The review screen: a proposed reading's map and symbols, each of which can be changed."""

from collections.abc import Callable
from functools import partial

from rich.text import Text

from ..errors import MazeError, printable
from ..loader.ends import Plan
from ..loader.interpret import Answers, Proposal, propose
from ..loader.sheet import ROLES, Role, Sheet
from ..maze import Cell
from ..render import theme
from ..render.grid import Pen
from ..render.messages import capitalised, counted, ends_of
from ..render.scene import bare_scene, path_scene
from ..render.tables import GAP, Line, beside, width_of
from ..render.viewport import Viewport
from ..solver.solve import solve
from .screen import ENTER, Key
from .terminal import Terminal
from .viewer import CursorScreen

SYMBOL_WIDTH = 8
LOOKS: dict[Role, theme.Look] = {
    "wall": theme.WALL,
    "open": theme.FLOOR,
    "mud": theme.MUD,
    "entrance": theme.ENTRANCE,
    "exit": theme.EXIT,
}
ROLE_WIDTH = max(map(len, LOOKS))
DOUBT_LINES = 3


class Review(CursorScreen):
    """The screen that asks "Is this your maze?". Each change has the file read anew."""

    def __init__(self, terminal: Terminal, name: str, sheets: list[Sheet], first: Proposal) -> None:
        super().__init__(terminal, name, bare_scene(first.maze))
        self.sheets = sheets
        self.history: list[Proposal] = []
        self.chosen = 0  # among the symbols
        self.is_accepted = False
        self.show(first)

    def own_keys(self) -> list[Key]:
        symbols = {"c-i": partial(self.choose, 1), "s-tab": partial(self.choose, -1)}
        ends = {"3": partial(self.place, with_entrance), "4": partial(self.place, with_exit)}
        add_exit = partial(self.place, with_another_exit)
        keys = [
            Key(dict.fromkeys(ENTER, self.accept), "accept", "take this reading", "enter"),
            Key(symbols, "symbol", "choose the next symbol; with Shift, the one before", "tab"),
            Key({" ": self.next_role}, "role", "give the chosen symbol its next role"),
            Key({"x": self.invert}, "invert", "swap wall and floor"),
            Key(ends, "place", "put the entrance, or the exit, at the cursor"),
            Key({"t": self.swap_ends}, "swap ends", "swap the entrance and the exit"),
            self.arrow_keys("cursor"),
            Key({"e": add_exit}, "", "add one more exit at the cursor"),
            Key({"u": self.undo}, "undo", "undo the last change"),
            *self.view_keys(),
        ]
        if len(self.sheets) > 1:
            turns = {"n": partial(self.turn, 1), "p": partial(self.turn, -1)}
            keys.insert(1, Key(turns, "maze", "the file's next maze, or the one before"))
        return keys

    @property
    def characters(self) -> list[str]:
        return [char for char, _ in self.proposal.plan.sheet.counts.most_common()]

    def show(self, proposal: Proposal) -> None:
        self.proposal = proposal
        maze = proposal.maze
        self.before_turning: Proposal | None = None
        self.solution = solve(maze, "bfs")
        self.scene = path_scene(maze, self.solution.path)
        if (maze.rows, maze.cols) != (self.viewport.grid.rows, self.viewport.grid.cols):
            self.viewport = Viewport(maze, 0, 0, maze.entrance)
            self.cursor = None
        self.chosen %= len(self.characters)

    def adopt(self, answers: Answers) -> bool:
        """Show the reading that these answers give; return False if they give none."""
        try:
            proposal = propose(self.sheets, answers)
        except MazeError as reason:
            self.message = capitalised(f"{reason}.")
            return False
        self.history.append(self.proposal)
        self.message = ""
        self.show(proposal)
        return True

    def invert(self) -> None:
        """Swap the commonest wall with the commonest floor."""
        roles = self.proposal.plan.roles
        changes: dict[str, Role] = {}
        opposites: dict[Role, Role] = {"wall": "open", "open": "wall"}
        for char in self.characters:
            if roles[char] in opposites:
                changes[char] = opposites.pop(roles[char])
        self.adopt(with_roles(self.proposal, changes))

    def swap_ends(self) -> None:
        maze = self.proposal.maze
        self.adopt(self.proposal.answers._replace(entrance=maze.exits[0], exits=[maze.entrance]))

    def place(self, change: Callable[[Proposal, Cell], Answers]) -> None:
        if self.cursor:
            self.adopt(change(self.proposal, self.cursor))
        else:
            self.move(0, 0)
            self.message = "Move the cursor with the arrows, and press the key again."

    def turn(self, step: int) -> None:
        self.adopt(Answers(maze=(self.proposal.number - 1 + step) % len(self.sheets) + 1))

    def next_role(self) -> None:
        """Give the chosen symbol the next role that leaves a maze."""
        char = self.characters[self.chosen]
        before = self.before_turning or self.proposal
        at = ROLES.index(self.proposal.plan.roles[char])
        for role in ROLES[at + 1 :] + ROLES[:at]:
            if self.adopt(with_roles(before, {char: role})):
                break
        self.before_turning = before  # so that passing through "entrance" costs no other end

    def choose(self, step: int) -> None:
        self.chosen = (self.chosen + step) % len(self.characters)
        self.before_turning = None

    def undo(self) -> None:
        if self.history:
            self.show(self.history.pop())
        else:
            self.message = "There is nothing to undo."

    def accept(self) -> None:
        self.is_accepted = True
        self.close()

    def title(self) -> Text:
        title = Text.assemble(("Is this your maze?  ", theme.KEY), super().title())
        if len(self.sheets) > 1:
            title.append(f"  maze {self.proposal.number} of {len(self.sheets)}", theme.ACCENT)
        return title

    def body(self, width: int, height: int) -> list[Line]:
        symbols = symbol_lines(self.proposal.plan, self.chosen, self.pen, height)
        panel = [self.line(text) for text in symbols]
        lines = super().body(max(width // 3, width - width_of(panel) - GAP), height)
        return beside(lines, width_of(lines), panel)

    def status(self, width: int) -> list[Text]:
        doubts = "\n".join(capitalised(f"{doubt}.") for doubt in self.proposal.doubts)
        said = Text(doubts, theme.WARNING) if doubts else Text(self.proposal.note, theme.MUTED)
        lines = list(said.wrap(self.console, width))
        if len(lines) > DOUBT_LINES:
            lines[DOUBT_LINES - 1].truncate(width - 2)
            lines[DOUBT_LINES - 1].append(" …")
        lines += [Text()] * DOUBT_LINES  # a steady height, so that the map keeps its size
        verdict = Text(f"{ends_of(self.proposal.maze)}: ")
        if self.solution.moves:
            verdict.append(f"a path of {counted(self.solution.moves, 'move')}", theme.GOOD)
        else:
            verdict.append("no path", theme.BAD)
        return [*super().status(width), verdict, *lines[:DOUBT_LINES]]


def with_roles(proposal: Proposal, changes: dict[str, Role]) -> Answers:
    """Give some characters new roles. The others keep theirs, but there is only one entrance."""
    plan, answers = proposal.plan, proposal.answers
    roles = dict(plan.roles)
    if "entrance" in changes.values():
        roles |= {char: "open" for char in roles if roles[char] == "entrance"}
        answers = answers._replace(entrance=None)
    if "exit" in changes.values():
        answers = answers._replace(exits=())
    symbols = {plan.sheet.symbol(char): role for char, role in (roles | changes).items()}
    answers = answers._replace(symbols=symbols)

    def stays_open(cell: Cell) -> bool:
        return changes.get(plan.sheet.cells[cell[0] * plan.sheet.cols + cell[1]]) != "wall"

    entrance = answers.entrance if answers.entrance and stays_open(answers.entrance) else None
    return answers._replace(entrance=entrance, exits=list(filter(stays_open, answers.exits)))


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


def symbol_lines(plan: Plan, chosen: int, pen: Pen, height: int) -> list[Text]:
    """Return a heading and the symbols, the commonest first, scrolled to the `chosen` one."""
    sheet = plan.sheet
    count_width = max(len("count"), len(f"{len(sheet.cells):,}"))
    lines = []
    for at, (char, count) in enumerate(sheet.counts.most_common()):
        is_a_space = char == " " and char not in sheet.names
        symbol = Text("space" if is_a_space else printable(sheet.symbol(char)))
        symbol.truncate(SYMBOL_WIDTH, overflow="ellipsis", pad=True)
        pointer, style = ("› ", theme.KEY) if at == chosen else ("  ", "")
        role = plan.roles[char]
        swatch = pen.text(LOOKS[role]), pen.style(LOOKS[role])
        figure = f" {count:>{count_width},}  "
        name = f" {role:<{ROLE_WIDTH}}"
        lines.append(Text.assemble(pointer, symbol, figure, swatch, name, style=style))
    heading = Text(f"  {'symbol':<{SYMBOL_WIDTH}} {'count':>{count_width}}  role", theme.MUTED)
    room = height - 1
    first = max(0, chosen + 1 - room)
    return [heading, *lines[first : first + room]]
