' Graphics memory: surfaces (what a Bitmap holds), the scratch pool, and the cache.

sub bge_start()
    if m.bge = invalid then
        m.bge = { frame: 2, epoch: 0, serial: 0, tracedLines: 0, result: invalid, typefaces: {} }
        m.bge.Append({ recent: {}, older: {}, recentPixels: 0, idle: {}, busy: [], busyPixels: 0 })
    end if
end sub

' Leaves a clear roBitmap in the result.
sub bge_allocate(width, height)
    state = m.bge
    options = { width: width, height: height, AlphaEnable: true }
    image = CreateObject("roBitmap", options)
    if image = invalid then
        bge_free_memory()
        image = CreateObject("roBitmap", options)
        if image = invalid then throw "Graphics memory is full. Use fewer or smaller bitmaps."
    end if
    image.Clear(0)
    state.result = image
end sub

sub bge_free_memory()
    m.bge.Append({ recent: {}, older: {}, recentPixels: 0, idle: {} })
    RunGarbageCollector()
end sub

' A device holds at most 2048 pixels a side, so a larger bitmap is kept at a half, a quarter...
function bge_reduction(width, height)
    factor = 1
    while width > 2048 * factor or height > 2048 * factor
        factor = factor * 2
    end while
    return factor
end function

function bge_wrap_surface(image, factor)
    state = m.bge
    state.serial = state.serial + 1
    surface = { image: image, width: image.GetWidth(), height: image.GetHeight() }
    surface.scale = 1# / factor
    ' Names these pixels in cache keys, and so changes when they do.
    surface.name = state.serial.ToStr()
    surface.Append({ usedIn: 0, isVolatile: false, isScreen: false, isOpaque: false })
    return surface
end function

function bge_new_surface(width, height)
    factor = bge_reduction(width, height)
    bge_allocate((width + factor - 1) \ factor, (height + factor - 1) \ factor)
    return bge_wrap_surface(m.bge.result, factor)
end function

function bge_load_surface(file, width, height)
    image = CreateObject("roBitmap", file)
    if image = invalid then
        bge_free_memory()
        image = CreateObject("roBitmap", file)
        if image = invalid then return invalid
    end if
    image.SetAlphaEnable(true)
    return bge_wrap_surface(image, bge_reduction(width, height))
end function

' Gets ready to draw on a surface that has been drawn from.
sub bge_before_change(surface)
    state = m.bge
    if not surface.isVolatile then
        ' Kept commands may show it without saying so. From now on none that shows it is kept.
        surface.isVolatile = true
        surface.usedIn = state.frame
        state.epoch = state.epoch + 1
    end if
    if surface.usedIn = state.frame then
        ' A device may not have read it yet, so the change goes to a copy.
        key = surface.width.ToStr() + "x" + surface.height.ToStr()
        bge_take_idle(key, surface.width, surface.height)
        copy = state.result
        copy.SetAlphaEnable(false)
        copy.DrawObject(0, 0, surface.image)
        copy.SetAlphaEnable(true)
        bge_retire(key, surface.image, surface.width * surface.height)
        surface.image = copy
        surface.usedIn = 1
    end if
    state.serial = state.serial + 1
    surface.name = state.serial.ToStr()
end sub

' Leaves in the result a clear bitmap of at least this size, good until the frame is shown.
sub bge_borrow(width, height)
    across = ((width + 63) \ 64) * 64
    down = ((height + 63) \ 64) * 64
    key = across.ToStr() + "x" + down.ToStr()
    bge_take_idle(key, across, down)
    bge_retire(key, m.bge.result, across * down)
end sub

sub bge_take_idle(key, width, height)
    state = m.bge
    spares = state.idle[key]
    image = invalid
    if spares <> invalid then
        ' Held first, because the simulator frees a bitmap that Pop takes its last reference from.
        image = spares.Peek()
        spares.Pop()
    end if
    if image = invalid then
        bge_allocate(width, height)
    else
        image.Clear(0)
        state.result = image
    end if
end sub

' Offers a bitmap for use in the next frame. The pool holds at most 12 MB.
sub bge_retire(key, image, pixels)
    state = m.bge
    if state.busyPixels + pixels <= 3000000 then
        state.busyPixels = state.busyPixels + pixels
        state.busy.Push([key, image])
    end if
end sub

sub bge_end_frame()
    state = m.bge
    state.frame = state.frame + 1
    state.tracedLines = 0
    if state.busyPixels > 0 or not state.idle.IsEmpty() then
        idle = {}
        for each entry in state.busy
            if idle[entry[0]] = invalid then idle[entry[0]] = []
            idle[entry[0]].Push(entry[1])
        end for
        state.idle = idle
        state.busy = []
        state.busyPixels = 0
    end if
end sub

' Leaves a cached entry, or invalid, in the result.
sub bge_recall(key)
    state = m.bge
    entry = state.recent[key]
    if entry = invalid then
        entry = state.older[key]
        if entry <> invalid then bge_remember(key, entry)
    end if
    state.result = entry
end sub

' The cache has two generations of 4 MB. What is not asked for during one is dropped.
sub bge_remember(key, entry)
    state = m.bge
    if state.recentPixels > 1000000 then
        state.older = state.recent
        state.recent = {}
        state.recentPixels = 0
    end if
    state.recent[key] = entry
    state.recentPixels = state.recentPixels + entry.pixels + 512
end sub
