"""Our plugins, backends and examples use only what docs/plugins.md offers to anyone's."""

import ast
import importlib

import pytest

from environments import CHECKOUT
from manual.reference import public_modules

pytestmark = pytest.mark.long

# It stands in for bge_core/platform.py, and so is part of the core on Roku.
EXEMPT = CHECKOUT / "backends" / "bge_roku" / "device"
MODULES = {
    ".".join(each.relative_to(CHECKOUT).with_suffix("").parts).removesuffix(".__init__")
    for each in (CHECKOUT / "bge_core").rglob("*.py")
}


@pytest.fixture(scope="module")
def public():
    modules = public_modules()
    names = [f"{each}.{name}" for each in modules for name in importlib.import_module(each).__all__]
    return {*modules, *names, "bge_core.__all__"}


def names_used(source):
    """The engine's names that the source imports, or reads from an imported module."""
    nodes = list(ast.walk(ast.parse(source)))
    used, modules = set(), {}
    for node in nodes:
        if isinstance(node, ast.Import | ast.ImportFrom):
            prefix = f"{node.module}." if isinstance(node, ast.ImportFrom) else ""
            for alias in node.names:
                name = prefix + alias.name
                if name.split(".")[0] == "bge_core":
                    used.add(name)
                    if name in MODULES:
                        modules[alias.asname or alias.name] = name
    for node in nodes:
        if isinstance(node, ast.Attribute) and (module := modules.get(ast.unparse(node.value))):
            used.add(f"{module}.{node.attr}")
    return used


@pytest.mark.parametrize("folder", ["backends", "examples", "plugins"])
def test_ours_use_only_the_public_api(public, folder):
    files = [each for each in (CHECKOUT / folder).rglob("*.py") if EXEMPT not in each.parents]
    used = {each: names_used(each.read_text("utf-8")) for each in files}
    assert sum(map(len, used.values())) > 50
    private = [f"{each}: {name}" for each, names in used.items() for name in sorted(names - public)]
    assert private == []


@pytest.mark.parametrize(
    ("source", "name"),
    [
        ("import bge_core.host.kernels", "bge_core.host.kernels"),
        ("from bge_core import Game, platform", "bge_core.platform"),
        ("def f():\n    from bge_core.errors import StateError", "bge_core.errors.StateError"),
        ("from bge_core.limits import MOST_ITEMS, excess", "bge_core.limits.excess"),
        ("from bge_core import limits as most\nmost.depth_of([])", "bge_core.limits.depth_of"),
        ("import bge_core\nbge_core.checks.whole", "bge_core.checks"),
    ],
)
def test_a_private_name_is_noticed(public, source, name):
    assert names_used(source) - public == {name}
