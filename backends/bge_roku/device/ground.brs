' Textured fans in deep perspective, such as the ground, drawn a line of equal depth at a time.
' Jobs and corners are those of textures.brs.

' If the fan is large, flat and in deep perspective, notes 1/w, u/w and v/w as job.ground.
' Each is [change with x, change with y, value at the origin].
sub bge_fit_ground(job, corners)
    p = corners[0]
    least = p[2] : most = p[2]
    area = 0#
    for i = 1 to corners.Count() - 1
        c = corners[i]
        if c[2] < least then least = c[2]
        if c[2] > most then most = c[2]
        b = corners[i - 1]
        size = (b[0] - p[0]) * (c[1] - p[1]) - (b[1] - p[1]) * (c[0] - p[0])
        if Abs(size) > Abs(area) then
            area = size : q = b : r = c
        end if
    end for
    ' Affine pieces reach across only a few tiles, so they serve a repeating fan less well.
    ratio = 3
    if (job.rows[job.at + DL_SAMPLING] and DL_SAMPLE_REPEAT) <> 0 then ratio = 1.1
    if most > ratio * least and Abs(area) > 2000 and job.width + job.height > 200 then
        ground = []
        isFlat = true
        for column = DL_INVERSE_W to DL_V
            first = p[2] : second = q[2] : third = r[2]
            if column <> DL_INVERSE_W then
                first = first * p[column] : second = second * q[column] : third = third * r[column]
            end if
            perX = ((second - first) * (r[1] - p[1]) - (third - first) * (q[1] - p[1])) / area
            perY = ((third - first) * (q[0] - p[0]) - (second - first) * (r[0] - p[0])) / area
            base = first - perX * p[0] - perY * p[1]
            ground.Push([perX, perY, base])
            for each c in corners
                wanted = 1#
                if column <> DL_INVERSE_W then wanted = c[column]
                if Abs(perX * c[0] + perY * c[1] + base - wanted * c[2]) > 0.0001 * most then isFlat = false
            end for
        end for
        if isFlat then job.ground = ground
    end if
end sub

