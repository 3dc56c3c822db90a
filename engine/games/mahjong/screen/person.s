; The person's decisions, by pad.
.include "games/mahjong/screen/screen.inc"

REFUSAL_FRAMES = 240

.segment "BSS_MAHJONG"
mahjong_question:   .res 2          ; the TEXT_MAHJONG_ASK_ prompt that waits for an answer, or NOTHING
waits_cursor:       .res 2          ; the spot for whose discard the waits are shown

.segment "MAHJONG"

; Out:      A = an allowed verb, X = the piece. A piece to discard has been picked up from under the cursor.
.proc mahjong_ask_person
    lda #LAST_OF_RACK
    sta mahjong_cursor
    lda mahjong_phase
    cmp #MAHJONG_PHASE_DISCARD
    bne about_discard
    jsr ask_about_hand
    bra answered
about_discard:
    jsr ask_about_discard
answered:
    ldy #NOTHING
    sty mahjong_question
    sty mahjong_starred
    rts
.endproc

; In:       A = the prompt
.proc ask
    jsr mahjong_set_prompt
    lda mahjong_prompt
    sta mahjong_question
    rts
.endproc

; In:       A = string, Y = the piece that says it
.proc say_happily
    pha
    tya
    ora #FACE_HAPPY << 8
    tay
    pla
    jsr mahjong_reserve_banner
    jsl talk_say
    rts
.endproc

.proc ask_about_discard
    lda mahjong_marked
    sta mahjong_offered
    lda mahjong_phase
    cmp #MAHJONG_PHASE_CLAIM
    beq claim
    lda #TEXT_MAHJONG_ASK_WIN
    ldx #TEXT_MAHJONG_OFFER_WIN
    jsr offer
    lda #MAHJONG_WIN
    bra decided
claim:
    lda #TEXT_MAHJONG_ASK_CLAIM
    ldx #TEXT_MAHJONG_OFFER_CLAIM
    jsr offer
    lda #MAHJONG_CLAIM
decided:
    bcs :+
    lda #MAHJONG_PASS
:   ldx #0
    rts
.endproc

; The latest piece makes an offer, and waits for yes or no.
; In:       A = the prompt, X = what the piece says; mahjong_offered
; Out:      carry set for yes
.proc offer
    phx
    jsr ask
    play_effect EFFECT_WELL_DONE
    pla
    ldy mahjong_latest
    jsr say_happily
wait:
    jsr mahjong_frame
    beq :+
    jsr give_hint
    bra wait
:   lda pad_pressed
    and #BUTTON_A | BUTTON_B
    beq wait
    pha
    jsr mahjong_reserve
    jsl talk_stop
    lda #NOTHING
    sta mahjong_offered
    sta mahjong_question
    pla
    bit #BUTTON_A
    beq no
    play_effect EFFECT_CONFIRM
    sec
    rts
no:
    play_effect EFFECT_BACK
    clc
    rts
.endproc

; Someone who has said no to a win gets the offer again with B.
.proc ask_about_hand
    lda mahjong_can_win
    beq choose
    lda #LAST_OF_RACK
    sta mahjong_offered
    lda #TEXT_MAHJONG_ASK_SELF_DRAWN
    ldx #TEXT_MAHJONG_OFFER_SELF_DRAWN
    jsr offer
    bcc choose
    lda #MAHJONG_WIN
    ldx #0
    rts
choose:
    jsr choose_piece
    bcc ask_about_hand
    jsr mahjong_confirm_discard
    bcc choose
    lda #MAHJONG_DISCARD
    ldx mahjong_carried
    rts
.endproc

; Out:      carry set for a piece that may be discarded, under the cursor; clear to go back to a win
.proc choose_piece
    jsr mahjong_ask_to_choose
next:
    jsr mahjong_frame
    beq buttons
    jsr give_hint
    cmp #MAHJONG_WIN
    beq back
    bra next
buttons:
    jsr mahjong_steer
    bcs next
    lda pad_pressed
    bit #BUTTON_A
    bne chosen
    bit #BUTTON_B
    beq next
    lda mahjong_can_win
    beq next
back:
    clc
    rts
chosen:
    lda #PERSON
    jsr mahjong_first_concealed
    dec
    cmp mahjong_cursor
    bmi allowed
    jsr refuse_open_set
    bra next
allowed:
    sec
    rts
.endproc

; Shows the cursor, and asks for a piece.
.proc mahjong_ask_to_choose
    lda #NOTHING
    sta waits_cursor
    lda #TEXT_MAHJONG_ASK_CHOOSE
    jmp ask
.endproc

; Obeys the D-pad. The cursor shows first, and its name and waits in the frames after.
; Out:      carry set if it moved
.proc mahjong_steer
    ldx mahjong_cursor
    lda pad_repeated
    bit #BUTTON_LEFT
    bne left
    bit #BUTTON_RIGHT
    bne right
    jsr mahjong_name_piece
    jsr preview_waits
    clc
    rts
