"""The plugin keeps to the names that the engine promises to support."""

import ast
import importlib
from pathlib import Path

PUBLIC_MODULES = {"bge_core", "bge_core.arrays", "bge_core.graphics.draw_list"}


def test_it_uses_only_public_names():
    used = set()
    for file in Path(__file__).parents[1].glob("src/*/*.py"):
        for node in ast.walk(ast.parse(file.read_bytes())):
            if isinstance(node, ast.ImportFrom) and node.module.startswith("bge_core"):
                used |= {(node.module, alias.name) for alias in node.names}
            elif isinstance(node, ast.Attribute):
                owner = getattr(node.value, "id", "")
                is_private = node.attr.startswith("_") and not node.attr.endswith("__")
                assert owner == "self" or not is_private, (file, node.lineno)
                if owner == "dl":
                    used.add(("bge_core.graphics.draw_list", node.attr))
    assert ("bge_core", "hookimpl") in used
    for module, name in used:
        if f"{module}.{name}" not in PUBLIC_MODULES:
            assert module in PUBLIC_MODULES
            assert name in importlib.import_module(module).__all__
