"""BGE for Python: write a game once, and run it in a window or without one."""

from bge_core.audio.audio import Audio, AudioEvent
from bge_core.audio.output import AudioOutput, Voice
from bge_core.audio.sound import Playback, Sound
from bge_core.collision.colliders import CircleCollider, Collider, RectangleCollider
from bge_core.collision.contacts import Hit
from bge_core.collision.queries import Overlap, RayHit
from bge_core.collision.shapes import TileShape
from bge_core.collision.tile_grid import TileGrid
from bge_core.collision.tiles import TileCollider
from bge_core.collision.volumes import BoxCollider, SphereCollider
from bge_core.debug.debug import Debug
from bge_core.debug.log import LogEntry
from bge_core.debug.stats import DebugStats
from bge_core.drawables.animated_image import AnimatedImage
from bge_core.drawables.animation_player import AnimationPlayer
from bge_core.drawables.drawable import Drawable
from bge_core.drawables.image import DrawableImage
from bge_core.drawables.model import DrawableModel
from bge_core.drawables.parallax import DrawableParallaxLayer
from bge_core.drawables.particles import DrawableParticles
from bge_core.drawables.plane import DrawablePlane
from bge_core.drawables.shapes import (
    DrawableCircle,
    DrawableLine,
    DrawablePolygon,
    DrawableRectangle,
    DrawableSphere,
)
from bge_core.drawables.sprite import Sprite
from bge_core.drawables.text import DrawableText
from bge_core.errors import (
    AssetError,
    BackendError,
    BadTypeError,
    BadValueError,
    BgeError,
    MissingAssetError,
    NotFoundError,
    PluginError,
    PluginWarning,
    ReplayError,
    StateError,
)
from bge_core.game.entity import GameEntity
from bge_core.game.game import Game
from bge_core.game.room import Room
from bge_core.game.scaling import letterbox
from bge_core.game.tags import Tags
from bge_core.game.window import Window
from bge_core.graphics.animation import Animation
from bge_core.graphics.atlas import Atlas, AtlasFrame
from bge_core.graphics.bitmap import Bitmap, BitmapTable, Region
from bge_core.graphics.compositor import Compositor
from bge_core.graphics.draw_list import DrawList
from bge_core.graphics.font import Font
from bge_core.graphics.graphics import Graphics
from bge_core.graphics.mesh import Mesh
from bge_core.graphics.text import TextBlock
from bge_core.hookspecs import hookimpl
from bge_core.host.command.request import RunRequest, find_script
from bge_core.host.displays import first_window_size, why_no_display
from bge_core.host.files.finding import find_beside
from bge_core.host.files.outputs import Output
from bge_core.host.files.sounds import AudioWarning, Samples
from bge_core.host.recording.capture import Capture
from bge_core.host.registration.backends import Backend, BackendRegistry, Limit, find_backend
from bge_core.host.registration.commands import CommandRegistry
from bge_core.host.registration.loaders import Loader, LoaderRegistry
from bge_core.input.axes import AXES
from bge_core.input.buttons import BUTTONS
from bge_core.input.controllable import Controllable
from bge_core.input.controls import Controls
from bge_core.input.device_handler import DeviceHandler
from bge_core.input.devices import Devices
from bge_core.input.event import InputEvent
from bge_core.input.gamepad_handler import GamepadHandler
from bge_core.input.handler import InputHandler
from bge_core.input.input import Input
from bge_core.input.keyboard import Keyboard
from bge_core.input.keyboard_handler import KeyboardHandler
from bge_core.input.pointer import Pointer
from bge_core.input.remote_handler import RemoteHandler
from bge_core.input.scripted_handler import ScriptedHandler
from bge_core.math.color import Color
from bge_core.math.matrix4 import Matrix4
from bge_core.math.plane import Plane
from bge_core.math.rect import Rect
from bge_core.math.vec3 import Vec3
from bge_core.motion.timers import Stopwatch, Timer
from bge_core.motion.tweens import Tween, Tweens
from bge_core.network.request import Request
from bge_core.network.response import Response
from bge_core.platform import kernel, prepare_kernels
from bge_core.render.bulk import BulkRows
from bge_core.render.cameras.camera import Camera, Camera2d
from bge_core.render.cameras.camera3d import Camera3d
from bge_core.render.draw_mode import DrawMode, get_draw_mode_name
from bge_core.render.flat.queue import RenderQueue
from bge_core.render.geometry import Geometry
from bge_core.render.immediate.port_painter import PortPainter
from bge_core.render.passes.batch import Batch
from bge_core.render.passes.invocation import Invocation
from bge_core.render.passes.material import Material
from bge_core.render.passes.operation import RenderOperation
from bge_core.render.port import Port
from bge_core.render.registries import DrawModeRegistry, SceneObjectRegistry
from bge_core.render.renderer import Renderer
from bge_core.render.scene_object import SceneObject
from bge_core.render.view import View
from bge_core.saves.document import SaveError, SaveWarning
from bge_core.tiles.drawable import DrawableMapLayer, DrawableTileMap
from bge_core.tiles.grid import MapGrid
from bge_core.tiles.layer import ImageLayer, MapLayer
from bge_core.tiles.objects import MapObject, ObjectLayer
from bge_core.tiles.solids import MapCell
from bge_core.tiles.tile_layer import TileLayer
from bge_core.tiles.tile_map import TileMap
from bge_core.tiles.tileset import Tile, Tileset
from bge_core.ui.container import Column, Container, Row
from bge_core.ui.controls import Button, Toggle
from bge_core.ui.image import ImageWidget
from bge_core.ui.label import Label
from bge_core.ui.menu import Menu
from bge_core.ui.painter import WidgetPainter
from bge_core.ui.root import UiRoot
from bge_core.ui.slider import Slider
from bge_core.ui.text_field import TextField
from bge_core.ui.theme import Theme
from bge_core.ui.widget import Widget

