"""Turns Tiled's files into the plain data that `TileMap` is made from. Desktop only."""
