"""A fatal signal ends the app at any moment, and leaves the terminal as it was."""

import signal
import sys

import pytest

from driver import COMMAND, PASTE_MODE_OFF, PASTE_MODE_ON

# As a shell or `timeout` does, this gives the job a process group of its own.
IN_THE_BACKGROUND = """
import os, subprocess, sys
job = subprocess.Popen(sys.argv[1:], process_group=0, stdin=subprocess.PIPE)
input("started > ")
job.terminate()
print("stopped" if os.WIFSTOPPED(os.waitpid(job.pid, os.WUNTRACED)[1]) else "ended")
job.kill()
"""
AS_THE_PROMPT_STARTS = """
import os, signal, sys
from prompt_toolkit.renderer import Renderer
from prompt_toolkit.application import Application
from maze_tui.cli import main
owner, name = eval(sys.argv[1]), sys.argv[2]
original = getattr(owner, name)
def and_a_signal(*arguments, **options):
    setattr(owner, name, original)
    result = original(*arguments, **options)
    signal.raise_signal(signal.SIGTERM)
    return result
setattr(owner, name, and_a_signal)
main([])
"""


def test_a_job_in_the_background_ends_and_does_not_stop(launch):
    app = launch("-c", IN_THE_BACKGROUND, COMMAND, "-", command=sys.executable)
    app.sees("reading standard input").press("\r")
    app.until(lambda: "ended" in app.text or "stopped" in app.text, "the job's fate")
    assert "ended" in app.text


@pytest.mark.parametrize(
    "moment", [("Renderer", "render"), ("Application", "run_async"), ("Application", "reset")]
)
def test_a_signal_as_the_prompt_starts(launch, moment):
    app = launch("-c", AS_THE_PROMPT_STARTS, *moment, command=sys.executable)
    assert app.status() == 128 + signal.SIGTERM and "Warning" not in app.output
    assert app.output.rfind(PASTE_MODE_ON) <= app.output.rfind(PASTE_MODE_OFF)
