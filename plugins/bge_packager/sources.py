"""Reads from a module's source what PyInstaller cannot see."""

from __future__ import annotations

import ast
from pathlib import Path

from bge_packager.project import parse

_IMPORTERS = {"import_module", "__import__", "run_path", "run_module", "spec_from_file_location"}


def imports_by_computed_name(file: Path) -> bool:
    """Whether a module may import others that no statement names."""
    return any(_name_of(node) in _IMPORTERS for node in ast.walk(parse(file)))


def certain_imports(file: Path) -> list[str]:
    """Return the top-level packages that a module imports whatever happens."""
    names = []
    for statement in parse(file).body:
        match statement:
            case ast.Import():
                names += [each.name for each in statement.names]
            case ast.ImportFrom(module=str(name), level=0):
                names.append(name)
    return list(dict.fromkeys(name.partition(".")[0] for name in names))


def defines_kernels(file: Path) -> bool:
    """Whether a module uses the engine's `kernel`."""
    text = file.read_bytes()
    return b"bge_core" in text and b"kernel" in text and bool(_uses_of_kernel(parse(file)))


def defines_kernels_late(file: Path) -> bool:
    """Whether a module may make kernels after it has been imported."""
    tree = parse(file)
    bodies = [
        statement
        for node in ast.walk(tree)
        if isinstance(node, ast.FunctionDef)
        for statement in node.body
    ]
    uses = _uses_of_kernel(tree)
    return any(node in uses for statement in bodies for node in ast.walk(statement))


def _uses_of_kernel(tree: ast.Module) -> list[ast.AST]:
    nodes = list(ast.walk(tree))
    imported = [node for node in nodes if isinstance(node, ast.alias)]
    aliases = {each.asname or "kernel" for each in imported if each.name in ("kernel", "*")}
    holders = {"bge_core", "platform"}
    holders |= {each.asname for each in imported if each.asname and each.name in holders}
    return [
        node
        for node in nodes
        if (isinstance(node, ast.Name) and node.id in aliases)
        or (
            isinstance(node, ast.Attribute)
            and node.attr == "kernel"
            and _name_of(node.value) in holders
        )
    ]


def _name_of(node: ast.AST) -> str | None:
    match node:
        case ast.Name(id=name) | ast.Attribute(attr=name) | ast.alias(name=name):
            return name
    return None
