"""A class, from a list of names to its marks."""

import csv
import json
import os
import re
import shutil
from pathlib import Path
from unittest.mock import Mock

import pytest
from rich.console import Console

import maze_tui
from driver import run
from exports import CLASS, LAYOUTS, PUNCTUATED, USER_NAMES, blackboard, canvas, moodle, page_of
from maze_tui.features.check.judging.verdicts import Verdict
from maze_tui.features.check.report import show_table
from maze_tui.features.classes import pairing
from maze_tui.features.classes.names import file_name_for
from maze_tui.features.classes.platforms import labels_of
from maze_tui.features.classes.roll import Roll

SIDE_FILES = {
    "solver.py": "if not found:\n    print('No path')\n",
    "main.rs": 'fn main() {\n    println!(\n"No path found."\n);\n}\n',
    "Makefile": "run:\n\t./solver || echo No path\n",
    "README.md": "If it is stuck, it prints:\nNo path found\n",
    "report.pdf": "%PDF-1.4\n1 1 obj\nPath: (1, 1) (3, 3)\n%%EOF\n",
    "errors.log": "",
    "timing.txt": "Steps: 412\n",
}


def write(files):
    for name, text in files.items():
        Path(name).parent.mkdir(parents=True, exist_ok=True)
        Path(name).write_text(text, encoding="utf-8")


def marks(name="marks.csv"):
    with open(name, encoding="utf-8-sig", newline="") as file:
        return list(csv.DictReader(file))


def answer(maze, solver="bfs"):
    return f"Path: {maze_tui.solve(maze_tui.load(maze), solver).path}"


def make_set(names, save="class/lab.txt", seed=1):
    """Return the name of each student's maze."""
    Path("names.txt").write_bytes("\r\n".join(names).encode("utf-8-sig"))
    options = "--seed", seed, "--names", "names.txt", "--solver", "bfs", "--save", save
    assert run("--generate", "11x21", *options).returncode == 0
    return [f"{save.removesuffix('.txt')}-{file_name_for(name)}.txt" for name in names]


def make_shared_mazes(stem=""):
    """Save a small and a large maze, with no roll, and return their names."""
    Path("class").mkdir()
    sides = {f"{stem}small.txt": 9, f"{stem}large.txt": 15}
    for maze, side in sides.items():
        maze_tui.save(maze_tui.generate(side, side, seed=1), f"class/{maze}")
    return list(sides)


def mark(folder="class"):
    """Return the verdict and the reason of each student."""
    done = run(folder, "--check", "in", "--save", "marks.csv", "--force")
    assert done.returncode < 2, done.stderr
    rows = {row["student"]: (row["verdict"], row["reason"]) for row in marks()}
    assert len(rows) == len(marks())
    return rows


def in_a_folder(name, _, files):
    return {f"in/{name}/{file}": text for file, text in files.items()}


def verdicts_in(rows):
    return {student: verdict for student, (verdict, _) in rows.items()}


@pytest.mark.parametrize("layout", LAYOUTS)
def test_an_export_gives_40_true_rows(layout):
    names = USER_NAMES if layout is blackboard else CLASS
    mazes = make_set(names)
    right = [answer(maze) for maze in mazes]
    work = {at: {"out.txt": right[at]} for at in range(40)}
    expected = dict.fromkeys(range(40), ("right", "a shortest path"))
    ann_lee, mary_ann_lee = CLASS.index("Ann Lee"), CLASS.index("Mary Ann Lee")

    work[0] |= SIDE_FILES
    work[1] = {Path(mazes[2]).name: right[1]}  # named after a friend's maze
    work[ann_lee] = {"mary.txt": right[ann_lee], "maze.txt": Path(mazes[ann_lee]).read_text()}
    work[mary_ann_lee] = {"ann_lee.txt": right[mary_ann_lee]}
    work[3] = {"out.txt": answer(mazes[3], "dfs"), **SIDE_FILES}
    del work[3]["timing.txt"], work[3]["report.pdf"]
    expected[3] = "wrong", "asks for a shortest path"
    work[4] = {Path(mazes[0]).name: right[0]}
    expected[4] = "wrong", f"it is right on {Path(mazes[0]).name}"
    work[5] = {"out.txt": answer(mazes[5], "dfs")}  # a second attempt follows
    expected[5] = "right", "a shortest path" if layout is blackboard else "not counted: out.txt"
    work[6] = {"out.txt": f"{right[6]}\n{answer(mazes[6], 'dfs')}"}
    expected[6] = "unclear", "one answer in out.txt is right, and another is wrong"
    work[7] = {name: SIDE_FILES[name] for name in ("solver.py", "errors.log")}
    expected[7] = "unclear", "errors.log, solver.py"
    del work[8]
    expected[8] = "missing", "no output"
    if layout is not blackboard:  # there, typed text is only in the receipt
        work[9] = {None: page_of(right[9].replace("), (", ") -> ("))}
        work[10][None] = page_of("Sorry that it is 2 days late.")

    for at, files in work.items():
        write(layout(names[at], at, files))
    write(layout(names[5], 5, {"out-1.txt": right[5]}, attempt=2))
    write(layout(names[11], 11, {"out-1.txt": right[11]}, attempt=2))

    rows = mark()
    assert verdicts_in(rows) == {names[at]: verdict for at, (verdict, _) in expected.items()}
    for at, (_, words) in expected.items():
        assert words in rows[names[at]][1]
    done = run("class", "--check", "in", "--solver", "bfs", "--json")
    logs = [one["verdict"] for one in json.loads(done.stdout) if one["file"].endswith(".log")]
    assert (done.returncode, logs) == (1, ["unclear"] * 3)


