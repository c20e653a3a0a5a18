"""Desugared programs stay inside the core language, and print what CPython prints."""

from __future__ import annotations

import ast
import contextlib
import io
import sys
import types
from pathlib import Path

import pytest

from bge_roku.compiler.desugar import desugar
from roku.core_language import check, to_python

ROOT = Path(__file__).parents[2]
HERE = Path(__file__).parent
PRELUDE = "def t(value):\n    print('evaluated', value)\n    return value\n"
SECTIONS = (HERE / "desugar_cases.txt").read_text().split("\n## ")[1:]
CASES = dict(section.split("\n", 1) for section in SECTIONS)
DESKTOP_ONLY = {
    "bge_svg",
    "tests",
    "host",
    "raster",
    "platform.py",
    "arrays.py",
    "decoding.py",
    "hookspecs.py",
    "inspection.py",
    "save_files.py",
}


def output(tree: ast.Module, names: dict[str, object]) -> str:
    module = sys.modules["program"] = types.ModuleType("__main__")
    vars(module).update(names)
    with contextlib.redirect_stdout(io.StringIO()) as printed:
        exec(compile(tree, "program.py", "exec", dont_inherit=True), vars(module))
    del sys.modules["program"]
    return printed.getvalue()


def translated_output(source: str, find_class=None) -> str:
    original = ast.parse(source)
    before = ast.dump(original, include_attributes=True)
    tree, problems = desugar(original, Path("program.py"), find_class)
    assert problems == []
    assert ast.dump(original, include_attributes=True) == before
    check(tree)
    return output(*to_python(tree))


def assert_same(source: str) -> None:
    expected = output(ast.parse(source), {})
    assert expected
    assert translated_output(source) == expected


@pytest.mark.parametrize("name", CASES)
def test_behaves_as_cpython_does(name: str) -> None:
    assert_same(PRELUDE + CASES[name])


@pytest.mark.skipif(sys.version_info < (3, 12), reason="the syntax is new in Python 3.12")
def test_type_parameters_and_aliases() -> None:
    assert_same(
        "type Pair[T] = tuple[T, T]\n"
        "class Box[T]:\n"
        "    def get[U](self, x: U) -> U: return x\n"
        "print(Box[int]().get(1))"
    )


def test_a_dataclass_inherits_from_another_module() -> None:
    base = (
        "from dataclasses import dataclass, field\n"
        "@dataclass\n"
        "class Base:\n"
        "    a: tuple = (1, 2)\n"
        "    b: list = field(default_factory=lambda: [3])\n"
    )
    # A second name hides the definition from the module, as an import would.
    source = base + "import program\n@dataclass\nclass Sub(program.Base):\n    c: int = 4\n"
    definition = ast.parse(base).body[1]
    printed = translated_output(
        source + "print(Sub())", lambda node: {"program.Base": definition}.get(ast.unparse(node))
    )
    assert printed == "Sub(a=(1, 2), b=[3], c=4)\n"


def test_a_dataclass_with_an_unknown_ancestor_is_refused() -> None:
    middle = ast.parse("class Middle(Unknown): pass").body[0]
    source = "import dataclasses\nfrom a import Middle\n@dataclasses.dataclass\nclass A(Middle): 0"
    _, (problem,) = desugar(
        ast.parse(source), Path("game.py"), lambda node: {"Middle": middle}.get(node.id)
    )
    assert "`Unknown`" in problem.cause


@pytest.mark.parametrize(
    ("source", "words"),
    [
        ("def f():\n    yield 1", "yield"),
        ("x = 1\nasync def f(): pass", "Asynchronous"),
        ("x = 1\ntry: pass\nexcept* OSError: pass", "except*"),
        ("if False:\n    b'x'", "Bytes"),
        ("x = 1\nx = 2j", "Complex"),
        ("x = 1\nx = '\\0'", "NUL"),
        ("x = -9223372036854775808\nx = 9223372036854775808", "64 bits"),
        ("x = 1\nclass A(metaclass=x): pass", "Metaclasses"),
        ("class A:\n    def __del__(self): pass", "__del__"),
        ("class A:\n    __setattr__ = dict.__setitem__", "__setattr__"),
        ("class A:\n    __get__ = None", "__get__"),
        ("class A:\n    __slots__ = names", "__slots__"),
        ("def f():\n    raise", "bare"),
        ("x = 1\nx.__class__ = A", "class cannot be changed"),
        ("x = 1\nx[1:2, 3]", "slice"),
        ("import enum\nA = enum.Enum('A', 'x y')", "enum"),
        ("import collections\nA = collections.namedtuple('A', names)", "named tuple"),
        ("class A(B):\n    @B.x.setter\n    def x(self, v): pass", "property"),
    ],
)
def test_refusals_name_the_line_and_a_remedy(source: str, words: str) -> None:
    tree, (problem,) = desugar(ast.parse(source), Path("game.py"))
    check(tree)
    assert words in problem.cause
    assert problem.remedy.endswith(".")
    assert problem.line == (3 if "setter" in source else 2)


def test_every_problem_is_reported() -> None:
    _, problems = desugar(ast.parse("def f():\n    yield b''\n    x = 1j"), Path("game.py"))
    assert [problem.line for problem in problems] == [2, 2, 3]


@pytest.mark.parametrize(
    ("source", "expected"),
    [
        ("a, b = 1, c", "a = 1\nb = c"),
        ("print(0 < x < 5, -5)", "print(0 < x and x < 5, -5)"),
        ("from typing import cast as c\nx = c(T, y)", "from typing import cast as c\nx = y"),
        ("isinstance(x, A | B)", "isinstance(x, (A, B))"),
        ("for x in y: f()\nelse: g()", "for x in y:\n    f()\ng()"),
    ],
)
def test_simple_code_needs_no_temporaries(source: str, expected: str) -> None:
    assert ast.unparse(desugar(ast.parse(source), Path("game.py"))[0]) == expected


def test_marks_follow_imports() -> None:
    source = "from ..platform import kernel as k\nfrom bge_core import hookimpl\n"
    source += "@k\ndef f(): pass\n@hookimpl(tryfirst=True)\ndef g(): pass"
    tree, _ = desugar(ast.parse(source), Path("bge_core/game/module.py"))
    assert [[mark.id for mark in f.decorator_list] for f in tree.body[2:]] == [["kernel"], []]


def test_portable_code_has_no_problems() -> None:
    folders = ("bge_core", "examples", "backends/bge_roku/runtime")
    files = [file for folder in folders for file in sorted((ROOT / folder).rglob("*.py"))]
    portable = [f for f in files if not DESKTOP_ONLY & set(f.relative_to(ROOT).parts)]
    assert len(portable) > 50
    problems = []
    for file in portable:
        tree, found = desugar(ast.parse(file.read_text(encoding="utf-8")), file)
        check(tree)
        problems += found
    assert problems == []
