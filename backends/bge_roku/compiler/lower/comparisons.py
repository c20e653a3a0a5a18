"""`==`, `<`, `is`, `in` and their kin."""

from __future__ import annotations

import ast

from bge_roku.compiler import ir
from bge_roku.compiler.infer.types import (
    BOOL,
    HEAP,
    INT,
    NONE,
    NUMBER,
    OBJECT,
    PRIMITIVE,
    RAW,
    STR,
    Form,
    is_only,
)
from bge_roku.compiler.lower import (
    arithmetic,
    calls,
    conditions,
    expressions,
    type_tests,
    variables,
)
from bge_roku.compiler.lower.builder import Builder
from bge_roku.compiler.lower.type_tests import Split
from bge_roku.compiler.lower.values import Value, boolean, both, computed, constant, either, is_kind
from bge_roku.compiler.resolve.constants import fold

_ORDERINGS = {
    ast.Lt: ("<", "lt"),
    ast.LtE: ("<=", "le"),
    ast.Gt: (">", "gt"),
    ast.GtE: (">=", "ge"),
}
_MOST_SPELLED_OUT = 6


def lower_comparison(b: Builder, node: ast.Compare) -> Value:
    operation, right = node.ops[0], node.comparators[0]
    if isinstance(operation, ast.Is | ast.IsNot):
        return boolean(conditions.lower_test(b, node).code)
    if isinstance(operation, ast.In | ast.NotIn):
        found = _membership(b, node.left, right)
        return boolean(found if isinstance(operation, ast.In) else ir.negated(found))
    first, second = expressions.lower_each(b, [node.left, right])
    if first.constant and second.constant:
        if known := fold(operation, first.constant.value, second.constant.value):
            return constant(known.value)
    if isinstance(operation, ast.Eq | ast.NotEq):
        return equality(b, first, second, isinstance(operation, ast.Eq))
    return ordering(b, type(operation), first, second)


def ordering(b: Builder, operation: type[ast.cmpop], left: Value, right: Value) -> Value:
    symbol, name = _ORDERINGS[operation]
    if _are_alike(left, right) and left.type != BOOL:
        return computed(f"{left.term} {symbol} {right.term}", BOOL, left, right)
    if arithmetic.may_be_numbers(b, left, right, name) and (
        is_only(left.type, NUMBER) or is_only(right.type, NUMBER) or arithmetic.is_engine(b)
    ):
        return _as_numbers(b, symbol, f"binary.do_{name}", left, right)
    return calls.runtime(b, f"binary.do_{name}", left, right)


def _as_numbers(b: Builder, symbol: str, general: str, left: Value, right: Value) -> Value:
    """Compare two probable numbers, and call `general` if they are not."""
    left, right = b.hold(left), b.hold(right)
    # Only a number can be multiplied, whatever a device lets be compared.
    terms = [v.term if is_only(v.type, NUMBER) else f"1& * {v.term}" for v in (left, right)]
    quick = Value(f"{terms[0]} {symbol} {terms[1]}", BOOL, needs_brackets=True)
    return arithmetic.speculate(b, lambda: quick, general, left, right)


def _as_texts(b: Builder, left: Value, right: Value, is_equal: bool) -> Value:
    """Compare a str with what is probably another."""
    symbol, general = ("=", "equal") if is_equal else ("<>", "not_equal")
    return b.choose(
        both(is_kind(left, STR), is_kind(right, STR)),
        lambda: computed(f"{left.term} {symbol} {right.term}", BOOL, left, right),
        lambda: calls.runtime(b, f"operators.{general}", left, right),
    )


def equality(b: Builder, left: Value, right: Value, is_equal: bool) -> Value:
    if _are_alike(left, right):
        return computed(f"{left.term} {'=' if is_equal else '<>'} {right.term}", BOOL, left, right)
    types = left.type | right.type
    has_number = is_only(left.type, NUMBER) or is_only(right.type, NUMBER)
    is_unsure = types & OBJECT and left.type & NUMBER and right.type & NUMBER
    if has_number and is_unsure and arithmetic.is_engine(b):
        general = "operators.equal" if is_equal else "operators.not_equal"
        return _as_numbers(b, "=" if is_equal else "<>", general, left, right)
    if STR in (left.type, right.type) and types & HEAP and arithmetic.is_engine(b):
        return _as_texts(b, b.hold(left), b.hold(right), is_equal)
    if not is_equal and b.members.ways(types & OBJECT, "__ne__"):
        return calls.runtime(b, "operators.not_equal", left, right)
    ways = b.members.ways(types & OBJECT, "__eq__")
    is_custom = any(
        way.target is not b.program.runtime_class("objects.Object").members["__eq__"]
        for way in ways
    )
    shared = _kinds(left.type) & _kinds(right.type)
    if not is_custom and not shared & PRIMITIVE & ~NONE:
        equal = boolean(identity(b, left, right).code)
    elif _are_alike(left.narrowed(left.type & ~NONE), right.narrowed(right.type & ~NONE)):
        # Anything can be compared with invalid.
        equal = computed(f"{left.term} = {right.term}", BOOL, left, right)
    else:
        equal = calls.runtime(b, "operators.equal", left, right)
    return equal if is_equal else boolean(ir.negated(conditions.truth(b, equal)))


