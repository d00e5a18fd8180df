"""Compile each module that has a .pxd beside it, or none of them if that cannot be done."""

import os
import sys
from multiprocessing import get_start_method
from pathlib import Path
from tempfile import TemporaryDirectory

from Cython.Build import cythonize
from setuptools import Extension, setup
from setuptools.command.build_ext import build_ext
from setuptools.errors import BaseError, CCompilerError

DIRECTIVES = {
    "language_level": 3,
    # The annotations are for mypy. C types come from the .pxd, and locals are inferred from them.
    "annotation_typing": False,
    "infer_types": True,
    "boundscheck": False,
    "wraparound": False,
    "initializedcheck": False,
    "cdivision": True,
    "auto_pickle": False,
    "show_performance_hints": False,
}
# Cython's support code, built once instead of into every module: a quicker build and start.
SHARED = "netforge.core._cython_support"


class AllOrNothing(build_ext):  # type: ignore[misc]
    """Compiled modules call each other in C, so a partial build could not even be imported."""

    extensions: list[Extension]

    def build_extensions(self) -> None:
        self.parallel = os.cpu_count()
        try:
            self._try_compiler()
            self._translate_to_c()
            super().build_extensions()
        except (BaseError, CCompilerError, OSError) as error:
            if os.environ.get("NETFORGE_REQUIRE_COMPILED"):
                raise
            for extension in self.extensions:
                Path(self.get_ext_fullpath(extension.name)).unlink(missing_ok=True)
            self.extensions = []
            print(f"netforge will run uncompiled, and slowly: {error}", file=sys.stderr)

    def _try_compiler(self) -> None:
        """Translating takes half a minute, which is not to be spent if nothing can compile it."""
        with TemporaryDirectory() as folder:
            probe = Path(folder, "probe.c")
            probe.write_text("#include <Python.h>\n")
            self.compiler.compile([str(probe)], output_dir=folder)

    def _translate_to_c(self) -> None:
        """Only now, so that making an sdist or reading the metadata does not wait for it."""
        translated = cythonize(
            self.extensions,
            build_dir="build/c",
            compiler_directives=DIRECTIVES,
            shared_utility_qualified_name=SHARED,
            # Where processes are spawned, each would run this whole script again.
            nthreads=os.cpu_count() if get_start_method() == "fork" else 0,
        )
        sources = {extension.name: extension.sources for extension in translated}
        for extension in self.extensions:
            extension.sources = sources[extension.name]


def hot_modules() -> list[Extension]:
    is_chosen = "-O" in os.environ.get("CFLAGS", "")
    flags = [] if os.name == "nt" or is_chosen else ["-O3", "-g0"]
    sources = {
        ".".join(types.with_suffix("").parts): types.with_suffix(".py").as_posix()
        for types in sorted(Path("netforge").rglob("*.pxd"))
    }
    sources[SHARED] = f"build/c/{SHARED.replace('.', '/')}.c"
    return [Extension(name, [path], extra_compile_args=flags) for name, path in sources.items()]


setup(ext_modules=hot_modules(), cmdclass={"build_ext": AllOrNothing})
