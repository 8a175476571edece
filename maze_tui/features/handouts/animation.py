"""A search as a GIF for slides. A long search skips steps, so the file stays small."""

import io
from collections.abc import Iterator
from dataclasses import replace
from itertools import product

from PIL import Image, ImageColor, ImageDraw

from ..._native.buffers import Progress
from ...render.messages import solver_name, verdict
from ...render.scene import Scene, final_scene, replay_scene
from ...solver.replay import Replay, record
from ...solver.solve import Outcome
from ...ui.save import Output, Request
from ..pictures.drawing import (
    ROOM_FOR_A_LINE,
    ROOM_FOR_TEXT,
    Theme,
    draw_legend,
    draw_scene,
    font,
    in_font,
)

GRID_LINES = "#dddddd"
SLIDE = Theme(
    floor="#ffffff",
    wall="#4a4f7a",
    path="#d97a00",
    entrance="#1a8a3c",
    exit="#d02020",
    done="#f5c6c6",
    waiting="#8fd0ff",
    cursor="#9020c0",
    lines=GRID_LINES,
)
WIDTH, HEIGHT = 1280, 720
MARGIN, CAPTION, LEGEND = 24, 30, 24  # pixels
ROOM_FOR_NUMBERS = 24  # pixels a square
MOST_FRAMES = 150
SLOWEST, WHOLE_RUN, LAST_FRAME = 500, 20_000, 4000  # milliseconds
BLENDS = 5  # between two colours, for the edges of letters


def animation_file(request: Request) -> Output:
    def content() -> Iterator[bytes]:
        yield animation_of(request.session.outcome, request.progress)

    return request.one_file(content())


def animation_of(outcome: Outcome, progress: Progress) -> bytes:
    replay = Replay(record(outcome.solution))
    count = min(len(replay), MOST_FRAMES)
    palette, frames = blended_palette(), []
    for scene, caption in moments(replay, outcome, count):
        frame = frame_of(scene, caption)
        frames.append(frame.quantize(palette=palette, dither=Image.Dither.NONE))
        progress(len(frames) / (count + 2))  # the result and the encoding are still to come
    durations = [min(SLOWEST, WHOLE_RUN // count)] * count + [LAST_FRAME]
    file = io.BytesIO()
    frames[0].save(file, "GIF", save_all=True, append_images=frames[1:], duration=durations, loop=0)
    return file.getvalue()


def moments(replay: Replay, outcome: Outcome, count: int) -> Iterator[tuple[Scene, str]]:
    """Yield `count` scenes from the first step to the last, and then the result."""
    name, scene = solver_name(outcome.solution), replay_scene(outcome.solution, replay)
    for at in range(count):
        replay.seek(1 + (len(replay) - 1) * at // max(1, count - 1))
        scene.cursor = replay.current
        yield scene, f"{name}: step {replay.position:,} of {len(replay):,}"
    yield final_scene(outcome, replay), verdict(outcome)


def frame_of(scene: Scene, caption: str) -> Image.Image:
    top, bottom = MARGIN + CAPTION + MARGIN // 2, HEIGHT - 2 * MARGIN - LEGEND
    grid = scene.grid
    fit = min((WIDTH - 2 * MARGIN) / grid.cols, (bottom - top) / grid.rows)
    scale = max(1, int(fit))
    if scale < ROOM_FOR_NUMBERS:
        scene = replace(scene, numbers=None)
    theme = SLIDE if scale >= ROOM_FOR_TEXT else SLIDE._replace(lines=None)
    maze = draw_scene(scene, theme, scale, "RGB")
    maze = maze.crop((scale, scale, maze.width - scale, maze.height - scale))
    if scale < ROOM_FOR_A_LINE:  # whole pixels would leave much of the slide empty
        size = max(1, round(grid.cols * fit)), max(1, round(grid.rows * fit))
        maze = maze.resize(size, Image.Resampling.BOX)

    frame = Image.new("RGB", (WIDTH, HEIGHT), SLIDE.floor)
    frame.paste(maze, ((WIDTH - maze.width) // 2, (top + bottom - maze.height) // 2))
    caption = in_font(caption)
    size_that_fits = CAPTION * min(1, (WIDTH - 2 * MARGIN) / font(CAPTION).getlength(caption))
    ImageDraw.Draw(frame).text((MARGIN, MARGIN), caption, "black", font(int(size_that_fits)), "lt")
    draw_legend(frame, (MARGIN, HEIGHT - MARGIN - LEGEND), scene, SLIDE, LEGEND)
    return frame


def blended_palette() -> Image.Image:
    """Return one palette for every frame, so that a frame need only hold what has changed."""
    channels: list[int] = []
    for colour, other in product([*SLIDE.colours, GRID_LINES], ["white", "black", SLIDE.wall]):
        pairs = list(zip(ImageColor.getrgb(colour), ImageColor.getrgb(other), strict=True))
        for step in range(BLENDS + 1):
            channels += [one + (two - one) * step // BLENDS for one, two in pairs]
    palette = Image.new("P", (1, 1))
    palette.putpalette(channels)
    return palette
