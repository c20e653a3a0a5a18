' Decides how to draw a shape that Draw2D has no call for.
'
' One that stands still is traced exactly, once, into a cached mask. While it moves, that mask
' follows it to the nearest pixel. While it changes form, it is sketched from stock triangles.

sub bge_decode_shape(view, c, at, hasOnlyMoved)
    if view.rows[at + DL_VERTEX_COUNT] = 3 and view.rows[at + DL_OPERATION] = DL_OP_FAN then bge_follow_triangle(view, c)
    if c.kind = 0 then bge_decode_outline(view, c, at, hasOnlyMoved)
end sub

' Sketches a triangle that has changed its form two frames running, as a mesh's faces do.
sub bge_follow_triangle(view, c)
    state = m.bge
    vertices = view.vertices
    i = c.vertex
    ax = vertices[i] - view.x
    ay = vertices[i + 1] - view.y
    bx = vertices[i + DL_VERTEX_SIZE] - view.x
    by = vertices[i + DL_VERTEX_SIZE + 1] - view.y
    cx = vertices[i + 2 * DL_VERTEX_SIZE] - view.x
    cy = vertices[i + 2 * DL_VERTEX_SIZE + 1] - view.y
    ' Any change of form is all but sure to change this. If it does not, the form's name will tell.
    sum = bx - ax + 1.37# * (by - ay) + 1.93# * (cx - ax) + 2.71# * (cy - ay)
    if c.sum <> invalid and c.formedIn >= state.frame - 1 then
        if Abs(sum - c.sum) > 0.0001 then
            isNear = ax * ax + ay * ay + bx * bx + by * by + cx * cx + cy * cy < 1D7
            if isNear and view.isRedrawn and view.scale = 1 and state.scalesFirst = true then
                c.parts = []
                bge_sketch_triangle(c.parts, c.color, ax, ay, bx, by, cx, cy)
                c.kind = 7
                c.color = c.color or &hFFFFFF00
                c.stamp = -1
                c.form = ""
                c.formedIn = state.frame
                c.mask = invalid
            end if
        else if c.form = "" then
            c.formedIn = 0
        end if
    end if
    c.sum = sum
end sub

sub bge_decode_outline(view, c, at, hasOnlyMoved)
    vertices = view.vertices
    x = vertices[c.vertex] * view.scale - view.x
    y = vertices[c.vertex + 1] * view.scale - view.y
    mask = c.mask
    if hasOnlyMoved and mask <> invalid and c.isWhole and x * x + y * y < 1D12 and (x <> c.lastX or y <> c.lastY) then
        c.lastX = x
        c.lastY = y
        bge_show_mask(view, c, mask, x, y)
        bge_let_slide(view, c, x + mask.fromX, y + mask.fromY)
        ' Once it has stopped, it is traced again where it stands.
        c.settles = true
        c.stamp = -1
    else
        bge_read_shape(view, c, at)
        shape = m.bge.result
        c.isWhole = false
        if shape <> invalid then bge_choose_drawing(view, c, shape, x, y)
    end if
end sub

