"""Kernels that divide flat pieces into a binary space partition, cutting those in the way.

A cut keeps the winding number of every point on its side, so concave and self-crossing polygons
need no triangulation: their parts stay joined by edges of no width, which are not outlined.
"""

from __future__ import annotations

import math

from bge_core.arrays import FloatArray, IntArray
from bge_core.platform import kernel

# Columns of a piece: a face, a line, or a part of one.
OWNER = 0  # Its object's row.
PRIMITIVE = 1  # Counted from the object's first.
FIRST_CORNER = 2
CORNER_COUNT = 3
IS_CUT = 4
NEXT = 5  # The next piece of the same node, or -1.
SIDE = 6  # While its node is being divided.
PIECE_SIZE = 7

# A piece's plane is its unit normal, and then:
DISTANCE = 3
AREA = 4
MIDDLE = 5  # Of the whole face, so that its parts are shaded alike.
PLANE_SIZE = 8

# A corner is x, y, z, u, v, and then:
IS_EDGE = 5  # 1 if the edge to the next corner is the face's own, and 0 if it is a cut.
CORNER_SIZE = 6

# Columns of a node. Until it is divided, HEAD lists all the pieces below it too.
HEAD = 0
SPLITTER = 1  # The piece whose plane it has.
CHILDREN = 2  # In front, then behind; -1 for a leaf.
NODE_SIZE = 4

# Columns of the tree's counts.
PIECES_USED = 0
CORNERS_USED = 1
NODES_USED = 2
NODES_DONE = 3
PIECES_WANTED = 4
CORNERS_WANTED = 5
COUNTS_SIZE = 6

ON = 0
IN_FRONT = 1
BEHIND = 2
ACROSS = 3

_TOLERANCE = 1e-9
_MOST_TOLERANCE = 1e-3  # Or a vast face would count as lying in every plane near it.
_CANDIDATES = 8
_SAMPLES = 48
_CUT_COST = 8.0
_AREA_WORTH = 6.0


@kernel
def divide_nodes(
    nodes: IntArray,
    pieces: IntArray,
    planes: FloatArray,
    corners: FloatArray,
    counts: IntArray,
    members: IntArray,
) -> bool:
    """Divide nodes until all are done, or return False for want of room, having said how much.

    `nodes` and `members` need room for as many entries as `pieces` has.
    """
    has_room = True
    while has_room and counts[NODES_DONE] < counts[NODES_USED]:
        node = counts[NODES_DONE] * NODE_SIZE
        count = 0
        piece = nodes[node + HEAD]
        while piece >= 0:
            members[count] = piece
            count += 1
            piece = pieces[piece * PIECE_SIZE + NEXT]
        splitter = members[0]
        if count > 1:
            splitter = _choose_splitter(pieces, planes, corners, members, count)
        pieces_wanted = counts[PIECES_USED]
        corners_wanted = counts[CORNERS_USED]
        for i in range(count):
            piece = members[i]
            # Whatever rounding says, the splitter stays here, so every node makes progress.
            side = ON if piece == splitter else _side(pieces, planes, corners, piece, splitter)
            pieces[piece * PIECE_SIZE + SIDE] = side
            if side == ACROSS:
                pieces_wanted += 1
                corners_wanted += 4 * pieces[piece * PIECE_SIZE + CORNER_COUNT]
        counts[PIECES_WANTED] = pieces_wanted
        counts[CORNERS_WANTED] = corners_wanted
        if pieces_wanted * PIECE_SIZE > len(pieces) or corners_wanted * CORNER_SIZE > len(corners):
            has_room = False
        else:
            nodes[node + SPLITTER] = splitter
            _distribute(nodes, node, pieces, planes, corners, counts, members, count)
            counts[NODES_DONE] += 1
    return has_room


