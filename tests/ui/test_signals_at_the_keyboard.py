"""A signal ends a prompt or a full screen in good order, at any moment and from the background."""

import signal
import sys
from pathlib import Path

import pytest

from driver import COMMAND, with_unsaved_edits

CTRL_Z = "\x1a"
# What must be undone, and what undoes it: paste, the full screen, the mouse, the cursor, wrapping.
MODES = [("?2004h", "?2004l"), ("?1049h", "?1049l"), ("?1000h", "?1000l")]
MODES += [("?25l", "?25h"), ("?7l", "?7h")]

# It does as a shell does for Ctrl-Z and `kill %1`, and then sets the modes for its own prompt.
SHELL = """
import os, signal, subprocess, sys, termios
def to_the_front():
    os.tcsetpgrp(0, os.getpgrp())
def start_job():
    to_the_front()
    signal.signal(signal.SIGTTOU, signal.SIG_DFL)
signal.signal(signal.SIGTTOU, signal.SIG_IGN)
job = subprocess.Popen(sys.argv[1:], process_group=0, preexec_fn=start_job)
os.waitpid(job.pid, os.WUNTRACED)
to_the_front()
modes = termios.tcgetattr(0)
modes[3] = modes[3] & ~termios.ECHO | termios.TOSTOP
termios.tcsetattr(0, termios.TCSANOW, modes)
os.kill(job.pid, signal.SIGTERM)
os.kill(job.pid, signal.SIGCONT)
_, status = os.waitpid(job.pid, os.WUNTRACED)
fate = "stopped" if os.WIFSTOPPED(status) else os.WEXITSTATUS(status)
job.kill()
print(f"The job: {fate}, modes kept: {termios.tcgetattr(0) == modes}.")
"""
AT_A_MOMENT = """
import asyncio, signal, sys
from prompt_toolkit.buffer import Buffer
from prompt_toolkit.output.vt100 import Vt100_Output
from maze_tui.cli import main
def then_a_signal(original):
    def call(*arguments, **options):
        result = original(*arguments, **options)
        if waiting:
            signal.raise_signal(waiting.pop())
        return result
    return call
waiting = [int(sys.argv[2])]
exec(f"{sys.argv[1]} = then_a_signal({sys.argv[1]})")
sys.exit(main([]))
"""
AS_THE_LOOP_IS_MADE = "asyncio.BaseEventLoop.__init__"
MOMENTS = [
    AS_THE_LOOP_IS_MADE,
    "asyncio.BaseEventLoop.call_later",  # in a task of the prompt's own
    "Vt100_Output.disable_autowrap",
    "Vt100_Output.enable_bracketed_paste",
]


def modes_left_on(app):
    return [on for on, off in MODES if app.output.rfind(on) > app.output.rfind(off)]


@pytest.mark.parametrize("moment", MOMENTS)
def test_a_fatal_signal_inside_a_prompt(launch, moment):
    app = launch("-c", AT_A_MOMENT, moment, int(signal.SIGTERM), command=sys.executable)
    app.until(app.child.eof, "the app to end")
    assert app.child.getecho() and not modes_left_on(app)
    assert app.status() == 128 + signal.SIGTERM and "Exception" not in app.output


def test_ctrl_c_just_before_the_prompt_takes_the_keys(launch):
    app = launch("-c", AT_A_MOMENT, AS_THE_LOOP_IS_MADE, int(signal.SIGINT), command=sys.executable)
    assert app.status() == 0 and "Warning" not in app.output


def test_a_signal_while_the_menu_collects_garbage_is_not_lost(launch):
    program = (
        "import gc, signal; from maze_tui.cli import main\n"
        "class Garbage:\n"
        "    def __del__(self): signal.raise_signal(signal.SIGTERM)\n"
        "gc.disable(); cycle = Garbage(); cycle.itself = cycle; del cycle\n"
        "main([])"
    )
    app = launch("-c", program, command=sys.executable).asks("Choose 0-10").press("1\r0\r")
    assert app.status() == 128 + signal.SIGTERM


@pytest.mark.parametrize("in_the_editor", [False, True])
def test_a_suspended_job_ends_when_it_is_killed(launch, in_the_editor):
    app = with_unsaved_edits(launch("-c", SHELL, COMMAND, command=sys.executable))
    if not in_the_editor:
        app.press("q").asks("Choose 0-10")
    before = len(app.output)
    app.press(CTRL_Z).until(app.child.eof, "the shell to end")
    assert "The job: 143, modes kept: True" in app.output and Path("classic-unsaved.txt").exists()
    assert "\x1b[6n" not in app.output[before:]  # the shell would get the terminal's answer
    assert not modes_left_on(app) and "Traceback" not in app.output
