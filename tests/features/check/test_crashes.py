"""Reports that real runtimes printed: each is a crash, unless its message denies a path."""

import pytest

import maze_tui
from examples import maze_of
from maze_tui.features.check.reading.crashes import without_exceptions

ROOM = maze_tui.parse("######\n#S   #\n#    #\n#   E#\n######")
SHUT = maze_of("30014")
PATH = "Path: (1, 1) (1, 2) (1, 3) (1, 4) (2, 4) (3, 4)"

# The report of an exception, with MESSAGE for the program's own words.
REPORTS = {
    "python": """\
Traceback (most recent call last):
  File "/lab/maze.py", line 3, in <module>
    solve(maze[1][1], "no path")
  File "/lab/maze.py", line 2, in solve
    raise Exception("MESSAGE")
Exception: MESSAGE
""",
    "python, while it handles another": """\
Traceback (most recent call last):
  File "/lab/maze.py", line 3, in <module>
    [].pop()
IndexError: pop from empty list

During handling of the above exception, another exception occurred:

Traceback (most recent call last):
  File "/lab/maze.py", line 5, in <module>
    raise Stuck("MESSAGE")
Stuck: MESSAGE
""",
    "node": """\
/lab/solve.js:1
function take(){ throw new Error("MESSAGE"); } take(maze[1][1])
                 ^

Error: MESSAGE
    at take (/lab/solve.js:1:24)
    at Object.<anonymous> (/lab/solve.js:1:54)
    at Module._compile (node:internal/modules/cjs/loader:1529:14)
    at node:internal/main/run_main_module:28:49

Node.js v20.19.0
""",
    "node, a class of its own": """\
/lab/solve.js:1
class Stuck extends Error {}; throw new Stuck("MESSAGE")
                              ^

Stuck [Error]: MESSAGE
    at Object.<anonymous> (/lab/solve.js:1:38)
""",
    "go": """\
panic: MESSAGE

goroutine 1 [running]:
main.main()
\t/lab/main.go:4 +0x160
""",
    "node, a string": """
/lab/solve.js:1
throw "MESSAGE"
^
MESSAGE
(Use `node --trace-uncaught ...` to show where the exception was thrown)

Node.js v20.19.0
""",
    "java": """\
Exception in thread "main" java.lang.IllegalStateException: MESSAGE
\tat Lab.main(Lab.java:1)
Caused by: java.util.EmptyStackException
\tat java.base/java.util.Stack.pop(Stack.java:83)
\t... 1 more
""",
    "rust": """
thread 'main' (10265) panicked at src/main.rs:2:23:
MESSAGE
note: run with `RUST_BACKTRACE=1` environment variable to display a backtrace
""",
    "rust, with a backtrace": """
thread 'main' (10265) panicked at src/main.rs:2:23:
MESSAGE
stack backtrace:
   0: std::panicking::begin_panic::<&str>
             at /rustc/library/std/src/panicking.rs:761:5
   1: lab::main
   2: core::ops::function::FnOnce::call_once
note: Some details are omitted, run with `RUST_BACKTRACE=full` for a verbose backtrace.
""",
    "c++": """\
terminate called after throwing an instance of 'std::runtime_error'
  what():  MESSAGE
""",
    "ruby": """\
lab.rb:1:in `solve': MESSAGE (RuntimeError)
\tfrom lab.rb:1:in `<main>'
""",
    "mono": """
Unhandled Exception:
System.Exception: MESSAGE
  at Lab.Main (System.String[] a) [0x00012] in <0e59a092be0a477d947518a4f03c2511>:0
[ERROR] FATAL UNHANDLED EXCEPTION: System.Exception: MESSAGE
  at Lab.Main (System.String[] a) [0x00012] in <0e59a092be0a477d947518a4f03c2511>:0
""",
}
DENIALS = ["no solution", "No path from (0, 0) to (0, 4)", "The exit is unreachable!"]
ACCIDENTS = ["the queue is empty", "no exit marker in the file", "unreachable", "(0, 1)"]
OTHER_CRASHES = [
    "lab.rb:9:in `<main>': undefined method `x' for #<Lab:0x01 @n=5, @path=[]> (NoMethodError)",
    "lab.rb:9:in `<main>': undefined method `x' for [[0, 1, 0, 1], [0, 0, 0, 1]] (NoMethodError)",
    "*** buffer overflow detected ***: terminated",
    "realloc(): invalid pointer",
    "munmap_chunk(): invalid pointer",
    "free(): double free detected in tcache 2",
    'lab: lab.c:5: main: Assertion `found && "no path"\' failed.',
    "terminate called after throwing an instance of 'char const*'",
    "thread 'main' (10285) has overflowed its stack\nfatal runtime error: stack overflow, aborting",
    "java.util.EmptyStackException\n\tat java.base/java.util.Stack.peek(Stack.java:101)",
    "Error\n    at Object.<anonymous> (/lab/solve.js:1:7)",
    'Traceback (most recent call last):\n  File "lab.py", line 1, in <module>\nStopIteration',
    "Traceback (most recent call last):",
    "panic: runtime error: invalid memory address or nil pointer dereference\n[signal SIGSEGV]",
    "runtime: goroutine stack exceeds 1000000000-byte limit\nfatal error: stack overflow",
]
ABORTS = ["Aborted", "Aborted (core dumped)", "bash: line 1: 10738 Aborted                 ./lab"]


