"""The runtime's built-ins against CPython's own, on seeded random values."""

import builtins
import importlib
import math
import operator
import random
import struct

import pytest

from bge_roku.runtime import native
from roku import runtime_stand_ins

EDGE_FLOATS = [
    *(0.0, -0.0, 0.5, 1.5, -2.5, 2.675, 0.1 + 0.2, 1e-4, 1e-5, 1e15, 1e16, 1e22, 1e23, 9.5, 99.99),
    *(5e-324, 1e-323, 2.2250738585072014e-308, 1.7976931348623157e308, 2.0**53, 2.0**-44),
    *(0.49999999999999994, math.inf, -math.inf, math.nan),
]
# The runtime words its errors as CPython 3.11 does. These are later versions' words for the same.
REWORDED = {
    "float modulo by zero": "float modulo",
    "max() iterable argument is empty": "max() arg is an empty sequence",
    "min() iterable argument is empty": "min() arg is an empty sequence",
}


class Runtime:
    """Imports runtime modules on demand, since importing one runs templates."""

    def __getattr__(self, name):
        return importlib.import_module(f"bge_roku.runtime.{name}")


@pytest.fixture
def runtime(monkeypatch):
    runtime_stand_ins.install(native, monkeypatch)
    return Runtime()


@pytest.fixture
def rng():
    return random.Random(1)


def outcome(function, *arguments):
    try:
        return repr(function(*arguments))
    except (ArithmeticError, LookupError, TypeError, ValueError) as error:
        return type(error), REWORDED.get(str(error), str(error))


def assert_agree(ours, theirs, *arguments):
    assert outcome(ours, *arguments) == outcome(theirs, *arguments), arguments


def floats(rng, count):
    yield from EDGE_FLOATS
    for _ in range(count):
        yield struct.unpack("d", rng.randbytes(8))[0]
        yield rng.uniform(-1000, 1000)
        yield round(rng.uniform(-100, 100), rng.randrange(5))
        yield 2.0 ** rng.randrange(-1074, 1024)


def some_int(rng):
    return rng.choice((-1, 1)) * rng.getrandbits(rng.choice((2, 8, 20, 62)))


def some_text(rng, alphabet, longest):
    return "".join(rng.choices(alphabet, k=rng.randint(0, longest)))


def test_floats_print_read_back_and_hash(runtime, rng):
    for number in floats(rng, 120):
        assert_agree(runtime.number_text.float_repr, repr, number)
        assert_agree(runtime.number_text.parse_float, float, repr(number))
        assert_agree(runtime.number_text.parse_float, float, f"{number:.{rng.randrange(25)}e}")
        if not math.isnan(number):
            assert_agree(runtime.hashing.hash_float, hash, number)


def test_number_syntax(runtime, rng):
    edges = ["9007199254740993", "2.4703282292062327e-324", "2.4703282292062328e-324", "1.8e308"]
    for text in edges:
        assert_agree(runtime.number_text.parse_float, float, text)
    for _ in range(3000):
        text = some_text(rng, "00119_.e-+ xb", 5)
        assert_agree(runtime.number_text.parse_float, float, text)
        assert_agree(runtime.number_text.parse_int, int, text, rng.choice((0, 2, 10, 16)))
    assert runtime.number_text.parse_int(str(-(2**63)), 10) == -(2**63)
    with pytest.raises(OverflowError):
        runtime.number_text.parse_int(str(2**63), 10)


def test_rounding(runtime, rng):
    for number in floats(rng, 100):
        assert_agree(runtime.numbers.round_float, round, number, rng.randint(-3, 18))
        assert_agree(runtime.numbers.round_float, round, number, rng.randint(0, 3))
        assert_agree(runtime.numbers.round_int, round, rng.randint(-999, 999) * 5, -2)
        if not 2**63 <= abs(number) < math.inf:
            assert_agree(runtime.arithmetic.round_to_int, round, number)
            assert_agree(runtime.numbers.floor_to_int, math.floor, number)
            assert_agree(runtime.numbers.ceil_to_int, math.ceil, number)
            assert_agree(runtime.numbers.truncate_to_int, int, number)


def test_division_and_shifts(runtime, rng):
    numbers = runtime.numbers
    pool = list(floats(rng, 30))
    for _ in range(2000):
        pair = rng.choice(pool), rng.choice(pool)
        assert_agree(numbers.modulo_floats, operator.mod, *pair)
        assert_agree(numbers.floor_divide_floats, operator.floordiv, *pair)
        pair = some_int(rng), some_int(rng)
        assert_agree(numbers.modulo_ints, operator.mod, *pair)
        assert_agree(numbers.floor_divide_ints, operator.floordiv, *pair)
        assert_agree(numbers.shift_right, operator.rshift, pair[0], rng.randint(-1, 70))
        assert_agree(numbers.shift_left, operator.lshift, rng.randint(-9, 9), rng.randint(-1, 58))
        assert_agree(numbers.power, pow, rng.randint(-9, 9), rng.randint(-3, 18))
        assert_agree(runtime.arithmetic.power_modulo, pow, pair[0], rng.randint(-2, 9), pair[1])