@pytest.mark.parametrize("layout", [moodle, canvas])
def test_a_student_whose_middle_name_is_dropped_is_never_wrong(layout):
    mazes = make_set(["Mary Lee", "Mary Ann Lee", "Jo Beth Kim"])
    write(layout("Mary Lee", 1, {"out.txt": answer(mazes[1])}))
    write(layout("Jo Kim", 2, {"out.txt": answer(mazes[2]), **SIDE_FILES}))
    rows = mark()
    assert [verdict for verdict, _ in rows.values()] == ["unclear", "missing", "missing", "unclear"]
    assert "right on lab-Mary-Ann-Lee.txt" in rows["Mary Lee"][1]
    assert all("out.txt is right on this maze" in rows[name][1] for name in list(rows)[1:3])

    write(layout("Mary Lee", 3, {"mine.txt": answer(mazes[0])}))
    verdict, reason = mark()["Mary Lee"]
    assert verdict == "unclear" and "work from several people" in reason


def test_a_platform_may_also_add_a_middle_name():
    mazes = make_set(["Mary Lee", "Mary Ann Lee", "Jo Kim"])
    write(moodle("Mary Ann Lee", 1, {"out.txt": answer(mazes[0])}))
    assert mark()["Mary Ann Lee"][0] == "unclear"


def test_a_file_that_only_may_hold_an_answer_yields_to_a_right_one_alone():
    mazes = make_set(CLASS[:4])
    right = [answer(maze) for maze in mazes]
    work = [
        {"out.txt": right[0], "debug.txt": "Path:\n1 1\n7 3\n4 12"},
        {"out.txt": right[1], "again.txt": f"{right[1]}\nLength: 3"},
        {"out.txt": answer(mazes[2], "dfs"), "again.txt": "Length: 30"},
        {"out.txt": answer(mazes[3], "dfs"), "again.txt": "No path"},
    ]
    for at, files in enumerate(work):
        write(moodle(CLASS[at], at, files))
    verdicts = verdicts_in(mark())
    assert [verdicts[name] for name in CLASS[:4]] == ["right", "right", "unclear", "wrong"]


@pytest.mark.parametrize(("right_attempt", "verdict"), [(1, "wrong"), (2, "right")])
def test_only_the_last_dated_attempt_counts(right_attempt, verdict):
    maze, _ = make_set(["ada", "alan"])
    for attempt in 1, 2:
        text = answer(maze) if attempt == right_attempt else "No path"
        write(blackboard("ada", 1, {"out.txt": text}, attempt))
    assert mark()["ada"][0] == verdict and "03-02" in marks()[0]["file"]


@pytest.mark.parametrize("layout", [*LAYOUTS, in_a_folder])
def test_a_class_of_60_with_a_starter_kit_gets_no_false_mark(layout):
    names = [f"{name}{'x' * (at // 40)}" for at, name in enumerate(USER_NAMES + USER_NAMES[:20])]
    if layout is not blackboard:
        names = CLASS + PUNCTUATED
    mazes = make_set(names)
    kit = {
        "sample_output.txt": f"Path: {maze_tui.solve(maze_tui.generate(11, 21, seed=9)).path}",
        "test-no-way-out.txt": "No path",
        "solver.py": SIDE_FILES["solver.py"],
    }
    right = [answer(maze) for maze in mazes]
    habits = [
        (lambda at: {"out.txt": right[at]}, "right", "not counted: sample_output.txt"),
        (lambda at: {"answer.pdf": "%PDF-1.4"}, "unclear", "answer.pdf could not be read"),
        (lambda at: {"work.zip": "PK"}, "unclear", "work.zip could not be read"),
        (lambda at: {"lab.ipynb": "{}"}, "unclear", "lab.ipynb could not be read"),
        (lambda at: {"screen.PNG": "\0"}, "unclear", "screen.PNG could not be read"),
        (lambda at: {"out.txt": right[at], "report.docx": "PK"}, "right", "shortest"),
        (lambda at: {"out.txt": answer(mazes[at], "dfs")}, "wrong", "in out.txt, the task asks"),
        (lambda at: {"out.txt": right[at - 7]}, "wrong", ""),  # a copier
        (lambda at: {}, "missing", "no output"),
    ]
    for at, name in enumerate(names):
        if files := habits[at % len(habits)][0](at):
            write(layout(name, at, kit | files))
    rows = mark()
    assert list(rows) == names
    for at, name in enumerate(names):
        _, verdict, words = habits[at % len(habits)]
        assert rows[name][0] == verdict and words in rows[name][1], (name, rows[name])


