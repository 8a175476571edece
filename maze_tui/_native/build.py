"""The steps that compile the hot loops and pack the source. Only setuptools imports this."""

import ast
import os
import runpy
from contextlib import suppress
from importlib.util import resolve_name
from pathlib import Path
from typing import Any

from setuptools import Extension
from setuptools.command.build_ext import build_ext
from setuptools.command.sdist import sdist

# Importing the package here would need its dependencies, which are not installed yet.
hook = runpy.run_path(os.path.join(os.path.dirname(__file__), "hook.py"))

DIRECTIVES = {
    "annotation_typing": False,  # the C types are in the `.pxd` files
    "auto_pickle": False,  # like the next, it would only slow the install
    "binding": False,
    "boundscheck": True,
    "wraparound": False,  # so a negative index fails the bounds check too
    "initializedcheck": False,  # a buffer that was never set is empty, and fails it as well
}
ALWAYS_INLINE = "-DCYTHON_INLINE=inline __attribute__((always_inline))"  # a tenth off best-first
# -O3 and debugging symbols would only slow the install.
COMPILER_OPTIONS = [] if os.name == "nt" else ["-O2", "-g0", ALWAYS_INLINE]


def text_of(name: str, ending: str) -> str:
    return Path(hook["stem_of"](name) + ending).read_text(encoding="utf-8")


class Constants(ast.NodeTransformer):
    """Writes out the whole numbers that these modules name, so that the compiler can fold them."""

    def __init__(self, names: list[str]) -> None:
        self.values: dict[str, Any] = {}
        for name in names:
            for statement in ast.parse(text_of(name, ".py")).body:
                source = ast.unparse(statement)
                if isinstance(statement, ast.Assign) and source.partition("=")[0].isupper():
                    with suppress(NameError):  # then it is no plain number
                        exec(source, self.values)

    def visit_Name(self, node: ast.Name) -> ast.expr:
        value = self.values.get(node.id)
        is_read = isinstance(node.ctx, ast.Load)
        return ast.Constant(value) if is_read and isinstance(value, int) else node


def joined_source(names: list[str]) -> str:
    """Return the modules as one. Cython inlines a call only within a module."""
    statements, constants = [], Constants([*hook["VOCABULARY"], *names])
    for name in names:
        for statement in ast.parse(text_of(name, ".py"), name).body:
            if isinstance(statement, ast.ImportFrom):
                relative = "." * statement.level + (statement.module or "")
                statement.module = resolve_name(relative, name.rpartition(".")[0])
                statement.level = 0
                if statement.module in names:
                    continue
            statements.append(ast.unparse(constants.visit(statement)))
    return "\n".join(statements)


class SourceWithTests(sdist):
    """Packs the tests, with their cases and the docs whose examples they run."""

    def make_distribution(self) -> None:
        paths = [*Path("tests").rglob("*"), *Path("docs").rglob("*")]
        files = [path for path in paths if path.is_file() and "__pycache__" not in path.parts]
        self.filelist.extend(sorted(set(map(str, files)) - set(self.filelist.files)))
        super().make_distribution()


class BuildFingerprinted(build_ext):
    """Builds each module under the name that `hook.py` looks for, or leaves it to run as it is."""

    def build_extensions(self) -> None:
        self.extensions = [ext for ext in self.extensions if self.translate(ext)]
        self.parallel = True
        super().build_extensions()  # as they are optional, a compiler's error is only a warning

    def translate(self, ext: Extension) -> bool:
        """Turn a module into C; return whether Cython could."""
        from Cython.Build import cythonize

        names = [*hook["COMPILED"][ext.name], ext.name]
        source = Path(self.build_temp, f"{ext.name.rpartition('.')[2]}.py")
        source.parent.mkdir(parents=True, exist_ok=True)
        try:
            source.write_text(joined_source(names), encoding="utf-8")
            types = "\n".join(text_of(name, ".pxd") for name in names)
            source.with_suffix(".pxd").write_text(types, encoding="utf-8")
            [in_c] = cythonize(str(source), compiler_directives=DIRECTIVES, force=True)
        except Exception as error:  # Cython has no one class for all that it can raise
            self.warn(f"{ext.name} will run interpreted, as Cython rejects it: {error}")
            return False
        ext.sources, ext.extra_compile_args = in_c.sources, COMPILER_OPTIONS
        return True

    def get_ext_filename(self, fullname: str) -> str:
        # setuptools asks with the whole dotted name, and with its last part alone.
        [name] = [name for name in hook["COMPILED"] if f".{name}".endswith(f".{fullname}")]
        folder, file = os.path.split(super().get_ext_filename(fullname))  # type: ignore[no-untyped-call]
        stem, suffix = file.split(".", 1)
        return os.path.join(folder, f"{stem}-{hook['fingerprint'](name)}.{suffix}")
