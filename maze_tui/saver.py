"""Writing files without ever leaving half of one."""

import os
import re
from collections.abc import Container, Iterable, Iterator, Mapping
from contextlib import ExitStack, contextmanager, suppress
from itertools import count

from .errors import MazeError
from .loader.forms.saved import digits
from .maze import Maze
from .signals import uninterrupted

MAZE_SEPARATORS = {".txt": " ", ".csv": ","}
CONTROL = re.compile("[\0-\x1f\x7f-\x9f\u2028\u2029]")

Content = Iterable[bytes | bytearray]


class WouldReplaceError(MazeError):
    """Saving would replace a file, and nobody has agreed to that."""

    def __init__(self, names: list[str], loss: str = "") -> None:
        verb, them = ("exists", "it") if len(names) == 1 else ("exist", "them")
        named = " and ".join(names) if len(names) <= 2 else f"{names[0]} and {len(names) - 1} more"
        problem = f"{named} {verb} already{loss}"
        super().__init__(problem, advice=f"Add --force to replace {them}.")
        self.names = names
        self.question = f"Replace {them}?"


def suffix_of(path: str) -> str:
    return os.path.splitext(path)[1].lower()


def numbered_names(stem: str, suffix: str) -> Iterator[str]:
    """Yield names among which to find a free one: `a.txt`, `a-2.txt`, `a-3.txt` and so on."""
    yield stem + suffix
    for number in count(2):
        yield f"{stem}-{number}{suffix}"


def saved_form(maze: Maze, name: str) -> bytearray:
    """Return a maze as the digits that a file of this name holds."""
    return digits(maze, MAZE_SEPARATORS[suffix_of(name)])


def check_suffix(name: str, kind: str, suffixes: Iterable[str]) -> None:
    if suffix_of(name) not in suffixes:
        endings = " or ".join(suffixes)
        raise MazeError(f"cannot save as {name}: the name of the {kind} ends in {endings}")


def check_characters(name: str) -> None:
    if CONTROL.search(name):
        raise MazeError("a file's name cannot hold a line break or another control character")


def write(name: str, content: Content, force: bool) -> None:
    write_all({name: content}, force)


def is_same(path: str, other: str | None) -> bool:
    """Return whether two names lead to one file, by any spelling or link."""
    with suppress(OSError, ValueError):
        return other is not None and os.path.samefile(path, other)
    return False


def refuse_to_replace(files: Iterable[str | None], name: str | None, what: str) -> None:
    """Refuse a name that leads to one of `files`, which not even `--force` may replace."""
    if name and any(is_same(name, file) for file in files):
        raise MazeError(f"cannot save as {name}: that is {what}")


def check_names(names: Iterable[str], force: bool, updated: Container[str] = ()) -> dict[str, str]:
    """Return the file that each name leads to, if all of them may be written.

    Those that are `updated` may be replaced even without `force`.
    """
    targets = {name: target_of(name) for name in names}
    if len(set(targets.values())) < len(targets):
        raise MazeError(f"cannot save as {' and '.join(targets)}: they are the same file")
    existing = [name for name in targets if name not in updated and os.path.exists(targets[name])]
    if existing and not force:
        raise WouldReplaceError(existing)
    return targets


def write_all(files: Mapping[str, Content], force: bool, updated: Container[str] = ()) -> None:
    """Write a draft beside each file, and move them into place only once all are whole."""
    if not files:
        return
    targets = check_names(files, force, updated)
    drafts = {name: hidden_beside(target) for name, target in targets.items()}
    try:
        for name, content in files.items():
            with blamed_on(name), open(drafts[name], "xb") as file:
                file.writelines(content)
                file.flush()
                os.fsync(file.fileno())
                if os.path.exists(targets[name]):
                    os.chmod(drafts[name], os.stat(targets[name]).st_mode)
        with uninterrupted():
            move_all(drafts, targets)
    finally:
        remove_all(drafts.values())


def move_all(drafts: dict[str, str], targets: dict[str, str]) -> None:
    """Move every draft into place, or none. The old files wait aside until the last move."""
    *earlier, last = drafts
    old = {name: hidden_beside(targets[name]) for name in earlier if os.path.exists(targets[name])}
    moves = [(name, targets[name], aside) for name, aside in old.items()]
    moves += [(name, drafts[name], targets[name]) for name in [*earlier, last]]
    with ExitStack() as undoing:
        for name, source, destination in moves:
            with blamed_on(name):
                os.replace(source, destination)
            undoing.callback(os.replace, destination, source)
        undoing.pop_all()
    remove_all(old.values())


@contextmanager
def new_folder(folder: str) -> Iterator[None]:
    """Make a folder and those above it, if they are missing. They go again if the block fails."""
    missing = []  # the deepest first
    above = os.path.abspath(folder)
    while not os.path.lexists(above) and above not in missing:  # a drive is its own parent
        missing.append(above)
        above = os.path.dirname(above)
    try:
        with blamed_on(folder):
            os.makedirs(folder or os.curdir, exist_ok=True)
        yield
    except BaseException:
        for path in missing:
            with suppress(OSError):
                os.rmdir(path)
        raise


def hidden_beside(path: str) -> str:
    return os.path.join(os.path.dirname(path), f".maze-tui-{os.urandom(6).hex()}")


def remove_all(paths: Iterable[str]) -> None:
    for path in paths:
        with suppress(OSError):
            os.remove(path)


def target_of(name: str) -> str:
    """Return the file that `name` leads to, so that a link stays a link, if it may be written."""
    check_characters(name)
    with blamed_on(name):
        target = os.path.realpath(name)
    if not os.path.isdir(os.path.dirname(target)):
        raise MazeError(f"cannot save as {name}: there is no folder {os.path.dirname(name) or '.'}")
    if os.path.exists(target) and not os.path.isfile(target):
        raise MazeError(f"cannot save as {name}: that is not an ordinary file")
    if os.path.exists(target) and not os.access(target, os.W_OK):
        raise MazeError(f"cannot save as {name}: the file is read-only")
    return target


@contextmanager
def blamed_on(name: str) -> Iterator[None]:
    """Return a block in which an error of the system becomes a message about `name`."""
    try:
        yield
    except (OSError, UnicodeError) as error:
        cause = str(getattr(error, "strerror", None) or error).lower()
        raise MazeError(f"cannot save as {name}: {cause}") from None


def save(maze: Maze, path: str | os.PathLike[str], *, force: bool = False) -> None:
    """Write the maze (`.txt`, `.csv`) or its picture (`.png`). Only `force` replaces a file."""
    name = os.fspath(path)
    if suffix_of(name) == ".png":
        from .render.pictures.png import picture_of
        from .render.scene import bare_scene

        write(name, [picture_of(bare_scene(maze))], force)
    else:
        check_suffix(name, "maze", MAZE_SEPARATORS)
        write(name, [saved_form(maze, name)], force)
