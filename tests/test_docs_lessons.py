"""The manual says what each bundled maze teaches in the app's own words."""

import re
from pathlib import Path

from maze_tui.render.descriptions import LESSONS

PAGE = Path(__file__).parent.parent / "docs" / "solvers.md"


def test_the_table_of_bundled_mazes_has_the_lessons():
    section = PAGE.read_text(encoding="utf-8").split("## The bundled mazes")[1].split("\n## ")[0]
    rows = re.findall(r"^\| `(.+?)` \| (.+) \|$", section, re.MULTILINE)
    assert rows == [(name, f"{title}. {detail}") for name, (title, detail) in LESSONS.items()]
