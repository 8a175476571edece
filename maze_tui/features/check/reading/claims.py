"""What a line of prose claims: that the program crashed, that there is no path, or a length.

A claim needs a whole sentence or clause. A keyword among other words is only prose. The patterns
read a line in lower case, with BLANK for each whole number.
"""

import re
from collections.abc import Iterator
from typing import Literal

from .crashes import ABORT, CRASH

# A "hint" probably says that there is no path. "Nothing" is a bare -1 or None, which may as well
# be a stray print. A "doubt" promises a path, or tells of trouble. An "abort" is a crash, unless an
# exception before it has said why the program ended.
Claim = Literal["crash", "abort", "no path", "hint", "nothing", "a path", "doubt"]
# The "shortest length" is the maze's, whichever path was printed. A mere "number" is a length only
# if it stands alone.
Measure = Literal["length", "shortest length", "cost", "number"]

BLANK = "\0"
WORD = re.compile(r"[^\W\d_]+")
BRACKETS = re.compile(r"\([^()]*\)")  # a cell, or a remark

THE_PATH = r"(?:path|solution|way|route|exit|goal|escape|target|destination|end|out)s?"
NOT = r"(?:\w*n't|not|cannot|unable to|failed to|never)"
DENIALS = [
    rf"no[ _-](?:valid |possible |such |feasible )?{THE_PATH}",  # no way out
    rf"{NOT} (?:find|have|reach|get|an?) (?:\w+ ){{0,2}}{THE_PATH}",  # can't find a path
    rf"{THE_PATH} (?:\w+ ?)?{NOT} (?:be )?(?:found|exists?)",  # path not found
    rf"{NOT} (?:be )?(?:(?:re)?solv|reach|escap|accessible)\w*",  # cannot be solved
    rf"(?:{THE_PATH}|found|exists|solv\w+|reachable) none",  # Path: [], or Solvable: false
    "unsolvable|unreachable",
]
DENIAL = re.compile(rf"\b(?:{'|'.join(DENIALS)})\b")
GIVING_UP = re.compile(r"\b(?:impossible|not possible|trapped|stuck|g[ai]v(?:e|es|ing) up)\b")
EMPTY_VALUE = re.compile(r"""["']?(?<! ) *[:=?] *(?:none|null|false|no|\[ *\])(?![\w ]\w)""")
IN_OTHER_LANGUAGES = re.compile(
    r"(?:no (?:hay|existe|tiene|se encontr)|sin|n[ãa]o (?:h[áa]|existe|tem)|sem)"
    r".{0,12}(?:camin|ruta|solu|sal?[ií]da)"  # no hay camino; labirinto sem saída
    r"|kein\w* (?:weg|pfad|lösung)|(?:pas de|aucun\w*) (?:chemin|solution)"
    r"|nessun\w* (?:percorso|soluzione)|(?:путь|решение) не"
    r"|(?:没有|找不到|未找到).{0,3}[路解出]|无解|走不通|경로가 없"
)
# The words that can stand round a denial, and leave it one of the whole maze.
NEUTRAL = re.compile(
    r"\b(?:(?:the|this|your|given) \w+|there|is|was|are|be|has|got|can|could|does|did|it|i|we|you"
    r"|an?|any|s|e|from|to|between|and|at|in|of|for|through|out|all|sorry|so|but|unfortunately"
    r"|exists?|found|available|possible|getting|reach|reaching|solve|leads?|connects|bfs|dfs|dijkstra|search"
    r"|maze|grid|start|entrance|source|end|exit|goal|target|destination|finish|point|path)\b"
)
REASON = re.compile(r"\b(?:because|after|since|with|using)\b.*")  # after 35 steps
CLAUSE_END = re.compile(r"[.!?;,|—–]|:(?! *\0)| -+ |[-=]>")  # noqa: RUF001 (a tally keeps its colon)