def test_a_wrong_row_names_the_copied_answer_and_not_the_sample():
    ada, _ = make_set(["Ada Lovelace", "Alan Turing"])
    write(moodle("Alan Turing", 1, {"out.txt": answer(ada), "sample.txt": "No path"}))
    assert "it is right on lab-Ada-Lovelace.txt" in mark()["Alan Turing"][1]


PASTED_INTO = {  # a file that is no output, with a place for an answer
    "README.md": "# Lab 4\n\nMy program prints:\n\n```\n{}\n```\n\nIf it is stuck: No path found\n",
    "solver.py": "def main():\n    if not solve():\n        print('No path')\n\n# Output:\n# {}\n",
    "Maze.java": "/*\n * Result:\n * {}\n */\nclass Maze {{\n    int[] dr = {{0, 1, 0, -1}};\n}}\n",
}


@pytest.mark.parametrize("file", PASTED_INTO)
def test_a_sample_is_not_the_mark_of_one_who_pasted_a_right_path_into_another_file(file):
    names = "Ada Lovelace", "Alan Turing", "Grace Hopper"
    ada, alan, _ = make_set(names)
    pasted = answer(ada), answer(alan, "dfs"), answer(ada)  # right, too long, and copied
    for at, name in enumerate(names):
        files = {"sample.txt": "No path", file: PASTED_INTO[file].format(pasted[at])}
        write(moodle(name, at, files))
    rows = mark()
    assert [verdict for verdict, _ in rows.values()] == ["unclear", "wrong", "wrong"]
    assert f"sample.txt is wrong, but there is a right path in {file}" in rows[names[0]][1]


def test_a_right_path_in_blackboards_text_box_counts_against_a_sample():
    ada, _ = make_set(["ada", "alan"])
    for name in "ada", "alan":
        start = f"in/Lab 4_{name}_attempt_2024-03-01-09-30-00"
        receipt = f"Name: {name}\nAssignment: Lab 4\n\nSubmission Field:\n<p>{answer(ada)}</p>\n"
        write({f"{start}.txt": receipt, f"{start}_sample.txt": "No path"})
    assert verdicts_in(mark()) == {"ada": "unclear", "alan": "wrong"}


@pytest.mark.parametrize("layout", [*LAYOUTS, in_a_folder])
def test_a_number_that_may_be_the_labs_own_makes_nobody_wrong(layout):
    one, two, three, _ = make_numbered_set(4)
    write(layout("ada", 1, {"lab4_out.txt": answer(one)}))
    write(layout("bob", 2, {"lab2.txt": answer(two)}))
    write(layout("cy", 3, {"lab-03.txt": answer(three, "dfs")}))
    rows = mark()
    assert verdicts_in(rows) == {"01": "missing", "02": "right", "03": "wrong", "04": "unclear"}
    assert "under the name lab4_out" in rows["04"][1] and "right on lab-01.txt" in rows["04"][1]


def test_numbers_in_a_files_own_name_are_no_label_of_canvas():
    ada, alan = make_set(["Ada Lovelace", "Alan Turing"])
    write(in_a_folder("Ada Lovelace", 1, {"out_2025_03_01.txt": answer(ada), "a.txt": "No path"}))
    write(in_a_folder("Alan Turing", 2, {"maze_11_21_out.txt": answer(alan)}))
    assert verdicts_in(mark()) == {"Ada Lovelace": "right", "Alan Turing": "right"}


def test_two_exports_of_canvas_in_folders_of_their_own_keep_their_labels():
    for at, maze in enumerate(make_set(CLASS[:4])):
        files = canvas(CLASS[at], at, {"out.txt": answer(maze)})
        write({name.replace("in/", f"in/group {at % 2}/"): text for name, text in files.items()})
    mark()
    assert [row["id"] for row in marks()] == ["4700", "4701", "4702", "4703"]


@pytest.mark.parametrize("layout", [moodle, canvas, blackboard, in_a_folder])
def test_a_name_may_hold_another_with_its_words_run_together(layout):
    names = ["Yi Lin", "Yilin Zhang", "Li Na", "Lina Müller", "jsmith", "j.smith3"]
    for at, maze in enumerate(make_set(names)):
        write(layout(names[at], at, {"out.txt": answer(maze)}))
    assert verdicts_in(mark()) == dict.fromkeys(names, "right")


def test_an_archive_that_has_been_unpacked_hides_nothing():
    make_set(["Ada Lovelace"])
    write(moodle("Ada Lovelace", 1, {"work.zip": "PK", "work/out.txt": "No path"}))
    assert verdicts_in(mark()) == {"Ada Lovelace": "wrong"}


def test_a_document_beside_a_wrong_answer_on_a_numbered_maze_makes_it_unclear():
    make_numbered_set(2)
    write(moodle("Ada Lovelace", 1, {"lab-01.txt": "No path", "report.pdf": "%PDF"}))
    write(moodle("Alan Turing", 2, {"lab-02.txt": "No path"}))
    assert verdicts_in(mark()) == {"01": "unclear", "02": "wrong"}


