"""Gives pygame's keys the names that `Keyboard` knows."""

from __future__ import annotations

import sys

import pygame

from bge_core import Input, Keyboard

_PLACES = {pygame.KSCAN_W: "w", pygame.KSCAN_A: "a", pygame.KSCAN_S: "s", pygame.KSCAN_D: "d"}
_RENAMED = {
    pygame.K_RETURN: "enter",
    pygame.K_KP_ENTER: "enter",
    pygame.K_PAUSE: "pause",
    pygame.K_KP_MULTIPLY: "multiply",
    pygame.K_COMMA: "comma",
    pygame.K_PERIOD: "period",
    pygame.K_PAGEUP: "pageup",
    pygame.K_PAGEDOWN: "pagedown",
    **{getattr(pygame, f"K_KP{digit}"): f"keypad_{digit}" for digit in range(10)},
}


def _name(key: int) -> str:
    # A printing key's code is its character, in any alphabet.
    is_printing = pygame.K_SPACE < key <= sys.maxunicode and key != pygame.K_DELETE
    return chr(key) if is_printing else pygame.key.name(key).replace(" ", "_")


def key_down(keyboard: Keyboard, game_input: Input, event: pygame.event.Event) -> None:
    """Pass on a KEYDOWN event, with its scancode as the key's code."""
    keyboard.key_down(
        game_input,
        event.scancode,
        _RENAMED.get(event.key) or _name(event.key),
        place=_PLACES.get(event.scancode, ""),
        alt=bool(event.mod & pygame.KMOD_ALT),
    )