' Leaves a row's geometry in the result, or invalid if none of it can be seen.
sub bge_read_shape(view, c, at)
    rows = view.rows
    vertices = view.vertices
    scale = view.scale
    operation = rows[at + DL_OPERATION]
    total = rows[at + DL_VERTEX_COUNT]
    xs = []
    ys = []
    x0 = 1D30 : y0 = 1D30 : x1 = -1D30 : y1 = -1D30
    sum = 0#
    for i = c.vertex to c.vertex + total * DL_VERTEX_SIZE - 1 step DL_VERTEX_SIZE
        x = vertices[i] * scale - view.x
        y = vertices[i + 1] * scale - view.y
        sum = sum + x * 0 + y * 0
        if x * x + y * y > 1D24 then
            ' Drawn in along its own direction, so that products stay finite.
            far = x * Sgn(x) / 1D12 + y * Sgn(y) / 1D12
            x = x / far
            y = y / far
        end if
        if x < x0 then x0 = x
        if x > x1 then x1 = x
        if y < y0 then y0 = y
        if y > y1 then y1 = y
        xs.Push(x)
        ys.Push(y)
    end for
    stroke = 0
    if operation >= DL_OP_LINE then stroke = -Int(-rows[at + DL_STROKE] * scale)
    if operation = DL_OP_LINE then
        x0 = x0 - stroke : y0 = y0 - stroke : x1 = x1 + stroke : y1 = y1 + stroke
    end if
    shape = invalid
    ' The sum is NaN if any coordinate is not finite.
    if sum < 1 and total > 1 and x1 > 0 and y1 > 0 and x0 < view.width and y0 < view.height then
        shape = { operation: operation, at: at, vertex: c.vertex, xs: xs, ys: ys, stroke: stroke }
        shape.isTextured = operation = DL_OP_IMAGE or operation = DL_OP_TEXTURED_FAN
        shape.rgb = rows[at + DL_RGB]
        shape.isNear = x1 - x0 < 4096 and y1 - y0 < 4096
        shape.isWhole = x1 - x0 <= view.width and y1 - y0 <= view.height and x1 - x0 < 2040 and y1 - y0 < 2040
        if not shape.isWhole then
            if x0 < 0 then x0 = 0
            if y0 < 0 then y0 = 0
            if x1 > view.width then x1 = view.width
            if y1 > view.height then y1 = view.height
        end if
        shape.x0 = Int(x0)
        shape.y0 = Int(y0)
        shape.x1 = -Int(-x1)
        shape.y1 = -Int(-y1)
        if shape.x1 = shape.x0 or shape.y1 = shape.y0 then shape = invalid
    end if
    m.bge.result = shape
end sub

' Names a shape's form: all about it but its place and its opacity.
sub bge_name_form(view, shape)
    xs = shape.xs
    ys = shape.ys
    form = "f" + StrI(shape.rgb * 16 + shape.operation) + StrI(shape.stroke)
    if shape.isWhole then
        x = xs[0] - 0.002#
        y = ys[0] - 0.002#
        for i = 1 to xs.Count() - 1
            form = form + StrI(Int((xs[i] - x) * 256)) + StrI(Int((ys[i] - y) * 256))
        end for
    else
        form = form + "in" + StrI(view.width) + StrI(view.height)
        for i = 0 to xs.Count() - 1
            form = form + Str(xs[i]) + Str(ys[i])
        end for
    end if
    if shape.isTextured then
        surface = view.sources[view.rows[shape.at + DL_BITMAP]]
        if surface <> invalid then form = form + "of" + surface.name
        for i = shape.at + DL_SOURCE_X to shape.at + DL_SAMPLING
            form = form + StrI(view.rows[i])
        end for
        if shape.operation = DL_OP_TEXTURED_FAN then
            vertices = view.vertices
            for i = shape.vertex to shape.vertex + xs.Count() * DL_VERTEX_SIZE - 1 step DL_VERTEX_SIZE
                form = form + Str(vertices[i + DL_INVERSE_W]) + Str(vertices[i + DL_U]) + Str(vertices[i + DL_V])
            end for
        end if
    end if
    shape.form = form
end sub

