"""Running a student's command on many mazes side by side, and leaving nothing behind."""

import math
import os
import time
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from tempfile import TemporaryDirectory, mkdtemp
from typing import NamedTuple

from ...errors import MazeError
from ...maze import Maze
from ...signals import uninterrupted
from .folder import Copy, Listing, list_the_folder
from .job import Job, Run
from .limits import Amounts
from .shell import Shell
from .template import Template

ROOM_FOR_COPIES = 1 << 30  # bytes; a large folder gets fewer copies than there are cores
RUNS_AHEAD = 4  # for each copy: those that may start while an earlier one is still going


class OutOfTimeError(Exception):
    """The runner's deadline has passed."""


class Program(NamedTuple):
    """What the student gives."""

    command: str
    template: Template  # of its maze file
    typed: bytes  # the input of every run. Without it, the maze is

    @property
    def is_given_answers(self) -> bool:
        return bool(self.typed.strip())


@dataclass
class Turn:
    """A maze in the queue, with its job until that has given a run."""

    maze: Maze
    job: Job
    run: Run | None = None


class Runner:
    """It has a copy of the folder for each core. One loop watches the jobs, so nothing can race."""

    def __init__(
        self, program: Program, listing: Listing, scratch: str, signals: list[int]
    ) -> None:
        self.program = program
        self.listing = listing
        self.scratch = scratch
        self.temporary = mkdtemp(dir=scratch)  # for the programs' own temporary files
        self.signals = signals  # those that have come, and wait for the clean-up
        self.deadline = math.inf  # on the monotonic clock
        self.most_jobs = max(1, min(cores(), ROOM_FOR_COPIES // (listing.size + 1)))
        self.copies_made = 0
        self.free_copies: list[Copy] = []
        self.queue: deque[Turn] = deque()

    def runs(
        self, mazes: Iterable[Maze], limits_on: Callable[[Maze], Amounts]
    ) -> Iterator[tuple[Maze, Run]]:
        """Yield each maze with its run, in the order of `mazes`, whichever ends first.

        A maze that its file could not hold is left out. Each call cancels the one before.
        """
        self.cancel()
        template = self.program.template
        waiting = filter(template.can_write, mazes)
        while True:
            while self.has_room() and (maze := next(waiting, None)):
                self.start(maze, template.filled_in(maze), limits_on(maze))
            if not self.queue:
                return
            if run := self.queue[0].run:
                yield self.queue.popleft().maze, run
            else:
                self.watch()

    def run_alone(self, limits: Amounts, has_the_file: bool = True) -> Run:
        """Return a run on the student's own maze, or one in a folder that lacks its file."""
        self.cancel()
        template = self.program.template
        self.start(template.maze, template.source.data, limits, has_the_file)
        while not (run := self.queue[0].run):
            self.watch()
        self.queue.clear()
        return run

    def keep_the_build(self, old_answers: list[str]) -> None:
        """Start each later run with what the first one compiled, and with `old_answers` emptied."""
        self.listing = self.free_copies.pop().with_its_build(old_answers)

    def jobs(self) -> list[Job]:
        return [turn.job for turn in self.queue if not turn.run]

    def has_room(self) -> bool:
        return len(self.jobs()) < self.most_jobs and len(self.queue) < RUNS_AHEAD * self.most_jobs

    def start(self, maze: Maze, text: bytes, limits: Amounts, has_the_file: bool = True) -> None:
        self.stop_if_due()
        command, template, typed = self.program
        copy = self.free_copies.pop() if self.free_copies else self.new_copy()
        for _ in copy.prepare(text if has_the_file else None):
            self.stop_if_signalled()
        answers = typed.replace(template.source.data, text)  # the maze may be piped in too
        typed = answers if self.program.is_given_answers else text
        self.queue.append(Turn(maze, Job(command, copy, typed, limits, self.temporary)))

    def new_copy(self) -> Copy:
        self.copies_made += 1
        return Copy(os.path.join(self.scratch, f"copy-{self.copies_made:03}"), self.listing)

    def watch(self) -> None:
        """Wait a moment at most, and finish each job that is over."""
        self.stop_if_due()
        Shell.wait_for([job.shell for job in self.jobs()])
        for turn in self.queue:
            if not turn.run and turn.job.is_over():
                turn.run = turn.job.finish()
                self.free_copies.append(turn.job.copy)

    def stop_if_signalled(self) -> None:
        if self.signals:
            raise KeyboardInterrupt

    def stop_if_due(self) -> None:
        self.stop_if_signalled()
        if time.monotonic() > self.deadline:
            raise OutOfTimeError

    def cancel(self) -> None:
        for job in self.jobs():
            job.cancel()
            self.free_copies.append(job.copy)
        self.queue.clear()


@contextmanager
def runner_for(program: Program) -> Iterator[Runner]:
    """Return a block with a runner. A signal takes effect only once all has been cleaned up."""
    try:
        listing = list_the_folder(program.template.path)
        with (
            uninterrupted() as signals,
            TemporaryDirectory(prefix="maze-tui-", ignore_cleanup_errors=True) as scratch,
        ):
            runner = Runner(program, listing, os.path.realpath(scratch), signals)
            try:
                yield runner
            finally:
                runner.cancel()
    except OSError as error:
        raise MazeError(f"cannot run the program in a copy of this folder: {error}") from None


def cores() -> int:
    if hasattr(os, "sched_getaffinity"):  # it leaves out those that this app may not use
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1
