; The sprites on the board, from front to back.
.include "games/xiangqi/board/internal.inc"

BLINK      = 16                     ; a bit of frame_count
TRAIL_DOTS = 4
HALF_MARK  = 7

.segment "BSS_XIANGQI"
board_hint:     .res 2
board_blocker:  .res 2
board_danger:   .res 2

.segment "XIANGQI"

.macro mark sprite
    ldy #sprite | SPRITE_BEHIND_WINDOWS
    jsr draw_mark
.endmacro

; Ends a frame where there is no match to do so.
.proc board_frame
    jsl board_sprites
    jsl guide_update
    jsl talk_update
    jml ui_frame
.endproc

; Once a frame: the cursor, rings, rims, marks and faces, and the pieces that are off the table.
.proc board_sprites
    jsr board_draw_flight
    lda board_burst
    pha
    beq :+
    jsr board_draw_moving_disc      ; a piece that turns up is in front of all
:   jsr draw_blocker
    jsr draw_hand
    jsr draw_hint
    pla
    bne :+
    jsr board_draw_moving_disc
:   jsr draw_danger
    jsr board_draw_faces
    jsr draw_targets
    jsr draw_check
    lda board_last_move
    mark SPRITE_FROM
    lda board_last_move + 1
    mark SPRITE_LAST_MEDIUM
    rtl
.endproc

; In:       A = a square in its low byte, or XIANGQI_NO_SQUARE there; Y = the sprite
.proc draw_mark
    and #$00FF
    cmp #XIANGQI_NO_SQUARE
    beq done
    phy
    jsl board_centre
    pla
    jsl draw_sprite
done:
    rts
.endproc

; A red cross is lost on a red character, so a rim blinks round it.
.proc draw_blocker
    lda board_blocker
    mark SPRITE_CROSS
    lda board_blocker
    jmp draw_alarm
.endproc

.proc draw_hand
    lda board_cursor_shown
    beq done
    lda board_cursor
    jsl board_centre
    lda #SPRITE_CURSOR_MEDIUM | SPRITE_BEHIND_WINDOWS
    jsl draw_cursor
done:
    rts
.endproc

; An arrow bobs over the piece, and a star lies where it should go.
.proc draw_hint
    lda board_hint
    bmi done
    and #$00FF
    jsl board_centre
    jsl sway
    phy
    adc 1,s
    ply
    sbc #HALF_DISC + 3
    tay
    lda #SPRITE_ARROW_DOWN | SPRITE_BEHIND_WINDOWS
    jsl draw_sprite
    lda board_hint + 1
    mark SPRITE_STAR
done:
    rts
.endproc

; A rim blinks round the attacker, and dots run from it to where it would go.
.proc draw_danger
    lda_byte board_danger
    cmp #XIANGQI_NO_SQUARE
    beq done
    jsr draw_alarm
    lda_byte board_danger + 1
    cmp #XIANGQI_NO_SQUARE
    beq done
    jsl board_centre
    phy
    phx
    lda_byte board_danger
    jsl board_centre
    phy
    phx
    lda frame_count
    asl
    and #256 / TRAIL_DOTS - 1
next:
    pha
    jsr draw_trail_dot
    pla
    add #256 / TRAIL_DOTS
    cmp #256
    bcc next
    repeated 4, pla
done:
    rts
.endproc

; In:       on the stack: how many 256ths of the way, then x and y of its start and of its end
.proc draw_trail_dot
    way   = 3
    start = 5
    goal  = 9
    .repeat 2, axis
        lda way,s
        tax
        lda goal + 2 * axis,s
        jsl times
        pha
        lda way + 2,s
        eor #$00FF
        tax
        lda start + 2 + 2 * axis,s
        jsl times
        adc 1,s
        plx
        xba
        and #$00FF
        .if axis = 0
            tay
        .endif
    .endrepeat
    tyx
    tay
    .repeat 2, end
        txa
        sub start + 4 * end,s
        jsr is_within_disc
        bcs :+
        tya
        sub start + 2 + 4 * end,s
        jsr is_within_disc
        bcc done
:
    .endrepeat
    lda #SPRITE_CONFETTI_RED | SPRITE_BEHIND_WINDOWS
    jsl draw_sprite
done:
    rts
.endproc

; In:       A = how far from a disc's centre along an axis, signed
; Out:      carry clear if a dot there would lie on its mark
.proc is_within_disc
    add #HALF_MARK
    cmp #2 * HALF_MARK + 1
    rts
.endproc

.proc draw_targets
    lda board_reaching
    bpl done
    lda board_held
    cmp #XIANGQI_NO_SQUARE
    beq done
    ldx board_first_target
    lda board_target_count
    beq done
next:
    pha
    phx
    lda_byte xiangqi_moves + 1,x
    tax
    ldy #SPRITE_RING | SPRITE_BEHIND_WINDOWS
    jsr board_piece_at
    cmp #XIANGQI_NO_PIECE
    beq draw
    ldy #SPRITE_RIM_MEDIUM | SPRITE_BEHIND_WINDOWS
draw:
    txa
    jsr draw_mark
    plx
    inx
    inx
    pla
    dec
    bne next
done:
    rts
.endproc

.proc draw_check
    lda board_checked_general
    cmp board_held
    bne draw_alarm
    rts
.endproc

; In:       A = a square or XIANGQI_NO_SQUARE
.proc draw_alarm
    tax
    lda frame_count
    and #BLINK
    bne done
    txa
    mark SPRITE_RIM_CHECK
done:
    rts
.endproc
