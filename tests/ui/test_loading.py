"""Menu item 4: the list, what typing means, and the previews."""

import os
import re
import shutil
from pathlib import Path

import pytest

import maze_tui
from driver import DOWN, ESCAPE, UP, run
from examples import CASES, DOUBTFUL, case
from maze_tui.render.descriptions import LESSONS
from maze_tui.ui.loading import previewer
from maze_tui.ui.loading.picker import Picker
from screens import ENTER, TAB, Window, session_on


def write(name, cols=3):
    """Write a corridor whose length tells it from the others."""
    Path(name).parent.mkdir(parents=True, exist_ok=True)
    Path(name).write_text(" ".join("3" + "0" * (cols - 2) + "4"))


@pytest.fixture
def pick():
    """Open the list in this process."""
    pickers = []

    def start(size=(24, 80)):
        session = session_on(case("classic"))
        pickers.append(Picker(session.terminal, None))
        return Window(pickers[-1], size)

    yield start
    for picker in pickers:
        picker.previewer.close()


def chosen(window, typed):
    """Return the file that Enter opens after `typed`, or None if it opens none."""
    choice = window.type(typed).press(ENTER).screen.choice
    return choice and os.path.normpath(choice.path)


def test_the_list_has_bundled_mazes_then_files_then_folders(pick):
    for name in "b.txt", "A.csv", "lab/c.txt", "solver.py", ".hidden.txt":
        write(name)
    names = [line[:44].strip("› ") for line in pick((40, 80)).text.splitlines()]
    assert "4 detour       50 moves where 6 would do" in names
    files = names[names.index("This folder") :]
    assert files[:8] == [
        "This folder",
        "11 A.csv",
        "12 b.txt",
        "lab/",
        "../",
        "",
        "Other files",
        "solver.py",
    ]


@pytest.mark.parametrize(
    ("typed", "file"),
    [
        ("11", "drawn.txt"),
        ("drawn.txt", "drawn.txt"),
        ("drawn", "drawn.txt"),
        ("DRAW", "drawn.txt"),
        ("my maze.txt", "my maze.txt"),
        ("my\\ maze.txt", "my maze.txt"),
        ("'my maze.txt' ", "my maze.txt"),
        ('"my maze.txt"', "my maze.txt"),
        ("lab/two/deep.txt", "lab/two/deep.txt"),
        ("./lab/two/deep", "lab/two/deep.txt"),
        (".hidden.txt", ".hidden.txt"),
        ("trap.txt", "trap.txt"),
        ("solver.py", "solver.py"),
        ("solver", "solver.txt"),
    ],
)
def test_what_a_typed_answer_opens(pick, typed, file):
    names = "drawn.txt", "drawn2.txt", "my maze.txt", "lab/two/deep.txt", ".hidden.txt", "trap.txt"
    for name in *names, "solver.py", "solver.txt":
        write(name)
    assert chosen(pick(), typed) == file


@pytest.mark.parametrize("typed", ["10", "trap", "classic.txt"])
def test_a_bundled_maze_opens_by_its_number_or_its_name(pick, typed):
    write("trap.txt")
    assert Path(chosen(pick(), typed)).parent.name == "mazes"


def test_a_whole_path_and_the_home_folder(pick, tmp_path, monkeypatch):
    write("lab/a.txt")
    monkeypatch.setenv("HOME", str(tmp_path / "lab"))
    assert (
        chosen(pick(), "~/a.txt")
        == chosen(pick(), f"{tmp_path}/lab/a.txt")
        == f"{tmp_path}/lab/a.txt"
    )


def test_a_near_miss_is_offered_and_opens_only_when_it_is_asked_for(pick):
    window = pick()
    assert chosen(window, "trapp") is None and "Did you mean trap?" in window
    assert chosen(window, "").endswith("trap.txt")


def test_a_name_like_no_other_opens_nothing(pick):
    window = pick()
    assert chosen(window, "zzzz") is None and "no file named 'zzzz'" in window
    assert chosen(window, "") is None and window.screen.is_open


def test_a_name_that_two_files_have_is_not_guessed(pick):
    write("drawn.txt")
    write("drawn.csv")
    window = pick()
    assert chosen(window, "drawn") is None and "2 files have that name" in window
    assert chosen(window.press("down"), "") == "drawn.txt"


