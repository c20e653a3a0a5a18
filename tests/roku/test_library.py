"""The compiled games' standard library, run under CPython against the real modules."""

import bisect
import collections
import dataclasses
import enum
import functools
import heapq
import importlib
import itertools
import json
import math
import operator
import pathlib
import random
import re
import string
import struct
import sys
import types
from unittest import mock

import pytest

from bge_roku.runtime import library, native
from roku.corpus import expected_output, load_programs
from roku.expressions import generate_program

INF = math.inf
EDGES = [0.0, -0.0, 1.0, -1.0, 0.5, -0.5, 2.0, -2.0, 3.0, -3.0, 8.0, 1000.0, 710.0, INF, -INF]
EDGES += [math.nan, 5e-324, 1e-300, 1e22, 1e300, -1e300, 1.7e308, math.pi, math.pi / 2]


def load(name):
    numbers = types.SimpleNamespace(
        floor_to_int=math.floor, ceil_to_int=math.ceil, truncate_to_int=math.trunc
    )
    with mock.patch.dict(sys.modules, {"bge_roku.runtime.numbers": numbers}):
        return importlib.import_module(f"bge_roku.runtime.library.{name}")


@pytest.fixture(autouse=True)
def device(monkeypatch):
    # The simulator's Sqr is good to about seven digits. Six leaves a margin.
    monkeypatch.setattr(native, "double", lambda template, x: float(f"{math.sqrt(x):.6g}"))
    monkeypatch.setattr(native, "long", lambda template: 1_800_000_000)
    monkeypatch.setattr(native, "small", lambda template: 12345)
    monkeypatch.setattr(native, "allocate", object.__new__)


def outcome(function, *arguments, **keywords):
    try:
        return function(*arguments, **keywords)
    except Exception as error:
        return type(error).__name__


def agree(ours, real, *arguments, **keywords):
    results = [repr(outcome(function, *arguments, **keywords)) for function in (ours, real)]
    assert results[0] == results[1], (real, arguments, keywords)


def close(name, ours, *arguments):
    got, wanted = outcome(ours, *arguments), outcome(getattr(math, name), *arguments)
    if isinstance(got, float) and isinstance(wanted, float) and 0 < abs(wanted) < INF:
        assert abs(got - wanted) <= 8 * math.ulp(wanted), (name, arguments)
    else:
        assert repr(got) == repr(wanted), (name, arguments)


def doubles(count):
    rng = random.Random(1)
    anything = [struct.unpack("d", rng.randbytes(8))[0] for _ in range(count)]
    return anything + [rng.uniform(-1, 1) * 10 ** rng.randint(-3, 7) for _ in range(3 * count)]


def test_square_roots_are_correctly_rounded():
    sqrt = load("math").sqrt
    # Just beside a square, a root comes nearest to the midpoint of two doubles.
    near = [base + i * 2.0**-53 for base in (1.0, 0.25, 2.25, 4.0) for i in range(-300, 300)]
    near += [y * math.nextafter(y, INF) for y in doubles(500)]
    for x in EDGES + near + doubles(4000) + list(range(3000)):
        agree(sqrt, math.sqrt, x)


@pytest.mark.parametrize(
    "name",
    "sin cos tan asin acos atan sinh cosh tanh asinh acosh atanh exp exp2 expm1 log log2 log10"
    " log1p cbrt degrees radians fabs floor ceil trunc frexp modf isnan isinf isfinite".split(),
)
def test_functions_of_one_number(name):
    ours = getattr(load("math"), name)
    for x in [*EDGES, *doubles(150), 7, "7", None]:
        close(name, ours, x)


@pytest.mark.parametrize("name", "atan2 hypot pow log fmod remainder copysign isclose".split())
def test_functions_of_two_numbers(name):
    ours = getattr(load("math"), name)
    values = doubles(60)
    for x, y in [*itertools.product(EDGES, EDGES), *itertools.pairwise(values)]:
        close(name, ours, x, y)


