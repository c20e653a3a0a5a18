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
    lefts = []
    rights = []
    top = height
    bottom = 0
    margin = 0
    if job.margin <> invalid then margin = job.margin
    p = corners.Peek()
    for each q in corners
        upper = p : lower = q
        if p[1] > q[1] then
            upper = q : lower = p
        end if
        first = -Int(0.5# - upper[1])
        last = -Int(0.5# - lower[1])
        if first < 0 then first = 0
        if last > height then last = height
        if first < last then
            if first < top then top = first
            if last > bottom then bottom = last
            lean = (lower[0] - upper[0]) / (lower[1] - upper[1])
            x = upper[0] + (first + 0.5# - upper[1]) * lean
            for y = first to last - 1
                pixel = -Int(0.5# - x)
                if pixel < 0 then pixel = 0
                if pixel > width then pixel = width
                if lefts[y] = invalid then
                    lefts[y] = pixel - margin : rights[y] = pixel + margin
                else if pixel - margin < lefts[y] then
                    lefts[y] = pixel - margin
                else
                    rights[y] = pixel + margin
                end if
                x = x + lean
            end for
        end if
        p = q
    end for

    bge_picture(job.surface, job.rows, job.at, false)
    picture = m.bge.result
    job.tint = picture.tint
    u = ground[1]
    v = ground[2]
    across = u[0] * picture.width
    down = v[0] * picture.height
    size = Sqr(across * across + down * down)
    if size > 1D-12 then
        bge_angle(down, across)
        band = { image: image, lefts: lefts, rights: rights, picture: picture, size: size }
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
        while top < bottom
            ' The band ends where the ground is a third nearer.
            reach = Int(top / 2 + band.depth[1] / band.depth[0] / 2) + 1
            if reach < 1 then reach = 1
            if reach > bottom - top then reach = bottom - top
            bge_paint_band(band, top, top + reach)
            top = top + reach
        end while
    end if
end sub

' Swaps a small repeating picture for a block of copies, so that fewer draws reach the distance.
sub bge_widen_tile(band)
    picture = band.picture
    across = 512 \ picture.width
    down = 512 \ picture.height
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

sub bge_paint_band(band, top, bottom)
    size = band.size
    lefts = band.lefts
    rights = band.rights
    depthStep = band.depth[0] : depthBase = band.depth[1]
    alongStep = band.along[0] : alongBase = band.along[1]
    awayStep = band.away[0] : awayBase = band.away[1]
    x0 = 1D30 : y0 = 1D30 : x1 = -1D30 : y1 = -1D30
    lines = []
    for y = top to bottom - 1
        middle = y + 0.5#
        depth = depthStep * middle + depthBase
        if depth > 1D-9 and lefts[y] <> invalid then
            if rights[y] > lefts[y] then
                along = alongStep * middle + alongBase
                start = (size * lefts[y] + along) / depth
                finish = (size * rights[y] + along) / depth
                away = (awayStep * middle + awayBase) / depth
                if start < x0 then x0 = start
                if finish > x1 then x1 = finish
                if away < y0 then y0 = away
                if away > y1 then y1 = away
                lines.Push([y, start, finish, away])
            end if
        end if
    end for
    if lines.Count() > 0 and x1 - x0 + y1 - y0 < 1D8 then
        zoom = (depthStep * (top + 0.5#) + depthBase) / size
        if zoom <= 0 or zoom * (x1 - x0) > 1016 then zoom = 1016 / (x1 - x0)
        if zoom * (y1 - y0) > 248 then zoom = 248 / (y1 - y0)
        originX = 3 - Int(x0 * zoom)
        originY = 3 - Int(y0 * zoom)
        band.us = []
        band.vs = []
        for each c in [[x0, y0], [x1, y0], [x0, y1], [x1, y1]]
            band.us.Push(c[0] * band.cosine - c[1] * band.sine)
            band.vs.Push(c[0] * band.sine + c[1] * band.cosine)
        end for
        bge_borrow(Int((x1 - x0) * zoom) + 7, Int((y1 - y0) * zoom) + 7)
        turned = m.bge.result
        bge_turn_tiles(turned, band, originX, originY, zoom)
        image = band.image
        for each strip in lines
            y = strip[0]
            x = Int(originX + strip[1] * zoom + 0.5#)
            span = Int(originX + strip[2] * zoom + 0.5#) - x
            if span < 1 then span = 1
            region = CreateObject("roRegion", turned, x, Int(originY + strip[3] * zoom), span, 1)
            if region <> invalid then image.DrawScaledObject(lefts[y], y, (rights[y] - lefts[y]) / span, 1, region)
        end for
    end if
end sub
