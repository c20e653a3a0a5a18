' Executes draw lists. Each row is decoded into a command, which is kept until the row changes.
'
' A command's kind is one of:
'   0 nothing          1 a rectangle                    2 an image, as it is
'   3 two rectangles   4 an image, turned or coloured   5 a list of rectangles
'   6 a clear          7 a list of turned images        8 the start of a batch

' A view is what is kept for one draw list.
function bge_new_view(order, rows, vertices, changes, reshapes, sources)
    view = { order: order, rows: rows, vertices: vertices, changes: changes, reshapes: reshapes }
    view.Append({ sources: sources, commands: [], epoch: -1, runs: 0, heldPixels: 0 })
    view.Append({ x: 0, y: 0, width: 0, height: 0, scale: 1# })
    return view
end function

sub bge_execute(view, target, total, x0, y0, x1, y1)
    state = m.bge
    scale = target.scale
    if scale <> 1 then
        x0 = Int(x0 * scale)
        y0 = Int(y0 * scale)
        x1 = -Int(-x1 * scale)
        y1 = -Int(-y1 * scale)
    end if
    width = x1 - x0
    height = y1 - y0
    if width > 0 and height > 0 then
        if target.usedIn > 0 then bge_before_change(target)
        if view.epoch <> state.epoch or view.x <> x0 or view.y <> y0 or view.width <> width or view.height <> height then
            view.Append({ epoch: state.epoch, x: x0, y: y0, width: width, height: height })
            view.Append({ scale: scale, commands: [], heldPixels: 0 })
        end if
        ' What is drawn just once must be exact; it gets no later frame to settle in.
        view.isRedrawn = target.fit <> invalid or target.isVolatile
        view.runs = view.runs + 1
        if (view.runs and 255) = 0 then bge_drop_unused(view, total)
        view.cleared = invalid
        if width = target.width and height = target.height then
            bge_run_rows(view, target.image, total)
            if view.cleared <> invalid then target.isOpaque = (view.cleared and 255) = 255
        else
            ' Draw2D has no clip rectangle, and the simulator does not clip to a region.
            bge_borrow(width, height)
            layer = state.result
            bge_run_rows(view, layer, total)
            if view.cleared <> invalid then target.isOpaque = false
            target.image.SetAlphaEnable(view.cleared = invalid)
            target.image.DrawObject(x0, y0, CreateObject("roRegion", layer, 0, 0, width, height))
            target.image.SetAlphaEnable(true)
        end if
        if (view.runs and 7) = 0 and total >= 16 then bge_find_batches(view, total)
    end if
end sub

sub bge_run_rows(view, image, total)
    order = view.order
    changes = view.changes
    commands = view.commands
    i = 0
    while i < total
        row = order[i]
        c = commands[row]
        if c = invalid then
            c = { stamp: -1, kind: 0, reshape: -1, slides: false, slidIn: 0, form: "", formedIn: 0, held: 0 }
            commands[row] = c
        end if
        if c.stamp <> changes[row] then bge_update(view, c, row)
        kind = c.kind
        if kind = 2 then
            image.DrawObject(c.x, c.y, c.image)
        else if kind = 0 then
        else if kind = 3 then
            image.DrawRect(c.x, c.y, c.width, c.height, c.color)
            image.DrawRect(c.innerX, c.innerY, c.innerWidth, c.innerHeight, c.innerColor)
        else if kind = 1 then
            image.DrawRect(c.x, c.y, c.width, c.height, c.color)
        else if kind = 4 then
            ' Even a white tint changes soft edges in the simulator.
            if c.color = -1 then
                image.DrawTransformedObject(c.x, c.y, c.degrees, c.scaleX, c.scaleY, c.image)
            else
                image.DrawTransformedObject(c.x, c.y, c.degrees, c.scaleX, c.scaleY, c.image, c.color)
            end if
        else if kind = 5 then
            bge_fill_boxes(image, c.boxes, c.x, c.y, c.color)
        else if kind = 6 then
            view.cleared = c.color
            view.isCovered = false
            if i + 1 < total then bge_find_cover(view, order[i + 1])
            if view.isCovered then view.cleared = 255 else image.Clear(c.color)
        else if kind = 8 then
            bge_draw_batch(view, c, image, i, total)
            i = i + m.bge.result - 1
        else
            for each part in c.parts
                image.DrawTransformedObject(part[0], part[1], part[2], part[3], part[4], part[5], c.color)
            end for
        end if
        i++
    end while
end sub

' Notes whether a row draws an opaque surface over exactly the view, which then needs no clearing.
sub bge_find_cover(view, row)
    rows = view.rows
    at = row * DL_ROW_SIZE
    if rows[at + DL_OPERATION] = DL_OP_IMAGE then
        source = view.sources[rows[at + DL_BITMAP]]
        if source <> invalid and source.isOpaque and not source.isScreen and view.scale = 1 then
            isPlain = rows[at + DL_ALPHA] = 255 and rows[at + DL_BLEND] = DL_BLEND_NORMAL and rows[at + DL_SAMPLING] = 0
            vertices = view.vertices
            first = rows[at + DL_FIRST_VERTEX] * DL_VERTEX_SIZE
            across = first + DL_VERTEX_SIZE
            down = first + 3 * DL_VERTEX_SIZE
            hasTop = vertices[first + 1] = view.y and vertices[across + 1] = view.y and vertices[across] = view.x + view.width
            hasLeft = vertices[first] = view.x and vertices[down] = view.x and vertices[down + 1] = view.y + view.height
            view.isCovered = isPlain and hasTop and hasLeft
        end if
    end if
end sub

' Boxes are x, y, width and height, one after another.
sub bge_fill_boxes(image, boxes, x, y, color)
    for i = 0 to boxes.Count() - 1 step 4
        image.DrawRect(x + boxes[i], y + boxes[i + 1], boxes[i + 2], boxes[i + 3], color)
    end for
end sub

' Lets go of the bitmaps of rows that are no longer drawn.
sub bge_drop_unused(view, total)
    kept = []
    held = 0
    for i = 0 to total - 1
        row = view.order[i]
        c = view.commands[row]
        if c <> invalid then
            kept[row] = c
            held = held + c.held
        end if
    end for
    view.commands = kept
    view.heldPixels = held
end sub

' Brings a command up to date. A decoder sets its stamp to -1 to be called again next time.
sub bge_update(view, c, row)
    if c.kind = 8 then bge_break_batch(c)
    c.changedIn = view.runs
    stamp = view.changes[row]
    if stamp = 0 then
        c.stamp = -1
        c.reshape = -1
        bge_decode(view, c, row, false)
    else
        c.stamp = stamp
        if c.reshape <> view.reshapes[row] then
            c.reshape = view.reshapes[row]
            bge_decode(view, c, row, false)
        else if c.slides then
            x = view.vertices[c.vertex] + c.slideX
            y = view.vertices[c.vertex + 1] + c.slideY
            if x * x + y * y < 1D12 and stamp <> c.slidIn then
                ' Assigning to an Integer is far quicker than Int, but may round either way.
                across% = x
                down% = y
                if across% < x then across%++
                if down% < y then down%++
                c.x = across%
                c.y = down%
                c.slidIn = stamp
                if c.settles then c.stamp = -1
            else
                bge_decode(view, c, row, true)
            end if
        else
            c.slidIn = stamp
            bge_decode(view, c, row, true)
        end if
    end if
end sub

sub bge_decode(view, c, row, hasOnlyMoved)
    rows = view.rows
    at = row * DL_ROW_SIZE
    operation = rows[at + DL_OPERATION]
    c.kind = 0
    c.slides = false
    isRecast = rows[at + DL_BLEND] <> DL_BLEND_NORMAL and operation <> DL_OP_CLEAR
    if isRecast then saved = bge_recast_row(view, at)
    c.color = (rows[at + DL_RGB] << 8) or rows[at + DL_ALPHA]
    if operation = DL_OP_CLEAR then
        c.kind = 6
    else if rows[at + DL_ALPHA] > 0 then
        c.vertex = rows[at + DL_FIRST_VERTEX] * DL_VERTEX_SIZE
        if operation = DL_OP_RECTANGLE or operation = DL_OP_RECTANGLE_OUTLINE then
            bge_decode_rectangle(view, c, row, at)
        else if operation = DL_OP_IMAGE then
            bge_decode_image(view, c, at)
        else
            bge_decode_shape(view, c, at, hasOnlyMoved)
        end if
    end if
    if isRecast then bge_restore_row(view, at, saved)
end sub

' Lets a command follow its first vertex. (x, y) is what c.x and c.y were rounded from.
sub bge_let_slide(view, c, x, y)
    if view.scale = 1 then
        c.slides = true
        c.settles = false
        c.slideX = x - view.vertices[c.vertex] - 0.500000137#
        c.slideY = y - view.vertices[c.vertex + 1] - 0.500000137#
    end if
end sub

sub bge_decode_rectangle(view, c, row, at)
    rows = view.rows
    vertices = view.vertices
    scale = view.scale
    x0 = vertices[c.vertex] * scale - view.x
    y0 = vertices[c.vertex + 1] * scale - view.y
    x1 = vertices[c.vertex + 2 * DL_VERTEX_SIZE] * scale - view.x
    y1 = vertices[c.vertex + 2 * DL_VERTEX_SIZE + 1] * scale - view.y
    if x1 < x0 then
        swap = x0 : x0 = x1 : x1 = swap
    end if
    if y1 < y0 then
        swap = y0 : y0 = y1 : y1 = swap
    end if
    isNear = x0 > -40000 and y0 > -40000 and x1 < 40000 and y1 < 40000
    isSeen = isNear
    if not isNear then
        ' NaN fails every comparison, and an infinity makes one.
        isSeen = x0 < 4096 and y0 < 4096 and x1 > 0 and y1 > 0 and (x0 + x1 + y0 + y1) * 0 < 1
        if x0 < -40000 then x0 = -40000#
        if y0 < -40000 then y0 = -40000#
        if x1 > 40000 then x1 = 40000#
        if y1 > 40000 then y1 = 40000#
    end if
    if isSeen then
        ' The first pixel whose centre is at or past each edge.
        x = -Int(0.500000137# - x0)
        y = -Int(0.500000137# - y0)
        width = -Int(0.500000137# - x1) - x
        height = -Int(0.500000137# - y1) - y
        c.x = x
        c.y = y
        c.width = width
        c.height = height
        stroke = rows[at + DL_STROKE]
        if scale <> 1 then stroke = -Int(-stroke * scale)
        isHollow = width > 2 * stroke and height > 2 * stroke
        if width < 1 or height < 1 then
        else if c.stamp = -1 and rows[at + DL_OPERATION] = DL_OP_RECTANGLE then
            ' A row with no stamp, such as a particle's, is neither framed nor kept.
            c.kind = 1
        else if rows[at + DL_OPERATION] = DL_OP_RECTANGLE then
            bge_find_frame(view, row, at)
            if view.isFramed then
                c.kind = 1
                c.innerColor = c.color
                c.color = (rows[at + DL_ROW_SIZE + DL_RGB] << 8) or 255
                if isHollow then
                    c.kind = 3
                    c.innerX = x + stroke
                    c.innerY = y + stroke
                    c.innerWidth = width - 2 * stroke
                    c.innerHeight = height - 2 * stroke
                end if
            else
                c.kind = 1
                excess = Abs(x1 - x0 - width) + Abs(y1 - y0 - height)
                if isNear and excess < 0.000001 then bge_let_slide(view, c, x0, y0)
            end if
        else
            bge_find_frame(view, row - 1, at - DL_ROW_SIZE)
            if not view.isFramed then c.kind = 1
            if isHollow and not view.isFramed then
                c.kind = 5
                side = height - 2 * stroke
                c.boxes = [0, 0, width, stroke, 0, height - stroke, width, stroke, 0, stroke, stroke, side, width - stroke, stroke, stroke, side]
            end if
        end if
    end if
end sub

' Notes whether a row is an opaque rectangle and the next its opaque outline: two fills draw both.
sub bge_find_frame(view, row, at)
    view.isFramed = false
    changes = view.changes
    if row >= 0 and row + 1 < changes.Count() then
        if changes[row] <> 0 and changes[row] = changes[row + 1] then
            rows = view.rows
            after = at + DL_ROW_SIZE
            if rows[after + DL_OPERATION] = DL_OP_RECTANGLE_OUTLINE and rows[at + DL_OPERATION] = DL_OP_RECTANGLE then
                isOpaque = rows[at + DL_ALPHA] + rows[after + DL_ALPHA] = 510 and rows[at + DL_BLEND] = DL_BLEND_NORMAL
                view.isFramed = isOpaque and rows[at + DL_FIRST_VERTEX] = rows[after + DL_FIRST_VERTEX]
            end if
        end if
    end if
end sub
