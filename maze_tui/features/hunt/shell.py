"""A command at work in the system's shell: all that differs from one system to another."""

import math
import os
import select
import shlex
import shutil
import signal
import subprocess
import sys
import time
from collections.abc import Iterable
from contextlib import suppress
from functools import cache
from pathlib import Path
from tempfile import mkstemp
from typing import IO, NamedTuple

import psutil

SETTINGS = {
    "PYTHONIOENCODING": "utf-8",  # or on Windows it cannot print every letter
    "PYTHONDONTWRITEBYTECODE": "1",  # its cache can miss a maze that changes within a second
    "DOTNET_EnableWriteXorExecute": "0",  # or .NET cannot start under a limit on a file's size
    "UV_NO_SYNC": "1",  # or `uv run` points the student's real environment at the copy
}
NAMES_OF_THE_TEMPORARY_FOLDER = "TMPDIR", "TEMP", "TMP"
SIGNALLED = 128  # a shell gives this plus the signal's number as the status of a program's death
LARGEST_FILE = 1 << 18  # blocks, which are 512 or 1,024 bytes, depending on the shell
CHUNK = 1 << 16  # bytes that are read at once
MOMENT = 0.02  # seconds: the longest wait for output
INSTANT = 0.001  # seconds: the wait for a shell that is about to end


class Launch(NamedTuple):
    """What a shell is started with."""

    command: str
    folder: Path
    temporary: str  # the folder for temporary files, which a compiler leaves if it is stopped
    typed: IO[bytes]
    errors: IO[bytes]
    most_seconds: float  # of processor time

    @property
    def environment(self) -> dict[str, str]:
        return os.environ | SETTINGS | dict.fromkeys(NAMES_OF_THE_TEMPORARY_FOLDER, self.temporary)


class Usage(NamedTuple):
    """What a command and all that it started are using."""

    seconds: float  # of processor time, so far
    memory: int  # bytes


def usage_of(processes: list[psutil.Process]) -> Usage:
    seconds = 0.0
    memory = 0
    for process in processes:
        with suppress(psutil.Error):  # it may have just ended
            times = process.cpu_times()
            seconds += times.user + times.system + times.children_user + times.children_system
            memory += process.memory_info().rss
    return Usage(seconds, memory)


def kill_all(processes: list[psutil.Process]) -> None:
    for process in processes:
        with suppress(psutil.Error):
            process.kill()


