"""The files in tests/cases, and standard input, through the command."""

import json
from pathlib import Path

import pytest

from driver import run
from examples import CASES, read


def cases():
    for listing in sorted(CASES.glob("**/expected.json")):
        for case in json.loads(listing.read_text()):
            yield pytest.param(listing.parent / case["file"], case, id=case["file"])


@pytest.mark.parametrize(("path", "case"), list(cases()))
def test_case_files_through_the_command(path, case):
    arguments = [path, "--json", *case.get("args", [])]
    done = run(*arguments)
    if (
        "error" in case
        or case.get("doubt") == "must"
        or (case.get("doubt") and done.returncode == 2)
    ):
        assert (done.returncode, done.stdout) == (2, "")
        assert all(text.lower() in done.stderr.lower() for text in case.get("error", ["--guess"]))
        if "error" in case:
            return
        done = run(*arguments, "--guess")
    answer = json.loads(done.stdout)
    assert {field: answer[field] for field in case["result"]} == case["result"]
    assert done.returncode == (answer.get("status", "solved") != "solved")


def test_a_doubt_on_the_command_line_gives_the_proposal_and_the_options():
    done = run(CASES / "forms" / "rat.txt", "--json")
    assert (done.returncode, done.stdout) == (2, "")
    assert "Proposed: 7 rows × 11 cols, 0 = wall" in done.stderr
    assert "--guess" in done.stderr and "--symbol 0=wall" in done.stderr
    assert run(CASES / "forms" / "rat.txt", "--json", "--symbol", "0=wall").returncode == 0


@pytest.mark.parametrize("file", [[], ["-"]])
def test_a_maze_on_a_pipe(file):
    assert json.loads(run(*file, "--json", typed="S..E\n").stdout)["moves"] == 3


def test_an_empty_pipe_is_no_maze():
    assert json.loads(run("--json").stdout)["moves"] == 8
    assert "standard input: the file is empty" in run("-", "--json").stderr


def test_the_note_says_how_the_file_was_read():
    assert read("Title\n11111\n00000\n11111\n").note == (
        "3 rows × 5 cols, 1 = wall, ends from the two gaps in the border, skipped line 1"
    )


def test_advice_names_each_option_once():
    Path("a.txt").write_text("9 9\n1111111\n1000001\n1011101\n1000000\n1111111\n")
    advice = run("a.txt", "--json").stderr.partition("Add --guess")[2]
    assert (advice.count("--entrance"), advice.count("--exit")) == (1, 1)