sub bge_choose_drawing(view, c, shape, x, y)
    state = m.bge
    bge_name_form(view, shape)
    isNew = shape.form <> c.form
    hasMoved = isNew
    if not isNew then hasMoved = x <> c.lastX or y <> c.lastY
    isChanging = isNew and view.isRedrawn and c.formedIn >= state.frame - 1
    if isNew then
        c.form = shape.form
        c.formedIn = state.frame
        c.mask = invalid
    end if
    c.lastX = x
    c.lastY = y
    c.isWhole = shape.isWhole and not shape.isTextured

    key = shape.form
    if shape.isWhole then
        key = key + "at" + StrI(Int((x - Int(x)) * 256)) + StrI(Int((y - Int(y)) * 256))
    end if
    mask = c.mask
    if mask = invalid or mask.key <> key then
        bge_recall(key)
        if state.result <> invalid then
            mask = state.result
        else if not hasMoved or isNew then
            mask = invalid
        end if
        if mask = invalid and isChanging and shape.isWhole then
            bge_recall(shape.form)
            mask = state.result
        end if
    end if

    if mask = invalid then
        if shape.isTextured then
            bge_paint_texture(view, shape, isChanging or view.heldPixels > 3000000)
            mask = state.result
        else
            ' Tracing is rationed, so that a scene full of new shapes starts at once.
            isHurried = isChanging or (view.isRedrawn and state.tracedLines > 4000)
            if shape.isNear and isHurried then bge_sketch(c, shape)
            if c.kind = 0 then
                bge_trace_mask(shape, not isChanging and view.heldPixels <= 3000000)
                mask = state.result
            end if
        end if
        if mask <> invalid then
            mask.key = key
            if shape.isWhole then
                mask.Append({ fromX: shape.x0 - x, fromY: shape.y0 - y })
            else
                mask.Append({ x: shape.x0, y: shape.y0 })
            end if
            if mask.isLasting then
                bge_remember(key, mask)
                if shape.isWhole then state.recent[shape.form] = mask
            end if
        end if
    end if

    if mask = invalid then
        c.stamp = -1
    else
        bge_show_mask(view, c, mask, x, y)
        if mask.key <> key or (isChanging and not mask.isLasting) then c.stamp = -1
        if isChanging and not mask.isLasting then c.mask = invalid
        if shape.isTextured then
            surface = view.sources[view.rows[shape.at + DL_BITMAP]]
            surface.usedIn = state.frame
            if surface.isVolatile or not mask.isLasting then c.stamp = -1
            if not mask.isLasting then c.mask = invalid
        end if
    end if
end sub

' Makes a command draw a mask, given where the shape's first vertex is.
sub bge_show_mask(view, c, mask, x, y)
    c.mask = mask
    ' Small masks are shared by many rows, and cost little.
    held = 0
    if mask.isLasting and mask.pixels > 4096 then held = mask.pixels
    view.heldPixels = view.heldPixels + held - c.held
    c.held = held
    if mask.x = invalid then
        c.x = Int(x + mask.fromX + 0.5#)
        c.y = Int(y + mask.fromY + 0.5#)
    else
        c.x = mask.x
        c.y = mask.y
    end if
    if mask.image = invalid then
        c.kind = 5
        c.boxes = mask.boxes
    else
        c.image = mask.image
        c.color = mask.tint or (c.color and 255)
        c.kind = 2
        if c.color <> -1 then c.Append({ kind: 4, degrees: 0, scaleX: 1, scaleY: 1 })
    end if
end sub

' Leaves a shape's exact mask in the result: a bitmap if allowed and worthwhile, or else boxes.
sub bge_trace_mask(shape, mayAllocate)
    state = m.bge
    width = shape.x1 - shape.x0
    height = shape.y1 - shape.y0
    state.tracedLines = state.tracedLines + height
    bge_trace(shape)
    boxes = state.result
    mask = { isLasting: true, tint: &hFFFFFF00, pixels: 4 * boxes.Count(), boxes: boxes }
    ' A thin shape in a large box is cheaper to draw box by box.
    if boxes.Count() > 16 and width * height < 1000 * boxes.Count() then
        mask.isLasting = mayAllocate
        if mayAllocate then
            bge_allocate(width, height)
            bge_fill_boxes(state.result, boxes, 0, 0, (shape.rgb << 8) or 255)
            mask.Append({ image: state.result, pixels: width * height, boxes: invalid })
        end if
    end if
    state.result = mask
end sub