def some_value(rng):
    return rng.choice(
        (some_int(rng), rng.choice(EDGE_FLOATS), rng.uniform(-1e4, 1e4), "héllo", True, None)
    )


def test_format_specs(runtime, rng):
    parts = (
        ("", "", "<", ">", "^", "=", "*^", "0=", "0<"),
        ("", "", "", "+", "-", " "),
        ("", "", "", "", "", "z"),
        ("", "", "", "#"),
        ("", "", "0"),
        ("", "1", "8", "9", "13"),
        ("", "", "", ",", "_"),
        ("", "", "", ".0", ".1", ".3", ".17"),
        ("", "", "", *"bdeEfFgGnosxX%"),
    )
    for _ in range(12000):
        spec = "".join(rng.choice(choices) for choices in parts)
        assert_agree(runtime.formatting.format_value, format, some_value(rng), spec)


def test_percent_formatting(runtime, rng):
    for _ in range(5000):
        flags = some_text(rng, "-+ #0", 2) + rng.choice(("", "7")) + rng.choice(("", ".0", ".3"))
        template = f"a%{flags}{rng.choice('diosrxXeEfFgGy')}%%"
        value = some_value(rng)
        is_past_64_bits = isinstance(value, float) and abs(value) >= 2**63
        if not (is_past_64_bits and template[-3] in "di"):
            assert_agree(runtime.strings.Str.__mod__, operator.mod, template, value)
    for case in [
        ("%(a)s", {"a": 1}),
        ("%*d %c", (-4, 1, 65)),
        ("%s", (1, 2)),
        ("%s%s", 1),
        ("%", 1),
    ]:
        assert_agree(runtime.strings.Str.__mod__, operator.mod, *case)


@pytest.mark.parametrize(
    "template",
    [
        "{} {}",
        "{1}{0!r:>8}",
        "{{{}}}",
        "{:{}}",
        "{2[1]}",
        "{1.real}",
        "{}{0}",
        "{3}",
        "{",
        "}",
        "{x}",
    ],
)
def test_str_format(runtime, template):
    assert_agree(runtime.strings.Str.format, str.format, template, "a", 5, [1, 2])


def test_str_methods(runtime, rng):
    plain = "lower upper title capitalize swapcase casefold islower isupper istitle isalpha isalnum"
    plain += " isdigit isspace isidentifier splitlines expandtabs strip split rsplit __repr__"
    for _ in range(400):
        text = some_text(rng, "aaabbB1  -\t\r\n'\\éßΣЖ😀", 7)
        part = some_text(rng, "ab ", 2)
        bounds = [rng.choice((None, rng.randint(-8, 8))) for _ in range(rng.randrange(3))]
        most = rng.randint(-1, 2)
        calls = [(name,) for name in plain.split()]
        for name in ("find", "rfind", "index", "count", "startswith", "endswith"):
            calls.append((name, part, *bounds))
        for name in ("lstrip", "rstrip", "partition", "rpartition", "removeprefix", "removesuffix"):
            calls.append((name, part))
        for name in ("center", "ljust", "rjust", "zfill", "__getitem__"):
            calls.append((name, rng.randint(-3, 10)))
        calls += [("split", part or None, most), ("rsplit", part or None, most)]
        calls += [("replace", part, "$&", most), ("join", part)]
        for name, *arguments in calls:
            assert_agree(getattr(runtime.strings.Str, name), getattr(str, name), text, *arguments)


def test_case_tables(runtime):
    for character in map(chr, range(1, 0x2000)):
        assert runtime.letters.small_letter(character) in (character, character.lower())
        assert runtime.letters.capital_letter(character) in (character, character.upper())
        assert character.isalpha() or not runtime.letters.is_letter(ord(character))


def assert_same_call(ours, theirs, name, *arguments):
    assert_agree(getattr(ours, name), getattr(theirs, name), *arguments)
    assert repr(ours) == repr(theirs)


def test_list_edits(runtime, rng):
    ours, theirs = runtime.lists.List(), []
    for _ in range(3000):
        index, item = rng.randint(-9, 9), rng.randrange(6)
        calls = [("append", item), ("insert", index, item), ("pop", index), ("remove", item)]
        calls += [("extend", (item, 1)), ("index", item, index), ("__setitem__", index, item)]
        assert_same_call(ours, theirs, *rng.choice(calls))
        bounds = [rng.choice((None, rng.randint(-4, 4))) for _ in range(3)]
        name, *rest = rng.choice([("__getitem__",), ("__delitem__",), ("__setitem__", [7] * item)])
        result = outcome(getattr(ours, name), runtime.slices.Slice(*bounds), *rest)
        assert result == outcome(getattr(theirs, name), slice(*bounds), *rest)
    ours.append(ours)
    theirs.append(theirs)
    assert repr(ours) == repr(theirs)


