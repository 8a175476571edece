"""Checking: many outputs against one, ten times the text, a class, and `--run`."""

import contextlib
import json
import random
import shutil
import subprocess
import sys
import tracemalloc
from functools import partial
from itertools import product
from pathlib import Path

import maze_tui
from samples import COMMAND, best_time, in_ms, report
from spellings import DIRECTIONS, MAPS, PAIRS, in_prose
from targets import output_of

TEXTS = {
    "a trace": "push (1, 2)\npop (1, 2)\n",
    "empty lines": "\n",
    "bare pairs": "1 1\n1 2\n",
    "a line of cells": "(1, 1), (1, 2), ",
    "a line of words": "right -> left -> ",
    "prose": "Nothing here says what the search found in 12 ms.\n",
}
PROGRAMS = Path(__file__).parents[1] / "programs"
BUGS = [(bug, "stack") for bug in ("NO_MARKING", "NO_POP", "TIGHT_BOUND", "LOOSE_BOUND")]
BUGS += [("RIGHT", "bfs")]  # a right stack search is a wrong bfs
SHORT_TEXT = 150_000  # characters


def many_outputs(seed):
    for mazes, most in (1, 20), (30, 25):
        folder, names = Path(f"mazes-{mazes}"), []
        folder.mkdir()
        for number in range(mazes):
            maze = maze_tui.generate(21, 21, loops=10, seed=seed + number)
            maze_tui.save(maze, folder / f"lab-{number:02}.txt")
            path = list(maze_tui.solve(maze).path)
            texts = [write(path) for write in [*PAIRS.values(), *DIRECTIONS.values()]]
            texts += [write(maze, path) for write in MAPS.values()]
            for student in range(number, 1000, mazes):
                names.append(f"{student}-lab-{number:02}.out")
                Path(names[-1]).write_text(in_prose(maze, texts[len(names) % len(texts)]))
        one, _ = best_time(
            partial(output_of, COMMAND, folder / "lab-00.txt", "--check", names[0]), 5
        )
        many, _ = best_time(partial(output_of, COMMAND, folder, "--check", *names))
        work = f"--check of 1,000 outputs on {mazes}, over one"
        report(work, many / one, at_most=most, detail=in_ms(one=one, all=many))


def peak_memory(work):
    tracemalloc.start()
    work()
    _, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    return peak


