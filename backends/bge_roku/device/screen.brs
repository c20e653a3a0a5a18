' The roScreen, and the canvas's place on it.

' Returns the canvas's surface. With keepsSize, one that fits a screen is not scaled.
function bge_open_screen(width, height, keepsSize)
    state = m.bge
    across = 1280
    down = 720
    if height = 480 and (width = 854 or width = 940) then
        across = width
        down = height
    end if
    if state.screen <> invalid then
        if state.screen.GetWidth() <> across then state.screen = invalid
    end if
    if state.screen = invalid then
        state.port = CreateObject("roMessagePort")
        state.screen = CreateObject("roScreen", true, across, down)
        state.screen.SetMessagePort(state.port)
        state.screen.SetAlphaEnable(true)
    end if

    fit = { screen: state.screen, width: width, height: height }
    if width = across and height = down then
        canvas = bge_wrap_surface(state.screen, 1)
        canvas.isScreen = true
    else
        canvas = bge_new_surface(width, height)
        if not keepsSize or width > across or height > down then
            fit.width = across
            fit.height = down
            if width * down > height * across then
                fit.height = (height * across + width - 1) \ width
            else
                fit.width = (width * down + height - 1) \ height
            end if
        end if
    end if
    fit.x = (across - fit.width) \ 2
    fit.y = (down - fit.height) \ 2
    canvas.fit = fit
    ' The host takes the canvas to be the screen, or else to be where the last report said.
    if not canvas.isScreen or state.hasReported <> invalid then
        state.hasReported = true
        fit.report = "[bge] canvas " + width.ToStr() + " " + height.ToStr() + " at "
        bge_report_place(fit)
    end if
    return canvas
end function

sub bge_report_place(fit)
    print fit.report + fit.x.ToStr() + " " + fit.y.ToStr() + " " + fit.width.ToStr() + " " + fit.height.ToStr()
end sub

' A canvas that has the screen's size stays as it is.
sub bge_place_canvas(canvas, x, y, width, height)
    fit = canvas.fit
    if fit.report <> invalid and not canvas.isScreen then
        fit.Append({ x: x, y: y, width: width, height: height })
        bge_report_place(fit)
    end if
end sub

sub bge_present(canvas)
    fit = canvas.fit
    screen = fit.screen
    if not canvas.isScreen then
        isWhole = fit.width mod canvas.width + fit.height mod canvas.height = 0
        isFilled = fit.x = 0 and fit.y = 0 and fit.width >= screen.GetWidth() and fit.height >= screen.GetHeight()
        if not (canvas.isOpaque and isWhole and isFilled) then screen.Clear(255)
        if fit.width = canvas.width and fit.height = canvas.height then
            screen.DrawObject(fit.x, fit.y, canvas.image)
        else
            region = CreateObject("roRegion", canvas.image, 0, 0, canvas.width, canvas.height)
            ' Whole multiples stay sharp.
            if not isWhole then region.SetScaleMode(1)
            screen.DrawScaledObject(fit.x, fit.y, fit.width / canvas.width, fit.height / canvas.height, region)
        end if
    end if
    screen.SwapBuffers()
    bge_end_frame()
end sub

' Moves the canvas to a bitmap for good, because the game draws from it.
sub bge_leave_screen(canvas)
    bge_allocate(canvas.width, canvas.height)
    image = m.bge.result
    canvas.image.Finish()
    shown = CreateObject("roRegion", canvas.image, 0, 0, canvas.width, canvas.height)
    if shown <> invalid then image.DrawObject(0, 0, shown)
    canvas.image = image
    canvas.isScreen = false
end sub
