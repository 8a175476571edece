"""The install step that compiles the hot loops. Only setuptools imports this."""

import os
import runpy

from setuptools.command.build_ext import build_ext

# Importing the package here would need its dependencies, which are not installed yet.
fingerprint = runpy.run_path(os.path.join(os.path.dirname(__file__), "hook.py"))["fingerprint"]

# Bounds checks stay on. With no wraparound, a negative index fails them too.
DIRECTIVES = {"annotation_typing": False, "boundscheck": True, "wraparound": False}


class BuildFingerprinted(build_ext):
    """Builds each module under the name that `hook.py` looks for."""

    def build_extensions(self) -> None:
        from Cython.Build import cythonize

        for ext in self.extensions:
            [in_c] = cythonize(
                [ext], build_dir=self.build_temp, compiler_directives=DIRECTIVES, force=True
            )
            ext.sources = in_c.sources
            # -O3 unrolls the loops over the four ways; debugging symbols only slow the install.
            ext.extra_compile_args = [] if os.name == "nt" else ["-O3", "-g0"]
        self.parallel = True
        super().build_extensions()

    def get_ext_filename(self, fullname: str) -> str:
        # setuptools asks with the whole dotted name, and with its last part alone.
        [name] = [ext.name for ext in self.extensions if f".{ext.name}".endswith(f".{fullname}")]
        folder, file = os.path.split(super().get_ext_filename(fullname))  # type: ignore[no-untyped-call]
        stem, suffix = file.split(".", 1)
        return os.path.join(folder, f"{stem}-{fingerprint(name.replace('.', os.sep))}.{suffix}")
