"""A game and all the modules that it draws on. Nothing here runs any of them."""

from __future__ import annotations

import ast
import builtins
import importlib.util
import sys
import warnings
from functools import cached_property, partial
from pathlib import Path

from bge_core.inspection import plugin_packages
from bge_roku.compiler.recursion import deep_recursion
from bge_roku.compiler.resolve import finding, reading
from bge_roku.compiler.resolve.entities import (
    TYPE_ONLY,
    Class,
    Constant,
    Entity,
    Function,
    Intrinsic,
    Unavailable,
)
from bge_roku.compiler.resolve.modules import Module, Origin
from bge_roku.compiler.resolve.operator_source import operator_source
from bge_roku.compiler.resolve.originals import Originals

INTRINSIC_BUILTINS = (
    "callable",
    "delattr",
    "getattr",
    "hasattr",
    "isinstance",
    "issubclass",
    "setattr",
    "super",
)
_PLATFORM_INTRINSICS = ("get_field", "is_replaced", "kernel", "lift_defaults", "set_field")
_BUILTIN_REMEDIES = {
    "open": "Read a file with Path.read_text, and keep values with game.save_value.",
    "input": "Read buttons from game.input.",
    "exit": "Use sys.exit or game.end.",
    "quit": "Use sys.exit or game.end.",
    "vars": "Keep the values in a dict.",
    **dict.fromkeys(("eval", "exec", "compile"), "Write the code out; a Roku cannot compile it."),
    **dict.fromkeys(("property", "staticmethod", "classmethod"), "Use it as a decorator."),
}


def _is_reflection(call: ast.Call) -> bool:
    name = getattr(call.func, "id", None) or getattr(call.func, "attr", "")
    return str(name).removeprefix("$builtins.") in (
        "getattr",
        "hasattr",
        "setattr",
        "delattr",
        "__setattr__",
    )


class _Annotations(Module):
    """`typing` and its like: any name can be imported, and none exists at run time."""

    def lookup(self, name: str) -> Entity | None:
        return Constant(False) if name == "TYPE_CHECKING" else TYPE_ONLY


