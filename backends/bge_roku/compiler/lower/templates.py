"""`native`'s functions, through which the runtime and the device layer write BrightScript."""

from __future__ import annotations

import ast
import re
import string

from bge_roku.compiler.infer.types import (
    ANY,
    BOOL,
    FLOAT,
    INT,
    LONG,
    NONE,
    RAW,
    SMALL,
    STR,
    Form,
    is_only,
)
from bge_roku.compiler.lower import arithmetic, expressions, type_tests
from bge_roku.compiler.lower.builder import Builder
from bge_roku.compiler.lower.values import Grade, Value, computed, constant
from bge_roku.compiler.resolve.entities import Class

_RESULTS = {
    "small": SMALL,
    "long": LONG,
    "double": FLOAT,
    "text": STR,
    "flag": BOOL,
    "peek": BOOL,
    "raw": RAW | NONE,
    "value": ANY,
}
_WITHOUT_EFFECTS = {
    *("abs", "asc", "chr", "count", "doesexist", "fix", "instr", "int", "lcase", "left", "len"),
    *("lookup", "mid", "right", "sqr", "tostr", "type", "ucase"),
}


def call(b: Builder, name: str, node: ast.Call) -> Value:
    values = expressions.lower_each(b, node.args)
    if name == "type_name":
        return type_tests.type_name(b, values[0])
    if name == "allocate":
        return _allocate(b, values[0])
    assert values[0].constant is not None, "a template must be a constant"
    template: str = values[0].constant.value
    arguments = values[1:]
    for argument in arguments if name != "peek" else []:
        b.heap.escape(argument.type)
    code = _fill(b, template, arguments)
    if name == "run":
        b.line(code)
        if template.startswith("throw "):
            b.stop()
        return constant(None)
    is_bare = not re.search(r"[ ]", re.sub(r"\([^()]*\)|\[[^\[\]]*\]", "", template))
    value = Value(code, _RESULTS[name], Grade.FLEETING, not is_bare)
    called = {each.lower() for each in re.findall(r"(\w+)\(", template)}
    is_new = template[0] == "[" or template.startswith("{{")
    return value if called <= _WITHOUT_EFFECTS and not is_new else b.copy(value)


def _fill(b: Builder, template: str, arguments: list[Value]) -> str:
    pieces = list(string.Formatter().parse(template))
    uses = [int(index) for _, index, _, _ in pieces if index]
    arguments = [b.hold(each) if uses.count(i) > 1 else each for i, each in enumerate(arguments)]
    code = ""
    for text, index, conversion, _ in pieces:
        code += text
        if index:
            code += _convert(b, arguments[int(index)], conversion or "").term
    return code


def _convert(b: Builder, value: Value, conversion: str) -> Value:
    if conversion == "i":
        return b.as_small(value)
    if conversion == "d":
        return arithmetic.as_float(value)
    if conversion != "l" or value.type == LONG:
        return value
    if is_only(value.type, INT):
        return computed(f"1& * {value.term}", LONG, value)
    b.line(f"l& = {value.code}")
    return b.copy(Value("l&", LONG))


def _allocate(b: Builder, cls: Value) -> Value:
    type_ = 0
    for shape in b.heap.named_in(b.heap.select(cls.type, "class", lambda s: s.form is Form.CLASS)):
        assert isinstance(shape.subject, Class)
        if all(shape.subject is not each.of_class for each in b.heap.primitives.values()):
            type_ |= b.heap.instances(shape.subject).bit
    if not type_:
        b.stop()
    return b.copy(Value(f"{{c: {cls.code}}}", type_))
