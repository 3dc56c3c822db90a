; A game of xiangqi, turn by turn.
.include "games/xiangqi/screen/internal.inc"

PAUSE_FRAMES    = 30                ; the least that the computer takes, so that a child sees each move by itself
MOST_FRAMES     = 240 - SWAY_FRAMES - 2     ; so that it takes under four seconds, even if the last frame lasts
EVENT_TAKE_BACK = MATCH_EXTRA_1
EVENT_RESIGN    = MATCH_EXTRA_2
SECRETS         = XIANGQI_PLY_TURNS_UP | XIANGQI_PLY_TOOK_COVERED

.segment "BSS_XIANGQI"
xiangqi_awaiting:   .res 2          ; 0 while a move is being made
warned_move:        .res 2
xiangqi_waited:     .res 2          ; frames of the computer's turn
.export xiangqi_waited

.segment "XIANGQI"

begin_game_table xiangqi, GAME_XIANGQI, TEXT_HALL_XIANGQI, TEXT_HALL_XIANGQI_ABOUT, SPRITE_ICON_XIANGQI, CAST_RED_GENERAL, list_xiangqi_odds
    .word TEXT_XIANGQI_TITLE, .loword(deck_rules_xiangqi), 1
    .word NO_LABEL, NO_LABEL, NO_LABEL, 0
    .word TEXT_XIANGQI_TAKE_BACK, TEXT_XIANGQI_RESIGN
    .faraddr xiangqi_kept, begin, resume, xiangqi_draw, xiangqi_labels, xiangqi_sprites, xiangqi_run_game
.assert * - xiangqi_match = .sizeof(Game), error, "xiangqi_match is not a Game"
.assert XIANGQI_RECORD_MAX_SIZE <= MATCH_MAX_STATE, error, "the longest game cannot be kept"

.proc begin
    jsl search_new_game
    jsl xiangqi_new_game
    jsr xiangqi_give_odds
    jsr xiangqi_set_errand
    .assert * = xiangqi_take_seats, error, "falls through"
.endproc

; Entry:    by JMP from a Game's `begin`, once the rules have their position
.proc xiangqi_take_seats
    lda match_rung
    bne xiangqi_prepare
    lda match_first_seat
    beq xiangqi_prepare
    ldx #0
    jsr change_colour
    ldx #2
    jsr change_colour
    lda match_setup + Setup::people
    bne xiangqi_prepare
    lda match_cast + 2
    cmp #MATCH_HERO
    bne xiangqi_prepare
    lda #CAST_RED_ADVISOR           ; the hero never plays against the player
    sta match_cast + 2
    bra xiangqi_prepare
.endproc

.proc resume
    jsl match_seed
    jsl search_new_game
    .assert * = xiangqi_go_on, error, "falls through"
.endproc

; Entry:    by JMP from a Game's `resume`
.proc xiangqi_go_on
    jsr xiangqi_unpack
    jsl xiangqi_resume
    bcc xiangqi_prepare
    rtl
.endproc

; Sets the table for the position that the rules have.
; Entry:    by JSL
; Out:      carry clear
.proc xiangqi_prepare
    stz xiangqi_awaiting
    jsr xiangqi_calm_faces
    lda #0
    swap_side_and_seat
    jsl match_take_sides
    jsl board_reset
    clc
    rtl
.endproc

; In:       X = twice a seat
.proc change_colour
    lda match_cast,x
    sub #XIANGQI_KINDS
    bcs changed
    adc #2 * XIANGQI_KINDS
changed:
    sta match_cast,x
    rts
.endproc

; Game::play.
.proc xiangqi_run_game
    jsr xiangqi_greet
    .assert * = next_turn, error, "falls through"
.endproc

; The loop is a ring of jumps, at the depth of xiangqi_run_game.
.proc next_turn
    lda xiangqi_over
    beq goes_on
    jmp xiangqi_announce_end
goes_on:
    jsr xiangqi_pack
    jsl match_keep
    jsr xiangqi_busy_frame          ; saving and the names each need much of a frame
    lda #BOARD_NO_MOVE
    sta warned_move
    jsr xiangqi_forget_warnings
    lda xiangqi_turn
    swap_side_and_seat
    jsl match_begin_turn
    jsr xiangqi_busy_frame
    lda match_seat
    jsl match_is_person
    bcs persons_turn
    .assert * = computers_turn, error, "falls through"
.endproc

.proc computers_turn
    lda #AWAITING_COMPUTER
    sta xiangqi_awaiting
    stz xiangqi_waited
    lda match_setup + Setup::level
    start_thinker think
    await_thinker computers_frame, PAUSE_FRAMES
    jmp make_move
.endproc

; As the thinker.
; In:       A = a level, or SEARCH_HINT
.proc think
    ldx xiangqi_is_jieqi
    beq :+
    jml jieqi_think
:   jml search_think
.endproc

.proc persons_turn
    jsr xiangqi_lend_turn
    lda #AWAITING_PERSON
    sta xiangqi_awaiting
