' Additive and multiply blends, which Draw2D lacks. While such a row is decoded, it is given the
' colour and the texture that come nearest to it in the normal blend.

' Rewrites a row, and returns what bge_restore_row needs to put it back.
function bge_recast_row(view, at)
    rows = view.rows
    saved = { columns: [], source: invalid }
    for i = at to at + DL_SAMPLING
        saved.columns.Push(rows[i])
    end for
    rgb = rows[at + DL_RGB]
    blend = rows[at + DL_BLEND]
    if rows[at + DL_OPERATION] = DL_OP_IMAGE or rows[at + DL_OPERATION] = DL_OP_TEXTURED_FAN then
        saved.source = view.sources[rows[at + DL_BITMAP]]
    end if
    bge_recast_color(blend, rgb >> 16, (rgb >> 8) and 255, rgb and 255, rows[at + DL_ALPHA])
    color = m.bge.result
    if saved.source <> invalid then
        ' A darkening cannot be tinted afterwards, so its texture takes the tint in.
        shade = 255
        if blend = DL_BLEND_MULTIPLY then
            bge_recast_color(blend, rgb >> 16, (rgb >> 8) and 255, rgb and 255, 255)
            shade = 255 - m.bge.result
            color = &hFFFFFF00 or rows[at + DL_ALPHA]
        end if
        ' Text is white, and so at full brightness already.
        if blend = DL_BLEND_MULTIPLY or saved.source.hasText = invalid then bge_recast_source(view, at, shade)
    end if
    rows[at + DL_RGB] = (color >> 8) and &hFFFFFF
    rows[at + DL_ALPHA] = color and 255
    return saved
end function

sub bge_restore_row(view, at, saved)
    for i = 0 to DL_SAMPLING
        view.rows[at + i] = saved.columns[i]
    end for
    if saved.source <> invalid then view.sources[view.rows[at + DL_BITMAP]] = saved.source
end sub

' Leaves a colour in the result. Light is at full brightness with its brightness as alpha, which
' is exact over black. A multiplier is black, as opaque as it is dark, which is exact for greys.
sub bge_recast_color(blend, red, green, blue, alpha)
    color = 0
    if blend = DL_BLEND_MULTIPLY then
        color = (alpha * (65280 - 77 * red - 150 * green - 29 * blue) + 32640) \ 65280
    else
        peak = red
        if green > peak then peak = green
        if blue > peak then peak = blue
        if peak > 0 then
            color = ((red * 255 \ peak) << 24) or ((green * 255 \ peak) << 16) or ((blue * 255 \ peak) << 8)
            color = color or ((alpha * peak + 127) \ 255)
        end if
    end if
    m.bge.result = color
end sub

' Points a row at a recast copy of its source rectangle, made once for each state of the bitmap.
sub bge_recast_source(view, at, shade)
    state = m.bge
    rows = view.rows
    surface = view.sources[rows[at + DL_BITMAP]]
    if surface.isScreen then bge_leave_screen(surface)
    surface.usedIn = state.frame
    key = "b" + surface.name + StrI(shade * 4 + rows[at + DL_BLEND])
    for i = at + DL_SOURCE_X to at + DL_SOURCE_HEIGHT
        key = key + StrI(rows[i])
    end for
    bge_recall(key)
    copy = state.result
    if copy = invalid then
        copy = bge_recast_texels(surface, rows, at, shade)
        bge_remember(key, copy)
    end if
    copy.isVolatile = surface.isVolatile
    view.sources[rows[at + DL_BITMAP]] = copy
    rows[at + DL_SOURCE_X] = 0
    rows[at + DL_SOURCE_Y] = 0
    rows[at + DL_SOURCE_WIDTH] = copy.width
    rows[at + DL_SOURCE_HEIGHT] = copy.height
    if copy.isShrunk then rows[at + DL_SAMPLING] = rows[at + DL_SAMPLING] or DL_SAMPLE_SMOOTH
end sub

' Each texel takes many statements, so a large source is shrunk first, and a changing one more so.
function bge_recast_texels(surface, rows, at, shade)
    state = m.bge
    scale = surface.scale
    across = Int((rows[at + DL_SOURCE_WIDTH] - 1) * scale) + 1
    down = Int((rows[at + DL_SOURCE_HEIGHT] - 1) * scale) + 1
    region = CreateObject("roRegion", surface.image, Int(rows[at + DL_SOURCE_X] * scale), Int(rows[at + DL_SOURCE_Y] * scale), across, down)
    most = 16384
    if surface.isVolatile then most = 1024
    factor = 1
    while across * down > most * factor * factor
        factor = factor + 1
    end while
    width = (across + factor - 1) \ factor
    height = (down + factor - 1) \ factor
    bge_allocate(width, height)
    sample = state.result
    sample.SetAlphaEnable(false)
    region.SetScaleMode(Sgn(factor - 1))
    sample.DrawScaledObject(0, 0, width / across, height / down, region)
    sample.Finish()
    bge_allocate(width, height)
    image = state.result
    blend = rows[at + DL_BLEND]
    for y = 0 to height - 1
        ' As text, because the simulator copies a byte array each time that it is indexed.
        digits = sample.GetByteArray(0, y, width, 1).ToHexString()
        for x = 0 to width - 1
            alpha = Val(Mid(digits, 8 * x + 7, 2), 16)
            if alpha > 0 then
                rgb = Val(Mid(digits, 8 * x + 1, 6), 16)
                bge_recast_color(blend, (rgb >> 16) * shade \ 255, ((rgb >> 8) and 255) * shade \ 255, (rgb and 255) * shade \ 255, alpha)
                if state.result <> 0 then image.DrawRect(x, y, 1, 1, state.result)
            end if
        end for
    end for
    copy = bge_wrap_surface(image, 1)
    copy.Append({ pixels: width * height, isShrunk: factor > 1 })
    return copy
end function
