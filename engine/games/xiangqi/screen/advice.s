; What the coach says during a game: a warning before a move, and why a hint is good.
.include "games/xiangqi/screen/internal.inc"
.include "games/xiangqi/coach/coach.inc"
.scope search
    .include "search_constants.inc"
.endscope

.segment "BSS_XIANGQI"
warned_size:    .res 2

.segment "HIGH_XIANGQI"
warned:         .res 2 * XIANGQI_MAX_MOVES      ; in this turn
hint_words:     .res 2
hint_concerns:  .res 2              ; a square, or XIANGQI_NO_SQUARE

.segment "XIANGQI"

; By CoachReason.
reasons:
    .word TEXT_HINT_MATES, TEXT_HINT_ESCAPES, TEXT_HINT_STOPS_MATE, TEXT_HINT_WINS, TEXT_HINT_TRADES, TEXT_HINT_FLEES
    .word TEXT_HINT_GUARDS, TEXT_HINT_CHECKS, TEXT_HINT_ATTACKS, TEXT_HINT_AIMS, TEXT_HINT_MARCHES, TEXT_HINT_SHELTERS
    .word TEXT_HINT_GAINS_ROOM, TEXT_HINT_WAITS
.assert * - reasons = 2 * (CoachReason::waits + 1), error, "each reason needs its words"

; For a new turn.
.proc xiangqi_forget_warnings
    stz warned_size
    rts
.endproc

; The piece sets off at once, and the coach looks while it is on its way. A move is warned of once.
; In:       A = a legal move of the piece in hand
; Out:      carry set if the person has thought better of it; the hand is then empty
.proc xiangqi_ask_coach
    ldx setting_coach
    beq goes_on
    cmp board_hint
    beq goes_on
    ldx warned_size
earlier:
    dex
    dex
    bmi look
    cmp f:warned,x
    bne earlier
goes_on:
    clc
    rts
look:
    jsl board_reach
    lda board_reaching
    start_thinker coach_judge
    await_thinker xiangqi_busy_frame
    cmp #CoachVerdict::hangs
    bcc goes_on
    jsr is_guess
    bcs goes_on
    pha
    phx
    jsl talk_stop
arrive:
    jsr xiangqi_busy_frame
    lda lifted_steps
    bne arrive
    ldx warned_size
    lda board_reaching
    sta f:warned,x
    inx
    inx
    stx warned_size
    plx
    pla
    jsr warn
    .assert * = await_answer, error, "falls through"
.endproc

; Out:      as xiangqi_ask_coach
.proc await_answer
    pea WARNING_GUARD_FRAMES
wait:
    jsl match_busy_frame
    pla
    bne :+
    ldx #AWAITING_PERSON
    stx xiangqi_awaiting
:   jsl match_hear_answer
    pha
    bcc wait
    pla
    bne back
    jsl talk_stop
    clc
    rts
back:
    jsl talk_stop
    lda board_held
    sta board_cursor
    jsl board_put_back
    jsl board_read_marks
    play_effect EFFECT_BACK
    sec
    rts
.endproc

; In jieqi, nobody knows what a covered piece will be once it has moved.
; In:       A = a CoachVerdict, X = the reply; both are kept
; Out:      carry set if it is a mate by such a piece
.proc is_guess
    cmp #CoachVerdict::allows_mate
    bcc done
    pha
    txa
    jsr is_covered
    pla
done:
    rts
.endproc

; In:       A = a square in its low byte
; Out:      carry set if so. Keeps X
.proc is_covered
    and #$00FF
    tay
    lda xiangqi_covered,y
    lsr
    rts
.endproc

; Whoever is in danger speaks.
; In:       A = the CoachVerdict, X = the reply
.proc warn
    pha
    stx board_danger
    lda_byte board_reaching + 1
    sta board_cursor
    jsl board_hesitate
    lda_byte board_danger
    jsr name_piece_on
    pla
    cmp #CoachVerdict::allows_mate
    beq mate
    lda_byte board_danger + 1
    cmp board_cursor
    bne friend
    ldx #TEXT_COACH_TAKES_ME
    lda board_danger
    jsr is_covered
    bcc :+
    ldx #TEXT_COACH_COVERED_TAKES_ME
