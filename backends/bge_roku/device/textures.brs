' Textured fans and sheared images. Draw2D cannot shear, but a turn, a stretch and a second turn
' make any affine map. Mild perspective is approximated by affine pieces, and deep
' perspective, as of the ground, is left to ground.brs.
'
' A corner is [x, y, 1/w, u, v].

' Leaves in the result a mask of the shape, or invalid. A passing one is in a scratch bitmap.
sub bge_paint_texture(view, shape, isPassing)
    state = m.bge
    rows = view.rows
    surface = view.sources[rows[shape.at + DL_BITMAP]]
    mask = invalid
    corners = []
    sum = 0#
    for i = 0 to shape.xs.Count() - 1
        corner = [shape.xs[i] - shape.x0, shape.ys[i] - shape.y0, 1#, ((i + 1) and 2) / 2#, (i and 2) / 2#]
        if shape.operation = DL_OP_TEXTURED_FAN then
            for column = DL_INVERSE_W to DL_V
                corner[column] = view.vertices[shape.vertex + i * DL_VERTEX_SIZE + column]
                sum = sum + corner[column] * corner[column]
            end for
            if corner[2] <= 0 then sum = 1D30
        end if
        corners.Push(corner)
    end for
    if surface <> invalid and sum < 1D12 and corners.Count() > 2 then
        if state.scalesFirst = invalid then bge_probe_transform()
        job = { surface: surface, rows: rows, at: shape.at, margin: 0, isPassing: isPassing }
        job.Append({ width: shape.x1 - shape.x0, height: shape.y1 - shape.y0 })
        if isPassing then bge_borrow(job.width, job.height) else bge_allocate(job.width, job.height)
        job.sheet = state.result
        job.tint = &hFFFFFF00
        if shape.operation = DL_OP_IMAGE then
            bge_warp(job, job.sheet, 0, 0, corners)
        else
            bge_fit_ground(job, corners)
            if job.ground <> invalid then
                bge_paint_ground(job, corners)
            else
                for i = 2 to corners.Count() - 1
                    bge_paint_triangle(job, corners[0], corners[i - 1], corners[i], 5)
                end for
            end if
        end if
        mask = { image: job.sheet, tint: job.tint, pixels: job.width * job.height }
        mask.isLasting = not isPassing
    end if
    state.result = mask
end sub

' Halves the side that an affine map gets most wrong, until none is more than 3 pixels out.
sub bge_paint_triangle(job, a, b, c, depth)
    corners = [a, b, c]
    worst = 3
    side = -1
    x0 = a[0] : y0 = a[1] : x1 = x0 : y1 = y0
    for i = 0 to 2
        p = corners[i]
        q = corners[(i + 1) mod 3]
        drift = (Abs(q[0] - p[0]) + Abs(q[1] - p[1])) * Abs(q[2] - p[2]) / (2 * (q[2] + p[2]))
        if drift > worst then
            worst = drift
            side = i
        end if
        if p[0] < x0 then x0 = p[0]
        if p[0] > x1 then x1 = p[0]
        if p[1] < y0 then y0 = p[1]
        if p[1] > y1 then y1 = p[1]
    end for
    if x0 < 0 then x0 = 0
    if y0 < 0 then y0 = 0
    if x1 > job.width then x1 = job.width
    if y1 > job.height then y1 = job.height
    if x0 >= x1 or y0 >= y1 then
    else if side >= 0 and depth > 0 then
        p = corners[side]
        q = corners[(side + 1) mod 3]
        share = q[2] / (p[2] + q[2])
        middle = [(p[0] + q[0]) / 2, (p[1] + q[1]) / 2, (p[2] + q[2]) / 2]
        middle.Append([p[3] + (q[3] - p[3]) * share, p[4] + (q[4] - p[4]) * share])
        bge_paint_triangle(job, p, middle, corners[(side + 2) mod 3], depth - 1)
        bge_paint_triangle(job, middle, q, corners[(side + 2) mod 3], depth - 1)
    else
        x0 = Int(x0)
        y0 = Int(y0)
        width = -Int(-x1) - x0
        height = -Int(-y1) - y0
        bge_borrow(width, height)
        piece = m.bge.result
        bge_warp(job, piece, x0, y0, corners)
        if (b[0] - a[0]) * (c[1] - a[1]) > (b[1] - a[1]) * (c[0] - a[0]) then corners = [c, b, a]
        piece.SetAlphaEnable(false)
        for i = 0 to 2
            p = corners[i]
            q = corners[(i + 1) mod 3]
            bge_erase_beside(piece, width, height, p[0] - x0, p[1] - y0, q[0] - p[0], q[1] - p[1])
        end for
        piece.SetAlphaEnable(true)
        job.sheet.DrawObject(x0, y0, CreateObject("roRegion", piece, 0, 0, width, height))
    end if
end sub

' Overwrites with nothing all that is to the right of a line, as the screen has it.
sub bge_erase_beside(piece, width, height, x, y, dx, dy)
    state = m.bge
    size = Sqr(dx * dx + dy * dy)
    if size > 0.001 then
        dx = dx / size
        dy = dy / size
        reach = width + height + 16
        along = (width / 2 - x) * dx + (height / 2 - y) * dy - reach / 2
        ' Neighbouring pieces overlap by a pixel, against seams.
        x = x + dx * along - dy * 0.5
        y = y + dy * along + dx * 0.5
        if x * x + y * y < 4# * reach * reach then
            ' A pivot is a whole pixel, so take the one nearest the line out of a few.
            least = 1
            pivotX = 0
            pivotY = 0
            for back = 0 to 4
                nearX = Int(x - dx * back + 0.5#)
                nearY = Int(y - dy * back + 0.5#)
                miss = Abs((nearY - y) * dx - (nearX - x) * dy)
                if miss < least then
                    least = miss : pivotX = nearX : pivotY = nearY
                end if
            end for
            if state.eraser = invalid then
                bge_allocate(16, 16)
                state.eraser = state.result
            end if
            bge_angle(dy, dx)
            scale = (reach + 8) / 16
            piece.DrawTransformedObject(pivotX, pivotY, -57.29577951308232# * state.result, scale, scale, state.eraser)
        end if
    end if
end sub

' Draws the source by the affine map of the first three corners, on an image at (x0, y0).
sub bge_warp(job, image, x0, y0, corners)
    state = m.bge
    p = corners[0] : q = corners[1] : r = corners[2]
    area = (q[0] - p[0]) * (r[1] - p[1]) - (q[1] - p[1]) * (r[0] - p[0])
    sourceArea = (q[3] - p[3]) * (r[4] - p[4]) - (q[4] - p[4]) * (r[3] - p[3])
    if Abs(area) > 0.01 and Abs(sourceArea) > 1D-12 then
        isMirrored = area * sourceArea < 0
        bge_picture(job.surface, job.rows, job.at, isMirrored)
        picture = state.result
        job.tint = picture.tint
        us = []
        vs = []
        for each corner in corners
            if isMirrored then us.Push((1 - corner[3]) * picture.width) else us.Push(corner[3] * picture.width)
            vs.Push(corner[4] * picture.height)
        end for
        ' x = a u + b v + e, and y = c u + d v + f.
        u1 = us[1] - us[0] : v1 = vs[1] - vs[0] : u2 = us[2] - us[0] : v2 = vs[2] - vs[0]
        sourceArea = u1 * v2 - v1 * u2
        a = ((q[0] - p[0]) * v2 - (r[0] - p[0]) * v1) / sourceArea
        b = ((r[0] - p[0]) * u1 - (q[0] - p[0]) * u2) / sourceArea
        c = ((q[1] - p[1]) * v2 - (r[1] - p[1]) * v1) / sourceArea
        d = ((r[1] - p[1]) * u1 - (q[1] - p[1]) * u2) / sourceArea
        warp = { picture: picture, us: us, vs: vs }
        warp.e = p[0] - x0 - a * us[0] - b * vs[0]
        warp.f = p[1] - y0 - c * us[0] - d * vs[0]
        warp.sampling = job.rows[job.at + DL_SAMPLING]
        ' Its singular value decomposition.
        even = Sqr((a + d) * (a + d) + (c - b) * (c - b)) / 2#
        odd = Sqr((a - d) * (a - d) + (c + b) * (c + b)) / 2#
        bge_angle(c + b, a - d)
        lean = state.result
        bge_angle(c - b, a + d)
        warp.Append({ firstTurn: (state.result - lean) / 2, lastTurn: (state.result + lean) / 2 })
        warp.Append({ scaleX: even + odd, scaleY: even - odd })
        if warp.scaleX < 100000 and warp.scaleY > 0.00001 then bge_turn_twice(image, warp)
    end if
end sub

sub bge_turn_twice(image, warp)
    state = m.bge
    cosine = Cos(warp.firstTurn)
    sine = Sin(warp.firstTurn)
    x0 = 1D30 : y0 = 1D30 : x1 = -1D30 : y1 = -1D30
    for i = 0 to warp.us.Count() - 1
        x = warp.us[i] * cosine - warp.vs[i] * sine
        y = warp.us[i] * sine + warp.vs[i] * cosine
        if x < x0 then x0 = x
        if x > x1 then x1 = x
        if y < y0 then y0 = y
        if y > y1 then y1 = y
    end for
    ' The first turn also enlarges, so that texels keep their straight sides.
    zoom = warp.scaleX
    if zoom * (x1 - x0) > 1000 then zoom = 1000 / (x1 - x0)
    if zoom * (y1 - y0) > 1000 then zoom = 1000 / (y1 - y0)
    originX = 4 - Int(x0 * zoom)
    originY = 4 - Int(y0 * zoom)
    width = Int((x1 - x0) * zoom) + 10
    height = Int((y1 - y0) * zoom) + 10
    bge_borrow(width, height)
    turned = state.result
    bge_turn_tiles(turned, warp, originX, originY, zoom)

    scaleX = warp.scaleX / zoom
    scaleY = warp.scaleY / zoom
    cosine = Cos(warp.lastTurn)
    sine = Sin(warp.lastTurn)
    x = warp.e - originX * scaleX * cosine + originY * scaleY * sine
    y = warp.f - originX * scaleX * sine - originY * scaleY * cosine
    region = CreateObject("roRegion", turned, 0, 0, width, height)
    region.SetScaleMode(warp.sampling and DL_SAMPLE_SMOOTH)
    if not state.scalesFirst and width * scaleX < 2040 and height * scaleY < 2040 then
        bge_borrow(Int(width * scaleX) + 1, Int(height * scaleY) + 1)
        state.result.DrawScaledObject(0, 0, scaleX, scaleY, region)
        region = state.result
        scaleX = 1
        scaleY = 1
    end if
    if x * x + y * y < 1D12 then
        image.DrawTransformedObject(Int(x + 0.5#), Int(y + 0.5#), -57.29577951308232# * warp.lastTurn, scaleX, scaleY, region)
    end if
end sub

' Draws the source turned and zoomed about an origin: once, or up to 16 by 16 times if it repeats.
sub bge_turn_tiles(image, warp, originX, originY, zoom)
    picture = warp.picture
    firstU = 0 : lastU = 0 : firstV = 0 : lastV = 0
    if (warp.sampling and DL_SAMPLE_REPEAT) <> 0 then
        firstU = 1000000 : lastU = -1000000 : firstV = 1000000 : lastV = -1000000
        for i = 0 to warp.us.Count() - 1
            u = Int(warp.us[i] / picture.width)
            v = Int(warp.vs[i] / picture.height)
            if u < firstU then firstU = u
            if u > lastU then lastU = u
            if v < firstV then firstV = v
            if v > lastV then lastV = v
        end for
        if lastU > firstU + 15 then lastU = firstU + 15
        if lastV > firstV + 15 then lastV = firstV + 15
    end if
    cosine = Cos(warp.firstTurn) * zoom
    sine = Sin(warp.firstTurn) * zoom
    ' Tiles land on whole pixels, so they overlap a little.
    if lastU > firstU or lastV > firstV then zoom = zoom + 1.5 / picture.width
    if picture.texel <> invalid then zoom = zoom * picture.texel
    for v = firstV to lastV
        for u = firstU to lastU
            x = originX + cosine * u * picture.width - sine * v * picture.height
            y = originY + sine * u * picture.width + cosine * v * picture.height
            image.DrawTransformedObject(Int(x + 0.5#), Int(y + 0.5#), -57.29577951308232# * warp.firstTurn, zoom, zoom, picture.region)
        end for
    end for
end sub
