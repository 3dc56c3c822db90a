; What the coach says: a warning before an action, and why a hint is good.
.include "games/banqi/screen/screen.inc"
.include "games/banqi/coach/coach.inc"
.include "games/banqi/player/player.inc"

ANY_FLIP = $FFFF

.segment "BSS_BANQI"
banqi_attacker: .res 2
excused_size:   .res 2
reason:         .res 2
concerned:      .res 2              ; a square

.segment "HIGH_BANQI"
excused:        .res 2 * BANQI_MAX_ACTIONS      ; in this turn: from + 256 * to, or ANY_FLIP

.segment "BANQI"

; By BanqiReason.
reasons:
    .word TEXT_HINT_WINS, TEXT_HINT_TRADES, TEXT_BANQI_HINT_TAKE, TEXT_HINT_FLEES, TEXT_HINT_GUARDS, TEXT_HINT_ATTACKS
    .word TEXT_BANQI_HINT_SAFE_STEP, TEXT_HINT_WAITS, TEXT_BANQI_HINT_SAFE_FLIP, TEXT_BANQI_HINT_FLIP
    .word TEXT_BANQI_HINT_DARK, TEXT_BANQI_HINT_STOP
.assert * - reasons = 2 * (BanqiReason::stops + 1), error, "each reason needs its words"

; For a new turn.
.proc banqi_forget_warnings
    stz excused_size
    rts
.endproc

; No warning comes twice, nor of what a hint has advised. To a child who is warned, one flip is like another.
; In:       A = from, X = to, which are kept
; Out:      carry set if the action was excused already
.proc excuse
    pha
    phx
    lda #ANY_FLIP
    tay
    txa
    cmp 3,s
    beq :+
    xba
    ora 3,s
    tay
:   tya
    ldx excused_size
earlier:
    dex
    dex
    bmi new
    cmp f:excused,x
    bne earlier
    bra done
new:
    ldx excused_size
    sta f:excused,x
    inx
    inx
    stx excused_size
    clc
done:
    plx
    pla
    rts
.endproc

; In:       A = from, X = to of a legal action, which are kept
; Out:      carry set if the person has thought better of it
.proc banqi_ask_coach
    pha
    phx
    ldy setting_coach
    beq goes_on
    cmp #BANQI_NO_SQUARE
    beq goes_on
    jsr excuse
    bcs goes_on
    start_thinker banqi_find_blunder
    await_thinker banqi_busy_frame
    cmp #BANQI_NO_SQUARE
    beq goes_on
    sta banqi_attacker
    stx concerned
    lda 1,s
    sta banqi_cursor
    jsr warn
    jsr await_answer
    bra done
goes_on:
    clc
done:
    plx
    pla
    rts
.endproc

; Whoever is in danger speaks, and a cross marks where.
.proc warn
    stz banqi_target_count
    jsr banqi_hush
    jsr banqi_hide_guide
    jsr banqi_busy_frame
    lda concerned
    cmp banqi_cursor
    bne friend
    lda banqi_attacker
    jsr name_piece_on
    lda banqi_lifted
    jsr banqi_cell_at
    ldx #TEXT_COACH_TAKES_ME
    bra say
friend:
    jsr name_piece_on
    ldx #TEXT_COACH_TAKES_FRIEND
say:
    ora #FACE_WORRIED << 8
    tay
    play_effect EFFECT_REFUSAL
    txa
    jsr banqi_say_as
    stz speech_linger
    rts
.endproc

; Out:      as banqi_ask_coach
.proc await_answer
    pea WARNING_GUARD_FRAMES
wait:
    lda concerned
    jsr banqi_mark_blocker
    jsl match_busy_frame
    pla
    jsl match_hear_answer
    pha
    bcc wait
    pla
    php
    jsr banqi_hush
    stz banqi_presses
    stz banqi_blocker_frames
    lda #BANQI_NO_SQUARE
    sta banqi_attacker
    plp
    clc
    beq done
    play_effect EFFECT_BACK
    sec
done:
    rts
.endproc

; In:       A = a piece's square
; Out:      A and the argument `piece` = that piece
.proc name_piece_on
    jsr banqi_cell_at
    set_argument ARG_PIECE
    rts
.endproc

; As the thinker: banqi_think at its best, and the reason for banqi_tell_hint.
.proc banqi_find_hint
    lda #TABLETOP_HARD
    jsl banqi_think
    pha
    phx
    jsl banqi_explain
    sta reason
    stx concerned
    plx
    pla
    rtl
.endproc

; The piece in hand says why, or else the helper.
; In:       A = from, X = to of the hint
.proc banqi_tell_hint
    jsr excuse
    if_no_square concerned, speak
    jsr name_piece_on
    lda reason
    cmp #BanqiReason::flees
    bcc speak
    lda concerned
    sta banqi_attacker
speak:
    ldy #HELPER | FACE_HAPPY << 8
    lda reason
    cmp #BanqiReason::flips_safely
    bcs :+
    lda banqi_lifted
    jsr banqi_cell_at
    ora #FACE_HAPPY << 8
    tay
:   lda reason
    asl
    tax
    lda reasons,x
    jsr banqi_say_as
    lda #HINT_FRAMES
    sta speech_linger
    rts
.endproc
