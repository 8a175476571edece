"""Loading against the standard parsers alone."""

import csv
import json
import statistics
from functools import partial
from pathlib import Path

import numpy

import maze_tui
from forms import FORMS
from samples import best_time, looped
from targets import in_ms, report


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
