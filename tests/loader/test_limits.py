"""Input that is too large."""

import os
from pathlib import Path

import pytest

from driver import run


def limit_memory():
    import resource

    resource.setrlimit(resource.RLIMIT_AS, (1 << 30, 1 << 30))


@pytest.mark.skipif(not os.path.exists("/proc"), reason="needs a cap on memory")
@pytest.mark.parametrize(
    "parts",
    [
        [("10" * 2501 + "\n", 5001)],
        [("#", 100_000), ("\n", 100_000), ("#", 1)],
        [("1 ", 26_000_000)],
        [("10101\n", 5_100_000)],
        None,
    ],
    ids=["square", "long row above empty ones", "one row", "tall", "endless"],
)
def test_input_past_the_limits_is_refused_within_a_gibibyte(parts):
    Path("huge.txt").write_text("".join(text * count for text, count in parts or []))
    done = run("huge.txt" if parts else "/dev/zero", "--json", preexec_fn=limit_memory)
    Path("huge.txt").unlink()
    assert done.returncode == 2
    assert "past the limit" in done.stderr
