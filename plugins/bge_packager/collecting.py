"""The hook's work: gives PyInstaller the game's files, its plugins and its machine code."""

from __future__ import annotations

import glob
import logging
import re
import shutil
import sys
from importlib import metadata
from pathlib import Path
from typing import Any

from PyInstaller.config import CONF
from PyInstaller.utils.hooks import collect_data_files, collect_submodules, get_hook_config

from bge_core import BadValueError
from bge_core.freezing import InstalledPlugin, plugins_for, write_engine_files
from bge_packager import sources
from bge_packager.licences import metadata_folder
from bge_packager.project import NO_WINDOW, Project

_GLTF = re.compile(rb"\.(gltf|glb)\b", re.IGNORECASE)
_TRIMESH_EXTRAS = ("pyglet", "scipy", "networkx", "shapely", "matplotlib", "skimage", "lxml")
_NOT_PLUGIN_DATA = ["**/py.typed", "**/*.pyi", "**/tests"]


def collect(hook: Any) -> None:
    """Add to an analysis all that the game needs and that no import statement names."""
    if hook.analysis.optimize > 0:
        raise BadValueError("Kernels are known by their bytecode. Build without --optimize or -O.")
    script = Path(hook.analysis.inputs[-1]).resolve()
    project = Project(script, get_hook_config(hook, "bge", "backend"))
    collector = _Collector(hook, project)
    if project.lacks_window:
        collector.warnings.append(NO_WINDOW)
    collector.add_plugins()
    collector.add_game()
    collector.add_gltf_reader()
    collector.add_kernels()
    if (report := get_hook_config(hook, "bge", "warnings")) is not None:
        report += collector.warnings
    for warning in collector.warnings:
        logging.getLogger("PyInstaller.bge").warning(warning)


