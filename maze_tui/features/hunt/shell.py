"""A command at work in the system's shell: all that differs from one system to another."""

import math
import os
import select
import shutil
import signal
import subprocess
import sys
import time
from collections.abc import Iterable, Iterator
from contextlib import suppress
from functools import cache
from glob import glob
from pathlib import Path
from typing import IO, NamedTuple

SETTINGS = {
    "PYTHONIOENCODING": "utf-8",  # or on Windows it cannot print every letter
    "PYTHONDONTWRITEBYTECODE": "1",  # its cache can miss a maze that changes within a second
    "DOTNET_EnableWriteXorExecute": "0",  # or .NET cannot start under a limit on a file's size
}
LARGEST_FILE = 1 << 18  # blocks, which are 512 or 1,024 bytes, depending on the shell
CHUNK = 1 << 16  # bytes that are read at once
MOMENT = 0.02  # seconds: the longest wait for output
INSTANT = 0.001  # seconds: the wait for a shell that is about to end

# Where Linux keeps these in a process's `stat` file, counted from the field after the name.
STATE, SESSION = 0, 3
TIMES = slice(11, 15)  # its own clock ticks, and those of its children that have ended


class Usage(NamedTuple):
    """What a command and all that it started are doing. Only Linux tells this while they run."""

    seconds: float = 0  # of processor time, so far
    is_awake: bool = False  # whether one of them is on a processor, or waits for its turn


class PosixShell:
    """It prints to a terminal of its own, as C holds its lines back from a file or a pipe."""

    def __init__(
        self, command: str, folder: Path, typed: IO[bytes], errors: IO[bytes], most_seconds: float
    ) -> None:
        import tty  # Windows has none

        # The system keeps these limits itself, so they hold while this app is suspended.
        limits = f"ulimit -c 0; ulimit -f {LARGEST_FILE}; ulimit -t {math.floor(most_seconds) + 1}"
        # With a last line of its own, the shell outlives the program, and tells how that ended.
        script = f"{{ {limits}; }} 2>/dev/null; {command}\nexit"
        self.screen, their_end = os.openpty()
        try:
            tty.setraw(their_end)
            self.process = subprocess.Popen(
                [os.path.basename(usual_shell()), "-c", script],
                executable=usual_shell(),
                stdin=typed,
                stdout=their_end,
                stderr=errors,
                cwd=folder,
                env=os.environ | SETTINGS,
                start_new_session=True,
            )
        finally:
            os.close(their_end)
        os.set_blocking(self.screen, False)
        self.has_hung_up = False  # then no process is left that could print
        self.seconds = 0.0  # of processor time, once it has ended

    @staticmethod
    def wait_for(shells: Iterable["PosixShell"]) -> None:
        """Return as soon as one of them prints or ends, or else after a moment."""
        shells = list(shells)
        screens = [shell.screen for shell in shells if not shell.has_hung_up]
        select.select(screens, [], [], MOMENT if len(screens) == len(shells) else INSTANT)

    def read(self) -> bytes:
        """Return some of what it has printed since the last call, without waiting."""
        try:
            printed = os.read(self.screen, CHUNK)
        except BlockingIOError:
            return b""
        except OSError:  # Linux's way to say that the other end is closed
            printed = b""
        self.has_hung_up = not printed
        return printed

    def status(self) -> int | None:
        """Return its exit status, or None while it runs."""
        if self.process.returncode is None:
            has_ended, status, used = os.wait4(self.process.pid, os.WNOHANG)
            if has_ended:
                self.process.returncode = os.waitstatus_to_exitcode(status)
                self.seconds = used.ru_utime + used.ru_stime
        return self.process.returncode

    def usage(self) -> Usage:
        ticks = 0
        is_awake = False
        for process, fields in self.members():
            ticks += sum(map(int, fields[TIMES]))
            threads = map(stat_fields, glob(f"/proc/{process}/task/*"))
            is_awake |= any(thread and thread[STATE] == b"R" for thread in threads)
        return Usage(ticks / os.sysconf("SC_CLK_TCK"), is_awake)

    def members(self) -> Iterator[tuple[int, list[bytes]]]:
        """Yield the number and the `stat` fields of each process in its session."""
        for folder in glob("/proc/[0-9]*"):
            fields = stat_fields(folder)
            if fields and int(fields[SESSION]) == self.process.pid:
                yield int(os.path.basename(folder)), fields

    def kill(self) -> None:
        """End it, with all that it started."""
        with suppress(OSError):  # there may be nothing left
            os.killpg(self.process.pid, signal.SIGKILL)
        if not self.has_hung_up:  # some commands, such as `timeout`, leave the group
            for process, _ in self.members():
                with suppress(OSError):
                    os.kill(process, signal.SIGKILL)
        self.process.wait()

    def close(self) -> None:
        os.close(self.screen)


class WindowsShell:
    """As a `PosixShell`, but it prints to a file, and its processor time is not known."""

    def __init__(
        self, command: str, folder: Path, typed: IO[bytes], errors: IO[bytes], most_seconds: float
    ) -> None:
        from tempfile import mkstemp

        their_end, self.name = mkstemp()
        self.screen = open(self.name, "rb", buffering=0)  # noqa: SIM115 (`close` closes it)
        try:
            self.process = subprocess.Popen(
                command,
                shell=True,
                stdin=typed,
                stdout=their_end,
                stderr=errors,
                cwd=folder,
                env=os.environ | SETTINGS | {"PYTHONUNBUFFERED": "1"},
            )
        finally:
            os.close(their_end)
        self.seconds = 0.0

    @staticmethod
    def wait_for(shells: Iterable["WindowsShell"]) -> None:
        time.sleep(INSTANT)

    def read(self) -> bytes:
        return self.screen.read(CHUNK)

    def status(self) -> int | None:
        return self.process.poll()

    def usage(self) -> Usage:
        return Usage()

    def kill(self) -> None:
        if self.status() is None:
            whole_tree = ["taskkill", "/F", "/T", "/PID", str(self.process.pid)]
            subprocess.run(whole_tree, capture_output=True)
        self.process.wait()

    def close(self) -> None:
        self.screen.close()
        with suppress(OSError):
            os.remove(self.name)


if sys.platform == "win32":
    Shell = WindowsShell
else:
    Shell = PosixShell


@cache
def usual_shell() -> str:
    """Students type bash's own words, such as `source`, which `sh` may not know."""
    return shutil.which("bash") or "/bin/sh"


def stat_fields(folder: str) -> list[bytes]:
    """Return what Linux tells of a process or a thread, or nothing if that has just ended."""
    try:
        with open(f"{folder}/stat", "rb") as file:
            return file.read().rpartition(b")")[2].split()
    except OSError:
        return []
