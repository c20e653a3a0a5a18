"""Gives a game's messages to `logging`."""

from __future__ import annotations

import logging
import sys

_LOGGER = "bge.game"
# The game's own code, Game.log, platform.log and then `write`.
_CALLS_FROM_GAME = 4
_FORMAT = logging.Formatter("%(levelname)s %(filename)s:%(lineno)d: %(message)s")


def write(message: str, level_name: str) -> None:
    """Log a message. Until a program sets logging up, it goes to standard error, from info up."""
    logger = logging.getLogger(_LOGGER)
    level = logging.getLevelNamesMapping()[level_name.upper()]
    if logger.hasHandlers():
        logger.log(level, message, stacklevel=_CALLS_FROM_GAME)
    elif level >= (logger.level or logging.INFO) and level > logger.manager.disable:
        caller = sys._getframe(_CALLS_FROM_GAME - 1)
        file, line = caller.f_code.co_filename, caller.f_lineno
        handler = logging.StreamHandler()
        handler.setFormatter(_FORMAT)
        handler.handle(logger.makeRecord(_LOGGER, level, file, line, message, (), None))
