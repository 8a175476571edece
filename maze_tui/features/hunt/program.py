"""Running a student's command on one maze, within limits, and leaving nothing behind."""

import os
import shlex
import signal
import subprocess
import sys
import threading
import time
from contextlib import ExitStack, suppress
from pathlib import Path
from tempfile import TemporaryDirectory, TemporaryFile
from typing import IO, NamedTuple

from ...errors import MazeError
from ...interrupts import uninterrupted
from ...loader.file import Source, read_file
from ...saver import is_same

DATA_SUFFIXES = ".txt", ".out", ".log", ".csv", ".json"  # of files that a program may write to
SHELL_WORDS = {"|", "||", "&&", ";", "&", ">", ">>", "2>"}
GLANCE = 0.02  # seconds between two looks at a running program
WINDOWS_CRASH = 0xC0000000  # the exit statuses from here on are crashes


class Limits(NamedTuple):
    seconds: float
    output: int  # bytes


class Ending(NamedTuple):
    output: bytes
    seconds: float
    crash: str  # its name, if a signal ended the program


class Program:
    def __init__(self, command: str, maze: Source, typed: bytes) -> None:
        """`typed` is the input of every run. Without it, the maze is."""
        self.maze, self.maze_path, self.typed = maze, maze.path or "", typed
        self.copies: dict[str, bytes] = {}
        try:
            words = shlex.split(command.replace("\\", "/") if os.name == "nt" else command)
        except ValueError:
            raise MazeError(f"a quote is not closed in the command {command}") from None
        self.named = words = [os.path.expanduser(word) for word in words if word != "2>&1"]
        if words[-2:-1] == ["<"]:
            self.typed, words = read_file(words[-1]).data, words[:-2]
        if not words or not SHELL_WORDS.isdisjoint(words):
            raise MazeError("give one command that prints its answer, with no |, > or &&")
        self.words = list(map(self.as_seen_from_afar, words))
        self.places = {os.path.basename(self.maze_path)}
        if (
            Path(self.maze_path).absolute().is_relative_to(Path.cwd())
            and ".." not in self.maze_path
        ):
            self.places.add(os.path.relpath(self.maze_path))  # a program may open data/map.txt
        self.environment = os.environ | {"PYTHONUNBUFFERED": "1", "PYTHONDONTWRITEBYTECODE": "1"}
        for name in "CLASSPATH", "PYTHONPATH":  # for `java Main` and `python -m solver`
            folders = filter(None, [os.getcwd(), os.getenv(name)])
            self.environment[name] = os.pathsep.join(folders)

    def as_seen_from_afar(self, word: str) -> str:
        """Return a word of the command as it must be in another folder."""
        if is_same(word, self.maze_path):
            return os.path.basename(self.maze_path)
        if os.path.isfile(word) and word.lower().endswith(DATA_SUFFIXES):
            self.copies[os.path.basename(word)] = read_file(word).data
            return os.path.basename(word)
        return os.path.abspath(word) if os.path.exists(word) else word

    def run(self, maze: bytes, limits: Limits) -> Ending:
        with ExitStack() as stack:
            with uninterrupted():  # or Ctrl-C could come between starting it and minding it
                folder = stack.enter_context(TemporaryDirectory(ignore_cleanup_errors=True))
                typed, printed = (stack.enter_context(TemporaryFile()) for _ in range(2))
                for name, data in (self.copies | dict.fromkeys(self.places, maze)).items():
                    Path(folder, name).parent.mkdir(parents=True, exist_ok=True)
                    Path(folder, name).write_bytes(data)
                typed.write(self.typed.replace(self.maze.data, maze) or maze)
                typed.seek(0)
                start, process = time.monotonic(), self.start(folder, typed, printed)
                stack.callback(end, process)
            is_over = threading.Event()
            stack.callback(is_over.set)

            def mind() -> None:
                while not is_over.wait(GLANCE):
                    has_flooded = os.fstat(printed.fileno()).st_size > limits.output
                    if has_flooded or time.monotonic() - start > limits.seconds:
                        process.kill()

            threading.Thread(target=mind, daemon=True).start()
            status, seconds = process.wait(), time.monotonic() - start
            printed.seek(0)
            return Ending(printed.read(limits.output + 1), seconds, crash_of(status))

    def start(self, folder: str, typed: IO[bytes], printed: IO[bytes]) -> subprocess.Popen[bytes]:
        try:
            return subprocess.Popen(
                self.words,
                stdin=typed,
                stdout=printed,
                stderr=printed,
                cwd=folder,
                env=self.environment,
                start_new_session=True,
            )
        except OSError as error:
            raise MazeError(f"cannot start {self.named[0]}: {error.strerror}") from None


def end(process: subprocess.Popen[bytes]) -> None:
    """End a program, and all that it started."""
    with suppress(OSError):  # there may be nothing left
        if sys.platform == "win32":
            process.kill()
        else:
            os.killpg(process.pid, signal.SIGKILL)
    process.wait()


def crash_of(status: int) -> str:
    """An exit status alone is no crash: many programs use one for "no path"."""
    if status < 0:
        return signal.strsignal(-status) or f"signal {-status}"
    return f"status {status:#x}" if status >= WINDOWS_CRASH else ""
