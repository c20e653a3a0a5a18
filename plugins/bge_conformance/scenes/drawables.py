from __future__ import annotations

from .catalogue import Group

DRAWABLES = Group()
