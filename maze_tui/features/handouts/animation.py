"""A search as a GIF for slides. A long search skips steps, so the file stays small."""

import io
from collections.abc import Iterator
from dataclasses import replace
from itertools import product

from PIL import Image, ImageColor, ImageDraw, ImageOps

from ...progress import Progress
from ...render.pictures import drawing
from ...render.pictures.drawing import Theme, draw_legend, draw_scene, write_line
from ...render.scene import Scene
from ...render.stage import Lane

SLIDE = Theme(floor="#ffffff", wall="#4a4f7a", path="#cc5f00", entrance="#1a8a3c", exit="#d02020")
GRID_LINES = "#dddddd"
WIDTH, HEIGHT = 1280, 720
MARGIN, CAPTION, LEGEND = 24, 30, 24  # pixels
ROOM_FOR_NUMBERS = 24  # pixels a square
MOST_FRAMES = 150
SLOWEST, WHOLE_RUN, LAST_FRAME = 500, 20_000, 4000  # milliseconds
BLENDS = 4  # between two colours, for the edges of letters


def moments_of(lane: Lane, count: int) -> Iterator[tuple[Scene, str]]:
    """Yield `count` scenes from the first step to the last, and then the result, with captions."""
    for at in range(count):
        lane.seek(1 + (lane.length - 1) * at // max(1, count - 1))
        yield lane.live_scene, f"{lane.full_name}: step {lane.replay.position:,} of {lane.length:,}"
    yield lane.final_scene, lane.verdict().plain


def animation_of(lane: Lane, progress: Progress) -> bytes:
    count = min(lane.length, MOST_FRAMES)
    palette = blended_palette()
    frames = []
    for scene, caption in moments_of(lane, count):
        frames.append(frame_of(scene, caption).quantize(palette=palette, dither=Image.Dither.NONE))
        progress(len(frames) / (count + 2))  # the result and the encoding are still to come
    durations = [min(SLOWEST, WHOLE_RUN // count)] * count + [LAST_FRAME]
    file = io.BytesIO()
    frames[0].save(file, "GIF", save_all=True, append_images=frames[1:], duration=durations, loop=0)
    return file.getvalue()


def frame_of(scene: Scene, caption: str) -> Image.Image:
    """Return a slide: the caption, the maze as large as fits, and the legend."""
    grid = scene.grid
    top = MARGIN + CAPTION + MARGIN // 2
    bottom = HEIGHT - 2 * MARGIN - LEGEND
    room = WIDTH - 2 * MARGIN
    fit = min(room / grid.cols, (bottom - top) / grid.rows)
    scale = max(1, int(fit))
    if scale < ROOM_FOR_NUMBERS:
        scene = replace(scene, numbers=None)
    theme = SLIDE._replace(labels=drawing.LETTERS) if scene.numbers else SLIDE
    ruled = theme._replace(lines=GRID_LINES)
    maze = draw_scene(scene, ruled if scale >= drawing.ROOM_FOR_TEXT else theme, scale, "RGB")
    maze = ImageOps.crop(maze, scale)
    if scale < drawing.ROOM_FOR_A_LINE:  # whole pixels would leave much of the slide empty
        size = max(1, round(grid.cols * fit)), max(1, round(grid.rows * fit))
        maze = maze.resize(size, Image.Resampling.BOX)

    frame = Image.new("RGB", (WIDTH, HEIGHT), SLIDE.floor)
    frame.paste(maze, ((WIDTH - maze.width) // 2, (top + bottom - maze.height) // 2))
    write_line(ImageDraw.Draw(frame), (MARGIN, MARGIN // 2 + CAPTION), caption, CAPTION, room)
    draw_legend(frame, (MARGIN, HEIGHT - MARGIN - LEGEND), scene, ruled, LEGEND)
    return frame


def blended_palette() -> Image.Image:
    """Return one palette for every frame, so that a frame need only hold what has changed."""
    inks = SLIDE.palette(with_mud=True) + bytes.fromhex(GRID_LINES[1:] + SLIDE.ripples[1:])
    colours = dict.fromkeys(inks[at : at + 3] for at in range(0, len(inks), 3))
    grounds = [ImageColor.getrgb(ground) for ground in ("white", "black", SLIDE.wall)]
    channels: list[int] = []
    for colour, ground, step in product(colours, grounds, range(BLENDS)):
        pairs = zip(colour, ground, strict=True)
        channels += [one + (other - one) * step // BLENDS for one, other in pairs]
    palette = Image.new("P", (1, 1))
    palette.putpalette(channels)
    return palette
