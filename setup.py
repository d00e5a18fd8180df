"""Compile each module that has a .pxd beside it, or none of them if that cannot be done."""

import gc
import os
import re
import sys
from multiprocessing import get_start_method
from pathlib import Path
from tempfile import TemporaryDirectory

from Cython.Build import cythonize
from setuptools import Extension, setup
from setuptools.command.build_ext import build_ext
from setuptools.errors import BaseError, CCompilerError

CHECKS_BOUNDS = bool(os.environ.get("NETFORGE_CHECK_BOUNDS"))
DIRECTIVES = {
    "language_level": 3,
    # The annotations are for mypy. C types come from the .pxd, and locals are inferred from them.
    "annotation_typing": False,
    "infer_types": True,
    "boundscheck": CHECKS_BOUNDS,
    "wraparound": False,
    "initializedcheck": CHECKS_BOUNDS,
    "cdivision": True,
    "auto_pickle": False,
    "show_performance_hints": False,
}
# Cython's support code, built once instead of into every module: a quicker build and start.
SHARED = "netforge.core._cython_support"
# These spend their time in Python's objects, where a thorough optimiser gains little.
OBJECT_BOUND = re.compile(
    r"\.(\w*explainer|\w*chains?|knowledge|bare_step|cables|hints|_cython_support)$"
)
# In the others, four fifths of the C is glue: wrappers for Python's calls, constructors and the
# like. GCC takes half as long if it leaves those unoptimised, and is keen to inline only our own
# functions, which Cython names `__pyx_f_...`.
GLUE = re.compile(
    r"^static (?!CYTHON_INLINE|CYTHON_SMALL_CODE)"
    r"(?=[^=;(]*\b(__Pyx|__pyx_(pw|pf|tp|getprop|setprop))_\w+\()",
    re.MULTILINE,
)
OWN_INLINE = re.compile(r"^static CYTHON_INLINE (?=[^=;(]*\b__pyx_f_\w+\()", re.MULTILINE)
PREAMBLE = """#if defined(__GNUC__) && !defined(__clang__) && defined(__OPTIMIZE__)
#pragma GCC diagnostic ignored "-Wunused-function"
#define CYTHON_SMALL_CODE __attribute__((cold, optimize("O0")))
#define CYTHON_INLINE
#define CYTHON_USE_DICT_VERSIONS 0
#define CYTHON_USE_PYLONG_INTERNALS 0
#define CYTHON_FAST_THREAD_STATE 0
#else
#define CYTHON_SMALL_CODE
#endif
"""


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
        """Translate only when compiling, so that an sdist or the metadata need not wait for it."""
        gc.set_threshold(200_000)  # Cython makes many objects and little garbage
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
            if not OBJECT_BOUND.search(extension.name):
                mark_glue(Path(extension.sources[0]))


def mark_glue(source: Path) -> None:
    text = source.read_text(encoding="utf-8")
    if not text.startswith(PREAMBLE):
        text = OWN_INLINE.sub("static __inline ", GLUE.sub("static CYTHON_SMALL_CODE ", text))
        source.write_text(PREAMBLE + text, encoding="utf-8")


def flags_for(module: str) -> list[str]:
    if CHECKS_BOUNDS:  # Cython checks the buffers, and the C compiler the arrays of fixed length
        return ["-O0", "-g0", "-fsanitize=bounds", "-fsanitize-undefined-trap-on-error"]
    if os.name == "nt" or "-O" in os.environ.get("CFLAGS", ""):
        return []
    if module.endswith(".block"):  # a vector load must wait for the single words just stored
        return ["-O3", "-g0", "-fno-tree-vectorize"]
    return ["-Og" if OBJECT_BOUND.search(module) else "-O3", "-g0"]


def hot_modules() -> list[Extension]:
    sources = {
        ".".join(types.with_suffix("").parts): types.with_suffix(".py").as_posix()
        for types in sorted(Path("netforge").rglob("*.pxd"))
    }
    sources[SHARED] = f"build/c/{SHARED.replace('.', '/')}.c"
    return [
        Extension(name, [path], extra_compile_args=flags_for(name))
        for name, path in sources.items()
    ]


setup(ext_modules=hot_modules(), cmdclass={"build_ext": AllOrNothing})