@pytest.mark.parametrize(
    ("layout", "name", "found"),
    [
        (moodle, "O'Neil, Zoë", "6"),
        (canvas, "Zoë O'Neil", "4705"),
        (blackboard, "z.oneil", "z.oneil"),
    ],
)
def test_the_marks_have_the_name_as_typed_and_last_the_platforms_id(layout, name, found):
    maze, _ = make_set([name, "ada"])
    write(layout(name, 5, {"out.txt": answer(maze)}))
    mark()
    assert [(row["student"], list(row.values())[-1]) for row in marks()] == [
        (name, found),
        ("ada", ""),
    ]
    assert list(marks()[0])[-1] == "id"


def test_marking_takes_the_solver_from_the_roll_unless_one_is_given():
    maze, _ = make_set(["ada", "alan"])
    write(moodle("ada", 1, {"out.txt": answer(maze, "dfs")}))
    done = run("class", "--check", "in")
    assert done.returncode == 1 and "The solver is bfs, as class/roll.json says" in done.stderr
    done = run("class", "--check", "in", "--solver", "stack")
    assert done.returncode == 0 and "roll.json" not in done.stderr


@pytest.mark.parametrize("layout", [moodle, canvas, in_a_folder])
def test_a_set_with_no_roll_is_marked_only_with_its_list(layout):
    names = ["Ann Lee", "Mary Ann Lee", "Turing, Alan", "José O'Neil-Ruiz"]
    mazes = make_set(names)
    Path("class/roll.json").unlink()
    for at, maze in enumerate(mazes):
        write(layout(names[at], at, {Path(maze).name: answer(maze) if at else "No path"}))
    done = run("class", "--check", "in", "--solver", "bfs", "--save", "marks.csv")
    assert (done.returncode, done.stdout, os.path.exists("marks.csv")) == (2, "", False)
    command = done.stderr.splitlines()[-1].partition(": maze-tui ")[2]
    run(*command.split(), "--save", "marks.csv")
    assert [row["student"] for row in marks()] == names
    assert [row["verdict"] for row in marks()] == ["wrong", "right", "right", "right"]


def test_with_no_roll_and_no_known_sender_nothing_is_wrong_either():
    make_set(["Ada Lovelace", "Alan Turing"])
    Path("class/roll.json").unlink()
    write(blackboard("alovelace", 1, {"out.txt": "No path"}))
    done = run("class", "--check", "in")
    assert "0 wrong, 1 unclear" in done.stdout and "--names names.txt" in done.stderr


def test_a_list_that_does_not_fit_the_folder_is_refused():
    make_set(["Ada Lovelace"])
    write({"others.txt": "Ben Late", "in/out.txt": "No path"})
    done = run("class", "--check", "in", "--names", "others.txt")
    assert done.returncode == 2 and "Ben Late, for whom class has no maze" in done.stderr


def test_shared_mazes_stay_shared_though_few_answer_one_of_them():
    make_shared_mazes()
    for number in range(11):
        write(moodle(CLASS[number], number, {"small.txt": answer("class/small.txt")}))
    write(moodle(CLASS[0], 0, {"large.txt": answer("class/large.txt")}))
    assert "12 of 12 right" in run("class", "--check", "in").stdout


def test_a_folder_for_each_shared_maze_is_no_student():
    make_shared_mazes()
    for maze in "small", "large":
        write({f"in/{maze}/ada.txt": answer(f"class/{maze}.txt"), f"in/{maze}/bob.txt": "No path"})
    assert "2 of 4 right" in run("class", "--check", "in").stdout


def test_a_list_named_like_the_folder_does_not_take_its_place():
    maze, _ = make_set(["ada", "alan"])
    shutil.copy("names.txt", "class.txt")
    write(moodle("ada", 1, {"out.txt": answer(maze)}))
    assert mark()["ada"][0] == "right"


def test_a_missing_student_and_the_marks_of_an_earlier_release_fail_nobody():
    maze, _ = make_set(CLASS[:2])
    write(moodle(CLASS[0], 1, {"out.txt": answer(maze)}))
    write({"in/old.csv": "\ufefffile,maze,verdict,moves,shortest,reason,cost,cheapest\n"})
    done = run("class", "--check", "in")
    assert done.returncode == 0 and "1 of 2 right" in done.stdout
    assert f"No output for {CLASS[1]}." in run("class", "--check", "in", "--json").stderr


def test_a_stranger_gets_one_row_whatever_the_file_is_called():
    mazes = make_set(["Kim, Jiwoo", "Kim, Minjun", "Kim, Sora", "Lee, Ann", "Park, Sora"])
    write(moodle("Jiwoo Park", 1, {"lab-Kim-Jiwoo.txt": "No path", "again.txt": "No path"}))
    write(moodle("Sora Park", 2, {"out.txt": answer(mazes[4])}))
    write(moodle("Zed Zee", 3, SIDE_FILES))
    assert verdicts_in(mark()) == {
        **dict.fromkeys(["Kim, Jiwoo", "Kim, Minjun", "Kim, Sora", "Lee, Ann"], "missing"),
        **{"Park, Sora": "right", "Jiwoo Park": "unclear", "Zed Zee": "unclear"},
    }


