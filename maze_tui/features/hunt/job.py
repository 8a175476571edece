"""One run of a command, watched until it ends or passes a limit."""

import os
import time
from tempfile import TemporaryFile
from typing import NamedTuple

from .folder import Copy
from .limits import Amounts, Stop
from .shell import Shell

GLANCE = 0.15  # seconds between two looks at what a run is doing


class Run(NamedTuple):
    """All that a command did."""

    printed: bytes  # on standard output
    errors: bytes  # kept apart, or they could cut into a line of that
    files: dict[str, bytes]  # the texts that it made or changed, by name
    status: int
    used: Amounts
    limits: Amounts
    stop: Stop | None  # None if it ended by itself


class Job:
    """A run that is under way. Whoever starts one must `finish` it or `cancel` it."""

    def __init__(self, command: str, copy: Copy, typed: bytes, limits: Amounts) -> None:
        self.copy = copy
        self.limits = limits
        self.printed = bytearray()
        self.errors = TemporaryFile()  # noqa: SIM115 (it lives as long as the job)
        self.busy = 0.0
        self.asleep = 0.0
        with TemporaryFile() as keyboard:
            keyboard.write(typed)
            keyboard.seek(0)
            self.shell = Shell(command, copy.folder, keyboard, self.errors, limits.busy)
        self.last_glance = time.monotonic()

    def is_over(self) -> bool:
        """Take in what it has printed, and return whether it has ended or passed a limit."""
        self.read_on()
        if self.shell.status() is not None:
            return True
        if time.monotonic() - self.last_glance >= GLANCE:
            self.glance()
        return self.limit_passed() is not None

    def read_on(self) -> None:
        """Read what waits to be read, but leave other jobs their turn if it keeps coming."""
        until = time.monotonic() + GLANCE
        while len(self.printed) <= self.limits.output and (more := self.shell.read()):
            self.printed += more
            if self.shell.status() is None and time.monotonic() > until:
                break

    def glance(self) -> None:
        usage = self.shell.usage()
        self.busy = usage.seconds
        if not usage.is_awake:
            self.asleep += GLANCE  # and no more, though this app may have been suspended meanwhile
        self.last_glance = time.monotonic()

    @property
    def used(self) -> Amounts:
        output = len(self.printed) + os.fstat(self.errors.fileno()).st_size
        return Amounts(max(self.busy, self.shell.seconds), self.asleep, output)

    def limit_passed(self) -> Stop | None:
        used = self.used
        if used.output > self.limits.output:
            return "output"
        if used.busy > self.limits.busy:
            return "busy"
        return "asleep" if used.asleep > self.limits.asleep else None

    def finish(self) -> Run:
        self.read_on()  # it may have printed its last line and ended since the last reading
        self.shell.kill()
        stop = self.limit_passed()
        if stop == "busy" and self.shell.status() == 0:
            stop = None  # it ended well before anyone stopped it
        self.copy.look_round()
        files = self.copy.texts_written(self.limits.output + 1)
        if any(len(text) > self.limits.output for text in files.values()):
            stop = "output"
        self.errors.seek(0)
        errors = self.errors.read(self.limits.output)
        run = Run(
            printed=self.copy.with_true_paths(bytes(self.printed)),
            errors=self.copy.with_true_paths(errors),
            files=files,
            status=self.shell.process.returncode,
            used=self.used,
            limits=self.limits,
            stop=stop,
        )
        self.close()
        return run

    def cancel(self) -> None:
        self.shell.kill()
        self.close()
        self.copy.look_round()

    def close(self) -> None:
        self.shell.close()
        self.errors.close()
