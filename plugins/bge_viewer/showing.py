"""Chooses the viewer for a file, and plays it."""

from __future__ import annotations

import os
import warnings
from pathlib import Path

import click

from bge_core import AssetError, Game
from bge_core.inspection import installed_loaders, loader_for
from bge_viewer.atlas import AtlasViewer
from bge_viewer.image import ImageViewer
from bge_viewer.model import ModelViewer
from bge_viewer.tile_map import MapViewer
from bge_viewer.viewer import BACKGROUND, HEIGHT, WIDTH, Viewer, printable

_VIEWERS: dict[str, type[Viewer]] = {
    "model": ModelViewer,
    "map": MapViewer,
    "atlas": AtlasViewer,
    "image": ImageViewer,
}


def show(file: Path) -> None:
    """Load the file, print its facts and what its loader warns of, and play until the end."""
    viewer = _viewer_for(file)
    name = printable(file.name)
    with Game(WIDTH, HEIGHT, title=f"{name} - bge view", background=BACKGROUND) as game:
        with warnings.catch_warnings(record=True) as caught:
            warnings.simplefilter("always", UserWarning)
            game.change_room(viewer)
        for warning in caught:
            click.echo(f"Warning: {warning.message}", err=True)
        click.echo(f"{name}: {viewer.facts}")
        game.play()


def _viewer_for(file: Path) -> Viewer:
    if os.path.exists(file) and not os.path.isfile(file):
        cause = "It is a folder" if os.path.isdir(file) else "It is not a file"
    elif (loader := loader_for(file)) is not None:
        if loader.kind in _VIEWERS:
            return _VIEWERS[loader.kind](file)
        cause = f"It is a {loader.kind}"
    elif os.path.exists(file):
        raise AssetError(f"Cannot show {file}. {_why_unknown(file)}")
    else:
        cause = "It does not exist"
    raise AssetError(f"Cannot show {file}. {cause}. Name a model, map, atlas or image.")


def _why_unknown(file: Path) -> str:
    """Where loaders share its extension and none claims it, each says what it finds wrong."""
    loaders = [each for kind in _VIEWERS for each in installed_loaders().of_kind(kind)]
    objections = ""
    for loader in loaders:
        if file.name.lower().endswith(tuple(each.lower() for each in loader.extensions)):
            try:
                loader.load(file)
            except Exception as error:
                objections += f"\n  The {loader.kind} loader: {error}"
    if objections:
        return f"No installed loader takes it.{objections}"
    known = sorted({extension for each in loaders for extension in each.extensions})
    return f"No installed loader knows its format. These can be shown: {', '.join(known)}."