@pytest.mark.parametrize("kind", [list, tuple])
def test_sequence_operators(runtime, rng, kind):
    ours = runtime.lists.List if kind is list else runtime.tuples.Tuple
    for _ in range(500):
        first, second = (some_text(rng, "ab", 3) for _ in range(2))
        function = getattr(operator, rng.choice("add eq ne lt le gt ge".split()))
        expected = function(kind(first), kind(second))
        assert repr(function(ours(first), ours(second))) == repr(expected)
        times = rng.randint(-1, 11)
        assert repr(ours(first) * times) == repr(kind(first) * times)


@pytest.mark.parametrize("name", ["Exception", "KeyError", "OSError", "SystemExit"])
@pytest.mark.parametrize("arguments", [(), ("a",), (200, "b"), (200, "b", "c.png")])
def test_exception_text(runtime, name, arguments):
    ours = getattr(runtime.exceptions, name)(*arguments)
    theirs = getattr(builtins, name)(*arguments)
    assert (str(ours), repr(ours), ours.args) == (str(theirs), repr(theirs), theirs.args)


@pytest.mark.parametrize("key", [None, operator.itemgetter(0)])
@pytest.mark.parametrize("reverse", [False, True])
def test_sorting_is_stable(runtime, rng, key, reverse):
    for size in range(70):
        items = [(rng.randrange(9), rng.random()) for _ in range(size)]
        result = runtime.lists.sort_copy(items, key=key, reverse=reverse)
        assert list(result) == sorted(items, key=key, reverse=reverse)


def test_dict_edits(runtime, rng):
    # The tuples with -1 and -2 share a hash.
    keys = [*range(20), 1.0, True, 0.5, None, "a", "A", "1", (-1, -1), (-1, -2), (-2, -1), (-2, -2)]
    ours, theirs = runtime.dicts.empty(), {}
    for step in range(4000):
        key = rng.choice(keys)
        calls = [("__setitem__", key, step), ("setdefault", key), ("pop", key), ("get", key)]
        calls += [("__delitem__", key), ("update", [(key, step)]), ("copy",), ("items",)]
        assert_same_call(ours, theirs, *(rng.choice(calls) if step % 50 else ("popitem",)))
    assert list(reversed(ours)) == list(reversed(theirs))
    assert ours == ours.copy()
    keys_left = iter(ours)
    ours["new"] = 1
    with pytest.raises(RuntimeError, match="changed size"):
        next(keys_left)


def test_set_algebra(runtime, rng):
    names = "or_ and_ sub xor ior iand isub ixor le lt ge gt eq".split()
    for _ in range(1000):
        first, second = (rng.sample(range(8), rng.randrange(7)) for _ in range(2))
        function = getattr(operator, rng.choice(names))
        result = function(runtime.sets.Set(first), runtime.sets.FrozenSet(second))
        assert repr(result).replace("Set", "set") == repr(function(set(first), frozenset(second)))


def test_ranges(runtime, rng):
    for _ in range(500):
        bounds = rng.randint(-9, 9), rng.randint(-9, 9), rng.choice((-3, -1, 1, 2))
        ours, theirs = runtime.ranges.Range(*bounds), range(*bounds)
        assert [*ours, *reversed(ours)] == [*theirs, *reversed(theirs)]
        assert_same_call(ours, theirs, rng.choice(("index", "__getitem__")), rng.randint(-9, 9))


def test_iterators(runtime, rng):
    iterators = runtime.iterators
    for _ in range(200):
        rows = [some_text(rng, "ab", 2) for _ in range(rng.randint(1, 3))]
        assert_agree(
            lambda *rows: list(iterators.Zip(*rows, strict=True)),
            lambda *rows: list(zip(*rows, strict=True)),
            *rows,
        )
        assert list(iterators.Map(max, *rows)) == list(map(max, *rows))
        assert list(iterators.Enumerate(iterators.Filter(None, rows), 1)) == list(
            enumerate(filter(None, rows), 1)
        )
        assert list(iterators.Reversed(rows[0])) == list(reversed(rows[0]))
        assert_agree(runtime.reductions.greatest, max, *rows)
        assert_agree(runtime.reductions.least, min, *rows)
    with pytest.raises(ValueError, match=r"not enough values to unpack \(expected 3, got 2\)"):
        iterators.unpack("ab", 3)
