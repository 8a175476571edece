"""A row of sample squares, each with what it means."""

from PIL import Image, ImageDraw

from ...solver.replay.marks import DONE, PATH, WAITING
from ..scene import Scene
from .drawing import Pen, Theme, font

CELL = 0, 0


def draw_legend(
    image: Image.Image, at: tuple[int, int], scene: Scene, theme: Theme, size: int
) -> None:
    """Draw the legend of `scene` with its top left corner `at`, in squares of `size` pixels."""
    fills = {PATH: theme.path, DONE: theme.done, WAITING: theme.waiting}
    entries = [(theme.wall, "wall"), (theme.entrance, "entrance"), (theme.exit, "exit")]
    entries += [(fills[flag], look.label) for flag, look in scene.meanings.items() if flag in fills]
    if scene.cursor_look:
        entries.append((theme.cursor, scene.cursor_look.label))
    letters = dict(zip(["entrance", "exit"], theme.labels, strict=True))

    (x, y), draw, words = at, ImageDraw.Draw(image), font(0.72 * size)
    for colour, label in entries:
        canvas = Image.new(image.mode, (2 * size, 2 * size), theme.floor)  # a pen has a margin
        pen = Pen(canvas, theme, size)
        is_path = label == "path"
        pen.draw.rectangle(pen.box(CELL, 1, 1 / 3 if is_path else 1), colour)
        if label in letters:
            pen.end(CELL, colour, letters[label])
        elif colour == theme.done and theme.cross:
            pen.cross(CELL)
        pen.draw.rectangle(pen.box(CELL), outline=theme.lines)
        image.paste(canvas.crop((size, size, 2 * size, 2 * size)), (x, y))
        draw.text((x + 1.3 * size, y + size / 2), label, "black", words, anchor="lm")
        x += round(2.2 * size + words.getlength(label))
    if scene.numbers:
        draw.text(
            (x, y + size / 2), f"numbers: {scene.numbers.meaning}", "black", words, anchor="lm"
        )
