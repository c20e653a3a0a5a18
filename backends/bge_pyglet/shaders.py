"""The programs that draw a stream: one source, built with only the features that a batch uses."""

from __future__ import annotations

import functools

from pyglet import gl
from pyglet.graphics.shader import Shader, ShaderException, ShaderProgram

from bge_core import BackendError
from bge_pyglet import stream
from bge_pyglet.context import shared_context
from bge_pyglet.stream import CURVED, MIXED, SMOOTH, TEXTURED, UNITS

_VERTEX = """
layout(location = 0) in vec2 position;
layout(location = 1) in vec3 mapped;
layout(location = 2) in ivec4 given_style;
uniform vec4 projection;
noperspective out vec3 place;
flat out ivec4 style;

void main() {
    gl_Position = vec4(position * projection.xy + projection.zw, 0.0, 1.0);
    place = mapped;
    style = given_style;
}
"""

_FRAGMENT = """
noperspective in vec3 place;
flat in ivec4 style;
uniform sampler2D textures[UNITS];
// The target becomes added + target * kept, so rows of all three blends share a batch.
layout(location = 0, index = 0) out vec4 added;
layout(location = 0, index = 1) out vec4 kept;

bool has(int bit) {
    return (style[MODE] & bit) != 0;
}

ivec2 halves(int word) {
    return ivec2(word & 0xFFFF, word >> 16);
}

// Whole texels, wrapped or clamped here, so that no neighbour in an atlas can bleed in.
vec4 fetch(vec2 cell) {
    ivec2 size = halves(style[EXTENT]);
    if (has(REPEATS)) cell -= vec2(size) * floor((cell + 0.5) / vec2(size));
    ivec2 inside = clamp(ivec2(min(cell, 32768.0)), ivec2(0), size - 1);
    ivec2 texel = halves(style[CORNER]) + inside;
#if FEATURES & MIXED
    // OpenGL 3.3 indexes samplers only by constants.
    int unit = style[MODE] >> UNIT_SHIFT;
    if (unit == 1) return texelFetch(textures[1], texel, 0);
    if (unit == 2) return texelFetch(textures[2], texel, 0);
    if (unit == 3) return texelFetch(textures[3], texel, 0);
#endif
    return texelFetch(textures[0], texel, 0);
}

vec4 sampled() {
    vec2 at = place.xy / max(place.z, 1e-30);
#if FEATURES & SMOOTH
    at = has(SMOOTH) ? floor(at * 256.0 + 0.5) / 256.0 - 0.5 : floor(at);
    vec2 cell = floor(at);
    vec2 weight = clamp(at - cell, 0.0, 1.0);
    vec4 above = mix(fetch(cell), fetch(cell + vec2(1.0, 0.0)), weight.x);
    vec4 below = mix(fetch(cell + vec2(0.0, 1.0)), fetch(cell + 1.0), weight.x);
    return mix(above, below, weight.y);
#else
    return fetch(floor(at));
#endif
}

// Lengths are in major radii.
bool is_on_ellipse() {
    float reach = length(place.xy);
    float minor = place.z;
    float stroke = float(style[CORNER]) / float(WHOLE_STROKE);
    if (reach >= 1.0) return false;
    // The depth is between (1 - reach) * minor and 1 - reach, which settles most pixels.
    if (stroke >= minor || 1.0 - reach < stroke) return true;
    if ((1.0 - reach) * minor >= stroke) return false;
    // Walk to the nearest point of the edge, by way of its centres of curvature.
    vec2 radii = vec2(1.0, minor);
    vec2 point = abs(place.xy) * radii;
    vec2 evolute = (1.0 - minor * minor) * vec2(1.0, -1.0 / minor);
    vec2 unit = vec2(0.70710678);
    float moved = 1.0;
    for (int turn = 0; turn < 40 && moved > 1e-5; turn++) {
        vec2 centre = evolute * unit * unit * unit;
        vec2 ray = point - centre;
        vec2 edge = centre + ray * length(radii * unit - centre) / max(length(ray), 1e-20);
        vec2 next = normalize(clamp(edge / radii, 1e-10, 1.0));
        moved = distance(unit, next);
        unit = next;
    }
    return distance(point, radii * unit) < stroke;
}

void main() {
    ivec4 bytes = ivec4(style[COLOUR] >> 16, style[COLOUR] >> 8, style[COLOUR], style[MODE]);
    vec4 colour = vec4(bytes & 255) / 255.0;
#if FEATURES & TEXTURED
    if (has(TEXTURED)) colour *= sampled();
#endif
#if FEATURES & CURVED
    if (has(CURVED)) {
        if (!is_on_ellipse()) colour = vec4(0.0);
    }
#endif
    added = has(MULTIPLIES) ? vec4(0.0) : colour;
    kept = has(ADDS) ? vec4(1.0) : 1.0 - colour.a + (colour - added);
}
"""

_CONSTANTS = (
    "COLOUR", "MODE", "CORNER", "EXTENT", "WHOLE_STROKE", "UNITS", "UNIT_SHIFT",
    "TEXTURED", "SMOOTH", "CURVED", "MIXED", "REPEATS", "ADDS", "MULTIPLIES",
)  # fmt: skip


class Program:
    """The shaders for one set of features."""

    def __init__(self, features: int) -> None:
        lines = ["#version 330 core", f"#define FEATURES {features}"]
        lines += [f"#define {name} {getattr(stream, name)}" for name in _CONSTANTS]
        header = "\n".join(lines)
        try:
            self._program = ShaderProgram(
                Shader(header + _VERTEX, "vertex"), Shader(header + _FRAGMENT, "fragment")
            )
        except ShaderException as error:
            raise BackendError(
                f"The OpenGL driver ({shared_context().driver}) rejected the engine's shaders. "
                f"Update it, or use the pygame backend. It said: {error}"
            ) from error
        self._name = self._program.id
        self._projection = gl.glGetUniformLocation(self._name, b"projection")
        gl.glUseProgram(self._name)
        for unit in range(UNITS):
            gl.glUniform1i(gl.glGetUniformLocation(self._name, b"textures[%d]" % unit), unit)

    def use(self, projection: tuple[float, float, float, float]) -> None:
        """Draw with this from now on. `projection` is a scale and a shift, from pixels."""
        gl.glUseProgram(self._name)
        gl.glUniform4f(self._projection, *projection)


@functools.cache
def programs() -> dict[int, Program]:
    """Return the program for each set of features. They last as long as the context."""
    samplings = (0, *(TEXTURED | extra for extra in (0, SMOOTH, MIXED, SMOOTH | MIXED)))
    return {each | edge: Program(each | edge) for each in samplings for edge in (0, CURVED)}