def test_exact_results_are_exact():
    ours = load("math")
    assert [ours.log10(10**n) for n in range(19)] == list(range(19))
    assert [ours.log2(2.0**n) for n in range(-60, 60)] == list(range(-60, 60))
    assert [ours.cbrt(n**3) for n in range(50)] == list(range(50))
    assert (ours.hypot(3, 4), ours.hypot(2, 3, 6), ours.dist((1, 1), (6, 13))) == (5, 7, 13)
    assert (ours.log(math.e), ours.exp(1), ours.pow(9, 0.5)) == (1, math.e, 3)
    for base, exponent in itertools.product(range(-12, 13), range(15)):
        assert ours.pow(base, exponent) == base**exponent
    for y, x in itertools.product([-1, 0, 1], repeat=2):
        assert ours.atan2(y, x) == math.atan2(y, x)
    for a, b in itertools.product(range(-2, 14), repeat=2):
        for name in ("gcd", "lcm", "comb", "perm"):
            agree(getattr(ours, name), getattr(math, name), a, b)
        agree(ours.ldexp, math.ldexp, a / 7, b * -83)
        agree(ours.factorial, math.factorial, a)
        agree(ours.isqrt, math.isqrt, (3037000499 - b - 2) ** 2 + a)
    for values in ([0.1] * 10, [1e16, 1, 1e-16], [INF, -INF], [], doubles(50)[50:]):
        agree(ours.fsum, math.fsum, values)
        agree(ours.prod, math.prod, values)


@pytest.mark.parametrize("seed", [0, 1, -7, 2**32, 2**62 + 5, True, 2.0, 1.7e9 + 0.25, -0.1, -1.0])
def test_random_sequences(seed):
    def play(source):
        source.seed(seed)
        for round_ in range(60):
            cards = list(range(round_ % 9))
            source.shuffle(cards)
            yield cards, outcome(source.choice, cards), source.getrandbits(round_)
            yield source.random(), source.uniform(-3, 9), source.randint(-5, 2**round_)
            yield outcome(source.randrange, 3, round_, 7 - round_ % 11), source.randrange(10)
            yield source.sample(range(round_ * 3), round_ % 12), source.choices("abc", k=2)
            yield source.sample("ab", 3, counts=[4, 2]), source.choices("abc", [1, 0.5, 3], k=2)
            yield source.gauss(1, 2), source.normalvariate(), source.triangular(0, 5, 1)
            yield source.expovariate(2), source.lognormvariate(0, 1), source.paretovariate(2)
            yield source.weibullvariate(1, 2)
            if round_ % 25 == 10:
                yield source.getstate()
                source.setstate(source.getstate())

    assert list(play(load("random"))) == list(play(random.Random()))


def test_an_unseeded_generator_starts_from_the_clock_and_other_seeds_are_refused():
    ours = load("random")
    assert ours.Random().random() == random.Random(12345 * 2**32 + 1_800_000_000).random()
    with pytest.raises(TypeError, match="seed types"):
        ours.seed([1])


def document(rng, depth):
    kind = rng.randrange(7 if depth else 5)
    if kind < 5:
        text = "".join(rng.choices('a"\\\n\t\x01\x7f/é😀 ', k=3))
        return [None, rng.random() < 0.5, rng.randint(-99, 99), rng.choice(EDGES), text][kind]
    items = [document(rng, depth - 1) for _ in range(rng.randrange(4))]
    return items if kind == 5 else {rng.choice(["b", "é", "a", 1, None]): item for item in items}


def test_json():
    ours, rng = load("json"), random.Random(2)
    styles = [{}, {"indent": 2}, {"indent": 0}, {"sort_keys": True}, {"separators": (",", ":")}]
    for _ in range(600):
        value = document(rng, 3)
        for style in [*styles, {"ensure_ascii": False}, {"allow_nan": False}]:
            agree(ours.dumps, json.dumps, value, **style)
        text = json.dumps(value, indent=rng.choice([None, 1]))
        at = rng.randrange(len(text))
        for variant in (text, text[:at], text[:at] + rng.choice('",:]}e.-\\') + text[at + 1 :]):
            agree(ours.loads, json.loads, variant)
    agree(ours.dumps, json.dumps, [{1}])
    agree(ours.dumps, json.dumps, [{1}], default=list)
    with pytest.raises(ours.JSONDecodeError, match=r"value: line 2 column 2 \(char 5\)"):
        ours.loads("[1,\n x]")


def test_heaps_and_bisection():
    def play(heaps, halves):
        rng = random.Random(3)
        heap = [rng.choice([int, float])(rng.randrange(6)) for _ in range(20)]
        heaps.heapify(heap)
        for _ in range(200):
            item = rng.choice([int, float])(rng.randrange(6))
            name = rng.choice(["heappush", "heappushpop", "heapreplace", "heappop", "heappop"])
            yield outcome(getattr(heaps, name), heap, *[item][: name != "heappop"]), repr(heap)
            yield heaps.nsmallest(3, heap), heaps.nlargest(3, heap, key=operator.neg)
            row = sorted(heap)
            yield [outcome(getattr(halves, n), row, item) for n in load("bisect").__all__], row
            yield list(heaps.merge(row, [1.0, 3], []))

    assert repr(list(play(load("heapq"), load("bisect")))) == repr(list(play(heapq, bisect)))


