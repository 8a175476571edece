"""What arrives at a prompt besides typing."""

import subprocess
from codecs import BOM_UTF8
from pathlib import Path

import pytest

from driver import COMMAND, environment


def piped(answers, encoding):
    env = environment(PYTHONIOENCODING=encoding)
    return subprocess.run([COMMAND], input=answers, capture_output=True, env=env)


@pytest.mark.parametrize("encoding", ["gbk", "cp949", "big5"])
def test_a_byte_order_mark_does_not_swallow_the_first_letter(encoding):
    assert b"Please answer" not in piped(BOM_UTF8 + b"q\r\n", encoding).stderr


@pytest.mark.parametrize("written_in", ["utf-8-sig", "utf-16"])
def test_answers_are_read_in_the_encoding_that_their_mark_names(written_in):
    Path("é.txt").write_text("3 0 0 0 0 4\n")
    assert b"6 cols" in piped("4\r\né.txt\r\n0\r\n".encode(written_in), "cp1252").stdout


@pytest.mark.parametrize("button", [16, 4, 128])  # with Ctrl, with Shift, and a side button
def test_a_click_in_the_old_protocol_that_comes_after_the_editor_has_closed(launch, button):
    app = launch().choose("7").sees("Cursor").press("q").asks("Choose 0-10")
    app.press("\x1b[M" + chr(32 + button) + "%%0\r")
    app.until(lambda: app.child.eof() or "Exception" in app.output, "the app to end")
    assert "Exception" not in app.output and app.status() == 0