@pytest.mark.parametrize("layout", LAYOUTS)
def test_a_strangers_file_is_not_an_absentees_even_if_nobody_listed_hands_in(layout):
    ada, alan = make_set(["Ada Lovelace", "Alan Turing"])
    write(layout("bob", 1, {Path(ada).name: answer(ada)}))
    write(layout("cy", 2, {Path(alan).name: "No path"}))
    rows = mark()
    assert [verdict for verdict, _ in rows.values()] == ["missing", "missing", "unclear", "unclear"]
    assert "from bob, and no maze has that name" in rows["bob"][1]


@pytest.mark.parametrize(("stem", "senders"), [("", ["Anna Small"]), ("lab-", ["Bo Li", "Cy Wu"])])
def test_mazes_that_are_nobodys_pair_by_the_files_own_names(stem, senders):
    mazes = [f"{stem}small.txt", f"{stem}large.txt"]
    files = [file for name in senders for file in moodle(name, 1, dict.fromkeys(mazes, ""))]
    assert [
        one.maze for one in pairing.pair_with_shared_mazes(labels_of(files), mazes)
    ] == mazes * len(senders)


@pytest.mark.parametrize(
    ("layout", "listed", "longer"),
    [
        (blackboard, "jsmith", "jsmith2"),
        (moodle, "Kim Min", "Kim Min-ho"),
        (in_a_folder, "Li Wei", "Li Wei Chen"),
    ],
)
def test_a_wrong_answer_from_a_longer_name_is_unclear(layout, listed, longer):
    maze, _ = make_set([listed, "ada"])
    write(layout("ada", 1, {"out.txt": "No path"}))
    write(layout(longer, 2, {"out.txt": "No path"}))
    rows = mark()
    assert verdicts_in(rows) == {"ada": "wrong", listed: "unclear"}
    assert f"under the name {longer}," in rows[listed][1]
    write(layout(longer, 2, {"out.txt": answer(maze)}))
    assert mark()[listed][0] == "right"


def test_words_in_everybodys_folder_make_no_name_longer():
    make_set(["Ada Lovelace", "Alan Turing"])
    write(in_a_folder("Lovelace, Ada(alovelace)", 1, {"out.txt": "No path"}))
    write(in_a_folder("Turing, Alan(aturing)", 2, {"out.txt": "No path"}))
    assert verdicts_in(mark()) == {"Ada Lovelace": "wrong", "Alan Turing": "wrong"}


def test_a_surname_that_is_a_mazes_name_makes_no_right_answer_wrong():
    make_shared_mazes()
    write(in_a_folder("Ben Small", 1, {"large.txt": answer("class/large.txt")}))
    write(in_a_folder("Ada", 2, {"large.txt": answer("class/small.txt")}))
    write(in_a_folder("Al Small", 3, {"out.txt": answer("class/large.txt")}))
    rows = mark()
    assert verdicts_in(rows) == {"Ben Small": "right", "Ada": "unclear", "Al Small": "unclear"}
    assert "it is right on small.txt" in rows["Ada"][1]


def test_a_copy_in_a_plain_folder_is_wrong_though_it_keeps_its_name():
    ada, _ = make_set(["Ada Lovelace", "Alan Turing"])
    for name in "Ada Lovelace", "Alan Turing":
        write(in_a_folder(name, 1, {Path(ada).name: answer(ada)}))
    assert verdicts_in(mark()) == {"Ada Lovelace": "right", "Alan Turing": "wrong"}


def test_an_assignments_title_makes_no_name_longer():
    make_set(["ada", "alan"])
    for name in "ada", "alan":
        write({f"in/Maze_lab_4_{name}_attempt_2024-03-01-09-30-00_out.txt": "No path"})
    assert verdicts_in(mark()) == {"ada": "wrong", "alan": "wrong"}


@pytest.mark.parametrize("layout", [moodle, canvas])
def test_a_surname_that_everybody_shares_stays_in_the_names(layout):
    maze, _ = make_set(["Kim Minjun", "Kim Sora"], "class/maze-lab.txt")
    write(layout("Kim Minjun", 1, {"out.txt": answer(maze)}))
    write(layout("Park Minjun", 2, {"out.txt": "No path"}))
    verdicts = verdicts_in(mark())
    assert (verdicts.pop("Kim Minjun"), verdicts.pop("Kim Sora")) == ("right", "missing")
    assert list(verdicts.values()) == ["unclear"]


def test_two_people_of_one_name_are_not_two_attempts():
    ada, alan = make_set(["Ada Lovelace", "Alan Turing"])
    for label in "lovelaceada_11_1", "lovelaceada_12_2":
        write({f"in/{label}_out.txt": answer(ada)})
    for label in "turingalan_13_3", "turingalan_LATE_13_4":
        write({f"in/{label}_out.txt": answer(alan)})
    rows = mark()
    assert verdicts_in(rows) == {"Ada Lovelace": "unclear", "Alan Turing": "right"}
    assert "lovelaceada_11, lovelaceada_12" in rows["Ada Lovelace"][1]


def make_numbered_set(count):
    options = "--seed", 1, "--sheets", count, "--solver", "bfs", "--save", "class/lab.txt"
    assert run("--generate", "11x21", *options).returncode == 0
    return sorted(Path("class").glob("lab-*"))


