"""Bitmaps, fonts, draw lists and the contracts that a backend fulfils."""
