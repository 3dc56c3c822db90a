; The small sprites that show where to look. All move to the same beat.
.include "ui/ui.inc"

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

; Points at a slot with the figure before it.
; Entry:    A16 I16, by JSL, frame task
; In:       X = slot
; Clobbers: A, X, Y
.proc draw_pointer
    jsl figure_before
    jml figure_draw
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
    add #ARROW_WIDTH / 2
    ldx text_mirrored
    bne placed
    add slot_width
    sub #ARROW_WIDTH
placed:
    tax
    lda #SPRITE_NEXT_PAGE
    jml draw_sprite
.endproc
