; The pieces on the board, and the one that is lifted or slides.
.include "games/xiangqi/board/internal.inc"

LEFT  = FIGURE_XIANGQI_BOARD_X
TOP   = FIGURE_XIANGQI_BOARD_Y
PITCH = DISC_MEDIUM_PIXELS

.segment "BSS_XIANGQI"
board_near_side:        .res 2
board_sliding:          .res 2
board_reaching:         .res 2
board_vacated:          .res 2
board_last_move:        .res 2
board_checked_general:  .res 2      ; a square, or XIANGQI_NO_SQUARE

.segment "HIGH_XIANGQI"
shown:       .res XIANGQI_SQUARES + 1    ; the face that BG1 has on each square
lift_frames: .res 2                 ; until the lifted disc leaves BG1
landing:     .res 2                 ; the square
board_landing_effect: .res 2

.segment "XIANGQI"

; By place: squares in reading order on the screen.
centres_x:
    .repeat XIANGQI_SQUARES, place
        .byte LEFT + HALF_DISC + place .mod FILES * PITCH
    .endrepeat
centres_y:
    .repeat XIANGQI_SQUARES, place
        .byte TOP + HALF_DISC + place / FILES * PITCH
    .endrepeat
places_from_red:
    .repeat XIANGQI_SQUARES, square
        .byte (RANKS - 1 - square / FILES) * FILES + square .mod FILES
    .endrepeat

; Call it first. Forgets all marks and the piece in hand, and puts the cursor on the near side, hidden.
; In:       A = the side at the bottom
.proc board_reset
    sta board_near_side
    stz board_cursor_shown
    jsr forget_marks
    sta board_hint
    sta board_subject
    lda #(RANKS - 4) * FILES + FILES / 2
    jsr board_place_of
    sta board_cursor
    rtl
.endproc

; Ends every motion, and empties the hand.
; Out:      A = BOARD_NO_MOVE
.proc forget_marks
    jsr board_calm
    stz board_sliding
    stz board_burst
    lda #XIANGQI_NO_SQUARE
    sta board_held
    sta board_vacated
    sta board_blocker
    sta board_checked_general
    lda #BOARD_NO_MOVE
    sta board_reaching
    sta board_danger
    sta board_last_move
    rts
.endproc

; Turns a square into its place on the screen, or a place into its square. Keeps Y.
; In, out:  A
.proc board_place_of
    tax
    lda_byte f:places_from_red,x
    ldx board_near_side
    beq done
    eor #$FFFF
    add #XIANGQI_SQUARES
done:
    rts
.endproc

; In:       A = square
; Out:      X, Y = its pixel
.proc board_centre
    jsr board_place_of
    tax
    lda_byte f:centres_y,x
    tay
    lda_byte f:centres_x,x
    tax
    rtl
.endproc

; In:       A = square
; Out:      X, Y = its disc's top left
.proc board_corner_of
    jsl board_centre
    txa
    sub #HALF_DISC
    tax
    tya
    sbc #HALF_DISC
    tay
    rts
.endproc

; In:       X = square
; Out:      A = the piece, or XIANGQI_NO_PIECE. Keeps X and Y
.proc board_piece_at
    lda_byte xiangqi_board,x
    rts
.endproc

; screen_begin with the board, and the discs. Then add yours, and fade_in.
.proc board_draw
    lda #SCREEN_XIANGQI_CLASS
    .assert * = board_draw_on, error, "falls through"
.endproc

; The same in another moment of the screen.
; In:       A = a SCREEN_ that has the board
.proc board_draw_on
    jsl screen_begin
    jsl load_disc_faces
    jsr board_forget_guide
    ldx #XIANGQI_SQUARES - 2
    lda #DISC_NONE * $0101
forget:
    sta f:shown,x
    dex
    dex
    bpl forget
    .assert * = board_sync, error, "falls through"
.endproc

; After a set-up or taking back: empties the hand, and shows the position as it is.
.proc board_sync
    jsr forget_marks
    ldx #XIANGQI_SQUARES - 1
next:
    phx
    jsr board_show_square
    plx
    dex
    bpl next
    jmp board_read_marks
.endproc

; The same, a square at a time, so that no frame need be late.
; Out:      carry set if it has to be called again
.proc board_catch_up
    jsr forget_marks
    ldx #XIANGQI_SQUARES - 1
next:
    jsr board_face_at
    eor f:shown,x
    and #$00FF
    bne differs
    dex
    bpl next
    jsl board_read_marks
    clc
    rtl
differs:
    jsr board_show_square
    sec
    rtl
.endproc

; In:       X = square
; Out:      A = what shows there: a piece, DISC_BACK or DISC_NONE. Keeps X and Y
.proc board_face_at
    lda_byte xiangqi_covered,x
    bne covered
    jsr board_piece_at
    cmp #XIANGQI_NO_PIECE
    bne done
    lda #DISC_NONE
done:
    rts
covered:
    lda #DISC_BACK
    rts
.endproc

; In:       X = square
.proc board_show_square
    jsr board_face_at
    .assert * = board_show_face, error, "falls through"