@kernel
def _height(planes: FloatArray, piece: int, points: FloatArray, at: int) -> float:
    """How far a point is in front of a piece's plane; exactly 0 if it is as good as on it."""
    plane = piece * PLANE_SIZE
    x = points[at]
    y = points[at + 1]
    z = points[at + 2]
    distance = planes[plane + DISTANCE]
    height = planes[plane] * x + planes[plane + 1] * y + planes[plane + 2] * z - distance
    if abs(height) <= min(_TOLERANCE * (1.0 + abs(x) + abs(y) + abs(z)), _MOST_TOLERANCE):
        height = 0.0
    return height


@kernel
def _side(
    pieces: IntArray, planes: FloatArray, corners: FloatArray, piece: int, splitter: int
) -> int:
    side = ON
    first = pieces[piece * PIECE_SIZE + FIRST_CORNER]
    for corner in range(first, first + pieces[piece * PIECE_SIZE + CORNER_COUNT]):
        height = _height(planes, splitter, corners, corner * CORNER_SIZE)
        if height > 0.0:
            side |= IN_FRONT
        elif height < 0.0:
            side |= BEHIND
    return side


@kernel
def _choose_splitter(
    pieces: IntArray, planes: FloatArray, corners: FloatArray, members: IntArray, count: int
) -> int:
    """Try the largest piece and a few others on a sample: few cuts, even halves, much area.

    Area counts because a floor that is divided first cannot cover the feet of what walks on it.
    """
    best = members[0]
    total_area = 1e-30
    for i in range(count):
        area = planes[members[i] * PLANE_SIZE + AREA]
        total_area += area
        if area > planes[best * PLANE_SIZE + AREA]:
            best = members[i]
    largest = best
    lowest_cost = math.inf
    tries = min(count, _CANDIDATES)
    samples = min(count, _SAMPLES)
    for attempt in range(tries + 1):
        candidate = largest
        if attempt > 0:
            candidate = members[int((attempt - 0.5) * count / tries)]
        area = planes[candidate * PLANE_SIZE + AREA]
        # A line's plane is arbitrary, so lines wait until no faces are left.
        if attempt == 0 or (candidate != largest and (area > 0.0 or total_area <= 1e-30)):
            cuts = 0
            balance = 0
            for sample in range(samples):
                piece = members[int((sample + 0.5) * count / samples)]
                if piece != candidate:
                    side = _side(pieces, planes, corners, piece, candidate)
                    if side == ACROSS:
                        cuts += 1
                    elif side == ON:
                        area += planes[piece * PLANE_SIZE + AREA] * count / samples
                    else:
                        balance += 1 if side == IN_FRONT else -1
            cost = (_CUT_COST * cuts + abs(balance)) / samples - _AREA_WORTH * area / total_area
            if cost < lowest_cost:
                lowest_cost = cost
                best = candidate
    return best


@kernel
def _distribute(
    nodes: IntArray,
    node: int,
    pieces: IntArray,
    planes: FloatArray,
    corners: FloatArray,
    counts: IntArray,
    members: IntArray,
    count: int,
) -> None:
    """Hand a node's pieces to itself and its children. Each list keeps the order of creation."""
    splitter = nodes[node + SPLITTER]
    nodes[node + HEAD] = -1
    nodes[node + CHILDREN] = -1
    nodes[node + CHILDREN + 1] = -1
    for i in range(count - 1, -1, -1):
        piece = members[i]
        side = pieces[piece * PIECE_SIZE + SIDE]
        if side == ACROSS:
            twin = counts[PIECES_USED]
            counts[PIECES_USED] = twin + 1
            for column in range(PIECE_SIZE):
                pieces[twin * PIECE_SIZE + column] = pieces[piece * PIECE_SIZE + column]
            for column in range(PLANE_SIZE):
                planes[twin * PLANE_SIZE + column] = planes[piece * PLANE_SIZE + column]
            _keep_side(pieces, planes, corners, counts, piece, splitter, 1.0)
            _keep_side(pieces, planes, corners, counts, twin, splitter, -1.0)
            _file_piece(nodes, node, pieces, counts, twin, BEHIND)
            side = IN_FRONT
        _file_piece(nodes, node, pieces, counts, piece, side)


