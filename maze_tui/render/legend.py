"""The line that says what a map's squares mean."""

from dataclasses import replace

from rich.text import Text

from . import palette
from .palette import Look
from .pen import Pen
from .scene import Scene

SHARED_LABELS = {palette.WAITING.glyph: "waiting", palette.EXPLORED.glyph: "explored"}


def legend(scenes: list[Scene], zoom: int, pen: Pen, width: int) -> Text:
    """Return one line for all of `scenes`. If it is too long, the first and plainest looks go."""
    looks: dict[tuple[str, palette.Colour], Look] = {}
    for scene in scenes:
        for look in scene.legend(zoom):
            known = looks.setdefault((look.glyph, look.colour), look)
            if known.label != look.label:  # such as a stack, and its rival's queue
                looks[look.glyph, look.colour] = replace(look, label=SHARED_LABELS[look.glyph])
    cursors = [scene.cursor_look for scene in scenes]
    entries = []
    for look in looks.values():
        swatch = look.word if zoom < 0 and look.word else pen.text(look)
        is_point = look in (palette.ENTRANCE, palette.EXIT, *cursors)
        if zoom > 0 and pen.paints_halves and not is_point:
            swatch = "  "
        if pen.colours or swatch.strip():
            label = f" {look.label}", palette.MUTED
            entries.append(Text.assemble((swatch, pen.style(look)), label))
    meanings = dict.fromkeys(scene.numbers.meaning for scene in scenes if scene.numbers)
    if zoom < 0 and meanings:
        entries.append(Text(f"numbers: {' / '.join(meanings)}", palette.MUTED))
    while len(entries) > 1 and len(Text("  ").join(entries)) > width:
        del entries[0]
    return Text("  ").join(entries)
