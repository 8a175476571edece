import os
import re
import shlex
import zlib
from pathlib import Path

import pytest
from PIL import Image

import maze_tui
from driver import CTRL_C, run
from maze_tui.cli import main
from maze_tui.features.handouts import pages
from maze_tui.render.pictures import drawing
from maze_tui.solver.solve import SOLVERS
from printouts import Printout, moves_of, symbols_of, visit_numbers

A4, LETTER = (595.3, 841.9), (612, 792)  # points
MARSH = """\
0 0 0 1 0 0
0 3 5 0 0 1
0 1 5 1 0 0
0 0 0 1 5 4
"""


def pages_of(name):
    """Return the pictures in a PDF, found through its table of objects."""
    data, pages = Path(name).read_bytes(), []
    table = data[int(data.split(b"startxref")[-1].split()[0]) :]
    for number, offset in enumerate(re.findall(rb"(\d{10}) 00000 n", table), 1):
        body = data[int(offset) :]
        assert body.startswith(b"%d 0 obj" % number)
        if found := re.match(rb".*\n.*/Width (\d+) /Height (\d+) .*\nstream\n", body):
            pixels = zlib.decompressobj().decompress(body[found.end() :])
            pages.append(Image.frombytes("L", (int(found[1]), int(found[2])), pixels))
    assert b"/Count %d " % len(pages) in data
    return pages


@pytest.fixture
def printed(monkeypatch):
    """Return a way to run the command that gives the text of each page, the keys' last."""
    texts, write_line = [], pages.write_line

    def note(draw, at, text, size, room):
        if not texts or texts[-1][0] is not draw:
            texts.append((draw, []))
        texts[-1][1].append(text)
        assert at[1] < draw.im.size[1]
        write_line(draw, at, text, size, room)

    def save(*arguments):
        texts.clear()
        assert main([*map(str, arguments), "--save", "lab.pdf", "--force"]) == 0
        return [" ".join(lines) for _, lines in texts]

    monkeypatch.setattr(pages, "write_line", note)
    return save


@pytest.mark.parametrize("solver", SOLVERS)
@pytest.mark.parametrize("text", [MARSH, MARSH.replace("5 0 0", "5 1 0")], ids=["open", "shut"])
def test_the_sheet_shows_the_maze_and_the_key_the_search(solver, text, printed):
    Path("marsh.txt").write_text(text)
    maze = maze_tui.load("marsh.txt")
    solution = maze_tui.solve(maze, solver)
    _, answers = printed("marsh.txt", "--solver", solver)
    sheet, key = (Printout.on_page(*pages_of(name), maze) for name in ("lab.pdf", "lab-key.pdf"))
    assert sheet.symbols() == key.symbols() == symbols_of(maze, "SE")
    assert (sheet.moves(), sheet.numbers()) == (set(), {})
    assert key.moves() == moves_of(solution.path)
    assert key.numbers() == visit_numbers(solution)
    assert f"Cells visited: {solution.visited}." in answers


def test_pages_fit_either_paper_and_take_little_ink():
    run("classic", "--save", "lab.pdf")
    [sheet] = pages_of("lab.pdf")
    assert 1 - sheet.resize((1, 1), Image.Resampling.BOX).getpixel((0, 0)) / 255 < 0.1
    size = re.search(rb"MediaBox \[0 0 (\S+) (\S+)\]", Path("lab.pdf").read_bytes()).groups()
    for paper in A4, LETTER:
        assert all(float(ours) <= theirs for ours, theirs in zip(size, paper, strict=True))


@pytest.mark.parametrize("solver", SOLVERS)
def test_a_sheet_defines_all_that_it_asks_and_the_key_answers_it(solver, printed):
    sheet, key = printed("classic", "--solver", solver)
    asked = re.findall(r"(Moves|Cost|Cells \w+|Backtracks)  _", sheet)
    assert asked[:2] == ["Moves", "Cells visited"]
    assert all(f"{name}: " in sheet and re.search(rf"{name}: \d", key) for name in asked)
    assert "Stop " in sheet
    assert not re.search("mud|Cost", sheet + key)


def test_a_best_first_sheet_defines_its_priority(printed):
    sheet, _ = printed("classic", "--solver", "astar", "--order", "NWSE")
    rules = "g is", "h is", "lowest f = g + h; on a tie", "north, west, south, east"
    assert all(rule in sheet for rule in rules)
    assert "h is" not in printed("classic", "--solver", "dijkstra")[0]
    sheet, _ = printed("classic", "--solver", "greedy", "--exit", "1,1", "--exit", "4,6")
    assert "rectangle from (1, 1) to (4, 6)" in sheet