@pytest.mark.parametrize("layout", LAYOUTS)
def test_people_who_give_one_number_are_all_named(layout):
    one, two, _, _ = make_numbered_set(4)
    write(layout("ada", 1, {"lab-1.txt": answer(one), "lab2.py": SIDE_FILES["solver.py"]}))
    write(layout("bob", 2, {"lab-2.txt": answer(two)}))
    write(layout("cy", 3, {"lab-1.txt": answer(one)}))
    write(layout("di", 4, {"lab-1.txt": answer(one)}))
    rows = list(mark().values())
    assert [verdict for verdict, _ in rows] == ["unclear", "right", "missing", "missing"]
    assert all(name in rows[0][1] for name in ["ada", "cy", "di"])


def test_a_missing_row_points_at_an_answer_under_another_number():
    one, _ = make_numbered_set(2)
    write({"in/lab-2.txt": answer(one)})
    (verdict, reason), _ = mark().values()
    assert verdict == "missing" and "lab-2.txt is right on this maze" in reason


@pytest.mark.parametrize("layout", [*LAYOUTS, in_a_folder])
@pytest.mark.parametrize("stem", ["", "lab-"])
def test_mazes_that_everybody_solves_give_each_student_a_row_on_each(layout, stem):
    mazes = make_shared_mazes(stem)
    right = {maze: answer(f"class/{maze}") for maze in mazes}
    write(layout("ada", 1, right))
    write(layout("bob", 2, right | {f"{stem}large.txt": "No path"}))
    write(layout("cy", 3, right))
    table = run("class", "--check", "in", "--save", "marks.csv").stdout
    assert "5 of 6 right" in table and re.search(f"bob, {stem}large.txt +wrong", table)
    [wrong] = (row for row in marks() if row["verdict"] == "wrong")
    assert (wrong["student"], wrong["maze"]) == ("bob", f"{stem}large.txt")


def test_two_loose_attempts_from_everybody_are_still_one_row_each():
    for name, maze in zip(["Ada", "Alan"], make_set(["Ada", "Alan"]), strict=True):
        write({f"in/{name} first.txt": answer(maze), f"in/{name} second.txt": answer(maze)})
    assert verdicts_in(mark()) == {"Ada": "right", "Alan": "right"}


@pytest.mark.parametrize("layout", [moodle, canvas])
@pytest.mark.parametrize("form", ["{}", "2024CS00{}", "B2{}X"])
def test_an_export_need_not_have_the_lists_roll_numbers(layout, form):
    names = ["Mary Lee", "Mary Ann Lee", "김민준"]
    mazes = make_set([f"{form.format(number)} {name}" for number, name in enumerate(names, 1)])
    for number, (name, maze) in enumerate(zip(names, mazes, strict=True), 11):
        write(layout(name, number, {"out.txt": answer(maze)}))
    assert list(verdicts_in(mark()).values()) == ["right"] * len(names)


def test_a_name_without_a_space_pairs_with_its_given_name_first():
    mazes = make_set(["王伟", "王伟明", "김민준"])
    write(moodle("伟 王", 1, {"out.txt": "No path"}))
    write(moodle("伟明 王", 2, {"out.txt": answer(mazes[1])}))
    write(moodle("민준 김", 3, {"out.txt": answer(mazes[2])}))
    assert verdicts_in(mark()) == {"王伟": "wrong", "王伟明": "right", "김민준": "right"}


def test_a_row_fits_a_terminal_that_gives_a_vowel_sign_a_column():
    terminal = Mock(plain=False, console=Console(width=80))
    verdict = Verdict("wrong", "broken at move 1: (1, 2) is a wall; it is right on lab-गीता.txt")
    show_table(terminal, "Student", [("सीता मारिया", verdict.verdict, verdict)])
    row = terminal.say.call_args.args[0]
    assert max(map(len, row.splitlines())) <= 80  # each of these characters gets a column


def test_student_numbers_pair_by_the_files_own_names_where_the_labels_hold_none():
    files = list(moodle("Bo Li", 1, {"20417.txt": ""}))
    assert mazes_named_by(files, ["lab-20417.txt", "lab-20533.txt"]) == [["lab-20417.txt"]]


def test_three_kims_among_five_are_no_stem_and_no_set():
    make_set(["Kim, Jiwoo", "Kim, Minjun", "Kim, Sora", "Lee, Ann", "Park, Sora"])
    write(canvas("Jiwoo Park", 1, {"out.txt": "No path"}))
    verdicts = verdicts_in(mark())
    assert (verdicts["Kim, Jiwoo"], verdicts["parkjiwoo"]) == ("missing", "unclear")


def test_a_copied_drawing_is_told_too():
    ada, _ = make_set(["Ada Lovelace", "Alan Turing"])
    run(ada, "--solver", "bfs", "--show", "simulation", "--save", "drawn.txt")
    for at, name in enumerate(["Ada Lovelace", "Alan Turing"]):
        write(moodle(name, at, {"out.txt": Path("drawn.txt").read_text()}))
    rows = mark()
    assert verdicts_in(rows) == {"Ada Lovelace": "right", "Alan Turing": "wrong"}
    assert "right on lab-Ada-Lovelace.txt" in rows["Alan Turing"][1]


