; The small sprites that show where to look. All move to the same beat.
.include "ui/ui.inc"

POINTER_DISTANCE = 10               ; from a label's box to the pointer's centre
CURSOR_BEAT      = 16               ; the bit of frame_count that widens the cursor

.segment "CODE"

; Entry:    A16 I16, by JSL
; Out:      A = 0, 1 or 2; carry clear
.proc sway
    lda frame_count
    repeated 3, lsr
    and #3
    cmp #3
    bcc done
    lda #1
    clc
done:
    rtl
.endproc

; Points at a slot from its left.
; Entry:    A16 I16, by JSL, frame task
; In:       X = slot
; Clobbers: A, X, Y
.proc draw_pointer
    jsl text_locate
    lda slot_height
    lsr
    adc slot_y
    tay
    jsl sway
    adc slot_x
    sec
    sbc #POINTER_DISTANCE
    tax
    lda #SPRITE_POINTER
    jml draw_sprite
.endproc

; Bounces the next-page arrow in the corner that a paging box keeps free.
; Entry:    A16 I16, by JSL, frame task
; In:       X = slot
; Clobbers: A, X, Y
.proc draw_page_arrow
    jsl text_locate
    jsl sway
    adc slot_y
    adc slot_height
    sub #ARROW_HEIGHT / 2 + 1
    tay
    lda slot_x
    add slot_width
    sub #ARROW_WIDTH / 2
    tax
    lda #SPRITE_NEXT_PAGE
    jml draw_sprite
.endproc

; Draws a cursor that breathes.
; Entry:    A16 I16, by JSL, frame task
; In:       A = SPRITE_CURSOR_MEDIUM or SPRITE_CURSOR_LARGE, with draw_sprite's flags; X, Y = its centre
; Clobbers: A, X, Y
.proc draw_cursor
    WIDER = SPRITE_CURSOR_MEDIUM_WIDE - SPRITE_CURSOR_MEDIUM
    .assert SPRITE_CURSOR_LARGE_WIDE - SPRITE_CURSOR_LARGE = WIDER, error, "list each wide cursor behind its own"
    pha
    lda frame_count
    and #CURSOR_BEAT
    beq narrow
    lda #.loword(WIDER)
narrow:
    clc
    adc 1,s
    sta 1,s
    pla
    jml draw_sprite
.endproc
