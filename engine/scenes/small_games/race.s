; Soldiers only: the first to reach the far rank wins, and so does leaving the other side no move. The build has proved
; that the hints win against every defence. After a lost race, the next shows them unasked.
.include "scenes/small_games/small_games.inc"
.include "games/shell/match.inc"

REPLY_FRAMES = 16
FAR_RANK     = XIANGQI_SQUARES - FILES      ; its first square
RIVER        = XIANGQI_SQUARES / 2          ; the first square on Black's side
WHIMS        = 16

.segment "BSS_XIANGQI"
is_guided:  .res 2
target:     .res 2
score:      .res 2

.segment "XIANGQI"

; Puts the cursor on the soldier that the hint would move, and keeps banners off Red's flags.
.proc race_begin
    lda #FAR_RANK * $0101
    sta board_subject
    jsr best_for_red
    and #$00FF
    sta board_cursor
    rts
.endproc

; Each side's flags stand where it has to go.
.proc race_draw
    lda #FILES - 1
next:
    pha
    ldy #SPRITE_TEAM_FLAG_BLACK | SPRITE_BEHIND_WINDOWS
    jsr draw_flag
    lda 1,s
    add #FAR_RANK
    ldy #SPRITE_TEAM_FLAG_RED | SPRITE_BEHIND_WINDOWS
    jsr draw_flag
    pla
    dec
    bpl next
    rts
.endproc

; In:       A = a square, Y = the sprite
.proc draw_flag
    tax
    lda_byte xiangqi_board,x
    cmp #XIANGQI_NO_PIECE
    bne done
    phy
    txa
    jsl board_centre
    pla
    jsl draw_sprite
done:
    rts
.endproc

; Out:      carry set once a race is won, or clear if the player left
.proc race_play
    stz is_guided
    lda lesson_step
    bne turn
    jsl board_pick_up               ; its words say to press A, which also closes them
turn:
    jsr ask_move
    bcc done
    jsr run
    bcs over
    lda #REPLY_FRAMES
    jsr class_pause
    lda #.loword(score_for_black)
    jsr round_best_move
    jsr run
    bcc turn
over:
    cmp #XIANGQI_RED
    beq won
    play_effect EFFECT_GOOD_TRY
    ldx #.loword(list_round_lost + 2)
    jsr class_read
    bcc done
    jsl talk_stop
    call_desk set_up
    call_desk show
    inc is_guided
    bra turn
won:
    play_effect EFFECT_TURN_UP_GRAND
    sec
done:
    rts
.endproc

; Out:      carry set and A = a legal move, or carry clear if the player left
.proc ask_move
    lda #CLASS_MOVING
    sta class_waiting
    lda is_guided
    beq wait
hint:
    jsl talk_stop
    jsl board_put_back
    jsr best_for_red
    sta board_hint
    and #$00FF
    sta board_cursor
wait:
    call_desk frame
    lda pad_pressed
    bit #BUTTON_X
    bne hint
    ldx #PAD_EITHER
    jsl board_update
    cmp #BOARD_PUT_BACK
    beq put_back
    cmp #BOARD_CANCELLED
    beq left
    cmp #BOARD_MOVE
    bne wait
    txa
    rts
put_back:                           ; in the first round, one A too many does no harm
    lda pad_pressed
    and #BUTTON_B
    ora lesson_step
    bne wait
    jsl board_pick_up
    bra wait
left:
    jmp class_leave
.endproc

; In:       A = a legal move
; Out:      carry set if it ends the race, and then A = the winner
.proc run
    pha
    jsr class_play
    pla
    xba
    and #$00FF
    ldx xiangqi_turn
    beq black
    cmp #FAR_RANK
    lda #XIANGQI_RED
    bra judged
black:
    eor #$FFFF
    cmp #.loword(-FILES)
    lda #XIANGQI_BLACK
judged:
    bcs done
    lda xiangqi_over
    cmp #1
    lda xiangqi_winner
done:
    rts
.endproc

; Out:      A = the hint
.proc best_for_red
    lda #.loword(score_for_red)
    jmp round_best_move
.endproc

; In:       A = a move
; Out:      `target`, and `score` for taking and for going forward
.proc score_step
    stz score
    tax
    xba
    and #$00FF
    sta target
    txa
    and #$00FF
    sub target
    inc
    cmp #3                          ; -1 and 1 are sideways
    bcc :+
    lda #RACE_FORWARD
    tsb score
:   ldx target
    lda_byte xiangqi_board,x
    cmp #XIANGQI_NO_PIECE
    beq done
    lda #RACE_TAKES
    tsb score
done:
    rts
.endproc

; Black takes if it can, and else moves any soldier forward, so a race always ends.
.proc score_for_black
    jsr score_step
    lda #WHIMS
    jsl match_random_below
    ora score
    rts
.endproc

; The twin of hint_score in pipeline/game/content/race.cpp.
.proc score_for_red
    jsr score_step
    lda #RACE_ARRIVES
    ldx target
    cpx #FAR_RANK
    bcs add_up
    jsr is_attacked
    beq :+
    lda #RACE_SAFE
    bra add_up
:   lda #0
add_up:
    ora score
    ora target
    rts
.endproc

; Out:      Z set if a black soldier could take on `target`, which is not on the far rank
.proc is_attacked
    ldx target
    lda_byte xiangqi_board + FILES,x
    cmp #CAST_BLACK_SOLDIER
    beq done
    cpx #RIVER
    bcs safe
    txa
    sec
to_file:
    sbc #FILES
    bcs to_file
    adc #FILES
    tay
    beq right
    lda_byte xiangqi_board - 1,x
    cmp #CAST_BLACK_SOLDIER
    beq done
    cpy #FILES - 1
    beq safe
right:
    lda_byte xiangqi_board + 1,x
    cmp #CAST_BLACK_SOLDIER
done:
    rts
safe:
    lda #1
    rts
.endproc