def test_a_map_that_is_typed_into_a_page_is_read():
    [ada] = make_set(["Ada Lovelace"])
    run(ada, "--solver", "bfs", "--show", "simulation", "--save", "drawn.txt")
    write(canvas("Ada Lovelace", 1, {None: page_of(Path("drawn.txt").read_text())}))
    assert verdicts_in(mark()) == {"Ada Lovelace": "right"}


@pytest.mark.parametrize("layout", LAYOUTS)
def test_numbered_mazes_pair_by_the_files_own_names(layout):
    run("--generate", "11x21", "--sheets", 4, "--solver", "bfs", "--save", "class/lab.txt")
    for number in 1, 2:  # Blackboard starts each name with the assignment's, Lab 4
        files = {f"Lab{number}.txt": answer(f"class/lab-0{number}.txt"), "errors.log": ""}
        write(layout(CLASS[number], number, files))
    assert verdicts_in(mark()) == {"01": "right", "02": "right", "03": "missing", "04": "missing"}


def test_a_picture_or_the_list_beside_the_mazes_changes_nothing():
    mazes = make_set(CLASS[:3])
    for at, maze in enumerate(mazes):
        write(moodle(CLASS[at], at, {"out.txt": answer(maze)}))
    for suffix in ".png", ".GIF":
        maze_tui.save(maze_tui.load(mazes[1]), "other.png", force=True)
        shutil.copy("other.png", mazes[0].replace(".txt", suffix))
    shutil.copy("names.txt", "class")
    assert set(verdicts_in(mark()).values()) == {"right"}
    assert sorted(row["maze"] for row in marks()) == sorted(map(os.path.basename, mazes))


def test_without_a_solver_it_says_how_many_paths_are_not_the_shortest():
    for at, maze in enumerate(make_set(CLASS[:3])):
        write(canvas(CLASS[at], at, {"out.txt": answer(maze, "dfs" if at else "bfs")}))
    done = run("class", "--check", "in", "--names", "names.txt")
    assert done.returncode == 0 and "2 right paths are not the shortest" in done.stdout
    assert "--solver" not in run("class", "--check", "in", "--solver", "dfs").stdout


@pytest.mark.parametrize("mazes", ["class", "class/lab-Ada-Lovelace.txt"])
def test_a_terminal_shows_every_name_whole(launch, mazes):
    names = ["Ada Lovelace", "Maria del Carmen Fernández de la Vega Sanz"]
    for at, maze in enumerate(make_set(names)):
        write(moodle(names[at], at, {"out.txt": answer(maze)}))
    app = launch(mazes, "--check", "in").sees(" right (")
    assert all(f"\n{name}" in app.text for name in names)


def mazes_named_by(files, mazes):
    """Return the maze of each file in a list, which is empty if it names none or several."""
    students = {
        maze: maze.removeprefix("lab-").removesuffix(".txt").replace("-", " ") for maze in mazes
    }
    pairings = pairing.pair_with_own_mazes(labels_of(files), Roll("lab", students))
    return [[one.maze] if one.maze else [] for one in pairings]


@pytest.mark.parametrize(
    ("path", "named"),
    [
        ("017 Ada Lovelace_3_assignsubmission_file/out.txt", ["017-Ada-Lovelace"]),
        ("lovelace017ada_4711_80021_out.txt", ["017-Ada-Lovelace"]),
        ("Ada Lovelace_3_assignsubmission_file/out.txt", ["017-Ada-Lovelace"]),
        ("099 Ada Lovelace_3_assignsubmission_file/out.txt", []),
        ("019 Ann Lee_18_assignsubmission_file/out.txt", ["019-Ann-Lee"]),
        ("Ann Lee_3_assignsubmission_file/out.txt", []),
        ("Ann Lee_18_assignsubmission_file/out.txt", []),
        ("lili_4711_80021_out.txt", ["Li-Li-4711"]),
        ("Alan Turing/lab-017-Ada-Lovelace.txt", ["Alan-Turing"]),
        ("Alan_Turing_lab-017-Ada-Lovelace.txt", ["Alan-Turing"]),
        ("HW_2_a_turing_alan_attempt_2024-03-01-09-30-00_Li Li 4711.txt", ["Alan-Turing"]),
    ],
)
def test_the_first_name_in_a_path_decides_and_a_number_is_part_of_it(path, named):
    names = ["017-Ada-Lovelace", "018-Ann-Lee", "019-Ann-Lee", "Alan-Turing"]
    mazes = [f"lab-{name}.txt" for name in [*names, "Li-Li-4711", "Li-Li-4712"]]
    assert mazes_named_by([path, "a.txt"], mazes)[0] == [f"lab-{name}.txt" for name in named]