wait:
    jsl match_frame
    cmp #MATCH_HINT
    beq give_hint
    jsr obey_extra
    ldx match_pad
    jsl board_update
    cmp #BOARD_PICKED
    beq hand_changed
    cmp #BOARD_PUT_BACK
    beq hand_changed
    cmp #BOARD_MOVE
    bne wait
    txa
    cmp warned_move
    beq make_move
    sta warned_move
    jsr is_risky
    bcs persons_turn
    lda warned_move
    jsr xiangqi_ask_coach
    bcs persons_turn
    lda warned_move
    bra make_move
hand_changed:
    jsl talk_dismiss
    lda #BOARD_NO_MOVE
    sta warned_move
    bra wait
.endproc

.proc give_hint
    lda board_hint
    bpl known
    lda #AWAITING_HINT
    sta xiangqi_awaiting
    lda #SEARCH_HINT
    start_thinker think
    await_thinker waiting_frame
    jsr xiangqi_explain_hint
known:
    jsr xiangqi_tell_hint
    jmp persons_turn
.endproc

; In:       A = a legal move
.proc make_move
    stz xiangqi_awaiting
    stz stopwatch_running
    jsl board_play
    pha
slide:
    jsr xiangqi_busy_frame
    lda board_sliding
    bne slide
    jsr xiangqi_show_camps
    jsl xiangqi_last_flags
    and #SECRETS
    cmp #1
    pla
    bcc :+
    jsr jieqi_remark_on_move
    jmp next_turn
:   jsr xiangqi_remark_on_move
    jmp next_turn
.endproc

; Warns if a move may lose by repetition.
; In:       A = the move
; Out:      carry set if it did
.proc is_risky
    stz xiangqi_awaiting
    start_thinker xiangqi_repetition_risk
    await_thinker xiangqi_busy_frame
    lda thinker_p
    lsr
    bcc done
    lda thinker_a
    jsr xiangqi_warn
    sec
done:
    rts
.endproc

; Ends a frame of an animation, in which the cursor still moves.
.proc xiangqi_busy_frame
    jsl match_busy_frame
    ldx match_pad
    jsl board_steer
    rts
.endproc

; A budget only estimates time. The rare search that outlasts it is asked for its best move so far.
.proc computers_frame
    lda xiangqi_waited
    add frames_passed
    sta xiangqi_waited
    cmp #MOST_FRAMES
    bcc waiting_frame
    sta thinker_wanted
    .assert * = waiting_frame, error, "falls through"
.endproc

; A frame in which the thinker works, and the cursor still moves.
.proc waiting_frame
    jsr xiangqi_lend_frames
    jsl match_frame
    pha
    ldx match_pad
    jsl board_steer
    pla
    .assert * = obey_extra, error, "falls through"
.endproc

; In:       A = a MATCH_ event
.proc obey_extra
    cmp #EVENT_TAKE_BACK
    bcc done
    jsr try_extra
    bcs restart_turn
done:
    rts
.endproc

; Entry:    by JMP, from a routine that the loop called
.proc restart_turn
    pla
    stz xiangqi_awaiting
    jmp next_turn
.endproc

; In:       A = EVENT_TAKE_BACK or EVENT_RESIGN
; Out:      carry set if the game has changed
.proc try_extra
    cmp #EVENT_RESIGN
    bne take_back
    lda #TEXT_XIANGQI_ASK_RESIGN
    ldx #TEXT_XIANGQI_RESIGN
    jsl match_confirm
    bcc done
    jsl thinker_abandon
    jsl board_put_back
    lda match_seat
    jsl match_is_person
    bcs seat_known
    lda #0
seat_known:
    swap_side_and_seat
    jsl xiangqi_resign
    sec
done:
    rts
.endproc

; Goes back to the latest move that a person made.
.proc take_back
    lda match_seat
    eor #1
    jsl match_is_person
    lda #1
    bcs counted
    inc
counted:
    dec
    cmp xiangqi_ply
    ldx #TEXT_XIANGQI_NOTHING_TO_TAKE_BACK
    bcs refuse
    jsr told_a_secret
    ldx #TEXT_JIEQI_NO_TAKE_BACK
    bcs refuse
    pha
    jsl thinker_wind_down
undo:
    jsl xiangqi_take_back
    lda 1,s
    dec
    sta 1,s
    bpl undo
    pla
    lda #BOARD_NO_MOVE
    sta board_hint
    jsl board_sync
    jsr xiangqi_show_camps
    jsr xiangqi_calm_faces
    jsr xiangqi_show_faces
    play_effect EFFECT_PUT_DOWN
    sec
    rts
refuse:
    ldy match_cast + 2
    txa
    jsr xiangqi_say
    clc
    rts
.endproc

; In:       A = how many of the last plies to look at, less one, which is kept
; Out:      carry set if any of them turned a piece up or took a covered one
.proc told_a_secret
    pha
    tay
    lda xiangqi_ply
    asl
    asl
    tax
earlier:
    repeated .sizeof(XiangqiPly), dex
    lda f:xiangqi_history + XiangqiPly::flags,x
    and #SECRETS
    cmp #1
    bcs done
    dey
    bpl earlier
done:
    pla
    rts
.endproc
