"""Having previews drawn in another process, so that no key waits for one.

A thread would not do. Reading a huge file holds Python's lock for seconds, and cannot be stopped.
"""

import pickle
import subprocess
import sys
import threading
import time
from contextlib import suppress

from rich.segment import Segment
from rich.style import Style
from rich.text import Text

from ...loader.file import bundled
from ...render import theme
from ...render.tables import Line
from . import preview
from .preview import Preview, Request

BLINK = 0.15  # seconds for which the last preview may stay, so that the screen does not flicker
PATIENCE = 0.5  # seconds for a preview that is no longer wanted; then its process is stopped
READING = [[Segment("Reading…", Style.parse(theme.MUTED))]]
# With -P, a student's own random.py in the current folder is not taken for Python's.
COMMAND = [sys.executable, "-P", "-m", preview.__name__]


class Previewer:
    """Knows which preview is wanted, and has it drawn. `tick` keeps that going."""

    def __init__(self) -> None:
        self.wanted: Request | None = None
        self.wanted_since = 0.0
        self.shown: Request | None = None  # what `lines` are the preview of
        self.lines: list[Line] = []
        self.job: Request | None = None  # what the process is drawing
        self.job_since = 0.0
        self.drawn: tuple[Request, list[Line]] | None = None  # what it finished last
        self.messenger: threading.Thread | None = None  # which waits for the process
        self.process: subprocess.Popen[bytes] | None = None

    def want(self, request: Request | None) -> None:
        if request != self.wanted:
            self.wanted, self.wanted_since = request, time.monotonic()

    def tick(self) -> bool:
        """Take a preview that is ready, or set about the one that is wanted.

        Return whether `lines` have changed.
        """
        wanted = self.wanted
        if wanted and wanted != self.shown and wanted.path in bundled():  # those are small
            self.drawn = wanted, Preview(wanted).lines()
        if self.drawn and self.drawn[0] == wanted:
            (self.shown, self.lines), self.drawn = self.drawn, None
            return True
        if not wanted or wanted == self.shown:
            return False
        self.set_about(wanted)
        if self.lines is not READING and time.monotonic() - self.wanted_since > BLINK:
            self.shown, self.lines = None, READING
            return True
        return False

    def set_about(self, request: Request) -> None:
        if not self.messenger or not self.messenger.is_alive():
            self.job, self.job_since = request, time.monotonic()
            self.messenger = threading.Thread(target=self.fetch, args=[request], daemon=True)
            self.messenger.start()
        elif self.job != request and time.monotonic() - self.job_since > PATIENCE and self.process:
            self.job = None
            self.process.kill()

    def fetch(self, request: Request) -> None:
        """Send a request to the process and wait for its lines, on the messenger's thread."""
        try:
            process = self.started()
            assert process.stdin and process.stdout
            pickle.dump(tuple(request), process.stdin)
            process.stdin.flush()
            self.drawn = request, pickle.load(process.stdout)
        except (OSError, EOFError, pickle.UnpicklingError):
            self.end_process()
            if self.job == request:  # so it was not stopped on purpose
                words = Text("There is no preview of this file.", theme.WARNING)
                self.drawn = request, Preview(request).words([words], request.height)

    def started(self) -> subprocess.Popen[bytes]:
        if not self.process:
            pipe = subprocess.PIPE
            self.process = subprocess.Popen(
                COMMAND, stdin=pipe, stdout=pipe, stderr=subprocess.DEVNULL
            )
        return self.process

    def end_process(self) -> None:
        process, self.process = self.process, None
        if process:
            with suppress(OSError), process:  # leaving this closes its pipes, and waits for it
                process.kill()

    def close(self) -> None:
        """Stop any work, and forget what was shown: the files may change before the next time."""
        self.job = self.shown = None
        while self.messenger and self.messenger.is_alive():
            if process := self.process:
                process.kill()
            self.messenger.join(BLINK)
        self.end_process()
        self.drawn = None
