"""The review's side panel: a file's symbols, with their counts and their roles."""

from rich.text import Text

from ..errors import printable
from ..files.attempt import Attempt
from ..files.forms.sheet import Role
from . import palette
from .pen import Pen

SYMBOL_WIDTH = 8
LOOKS: dict[Role, palette.Look] = {
    "wall": palette.WALL,
    "open": palette.FLOOR,
    "entrance": palette.ENTRANCE,
    "exit": palette.EXIT,
}
ROLE_WIDTH = max(map(len, LOOKS))


def symbol_lines(attempt: Attempt, chosen: int, pen: Pen, height: int) -> list[Text]:
    """Return a heading and the symbols, the commonest first, scrolled to the `chosen` one."""
    sheet = attempt.sheet
    count_width = max(len("count"), len(f"{len(sheet.cells):,}"))
    lines = []
    for at, (char, count) in enumerate(sheet.counts.most_common()):
        is_a_space = char == " " and char not in sheet.names
        symbol = Text("space" if is_a_space else printable(sheet.symbol(char)))
        symbol.truncate(SYMBOL_WIDTH, overflow="ellipsis", pad=True)
        pointer, style = ("› ", palette.KEY) if at == chosen else ("  ", "")
        role = attempt.roles[char]
        swatch = pen.text(LOOKS[role]), pen.style(LOOKS[role])
        figure, name = f" {count:>{count_width},}  ", f" {role:<{ROLE_WIDTH}}"
        lines.append(Text.assemble(pointer, symbol, figure, swatch, name, style=style))
    heading = Text(f"  {'symbol':<{SYMBOL_WIDTH}} {'count':>{count_width}}  role", palette.MUTED)
    room = height - 1
    first = max(0, chosen + 1 - room)
    return [heading, *lines[first : first + room]]
