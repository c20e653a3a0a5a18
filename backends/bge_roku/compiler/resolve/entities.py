"""What a name can stand for, as far as is known without running anything."""

from __future__ import annotations

import ast
from dataclasses import dataclass, field
from functools import cached_property
from typing import TYPE_CHECKING, Any, TypeAlias

if TYPE_CHECKING:
    from bge_roku.compiler.resolve.modules import Module
    from bge_roku.compiler.resolve.scopes import Scope


@dataclass(eq=False)
class Function:
    """A `def` or a lambda."""

    node: ast.FunctionDef
    module: Module
    owner: Class | None = None
    """The class whose body it is in, however deeply."""
    parent: Scope | None = None
    """The scope that it closes over. None if there is only ever one of it."""

    @property
    def name(self) -> str:
        return self.node.name

    @property
    def qualified_name(self) -> str:
        return f"{self.owner.qualified_name}.{self.name}" if self.owner else self.name

    @cached_property
    def marks(self) -> frozenset[str]:
        return frozenset(m.id for m in self.node.decorator_list if isinstance(m, ast.Name))

    @cached_property
    def positional(self) -> list[str]:
        return [each.arg for each in self.node.args.posonlyargs + self.node.args.args]

    @cached_property
    def parameters(self) -> list[str]:
        """Every parameter, in the order that compiled calls pass them."""
        arguments = self.node.args
        rest = [*arguments.kwonlyargs, arguments.vararg, arguments.kwarg]
        return self.positional + [each.arg for each in rest if each is not None]

    @cached_property
    def defaults(self) -> dict[str, ast.expr]:
        arguments = self.node.args
        named = self.positional[len(self.positional) - len(arguments.defaults) :]
        defaults = dict(zip(named, arguments.defaults, strict=True))
        for parameter, default in zip(arguments.kwonlyargs, arguments.kw_defaults, strict=True):
            if default is not None:
                defaults[parameter.arg] = default
        return defaults

    @cached_property
    def scope(self) -> Scope:
        from bge_roku.compiler.resolve.scopes import Scope

        return Scope(self.module, self)


@dataclass(eq=False)
class Property:
    getter: Function | None
    setter: Function | None = None
    deleter: Function | None = None


@dataclass(eq=False)
class ClassVariable:
    """A name assigned in a class body."""

    owner: Class
    name: str
    constant: Constant | None = None


@dataclass(eq=False)
class Class:
    node: ast.ClassDef
    module: Module
    name: str
    mro: list[Class] = field(default_factory=list)
    members: dict[str, Member] = field(default_factory=dict)
    slots: frozenset[str] | None = None
    renamed: dict[str, str] = field(default_factory=dict)
    """Names in the body that are stored as other members."""

    outer: Class | None = None

    def __repr__(self) -> str:
        return f"<class {self.name}>"

    @property
    def qualified_name(self) -> str:
        return f"{self.outer.qualified_name}.{self.name}" if self.outer else self.name

    def find(self, name: str) -> Member | None:
        """Return the first member of this name along the MRO."""
        for each in self.mro:
            if name in each.members:
                return each.members[name]
        return None


@dataclass(eq=False)
class Global:
    """A module's variable."""

    module: Module
    name: str
    is_rebound: bool
    is_sure: bool
    """Whether the module's body always assigns it."""


@dataclass(frozen=True)
class Constant:
    """None, a bool, an int, a float or a str."""

    value: Any


@dataclass(frozen=True)
class Intrinsic:
    """Something that the compiler itself provides."""

    name: str


@dataclass(frozen=True)
class Unavailable:
    """A name that may be imported, and is an error to use."""

    cause: str
    remedy: str


TYPE_ONLY = Unavailable(
    "Types from typing and collections.abc exist only for annotations on Roku.",
    "Test for a concrete class, such as list, instead.",
)

Member: TypeAlias = Function | Property | ClassVariable | Class
Entity: TypeAlias = "Function | Class | Global | Constant | Intrinsic | Unavailable | Module"
