"""What docs/architecture.md promises of the code."""

import ast
import inspect
import pydoc
import re
from collections import Counter
from graphlib import TopologicalSorter
from importlib.util import resolve_name
from pathlib import Path

import hanoi_render as hanoi
from hanoi_render.options import DECLARED

ROOT = Path(hanoi.__file__).parents[1]


def imports():
    """For each module, those of the package that it names, in functions too."""
    paths = {
        ".".join(path.relative_to(ROOT).with_suffix("").parts).removesuffix(".__init__"): path
        for path in ROOT.glob("hanoi_render/**/*.py")
    }
    graph = {}
    for name, path in paths.items():
        package = ".".join(path.relative_to(ROOT).parts[:-1])
        named = set()
        for node in ast.walk(ast.parse(path.read_bytes())):
            if isinstance(node, ast.ImportFrom) and node.level:
                base = resolve_name("." * node.level + (node.module or ""), package)
                named |= {
                    f"{base}.{a.name}" if f"{base}.{a.name}" in paths else base for a in node.names
                }
        graph[name] = {other for other in named if not f"{name}.".startswith(f"{other}.")}
    return graph


def test_imports_point_one_way():
    order = list(TopologicalSorter(imports()).static_order())
    assert order.index("hanoi_render.puzzle.model") < order.index("hanoi_render.api")


def test_writers_know_no_clip_option_or_puzzle():
    writers = {name: named for name, named in imports().items() if ".writers." in name}
    reached = {other.split(".")[1] for named in writers.values() for other in named}
    assert "animation" in reached
    assert not reached & {"clip", "options", "puzzle", "beats", "api", "pipeline"}


def test_no_two_types_share_a_name():
    declared = r"^(?:class (\w+)|([A-Z]\w*[a-z]\w*) = )"
    sources = (path.read_text("utf-8") for path in ROOT.glob("hanoi_render/**/*.py"))
    names = Counter(a or b for text in sources for a, b in re.findall(declared, text, re.M))
    assert "Chapter" in names
    assert [name for name, count in names.items() if count > 1] == []


def test_every_option_shows_in_the_signature_and_the_help_of_animate():
    named = set(inspect.signature(hanoi.animate).parameters)
    assert named == {*DECLARED, "disks", "moves", "replay", "pattern", "misspelt"}
    assert DECLARED["hold"].help in pydoc.render_doc(hanoi.animate)
