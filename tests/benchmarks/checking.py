"""Checking: many outputs against one, and ten times the text."""

import tracemalloc
from functools import partial
from pathlib import Path

import maze_tui
from samples import COMMAND, best_time, in_ms, report
from spellings import DIRECTIONS, MAPS, PAIRS, in_prose
from targets import output_of

TEXTS = {
    "a trace": "push (1, 2)\npop (1, 2)\n",
    "empty lines": "\n",
    "bare pairs": "1 1\n1 2\n",
    "prose": "Nothing here says what the search found in 12 ms.\n",
}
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
