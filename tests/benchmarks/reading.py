"""Loading against the standard parsers alone, and checking many files against one."""

import csv
import json
import statistics
from functools import partial
from pathlib import Path

import numpy

import maze_tui
from forms import FORMS
from samples import COMMAND, best_time, looped
from spellings import DIRECTIONS, MAPS, PAIRS, in_prose
from targets import in_ms, output_of, report


def with_json(name):
    with open(name) as file:
        return json.load(file)


def with_csv(name):
    with open(name, newline="") as file:
        return list(csv.reader(file))


PARSERS = {
    "spaced digits": (FORMS["spaces"], partial(numpy.loadtxt, dtype=numpy.int8)),
    "compact JSON": (FORMS["json"], with_json),
    "indented JSON": (FORMS["indented json"], with_json),
    "quoted CSV": (FORMS["quoted"], with_csv),
}


def loading(seed):
    maze, ratios = looped(2001, seed), []
    for form, (write, parser) in PARSERS.items():
        Path("form.txt").write_text(write(maze))
        ours, loaded = best_time(partial(maze_tui.load, "form.txt"), 5)
        theirs, _ = best_time(partial(parser, "form.txt"), 5)
        assert loaded == maze
        ratios.append(theirs / ours)
        report(f"Load, {form}", ratios[-1], at_least=1, detail=in_ms(ours=ours, parser=theirs))
    report("Load, mean of the four", statistics.geometric_mean(ratios), at_least=2)


def checking(seed):
    maze = maze_tui.generate(21, 21, loops=10, seed=seed)
    maze_tui.save(maze, "lab.txt", force=True)
    path = list(maze_tui.solve(maze).path)
    texts = [write(path) for write in [*PAIRS.values(), *DIRECTIONS.values()]]
    texts += [write(maze, path) for write in MAPS.values()]
    names = [f"student-{number}.txt" for number in range(1000)]
    for number, name in enumerate(names):
        Path(name).write_text(in_prose(maze, texts[number % len(texts)]))
    one, _ = best_time(partial(output_of, COMMAND, "lab.txt", "--check", names[0]), 5)
    many, _ = best_time(partial(output_of, COMMAND, "lab.txt", "--check", *names))
    report(
        "--check of 1,000 files, over one", many / one, at_most=20, detail=in_ms(one=one, all=many)
    )
