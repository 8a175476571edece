"""One run of a command, watched until it ends or passes a limit."""

import os
import time
from tempfile import TemporaryFile
from typing import NamedTuple

from .folder import Copy
from .limits import Amounts, Stop, limit_passed
from .shell import Launch, Shell, usage_of

GLANCE = 0.15  # seconds between two looks at what a run is doing
AWAKE = GLANCE / 10  # seconds of work between two looks. With less, it has only waited


class Run(NamedTuple):
    """All that a command did."""

    printed: bytes  # on standard output
    errors: bytes  # kept apart, or they could cut into a line of that
    files: dict[str, bytes]  # the texts that it made or changed, by name
    status: int
    has_read_its_input: bool
    used: Amounts
    limits: Amounts
    stop: Stop | None  # None if it ended by itself


class Job:
    """A run that is under way. Whoever starts one must `finish` it or `cancel` it."""

    def __init__(
        self, command: str, copy: Copy, typed: bytes, limits: Amounts, temporary: str
    ) -> None:
        self.copy = copy
        self.limits = limits
        self.printed = bytearray()
        # These two live as long as the job.
        self.errors = TemporaryFile()  # noqa: SIM115
        self.keyboard = TemporaryFile(buffering=0)  # noqa: SIM115
        self.keyboard.write(typed)
        self.keyboard.seek(0)
        self.busy = 0.0
        self.asleep = 0.0
        self.memory = 0  # the most that it has had
        launch = Launch(command, copy.folder, temporary, self.keyboard, self.errors, limits.busy)
        self.shell = Shell(launch)
        self.last_glance = time.monotonic()
        self.seconds_at_last_glance = 0.0

    def is_over(self) -> bool:
        """Take in what it has printed, and return whether it has ended or passed a limit."""
        self.read_on()
        if self.shell.status() is not None:
            return True
        if time.monotonic() - self.last_glance >= GLANCE:
            self.glance()
        return limit_passed(self.used, self.limits) is not None

    def read_on(self) -> None:
        """Read what waits to be read, but leave other jobs their turn if it keeps coming."""
        until = time.monotonic() + GLANCE
        while len(self.printed) <= self.limits.output and (more := self.shell.read()):
            self.printed += more
            if self.shell.status() is None and time.monotonic() > until:
                break

    def glance(self) -> None:
        """Add what it has used since the last look.

        Only the growth of its time counts, as some systems forget that of a child that has ended.
        """
        usage = usage_of(self.shell.processes())
        work = max(0, usage.seconds - self.seconds_at_last_glance)
        self.busy += work
        if work < AWAKE:
            self.asleep += GLANCE  # and no more, though this app may have been suspended meanwhile
        self.memory = max(self.memory, usage.memory)
        self.seconds_at_last_glance = usage.seconds
        self.last_glance = time.monotonic()

    @property
    def used(self) -> Amounts:
        output = len(self.printed) + os.fstat(self.errors.fileno()).st_size
        return Amounts(max(self.busy, self.shell.seconds), self.asleep, output, self.memory)

    def finish(self) -> Run:
        self.read_on()  # it may have printed its last line and ended since the last reading
        self.shell.kill()
        stop = limit_passed(self.used, self.limits)
        if stop == "busy" and self.shell.status() == 0:
            stop = None  # it ended well before anyone stopped it
        self.copy.list_contents()
        files = self.copy.texts_written(self.limits.output + 1)
        has_a_long_text = any(len(text) > self.limits.output for text in files.values())
        if has_a_long_text or self.shell.has_filled_a_file():
            stop = "output"
        self.errors.seek(0)
        errors = self.errors.read(self.limits.output)
        run = Run(
            printed=self.copy.with_true_paths(bytes(self.printed)),
            errors=self.copy.with_true_paths(errors),
            files=files,
            status=self.shell.process.returncode,
            has_read_its_input=self.keyboard.tell() > 0,  # the program shares this file's offset
            used=self.used,
            limits=self.limits,
            stop=stop,
        )
        self.close()
        return run

    def cancel(self) -> None:
        self.shell.kill()
        self.close()
        self.copy.list_contents()

    def close(self) -> None:
        self.shell.close()
        self.errors.close()
        self.keyboard.close()
