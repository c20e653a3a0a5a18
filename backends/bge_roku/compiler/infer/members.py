"""What an attribute name means for a shape, when the object itself does not hold it."""

from __future__ import annotations

import enum
from typing import Any, NamedTuple

from bge_roku.compiler.infer.heap import Heap
from bge_roku.compiler.infer.solver import Solver
from bge_roku.compiler.infer.types import HEAP, Form, Shape
from bge_roku.compiler.resolve.entities import Class, ClassVariable, Function, Member, Property

# What these operations call when they are applied to a class, as to an enum.
_ON_CLASSES = {
    f"__{name}__": f"__class_{name}__"
    for name in ("contains", "getitem", "iter", "len", "reversed")
}


class How(enum.IntEnum):
    METHOD = enum.auto()  # Call the function with the receiver first.
    CLASS_METHOD = enum.auto()  # Call it with the receiver's class first.
    PLAIN = enum.auto()  # Call it without the receiver.
    PROPERTY = enum.auto()
    VARIABLE = enum.auto()  # Read it from the first of some classes to have it.
    OWN_VARIABLE = enum.auto()  # The same from a class, so a function there is not bound.
    CONSTANT = enum.auto()  # The target is (type, value), so that 1, 1.0 and True stay apart.
    CLASS = enum.auto()  # A class defined in the class.
    FALLBACK = enum.auto()  # Ask `__getattr__`.
    INVOKE = enum.auto()  # `__call__` of a function, a bound method or a class: its shape.
    BASES = enum.auto()  # `__mro__`


class Way(NamedTuple):
    how: How
    target: Any


class Members:
    def __init__(self, heap: Heap, solver: Solver) -> None:
        self._heap = heap
        self._solver = solver
        self._groups: dict[tuple[int, str, Class | None, int], dict[Way, int]] = {}
        self._known: dict[tuple[str, Class | None, int], dict[Shape, Way | None]] = {}
        self._declared: dict[Shape, set[str]] = {}

    def ways(self, type_: int, name: str, after: Class | None = None) -> dict[Way, int]:
        """Group the part of a type that has an attribute by how it is reached.

        `after` starts the search past that class, as `super()` does.
        """
        assigned = self._solver.read_key(("assigned on classes", name))
        if type_ & HEAP:
            type_ |= self._heap.ask(
                ("has", name, after, assigned),
                lambda shape: shape.bit if self._search(shape, name, after, assigned) else 0,
            )
        key = (type_, name, after, assigned)
        groups = self._groups.get(key)
        if groups is not None:
            return groups
        groups = self._groups[key] = {}
        known = self._known.setdefault(key[1:], {})
        for shape in self._heap.named_in(type_):
            if shape not in known:
                known[shape] = self._search(shape, name, after, assigned)
            way = known[shape]
            if way is not None:
                groups[way] = groups.get(way, 0) | (shape.bit & type_)
        return groups

    def on_class(self, cls: Class, name: str) -> Way | None:
        """Return the way to `Name.attribute`, where the class is named outright."""
        member = cls.find(name)
        if isinstance(member, Function) and "classmethod" not in member.marks:
            return Way(How.PLAIN, member)
        return next(iter(self.ways(self._heap.shape(Form.CLASS, cls).bit, name)), None)

    def note_assignment(self, cls: Class, name: str) -> None:
        """Note that a class variable is assigned outside its class's body."""
        cell = self._solver.cell(("assigned on classes", name))
        self._solver.widen(cell, self._heap.instances(cls).bit)

    def _search(self, shape: Shape, name: str, after: Class | None, assigned: int) -> Way | None:
        # Every shape in a container is asked for every name, and few have it.
        declared = self._declared.get(shape)
        if declared is None:
            declared = self._declared[shape] = _declared_names(shape)
        if not (name in declared or assigned or name[:2] == "__" or "__getattr__" in declared):
            return None
        if shape.form in (Form.CLASS, Form.FUNCTION, Form.METHOD):
            if name == "__call__":
                return Way(How.INVOKE, shape)
            if name in ("__name__", "__qualname__"):
                subject = shape.subject
                return constant(subject.name if name == "__name__" else subject.qualified_name)
        if shape.form is Form.CLASS and isinstance(shape.subject, Class):
            if name == "__mro__":
                return Way(How.BASES, shape.subject)
            way = self._along(shape.subject, _ON_CLASSES.get(name, name), after, assigned)
            if way is not None and way.how is How.CLASS_METHOD:
                return Way(How.METHOD, way.target)
            if way is not None and way.how is How.VARIABLE:
                return Way(How.OWN_VARIABLE, way.target)
            # An operator on a class is its type's business, not its instances'.
            is_operator = name[:2] == "__" and name not in ("__init__", "__match_args__")
            if way is not None and way.how is How.METHOD and not is_operator:
                return Way(How.PLAIN, way.target)
            if way is not None and way.how not in (How.METHOD, How.PROPERTY) and name != "__hash__":
                return way
        way = self._along(shape.of_class, name, after, assigned)
        fallback = shape.of_class.find("__getattr__")
        if way is None and isinstance(fallback, Function) and name[:2] != "__" and name[0] != "$":
            return Way(How.FALLBACK, fallback)
        return way

    def _along(self, cls: Class, name: str, after: Class | None, assigned: int) -> Way | None:
        order = cls.mro
        if after is not None:
            order = order[order.index(after) + 1 :] if after in order else []
        holders: list[Class] = []
        for each in order:
            member = each.members.get(name)
            is_assigned = bool(assigned and assigned & self._heap.instances(each).bit)
            if isinstance(member, ClassVariable):
                if member.constant is not None and not holders and not is_assigned:
                    return constant(member.constant.value)
                return Way(How.VARIABLE, (*holders, each))
            if member is not None:
                return _way_to(member, name)
            if is_assigned:
                holders.append(each)
        return Way(How.VARIABLE, tuple(holders)) if holders else None


def constant(value: object) -> Way:
    return Way(How.CONSTANT, (type(value), value))


def _declared_names(shape: Shape) -> set[str]:
    classes = shape.of_class.mro + (shape.subject.mro if isinstance(shape.subject, Class) else [])
    return {name for each in classes for name in each.members}


def _way_to(member: Member, name: str) -> Way:
    if isinstance(member, Property):
        return Way(How.PROPERTY, member)
    if not isinstance(member, Function):
        return Way(How.CLASS, member)
    if "staticmethod" in member.marks or name == "__new__":
        return Way(How.PLAIN, member)
    if "classmethod" in member.marks or name == "__init_subclass__":
        return Way(How.CLASS_METHOD, member)
    return Way(How.METHOD, member)