@kernel
def _file_piece(
    nodes: IntArray, node: int, pieces: IntArray, counts: IntArray, piece: int, side: int
) -> None:
    home = node
    if side != ON:
        link = node + CHILDREN + side - IN_FRONT
        if nodes[link] < 0:
            nodes[link] = counts[NODES_USED]
            nodes[counts[NODES_USED] * NODE_SIZE + HEAD] = -1
            counts[NODES_USED] += 1
        home = nodes[link] * NODE_SIZE
    pieces[piece * PIECE_SIZE + NEXT] = nodes[home + HEAD]
    nodes[home + HEAD] = piece


@kernel
def _keep_side(
    pieces: IntArray,
    planes: FloatArray,
    corners: FloatArray,
    counts: IntArray,
    piece: int,
    splitter: int,
    sign: float,
) -> None:
    """Give a piece new corners, at most twice as many: those of its part on one side."""
    at = piece * PIECE_SIZE
    first = pieces[at + FIRST_CORNER]
    count = pieces[at + CORNER_COUNT]
    start = counts[CORNERS_USED]
    end = start
    for i in range(count):
        here = (first + i) * CORNER_SIZE
        after = (first + (i + 1) % count) * CORNER_SIZE
        height = sign * _height(planes, splitter, corners, here)
        next_height = sign * _height(planes, splitter, corners, after)
        if height >= 0.0:
            for column in range(CORNER_SIZE):
                corners[end * CORNER_SIZE + column] = corners[here + column]
            if height == 0.0 and next_height < 0.0:
                corners[end * CORNER_SIZE + IS_EDGE] = 0.0
            end += 1
        # A line has no edge that leads back to its start.
        if height * next_height < 0.0 and (count > 2 or i == 0):
            # Measured from the end in front, so that all who share an edge get the same point.
            source = here
            target = after
            share = height / (height - next_height)
            if sign * height < 0.0:
                source = after
                target = here
                share = next_height / (next_height - height)
            for column in range(IS_EDGE):
                value = corners[source + column]
                value += (corners[target + column] - value) * share
                corners[end * CORNER_SIZE + column] = value
            corners[end * CORNER_SIZE + IS_EDGE] = corners[here + IS_EDGE] if height < 0.0 else 0.0
            end += 1
    counts[CORNERS_USED] = end
    pieces[at + FIRST_CORNER] = start
    pieces[at + CORNER_COUNT] = end - start
    pieces[at + IS_CUT] = 1
    area = 0.0
    for corner in range(start + 1, end - 1):
        area += _fan_area(planes, piece, corners, start, corner)
    planes[piece * PLANE_SIZE + AREA] = abs(area)


@kernel
def _fan_cross(corners: FloatArray, apex: int, corner: int, axis: int) -> float:
    """One component of the cross product of the rays from `apex` to `corner` and the next."""
    i = (axis + 1) % 3
    j = (axis + 2) % 3
    origin_i = corners[apex * CORNER_SIZE + i]
    origin_j = corners[apex * CORNER_SIZE + j]
    here = corner * CORNER_SIZE
    after = here + CORNER_SIZE
    forward = (corners[here + i] - origin_i) * (corners[after + j] - origin_j)
    return forward - (corners[here + j] - origin_j) * (corners[after + i] - origin_i)


@kernel
def _fan_area(planes: FloatArray, piece: int, corners: FloatArray, apex: int, corner: int) -> float:
    """The area of one triangle of a fan, negative if it faces away from the piece's normal."""
    area = 0.0
    for axis in range(3):
        area += planes[piece * PLANE_SIZE + axis] * _fan_cross(corners, apex, corner, axis)
    return area / 2.0
