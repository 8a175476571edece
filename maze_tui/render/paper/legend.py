"""A row of sample squares, each with what it means."""

from PIL import Image, ImageDraw

from ...solver.replay.marks import DONE, PATH, WAITING
from ..scene import Scene
from .drawing import PATH_WIDTH, Brush, Theme, font

CELL = 0, 0
TEXT_SIZE, TEXT_START, PITCH = 0.72, 1.3, 2.2  # in squares; an entry is PITCH and its text wide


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

    (x, y), draw, words = at, ImageDraw.Draw(image), font(TEXT_SIZE * size)
    for colour, label in entries:
        canvas = Image.new(image.mode, (2 * size, 2 * size), theme.floor)  # a brush has a margin
        brush = Brush(canvas, theme, size)
        is_path = label == "path"
        brush.draw.rectangle(brush.box(CELL, 1, PATH_WIDTH if is_path else 1), colour)
        if label in letters:
            brush.end(CELL, colour, letters[label])
        elif colour == theme.done and theme.cross:
            brush.cross(CELL)
        brush.draw.rectangle(brush.box(CELL), outline=theme.lines)
        image.paste(canvas.crop((size, size, 2 * size, 2 * size)), (x, y))
        draw.text((x + TEXT_START * size, y + size / 2), label, "black", words, anchor="lm")
        x += round(PITCH * size + words.getlength(label))
    if scene.numbers:
        meaning = f"numbers: {scene.numbers.meaning}"
        draw.text((x, y + size / 2), meaning, "black", words, anchor="lm")