__all__ = [
    "AXES",
    "BUTTONS",
    "AnimatedImage",
    "Animation",
    "AnimationPlayer",
    "AssetError",
    "Atlas",
    "AtlasFrame",
    "Audio",
    "AudioEvent",
    "AudioOutput",
    "AudioWarning",
    "Backend",
    "BackendError",
    "BackendRegistry",
    "BadTypeError",
    "BadValueError",
    "Batch",
    "BgeError",
    "Bitmap",
    "BitmapTable",
    "BoxCollider",
    "BulkRows",
    "Button",
    "Camera",
    "Camera2d",
    "Camera3d",
    "Capture",
    "CircleCollider",
    "Collider",
    "Color",
    "Column",
    "CommandRegistry",
    "Compositor",
    "Container",
    "Controllable",
    "Controls",
    "Debug",
    "DebugStats",
    "DeviceHandler",
    "Devices",
    "DrawList",
    "DrawMode",
    "DrawModeRegistry",
    "Drawable",
    "DrawableCircle",
    "DrawableImage",
    "DrawableLine",
    "DrawableMapLayer",
    "DrawableModel",
    "DrawableParallaxLayer",
    "DrawableParticles",
    "DrawablePlane",
    "DrawablePolygon",
    "DrawableRectangle",
    "DrawableSphere",
    "DrawableText",
    "DrawableTileMap",
    "Font",
    "Game",
    "GameEntity",
    "GamepadHandler",
    "Geometry",
    "Graphics",
    "Hit",
    "ImageLayer",
    "ImageWidget",
    "Input",
    "InputEvent",
    "InputHandler",
    "Invocation",
    "Keyboard",
    "KeyboardHandler",
    "Label",
    "Limit",
    "Loader",
    "LoaderRegistry",
    "LogEntry",
    "MapCell",
    "MapGrid",
    "MapLayer",
    "MapObject",
    "Material",
    "Matrix4",
    "Menu",
    "Mesh",
    "MissingAssetError",
    "NotFoundError",
    "ObjectLayer",
    "Output",
    "Overlap",
    "Plane",
    "Playback",
    "PluginError",
    "PluginWarning",
    "Pointer",
    "Port",
    "PortPainter",
    "RayHit",
    "Rect",
    "RectangleCollider",
    "Region",
    "RemoteHandler",
    "RenderOperation",
    "RenderQueue",
    "Renderer",
    "ReplayError",
    "Request",
    "Response",
    "Room",
    "Row",
    "RunRequest",
    "Samples",
    "SaveError",
    "SaveWarning",
    "SceneObject",
    "SceneObjectRegistry",
    "ScriptedHandler",
    "Slider",
    "Sound",
    "SphereCollider",
    "Sprite",
    "StateError",
    "Stopwatch",
    "Tags",
    "TextBlock",
    "TextField",
    "Theme",
    "Tile",
    "TileCollider",
    "TileGrid",
    "TileLayer",
    "TileMap",
    "TileShape",
    "Tileset",
    "Timer",
    "Toggle",
    "Tween",
    "Tweens",
    "UiRoot",
    "Vec3",
    "View",
    "Voice",
    "Widget",
    "WidgetPainter",
    "Window",
    "find_backend",
    "find_beside",
    "find_script",
    "first_window_size",
    "get_draw_mode_name",
    "hookimpl",
    "kernel",
    "letterbox",
    "prepare_kernels",
    "why_no_display",
]
