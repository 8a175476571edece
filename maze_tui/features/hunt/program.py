"""Running a student's command on one maze, within limits, and leaving nothing behind."""

import os
import shlex
import signal
import sys
import threading
import time
from contextlib import ExitStack, suppress
from functools import partial
from pathlib import Path
from subprocess import Popen
from tempfile import TemporaryDirectory, TemporaryFile
from typing import IO, Any, NamedTuple

from ...errors import MazeError
from ...loader.file import Source, read_file
from ...saver import is_same
from ...signals import uninterrupted
from ..check.pairing import OUTPUT_SUFFIXES

SHELL_WORDS = {"|", "||", "&&", ";", "&", ">", ">>", "2>"}
GLANCE = 0.02  # seconds between two looks at a running program


class Limits(NamedTuple):
    seconds: float
    output: int  # bytes


class Program:
    def __init__(self, command: str, maze: Source, typed: bytes) -> None:
        """`typed` is the input of every run. Without it, the maze is."""
        self.maze, self.typed, path = maze, typed, maze.path or ""
        try:
            words = shlex.split(command.replace(os.sep, "/"))
        except ValueError:
            raise MazeError(f"a quote is not closed in the command {command}") from None
        self.named = words = [os.path.expanduser(word) for word in words if word != "2>&1"]
        if words[-2:-1] == ["<"]:
            self.typed, words = read_file(words[-1]).data, words[:-2]
        if not words or not SHELL_WORDS.isdisjoint(words):
            raise MazeError("give one command that prints its answer, with no |, > or &&")
        is_below = not os.path.isabs(path) and ".." not in path  # a program may open data/map.txt
        self.places = [os.path.basename(path), *[path] * is_below]
        self.copies: dict[str, bytes] = {}
        self.words = list(map(self.seen_from_afar, words))
        self.environment = os.environ | {"PYTHONUNBUFFERED": "1", "PYTHONDONTWRITEBYTECODE": "1"}
        for name in "CLASSPATH", "PYTHONPATH":  # for `java Main` and `python -m solver`
            self.environment[name] = os.pathsep.join(filter(None, [os.getcwd(), os.getenv(name)]))

    def seen_from_afar(self, word: str) -> str:
        if is_same(word, self.maze.path):
            return self.places[0]
        if os.path.isfile(word) and word.lower().endswith(OUTPUT_SUFFIXES):  # it may write there
            self.copies[os.path.basename(word)] = read_file(word).data
            return os.path.basename(word)
        return os.path.abspath(word) if os.path.exists(word) else word

    def run(self, maze: bytes, limits: Limits) -> tuple[bytes, float, int]:
        """Return what it prints, the seconds that it takes, and its exit status."""
        with ExitStack() as stack:
            with uninterrupted():  # or Ctrl-C could come between starting it and minding it
                folder = stack.enter_context(TemporaryDirectory(ignore_cleanup_errors=True))
                typed, printed = (stack.enter_context(TemporaryFile()) for _ in range(2))
                for name, data in (self.copies | dict.fromkeys(self.places, maze)).items():
                    Path(folder, name).parent.mkdir(parents=True, exist_ok=True)
                    Path(folder, name).write_bytes(data)
                typed.write(self.typed.replace(self.maze.data, maze) or maze)
                typed.seek(0)
                start, is_over = time.monotonic(), threading.Event()
                launch = partial(Popen, stdin=typed, stdout=printed, stderr=printed, cwd=folder)
                try:
                    process = launch(self.words, env=self.environment, start_new_session=True)
                except OSError as error:
                    raise MazeError(f"cannot start {self.named[0]}: {error.strerror}") from None
                stack.callback(end, process)
                minder = threading.Thread(target=mind, args=[process, printed, limits, is_over])
                minder.start()
                stack.callback(minder.join)
                stack.callback(is_over.set)
            status, seconds = process.wait(), time.monotonic() - start
            printed.seek(0)
            return printed.read(limits.output + 1), seconds, status


def mind(process: Popen[Any], printed: IO[bytes], limits: Limits, is_over: threading.Event) -> None:
    deadline = time.monotonic() + limits.seconds
    while not is_over.wait(GLANCE):
        if os.fstat(printed.fileno()).st_size > limits.output or time.monotonic() > deadline:
            process.kill()


def end(process: Popen[Any]) -> None:
    if sys.platform != "win32":
        with suppress(OSError):  # there may be nothing left
            os.killpg(process.pid, signal.SIGKILL)
    process.kill()
    process.wait()
