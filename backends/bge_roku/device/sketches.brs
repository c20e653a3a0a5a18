' Quick, inexact drawings of changing shapes, from turned and stretched stock images.

' Makes a command of kind 7, unless this shape or this device needs tracing.
sub bge_sketch(c, shape)
    state = m.bge
    if state.scalesFirst = invalid then bge_probe_transform()
    if state.scalesFirst then
        xs = shape.xs
        ys = shape.ys
        operation = shape.operation
        sketch = { parts: [], color: c.color }
        if operation = DL_OP_LINE then
            bge_sketch_bar(sketch, xs[0], ys[0], xs[1], ys[1], -shape.stroke / 2, shape.stroke)
        else if operation = DL_OP_POLYGON_OUTLINE then
            bge_sketch_outline(sketch, xs, ys, shape.stroke)
        else if operation = DL_OP_ELLIPSE then
            bge_sketch_block(sketch, xs, ys, "disc")
        else if operation <> DL_OP_ELLIPSE_OUTLINE then
            if xs.Count() = 4 then bge_sketch_block(sketch, xs, ys, "square")
            if sketch.parts.Count() = 0 then bge_sketch_polygon(sketch, xs, ys, operation = DL_OP_FAN)
        end if
        if sketch.parts.Count() > 0 then
            c.kind = 7
            c.parts = sketch.parts
            c.color = c.color or &hFFFFFF00
        end if
    end if
end sub