@pytest.mark.parametrize("limit", [None, 0, 5])
def test_deque(limit):
    ours, real = load("collections").deque("ab", limit), collections.deque("ab", limit)
    rng = random.Random(4)
    for _ in range(3000):
        n = rng.randint(-6, 6)
        calls = [(name, n) for name in "append appendleft rotate count index remove".split()]
        calls += [("pop",), ("popleft",), ("popleft",), ("reverse",), ("copy",), ("insert", n, 1)]
        calls += [("extend", [n, 1]), ("extendleft", [n, 2]), ("__setitem__", n, 0)]
        calls += [("__getitem__", n), ("__delitem__", n), ("__contains__", n)]
        name, *arguments = rng.choice(calls)
        agree(getattr(ours, name), getattr(real, name), *arguments)
        assert (list(ours), list(reversed(ours))) == (list(real), list(reversed(real)))
    ours.extend(range(200))
    real.extend(range(200))
    assert [ours.popleft() for _ in range(len(ours))] == list(real)


def test_dict_subclasses():
    def play(module):
        a, b = module.Counter("mississippi"), module.Counter(s=9, z=1, i=-1)
        yield repr([a + b, a - b, a | b, a & b, -b, +b, a.most_common(2), a["q"], a.total()])
        yield a <= b, a & b <= a, a > a, a == module.Counter(a, q=0), list(b.elements())
        a.subtract("sip")
        a += b
        yield repr(a), repr(module.Counter())
        groups = module.defaultdict(list, x=[0])
        groups["y"].append(1)
        yield repr(groups.copy()), outcome(lambda: module.defaultdict()[1])
        order = module.OrderedDict(a=1, b=2, c=3, d=4)
        order.move_to_end("a")
        order.move_to_end("d", last=False)
        yield list(order.items()), order.popitem(), order.popitem(last=False)
        yield order == module.OrderedDict(c=3, b=2), order == {"c": 3, "b": 2}

    assert list(play(load("collections"))) == list(play(collections))


@pytest.mark.parametrize("size", range(6))
def test_itertools(size):
    def play(m):
        row = [3, 1, 1, 0, 4][:size]
        for r in range(5):
            yield from (m.combinations(row, r), m.permutations(row, r), m.product(row, repeat=r))
            yield from (m.combinations_with_replacement(row, r), m.repeat(1, r))
            source = iter(row)
            yield from (m.islice(source, r, 4, 2), source, m.islice(row, r))
        yield from (m.accumulate(row), m.accumulate(row, max, initial=2), m.pairwise(row))
        yield from (m.chain(row, [], "a"), m.chain.from_iterable([row, row]), m.cycle(row))
        yield from (m.compress("abcd", row), m.filterfalse(None, row), m.count(size, 0.5))
        yield from (m.dropwhile(bool, row), m.takewhile(bool, row), m.zip_longest(row, "ab"))
        yield m.starmap(pow, enumerate(row))
        yield ((key, list(group)) for key, group in m.groupby(row, bool))
        yield (key for key, _ in m.groupby(row))

    for ours, real in zip(play(load("itertools")), play(itertools), strict=True):
        assert list(itertools.islice(ours, 130)) == list(itertools.islice(real, 130))


def test_functools():
    def play(m):
        yield m.partial(sorted, "bac", reverse=True)(), m.reduce(max, [1, 3], 2)
        yield outcome(m.reduce, max, []), sorted([1, 3, 2], key=m.cmp_to_key(lambda a, b: b - a))
        for decorate in (m.cache, m.lru_cache, m.lru_cache(maxsize=2), m.wraps(len)):
            calls = []
            remembered = decorate(lambda x, calls=calls: calls.append(x))
            for x in (1, 2, 1, 3, 2, 1.0, 1):
                remembered(x)
            yield repr(calls)

    assert list(play(load("functools"))) == list(play(functools))