@pytest.mark.parametrize(
    ("path", "named"),
    [
        ("ada/Lab4.txt", ["lab-04"]),
        ("ada_lab_004.out", ["lab-04"]),
        ("adal_12_4_lab-12.txt", ["lab-12"]),
        ("lab-41.txt", []),
        ("week 4/lab.txt", []),
        ("smallwood/big.txt", ["big"]),
        ("small/big.txt", ["big"]),
        ("small/ada.txt", ["small"]),
        ("x/small-big.txt", []),
        ("x/BIG-ROOM.txt", ["big-room"]),
    ],
)
def test_pairing_is_by_whole_words(path, named):
    mazes = ["lab-04.txt", "lab-12.txt", "small.txt", "big.txt", "big-room.txt"]
    [found] = pairing.pair_with_shared_mazes(labels_of([path]), mazes)
    assert found.maze == (f"{named[0]}.txt" if named else None)


def test_a_shared_folder_names_a_maze_only_if_nothing_below_it_does():
    mazes = ["lab-03.txt", "lab-07.txt"]
    files = ["lab-03/ada/lab-7.txt", "lab-03/ben/out.txt"]
    assert mazes_named_by(files, mazes) == [["lab-07.txt"], []]
    spring = ["lab_3_2024_spring/ada/lab-7.txt", "lab_3_2024_spring/ben/out.txt"]
    assert mazes_named_by(spring, mazes) == [["lab-07.txt"], []]
    assert mazes_named_by([files[1], "lab-03/cy/out.txt"], mazes) == [["lab-03.txt"]] * 2


@pytest.fixture
def small_class():
    run("--generate", "9x9", "--seed", 1, "--sheets", 3, "--save", "mazes/lab.csv")
    write({f"in/s{n}/lab-0{n}.csv": answer(f"mazes/lab-0{n}.csv") for n in (1, 2, 3)})


def test_litter_gets_no_row_and_a_program_is_not_in_the_tally(small_class):
    litter = ["in/Thumbs.db", "in/s1/desktop.ini", "in/.DS_Store", "in/__MACOSX/lab-01.txt"]
    write(dict.fromkeys([*litter, "mazes/._lab-09.txt", "in/s1/lab-1.py"], "x"))
    for _ in range(2):
        done = run("mazes", "--check", "in", "--save", "in/marks.csv", "--force")
        assert done.returncode == 0 and "3 of 3 right" in done.stdout
        assert len(marks("in/marks.csv")) == 3 and "missing" not in done.stdout


def test_an_archive_counts_only_where_there_is_no_answer(small_class):
    write({"in/s2/lab-02.zip": "PK", "in/s2/notes.txt": "", "in/s3/lab-03.zip": "PK"})
    write({"in/s3/lab-03.csv": ""})
    printed = run("mazes", "--check", "in").stdout
    assert "lab-03.zip: this is an archive: unpack it" in printed and "2 of 3 right" in printed


@pytest.mark.skipif(os.name == "nt", reason="needs links")
def test_links_are_followed_once_and_never_in_circles(small_class):
    Path("in/s3").rename("elsewhere")
    for link, target in [("s1/up", ".."), ("s2/up", "../.."), ("s3", "../elsewhere"), ("t", "s1")]:
        os.symlink(target, f"in/{link}")
    assert len(json.loads(run("mazes", "--check", "in", "--json").stdout)) == 3


def test_a_folder_that_cannot_be_read_gets_a_row(small_class, monkeypatch, capsys):
    def listdir(folder, real=os.listdir):
        if folder.endswith("s2"):
            raise PermissionError
        return real(folder)

    monkeypatch.setattr(os, "listdir", listdir)
    from maze_tui.cli import main

    assert main(["mazes", "--check", "in"]) == 1
    assert "this folder cannot be read" in capsys.readouterr().out


@pytest.mark.parametrize(
    ("outputs", "name"),
    [
        ("mistyped", "marks.csv"),
        ("in in/gone.txt", "marks.csv"),
        ("in", "in/s2/lab-02.csv"),
        ("in", "mazes/../mazes/lab-03.csv"),
        ("in/s1", "link.csv"),
    ],
)
def test_saving_marks_destroys_nothing(small_class, outputs, name):
    run("mazes", "--check", "in", "--save", "marks.csv")
    os.link("mazes/lab-02.csv", "link.csv")
    before = Path(name).read_bytes()
    assert run("mazes", "--check", *outputs.split(), "--save", name, "--force").returncode == 2
    assert Path(name).read_bytes() == before


def test_the_marks_tell_the_shortest_from_the_cheapest():
    write(
        {
            f"{solver}.txt": answer(maze_tui.loader.file.resolve("swamp"), solver)
            for solver in ("bfs", "astar")
        }
    )
    run("swamp", "--check", "bfs.txt", "astar.txt", "--save", "marks.csv")
    assert list(marks()[0])[-4:] == ["shortest", "reason", "cost", "cheapest"]
    rows = [(row["verdict"], row["shortest"], row["cheapest"]) for row in marks()]
    assert rows == [("right", "true", "false"), ("right", "false", "true")]
    assert marks()[1]["cost"] == "22"


def test_no_cell_is_a_formula_even_split_at_semicolons():
    write({"=a;=1+1; @b.txt": "x", "c.txt": "x"})
    run("classic", "--check", "=a;=1+1; @b.txt", "c.txt", "--save", "marks.csv")
    assert marks()[0]["file"] == "'=a;'=1+1;' @b.txt"
