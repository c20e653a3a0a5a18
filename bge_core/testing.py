"""What tests of a game use: the pytest plugin's fixtures are made of these. Desktop only."""

from bge_core.host.testing.loading import LoadedGame
from bge_core.host.testing.pictures import Tolerance
from bge_core.host.testing.runs import GameRun
from bge_core.host.testing.sandbox import Sandbox
from bge_core.host.testing.snapshots import Snapshots
from bge_core.host.testing.stepping import step, step_until

__all__ = ["GameRun", "LoadedGame", "Sandbox", "Snapshots", "Tolerance", "step", "step_until"]
