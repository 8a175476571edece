"""The order in which a solver tries the directions: by the compass, or as on a screen."""

from ..errors import MazeError

COMPASS = "NESW"
SCREEN = "URDL"  # the same four directions: up, right, down, left
MOVES = {"N": (-1, 0), "E": (0, 1), "S": (1, 0), "W": (0, -1)}  # down and across
DIRECTION_NAMES = {"N": "north", "E": "east", "S": "south", "W": "west"}
DIRECTION_NAMES |= {"U": "up", "R": "right", "D": "down", "L": "left"}


def parse_order(text: str) -> str:
    """Return an order such as `e, s, w, n` as `ESWN`, and `u d l r` as `UDLR`."""
    order = "".join(text.upper().replace(",", " ").split())
    if sorted(order) not in (sorted(COMPASS), sorted(SCREEN)):
        raise MazeError(
            f"an order holds each of N, E, S and W once, or of U, D, L and R: '{text}' does not"
        )
    return order


def letters_of(order: str) -> str:
    """Return the letters in which an order is written, clockwise from the top."""
    return SCREEN if order[0] in SCREEN else COMPASS


def spelled(directions: str, letters: str = COMPASS) -> str:
    """Return directions, written in either set of letters, in `letters`."""
    return directions.translate(str.maketrans(COMPASS + SCREEN, letters + letters))
