; A person's turn: picking up, putting back, and hints.
.include "games/banqi/screen/screen.inc"

.segment "BSS_BANQI"
banqi_asking:       .res 2
banqi_hint_pending: .res 2          ; not 0 while the thinker looks for one

.segment "BANQI"

; Waits for a legal action. The piece that is to move is left hovering.
; Out:      A = from, X = to
.proc banqi_ask_person
    jsr banqi_forget_warnings
begin:
    stz banqi_presses
    inc banqi_asking
    if_no_square banqi_chain, wait
    sta banqi_cursor
    jsr hold
    lda #BUTTON_A                   ; a late second tap must not end the chain
    trb banqi_presses
wait:
    jsr banqi_idle_frame
    cmp #MATCH_HINT
    bne :+
    jsr request_hint
:   jsr banqi_answer_buttons
    bcs chosen
    jsr await_hint
    bra wait
chosen:
    pha
    phx
    jsr drop_hint
    stz banqi_asking
    stz banqi_blocker_frames
    plx
    pla
    jsr banqi_ask_coach
    bcs think_again
    stz banqi_target_count
    rts
think_again:
    sta banqi_cursor
    jsr banqi_busy_frame
    jsr banqi_put_back
    bra begin
.endproc

; This and the routines that it goes on to set the carry once an action is chosen, with A = from and X = to.
.proc banqi_answer_buttons
    lda banqi_presses
    stz banqi_presses
    bit #BUTTON_B
    bne cancel
    bit #BUTTON_A
    beq undecided
    lda banqi_lifted
    cmp #BANQI_NO_SQUARE
    beq choose_piece
    cmp banqi_cursor
    bne choose_target
    .assert * = cancel, error, "falls through"
.endproc

; Closes a banner, and puts back the piece in hand, which ends a chain.
.proc cancel
    jsr banqi_dismiss
    if_no_square banqi_lifted, undecided
    play_effect EFFECT_BACK
    jsr banqi_put_back
    if_no_square banqi_chain, undecided
    lda #BANQI_NO_SQUARE
    tax
    sec
    rts
.endproc

.proc undecided
    clc
    rts
.endproc

.proc choose_piece
    lda banqi_cursor
    jsr banqi_is_own_piece
    bcs pick_up
    lda banqi_cursor
    jsr banqi_cell_at
    cmp #TABLETOP_PIECES
    txa
    bcs try
    lda #BANQI_REFUSED_NOT_YOURS
    bra refuse
.endproc

.proc choose_target
    lda banqi_cursor
    jsr banqi_is_own_piece
    bcs other_piece
    lda banqi_cursor
    jsr banqi_cell_at
    cmp #BANQI_FACE_DOWN
    bne reach
    lda banqi_options
    and #BANQI_DARK_CAPTURES
    beq face_down
reach:
    lda banqi_lifted
    bra try
other_piece:
    if_no_square banqi_chain, pick_up
chain_only:
    lda #BANQI_REFUSED_CHAIN_MUST_TAKE
    bra refuse
face_down:                          ; wherever it lies, the wish is more likely to flip it than to reach it
    lda banqi_chain
    cmp #BANQI_NO_SQUARE
    bne chain_only
    lda #BANQI_REFUSED_TARGET_FACE_DOWN
    bra refuse
.endproc

; In:       A = from; the action goes to the cursor
.proc try
    pha
    ldx banqi_cursor
    jsl banqi_check
    bcs refused
    pla
    ldx banqi_cursor
    sec
    rts
refused:
    ply
    cpx #BANQI_NO_SQUARE
    bne refuse_at
    .assert * = refuse, error, "falls through"
.endproc

; In:       A = BANQI_REFUSED_
.proc refuse
    ldx banqi_cursor
    .assert * = refuse_at, error, "falls through"
.endproc

; In:       and X = the square to point at
.proc refuse_at
    pha
    txa
    jsr banqi_mark_blocker
    pla
    jsr banqi_explain_refusal
    clc
    rts
.endproc

.proc pick_up
    play_effect EFFECT_PICK_UP
    jsr banqi_dismiss
    lda banqi_cursor
    jsr hold
    clc
    rts
.endproc

; In:       A = the square whose piece is to be in hand, in place of any other
.proc hold
    pha
    jsr banqi_put_back
    lda 1,s
    jsr banqi_lift
    pla
    jmp banqi_find_targets
.endproc

; Empties the hand, and removes its marks.
.proc banqi_put_back
    stz banqi_target_count
    stz banqi_blocker_frames
    jsr drop_hint
    if_no_square banqi_lifted, done
    jmp banqi_lower
done:
    rts
.endproc

; In:       A = square
; Out:      carry set if it holds a face-up piece of the side to move
.proc banqi_is_own_piece
    jsr banqi_cell_at
    cmp #TABLETOP_PIECES
    bcs no
    cmp #TABLETOP_KINDS
    lda #0
    rol
    cmp banqi_side
    beq done
no:
    clc
done:
    rts
.endproc

.proc request_hint
    lda banqi_hint_pending
    bne done
    inc banqi_hint_pending
    jsr banqi_hush
    start_thinker banqi_find_hint
done:
    rts
.endproc

.proc drop_hint
    lda #BANQI_NO_SQUARE
    sta banqi_hinted
    sta banqi_attacker
    lda banqi_hint_pending
    beq done
    stz banqi_hint_pending
    jsl thinker_abandon
done:
    rts
.endproc

; Once the hint is ready, sets the hand and the cursor so that A carries it out.
.proc await_hint
    lda banqi_hint_pending
    beq done
    lda thinker_busy
    bne done
    stz banqi_hint_pending
    ldx banqi_chain
    if_no_square thinker_a, point
    cmp thinker_x
    beq flip
    jsr hold
    bra aim
flip:
    jsr banqi_put_back
aim:
    ldx thinker_x
point:
    stx banqi_cursor
    stx banqi_hinted
    stz banqi_presses
    lda thinker_a
    ldx thinker_x
    jmp banqi_tell_hint
done:
    rts
.endproc