def test_with_mud_the_sheet_asks_for_the_cost(printed):
    Path("marsh.txt").write_text("3 5 4\n0 0 0\n")
    sheet, key = printed("marsh.txt", "--solver", "bfs")
    assert "A move into mud costs 5" in sheet
    assert "Cost  _" in sheet
    assert "cost 6; the cheapest is 4" in key
    assert "cost 4, which is the cheapest" in printed("marsh.txt", "--solver", "astar")[1]


def test_the_largest_mazes_fit_and_have_their_rules_on_a_second_page(printed):
    done = run("--generate", "101x101", "--save", "lab.pdf")
    assert (done.returncode, os.listdir()) == (2, [])
    assert "49 × 44 or 32 × 61" in " ".join(done.stderr.split())
    for rows, cols in (49, 44), (32, 61):
        Path("room.txt").write_text("3" + "\n".join(["0" * cols] * rows)[1:-1] + "4")
        front, back, _ = printed("room.txt", "--solver", "astar")
        assert "on the next page" in front
        assert "on a tie" in back
        assert len(pages_of("lab.pdf")) == 2


def test_each_page_of_a_set_has_the_maze_of_its_file_and_only_the_key_its_command(printed):
    options = "--generate", "7x9", "--loops", 12.5, "--mud", 20, "--exit", "3,5", "--sheets", 3
    options += "--style", "prim", "--seed", 4
    run(*options, "--save", "lab.txt")
    texts = printed(*options)
    images = pages_of("lab.pdf") + pages_of("lab-key.pdf")
    for number, text, image in zip([1, 2, 3] * 2, texts, images, strict=True):
        assert text.startswith(f"lab-0{number}.txt ")
        maze = maze_tui.load(f"lab-0{number}.txt")
        assert Printout.on_page(image, maze).symbols() == symbols_of(maze, "SE")
    assert not re.search("(?i)maze-tui|seed", " ".join(texts[:3]))
    for number, key in enumerate(texts[3:], 1):
        command = re.search("maze-tui (.*?3,5)", key)[1]
        main([*shlex.split(command), "--save", "again.txt", "--force"])
        assert maze_tui.load("again.txt") == maze_tui.load(f"lab-0{number}.txt")


def test_a_worksheet_is_named_after_its_student_and_a_lone_one_hides_its_seed(printed):
    Path("names.txt").write_text("Ada Lovelace\nAlan Turing")
    _, sheet, _, key = printed("--generate", 9, "--names", "names.txt")
    assert sheet.startswith("Alan Turing (no. 2)") and key.startswith("Alan Turing (no. 2)")
    page, key = printed("--generate", 9, "--seed", 4711)
    assert "4711" not in page and "--seed 4711" in key


def test_a_name_that_no_font_can_write_is_mentioned_with_its_number(printed, monkeypatch, capsys):
    monkeypatch.setattr(drawing, "SYSTEM_FONTS", [])
    Path("names.txt").write_text("Ada O'Neil\nराम", encoding="utf-8")
    assert printed("--generate", 9, "--names", "names.txt")[1].startswith("रम (no. 2)")
    assert "lack letters of राम (no. 2). Hand" in capsys.readouterr().err


def test_a_title_is_written_in_a_font_that_has_its_letters(monkeypatch):
    title = "迷宫 Straße é.txt"
    if drawing.letters_in("DejaVuSans.ttf", "ß"):
        assert ("DejaVuSans.ttf", " Straße é.txt") in drawing.runs_of(title)
    monkeypatch.setattr(drawing, "SYSTEM_FONTS", ["no-such-font.ttf"])
    assert "".join(run for _, run in drawing.runs_of(title)) == "… Strasse e.txt"


def test_neither_file_is_written_unless_both_may_be():
    Path("lab-key.pdf").write_text("mine")
    assert "lab-key.pdf exists already" in run("classic", "--save", "lab.pdf").stderr
    Path("other-key.pdf").mkdir()
    assert run("classic", "--save", "other.pdf", "--force").returncode == 2
    assert sorted(os.listdir()) == ["lab-key.pdf", "other-key.pdf"]
    assert Path("lab-key.pdf").read_text() == "mine"


def test_ctrl_c_stops_the_sheets_and_leaves_no_file(launch):
    app = launch("--generate", "31x31", "--sheets", 500, "--save", "lab.pdf")
    app.sees("Saving", "%").press(CTRL_C)
    assert (app.status(), os.listdir()) == (130, [])


def test_the_menu_offers_sheets_for_a_generated_maze(launch):
    app = launch("--generate", "9x11", "--seed", 4).choose("9").answer("Save what", "worksheet")
    app.answer("How many", "2").answer("File name", "lab").sees("Saved 2 worksheets")
    assert len(pages_of("lab-key.pdf")) == 2
