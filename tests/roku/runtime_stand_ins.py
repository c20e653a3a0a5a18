"""Python in place of BrightScript templates, so that the runtime's algorithms run on a desktop."""

import math
import re


def _in_64_bits(number):
    assert -(2**63) <= number < 2**63, "a LongInteger would have overflowed"
    return number


def _in_32_bits(number):
    assert -(2**31) <= number < 2**31, "an Integer would have overflowed"
    return int(number)


def _quotient(dividend, divisor):
    size = abs(_in_64_bits(dividend)) // abs(_in_64_bits(divisor))
    return size if (dividend < 0) == (divisor < 0) else -size


def _power(base, exponent):
    if base == 0 and exponent < 0:
        return math.copysign(math.inf, base)
    try:
        return math.pow(base, exponent)
    except OverflowError:
        return math.inf


def _natural(number):
    assert number >= 0, "BrightScript has no negative indexes or lengths"
    return number


def _read(container, key):
    return container.get(key) if isinstance(container, dict) else container[_natural(key)]


def _probe(array, index):
    """Just past either end, an array gives invalid."""
    return None if index in (-1, len(array)) else _read(array, index)


def _write(container, key, value):
    if isinstance(container, list) and _natural(key) == len(container):
        container.append(value)
    else:
        container[key] = value


TEMPLATES = {
    "{0}": lambda value: value,
    "{0:l}": lambda number: _in_64_bits(int(number)),
    "{0:d}": float,
    "{0:i}": _in_32_bits,
    "{0:i} + 1": lambda number: number + 1,
    "{0} + {1:i}": lambda first, second: _in_32_bits(first + second),
    "{0} >= 0 and {0} < 999999999": lambda number: 0 <= number < 999999999,
    "Mid(StrI({0:i}), 2)": lambda number: f"{_in_32_bits(number): d}"[1:],
    "{0:l} \\ {1}": _quotient,
    "{0:l} mod {1}": lambda dividend, divisor: dividend - _quotient(dividend, divisor) * divisor,
    "1# * ({0:d} ^ {1:d})": _power,
    "({0}).ToStr()": lambda number: str(_in_64_bits(number)),
    "Len(Chr(128512)) = 2": lambda: False,
    'CreateObject("roRegex", {0}, "")': re.compile,
    "{0}.IsMatch({1})": lambda pattern, text: pattern.search(text) is not None,
    "Len({0})": len,
    "Mid({0}, {1:i} + 1, {2:i})": lambda text, at, count: text[_natural(at) :][: _natural(count)],
    "Mid({0}, {1:i} + 1)": lambda text, at: text[_natural(at) :],
    "Instr({2:i} + 1, {0}, {1}) - 1": str.find,
    "Asc({0})": lambda text: ord(text[0]) if text else 0,
    "Chr({0:i})": chr,
    "String({1:i}, {0})": lambda text, times: text * times,
    "LCase({0})": str.lower,
    "UCase({0})": str.upper,
    "[]": list,
    "{{}}": dict,
    "{0}.SetModeCaseSensitive()": lambda _: None,
    "{0}.Count()": len,
    "{0}[{1}]": _read,
    "{0}[{1:i}]": _read,
    "1& * {0}[{1:i}]": _read,
    '{0}[{1:i}] = ""': lambda array, index: _probe(array, index) == "",
    "{0}[{1}] = invalid": lambda array, index: _probe(array, index) is None,
    "{0}[{1}] = {2}": _write,
    "{0}[{1:i}] = {2}": _write,
    "{0}[{1}] = {2}.Count()": lambda table, name, array: _write(table, name, len(array)),
    "{0}.Push({1})": list.append,
    "{0}.Unshift({1})": lambda array, item: array.insert(0, item),
    "{0}.Append({1})": list.extend,
    "{0}.Delete({1})": dict.pop,
    "{0}.Delete({1:i})": lambda array, index: array.pop(_natural(index)),
    "{0}.Peek()": lambda array: array[-1],
    "{0}.Pop()": list.pop,
    "{0}.Clear()": list.clear,
    "{0}.Reverse()": list.reverse,
}


def install(native, monkeypatch):
    def evaluate(template, *arguments):
        return TEMPLATES[template](*arguments)

    for name in ("small", "long", "double", "text", "flag", "raw", "value", "run", "peek"):
        monkeypatch.setattr(native, name, evaluate)
    primitives = (type(None), bool, int, float, str)
    monkeypatch.setattr(native, "is_number", lambda thing: type(thing) in (int, float))
    monkeypatch.setattr(native, "is_object", lambda thing: type(thing) not in primitives)
    monkeypatch.setattr(native, "allocate", object.__new__)
    monkeypatch.setattr(native, "type_name", lambda thing: type(thing).__name__)
