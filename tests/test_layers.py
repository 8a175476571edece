import ast
from pathlib import Path

import maze_tui

# Each may import only what is in its own group or a later one.
LAYERS = [
    {"__main__"},
    {"cli"},
    {"options"},
    {"ui"},
    {"render"},
    {"__init__"},
    {"solver", "files", "generator", "editing"},
    {"maze"},
    {"errors", "_native"},
]


def test_imports_point_one_way():
    root, rank = Path(maze_tui.__file__).parent, {n: at for at, ns in enumerate(LAYERS) for n in ns}
    for path in root.rglob("*.py"):
        parts = path.relative_to(root).with_suffix("").parts
        for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
            if not isinstance(node, ast.ImportFrom):
                continue
            target = (node.module or node.names[0].name).split(".")[0]
            if target in ("rich", "prompt_toolkit"):
                assert parts[0] == "ui" or (parts[0], target) == ("render", "rich"), path
            elif node.level == len(parts) and target in rank:
                assert rank[target] >= rank[parts[0]], path
