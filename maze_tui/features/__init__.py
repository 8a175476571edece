"""The table of features: all that the core knows of the folders beside this file.

Each is imported on first use. Delete a folder, and its rows drop out of the menu, the options and
the list of what can be saved.
"""

import os
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from ..lazy import Call, lazy


class Item(NamedTuple):
    """A line of the menu."""

    number: int
    label: str
    action: Call  # (session)
    discards: bool = False  # whether it puts the maze in hand aside


class Option(NamedTuple):
    """An option of the command line."""

    name: str
    metavar: str  # empty for a switch, which takes no value
    help: str
    parse: Call = str
    needs: Sequence[str] = ()  # the options without which it means nothing
    nargs: str | None = None
    action: str = "store"  # or "append", for one that is repeatable


class View(NamedTuple):
    """A value of `--show`."""

    show: Call  # (session)
    json: Call | None = None  # (session), in its place with `--json`
    needs_path: bool = False  # if so, the exit status says whether the solver found one


class Kind(NamedTuple):
    """Something that menu item 9 and `--save` can write."""

    number: int  # in item 9
    name: str
    summary: str
    suffixes: Sequence[str]  # the usual one first
    tag: str  # added to the maze's name for the default name
    views: Sequence[str | None]  # the values of --show with which --save means this
    make: Call  # (request), which returns an `Output`
    needs_path: bool = False
    ask_for_sheets: Call | None = None  # (session), for a kind that comes in sets


class Feature(NamedTuple):
    folder: str
    item: Item | None = None
    options: Sequence[Option] = ()
    views: Mapping[str, View] = {}
    kinds: Sequence[Kind] = ()
    library: Mapping[str, str] = {}  # its names in `maze_tui`, each with its module
    # Given its first option, a feature can supply the maze, or take over the whole run.
    make_document: Call | None = None  # (session, options)
    run_command: Call | None = None  # (session, options), which returns the exit status
    item_for_paste: Call | None = None  # (paste), which returns an `Item` if the paste is its own


MAP, SIMULATION = (None, "map"), ("simulation",)
parse_count = lazy(".ui.prompts:parse_count")

# fmt: off
ALL = [
    Feature(
        "count",
        Item(6, "Show all paths", lazy(".features.count.browser:explore_paths")),
        views={
            "count": View(lazy(".features.count.paths:show_count"),
                          json=lazy(".features.count.paths:show_count_as_json")),
            "paths": View(lazy(".features.count.paths:show_paths")),
        },
        library={"count_paths": "paths", "all_paths": "paths", "PathCount": "paths"},
    ),
    Feature(
        "editor",
        Item(7, "Edit maze", lazy(".features.editor.editing:edit_maze")),
    ),
    Feature(
        "generate",
        Item(8, "Generate maze", lazy(".features.generate.questions:ask_and_generate"),
             discards=True),
        options=[
            Option("generate", "ROWSxCOLS", "a new maze in place of FILE",
                   lazy(".features.generate.recipes:parse_size")),
            Option("style", "STYLE", "backtracker, prim, wilson or blank",
                   lazy(".features.generate.recipes:parse_style"), needs=["generate"]),
            Option("loops", "PERCENT", "how many of the inner walls to knock out",
                   lazy(".features.generate.recipes:parse_percentage"), needs=["generate"]),
            Option("mud", "PERCENT", "how much of the floor to turn into mud, which costs 5",
                   lazy(".features.generate.recipes:parse_percentage"), needs=["generate"]),
            Option("seed", "N", "the same seed gives the same maze",
                   lazy(".features.generate.recipes:parse_seed"), needs=["generate"]),
            Option("sheets", "N", "with --save, N different mazes: as files, or as worksheets",
                   parse_count, needs=["generate", "save"]),
        ],
        kinds=[
            Kind(9, "class set", "different mazes, a file each", [".txt", ".csv"], "", MAP,
                 lazy(".features.generate.recipes:set_files"),
                 ask_for_sheets=lazy(".features.generate.recipes:ask_for_set")),
        ],
        library={"generate": "recipes"},
        make_document=lazy(".features.generate.recipes:generate_as_asked"),
    ),
    Feature(
        "check",
        Item(10, "Check a path", lazy(".features.check.marking:check_path")),
        options=[
            Option("check", "FILE", "check the paths that programs printed; - is a pipe",
                   nargs="+"),
            Option("as", "CONVENTION", "row-col, x-y, from-0, from-1 or backwards; repeatable",
                   lazy(".features.check.conventions:parse_told"), needs=["check"],
                   action="append"),
        ],
        library={"check": "verdicts", "Verdict": "verdicts"},
        run_command=lazy(".features.check.marking:check_as_asked"),
        item_for_paste=lazy(".features.check.marking:item_for_paste"),
    ),
    Feature(
        "pictures",
        kinds=[
            Kind(3, "picture", "to print", [".png"], "", MAP,
                 lazy(".features.pictures.png:picture_file")),
            Kind(4, "solved picture", "with the path drawn in", [".png"], "-solved", SIMULATION,
                 lazy(".features.pictures.png:solved_picture_file"), needs_path=True),
        ],
    ),
    Feature(
        "handouts",
        kinds=[
            Kind(5, "worksheet", "to trace by hand, and its key", [".pdf"], "", MAP + SIMULATION,
                 lazy(".features.handouts.worksheets:worksheet_files"),
                 ask_for_sheets=lazy(".features.handouts.worksheets:ask_for_sheets")),
            Kind(6, "animation", "the search, for slides", [".gif"], "", SIMULATION,
                 lazy(".features.handouts.animation:animation_file")),
        ],
    ),
]
# fmt: on
FOLDERS = os.listdir(os.path.dirname(__file__))
FEATURES = [feature for feature in ALL if feature.folder in FOLDERS]

# Pictures are also a kind of maze file, for the loader and for the library's `save`.
read_picture = lazy(".features.pictures.tracing:read_picture")  # (bytes), which returns a `Sheet`
picture_of_maze = lazy(".features.pictures.png:picture_of_maze")  # (maze), which returns bytes
