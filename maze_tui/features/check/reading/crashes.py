"""Knowing a crash by the shape of a runtime's report.

The report of an exception takes several lines, and quotes the program's source. It is lifted out of
the text whole, so that none of it is read as a cell, a direction or a claim.
"""

import re
from typing import NamedTuple

# Reports of one line. These patterns read a phrasing: lower case, with \0 for each whole number.
BY_THE_SHELL = r"(?<![a-z][ -])\b(?:{})(?: +\(core dumped\).*|: \0|  .*)?$"
BY_ZSH = r"^(?:zsh:|\[\0\] +\0) +(?:{})\b"  # zsh: abort      ./lab
ABORT = re.compile(BY_THE_SHELL.format("aborted|abort trap") + "|" + BY_ZSH.format("abort|iot"))
SIGNALS = (
    "segmentation fault|bus error|floating point exception|illegal (?:hardware )?instruction"
    "|killed|trace(?:/bpt)? trap"
)
LAST_WORDS = [
    BY_THE_SHELL.format(SIGNALS),
    BY_ZSH.format(SIGNALS),
    r"^assertion failed: |malloc: \*\*\* error",  # C on macOS
    r"\*\*\* [a-z ]+ detected \*\*\*",  # glibc: stack smashing, buffer overflow
    r"^(?:\w*alloc|free|munmap_chunk|malloc_\w+)\(\): |^double free or|^corrupted (?:size|double)",
    r": assertion .* failed\.$|==error: \w+sanitizer|terminate called without",  # C and C++
    r"^stack overflow\.?$|^fatal runtime error: ",  # .NET and Rust
    r"^panic: |^runtime: goroutine stack exceeds",  # Go
]
CRASH = re.compile("|".join(LAST_WORDS))

# Reports of an exception. These patterns read the text as it is. Each starts with fixed text,
# which is found quickly however long the output is.
MESSAGE = r"(?P<message>.*)"
NAME = r"[\w.$]++(?: \[\w+\])?"  # KeyError   NoPath [Error]
NAMED = rf"(?:{NAME}(?:: {MESSAGE})?)?.*"  # KeyError: (3, 4)
FRAMES = r"(?:\n(?:[ \t]+(?:at |from |\.\.\. |--- )|Caused by: ).*)*"  # at take (solve.js:2:54)
TRACEBACK = r"Traceback \(most recent call last\).*(?:\n .*)*"
LED_TO = r"\n.*\n\n(?:During handling of|The above exception was).*\n\n"
QUOTED_SOURCE = r"\S++(?<=\d)\n.*\n *\^+\n"  # Node's file and line, that line, and a caret
A_CLASS = r"[\w.$]++(?:(?<=[\w.]Error)|(?<=[\w.]Exception))(?::|\n|$)"  # KeyError:
# Any other name needs a place in the source below it, as many a program says "Error:" of its own.
ABOVE_A_FRAME = rf"{NAME}(?:: .*)?\n[ \t]+at .*[a-z]:\d+(?::\d+)?\)?(?:\n|$)"
EXCEPTIONS = [
    rf"{TRACEBACK}(?:{LED_TO}{TRACEBACK})*\n?{NAMED}",  # Python, where the last of a chain counts
    rf'Exception in thread ".*?" {NAMED}{FRAMES}',  # Java
    rf"Unhandled [Ee]xception[.:]\s*{NAMED}{FRAMES}(?:\n\[ERROR\] FATAL.*{FRAMES})?",  # .NET
    rf"terminate called after throwing.*(?:\n +what\(\): +{MESSAGE})?",  # C++
    rf"libc\+\+abi(?:\.dylib)?: terminating(?:.*? of type \S+: {MESSAGE}|.*)",  # C++ on macOS
    rf"thread '.*' (?:\(\d+\) )?panicked at (?:\S+:\n)?{MESSAGE}"  # Rust
    r"(?:\nstack backtrace:(?:\n .*)*)?(?:\nnote: .*)?",
    rf"panic: {MESSAGE}\n\ngoroutine .*(?:\n.*\n\t.*)*",  # Go
    rf"\.rb:\d+:in .*?': (?P<message>.*?)(?: \([\w:]+\))?(?=\n|$){FRAMES}",  # Ruby
    rf"\n{QUOTED_SOURCE}{MESSAGE}\n\(Use `node .*",  # Node, where a mere string is thrown
    # Node, and any runtime whose exception the program prints itself.
    rf"\n(?:{QUOTED_SOURCE}\n)?(?={A_CLASS}|{ABOVE_A_FRAME}){NAMED}{FRAMES}",
]
REPORTS = [re.compile(pattern) for pattern in EXCEPTIONS]


class Thrown(NamedTuple):
    """An exception that a runtime reports."""

    line: int  # on which the report starts, from 0
    message: str  # the program's own words, or the runtime's


def without_exceptions(text: str) -> tuple[str, list[Thrown]]:
    """Return the text with empty lines in place of each report, and the exceptions in order."""
    text = "\n" + text  # so that a line break comes before each line
    thrown: list[Thrown] = []
    for report in REPORTS:
        kept: list[str] = []
        done, line = 0, -1
        for found in report.finditer(text):
            before, breaks = text[done : found.start()], found[0].count("\n")
            line += before.count("\n")
            thrown.append(Thrown(line + found[0].startswith("\n"), found["message"] or ""))
            kept += [before, "\n" * breaks]
            done, line = found.end(), line + breaks
        text = "".join([*kept, text[done:]])
    return text[1:], sorted(thrown)