class _Collector:
    def __init__(self, hook: Any, project: Project) -> None:
        self.warnings: list[str] = []
        self._hook = hook
        self._has_gltf = False
        self._project = project
        self._files = project.files(self.warnings)
        self._plugins = plugins_for(project.backend.name)
        self._made = Path(CONF["workpath"], "bge")
        shutil.rmtree(self._made, ignore_errors=True)
        self._made.mkdir(parents=True)

    def add_plugins(self) -> None:
        """Add those that are needed, with their files and their entry points."""
        needed = [each for each in self._plugins if each.is_needed]
        spare = {each.module for each in self._plugins} - {each.module for each in needed}
        for package in dict.fromkeys(_package_of(each.module) for each in needed):
            self._find_editable(package)
            left_out = {*(spare - {package}), f"{package}.tests", f"{package}.__main__"}
            for module in collect_submodules(package, on_error="ignore"):
                if not any(f"{module}.".startswith(f"{each}.") for each in left_out):
                    self._import(module)
            if hasattr(sys.modules[package], "__path__"):
                self._add_data(collect_data_files(package, excludes=_NOT_PLUGIN_DATA))
        for each in needed:
            self._import(each.module)
        if isinstance(hooks := self._project.backend.hooks, str):
            self._import(hooks)
        for distribution in dict.fromkeys(each.distribution for each in needed):
            self._write_metadata([each for each in needed if each.distribution == distribution])

    def add_game(self) -> None:
        """Add its assets, and the modules that it may import."""
        home, files = self._project.home, self._files
        modules = {name: file for name, file in files.items() if file.suffix == ".py"}
        reached = self._game_modules()
        self._check_imports(reached)
        if [file for file in reached if sources.imports_by_computed_name(file)]:
            for name, file in modules.items():
                parts = Path(name).with_suffix("").parts
                if file != self._project.script and not any("." in part for part in parts):
                    self._import(".".join(parts).removesuffix(".__init__"))
            reached = [*reached, *modules.values()]
        else:
            files = {name: file for name, file in files.items() if name not in modules}
        # As files too, because `__file__` is how a game and the engine find the assets.
        self._files = files | {file.relative_to(home).as_posix(): file for file in reached}
        self._add_data([(str(file), str(Path(name).parent)) for name, file in self._files.items()])
        if any(_GLTF.search(file.read_bytes()) for file in reached):
            self._has_gltf = True

    def add_gltf_reader(self) -> None:
        """Add trimesh, if the game or a plugin has a use for it."""
        if self._has_gltf:
            for name in _TRIMESH_EXTRAS:
                # This excludes a module, unless something has already imported it.
                self._hook.module_graph.lazynodes.setdefault(name, None)
            self._import("trimesh")

    def add_kernels(self) -> None:
        """Add machine code, and numba only if that cannot be enough."""
        built_in = {"bge_core", *(each.module for each in self._plugins if each.is_built_in)}
        makers = {
            name: file
            for name, file in self._modules().items()
            if _package_of(name) not in built_in and sources.defines_kernels(file)
        }
        own = [file for file in self._game_modules() if sources.defines_kernels(file)]
        names = [name for name, file in makers.items() if file != self._project.script]
        project = self._project
        script = self._copy_of_script() if own else None
        reasons = write_engine_files(self._made, project.name, project.backend.name, names, script)
        reasons += [
            f"{file.name} makes kernels inside a function."
            for file in dict.fromkeys([*own, *makers.values()])
            if sources.defines_kernels_late(file)
        ]
        for reason in dict.fromkeys(reasons):
            self.warnings.append(f"numba is included, and a player may wait for it. {reason}")
        # Off Linux, it makes up for gaps in the C library.
        if reasons or sys.platform != "linux":
            self._import("numba")
        made = [file for file in self._made.rglob("*") if file.is_file()]
        self._add_data([(str(file), str(file.parent.relative_to(self._made))) for file in made])

    def _import(self, module: str) -> None:
        # At once, so that what it imports can be seen. This also overrides `excludedimports`.
        try:
            self._hook.module_graph.import_hook(module, self._hook.module)
        except ImportError:
            self.warnings.append(f"The module {module} is left out: PyInstaller cannot find it.")

    def _add_data(self, pairs: list[tuple[str, str]]) -> None:
        if any(Path(source).suffix.lower() in (".gltf", ".glb") for source, _ in pairs):
            self._has_gltf = True
        self._hook.add_datas([(glob.escape(source), folder) for source, folder in pairs])

    def _find_editable(self, package: str) -> None:
        """An editable install may be on no path, and found only by an import hook."""
        module, path = sys.modules[package], self._hook.module_graph.path
        for place in getattr(module, "__path__", None) or [module.__file__]:
            if (folder := str(Path(str(place)).parent)) not in path:
                path.append(folder)

    def _write_metadata(self, plugins: list[InstalledPlugin]) -> None:
        """The installed metadata would name the plugins that are left out, and local paths."""
        name = plugins[0].distribution
        version = metadata.version(name)
        folder = self._made / metadata_folder(name, version)
        folder.mkdir()
        header = f"Metadata-Version: 2.1\nName: {name}\nVersion: {version}\n"
        (folder / "METADATA").write_text(header, "utf-8")
        lines = "".join(f"{each.name} = {each.target}\n" for each in plugins)
        (folder / "entry_points.txt").write_text(f"[bge]\n{lines}", "utf-8")

    def _modules(self) -> dict[str, Path]:
        """Return the source of each module that the analysis has reached."""
        graph = self._hook.module_graph
        nodes = [each for each in graph.iter_graph() if str(each.filename).endswith(".py")]
        return {each.identifier: Path(each.filename) for each in nodes}

    def _game_modules(self) -> list[Path]:
        found = [self._project.script]
        for name, file in self._modules().items():
            place = self._project.home.joinpath(*name.split("."))
            for each in (place.with_name(f"{place.name}.py"), place / "__init__.py"):
                if each.is_file() and each.samefile(file):
                    found.append(each)
        return list(dict.fromkeys(found))

    def _check_imports(self, files: list[Path]) -> None:
        """PyInstaller passes over a module that is missing, and the player would find out."""
        graph = self._hook.module_graph
        for file in files:
            for name in sources.certain_imports(file):
                kind = type(graph.find_node(name)).__name__
                if kind in ("MissingModule", "ExcludedModule"):
                    problem = f"{file.name} imports {name}, which is not installed or is a tool."
                    if file == self._project.script:
                        raise BadValueError(f"{problem} Install it, or remove the import.")
                    self.warnings.append(problem)

    def _copy_of_script(self) -> Path:
        """Return the script in a copy of the game, where a run can do the original no harm."""
        copy = Path(CONF["workpath"], "bge-rehearsal")
        shutil.rmtree(copy, ignore_errors=True)
        for name, file in self._files.items():
            (copy / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copyfile(file, copy / name)
        return copy / self._project.script.name


def _package_of(module: str) -> str:
    return module.partition(".")[0]