.endproc

; In:       A = as from board_face_at, X = square
.proc board_show_face
    sep #$20
    cmp f:shown,x
    sta f:shown,x
    rep #$20
    beq done
    add #DISC_MEDIUM
    pha
    txa
    jsr board_corner_of
    pla
    jsl place_disc
done:
    rts
.endproc

; Turns a piece on the board into the moving disc. It leaves BG1 a frame later, as no frame has time for both.
; In:       X = square
.proc board_lift
    stz board_burst
    phx
    jsr board_face_at
    add #DISC_MEDIUM
    pha
    txa
    jsr board_corner_of
    pla
    jsl lift_disc
    lda #HOVER_HEIGHT
    sta lifted_height
    plx
    stx board_vacated
    lda #MOOD_HAPPY
    jsr set_lifted_face
    lda #2
    sta f:lift_frames
    rts
.endproc

; In:       A = a MOOD_, X = the square that the lifted piece has left
.proc set_lifted_face
    jsr board_face_for
    bcc done
    sta lifted_face
done:
    rts
.endproc

; Sends the piece in hand on its way, before it is certain that the move will be played. Then board_play or
; board_put_back.
; In:       A = a legal move of that piece
.proc board_reach
    sta board_reaching
    jsr board_uncover
    xba
    and #$00FF
    jsr board_corner_of
    lda #IN_16_FRAMES | 6
    jml slide_lifted
.endproc

; Has that piece hover where it has arrived, worried.
.proc board_hesitate
    lda #HOVER_HEIGHT
    sta lifted_height
    lda #MOOD_WORRIED
    ldx board_held
    jsr set_lifted_face
    rtl
.endproc

; Starts a move's slide, which board_sprites carries on and ends with its sound. Meanwhile the thinker plays it in the
; rules, so leave both alone until board_sliding is 0.
; In:       A = a legal move
; Out:      A = the piece that it takes, or XIANGQI_NO_PIECE
.proc board_play
    pha
    and #$00FF
    cmp board_held
    beq lifted
    pha
    jsl board_put_back
    plx
    jsr board_lift
lifted:
    lda_byte 1,s
    tax
    jsr board_expect_turn_up
    lda 1,s
    cmp board_reaching
    beq on_its_way
    jsl board_reach
on_its_way:
    stz lifted_height
    lda #XIANGQI_NO_SQUARE
    sta board_held
    sta board_blocker
    sta board_checked_general
    lda #BOARD_NO_MOVE
    sta board_hint
    sta board_danger
    sta board_reaching
    sta board_last_move
    lda_byte 2,s
    sta f:landing
    tax
    jsr board_frighten
    inc board_sliding
    lda f:landing
    tax
    jsr board_piece_at
    tay
    pla
    phy
    start_thinker xiangqi_play      ; too slow for the frame task
    lda 1,s
    cmp #XIANGQI_NO_PIECE
    lda #EFFECT_TAKE
    bcc effect_known
    lda #EFFECT_PUT_DOWN
effect_known:
    sta f:board_landing_effect
    pla
    rtl
.endproc

; Draws the piece in hand, or takes a slide or a turning up one frame further.
.proc board_draw_moving_disc
    lda board_sliding
    bne slide
    lda board_held
    cmp #XIANGQI_NO_SQUARE
    bne draw
    lda board_burst
    beq done
    jmp board_draw_burst
draw:
    lda f:lift_frames
    beq :+
    dec
    sta f:lift_frames
    bne :+
    ldx board_vacated
    lda #DISC_NONE
    jsr board_show_face
:   jsl draw_lifted
done:
    rts
slide:
    lda lifted_steps
    ora thinker_busy
    ora board_fright
    bne draw
    jsr board_knock_off
    lda board_shiver
    beq landed
    lda f:landing
    tax
    jsr board_shiver_on
    bra draw
landed:
    lda board_burst
    beq :+
    jsl draw_lifted
:   stz board_sliding
    lda f:board_landing_effect
    jsl sound_play_effect
    lda f:landing
    tax
    jsr board_show_square
    lda #XIANGQI_NO_SQUARE
    sta board_vacated
    jsl board_read_marks
    rts
.endproc

; Takes the last move, a check and the worried faces from the rules.
.proc board_read_marks
    jsr board_read_faces
    lda f:xiangqi_record + XiangqiRecord::plies
    .assert .sizeof(XiangqiPly) = 4, error, "two shifts index the history"
    asl
    asl
    tax
    lda #BOARD_NO_MOVE
    cpx #0
    beq move_known
    lda f:xiangqi_history - .sizeof(XiangqiPly),x
move_known:
    sta board_last_move

    ldx xiangqi_checker
    cpx #XIANGQI_NO_SQUARE
    beq found
    lda xiangqi_turn
    beq general_known
    lda #XIANGQI_KINDS
general_known:
    pha
    ldx #XIANGQI_SQUARES
search:
    dex
    jsr board_piece_at
    cmp 1,s
    bne search
    pla
found:
    stx board_checked_general
    rtl
.endproc
