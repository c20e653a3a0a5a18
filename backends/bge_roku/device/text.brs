' Text. Each letter is placed from the desktop's advances and kerning, whatever the device's are.

function bge_open_font(family, size)
    bge_start()
    state = m.bge
    typeface = state.typefaces[family]
    if typeface = invalid then
        typeface = ParseJson(ReadAsciiFile("pkg:/fonts/" + family + ".json"))
        typeface.family = family
        state.typefaces[family] = typeface
    end if
    ' As on a desktop, measures are rounded to 64ths of a pixel before they are added up.
    unit = 64# * size / typeface.em
    ascent = -Int(-Int(typeface.ascender * unit + 0.5#) / 64#)
    descent = -Int(Int(typeface.descender * unit + 0.5#) / 64#)
    gap = Int(typeface.gap * unit + 0.5#)
    ' Halves round to the even number.
    gap = (gap + 31 + ((gap \ 64) and 1)) \ 64
    font = { typeface: typeface, size: size, unit: unit, ascent: ascent, line: invalid }
    font.lineHeight = ascent + descent + gap
    if font.lineHeight < 1 then font.lineHeight = 1
    return font
end function

' Sets the font's width, letters and places (in 64ths of a pixel) to those of one line.
sub bge_lay_out(font, line)
    if font.line <> line then
        typeface = font.typeface
        glyphs = typeface.glyphs
        unit = font.unit
        letters = []
        places = []
        pen = 0#
        kerning = typeface.kerning[0]
        column = 0
        size = Len(line)
        i = 1
        while i <= size
            letter = Mid(line, i, 1)
            code = Asc(letter)
            if code >= &hD800 and code < &hDC00 and i < size then
                ' The simulator counts in UTF-16.
                letter = Mid(line, i, 2)
                i = i + 1
                code = (code - &hD7C0) * 1024 + Asc(Mid(line, i, 1)) - &hDC00
            end if
            repeats = 1
            if code = 9 then
                code = 32
                repeats = 4 - (column and 3)
            end if
            column = column + repeats
            if code = 10 or code = 13 then column = 0
            if code >= 32 and (code < 127 or code > 159) and code <> &h2028 and code <> &h2029 then
                ' A glyph is its advance, its row and column of kerning, and whether it has ink.
                glyph = glyphs[code.ToStr()]
                if glyph = invalid then glyph = typeface.missing
                if glyph[0] <> 0 or glyph[3] = 1 then
                    for repeat = 1 to repeats
                        pen = pen + Int(kerning[glyph[2]] * unit + 0.5#)
                        if glyph[3] = 1 then
                            letters.Push(letter)
                            places.Push(pen)
                        end if
                        pen = pen + Int(glyph[0] * unit + 0.5#)
                        kerning = typeface.kerning[glyph[1]]
                    end for
                end if
            end if
            i = i + 1
        end while
        if pen < 0 then pen = 0#
        font.Append({ line: line, letters: letters, places: places, width: -Int(-pen / 64) })
    end if
end sub

' Writes one line in white on a surface that nothing has been drawn from.
sub bge_write(surface, font, line, x, baseline)
    state = m.bge
    image = surface.image
    scale = surface.scale
    if surface.hasText = invalid then
        ' Without premultiplied alpha, soft edges take some of the colour that is under them.
        image.Clear(&hFFFFFF00)
        surface.hasText = true
    end if
    typeface = font.typeface
    if typeface.isRegistered = invalid then
        if state.registry = invalid then state.registry = CreateObject("roFontRegistry")
        typeface.isRegistered = state.registry.Register("pkg:/fonts/" + typeface.file)
    end if
    size = -Int(-font.size * scale)
    if font.drawnSize <> size then
        font.drawnSize = size
        font.drawn = state.registry.GetFont(typeface.family, size, false, false)
        if font.drawn = invalid then font.drawn = state.registry.GetDefaultFont(size, false, false)
    end if
    drawn = font.drawn
    y = Int(baseline * scale) - drawn.GetAscent()
    bge_lay_out(font, line)
    letters = font.letters
    places = font.places
    for i = 0 to letters.Count() - 1
        image.DrawText(letters[i], Int((x + places[i] / 64) * scale + 0.5#), y, -1, drawn)
    end for
end sub