@pytest.mark.parametrize(
    ("typed", "completed"),
    [("swa", "swamp"), ("my", "my maze.txt"), ("lab", "lab/"), ("lab/t", "lab/two/")],
)
def test_tab_completes(pick, typed, completed):
    write("my maze.txt")
    write("lab/two/deep.txt")
    assert f"› {completed}_" in pick().type(typed).press(TAB)


def test_q_goes_back_unless_a_name_has_it(pick):
    assert not pick().type("q").press(ENTER).screen.is_open
    write("quiz.txt")
    assert chosen(pick(), "q") == "quiz.txt"


def test_going_up_puts_the_cursor_on_the_folder_that_was_left(pick):
    write("a/x.txt")
    write("b/y.txt")
    window = pick().type("b/").press(ENTER)
    assert "› 11 y.txt" in window
    assert "›    b/" in window.type("..").press(ENTER)


def test_the_cursor_stays_in_view_in_a_long_list(pick):
    for number in range(100):
        write(f"maze-{number:03}.txt")
    window = pick().press(*["pagedown"] * 6)
    assert "› 61 maze-050.txt" in window and "more" in window
    assert "›    ../" in window.press("end") and "›  1 backtracking" in window.press("down")


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("3 0 0 4", ["1 row × 4 cols", "The shortest path has 3 moves."]),
        ("3 1 4", ["It has no path."]),
        (DOUBTFUL, ["needs a look", "5 rows × 7 cols", "has 4 moves"]),
        ("Dear diary, today I was lost.", ["does not look like a maze"]),
        ((CASES / "short-row.txt").read_text(), ["Line 5, column 14", "5 │ 0 0 1"]),
    ],
    ids=["a maze", "no path", "a doubt", "no maze", "damage"],
)
def test_previews(pick, capfd, text, words):
    Path("a.txt").write_text(text)
    window = pick((24, 160)).type("a.txt")
    for each in words:
        window.until(each)
    assert os.listdir() == ["a.txt"] and capfd.readouterr() == ("", "")


def test_the_preview_follows_the_cursor(pick):
    write("lab/a.txt")
    window = pick((24, 160)).until("The shortest path has 14 moves").press("down")
    window.until("classic.txt  10 rows × 8 cols").type("lab").until("1 maze file and 0 folders")


@pytest.mark.skipif(os.name == "nt", reason="there are no named pipes")
def test_a_named_pipe_and_a_circular_link_are_not_listed_or_read(pick):
    os.mkfifo("pipe.txt")
    os.symlink("loop.txt", "loop.txt")
    window = pick((24, 160))
    assert "pipe.txt" not in window and "loop.txt" not in window
    window.type("pipe.txt").until("not an ordinary file")


def test_a_preview_that_never_ends_holds_up_no_other(pick, monkeypatch):
    write("a.txt")
    write("b.txt", cols=7)
    endless = [previewer.COMMAND[0], "-c", "import time; time.sleep(1000)"]
    with monkeypatch.context() as patched:
        patched.setattr(previewer, "COMMAND", endless)
        window = pick((24, 160)).type("11").until("Reading…")
        process = window.screen.previewer.process
    window.press("c-u").type("12").until("1 row × 7 cols")
    assert process.poll() is not None


def test_a_preview_that_dies_leaves_the_screen_open(pick, monkeypatch):
    write("a.txt")
    monkeypatch.setattr(previewer, "COMMAND", [previewer.COMMAND[0], "-c", "pass"])
    assert chosen(pick().type("11").until("There is no preview"), "") == "a.txt"


def test_a_preview_runs_none_of_the_folders_programs(pick):
    write("a.txt")
    for module in "pickle", "rich", "maze_tui":
        Path(f"{module}.py").write_text("open('ran', 'w')")
    pick((24, 160)).type("11").until("1 row × 3 cols")
    assert not Path("ran").exists()


def test_a_maze_two_folders_down_opens_without_typing_and_item_4_comes_back_there(launch):
    write("lab/two/deep.txt", cols=9)
    app = launch().choose("4").sees("›  2 classic").press(DOWN * 9).sees("›    lab/")
    app.press("\r").sees("›    two/").press("\r").sees("› 11 deep.txt", "has 8 moves")
    app.press("\r").asks("Choose").sees("deep.txt has 1 row × 9 cols")
    app.choose("4").sees("lab/two/", "› 11 deep.txt").press(UP).sees("› 10 trap")


