' Finds the pixels whose centres a shape covers, by the software compositor's rules.

' Leaves boxes in the result, measured from the top left of the shape's bounds.
sub bge_trace(shape)
    xs = []
    ys = []
    ' From here on, pixel n is sampled at n.
    for i = 0 to shape.xs.Count() - 1
        xs.Push(shape.xs[i] - shape.x0 - 0.500000137#)
        ys.Push(shape.ys[i] - shape.y0 - 0.500000137#)
    end for
    width = shape.x1 - shape.x0
    height = shape.y1 - shape.y0
    boxes = []
    operation = shape.operation
    if operation = DL_OP_ELLIPSE or operation = DL_OP_ELLIPSE_OUTLINE then
        if xs.Count() = 4 then bge_trace_ellipse(boxes, xs, ys, shape.stroke, width, height)
    else if operation = DL_OP_LINE then
        bge_widen_line(xs, ys, shape.stroke)
        bge_trace_polygon(boxes, xs, ys, 0, width, height)
    else
        bge_trace_polygon(boxes, xs, ys, shape.stroke, width, height)
    end if
    m.bge.result = boxes
end sub

' Adds the pixels of a line from one place up to another, growing a box above if it can.
sub bge_add_span(boxes, y, start, finish, width)
    if start < 0 then start = 0
    if finish > width then finish = width
    if start < finish then
        x = -Int(-start)
        size = -Int(-finish) - x
        at = boxes.Count() - 4
        if at > 0 and boxes[at] <> x then at = at - 4
        if size = 0 then
        else if at >= 0 and boxes[at] = x and boxes[at + 2] = size and boxes[at + 1] + boxes[at + 3] = y then
            boxes[at + 3] = boxes[at + 3] + 1
        else
            boxes.Append([x, y, size, 1])
        end if
    end if
end sub

' An outline's hole is taken to be an ellipse too, which is exact for circles.
sub bge_trace_ellipse(boxes, xs, ys, stroke, width, height)
    centreX = (xs[0] + xs[2]) / 2
    centreY = (ys[0] + ys[2]) / 2
    ax = (xs[1] - xs[0]) / 2
    ay = (ys[1] - ys[0]) / 2
    bx = (xs[3] - xs[0]) / 2
    by = (ys[3] - ys[0]) / 2
    area = ax * by - ay * bx
    if area < 0 then area = -area
    xx = ax * ax + bx * bx
    xy = ax * ay + bx * by
    yy = ay * ay + by * by
    if area > 0.000000001# and yy > 0.000000001# then
        holeYY = 0#
        holeXY = 0#
        holeArea = 0#
        spread = 0#
        if xx < 1D18 and yy < 1D18 then spread = Sqr((xx - yy) * (xx - yy) / 4 + xy * xy)
        major = 1# * Sqr((xx + yy) / 2 + spread)
        minor = area / major
        if stroke > 0 and stroke < minor then
            ratio = 1 - 2 * stroke / (major + minor)
            holeYY = ratio * (yy - major * major) + (major - stroke) * (major - stroke)
            holeXY = ratio * xy
            holeArea = (major - stroke) * (minor - stroke)
        end if
        for y = 0 to height - 1
            down = y - centreY
            if down * down < yy then
                middle = centreX + down * xy / yy
                half = Sqr(yy - down * down) * area / yy
                if down * down < holeYY then
                    holeMiddle = centreX + down * holeXY / holeYY
                    holeHalf = Sqr(holeYY - down * down) * holeArea / holeYY
                    bge_add_span(boxes, y, middle - half, holeMiddle - holeHalf, width)
                    bge_add_span(boxes, y, holeMiddle + holeHalf, middle + half, width)
                else
                    bge_add_span(boxes, y, middle - half, middle + half, width)
                end if
            end if
        end for
    end if
end sub

' Replaces a line's ends by its corners. One pixel of width is measured along the shorter axis.
sub bge_widen_line(xs, ys, stroke)
    dx = xs[1] - xs[0]
    dy = ys[1] - ys[0]
    sideX = 0#
    sideY = 0#
    if stroke > 1 then
        size = 2# * Sqr(dx * dx + dy * dy)
        if size > 0 then
            sideX = -dy * stroke / size
            sideY = dx * stroke / size
        end if
    else if dy * dy > dx * dx then
        sideX = 0.5#
    else
        sideY = 0.5#
    end if
    for i = 0 to 1
        xs[3 - i] = xs[i] + sideX
        ys[3 - i] = ys[i] + sideY
        xs[i] = xs[i] - sideX
        ys[i] = ys[i] - sideY
    end for
end sub

' Edges mark where on each line the winding number changes, and the count of edges within the
' stroke. A mark is 4 * x, plus 0 or 1 for the first and 2 or 3 for the second.
sub bge_trace_polygon(boxes, xs, ys, stroke, width, height)
    lines = []
    for y = 0 to height - 1
        lines.Push([])
    end for
    before = xs.Count() - 1
    for i = 0 to xs.Count() - 1
        if ys[before] < ys[i] then
            bge_mark_edge(lines, xs[before], ys[before], xs[i], ys[i], 0, width)
        else if ys[before] > ys[i] then
            bge_mark_edge(lines, xs[i], ys[i], xs[before], ys[before], 1, width)
        end if
        if stroke > 0 then bge_mark_stroke(lines, xs[before], ys[before], xs[i], ys[i], stroke, width)
        before = i
    end for
    windings = [1, -1, 0, 0]
    nearings = [0, 0, 1, -1]
    for y = 0 to height - 1
        marks = lines[y]
        marks.Sort()
        winding = 0
        near = 0
        if stroke = 0 then near = 1
        start = -1
        for each mark in marks
            winding = winding + windings[mark and 3]
            near = near + nearings[mark and 3]
            if winding <> 0 and near > 0 then
                if start < 0 then start = mark >> 2
            else if start >= 0 then
                bge_add_span(boxes, y, start, mark >> 2, width)
                start = -1
            end if
        end for
    end for
end sub

sub bge_mark_edge(lines, x0, y0, x1, y1, code, width)
    slope = (x1 - x0) / (y1 - y0)
    ' Measured from the nearer end, so that a far one cannot swamp a pixel.
    start = x0 - y0 * slope
    if y1 * y1 < y0 * y0 then start = x1 - y1 * slope
    ' The tie-breaking excess applies to which lines are crossed, and not to where.
    start = start - 0.000000137# * slope
    if y0 < 0 then y0 = 0
    if y1 > lines.Count() then y1 = lines.Count()
    if y0 < y1 then
        for y = -Int(-y0) to -Int(-y1) - 1
            x = start + y * slope
            if x < 0 then x = 0
            if x > width then x = width
            lines[y].Push(code - 4 * Int(-x))
        end for
    end if
end sub

' Marks the stretch of each line that is within the radius of a segment.
sub bge_mark_stroke(lines, x0, y0, x1, y1, radius, width)
    dx = x1 - x0
    dy = y1 - y0
    offset = radius / (Sqr(dx * dx + dy * dy) + 1D-30)
    square = 1# * radius * radius
    first = y0 - radius
    last = y1 + radius
    if dy < 0 then
        first = y1 - radius
        last = y0 + radius
    end if
    if first < 0 then first = 0
    if last > lines.Count() then last = lines.Count()
    if first > last then
        first = 0
        last = 0
    end if
    for y = -Int(-first) to -Int(-last) - 1
        low = 1D30
        high = -1D30
        for side = 0 to 1
            down = y0 + side * dy - y
            if down * down < square then
                half = Sqr(square - down * down)
                x = x0 + side * dx
                if x - half < low then low = x - half
                if x + half > high then high = x + half
            end if
            if dy <> 0 then
                offset = -offset
                along = (offset * dx - y0 + y) / dy
                if along >= 0 and along <= 1 then
                    x = x0 + along * dx + offset * dy
                    if x < low then low = x
                    if x > high then high = x
                end if
            end if
        end for
        if low < 0 then low = 0
        if high > width then high = width
        if low < high then lines[y].Append([2 - 4 * Int(-low), 3 - 4 * Int(-high)])
    end for
end sub
