"""A grid of squares laid over a picture: as whole pixels, as blocks, or as thin walls."""

from PIL import Image, ImageChops

from .pixels import Box, flip

Window = tuple[int, int]  # the pixels along one axis by which a square is judged

ANY = b"\0" + b"\xff" * 255  # turns how much is set into whether any is


class Layout:
    """Squares of exactly `scale` pixels each way."""

    has_thin_walls = False

    def __init__(self, scale: int) -> None:
        self.scale = scale
        self.doubts: list[str] = []

    @property
    def note(self) -> str:
        pixels = "1 pixel" if self.scale == 1 else f"{self.scale} pixels"
        return f"picture of {pixels} a square"

    def sample(self, mask: Image.Image) -> Image.Image:
        """Return a pixel for each square: how much of it is set in `mask`, from 0 to 255."""
        return mask.reduce(self.scale)

    def walls(self, mask: Image.Image) -> Image.Image:
        """Return the sample of a mask of walls."""
        return self.sample(mask)

    def middle(self, row: int, col: int) -> tuple[float, float]:
        return (col + 0.5) * self.scale, (row + 0.5) * self.scale


class Blocks(Layout):
    """Squares where the edges in the picture put them, each judged by its middle."""

    def __init__(self, xs: list[Window], ys: list[Window], scale: float) -> None:
        super().__init__(max(1, round(scale)))
        self.xs, self.ys = xs, ys

    def sample(self, mask: Image.Image) -> Image.Image:
        return flip(squeeze(flip(squeeze(mask, self.ys)), self.xs))

    def middle(self, row: int, col: int) -> tuple[float, float]:
        return sum(self.xs[col]) / 2, sum(self.ys[row]) / 2


class ThinWalls(Blocks):
    """Cells, and between them strips in which a wall may lie anywhere, at any thickness."""

    has_thin_walls = True

    def __init__(self, xs: list[Window], ys: list[Window], scale: float) -> None:
        super().__init__(xs, ys, scale)
        self.cut_off: list[Box] = []  # outer walls that are not drawn

    @property
    def note(self) -> str:
        return "thin-wall picture"

    def walls(self, mask: Image.Image) -> Image.Image:
        # A strip is squeezed across and then along. The other order gives too much, never less.
        rows_first = flip(squeeze(flip(squeeze(mask, self.ys, ANY)), self.xs, ANY))
        cols_first = squeeze(flip(squeeze(flip(mask), self.xs, ANY)), self.ys, ANY)
        squares = ImageChops.darker(rows_first, cols_first)
        for side in self.cut_off:
            squares.paste(255, side)
        return squares


def squeeze(mask: Image.Image, windows: list[Window], strips: bytes | None = None) -> Image.Image:
    """Return the mean row of each window, with the even ones translated by `strips`."""
    rows = [mask.reduce((1, b - a), (0, a, mask.width, b)).tobytes() for a, b in windows]
    rows[::2] = [row.translate(strips) for row in rows[::2]]
    return Image.frombytes("L", (mask.width, len(windows)), b"".join(rows))
