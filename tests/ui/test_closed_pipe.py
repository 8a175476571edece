"""A reader that has left, when output is buffered as it is by default."""

import os
import subprocess

from driver import COMMAND, environment


def test_the_help_ends_quietly():
    reader, writer = os.pipe()
    os.close(reader)
    env = environment(PYTHONUNBUFFERED="")
    done = subprocess.run([COMMAND, "--help"], stdout=writer, stderr=subprocess.PIPE, env=env)
    os.close(writer)
    assert (done.returncode, done.stderr) == (0, b"")