def test_a_name_is_looked_for_in_the_current_folder_too(launch):
    write("lab/a.txt")
    write("top.txt", cols=6)
    launch("lab/a.txt").load("top.txt").sees("─ top.txt ─ 1 row × 6 cols")


def test_a_maze_that_was_saved_opens_by_the_name_that_was_typed(launch):
    app = launch().choose("9").answer("Save what", "").answer("File name", "drawn")
    app.load("swamp").sees("─ swamp.txt").load("drawn").sees("─ drawn.txt ─")
    assert run("drawn", "--json").returncode == 0


def test_a_failed_load_stays_in_the_list_and_keeps_the_maze(launch):
    shutil.copy(CASES / "short-row.txt", ".")
    app = launch("tortuous").load("short-row.txt").sees("short-row.txt: line 5", "Load a maze")
    app.press(ESCAPE).asks("Choose").sees("─ tortuous.txt")


def test_a_bad_file_at_launch_opens_the_list(launch):
    app = launch("missing.txt").sees("missing.txt: there is no such file", "Load a maze")
    assert app.press("classic\r").choose("0").status() == 0
    assert launch("missing.txt").sees("Load a maze").press(ESCAPE).status() == 2


def test_after_loading_a_large_maze_the_page_shows_it(launch):
    launch().load("large").asks("Choose").sees("▀▀▀▀", "zoomed out", "Larger than the screen")


def test_a_dragged_file_opens(launch, tmp_path):
    write("lab/my maze.txt", cols=6)
    app = launch().choose("4").sees("esc back")
    app.press(f"\x1b[200~'{tmp_path}/lab/my maze.txt' \x1b[201~\r").sees(
        "─ my maze.txt ─ 1 row × 6"
    )


def test_a_name_in_the_list_and_in_the_preview_stays_text(launch):
    write("[red]\x1b]0;x\x07/[bold]\x1b[31m.txt")
    app = launch(size=(24, 160)).choose("4").sees("[red]\\x1b]0;x\\x07/").press("[red")
    app.sees("  [bold]\\x1b[31m.txt").press("\r").sees("[bold]\\x1b[31m.txt  1 row")
    assert "\x1b]0;" not in app.output and "\x1b[31m" not in app.output


def test_a_pipe_gets_a_plain_list_with_the_same_numbers(pick):
    for number in range(35):
        write(f"maze-{number:02}.txt", cols=3 + number)
    write("maze-unsaved.txt")
    done = run(typed="4\n40\n")
    numbers = dict(re.findall(r"(\d+)  (maze-\S+)", done.stdout))
    assert len(numbers) == 30 and "and 6 more" in done.stdout and "1 row × 31 cols" in done.stdout
    assert all(chosen(pick(), number) == name for number, name in numbers.items())


def test_a_pipe_takes_a_name_with_no_suffix_and_is_offered_a_near_miss():
    write("drawn.txt", cols=5)
    done = run(typed="4\ntrapp\ndrawn\n")
    assert "Did you mean trap?" in done.stderr and "─ drawn.txt" in done.stdout
    assert "─ trap.txt" not in done.stdout


def test_every_bundled_maze_has_a_lesson_that_is_true():
    folder = Path(maze_tui.loader.file.bundled()[0]).parent
    mazes = {file.stem: maze_tui.load(file) for file in folder.glob("*.txt")}
    assert mazes.keys() == LESSONS.keys()

    def numbers_in(name):
        return [
            int(n.replace(",", "")) for n in re.findall(r"\d[\d,]*\d|\d", " ".join(LESSONS[name]))
        ]

    def solved(name, *how):
        return maze_tui.solve(mazes[name], *how)

    assert numbers_in("backtracking") == [
        solved("backtracking", "stack", o).moves for o in ("ESWN", "NESW")
    ]
    assert numbers_in("detour") == [solved("detour", solver).moves for solver in ("stack", "bfs")]
    assert numbers_in("swamp")[1:] == [solved("swamp", it).expanded for it in ("astar", "dijkstra")]
    assert numbers_in("loops")[0] == maze_tui.count_paths(mazes["loops"]).paths
    assert solved("dead-room", "backtrack").status == "gave-up"
    assert solved("tortuous", "down-right").status == "solved"