# A line that is only `-1`, `None` or `Distance: inf`; or that counts no paths.
NOTHING = re.compile(
    r"(?:.*(?:path|length|distance|steps|moves|cost|result|ans(?:wer)?)\W*[:= ])?"
    r"\(?(?:-1|none|null|no|false|inf|\[\]|not found|no answer|(?:search )?fail\w*)\W*"
    r"|path length[ :=]+0|(?:found )?0 (?:path|solution)s.*|(?:path|solution)s(?: found)?: 0"
)
A_PATH = re.compile(r"(?:path|solution|route) (?:found|exists)|found (?:a|the) (?:path|way)")
TROUBLE = re.compile("error|fail|time ?out")

# A number with the words before it, and any unit after it: `the path has 13 moves in all`.
CLAUSE = r"(?<![^\0,;.!|])([^\0,;.!|]*)"  # tried only at its start, or a long line would be slow
STATED = re.compile(rf"{CLAUSE}\0(?=( ?(?:moves|steps|cells)\b(?! *[:=])[a-z ]*)?)")
PROMPT = re.compile(r"^.*:(?= *\w+ \w+)")  # with no line break after it: `File name: Path length`
NAME_OF_A_FILE = re.compile(r"\.[a-z]{2,3}\b")  # after a number, as in maze1.txt
OF_THE_PATH = {"path", "route", "solution", "shortest"}
LENGTHS = {"length", "len", "distance", "dist", "moves"}
MEASURING = re.compile(
    r"cost|steps|cells|total|number|minimum|min|best|optimal|cheapest|final|answer|result|long"
    r"|takes|needs|needed|required|with|solved|reached|fewest|the"
)
MAY_MEASURE = re.compile(
    r"(?!.*(?:visit|explor|expan|check|tri|call|queue|stack|dead|time|size))"  # which make a tally
    r"(?:\0$|[^\0]*(?:path|route|answer|result|step|move).*\0|.*\0 (?:move|step|cell))"
)


def claim_of(phrasing: str, cells: int) -> Claim | None:
    """Return what a line claims. One that names a single cell may speak only of that cell."""
    if CRASH.search(phrasing):
        return "crash"
    if ABORT.search(phrasing):
        return "abort"
    text = BRACKETS.sub("", EMPTY_VALUE.sub(" none", phrasing))
    clauses = CLAUSE_END.split(text)
    last_sentence = re.split(r"[.!?] ", text.strip())[-1]
    if cells != 1 and says_only(DENIAL, last_sentence):
        return "no path"
    denies = any(says_only(DENIAL, clause) or says_only(GIVING_UP, clause) for clause in clauses)
    if denies or IN_OTHER_LANGUAGES.search(text):
        return "hint"
    if says_only(A_PATH, clauses[0]) and "?" not in text:
        return "a path"
    return "doubt" if any(words.search(text) for words in (DENIAL, GIVING_UP, TROUBLE)) else None


def says_only(phrase: re.Pattern[str], text: str) -> bool:
    """Return whether the text has the phrase, and no other word that could change its sense."""
    rest, count = phrase.subn("", REASON.sub("", text))
    return count > 0 and not re.search(r"[\w\0]", NEUTRAL.sub("", rest))


def measures_in(phrasing: str) -> Iterator[tuple[int, Measure]]:
    """Yield the place among a line's numbers of each that may measure the path."""
    has_one_number = phrasing.count(BLANK) == 1
    for place, found in enumerate(STATED.finditer(phrasing)):
        if NAME_OF_A_FILE.match(phrasing, found.end()):
            continue
        before = set(WORD.findall(PROMPT.sub("", BRACKETS.sub("", found[1]))))
        words = before.union(WORD.findall(found[2] or ""))
        others = words - OF_THE_PATH - LENGTHS
        is_sure = all(MEASURING.fullmatch(word) or NEUTRAL.fullmatch(word) for word in others)
        counts_the_path = words & OF_THE_PATH and words & {"steps", "cells"}
        if is_sure and "cost" in words:
            yield place, "cost"
        elif is_sure and "shortest" in before:
            yield place, "shortest length"
        elif is_sure and (words & LENGTHS or counts_the_path):
            yield place, "length"
        elif has_one_number and MAY_MEASURE.match(phrasing):
            yield place, "number"
