"""The shapes that exist, their fields, and which of them have been put in containers.

All containers share one element type, HEAP. What keeps it useful is that a question about it,
such as "who has a method `update`?", is answered from the shapes that escaped, and from no others.
"""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Callable, Hashable
from functools import cache

from bge_roku.compiler.infer.solver import Cell, Solver
from bge_roku.compiler.infer.types import (
    FIRST_SHAPE_BIT,
    HEAP,
    PRIMITIVE_CLASSES,
    SHAPES,
    Form,
    Shape,
)
from bge_roku.compiler.resolve.entities import Class, Function, Property
from bge_roku.compiler.resolve.project import Project

_CLASS_OF_FORM = {
    Form.CLASS: "objects.Type",
    Form.FUNCTION: "objects.Function",
    Form.METHOD: "objects.Method",
}


class Heap:
    def __init__(self, project: Project, solver: Solver) -> None:
        self.shapes: list[Shape] = []
        self._project = project
        self._solver = solver
        self._by_subject: dict[tuple[Form, Class | Function], Shape] = {}
        self._named: dict[int, list[Shape]] = {}
        self._questions: dict[Hashable, tuple[Cell, Callable[[Shape], int]]] = {}
        self._fields: defaultdict[Shape, dict[str, Cell]] = defaultdict(lambda: defaultdict(Cell))
        self._takes_field = cache(takes_field)
        self._selected: dict[tuple[int, Hashable], int] = {}
        self.primitives = {
            bit: Shape(bit, self.instances(cls).number, Form.PRIMITIVE, cls, cls)
            for bit, path in PRIMITIVE_CLASSES.items()
            for cls in [project.runtime_class(path)]
        }

    def shape(self, form: Form, subject: Class | Function) -> Shape:
        shape = self._by_subject.get((form, subject))
        if shape is None:
            if form is Form.INSTANCE and isinstance(subject, Class):
                of_class = subject
            else:
                of_class = self._project.runtime_class(_CLASS_OF_FORM[form])
            number = len(self.shapes)
            shape = Shape(1 << (FIRST_SHAPE_BIT + number), number, form, of_class, subject)
            self._by_subject[form, subject] = shape
            self.shapes.append(shape)
        return shape

    def existing(self, form: Form, subject: Class | Function) -> Shape | None:
        return self._by_subject.get((form, subject))

    def instances(self, cls: Class) -> Shape:
        return self.shape(Form.INSTANCE, cls)

    def named_in(self, type_: int) -> list[Shape]:
        """Return the primitives and shapes that a type names itself, leaving HEAP out."""
        named = self._named.get(type_)
        if named is None:
            named = self._named[type_] = [s for bit, s in self.primitives.items() if type_ & bit]
            rest = type_ >> FIRST_SHAPE_BIT
            while rest:
                lowest = rest & -rest
                named.append(self.shapes[lowest.bit_length() - 1])
                rest ^= lowest
        return named

    def escape(self, type_: int) -> None:
        """Note that values of this type have gone where any HEAP may come from."""
        new = type_ & SHAPES & ~self._solver.escaped
        if not new:
            return
        self._solver.escaped |= new
        for shape in self.named_in(new):
            self._solver.widen(self._solver.cell(("escaped", shape)), 1)
            for cell, answer in self._questions.values():
                if found := answer(shape):
                    self._solver.widen(cell, found)
            for name, field in self._fields.get(shape, {}).items():
                self._solver.widen(self._solver.cell(("escaped field", name)), field.type)

    def ask(self, question: Hashable, answer: Callable[[Shape], int]) -> int:
        """Return the union of an unchanging answer over all shapes that escape."""
        if question not in self._questions:
            cell = Cell()
            self._questions[question] = (cell, answer)
            for shape in self.named_in(self._solver.escaped):
                cell.type |= answer(shape)
        return self._solver.read(self._questions[question][0])

    def select(self, type_: int, question: Hashable, test: Callable[[Shape], object]) -> int:
        """Return the part of a type that passes an unchanging test, with HEAP spelled out."""
        chosen = self._selected.get((type_, question))
        if chosen is None:
            chosen = sum(shape.bit & type_ for shape in self.named_in(type_) if test(shape))
            self._selected[type_, question] = chosen
        if type_ & HEAP:
            chosen |= self.ask(question, lambda shape: shape.bit if test(shape) else 0)
        return chosen

    def field_type(self, shape: Shape, name: str) -> int:
        """Return what may have been assigned to an attribute of this shape's objects."""
        type_ = self._solver.read(self._field(shape, name))
        blind = self._solver.read_key(("blind store", name))
        if blind and self._takes_field(shape, name) and self._solver.read_key(("escaped", shape)):
            type_ |= blind
        return type_

    def escaped_field_type(self, name: str) -> int:
        read = self._solver.read_key
        return read(("escaped field", name)) | read(("blind store", name))

    def field_names(self, shape: Shape) -> list[str]:
        self._solver.read_key(("field names", shape))
        return [name for name, cell in self._fields.get(shape, {}).items() if cell.type]

    def store(self, shape: Shape | None, name: str, type_: int) -> None:
        """Note an assignment to an attribute: of a shape's objects, or with None of any HEAP."""
        solver = self._solver
        if shape is None:
            solver.widen(solver.cell(("blind store", name)), type_)
            return
        cell = self._field(shape, name)
        if not cell.type:
            solver.disturb(solver.cell(("field names", shape)))
        solver.widen(cell, type_)
        if shape.bit & self._solver.escaped:
            solver.widen(solver.cell(("escaped field", name)), type_)

    def _field(self, shape: Shape, name: str) -> Cell:
        return self._fields[shape][name]


def takes_field(shape: Shape, name: str) -> bool:
    """Whether an object of this shape can hold an attribute of this name itself."""
    if shape.form in (Form.PRIMITIVE, Form.CLASS):
        return False
    if isinstance(shape.of_class.find(name), Property):
        return False
    own = [each for each in shape.of_class.mro if not each.module.is_runtime]
    if name[0] == "$" or shape.form is Form.FUNCTION:
        return True
    if not own:
        return any(each.name == "BaseException" for each in shape.of_class.mro)
    return any(each.slots is None or name in each.slots for each in own)
