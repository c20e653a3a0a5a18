"""The simulator and BrighterScript's checker. Tests that use either are marked `roku`."""

import io
import json
import shutil
import subprocess
import zipfile
from pathlib import Path

import pytest

from bge_roku.simulator import Simulator, chromium
from bge_roku.simulator.npm import Package

BRIGHTERSCRIPT = Package("brighterscript", "0.73.9")
# The files that have a tox environment apart from `roku`, by its marker.
FILES_BY_MARKER = {
    "roku_examples": ("3d", "asteroids", "games", "orbit", "platformer"),
    "roku_language": ("differential", "simulator"),
}
# A test's channel ends before V8's slowest compiler, or collecting early, has paid for itself.
SHORT_RUNS = (
    "--js-flags=--no-turbofan --no-parallel-scavenge"
    " --min-semi-space-size=64 --initial-old-space-size=1024"
)
VALIDATE = """
const {ProgramBuilder} = require(process.argv[1]);
const builder = new ProgramBuilder();
const options = {rootDir: ".", createPackage: false, copyToStaging: false, logLevel: "off"};
builder.run({...options, files: ["**/*"], showDiagnosticsInConsole: false}).then(() => {
  const lines = builder.getDiagnostics().map(({file, range, code, message}) =>
    `${file.pkgPath}:${range.start.line + 1}: BS${code} ${message}`);
  console.log(JSON.stringify(lines));
});
"""


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    for item in items:
        topic = item.path.parent == Path(__file__).parent and item.path.stem.removeprefix("test_")
        if {"simulator", "bsc"} & set(getattr(item, "fixturenames", ())):
            item.add_marker(pytest.mark.roku)
        for marker, names in FILES_BY_MARKER.items():
            if topic in names:
                item.add_marker(marker)


@pytest.fixture(scope="session")
def simulator():
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(chromium, "_ARGUMENTS", [*chromium._ARGUMENTS, SHORT_RUNS])
        simulator = Simulator()
    with simulator:
        yield simulator


@pytest.fixture(scope="session")
def bsc(tmp_path_factory):
    """Returns the errors and warnings for a zip's bytes, each as "file:line: code message"."""
    package = BRIGHTERSCRIPT.locate()

    def diagnostics(channel):
        folder = tmp_path_factory.mktemp("channel")
        zipfile.ZipFile(io.BytesIO(channel)).extractall(folder)
        command = [shutil.which("node") or "node", "-e", VALIDATE, package]
        done = subprocess.run(command, cwd=folder, capture_output=True, text=True, timeout=300)
        assert done.returncode == 0, done.stderr
        return json.loads(done.stdout.splitlines()[-1])

    return diagnostics
