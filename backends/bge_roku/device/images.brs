' Images: upright, scaled, turned and mirrored. Sheared ones are left to textures.brs.

sub bge_decode_image(view, c, at)
    rows = view.rows
    vertices = view.vertices
    scale = view.scale
    first = c.vertex
    x = vertices[first] * scale - view.x
    y = vertices[first + 1] * scale - view.y
    ' The top edge and the left edge.
    ax = (vertices[first + DL_VERTEX_SIZE] - vertices[first]) * scale
    ay = (vertices[first + DL_VERTEX_SIZE + 1] - vertices[first + 1]) * scale
    bx = (vertices[first + 3 * DL_VERTEX_SIZE] - vertices[first]) * scale
    by = (vertices[first + 3 * DL_VERTEX_SIZE + 1] - vertices[first + 1]) * scale
    area = ax * by - ay * bx
    across = ax * ax + ay * ay
    down = bx * bx + by * by
    surface = view.sources[rows[at + DL_BITMAP]]
    if surface <> invalid and x * x + y * y + across + down < 1D12 and area * area > 0.0001 then
        skew = ax * bx + ay * by
        isSheared = skew * skew > 0.25 * across or skew * skew > 0.25 * down
        if not isSheared then
            if area < 0 then
                x = x + ax
                y = y + ay
                ax = -ax
                ay = -ay
            end if
            bge_picture(surface, rows, at, area < 0)
            picture = m.bge.result
            c.image = picture.region
            c.color = picture.tint or rows[at + DL_ALPHA]
            c.x = -Int(0.500000137# - x)
            c.y = -Int(0.500000137# - y)
            c.kind = 4
            if ax > 0 and ay * ay < 0.000001 then
                width = -Int(0.500000137# - x - ax) - c.x
                height = -Int(0.500000137# - y - by) - c.y
                if width < 1 or height < 1 then
                    c.kind = 0
                else if width = picture.width and height = picture.height and c.color = -1 then
                    c.kind = 2
                else
                    c.degrees = 0
                    c.scaleX = width / picture.width
                    c.scaleY = height / picture.height
                end if
            else
                bge_angle(ay, ax)
                c.degrees = -57.29577951308232# * m.bge.result
                c.scaleX = Sqr(across) / picture.width
                c.scaleY = Sqr(down) / picture.height
                if Abs(c.scaleX - c.scaleY) > 0.001 * c.scaleX then
                    if m.bge.scalesFirst = invalid then bge_probe_transform()
                    isSheared = not m.bge.scalesFirst
                end if
            end if
        end if
        if isSheared then
            c.kind = 0
            bge_decode_shape(view, c, at, false)
        else if surface.isVolatile then
            c.stamp = -1
        else if c.kind <> 0 then
            bge_let_slide(view, c, x, y)
        end if
    end if
end sub

' Leaves in the result a row's source: its region and size, and the tint that is still to apply.
'
' Small sources are copied ready-coloured: the simulator recolours a whole bitmap whenever its
' tint changes, and weakens a tint that comes with an alpha.
sub bge_picture(surface, rows, at, isMirrored)
    state = m.bge
    if surface.isScreen then bge_leave_screen(surface)
    surface.usedIn = state.frame
    x = rows[at + DL_SOURCE_X]
    y = rows[at + DL_SOURCE_Y]
    width = rows[at + DL_SOURCE_WIDTH]
    height = rows[at + DL_SOURCE_HEIGHT]
    if surface.scale <> 1 then
        width = -Int(-(x + width) * surface.scale) - Int(x * surface.scale)
        height = -Int(-(y + height) * surface.scale) - Int(y * surface.scale)
        x = Int(x * surface.scale)
        y = Int(y * surface.scale)
    end if
    rgb = rows[at + DL_RGB]
    style = rows[at + DL_SAMPLING] and DL_SAMPLE_SMOOTH
    isColoured = rgb <> &hFFFFFF or rows[at + DL_ALPHA] < 255
    ' Smoothing would blend in the texels beside a region, which a copy does not have.
    wouldBleed = style <> 0 and (width < surface.width or height < surface.height)
    isSmall = width * height <= 131072 and not surface.isVolatile
    isCopied = isMirrored or wouldBleed or (isColoured and isSmall)
    if isMirrored then style = style + 2
    if isCopied then style = style + 4
    key = surface.name + "," + StrI(x * 4096 + y) + StrI(width * 4096 + height) + StrI(rgb * 8 + style)
    bge_recall(key)
    if state.result = invalid then
        picture = { image: surface.image, x: x, y: y, width: width, height: height }
        picture.tint = rgb << 8
        picture.pixels = width * height
        if isCopied then bge_copy_picture(picture, isMirrored)
        picture.region = CreateObject("roRegion", picture.image, picture.x, picture.y, width, height)
        picture.region.SetScaleMode(style and 1)
        if isCopied or not surface.isVolatile then bge_remember(key, picture)
        state.result = picture
    end if
end sub

sub bge_copy_picture(picture, isMirrored)
    width = picture.width
    height = picture.height
    bge_allocate(width, height)
    copy = m.bge.result
    copy.SetAlphaEnable(false)
    tint = picture.tint or 255
    ' Negative scales do not mirror in the simulator, so a mirror is made a column at a time.
    strip = width
    if isMirrored then strip = 1
    for x = 0 to width - 1 step strip
        region = CreateObject("roRegion", picture.image, picture.x + x, picture.y, strip, height)
        if tint = -1 then
            copy.DrawObject(width - strip - x, 0, region)
        else
            copy.DrawScaledObject(width - strip - x, 0, 1, 1, region, tint)
        end if
    end for
    picture.Append({ image: copy, x: 0, y: 0, tint: &hFFFFFF00 })
end sub

' Leaves atan2(y, x) in the result.
sub bge_angle(y, x)
    angle = 0#
    if Abs(y) > Abs(x) then
        angle = Sgn(y) * 1.5707963267948966# - Atn(x / y)
    else if x > 0 then
        angle = 1# * Atn(y / x)
    else if x < 0 then
        angle = 3.141592653589793# + Atn(y / x)
    end if
    m.bge.result = angle
end sub

' Finds out whether an image is scaled before it is turned. Some devices are said to differ.
sub bge_probe_transform()
    bge_allocate(4, 4)
    block = m.bge.result
    block.Clear(-1)
    bge_allocate(32, 32)
    sheet = m.bge.result
    sheet.DrawTransformedObject(4, 0, -45, 8, 1, block)
    sheet.Finish()
    pixel = sheet.GetByteArray(20, 19, 1, 1)
    m.bge.scalesFirst = false
    if pixel <> invalid then m.bge.scalesFirst = pixel[3] > 127
end sub
