"""What the words around a path say: that it is the answer, a trace, or that there is none."""

import re
from typing import Literal

Label = Literal["answer", "trace", "none"]

ANSWER = r"path|route|\bway\b|solution|answer|moves|directions|camin[oh]|chemin|weg|путь|路径|경로"
TRACE = (
    r"visit|explor|expand|push|\bpop|stack|queue|frontier|backtrack|dead|try|current|partial"
    r"|so far|check|neighbo|wall|exits|parent|came|distance"
)
LABELS = re.compile(f"(?P<answer>(?<!current )(?<!partial )(?:{ANSWER}))|{TRACE}")
AN_ASIDE = re.compile(r"\([^()]*\)")
LONGEST_HEADING = 200  # characters

THE_PATH = r"(?:path|solution|way|route|exit)"
NOT = r"(?:\bnot|n't|cannot|unable to)"
WAYS_TO_SAY_NO = [
    rf"\bno[ -](?!more|other|shorter|further|such file)(?:\w+ )?{THE_PATH}",
    rf"{NOT} (?:find|have|reach|solve) (?:an? |any |the )?(?:\w+ )?{THE_PATH}(?! specified)",
    rf"{THE_PATH}\w* (?:\w+ ?)?{NOT} (?:be )?(?:found|exist|solv|reach)",
    rf"{THE_PATH}\"?\s*[:=]\s*(?:none|null|\[\s*\])",
    rf"{NOT} (?:be )?(?:re)?solv(?:ed|able)|{NOT} solve|unsolvable",
    r"no (?:hay|existe|tiene)|sin soluci|n[ãa]o (?:h[áa]|existe|tem)|kein(?:en)? (?:weg|pfad)",
    r"pas de (?:chemin|solution)|aucun chemin|(?:путь|решение) не|没有.{0,3}[路解]|无解|경로가 없",
]
NO_PATH = re.compile("|".join(WAYS_TO_SAY_NO), re.IGNORECASE)

# These may mean that there is no path, but they also turn up in tallies, crashes and stray prints.
HINT = re.compile(
    r"(?:unreachable|impossible|trapped)(?! \d|[\w ]*[:=] *\d)|^\s*(?:-1|none|no|false|\[\])\s*\Z",
    re.IGNORECASE | re.MULTILINE,
)
CRASH = re.compile(r"Traceback|Exception|Error\b|panicked|Assertion|Segmentation")


def heading_at(text: str, offset: int) -> str:
    """Return what comes before `offset` on its line, or else the line above, in lower case."""
    before = text[max(0, offset - LONGEST_HEADING) : offset].rstrip(" \t\n[({\"'")
    return before.rpartition("\n")[2].lower()


def label_of(heading: str) -> Label:
    """Return what the last telling word of a heading announces."""
    found = list(LABELS.finditer(AN_ASIDE.sub("", heading)))
    if not found:
        return "none"
    return "answer" if found[-1]["answer"] else "trace"


def says_no_path(text: str) -> bool:
    return bool(NO_PATH.search(text))


def hints_at_no_path(text: str) -> bool:
    return bool(HINT.search(text)) and not CRASH.search(text)
