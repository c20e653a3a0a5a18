"""The public names of a package and their docstrings, read from its source without running it."""

import builtins
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path

import griffe


@dataclass
class Entry:
    """A public class, function or value, or a member of a class."""

    name: str
    signature: str
    text: str
    """Its docstring, or nothing if it has none of its own."""
    is_documented: bool
    module: str
    """The module that defines it."""
    line: int
    bases: list[str] = field(default_factory=list)
    """The nearest public classes that it derives from, whose members it does not repeat."""
    members: list["Entry"] = field(default_factory=list)


def read_api(folder: Path, modules: list[str]) -> dict[str, list[Entry]]:
    """Each module's `__all__`. A name that several export is listed under the first."""
    package = griffe.load(modules[0].split(".")[0], search_paths=[folder], allow_inspection=False)
    exported: dict[str, tuple[str, griffe.Object]] = {}
    for path in modules:
        module = package.modules_collection[path]
        for name in module.exports:
            target = module.members[str(name)]
            target = target.final_target if target.is_alias else target
            exported.setdefault(target.path, (path, target))
    api: dict[str, list[Entry]] = {path: [] for path in modules}
    for path, target in exported.values():
        if isinstance(target, griffe.Class):
            api[path].append(_describe_class(target, set(exported)))
        else:
            api[path].append(_describe(target))
    return api


def undocumented(api: dict[str, list[Entry]]) -> list[str]:
    """A line for each public name that nothing describes: its file, line and name."""
    entries = [each for listed in api.values() for top in listed for each in (top, *top.members)]
    missing = {(each.module, each.line, each.name) for each in entries if not each.is_documented}
    return [
        f"{module.replace('.', '/')}.py:{line}: {name}" for module, line, name in sorted(missing)
    ]


def _describe(target: griffe.Object) -> Entry:
    text = target.docstring.value if target.docstring else _comment(target)
    return Entry(
        name=target.name,
        signature=_signature(target),
        text=text,
        is_documented=bool(text),
        module=target.module.path,
        line=target.lineno or 0,
    )


def _describe_class(cls: griffe.Class, public: set[str]) -> Entry:
    entry = _describe(cls)
    bases = [base for base in cls.mro() if base.path in public]
    beyond = {older.path for base in bases for older in base.mro()}
    entry.bases = [base.name for base in bases if base.path not in beyond]
    entry.bases += [str(base) for base in cls.bases if hasattr(builtins, str(base))]
    inherited = beyond | {base.path for base in bases}
    owners = [cls, *(base for base in cls.mro() if base.path not in inherited)]
    members: dict[str, Entry] = {}
    for owner, member in _public_members(owners):
        described = _describe(member)
        if not described.text:
            if any(member.name in base.all_members for base in bases):
                continue
            # A class's docstring may describe several of its attributes in one sentence.
            prose = owner.docstring.value if owner.docstring else ""
            described.is_documented = member.is_attribute and f"`{member.name}`" in prose
        if member.name not in members or not members[member.name].is_documented:
            members[member.name] = described
    entry.members = list(members.values())
    return entry


def _public_members(owners: list[griffe.Class]) -> Iterator[tuple[griffe.Class, griffe.Object]]:
    for owner in owners:
        for name, member in owner.members.items():
            if isinstance(member, griffe.Object) and not name.startswith("_"):
                yield owner, member


def _comment(target: griffe.Object) -> str:
    """Constants that number a table's columns are described by a comment at the end of the line."""
    if not target.is_attribute:
        return ""
    return target.lines[-1].partition("  # ")[2] if target.lines else ""


def _signature(target: griffe.Object) -> str:
    if isinstance(target, griffe.Class):
        parameters = _parameters(target.parameters)
        return f"{target.name}({parameters})" if parameters else ""
    if isinstance(target, griffe.Function):
        kinds = [
            f"@{label} " for label in ("classmethod", "staticmethod") if label in target.labels
        ]
        returns = "" if str(target.returns) == "None" else f" -> {target.returns}"
        return f"{''.join(kinds)}{target.name}({_parameters(target.parameters)}){returns}"
    assert isinstance(target, griffe.Attribute), f"{target.path} is a module."
    annotation = f": {target.annotation}" if target.annotation else ""
    # An expression in a class is its constructor's business, but a constant is its value.
    is_shown = isinstance(target.value, str) or target.name.isupper()
    return f"{target.name}{annotation}{_default(annotation, target.value) if is_shown else ''}"


def _parameters(parameters: griffe.Parameters) -> str:
    words: list[str] = []
    for each in parameters:
        # `**unknown` only catches misspelled keywords.
        if each.name in ("self", "cls", "unknown") or each.name.startswith("_"):
            continue
        stars = {"variadic positional": "*", "variadic keyword": "**"}.get(each.kind.value, "")
        if each.kind.value == "keyword-only" and not any(word[0] == "*" for word in words):
            words.append("*")
        annotation = f": {each.annotation}" if each.annotation else ""
        default = "" if stars else _default(annotation, each.default)
        words.append(f"{stars}{each.name}{annotation}{default}")
    return ", ".join(words)


def _default(annotation: str, value: object) -> str:
    if value is None:
        return ""
    is_rgb = "Color" in annotation and str(value).isdigit()
    return f" = 0x{int(str(value)):06X}" if is_rgb else f" = {value}"
