"""Runs channels in brs-engine, a BrightScript interpreter for web browsers."""

from bge_roku.simulator.errors import SimulatorError
from bge_roku.simulator.headless import Simulator
from bge_roku.simulator.result import Exit, Result

__all__ = ["Exit", "Result", "Simulator", "SimulatorError"]