def identity(b: Builder, left: Value, right: Value) -> Split:
    """Test `left is right`, and narrow the left."""
    if right.type == NONE:
        return type_tests.of_kind(left, NONE)
    if left.type == NONE:
        return Split(is_kind(right, NONE), NONE, NONE)
    if right.type == variables.not_implemented(b).type:
        cls = b.program.runtime_class("objects.NotImplementedType")
        return type_tests.is_instance(b, b.hold(left), [cls])
    return Split(_is_same(b, left, right), left.type, left.type)


def _is_same(b: Builder, left: Value, right: Value) -> str:
    types = left.type | right.type
    widened = left.type | (INT if left.type & INT else 0)
    if not widened & right.type and not (
        types & HEAP and left.type & OBJECT and right.type & OBJECT
    ):
        return "false"
    left, right = b.hold(left), b.hold(right)
    if right.type == BOOL:
        return both(is_kind(left, BOOL), f"{left.term} = {right.term}")
    if types & PRIMITIVE:
        are_objects = left.type & OBJECT and right.type & OBJECT and not types & RAW
        if are_objects and (not types & PRIMITIVE & ~NONE or arithmetic.is_engine(b)):
            return _is_same_or_none(b, left, right).code
        return calls.runtime(b, "operators.same", left, right).code
    if not types & HEAP and all(each.form is Form.CLASS for each in b.heap.named_in(types)):
        return f"{left.term}.k = {right.term}.k"
    return _shares_mark(b, left, right).code


def _is_same_or_none(b: Builder, left: Value, right: Value) -> Value:
    """Compare what are probably objects or None, without asking either for its kind."""
    are_none = [is_kind(each, NONE) for each in (left, right)]
    first, second = (each.narrowed(each.type & ~NONE) for each in (left, right))

    def as_objects() -> Value:
        # Only an object takes a field, so anything else throws before a mark is made.
        b.line(f"{second.term}.z = invalid")
        return _shares_mark(b, first, second)

    def neither_none() -> Value:
        if (first.type | second.type) & PRIMITIVE:
            return arithmetic.speculate(b, as_objects, "operators.same", first, second)
        return _shares_mark(b, first, second)

    return b.choose(either(*are_none), lambda: boolean(both(*are_none)), neither_none)


def _shares_mark(b: Builder, left: Value, right: Value) -> Value:
    """Associative arrays cannot be compared, so mark one and look at the other."""
    b.line(f"{left.term}.z = true")
    answer = b.copy(boolean(f"{right.term}.z <> invalid"))
    b.line(f"{left.term}.z = invalid")
    return answer


def _membership(b: Builder, item_node: ast.expr, container_node: ast.expr) -> str:
    if isinstance(container_node, ast.Tuple | ast.List):
        choices = container_node.elts
        if len(choices) <= _MOST_SPELLED_OUT and all(isinstance(c, ast.Constant) for c in choices):
            item = b.hold(expressions.lower(b, item_node))
            values = expressions.lower_each(b, choices)
            if all(_are_alike(item, each) for each in values):
                found = "false"
                for each in values:
                    found = either(found, f"{item.term} = {each.term}")
                return found
            container = expressions.lower(b, container_node)
            return conditions.truth(b, calls.method(b, container, "__contains__", item))
    item, container = expressions.lower_each(b, [item_node, container_node])
    if sum(b.members.ways(container.type, "__contains__").values()) == container.type:
        return conditions.truth(b, calls.method(b, container, "__contains__", item))
    return conditions.truth(b, calls.runtime(b, "operators.contains", container, item))


def _are_alike(left: Value, right: Value) -> bool:
    """Whether BrightScript's own comparison is Python's."""
    types = left.type | right.type
    return bool(left.type and right.type) and (is_only(types, NUMBER) or types in (STR, BOOL))


def _kinds(type_: int) -> int:
    """Widen a type to all that might equal its values."""
    return type_ | (NUMBER | BOOL if type_ & (NUMBER | BOOL) else 0)