class Project:
    """Loads a script and the game's own modules at once, and all others when they are named."""

    def __init__(self, script: Path) -> None:
        self.script = script
        self.modules: dict[str, Module] = {}
        self.assigned_on_modules: set[str] = set()
        """Attributes that the game assigns on something other than `self`, perhaps a module."""
        self.deleted_attributes: set[str] = set()
        self.game_attributes: set[str] = set()
        """Every attribute name in the game's and its plugins' code."""
        self.generated = {f"{finding.RUNTIME_PACKAGE}.binary": operator_source()}
        """The source of each module that has no file, by name."""
        self._originals = Originals(self)
        self._imports: set[str] = set()
        self._strings: set[str] = set()
        self.path_steps: set[str] = set()
        """Each name that the game writes in a string, alone or between dots."""
        self._unsurveyed: list[Module] = []
        with deep_recursion():
            self.main = self._load("__main__", script, Origin.GAME)
            self._survey()

    @property
    def uses_engine(self) -> bool:
        return "bge_core" in self._imports

    def user_modules(self) -> dict[str, Path]:
        """Return the files of the game's own modules, by name."""
        own = [each for each in self.modules.values() if each.origin is Origin.GAME]
        return {each.name: each.path for each in own if each.path.is_file()}

    def imported_packages(self) -> set[str]:
        """Return the top-level names that the game and its plugins import."""
        return set(self._imports)

    def strings(self) -> set[str]:
        """Return the string constants in the game and its plugins."""
        return set(self._strings)

    def add_generated(self, name: str, source: str) -> None:
        """Supply a module's source, in place of any file."""
        self.generated[name] = source

    def runtime(self, path: str) -> Entity:
        """Return `module.name` of the runtime."""
        module_name, _, name = path.rpartition(".")
        if module_name == "builtins":
            found = self.builtin(name)
        else:
            is_library = module_name in self._library_names
            package = finding.LIBRARY_PACKAGE if is_library else finding.RUNTIME_PACKAGE
            module = self.find(f"{package}.{module_name}", None)
            found = module.lookup(name) if isinstance(module, Module) else None
        assert found is not None, f"the runtime has no {path}"
        return found

    def runtime_class(self, path: str) -> Class:
        found = self.runtime(path)
        assert isinstance(found, Class), path
        return found

    def runtime_function(self, path: str) -> Function:
        found = self.runtime(path)
        assert isinstance(found, Function), path
        return found

    def supported_builtins(self) -> list[str]:
        return sorted([*self._builtins.public_names(), *INTRINSIC_BUILTINS, "NotImplemented"])

    def builtin(self, name: str) -> Entity | None:
        if name in INTRINSIC_BUILTINS or name == "NotImplemented":
            return Intrinsic(name)
        found = self._builtins.lookup(name) if name[0] != "_" else None
        if found is None and hasattr(builtins, name):
            remedy = _BUILTIN_REMEDIES.get(name, "See docs/portable-python.md for those that are.")
            return Unavailable(f"The built-in {name} is not available on Roku.", remedy)
        return found

    @cached_property
    def builtin_names(self) -> dict[tuple[str, str], str]:
        """The Python name of each built-in, by its runtime module and its name there."""
        names: dict[tuple[str, str], str] = {}
        for statement in self._builtins.body:
            if isinstance(statement, ast.ImportFrom):
                for alias in statement.names:
                    names.setdefault(
                        (statement.module or "", alias.name), alias.asname or alias.name
                    )
        return names

    def find(self, name: str, importer: Module | None) -> Module | Unavailable:
        """Return the module that `import name` gives."""
        top, _, rest = name.partition(".")
        if importer is not None and importer.origin is Origin.GAME:
            own = finding.file_in(self.script.parent, top)
            is_shadowing = own is not None and own.is_file() and top != "bge_core"
            if (is_shadowing and top not in sys.builtin_module_names) or (
                own is not None and not self._is_known(top)
            ):
                assert own is not None
                return self.descend(self._load(top, own, Origin.GAME), rest)
        if name in finding.ANNOTATION_MODULES:
            if name not in self.modules:
                self.modules[name] = _Annotations(self, name, Path(name), Origin.RUNTIME)
            return self.modules[name]
        if name in self._library_names:
            return self.find(f"{finding.LIBRARY_PACKAGE}.{name}", None)
        is_ours = top in ("bge_core", "bge_roku")
        if is_ours or top in self.plugin_packages:
            path = self.modules[top].path if top in self.modules else finding.installed_file(top)
            if path is not None:
                is_ours = is_ours or self.plugin_packages[top] == "bge-engine"
                origin = Origin.ENGINE if is_ours else Origin.PLUGIN
                return self.descend(self._load(top, path, origin), rest)
        return finding.unsupported_module(name)

    def submodule(self, package: Module, name: str) -> Module | Unavailable | None:
        full_name = f"{package.name}.{name}"
        if full_name in finding.TWINS:
            return self.find(finding.TWINS[full_name], None)
        if full_name in finding.DESKTOP_MODULES:
            return Unavailable(f"{full_name} works only on a desktop.", "Leave it out of the game.")
        if full_name in self.modules:
            return self.modules[full_name]
        path = finding.file_in(package.path.parent, name) if package.is_package else None
        if path is None and full_name in self.generated:
            path = package.path.parent / f"{name}.py"
        is_runtime = f"{full_name}.".startswith(f"{finding.RUNTIME_PACKAGE}.")
        origin = Origin.RUNTIME if is_runtime else package.origin
        return None if path is None else self._load(full_name, path, origin)

    def source_of(self, importer: Module, statement: ast.ImportFrom) -> Module | Unavailable:
        """Return the module that a `from` statement names."""
        if not statement.level:
            return self.find(statement.module or "", importer)
        parts = importer.name.split(".")
        kept = len(parts) - statement.level + importer.is_package
        package = self.modules.get(".".join(parts[: max(kept, 0)]))
        if package is None:
            return Unavailable("This relative import leaves its package.", "Make it absolute.")
        return self.descend(package, statement.module or "")

    def imported(
        self, importer: Module, statement: ast.Import | ast.ImportFrom, name: str
    ) -> Entity:
        """Return what an import statement binds to one of its names."""
        for alias in reversed(statement.names):
            if (alias.asname or alias.name.partition(".")[0]) == name:
                if isinstance(statement, ast.Import):
                    whole = self.find(alias.name, importer)
                    is_whole = alias.asname or isinstance(whole, Unavailable)
                    return whole if is_whole else self.find(name, importer)
                source = self.source_of(importer, statement)
                if isinstance(source, Unavailable):
                    return source
                return source.member(alias.name) or self.missing_member(source, alias.name)
        raise AssertionError(name)

    def missing_member(self, module: Module, name: str) -> Entity:
        """Explain a name that a module does not have."""
        short_name = module.name.rpartition(".")[2]
        if (short_name, name) == ("collections", "abc"):
            return self.find("collections.abc", None)
        if module.name == finding.TWINS["bge_core.platform"]:
            cause = "Screenshots and Pillow images exist only on a desktop."
            return Unavailable(cause, "Use `bge run --screenshot` instead.")
        if module.is_runtime:
            offered = ", ".join(module.public_names())
            return Unavailable(
                f"{short_name}.{name} is not available on Roku.", f"{short_name} has {offered}."
            )
        remedy = "Check its spelling."
        if name in self.assigned_on_modules:
            remedy = f"Give it a first value in {module.path.name}."
        return Unavailable(f"The module {module.name} has no {name}.", remedy)

    @cached_property
    def plugin_packages(self) -> dict[str, str]:
        """The distribution of each top-level package that has a `bge` entry point."""
        return plugin_packages()

    @cached_property
    def _library_names(self) -> list[str]:
        return finding.library_names()

    @cached_property
    def _builtins(self) -> Module:
        module = self.find(f"{finding.RUNTIME_PACKAGE}.builtins", None)
        assert isinstance(module, Module)
        return module

    def _is_known(self, top: str) -> bool:
        """Whether a folder of this name, without `__init__.py`, would lose to a real module."""
        return top in sys.stdlib_module_names or importlib.util.find_spec(top) is not None

    def descend(self, package: Module, rest: str) -> Module | Unavailable:
        """Return the module at a dotted path below a package."""
        for name in rest.split(".") if rest else []:
            found = self.submodule(package, name)
            if not isinstance(found, Module):
                missing = f"There is no module {package.name}.{name}."
                return found or Unavailable(missing, "Check its spelling.")
            package = found
        return package

    def _load(self, name: str, path: Path, origin: Origin) -> Module:
        if name in self.modules:
            return self.modules[name]
        module = self.modules[name] = Module(self, name, path, origin)
        self._provide(module)
        # The backend's own package is desktop code, and `native` is all intrinsics.
        if name not in ("bge_roku", f"{finding.RUNTIME_PACKAGE}.native"):
            self._parse(module)
            find_class = partial(self._originals.find, module)
            body, problems = reading.translate(module, find_class)
            module.problems += problems
            module.set_body(body)
        return module

    def _parse(self, module: Module) -> None:
        try:
            if module.name in self.generated:
                module.source = self.generated[module.name]
            elif module.path.is_file():
                module.source = importlib.util.decode_source(module.path.read_bytes())
            with warnings.catch_warnings(action="ignore"):
                if not module.is_trusted:
                    # Finds the errors that parsing alone does not, such as a stray `break`.
                    compile(module.source, str(module.path), "exec", dont_inherit=True)
                module.tree = reading.parse(module)
        except SyntaxError as error:
            module.report(error.lineno or 1, f"SyntaxError: {error.msg}.", "Mend it first.")
        except (OSError, ValueError, RecursionError, MemoryError) as error:
            module.report(
                1, f"The file cannot be read: {error}.", "Save it as UTF-8 Python source."
            )
        if not module.is_trusted:
            self._note_contents(module)
            self._unsurveyed.append(module)

    def _provide(self, module: Module) -> None:
        module.provided["__name__"] = Constant(module.name)
        if module.origin is Origin.GAME:
            relative = module.path.relative_to(self.script.parent).as_posix()
            module.provided["__file__"] = Constant(f"pkg:/game/{relative}")
        elif module.name == f"{finding.RUNTIME_PACKAGE}.native":
            for node in ast.parse(module.path.read_bytes()).body:
                if isinstance(node, ast.FunctionDef):
                    module.provided[node.name] = Intrinsic(f"native.{node.name}")
        elif module.name == finding.TWINS["bge_core.platform"]:
            module.provided.update({name: Intrinsic(name) for name in _PLATFORM_INTRINSICS})
        elif module.name == "bge_core":
            module.provided["hookimpl"] = Intrinsic("hookimpl")
        elif module.name == f"{finding.RUNTIME_PACKAGE}.objects":
            module.provided["TypeOnly"] = TYPE_ONLY

    def _note_contents(self, module: Module) -> None:
        for node in ast.walk(module.tree):
            if isinstance(node, ast.Constant) and isinstance(node.value, str):
                self._strings.add(node.value)
            elif isinstance(node, ast.Attribute):
                if isinstance(node.ctx, ast.Del):
                    self.deleted_attributes.add(node.attr)
                if not isinstance(node.ctx, ast.Load) and getattr(node.value, "id", "") != "self":
                    self.assigned_on_modules.add(node.attr)
            elif isinstance(node, ast.Name) and node.id == "delattr":
                self.deleted_attributes.add("*")

    def _survey(self) -> None:
        """Load all that the game imports, wherever it does so, and note its attribute names."""
        while self._unsurveyed:
            module = self._unsurveyed.pop()
            for node in ast.walk(ast.Module(module.body, [])):
                if isinstance(node, ast.Attribute):
                    self.game_attributes.add(node.attr)
                elif isinstance(node, ast.Constant) and isinstance(node.value, str):
                    self.path_steps.update(node.value.split("."))
                elif isinstance(node, ast.Call) and getattr(node.func, "id", "") == "dict":
                    self.path_steps.update(each.arg for each in node.keywords if each.arg)
                elif isinstance(node, ast.Call) and _is_reflection(node):
                    names = [each.value for each in node.args if isinstance(each, ast.Constant)]
                    self.game_attributes.update(n for n in names if isinstance(n, str) and n)
                elif isinstance(node, ast.Import):
                    for alias in node.names:
                        self._imports.add(alias.name.partition(".")[0])
                        self.find(alias.name, module)
                elif isinstance(node, ast.ImportFrom):
                    source = self.source_of(module, node)
                    if isinstance(source, Module):
                        self._imports.add(source.name.partition(".")[0])
                        if not node.level:
                            self._imports.add((node.module or "").partition(".")[0])
                        for alias in [] if source.is_trusted else node.names:
                            self.submodule(source, alias.name)