def test_operator_and_string():
    ours = load("operator")
    for name, arguments in itertools.product(ours.__all__, [(7,), (7, 2), ("ab", "a"), ("ab", 1)]):
        if name != "itemgetter":
            agree(getattr(ours, name), getattr(operator, name), *arguments)
    assert (ours.itemgetter(1)("abc"), ours.itemgetter(2, 0)("abc")) == ("b", ("c", "a"))
    for name in set(load("string").__all__) - {"capwords"}:
        assert getattr(load("string"), name) == getattr(string, name)
    agree(load("string").capwords, string.capwords, " the  eND ")


@pytest.mark.parametrize("text", ["", "/", "a", "/a/b.png", "a//./b.tar.gz/", "../.x", "a/b.c"])
def test_paths(text):
    def play(path):
        yield path, path.parent, list(path.parents), path.name, path.stem, path.suffix, path.parts
        yield path / "x", path / "/x", "x" / path, path.joinpath("x", "y"), path.is_absolute()
        yield outcome(path.with_suffix, ".txt"), outcome(path.with_name, "n"), path.as_posix()

    ours = repr(list(play(load("pathlib").Path(text))))
    assert ours == repr(list(play(pathlib.PurePosixPath(text)))).replace("Pure", "")


def test_the_package_volume_is_a_root():
    main = load("pathlib").Path("pkg:/game/main.py")
    assert [str(parent) for parent in main.parents] == ["pkg:/game", "pkg:/"]
    assert str((main.parent / "../../art/a.png").resolve()) == "pkg:/art/a.png"


@pytest.mark.parametrize("base", ["Enum", "IntEnum", "Flag", "IntFlag"])
def test_enums(base):
    members = {"A": 1, "B": 2, "ALIAS": 1, "C": 4}
    module = load("enum")
    ours = type("Kind", (getattr(module, base),), {"_member_list_": [], "__members__": {}})
    for name, value in members.items():
        setattr(ours, name, module.add_member(ours, name, value))
    real = getattr(enum, base)("Kind", members)
    for source in (
        "k.A; k.ALIAS; str(k.B); f'{k.B:>8}'; k.C.name; k.C.value; k(2) is k.B; k(8); k(3); k(0);"
        "k.A == 1; k.A < k.B; k.B * 2.5; 7 - k.C; 'abc'[k.A]; {1: 0}[k.A]; k.A | k.C; ~k.A;"
        "k.A & 3; k.A in k.A | k.B; list(k.A | k.C); bool(k.A & k.B);"
        "str(k.A & k.B); (k.A | k.B) is k(3)"
    ).split(";"):
        check = eval(f"lambda k: {source}")
        assert repr(outcome(check, ours)) == repr(outcome(check, real)), source
    assert repr(list(ours.__class_iter__())) == repr(list(real))
    assert (ours.__class_len__(), ours.__class_getitem__("ALIAS")) == (3, ours.A)


def test_dataclasses():
    @dataclasses.dataclass
    class Pair:
        a: object
        b: object

        def __dataclass_items__(self):
            return [("a", self.a), ("b", self.b)]

        def __dataclass_replace__(self, **changes):
            return Pair(**{**dict(self.__dataclass_items__()), **changes})

    ours = load("dataclasses")
    for value in (Pair([Pair(1, (2,))], {"k": Pair(3, 4)}), 5):
        for name in ("asdict", "astuple", "is_dataclass"):
            agree(getattr(ours, name), getattr(dataclasses, name), value)
        agree(ours.replace, dataclasses.replace, value, b=0)


def test_the_corpus_runs_and_uses_every_library_name():
    programs = load_programs()
    assert len(programs) >= 160
    for name, source in programs.items():
        assert expected_output(source) == expected_output(source, "imported") != "", name
    for path in pathlib.Path(library.__file__).parent.glob("[a-z]*.py"):
        if path.stem in sys.stdlib_module_names:
            imports = re.compile(rf"^(import|from) {path.stem}\b", re.MULTILINE)
            words = set(re.findall(r"\w+", "".join(filter(imports.search, programs.values()))))
            listed = re.search(r"__all__ = \[(.*?)\]", path.read_text(), re.DOTALL)[1]
            assert set(re.findall(r"\w+", listed)) <= words, path.stem


def test_generated_expressions_are_repeatable_and_mostly_well_typed():
    source = generate_program(1, 210)
    assert source == generate_program(1, 210) != generate_program(2, 210)
    lines = expected_output(source).splitlines()
    assert len(lines) == 210
    assert 10 < sum(line.endswith("Error") for line in lines) < 70