left:
    dex
    dex
    bpl moved
    ldx #LAST_OF_RACK
    bra moved
right:
    next_spot RACK, moved
    ldx #0
moved:
    stx mahjong_cursor
    lda mahjong_refusal_frames
    beq :+
    stz mahjong_refusal_frames
    jsl talk_stop
:   play_effect EFFECT_CURSOR
    sec
    rts
.endproc

.proc preview_waits
    ldx mahjong_cursor
    cpx waits_cursor
    beq done
    lda mahjong_reserved            ; waiting here would lose presses
    bne done
    inc mahjong_reserved
    stx waits_cursor
    lda #PERSON
    jsr mahjong_first_concealed
    dec
    cmp mahjong_cursor
    bmi concealed
partners:
    ldx mahjong_cursor
    lda mahjong_faces,x
    jmp mahjong_show_partners
concealed:
    lda mahjong_faces,x
    jsl mahjong_waits_after
    tax
    beq partners
    ldx #TEXT_MAHJONG_WOULD_WAIT
    jmp mahjong_show_waits
done:
    rts
.endproc

.proc refuse_open_set
    lda #REFUSAL_FRAMES
    sta mahjong_refusal_frames
    ldx mahjong_cursor
    lda mahjong_faces,x
    ora #FACE_WORRIED << 8
    tay
    lda #TEXT_MAHJONG_REFUSED_OPEN_SET
    jsr mahjong_reserve_banner
    jsl talk_refuse
    rts
.endproc

; Picks up the piece under the cursor.
; Out:      carry set to discard it; clear if it was put back
.proc mahjong_confirm_discard
    play_effect EFFECT_PICK_UP
    lda #NOTHING
    sta mahjong_question
    ldx mahjong_cursor
    jsr mahjong_pick_up
    jsr mahjong_raise
    lda #TEXT_MAHJONG_ASK_DISCARD
    jsr ask
wait:
    jsr mahjong_frame
    bne hint
    lda pad_pressed
    bit #BUTTON_A | BUTTON_UP
    bne discard
    bit #BUTTON_B | BUTTON_DOWN
    beq wait
    jsr mahjong_put_back
    clc
    rts
hint:
    jsr mahjong_put_back
    jsr give_hint
    clc
    rts
discard:
    sec
    rts
.endproc

; Lays the piece in hand back under the cursor.
.proc mahjong_put_back
    lda #NOTHING
    sta mahjong_question
    play_effect EFFECT_BACK
    ldx mahjong_cursor
    lda #PACE_QUICK
    jmp mahjong_carry
.endproc

; By verb. A discard has several reasons, and a draw is never asked about.
hints: .word NOTHING, NOTHING, TEXT_MAHJONG_HINT_WIN, TEXT_MAHJONG_HINT_CLAIM, TEXT_MAHJONG_HINT_PASS
.assert * - hints = (MAHJONG_PASS + 1) * 2, error, "hints needs one entry for each verb"

; The piece concerned tells what the hard computer would do, and why. For a discard, a star and the cursor go to it.
; Out:      A = the verb
.proc give_hint
    lda #TABLETOP_HARD
    start_thinker mahjong_think
    await_thinker mahjong_busy_frame
    cmp #MAHJONG_DISCARD
    beq discard
    asl
    tax
    lda hints,x
    ldy mahjong_latest
    bra say
discard:
    jsr mahjong_reserve
    txa
    jsr mahjong_find_in_rack
    stx mahjong_cursor
    stx mahjong_starred
    jsr explain_discard
    ldy thinker_x
say:
    jsr say_happily
    lda #HINT_FRAMES
    sta speech_linger
    lda thinker_a
    rts
.endproc

; In:       A = the piece under the cursor
; Out:      A = a string
.proc explain_discard
    pha
    jsl mahjong_waits_after
    tax
    pla
    cpx #0
    bne ready
    jsr mahjong_set_of
    pha
    ldx #0
next:
    cpx mahjong_cursor
    beq other
    lda mahjong_faces,x
    jsr mahjong_set_of
    cmp 1,s
    beq related
other:
    next_spot RACK, next
    pla
    lda #TEXT_MAHJONG_HINT_ALONE
    rts
related:
    pla
    lda #TEXT_MAHJONG_HINT_DISCARD
    rts
ready:
    lda #TEXT_MAHJONG_HINT_READY
    rts
.endproc

; In:       A = a piece that the person holds, which is kept
; Out:      X = its last spot
.proc mahjong_find_in_rack
    ldx #RACK
next:
    dex
    dex
    cmp mahjong_faces,x
    bne next
    rts
.endproc
