; Banqi's table as a desk. The plates show the keys, and the task makes way for the ranks and the guide while a piece
; is in hand, or the cursor goes from piece to piece.
.include "games/banqi/screen/screen.inc"
.include "scenes/lessons/desk.inc"

LOOK_FRAMES = 120

.segment "BSS_BANQI"
shown:  .res BANQI_SQUARES          ; the cells as they were before set_up
star:   .res 2                      ; squares, which outlast what the hand does
cross:  .res 2
seen:   .res 2                      ; the cursor's latest square
looks:  .res 2                      ; frames until the task comes back

.segment "BANQI"

begin_desk banqi_desk
    .addr set_up, draw, show, frame, banner_slot, keys, nothing, hint, update, put_back, play
.import banqi_match: far

.proc set_up
    copy_words banqi_cells, shown, BANQI_SQUARES
    lda_step Step::position
    tax
    ldy #0
copy:
    lda f:TABLES_BANK,x
    sta banqi_cells,y
    inx
    inx
    iny
    iny
    cpy #BANQI_SQUARES
    bcc copy
    jsl banqi_set_up
    jsr banqi_reset_screen
    lda #BANQI_NO_SQUARE
    sta star
    lda_step LessonStep::cross
    sta cross
    .assert * = put_back, error, "falls through"
.endproc

.proc put_back
    jsr banqi_put_back
    lda_shown_move
    and #$00FF
    sta banqi_cursor
    sta seen
    stz looks
    .assert * = nothing, error, "falls through"
.endproc

.proc nothing
    rts
.endproc

.proc draw
    lda #.loword(banqi_match)
    ldx #^banqi_match
    jsl match_lend
    lda #SCREEN_BANQI_GUIDE
    jsl screen_begin
    jsr banqi_draw_table
    jsr banqi_forget_guide
    copy_words banqi_cells, shown, BANQI_SQUARES
    lda #SONG_PLAYING
    jsl sound_play_song
    show_text TEXT_CLASS_LEAVE, SLOT_BANQI_PLAYER_NAME
    bra keys
.endproc

.proc keys
    stz banqi_presses
    stz banqi_asking
    lda class_waiting
    cmp #CLASS_READING
    beq reading
    bcc busy
    inc banqi_asking
    rts
reading:
    show_text TEXT_CLASS_NEXT, SLOT_BANQI_PLAYER_NAME + 1
    rts
busy:
    show_text TEXT_CLASS_HINT, SLOT_BANQI_PLAYER_NAME + 1
    rts
.endproc

; Empties the camps, and changes a disc in each frame.
.proc show
    lda #TABLETOP_PIECES - 1
next_tent:
    pha
    asl
    tax
    lda banqi_resting,x
    beq :+
    stz banqi_resting,x
    lda 1,s
    jsr banqi_tent_corner
    lda #DISC_SMALL + DISC_NONE
    jsl place_disc
:   pla
    dec
    bpl next_tent

    lda #0
next_square:
    pha
    jsr banqi_cell_at
    tay
    eor shown,x
    and #$00FF
    beq :+
    txa
    tyx
    jsr banqi_set_square
    jsr banqi_busy_frame
:   pla
    inc
    cmp #BANQI_SQUARES
    bcc next_square
    jmp put_back
.endproc

.proc frame
    lda star
    sta banqi_hinted
    lda banqi_blocker_frames
    bne guide
    lda cross
    cmp #STEP_NO_CROSS
    beq guide
    sta banqi_blocker
    inc banqi_blocker_frames
guide:
    lda looks
    bne words
    if_no_square banqi_lifted, done
words:
    jsr banqi_update_words
done:
    jmp banqi_busy_frame
.endproc

.proc banner_slot
    stz looks
    jsr banqi_hide_guide
    ldx #BANNER_SLOT
    rts
.endproc

.proc hint
    lda_shown_move
    xba
    and #$00FF
    sta star
    rts
.endproc

.proc update
    lda banqi_presses
    and #BUTTON_B
    beq obey
    lda banqi_lifted
    cmp #BANQI_NO_SQUARE
    bne obey
    jsl talk_is_passing
    bcs obey
    lda #DESK_CANCELLED
    rts
obey:
    jsr banqi_answer_buttons
    bcs chosen
    jsr follow_cursor
    lda looks
    bne holding
    if_no_square banqi_lifted, empty
holding:
    lda #DESK_HOLDING
    rts
empty:
    lda #DESK_NOTHING
    rts
chosen:
    pha
    txa
    xba
    ora 1,s
    tax
    pla
    lda #DESK_MOVE
    rts
.endproc

.proc follow_cursor
    lda banqi_cursor
    cmp seen
    beq resting
    sta seen
    jsr banqi_cell_at
    cmp #TABLETOP_PIECES
    bcs resting
    lda #LOOK_FRAMES
    sta looks
    jmp banqi_hush
resting:
    lda looks
    beq done
    dec looks
done:
    rts
.endproc

.proc play
    stz looks
    pha
    jsr banqi_hush
    jsr banqi_hide_guide
    stz banqi_asking
    stz banqi_target_count
    stz banqi_blocker_frames
    lda #BANQI_NO_SQUARE
    sta star
    sta banqi_hinted
    lda #STEP_NO_CROSS
    sta cross
    jsr banqi_busy_frame
    lda_byte 2,s
    tax
    pla
    and #$00FF
    jsl banqi_play
    jmp banqi_show_action
.endproc