' Draws the fan with its horizon level and at the top, and turns the picture back if it was not.
sub bge_paint_ground(job, corners)
    state = m.bge
    slope = job.ground[0]
    size = Sqr(slope[0] * slope[0] + slope[1] * slope[1])
    sine = slope[0] / size
    cosine = slope[1] / size
    if cosine > 0 and Abs(sine) < 0.0002 then
        bge_paint_lines(job, job.sheet, corners, job.ground, job.width, job.height)
    else
        x0 = 1D30 : y0 = 1D30 : x1 = -1D30 : y1 = -1D30
        for each c in [[0, 0], [job.width, 0], [0, job.height], [job.width, job.height]]
            x = c[0] * cosine - c[1] * sine
            y = c[0] * sine + c[1] * cosine
            if x < x0 then x0 = x
            if x > x1 then x1 = x
            if y < y0 then y0 = y
            if y > y1 then y1 = y
        end for
        originX = x0 * cosine + y0 * sine
        originY = y0 * cosine - x0 * sine
        level = []
        for each c in corners
            level.Push([c[0] * cosine - c[1] * sine - x0, c[0] * sine + c[1] * cosine - y0])
        end for
        ground = []
        for each c in job.ground
            ground.Push([c[0] * cosine - c[1] * sine, c[0] * sine + c[1] * cosine, c[0] * originX + c[1] * originY + c[2]])
        end for
        width = Int(x1 - x0) + 1
        height = Int(y1 - y0) + 1
        bge_borrow(width, height)
        sheet = state.result
        ' The turn moves edges by up to a pixel, which would show at the sides of the view.
        job.margin = 2
        bge_paint_lines(job, sheet, level, ground, width, height)
        bge_angle(sine, cosine)
        job.sheet.DrawTransformedObject(Int(originX + 0.5#), Int(originY + 0.5#), 57.29577951308232# * state.result, 1, 1, sheet)
    end if
end sub

' Lines of equal depth are parallel in the texture. So it is turned until they are rows, once for
' each band of like depth, and each line of the picture is one of those rows, stretched.
sub bge_paint_lines(job, image, corners, ground, width, height)
    ' The fan is convex, so it has two sides. On lines from first up to last, an edge is at base + lean y.
    sides = [[], []]
    top = height
    bottom = 0
    area = 0#
    p = corners.Peek()
    for each q in corners
        area = area + p[0] * q[1] - q[0] * p[1]
        upper = p : lower = q : side = 1
        if p[1] > q[1] then
            upper = q : lower = p : side = 0
        end if
        first = 0
        last = height
        if upper[1] > height then first = height else if upper[1] > 0 then first = -Int(0.5# - upper[1])
        if lower[1] < 0 then last = 0 else if lower[1] < height then last = -Int(0.5# - lower[1])
        if first < last then
            if first < top then top = first
            if last > bottom then bottom = last
            lean = (lower[0] - upper[0]) / (lower[1] - upper[1])
            sides[side].Push({ first: first, last: last, lean: lean, base: upper[0] + (0.5# - upper[1]) * lean })
        end if
        p = q
    end for
    if area < 0 then sides = [sides[1], sides[0]]

    bge_ground_picture(job.surface, job.rows, job.at)
    picture = m.bge.result
    job.tint = picture.tint
    u = ground[1]
    v = ground[2]
    across = u[0] * picture.width
    down = v[0] * picture.height
    size = Sqr(across * across + down * down)
    if size > 1D-12 then
        bge_angle(down, across)
        band = { image: image, picture: picture, size: size, stretches: [], isPassing: job.isPassing }
        band.Append({ firstTurn: -m.bge.result, sampling: job.rows[job.at + DL_SAMPLING] })
        band.Append({ cosine: across / size, sine: down / size })
        ' After the turn, a pixel is at texel ((size x + along) / depth, away / depth), where
        ' depth, along and away are each [change with y, value at the top].
        band.Append({ depth: [], along: [], away: [] })
        for i = 1 to 2
            band.depth.Push(ground[0][i] + (i - 1) * ground[0][0] * width / 2)
            band.along.Push(u[i] * picture.width * band.cosine + v[i] * picture.height * band.sine)
            band.away.Push(v[i] * picture.height * band.cosine - u[i] * picture.width * band.sine)
        end for
        if (band.sampling and DL_SAMPLE_REPEAT) <> 0 then bge_widen_tile(band)
        bge_find_stretches(band.stretches, sides, width, job.margin)
        while top < bottom
            ' The band ends where the ground is two fifths nearer.
            reach = Int(0.7 * (top + band.depth[1] / band.depth[0])) + 1
            if reach < 1 then reach = 1
            if reach > bottom - top then reach = bottom - top
            bge_paint_band(band, top, top + reach)
            top = top + reach
        end while
    end if
end sub

' Leaves a row's source in the result. Its surface keeps it, as a large one would flush the cache.
sub bge_ground_picture(surface, rows, at)
    key = surface.name + StrI(rows[at + DL_RGB]) + StrI(rows[at + DL_ALPHA] \ 255)
    for i = at + DL_SOURCE_X to at + DL_SAMPLING
        key = key + StrI(rows[i])
    end for
    if surface.groundKey = invalid or surface.groundKey <> key or surface.isVolatile then
        bge_picture(surface, rows, at, false)
        surface.Append({ groundKey: key, groundPicture: m.bge.result })
    end if
    m.bge.result = surface.groundPicture
end sub

' Adds [first line, last, left's base and lean, right's] for the lines between each two edges.
sub bge_find_stretches(stretches, sides, width, margin)
    for each a in sides[0]
        for each b in sides[1]
            first = a.first : last = a.last
            if b.first > first then first = b.first
            if b.last < last then last = b.last
            ' It is cut where an edge crosses a side of the picture.
            cuts = [first, last]
            for each edge in [a, b]
                if Abs(edge.lean) > 0.000001 then
                    for x = 0 to width step width
                        y = (x - edge.base) / edge.lean
                        if y > first and y < last then cuts.Push(-Int(-y))
                    end for
                end if
            end for
            if first < last then cuts.Sort() else cuts = []
            for i = 1 to cuts.Count() - 1
                stretch = [cuts[i - 1], cuts[i], a.base - margin, a.lean, b.base + margin, b.lean]
                y = (cuts[i - 1] + cuts[i] - 1) / 2
                if a.base + a.lean * y < 0 then
                    stretch[2] = -margin : stretch[3] = 0
                end if
                if b.base + b.lean * y > width then
                    stretch[4] = width + margin : stretch[5] = 0
                end if
                if stretch[2] + stretch[3] * y < stretch[4] + stretch[5] * y then stretches.Push(stretch)
            end for
        end for
    end for
end sub

' Swaps a small repeating picture for a block of copies, so that fewer draws reach the distance.
sub bge_widen_tile(band)
    picture = band.picture
    across = 512 \ picture.width
    down = 512 \ picture.height
    if across < 1 then across = 1
    if down < 1 then down = 1
    if across * down > 1 then
        if picture.block = invalid then
            block = { width: across * picture.width, height: down * picture.height }
            bge_allocate(block.width, picture.height)
            strip = m.bge.result
            for i = 0 to across - 1
                strip.DrawObject(i * picture.width, 0, picture.region)
            end for
            bge_allocate(block.width, block.height)
            block.image = m.bge.result
            for i = 0 to down - 1
                block.image.DrawObject(0, i * picture.height, strip)
            end for
            block.region = CreateObject("roRegion", block.image, 0, 0, block.width, block.height)
            block.region.SetScaleMode(band.sampling and DL_SAMPLE_SMOOTH)
            picture.block = block
        end if
        band.picture = picture.block
    end if
end sub

' Leaves in the result a picture that is two by two copies of one, in about 512 pixels.
sub bge_shrink_tile(picture)
    if picture.shrunk = invalid then
        width = picture.region.GetWidth()
        height = picture.region.GetHeight()
        scale = 256 / width
        if height > width then scale = 256 / height
        across = -Int(-width * scale)
        down = -Int(-height * scale)
        bge_allocate(2 * across, 2 * down)
        image = m.bge.result
        for i = 0 to 3
            image.DrawScaledObject((i and 1) * across, (i \ 2) * down, across / width, down / height, picture.region)
        end for
        shrunk = { width: 2 * picture.width, height: 2 * picture.height, image: image }
        shrunk.region = CreateObject("roRegion", image, 0, 0, 2 * across, 2 * down)
        shrunk.region.SetScaleMode(picture.region.GetScaleMode())
        shrunk.texel = picture.width / across
        if picture.height / down > shrunk.texel then shrunk.texel = picture.height / down
        picture.shrunk = shrunk
    end if
    m.bge.result = picture.shrunk
end sub

sub bge_paint_band(band, top, bottom)
    size = band.size
    depthStep = band.depth[0] : depthBase = band.depth[1] + depthStep / 2
    alongStep = band.along[0] : alongBase = band.along[1] + alongStep / 2
    awayStep = band.away[0] : awayBase = band.away[1] + awayStep / 2
    if depthStep * top + depthBase <= 1D-9 then top = bottom
    x0 = 1D30 : y0 = 1D30 : x1 = -1D30 : y1 = -1D30
    parts = []
    ' While it moves, all but the farthest ground is drawn two lines at a time.
    isCoarse = band.isPassing and depthStep * top + depthBase > 30 * depthStep
    for each stretch in band.stretches
        first = stretch[0] : last = stretch[1]
        if first < top then first = top
        if last > bottom then last = bottom
        if first < last then
            ' Each is [first line, last, its stretch, lines to a draw].
            paired = last
            if isCoarse then paired = first + ((last - first) and 1)
            if first < paired then parts.Push([first, paired, stretch, 1])
            if paired < last then parts.Push([paired, last, stretch, 2])
            for each y in [first, last - 1]
                depth = depthStep * y + depthBase
                along = alongStep * y + alongBase
                start = (size * (stretch[2] + stretch[3] * y - 1) + along) / depth
                finish = (size * (stretch[4] + stretch[5] * y + 1) + along) / depth
                away = (awayStep * y + awayBase) / depth
                if start < x0 then x0 = start
                if finish > x1 then x1 = finish
                if away < y0 then y0 = away
                if away > y1 then y1 = away
            end for
        end if
    end for
    if x0 < x1 and x1 - x0 + y1 - y0 < 1D8 then
        zoom = (depthStep * top + depthBase) / size
        ' Near the horizon, lines pass over most rows, so half the detail across them is not missed.
        if bottom - top < 16 and zoom * (y1 - y0) > 100 then
            zoom = zoom / 2
        else if band.isPassing then
            ' Nor is a little of it missed in motion; and more, where texels are blurred over pixels.
            if zoom > 2 and (band.sampling and DL_SAMPLE_SMOOTH) <> 0 then zoom = zoom / 2 else zoom = zoom * 0.75#
        end if
        if zoom * (x1 - x0) > 1016 then zoom = 1016 / (x1 - x0)
        if zoom * (y1 - y0) > 248 then zoom = 248 / (y1 - y0)
        originX = 3 - Int(x0 * zoom)
        originY = 3 - Int(y0 * zoom)
        warp = { picture: band.picture, firstTurn: band.firstTurn, sampling: band.sampling }
        if (band.sampling and DL_SAMPLE_REPEAT) <> 0 then
            c = band.cosine : s = band.sine
            warp.us = [x0 * c - y0 * s, x1 * c - y0 * s, x0 * c - y1 * s, x1 * c - y1 * s]
            warp.vs = [x0 * s + y0 * c, x1 * s + y0 * c, x0 * s + y1 * c, x1 * s + y1 * c]
            level = 0
            while level < 5 and zoom * (warp.picture.width + warp.picture.height) < 300
                bge_shrink_tile(warp.picture)
                warp.picture = m.bge.result
                level++
            end while
        end if
        bge_borrow(Int((x1 - x0) * zoom) + 7, Int((y1 - y0) * zoom) + 7)
        turned = m.bge.result
        bge_turn_tiles(turned, warp, originX, originY, zoom)

        ' From here on, a pixel is at ((size x + along) / depth, away / depth) of the turned picture.
        size = size * zoom
        alongStep = alongStep * zoom + (originX + 0.5#) * depthStep
        alongBase = alongBase * zoom + (originX + 0.5#) * depthBase
        awayStep = awayStep * zoom + originY * depthStep
        awayBase = awayBase * zoom + originY * depthBase
        image = band.image
        ' Moving one region costs far less than making one for each line.
        region = CreateObject("roRegion", turned, 0, 0, 1, 1)
        atColumn = 0 : atRow = 0 : atSpan = 1
        for each part in parts
            stretch = part[2]
            tall = part[3]
            ' From here on, y stands for the middle of the lines from y.
            half = (tall - 1) / 2#
            leftLean = stretch[3] : rightLean = stretch[5]
            leftBase = 0.5# - stretch[2] - leftLean * half
            rightBase = 0.5# - stretch[4] - rightLean * half
            depthAt = depthBase + depthStep * half
            alongAt = alongBase + alongStep * half
            awayAt = awayBase + awayStep * half
            leans = Abs(leftLean) + Abs(rightLean) >= 0.001
            x = -Int(leftBase - leftLean * part[0])
            pixels = -Int(rightBase - rightLean * part[0]) - x
            for y = part[0] to part[1] - 1 step tall
                if leans then
                    x = -Int(leftBase - leftLean * y)
                    pixels = -Int(rightBase - rightLean * y) - x
                end if
                if pixels > 0 then
                    depth = depthStep * y + depthAt
                    start = (size * x + alongStep * y + alongAt) / depth
                    column = Int(start)
                    span = Int(start + size * pixels / depth) - column
                    if span < 1 then span = 1
                    row = Int((awayStep * y + awayAt) / depth)
                    region.Offset(column - atColumn, row - atRow, span - atSpan, 0)
                    atColumn = column : atRow = row : atSpan = span
                    image.DrawScaledObject(x, y, pixels / span, tall, region)
                end if
            end for
        end for
    end if
end sub