:   ldy board_held
    lda_byte xiangqi_board,y
    bra say
friend:
    pha
    tax
    jsl board_worry
    lda 1,s
    jsr is_covered
    pla
    jsr name_piece_on
    ldx #TEXT_COACH_TAKES_FRIEND
    bcc say
    ldx #TEXT_COACH_TAKES_COVERED
    bra say
mate:
    lda xiangqi_turn
    beq :+
    lda #CAST_BLACK_GENERAL
:   ldx #TEXT_COACH_MATE
say:
    ora #FACE_WORRIED << 8
    tay
    txa
    jsl board_banner_slot
    bcc unspoken
    jsl talk_refuse
    stz speech_linger
    rts
unspoken:
    play_effect EFFECT_REFUSAL
    rts
.endproc

; In:       A = a piece's square
; Out:      A and the argument `piece` = that piece. Keeps the carry
.proc name_piece_on
    tax
    lda_byte xiangqi_board,x
    set_argument ARG_PIECE
    rts
.endproc

; Finds the words for the hint that the thinker has just given.
; In:       A = its move
.proc xiangqi_explain_hint
    pha
    lda search_score
    pha
    lda 3,s
    start_thinker coach_explain
    await_thinker xiangqi_busy_frame
    ldy xiangqi_is_jieqi
    beq scored
    ply
    pha
    lda 3,s
    tay
    pla
    jsr words_in_jieqi
    bra known
scored:
    asl
    tay
    pla
    bmi plain
    cmp #search::DECISIVE
    bcc plain
    cpy #2 * CoachReason::stops_mate
    bcc plain
    ldx #XIANGQI_NO_SQUARE
    ldy #TEXT_HINT_FORCES
    bra known
plain:
    lda reasons,y
    tay
known:
    txa
    sta f:hint_concerns
    tya
    sta f:hint_words
    pla
    sta board_hint
    rts
.endproc

; A covered piece has no name, and what it can do after its first move is anyone's guess.
; In:       A = a CoachReason, X = the square of the piece concerned, Y = the move
; Out:      Y = a string, X = the square of the piece that it speaks of
.proc words_in_jieqi
    reason = 1
    move   = 3
    phy
    pha
    cmp #CoachReason::wins
    beq takes
    cmp #CoachReason::trades
    beq takes
    cmp #CoachReason::flees
    beq flees
    cmp #CoachReason::escapes
    beq names
    lda move,s
    jsr is_covered
    ldy #TEXT_HINT_TURNS_UP
    bcs nobody
    lda reason,s
    cmp #CoachReason::shelters      ; here the guards roam
    beq unexplained
names:
    txa
    cmp #XIANGQI_NO_SQUARE
    beq usual
    jsr is_covered
    bcc usual
unexplained:
    ldy #TEXT_HINT_WAITS
nobody:
    ldx #XIANGQI_NO_SQUARE
    bra done
takes:
    txa
    jsr is_covered
    ldy #TEXT_HINT_TAKES_COVERED
    bra unless_face_up
flees:
    txa
    jsr is_covered
    ldy #TEXT_HINT_FLEES_COVERED
unless_face_up:
    bcs done
usual:
    lda reason,s
    asl
    tay
    lda reasons,y
    tay
done:
    pla
    pla
    rts
.endproc

; Puts the cursor on the hint's piece, which says why. A rim blinks round any other that it speaks of.
.proc xiangqi_tell_hint
    jsl talk_stop
    jsl board_put_back
    jsr xiangqi_busy_frame          ; closing and opening in one frame would make it late
    lda f:hint_concerns
    cmp #XIANGQI_NO_SQUARE
    beq speak
    ora #XIANGQI_NO_SQUARE << 8
    sta board_danger
    and #$00FF
    jsr name_piece_on
speak:
    lda_byte board_hint
    sta board_cursor
    tax
    lda_byte xiangqi_board,x
    ora #FACE_HAPPY << 8
    tay
    lda f:hint_words
    jsl board_banner_slot
    bcc done
    jsl talk_say
    lda #HINT_FRAMES
    sta speech_linger
done:
    rts
.endproc
