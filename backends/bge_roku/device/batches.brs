' Draws a run of still rectangles once into a bitmap, which then takes a single call a frame.
'
' The run's first command stands for it. Only opaque rectangles join, since devices need not
' blend onto a clear bitmap as they do onto the screen.

sub bge_find_batches(view, total)
    order = view.order
    commands = view.commands
    settled = view.runs - 8
    spare = 1500000
    first = 0
    i = 0
    while i <= total
        size = 1
        joins = false
        if i < total then
            c = commands[order[i]]
            if c.kind = 8 then
                size = c.batch.rows.Count()
                spare = spare - c.batch.pixels
            else if c.changedIn <= settled then
                joins = c.kind = 0
                if c.kind = 1 or c.kind = 3 then joins = (c.color and 255) = 255
            end if
        end if
        if not joins then
            if i - first >= 16 then
                bge_make_batch(view, first, i - 1, spare)
                head = commands[order[first]]
                if head.kind = 8 then spare = spare - head.batch.pixels
            end if
            first = i + size
        end if
        i = i + size
    end while
end sub

sub bge_make_batch(view, first, last, spare)
    x0 = view.width : y0 = view.height : x1 = 0 : y1 = 0
    rows = []
    stamps = []
    drawn = []
    for i = first to last
        c = view.commands[view.order[i]]
        rows.Push(view.order[i])
        stamps.Push(c.stamp)
        if c.kind <> 0 then
            drawn.Push(c)
            if c.x < x0 then x0 = c.x
            if c.y < y0 then y0 = c.y
            if c.x + c.width > x1 then x1 = c.x + c.width
            if c.y + c.height > y1 then y1 = c.y + c.height
        end if
    end for
    if x0 < 0 then x0 = 0
    if y0 < 0 then y0 = 0
    if x1 > view.width then x1 = view.width
    if y1 > view.height then y1 = view.height
    pixels = (x1 - x0) * (y1 - y0)
    head = view.commands[rows[0]]
    ' A call costs about as much as 12000 pixels.
    if x1 > x0 and y1 > y0 and pixels <= spare and pixels < 12000 * rows.Count() then
        bge_allocate(x1 - x0, y1 - y0)
        image = m.bge.result
        for each c in drawn
            image.DrawRect(c.x - x0, c.y - y0, c.width, c.height, c.color)
            if c.kind = 3 then image.DrawRect(c.innerX - x0, c.innerY - y0, c.innerWidth, c.innerHeight, c.innerColor)
        end for
        head.batch = { rows: rows, stamps: stamps, image: image, x: x0, y: y0, pixels: pixels, kind: head.kind }
        head.kind = 8
    else
        ' Leaves it alone for a while.
        for each row in rows
            view.commands[row].changedIn = view.runs + 240
        end for
    end if
end sub

' Draws the batch that starts at order[first], and leaves in the result how many rows that
' covered. If any of them has changed, it breaks the batch up instead, and covers none.
sub bge_draw_batch(view, c, image, first, total)
    batch = c.batch
    stamps = batch.stamps
    order = view.order
    changes = view.changes
    size = stamps.Count()
    if first + size > total then size = 0
    if size > 0 then
        rows = batch.rows
        last = size - 1
        for i = 0 to last
            row = rows[i]
            if order[first + i] <> row or changes[row] <> stamps[i] then size = 0
        end for
    end if
    if size > 0 then
        image.DrawObject(batch.x, batch.y, batch.image)
    else
        bge_break_batch(c)
    end if
    m.bge.result = size
end sub

sub bge_break_batch(c)
    c.kind = c.batch.kind
    c.batch = invalid
end sub
