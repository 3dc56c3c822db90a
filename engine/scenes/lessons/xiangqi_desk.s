; The xiangqi board as a desk, for its lessons and jieqi's. Small games and puzzles borrow from it.
.include "scenes/lessons/classroom.inc"
.import xiangqi_load_position

.segment "BSS_XIANGQI"
cross:  .res 2                      ; the step's, until its move is made

.segment "XIANGQI"

begin_desk xiangqi_desk
    .addr set_up, class_draw, show, frame, class_banner_slot, class_show_key, progress, hint, update, put_back, class_play
.assert DESK_CANCELLED = BOARD_CANCELLED && DESK_MOVE = BOARD_MOVE && DESK_HOLDING = BOARD_PICKED, error, "see `update`"
.assert STEP_NO_CROSS = XIANGQI_NO_SQUARE, error, "see `frame`"

; Takes this desk, sets up the rules and resets the board, but draws nothing.
; In:       X = a position's table
.proc class_set_up
    use_desk xiangqi_desk
    stz class_waiting
    jsr xiangqi_load_position
    lda #XIANGQI_NO_SQUARE
    sta cross
    lda #XIANGQI_RED
    jsl board_reset
    rts
.endproc

.proc set_up
    lda_step Step::position
    tax
    jsr class_set_up
    lda_step LessonStep::cross
    sta cross
    .assert * = put_back, error, "falls through"
.endproc

.proc put_back
    jsl board_put_back
    lda_shown_move
    sta board_subject
    and #$00FF
    sta board_cursor
    rts
.endproc

; Draws the board and the panel's keys. Then add yours, and fade_in.
.proc class_draw
    jsl board_draw
    lda #SONG_PLAYING
    jsl sound_play_song
    jmp class_open_panel
.endproc

.proc show
    jsl board_sync
    rts
.endproc

; The step's cross comes back after that of a refusal.
.proc frame
    lda board_blocker
    cmp #XIANGQI_NO_SQUARE
    bne :+
    lda cross
    sta board_blocker
:   jsl board_frame
    rts
.endproc

; Desk::banner_slot.
.proc class_banner_slot
    jsl board_banner_slot
    rts
.endproc

; Desk::keys.
.proc class_show_key
    lda class_waiting
    cmp #CLASS_READING
    bcc busy
    bne done
    stz board_cursor_shown
    show_panel TEXT_CLASS_NEXT, PANEL_KEY
done:
    rts
busy:
    show_panel TEXT_CLASS_HINT, PANEL_KEY
    rts
.endproc

.proc progress
    tax
    beq finished
    set_argument ARG_STEPS
    show_panel TEXT_LESSON_NUMBER, PANEL_TITLE
    show_text TEXT_LESSON_PROGRESS, PANEL_PROGRESS
    rts
finished:
    ldx #PANEL_PROGRESS
    jsl text_clear
    rts
.endproc

.proc hint
    lda_shown_move
    sta board_hint
    rts
.endproc

.proc update
    ldx #PAD_EITHER
    jsl board_update
    rts
.endproc

; Plays a move, and waits until it has landed.
; In:       A = a legal move
.proc class_play
    stz class_waiting
    stz board_cursor_shown
    pha
    lda #XIANGQI_NO_SQUARE
    sta cross
    jsl talk_stop
    pla
    jsl board_play
slide:
    call_desk frame
    lda board_sliding
    bne slide
    lda xiangqi_checker
    cmp #XIANGQI_NO_SQUARE
    beq done
    play_effect EFFECT_CHECK
done:
    rts
.endproc
