; The cursor round a choice.
.include "ui/ui.inc"

CURSOR_BEAT = 16                    ; the bit of frame_count that widens the cursor

.segment "CODE"

; Draws a cursor that breathes.
; Entry:    A16 I16, by JSL, frame task
; In:       A = SPRITE_CURSOR_MEDIUM or SPRITE_CURSOR_LARGE, with draw_sprite's flags; X, Y = its centre
; Clobbers: A, X, Y
.proc draw_cursor
    pha
    lda frame_count
    and #CURSOR_BEAT
    beq draw
    lda 1,s
    and #.loword(~SPRITE_BEHIND_WINDOWS)
    cmp #SPRITE_CURSOR_LARGE
    beq large
    lda #SPRITE_CURSOR_MEDIUM ^ SPRITE_CURSOR_MEDIUM_WIDE
    bra draw
large:
    lda #SPRITE_CURSOR_LARGE ^ SPRITE_CURSOR_LARGE_WIDE
draw:
    eor 1,s
    sta 1,s
    pla
    jml draw_sprite
.endproc
