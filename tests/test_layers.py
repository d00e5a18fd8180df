"""Imports point only down, never into one kind from above, and never in a circle."""

import ast
import re
from graphlib import TopologicalSorter
from importlib.util import resolve_name

import pytest

from tests.support import ROOT

LAYERS = [
    *("core", "engine", "words", "drawing", "kinds", "packs", "judging", "factory"),
    *("player", "publish", "book", "starters", "api", "server", "cli"),
]
SOURCES = {
    ".".join(path.relative_to(ROOT).with_suffix("").parts).removesuffix(".__init__"): path
    for path in (ROOT / "netforge").rglob("*.py")
}
OPEN_TO_ALL = ("interface",)  # of kinds/, beside the table itself


def imports_in(text, package):
    """At any depth: plain, from, relative, by name through importlib, and Cython's cimport."""
    found = set()
    for node in ast.walk(ast.parse(text)):
        if isinstance(node, ast.Import):
            found |= {alias.name for alias in node.names}
        elif isinstance(node, ast.ImportFrom):
            base = resolve_name("." * node.level + (node.module or ""), package)
            found |= {name if (name := f"{base}.{a.name}") in SOURCES else base for a in node.names}
        elif isinstance(node, ast.Call) and re.search(
            "import_module$|__import__$", ast.unparse(node.func)
        ):
            # A name that is put together may be any module that fits its fixed parts.
            name = node.args[0]
            parts = name.values if isinstance(name, ast.JoinedStr) else [name]
            pattern = "".join(
                re.escape(p.value) if isinstance(p, ast.Constant) else ".+" for p in parts
            )
            found |= {module for module in SOURCES if re.fullmatch(pattern, module)}
    return found & SOURCES.keys()


def imports_of(module):
    path = SOURCES[module]
    text = path.read_text(encoding="utf-8")
    if (types := path.with_suffix(".pxd")).exists():
        lines = re.findall(r"^(?:from \S+ )?cimport [^(\n]*$", types.read_text(), re.MULTILINE)
        text += "\n".join(lines).replace("cimport", "import")
    package = module if path.stem == "__init__" else module.rpartition(".")[0]
    return imports_in(text, package) - {module}


@pytest.fixture(scope="module")
def imports():
    return {module: imports_of(module) for module in SOURCES}


@pytest.mark.parametrize(
    "text",
    [
        "import netforge.cli.root",
        "import netforge.cli.root as r",
        "from netforge.cli import root",
        "from netforge.cli.root import COMMANDS",
        "from ..cli import root",
        "def f():\n    if TYPE_CHECKING:\n        from netforge.cli import root",
        "importlib.import_module('netforge.cli.root')",
        "import_module(f'netforge.cli.{name}')",
        "__import__(name)",
    ],
)
def test_every_form_of_import_is_seen(text):
    assert "netforge.cli.root" in imports_in(text, "netforge.core")


def test_imports_point_only_down(imports):
    def rank(module):
        return (
            LAYERS.index(module.split(".")[1])
            if module not in ("netforge", "netforge.__main__")
            else len(LAYERS)
        )

    upward = [(one, other) for one in imports for other in imports[one] if rank(other) > rank(one)]
    assert upward == []


def test_nothing_above_the_kinds_imports_one(imports):
    def is_inside_a_kind(module):
        parts = module.split(".")
        return parts[1:2] == ["kinds"] and len(parts) > 2 and parts[2] not in OPEN_TO_ALL

    above = [module for module in imports if not module.startswith("netforge.kinds")]
    assert [
        (one, other) for one in above for other in imports[one] if is_inside_a_kind(other)
    ] == []


def test_there_is_no_circle(imports):
    order = list(TopologicalSorter(imports).static_order())  # a CycleError would name one
    assert order.index("netforge.core.errors") < order.index("netforge.api.output")


def test_only_the_gate_writes_or_deletes():
    changes_files = re.compile(
        r"\.(write_bytes|write_text|unlink|rmdir|mkdir|touch)\(|\bshutil\.(copy|move|rmtree)"
        r"|\bos\.(remove|replace|rename|makedirs)\(|\bopen\([^)]*\"(?:[wax]|r\+)b?\""
    )
    writers = {
        name for name, path in SOURCES.items() if changes_files.search(path.read_text("utf-8"))
    }
    assert writers == {f"netforge.publish.{name}" for name in ("gate", "drafts", "record")}