@pytest.mark.parametrize("runtime", REPORTS)
def test_an_exception_that_denies_a_path_is_that_claim(runtime):
    for message in DENIALS:
        text = REPORTS[runtime].replace("MESSAGE", message)
        for before in "", "Solving...\n", "File name: ":
            verdict = maze_tui.check(SHUT, before + text)
            assert (verdict.verdict, verdict.is_thrown) == ("right", True), before + text
        for before in "", f"{PATH}\n":
            verdict = maze_tui.check(ROOM, before + text)
            assert (verdict.verdict, verdict.failure) == ("wrong", "false no")


@pytest.mark.parametrize("runtime", REPORTS)
def test_any_other_exception_is_a_crash(runtime):
    for message in ACCIDENTS:
        text = REPORTS[runtime].replace("MESSAGE", message)
        for maze, answer in (ROOM, PATH), (SHUT, "No path"):
            verdict = maze_tui.check(maze, f"{answer}\n{text}")
            assert (verdict.failure, verdict.is_thrown) == ("crash", False)


@pytest.mark.parametrize("runtime", REPORTS)
def test_nothing_of_a_report_is_left_to_read(runtime):
    text = f"one\ntwo\n{REPORTS[runtime].strip()}\nthree"
    left, [thrown] = without_exceptions(text)
    assert thrown == (2, "MESSAGE")
    assert left.count("\n") == text.count("\n")
    assert not {"MESSAGE", "at", "from", "^", "1:"} & set(left.split())


@pytest.mark.parametrize("report", OTHER_CRASHES + ABORTS)
def test_a_report_with_no_message_of_the_program_is_a_crash(report):
    for maze, answer in (ROOM, PATH), (SHUT, "No path"):
        verdict = maze_tui.check(maze, f"{answer}\n{report}\n")
        assert verdict.verdict == "wrong" and "crashed, as line" in verdict.reason


@pytest.mark.parametrize("line", ABORTS)
def test_the_shell_tells_only_how_an_exception_ended_the_program(line):
    report = REPORTS["c++"].replace("MESSAGE", "No path found")
    verdict = maze_tui.check(SHUT, report + line)
    assert verdict.valid and verdict.is_thrown
    verdict = maze_tui.check(SHUT, report + "Segmentation fault")
    assert (verdict.failure, verdict.is_thrown) == ("crash", False)


def test_a_crash_while_it_handles_its_denial_is_a_crash():
    report = REPORTS["python, while it handles another"].replace("pop from empty list", "no path")
    assert maze_tui.check(SHUT, report.replace("MESSAGE", "bad index")).failure == "crash"


def test_an_error_that_the_program_prints_itself_is_no_crash():
    verdict = maze_tui.check(SHUT, "Error: no path found")
    assert verdict.valid and not verdict.is_thrown
    assert maze_tui.check(ROOM, f"Error: the log is read-only\n{PATH}").valid
    assert maze_tui.check(ROOM, PATH.replace(" (", "\n    at (")).valid


@pytest.mark.parametrize("place", ["lab.c:{}:{}: warning: unused", "Lab.cs({},{}): warning CS0168"])
def test_a_place_in_the_source_is_never_a_cell(place):
    warnings = "".join(place.format(1, col) + "\n" for col in range(1, 4))
    assert maze_tui.check(ROOM, warnings).failure == "no answer"
    assert maze_tui.check(ROOM, f"Path:\n{warnings}").failure == "no answer"
