; What the title shows when it is left alone: a famous short game that plays itself. It touches no save.
.include "scenes/scenes.inc"
.include "games/xiangqi/board/board.inc"

FILES       = 9
SPEECH_TIME = 210                   ; frames
MOVE_TIME   = 40
ENDING_TIME = 300

.segment "SCENES"

; Moves as ICCS writes them, such as "h2e2".
.macro moves first, second
    .ifnblank first
        .repeat 2, end
            .byte .strat(first, 2 * end) - 'a' + (.strat(first, 2 * end + 1) - '0') * FILES
        .endrepeat
        moves second
    .endif
.endmacro

; "Giving up the horse, in thirteen moves". It ends in mate by two cannons.
game:
    moves "h2e2", "h7e7"
    moves "h0g2", "h9g7"
    moves "i0i1", "i9h9"
    moves "i1d1", "h9h3"
    moves "d1d8", "b9a7"
    moves "a0a1", "b7b0"
    moves "b2b7", "g7h9"
    moves "e2e6", "f9e8"
    moves "a1d1", "e9f9"
    moves "d8d9", "e8d9"
    moves "d1f1", "e7f7"
    moves "f1f7", "f9e9"
    moves "b7e7"
    .word BOARD_NO_MOVE

; Returns at its end, or on any button.
; Entry:    A16 I16, by JSL, frame task, DB = this bank
; Clobbers: A, X, Y
.proc demonstration_scene
    jsl xiangqi_new_game
    lda #XIANGQI_RED
    jsl board_reset
    jsl board_draw
    show_text TEXT_DEMONSTRATION_TITLE, SLOT_XIANGQI_PLAYER_NAME
    show_text TEXT_CLASS_BACK, SLOT_XIANGQI_PLAYER_SECONDS + 1
    jsl fade_in
    lda #TEXT_DEMONSTRATION_OPENING
    ldx #SPEECH_TIME
    jsr say
    bcs leave
next:
    lda xiangqi_ply
    asl
    tax
    lda game,x
    bmi ended
    jsr play
    bcc next
    bra leave
ended:
    play_effect EFFECT_WELL_DONE
    lda #TEXT_DEMONSTRATION_ENDING
    ldx #ENDING_TIME
    jsr say
leave:
    jsl thinker_abandon
    jml talk_stop
.endproc

; In:       A = a string in the box banner, X = frames to leave it
; Out:      carry set if a button was pressed, as for the two below
.proc say
    phx
    ldy #CAST_RED_HORSE | FACE_HAPPY << 8
    jsl board_banner_slot
    jsl talk_say
    stz speech_linger
    pla
    bra watch
.endproc

; In:       A = a move
.proc play
    pha
    jsl talk_stop
    pla
    jsl board_play
slide:
    lda #1
    jsr watch
    bcs done
    lda board_sliding
    bne slide
    lda xiangqi_checker
    cmp #XIANGQI_NO_SQUARE
    beq rest
    play_effect EFFECT_CHECK
rest:
    lda #MOVE_TIME
    bra watch
done:
    rts
.endproc

; Unlike board_frame, it lets no banner take a press of B for itself.
; In:       A = frames
.proc watch
    pha
    jsl board_sprites
    jsl ui_frame
    lda pad_pressed
    cmp #1
    pla
    bcs done
    dec
    bne watch
done:
    rts
.endproc
