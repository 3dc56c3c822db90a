; The mahjong table as a desk. A step is the first turn of a hand with a set deal: the learner draws, or the rival
; before does, and discards what it has drawn. A move is the verb + 256 * the piece.
.include "games/mahjong/screen/screen.inc"
.include "scenes/lessons/desk.inc"

.struct MahjongPosition
    deal    .byte ::TABLETOP_BOX_SIZE
    dealer  .byte
.endstruct

.segment "MAHJONG"

begin_desk mahjong_desk
    .addr set_up, draw, show, mahjong_busy_frame, mahjong_reserve_banner, keys, nothing, hint, update, put_back, play
.import mahjong_match: far, mahjong_shuffle

.proc set_up
    lda_step Step::position
    tax
    ldy #0
copy:
    lda f:TABLES_BANK + MahjongPosition::deal,x
    sta mahjong_shuffle + Shuffle::deal,y
    inx
    inx
    iny
    iny
    cpy #TABLETOP_BOX_SIZE
    bcc copy
    lda_byte f:TABLES_BANK,x
    xba
    tax
    jsl mahjong_start_hand
    lda mahjong_wall_left
    sta mahjong_wall_shown
    .assert * = nothing, error, "falls through"
.endproc

.proc nothing
    rts
.endproc

.proc draw
    lda #.loword(mahjong_match)
    ldx #^mahjong_match
    jsl match_lend
    jsr mahjong_reset_screen
    inc mahjong_is_lent
    jsl mahjong_draw
    jsl mahjong_labels
    lda #SONG_PLAYING
    jsl sound_play_song
    rts
.endproc

; Deals, and plays on until the learner has to decide.
.proc show
    lda mahjong_winning_spots
    beq deal
    jsr draw
    jsl fade_in
deal:
    lda #NOTHING
    sta mahjong_marked
    lda #TEXT_MAHJONG_DEALING
    jsr mahjong_set_prompt
    jsr mahjong_settle
    jsr mahjong_show_own_waits
    lda mahjong_seat
    jsr mahjong_light_seat
    lda #MAHJONG_DRAW
    ldx #0
    jsr mahjong_perform
    lda mahjong_seat
    beq done
    lda #MAHJONG_DISCARD
    ldx mahjong_latest
    jsr mahjong_perform
    lda #PERSON
    jsr mahjong_light_seat
done:
    lda #LAST_OF_RACK
    sta mahjong_cursor
    rts
.endproc

.proc keys
    lda class_waiting
    cmp #CLASS_READING
    bcc nothing
    bne moving
    lda #TEXT_MAHJONG_LESSON_NEXT
    jmp mahjong_set_prompt
moving:
    lda mahjong_can_win
    bne offer
    jmp mahjong_ask_to_choose
offer:
    lda mahjong_marked
    bpl :+
    lda #LAST_OF_RACK
:   sta mahjong_offered
    lda #TEXT_MAHJONG_LESSON_WIN
    jmp mahjong_set_prompt
.endproc

; A piece that wins blinks already.
.proc hint
    lda mahjong_can_win
    bne done
    lda_shown_move
    xba
    and #$00FF
    jsr mahjong_find_in_rack
    stx mahjong_starred
done:
    rts
.endproc

.proc update
    lda pad_pressed
    bit #BUTTON_B
    bne back
    ldx mahjong_can_win
    beq choose
    ldx #MAHJONG_WIN
    bit #BUTTON_A
    bne chosen
    bra undecided
choose:
    jsr mahjong_steer
    bcs undecided
    lda pad_pressed
    bit #BUTTON_A
    beq undecided
    jsr mahjong_confirm_discard
    bcs discard
    jsr mahjong_ask_to_choose
    bra undecided
discard:
    .assert MAHJONG_DISCARD = 0, error, "the piece is all of the move"
    lda mahjong_carried
    xba
    tax
chosen:
    lda #DESK_MOVE
    rts
back:
    jsl talk_is_passing
    bcs undecided
    lda #DESK_CANCELLED
    rts
undecided:
    lda #DESK_NOTHING
    rts
.endproc

.proc put_back
    jsr mahjong_put_back
    jmp mahjong_ask_to_choose
.endproc

.proc play
    pha
    lda #NOTHING
    sta mahjong_question
    sta mahjong_offered
    sta mahjong_starred
    jsr mahjong_reserve
    jsl talk_stop
    lda_byte 2,s
    tax
    pla
    and #$00FF
    jsr mahjong_perform
    lda mahjong_ending
    beq discarded
    jmp mahjong_show_ending
discarded:
    ldx #SLOT_MAHJONG_MAHJONG_PROMPT
    jsl text_clear
    rts
.endproc
