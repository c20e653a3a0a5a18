"""What can be read from the definitions of a class and its bases, before anything runs."""

from __future__ import annotations

import ast
from dataclasses import dataclass

from bge_roku.compiler.desugar.context import Context, last_name


@dataclass(frozen=True)
class Known:
    """A class definition. A `foreign` one is from another module, whose imports are unseen."""

    node: ast.ClassDef
    foreign: bool = False

    def means(self, cx: Context, node: ast.expr, module: str) -> str:
        """The name within `module` that an expression in this definition refers to, if any."""
        if self.foreign:
            return last_name(node)
        owner, _, name = cx.origin(node).rpartition(".")
        return name if owner == module else ""

    def has_base(self, cx: Context, module: str, name: str) -> bool:
        return any(self.means(cx, unsubscripted(b), module) == name for b in self.node.bases)

    def defines(self, name: str) -> bool:
        return any(declared_name(statement) == name for statement in self.node.body)


def unsubscripted(node: ast.expr) -> ast.expr:
    return node.value if isinstance(node, ast.Subscript) else node


def declared_name(node: ast.stmt) -> str:
    """The name that a statement of a class body gives a value to."""
    if isinstance(node, ast.FunctionDef):
        return node.name
    if isinstance(node, ast.Assign) and isinstance(node.targets[0], ast.Name):
        return node.targets[0].id
    if isinstance(node, ast.AnnAssign) and node.value and isinstance(node.target, ast.Name):
        return node.target.id
    return ""


def find(cx: Context, node: ast.expr, foreign: bool = False) -> Known | None:
    node = unsubscripted(node)
    if not foreign:
        if isinstance(node, ast.Name):
            binding = cx.binding(node.id)
            if binding and isinstance(binding.definition, ast.ClassDef):
                return Known(binding.definition)
            if (binding and not binding.origin) or cx.origin(node).startswith("builtins."):
                return None
        elif isinstance(node, ast.Attribute) and (outer := find(cx, node.value)):
            inner = [item for item in outer.node.body if isinstance(item, ast.ClassDef)]
            return next((Known(c, outer.foreign) for c in inner if c.name == node.attr), None)
    if cx.find_class is None or not isinstance(node, ast.Name | ast.Attribute):
        return None
    definition = cx.find_class(node)
    return Known(definition, True) if definition else None


def lineage(cx: Context, known: Known, below: tuple[Known, ...] = ()) -> list[Known]:
    """The class and the ancestors that can be found, in method resolution order."""
    below = (*below, known)
    found = [find(cx, base, known.foreign) for base in known.node.bases]
    bases = [base for base in found if base and base not in below]
    chains = [*(lineage(cx, base, below) for base in bases), bases]
    order = [known]
    while chains := [chain for chain in chains if chain]:
        free = (c[0] for c in chains if not any(c[0] in other[1:] for other in chains))
        head = next(free, chains[0][0])
        order.append(head)
        chains = [[item for item in chain if item != head] for chain in chains]
    return order
