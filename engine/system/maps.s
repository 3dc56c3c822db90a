; The maps of BG1 and BG3 in WRAM. Each frame queues the rows that were touched, behind the tiles that they show.
.include "system/internal.inc"

; Offsets into a map; both are 0 when nothing was touched.
.struct Span
    start   .word
    end     .word
.endstruct
.assert TOUCH_BG3 - TOUCH_BG1 = .sizeof(Span), error, "TOUCH_ constants index `touched`"

.segment "BSS"
touched:    .res 2 * .sizeof(Span)

.segment "HIGH"
bg1_map:    .res MAP_SIZE
popup_map:  .res MAP_SIZE
bg1_shown:  .res MAP_SIZE
bg3_map:    .res MAP_SIZE
is_stale:   .res 2 * MAP_ROWS       ; by row of bg1_shown. Those between two far changes need no work

.segment "CODE"

; Entry:    A16 I16, by JSL
; In:       X, Y = a pixel of the screen
; Out:      X = the offset of its cell in a map
; Clobbers: A
.proc map_offset
    txa
    lsr
    lsr
    and #MAP_ROW_SIZE - 2
    pha
    tya
    and #$F8
    repeated 3, asl
    ora 1,s
    plx
    tax
    rtl
.endproc

; Marks rows to be sent. Rows below the screen are passed over.
; Entry:    A16 I16, by JSL, frame task
; In:       A = TOUCH_BG1 (for popup_map too) or TOUCH_BG3, X = first row, Y = rows
; Clobbers: A, X, Y
.proc map_touch
    phx
    tax
    tya
    add 1,s
    jsr row_offset
    tay
    pla
    jsr row_offset
    pha
    cpx #TOUCH_BG1
    bne widen
    jsr mark_stale
    ldx #TOUCH_BG1
widen:
    lda touched + Span::end,x
    beq lower_start
    lda 1,s
    cmp touched + Span::start,x
    bcs raise_end
lower_start:
    lda 1,s
    sta touched + Span::start,x
raise_end:
    pla
    tya
    cmp touched + Span::end,x
    bcc done
    sta touched + Span::end,x
done:
    rtl
.endproc

; In:       A, Y = the offsets at which some rows start and end. Keeps Y
.proc mark_stale
    phy
    bra check
next:
    pha
    jsr stale_index
    lda #1
    sta f:is_stale,x
    pla
    add #MAP_ROW_SIZE
check:
    cmp 1,s
    bcc next
    ply
    rts
.endproc

; In:       A = a row's offset in a map
; Out:      X = its offset in is_stale
.proc stale_index
    .assert MAP_ROW_SIZE = 64, error, "five shifts give twice the row"
    repeated 5, lsr
    tax
    rts
.endproc

; In:       A = a row
; Out:      A = its offset in a map, or at most the map's end
.proc row_offset
    cmp #MAP_ROWS
    bcc on_screen
    lda #MAP_ROWS
on_screen:
    xba
    lsr
    lsr
    rts
.endproc

; Empties BG1, its pop-ups and BG3.
; Entry:    A16 I16, by JSL, frame task
; Clobbers: A, X, Y
.proc maps_clear
    .assert popup_map = bg1_map + MAP_SIZE, error, "the two are cleared as one"
    ldx #.loword(bg1_map)
    ldy #2 * MAP_SIZE
    jsl wram_clear
    lda #TOUCH_BG1
    ldx #0
    ldy #MAP_ROWS
    jsl map_touch
    .assert * = bg3_clear, error, "falls through"
.endproc

; Empties BG3 alone.
.proc bg3_clear
    lda #TEXT_EMPTY_CELL
    ldx #MAP_SIZE - 2
clear:
    sta f:bg3_map,x
    dex
    dex
    bpl clear
    lda #MAP_SIZE
    stz touched + TOUCH_BG3 + Span::start
    sta touched + TOUCH_BG3 + Span::end
    rtl
.endproc

; Entry:    A16 I16, by JSL, frame task
; Out:      A = what the queue and the touched rows would take of VRAM_FRAME_BUDGET
.proc vram_load
    lda vram_pending
    add #2 * VRAM_ENTRY_COST
    .repeat 2, layer
        adc touched + layer * .sizeof(Span) + Span::end
        sub touched + layer * .sizeof(Span) + Span::start
        clc
    .endrepeat
    rtl
.endproc

.macro queue_span span, map, vram_address
    .local untouched
    lda span + Span::end
    sub span + Span::start
    beq untouched
    tay
    lda #.loword(map >> 8)
    sta upload_source + 1
    lda span + Span::start
    add #.loword(map)
    sta upload_source
    lda span + Span::start
    lsr
    adc #vram_address
    tax
    jsr vram_append
untouched:
    stz span + Span::start
    stz span + Span::end
.endmacro

; Keeps upload_source, as vram_queue may be waiting with it.
.proc maps_queue
    lda touched + TOUCH_BG1 + Span::end
    ora touched + TOUCH_BG3 + Span::end
    beq done
    jsr vram_room
    bcc done
    pei (upload_source)
    pei (upload_source + 1)
    jsr lay_popups_over
    jsr queue_spans
    pla
    sta upload_source + 1
    pla
    sta upload_source
done:
    rts
.endproc

.proc queue_spans
    queue_span touched + TOUCH_BG3, bg3_map, VRAM_BG3_MAP
    queue_span touched + TOUCH_BG1, bg1_shown, VRAM_BG1_MAP
    rts
.endproc

.proc lay_popups_over
    ldy touched + TOUCH_BG1 + Span::start
    bra check
next:
    tya
    jsr stale_index
    lda f:is_stale,x
    beq more
    lda #0
    sta f:is_stale,x
    jsr lay_row
more:
    tya
    add #MAP_ROW_SIZE
    tay
check:
    cpy touched + TOUCH_BG1 + Span::end
    bcc next
    rts
.endproc

; In:       Y = its offset, which is kept
.proc lay_row
    phb
    pea $0101 * ^popup_map
    plb
    plb
    .repeat ::MAP_ROW_SIZE / 2, cell
        lda .loword(popup_map) + 2 * cell,y
        bne :+
        lda .loword(bg1_map) + 2 * cell,y
    :   sta .loword(bg1_shown) + 2 * cell,y
    .endrepeat
    plb
    rts
.endproc