' Adds a stock image that is `across` by `down` pixels, turned clockwise about its top left.
sub bge_add_part(sketch, stock, x, y, radians, across, down)
    size = 256
    if stock = "square" then
        size = 8
    else if across < 40 and down < 40 then
        size = 32
    else if across < 128 and down < 128 then
        size = 96
    end if
    bge_coloured_stock(stock, size, sketch.color >> 8)
    degrees = -57.29577951308232# * radians
    sketch.parts.Push([Int(x + 0.5#), Int(y + 0.5#), degrees, across / size, down / size, m.bge.result])
end sub

' Leaves in the result a stock image in a colour.
sub bge_coloured_stock(stock, size, rgb)
    key = stock + StrI(rgb * 16 + size \ 32)
    entry = m.bge.recent[key]
    if entry = invalid then
        bge_recall(key)
        entry = m.bge.result
        if entry = invalid then
            bge_white_stock(stock, size)
            entry = { image: m.bge.result, x: 0, y: 0, width: size, height: size, pixels: size * size }
            entry.tint = rgb << 8
            bge_copy_picture(entry, false)
            bge_remember(key, entry)
        end if
    end if
    m.bge.result = entry.image
end sub

' Leaves in the result a white "square", "disc", or "triangle" with its right angle at top left.
sub bge_white_stock(stock, size)
    state = m.bge
    key = stock + StrI(size)
    if state[key] = invalid then
        bge_allocate(size, size)
        image = state.result
        for y = 0 to size - 1
            if stock = "disc" then
                inset = Int(size / 2 - Sqr((y + 0.5) * (size - y - 0.5)) + 0.5)
                image.DrawRect(inset, y, size - 2 * inset, 1, -1)
            else if stock = "triangle" then
                image.DrawRect(0, y, size - y, 1, -1)
            else
                image.DrawRect(0, y, size, 1, -1)
            end if
        end for
        state[key] = image
    end if
    state.result = state[key]
end sub

' Adds a strip beside a segment, which starts `aside` pixels to its right as the screen has it.
sub bge_sketch_bar(sketch, x0, y0, x1, y1, aside, thickness)
    dx = x1 - x0
    dy = y1 - y0
    size = Sqr(dx * dx + dy * dy)
    if size > 0.01 then
        bge_angle(dy, dx)
        bge_add_part(sketch, "square", x0 - dy * aside / size, y0 + dx * aside / size, m.bge.result, size, thickness)
    end if
end sub

sub bge_sketch_outline(sketch, xs, ys, stroke)
    area = 0#
    before = xs.Count() - 1
    for i = 0 to xs.Count() - 1
        area = area + xs[before] * ys[i] - xs[i] * ys[before]
        before = i
    end for
    aside = 0
    if area < 0 then aside = -stroke
    for i = 0 to xs.Count() - 1
        bge_sketch_bar(sketch, xs[before], ys[before], xs[i], ys[i], aside, stroke)
        before = i
    end for
end sub

' Adds one stock image if the four corners are a rectangle's.
sub bge_sketch_block(sketch, xs, ys, stock)
    second = 1
    if (xs[1] - xs[0]) * (ys[3] - ys[0]) < (ys[1] - ys[0]) * (xs[3] - xs[0]) then second = 3
    ax = xs[second] - xs[0]
    ay = ys[second] - ys[0]
    bx = xs[4 - second] - xs[0]
    by = ys[4 - second] - ys[0]
    across = Sqr(ax * ax + ay * ay)
    down = Sqr(bx * bx + by * by)
    gap = Abs(xs[0] + ax + bx - xs[2]) + Abs(ys[0] + ay + by - ys[2])
    if gap < 0.25 and down > 0.01 and Abs(ax * bx + ay * by) < 0.25 * across then
        bge_angle(ay, ax)
        bge_add_part(sketch, stock, xs[0], ys[0], m.bge.result, across, down)
    end if
end sub

' Adds a fan of triangles, if one point sees the whole polygon: a corner, or else its middle.
sub bge_sketch_polygon(sketch, xs, ys, isConvex)
    total = xs.Count()
    ' Thin triangles leave cracks where their tips meet, which an opaque disc can hide.
    wantsHub = total > 8 and (sketch.color and 255) = 255
    if (isConvex and not wantsHub) or total = 3 then
        for i = 2 to total - 1
            bge_sketch_triangle(sketch.parts, sketch.color, xs[0], ys[0], xs[i - 1], ys[i - 1], xs[i], ys[i])
        end for
    else
        x = 0#
        y = 0#
        for i = 0 to total - 1
            x = x + xs[i] / total
            y = y + ys[i] / total
        end for
        turns = 0
        before = total - 1
        for i = 0 to total - 1
            turns = turns + Sgn((xs[before] - x) * (ys[i] - y) - (xs[i] - x) * (ys[before] - y))
            before = i
        end for
        if turns = total or turns = -total then
            for i = 0 to total - 1
                bge_sketch_triangle(sketch.parts, sketch.color, x, y, xs[before], ys[before], xs[i], ys[i])
                before = i
            end for
            if wantsHub then bge_sketch_hub(sketch, xs, ys, x, y)
        end if
    end if
end sub

' Adds the largest disc about a point that stays inside a polygon.
sub bge_sketch_hub(sketch, xs, ys, x, y)
    nearest = 1D30
    before = xs.Count() - 1
    for i = 0 to xs.Count() - 1
        ax = xs[i] - x : ay = ys[i] - y
        ux = xs[before] - xs[i] : uy = ys[before] - ys[i]
        along = -(ax * ux + ay * uy) / (ux * ux + uy * uy + 1D-12)
        if along < 0 then along = 0
        if along > 1 then along = 1
        ax = ax + ux * along : ay = ay + uy * along
        if ax * ax + ay * ay < nearest then nearest = ax * ax + ay * ay
        before = i
    end for
    radius = Sqr(nearest)
    if radius > 2 then bge_add_part(sketch, "disc", x - radius, y - radius, 0, 2 * radius, 2 * radius)
end sub

' Adds the two right triangles that stand back to back on the longest side.
sub bge_sketch_triangle(parts, color, ax, ay, bx, by, cx, cy)
    ux = bx - ax : uy = by - ay
    vx = cx - bx : vy = cy - by
    wx = ax - cx : wy = ay - cy
    size = ux * ux + uy * uy
    second = vx * vx + vy * vy
    third = wx * wx + wy * wy
    ' The longest side becomes u, from a, and w leads from the other corner to a.
    if second > size and second >= third then
        wx = ux : wy = uy : ux = vx : uy = vy : ax = bx : ay = by : size = second
    else if third > size then
        ux = wx : uy = wy : wx = vx : wy = vy : ax = cx : ay = cy : size = third
    end if
    rise = wx * uy - wy * ux
    if rise * rise > 0.0001# * size and size > 0.0001# then
        size = 1# * Sqr(size)
        ux = ux / size : uy = uy / size : rise = rise / size
        along = -wx * ux - wy * uy
        ax = ax + ux * along : ay = ay + uy * along
        if rise < 0 then
            ux = -ux : uy = -uy : rise = -rise : along = size - along
        end if
        ' Opaque parts overlap a little, against seams.
        overlap = (color and 255) \ 255
        x = Int(ax + uy * overlap + 0.5#)
        y = Int(ay - ux * overlap + 0.5#)
        rise = rise + 2.5# * overlap
        ' From the tangent of half the angle, in whichever form does not cancel.
        if ux > 0 then
            degrees = -114.59155902616465# * Atn(uy / (1 + ux))
        else
            degrees = 180 + 114.59155902616465# * Atn(uy / (1 - ux))
        end if
        side = 256
        if size < 128 then side = 96
        if size < 40 then side = 32
        bge_coloured_stock("triangle", side, color >> 8)
        image = m.bge.result
        size = size - along
        if size > 0.25# then parts.Push([Int(x - ux * overlap + 0.5#), Int(y - uy * overlap + 0.5#), degrees, (size + 3.5# * overlap) / side, rise / side, image])
        if along > 0.25# then parts.Push([x, y, degrees - 90, rise / side, (along + 2.5# * overlap) / side, image])
    end if
end sub

' Returns the box of some rows, with `detail` texels to a pixel. It is invalid unless they are all
' opaque triangles in flat colours, and this device can sketch them.
function bge_box_faces(rows, vertices, total, detail)
    if m.bge.scalesFirst = invalid then bge_probe_transform()
    isPlain = total > 0 and m.bge.scalesFirst
    for at = 0 to (total - 1) * DL_ROW_SIZE step DL_ROW_SIZE
        if rows[at + DL_OPERATION] <> DL_OP_FAN or rows[at + DL_ALPHA] < 255 or rows[at + DL_BLEND] <> DL_BLEND_NORMAL then isPlain = false
    end for
    bounds = invalid
    if isPlain then
        x0 = 1D30 : y0 = 1D30 : x1 = -1D30 : y1 = -1D30
        for i = 0 to 3 * total * DL_VERTEX_SIZE - 1 step DL_VERTEX_SIZE
            x = vertices[i]
            y = vertices[i + 1]
            if x < x0 then x0 = x
            if x > x1 then x1 = x
            if y < y0 then y0 = y
            if y > y1 then y1 = y
        end for
        bounds = { rows: rows, vertices: vertices, detail: detail, x: Int(x0 * detail) - 1, y: Int(y0 * detail) - 1 }
        bounds.width = Int(x1 * detail) + 2 - bounds.x
        bounds.height = Int(y1 * detail) + 2 - bounds.y
    end if
    return bounds
end function

' Draws the rows that bge_box_faces measured, in an order, on an image of their box.
sub bge_sketch_faces(image, bounds, order, total)
    rows = bounds.rows : vertices = bounds.vertices
    x = bounds.x : y = bounds.y : detail = bounds.detail
    parts = []
    for n = 0 to total - 1
        at = order[n] * DL_ROW_SIZE
        a = rows[at + DL_FIRST_VERTEX] * DL_VERTEX_SIZE
        b = a + DL_VERTEX_SIZE
        c = b + DL_VERTEX_SIZE
        bge_sketch_triangle(parts, (rows[at + DL_RGB] << 8) or 255, vertices[a] * detail - x, vertices[a + 1] * detail - y, vertices[b] * detail - x, vertices[b + 1] * detail - y, vertices[c] * detail - x, vertices[c + 1] * detail - y)
    end for
    for each part in parts
        image.DrawTransformedObject(part[0], part[1], part[2], part[3], part[4], part[5])
    end for
end sub