def long_outputs(seed):
    maze = maze_tui.generate(21, 21, loops=10, seed=seed)
    for kind, lines in TEXTS.items():
        texts = ("Go\n" + lines * (times * SHORT_TEXT // len(lines)) for times in (1, 10))
        works = [partial(maze_tui.check, maze, text) for text in texts]
        short, long = (best_time(work)[0] for work in works)
        report(f"Ten times {kind}: time", long / short, at_most=12, detail=in_ms(long=long))
        small, large = map(peak_memory, works)
        report(f"Ten times {kind}: memory", large / small, at_most=12)


def named_students(seed):
    """A third of the students hand in the next one's path, which the app then looks for."""
    making, times = {}, {}
    syllables = ["".join(pair) for pair in product("bdklmnrstv", "aeiou")]
    for count in 50, 500:
        dice = random.Random(seed)
        names = {
            " ".join("".join(dice.sample(syllables, 3)) for _ in range(2)) for _ in range(count)
        }
        Path("names.txt").write_text("\n".join(sorted(names)))
        options = "--names", "names.txt", "--solver", "bfs", "--save", f"class-{count}/lab.txt"
        make = COMMAND, "--generate", "21x21", "--seed", str(seed), *options
        making[count], _ = best_time(partial(made_afresh, f"class-{count}", make))
        files = [f"class-{count}/lab-{name.replace(' ', '-')}.txt" for name in names]
        for number, name in enumerate(names):
            is_a_copier = number % 3 == 1
            maze = maze_tui.load(files[(number + is_a_copier) % count])
            folder = Path(f"in-{count}", f"{name}_{number}_assignsubmission_file")
            folder.mkdir(parents=True)
            (folder / "out.txt").write_text(f"Path: {maze_tui.solve(maze, 'bfs').path}")
        marking = COMMAND, f"class-{count}", "--check", f"in-{count}"
        times[count], printed = best_time(partial(quietly, *marking, "--save", "m.csv", "--force"))
        assert f"{(count + 1) // 3} wrong, 0 unclear" in printed
    detail = in_ms(fifty=making[50], five_hundred=making[500])
    work = "Making a set for 500 students, over 50"
    report(work, making[500] / making[50], at_most=12, detail=detail)
    detail = in_ms(fifty=times[50], five_hundred=times[500])
    work = "Marking 500 students of whom a third are wrong, over 50"
    report(work, times[500] / times[50], at_most=12, detail=detail)


def made_afresh(folder, command):
    """Make a set whose files are not there yet, as those that are would not be written again."""
    shutil.rmtree(folder, ignore_errors=True)
    output_of(*command)


def quietly(*command):
    return subprocess.run(command, input="", capture_output=True, text=True).stdout


def build(*flags, busy=10):
    """Make ./solver, which counts its runs in a file, and is busy for so many milliseconds."""
    Path("slow.c").write_text(
        "#include <stdio.h>\n#include <time.h>\n__attribute__((constructor)) void begin(void) {"
        f'FILE *f = fopen("{Path("../runs").resolve()}", "a"); fputc(46, f); fclose(f);'
        f"while (clock() < {busy} * CLOCKS_PER_SEC / 1000); }}"
    )
    subprocess.run(["cc", *flags, PROGRAMS / "stack.c", "slow.c", "-o", "solver"], check=True)


def running(seed):
    Path("lab").mkdir()
    with contextlib.chdir("lab"):  # every file beside the program is copied
        hunt = COMMAND, "map.txt", "--run", "./solver map.txt", "--seed", str(seed), "--json"
        against_bare_runs(hunt, seed)
        beside_large_folders(hunt)
        runs_to_the_failure(hunt)


def bare_runs(count):
    for _ in range(count):
        quietly("./solver", "map.txt")


def against_bare_runs(hunt, seed):
    for busy, side, most in (100, 21, 0.6), (10, 11, 1), (10, 21, 1):
        build(busy=busy)
        maze_tui.save(maze_tui.generate(side, side, seed=seed), "map.txt", force=True)
        ours, printed = best_time(partial(quietly, *hunt))
        tried = json.loads(printed)["tried"]
        assert json.loads(printed)["verdict"] == "right" and tried > 180
        bare, _ = best_time(partial(bare_runs, tried))
        work = f"--run on {side} x {side}, busy for {busy} ms with a trace, over as many runs"
        report(work, ours / bare, at_most=most, detail=in_ms(ours=ours, bare=bare))


def beside_large_folders(hunt):
    without, _ = best_time(partial(quietly, *hunt))
    subprocess.run([sys.executable, "-m", "venv", ".venv"], check=True)
    subprocess.run("git init -q . && git add -f .venv", shell=True, check=True)
    beside, printed = best_time(partial(quietly, *hunt))
    assert json.loads(printed)["verdict"] == "right"
    detail = in_ms(without=without, beside=beside)
    report(
        "--run beside a .venv and a .git, over none", beside / without, at_most=1.2, detail=detail
    )


def runs_to_the_failure(hunt):
    """A bug that leaves the program right on hardly any maze is found, but not shrunk."""
    for side in 10, 20, 40:
        rows = [["0"] * side for _ in range(side)]
        rows[0][0], rows[0][1], rows[side // 2][-2] = "3", "1", "4"
        Path("map.txt").write_text("".join(" ".join(row) + "\n" for row in rows))
        runs = {}
        for bug, solver in BUGS:
            build(f"-D{bug}")
            Path("../runs").write_text("")
            finding = json.loads(quietly(*hunt, "--solver", solver))
            assert finding["maze"], bug
            if finding["verdict"] == "wrong":
                runs[bug] = len(Path("../runs").read_text())
        work = f"Runs to the shrunk failure at {side} x {side}, the worst of {len(runs)} bugs"
        report(work, max(runs.values()), at_most=1.5 * side * side, detail=str(runs))
