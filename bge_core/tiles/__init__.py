"""Tile maps, whatever file they came from.

Inside this package, "pixels" are those of the map's picture: from its top left, with y down.
"""