class PosixShell:
    """It prints to a terminal of its own, as C holds its lines back from a file or a pipe."""

    BUILD_AND_RUN = "cc lab.c && ./a.out"

    @staticmethod
    def quoted(word: str) -> str:
        return shlex.quote(word)

    @staticmethod
    def starting(program: str) -> str:
        """Return the command that starts a built program, given the path of its file."""
        return shlex.quote(os.path.join(os.curdir, program))

    @staticmethod
    def with_answers(maze: str, command: str, answers: list[str]) -> str:
        """Return the line to type, so that a command is tested with these answers."""
        run = shlex.join(["maze-tui", maze, "--run", command])
        return f"printf '%s\\n' {shlex.join(answers)} | {run}"

    def __init__(self, launch: Launch) -> None:
        import tty  # Windows has none

        # The system keeps these limits itself, so they hold while this app is suspended. Its clock
        # is rougher than the app's, so it gets more time, or its stop could pass for a crash.
        seconds = math.ceil(2 * launch.most_seconds) + 1
        limits = f"ulimit -c 0; ulimit -f {LARGEST_FILE}; ulimit -t {seconds}"
        # With a last line of its own, the shell outlives the program, and tells how that ended.
        script = f"{{ {limits}; }} 2>/dev/null; {launch.command}\nexit"
        # The program's end stays open here too, or macOS would drop what is not yet read.
        self.screen, self.their_screen = os.openpty()
        # Nothing is written to this pipe. It closes as the shell ends, which ends a wait at once.
        self.lifeline, their_lifeline = os.pipe()
        try:
            tty.setraw(self.their_screen)
            self.process = subprocess.Popen(
                [os.path.basename(usual_shell()), "-c", script],
                executable=usual_shell(),
                stdin=launch.typed,
                stdout=self.their_screen,
                stderr=launch.errors,
                pass_fds=[their_lifeline],
                cwd=launch.folder,
                env=launch.environment,
                start_new_session=True,
            )
        finally:
            os.close(their_lifeline)
        os.set_blocking(self.screen, False)
        self.is_ending = False
        self.seconds = 0.0  # of processor time, once it has ended

    @staticmethod
    def wait_for(shells: list["PosixShell"]) -> None:
        """Return as soon as one of them prints or ends, or else after a moment."""
        screens = [shell.screen for shell in shells]
        lifelines = [shell.lifeline for shell in shells if not shell.is_ending]
        longest = MOMENT if len(lifelines) == len(shells) else INSTANT
        ready, _, _ = select.select(screens + lifelines, [], [], longest)
        for shell in shells:
            shell.is_ending |= shell.lifeline in ready

    def read(self) -> bytes:
        """Return some of what it has printed since the last call, without waiting."""
        try:
            return os.read(self.screen, CHUNK)
        except BlockingIOError:
            return b""

    def status(self) -> int | None:
        """Return its exit status, or None while it runs."""
        if self.process.returncode is None:
            has_ended, status, used = os.wait4(self.process.pid, os.WNOHANG)
            if has_ended:
                self.process.returncode = os.waitstatus_to_exitcode(status)
                self.seconds = used.ru_utime + used.ru_stime
        return self.process.returncode

    def has_filled_a_file(self) -> bool:
        """Return whether the system has stopped it at the limit on a file's size."""
        return self.status() in (-signal.SIGXFSZ, SIGNALLED + signal.SIGXFSZ)

    def processes(self) -> list[psutil.Process]:
        """Return all in its session. That includes a child whose parent has ended."""
        members = []
        for pid in psutil.pids():
            with suppress(OSError, psutil.Error):  # it may have just ended
                if os.getsid(pid) == self.process.pid:
                    members.append(psutil.Process(pid))
        return members

    def kill(self) -> None:
        """End it, with all that it started."""
        with suppress(OSError):  # there may be nothing left
            os.killpg(self.process.pid, signal.SIGKILL)
        kill_all(self.processes())  # some commands, such as `timeout`, leave the group
        self.process.wait()

    def close(self) -> None:
        for descriptor in self.screen, self.their_screen, self.lifeline:
            os.close(descriptor)


class WindowsShell:
    """As a `PosixShell`, but the command runs in `cmd`, and it prints to a file."""

    BUILD_AND_RUN = "gcc lab.c && a.exe"

    @staticmethod
    def quoted(word: str) -> str:
        return subprocess.list2cmdline([word])

    @staticmethod
    def starting(program: str) -> str:
        return subprocess.list2cmdline([program.replace("/", "\\")])

    @staticmethod
    def with_answers(maze: str, command: str, answers: list[str]) -> str:
        """The pipe is inside the command, so the line can be typed in PowerShell too."""
        echoes = "& ".join(f"echo {answer}" for answer in answers)
        return subprocess.list2cmdline(["maze-tui", maze, "--run", f"({echoes}) | {command}"])

    def __init__(self, launch: Launch) -> None:
        their_screen, self.name = mkstemp(dir=launch.temporary)
        self.screen = open(self.name, "rb", buffering=0)  # noqa: SIM115 (`close` closes it)
        try:
            self.process = subprocess.Popen(
                launch.command,
                shell=True,
                stdin=launch.typed,
                stdout=their_screen,
                stderr=launch.errors,
                cwd=launch.folder,
                env=launch.environment | {"PYTHONUNBUFFERED": "1"},
            )
        finally:
            os.close(their_screen)
        self.root = psutil.Process(self.process.pid)
        self.seen = {self.root}
        self.seconds = 0.0  # Windows does not add up the time of a command that has ended

    @staticmethod
    def wait_for(shells: Iterable["WindowsShell"]) -> None:
        time.sleep(INSTANT)

    def read(self) -> bytes:
        return self.screen.read(CHUNK)

    def status(self) -> int | None:
        return self.process.poll()

    def has_filled_a_file(self) -> bool:
        return False  # Windows has no such limit

    def processes(self) -> list[psutil.Process]:
        """Return all that it has been seen to start, as a child may outlive its parent."""
        with suppress(psutil.Error):  # it may have ended
            self.seen.update(self.root.children(recursive=True))
        self.seen = {process for process in self.seen if process.is_running()}
        return list(self.seen)

    def kill(self) -> None:
        kill_all(self.processes())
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
    """Return bash if there is one: students type its words, such as `source`, which `sh` lacks."""
    return shutil.which("bash") or "/bin/sh"
