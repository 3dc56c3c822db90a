; Why an action is refused.
.include "games/banqi/rules/position.inc"

from_square = scratch
to_square   = scratch + 2

.segment "BANQI"

; Refuses, pointing at the spot in X.
.macro refuse_at code
    lda #code
    rts
.endmacro

.macro refuse code
    ldx #0
    refuse_at code
.endmacro

; Entry:    A16 I16, by JSL
; In:       A = from, X = to
; Out:      carry set if refused; A = the code or 0, X = the square to point at or BANQI_NO_SQUARE
; Clobbers: Y
.proc banqi_check
    enter_page banqi_page
    jsr banqi_judge
    leave_page
.endproc

; As banqi_check, within the rules' page. Leaves an allowed action's spots in `from` and `to`.
.proc banqi_judge
    sta from_square
    stx to_square
    jsr check_action
    ldy banqi_squares,x
    tyx
    cmp #1
    rts
.endproc

; This and the routines that it goes on to give A = the code or 0, and X = the blocker's spot or 0.
.proc check_action
    lda banqi_ending
    beq :+
    refuse BANQI_REFUSED_GAME_OVER
:   lda from_square
    cmp #BANQI_NO_SQUARE
    bne on_squares
    cmp to_square
    bne on_squares
    stz from
    stz to
    lda chain_spot
    bne allow
    refuse BANQI_REFUSED_NO_CHAIN

on_squares:
    ora to_square
    cmp #BANQI_SQUARES
    bcc :+
    refuse BANQI_REFUSED_BAD_ACTION
:   lda to_square
    jsr spot_of
    sta to
    lda from_square
    jsr spot_of
    sta from
    ldx chain_spot
    beq :+
    cpx from
    beq :+
    refuse_at BANQI_REFUSED_CHAIN_SAME_PIECE
:   ldx from
    lda board,x
    bne :+
    refuse BANQI_REFUSED_NO_PIECE
:   cpx to
    bne check_move
    cmp #FACE_DOWN
    beq allow
    refuse BANQI_REFUSED_ALREADY_FACE_UP
.endproc

.proc allow
    refuse 0
.endproc

; In:       A = square
; Out:      A = its spot
.proc spot_of
    asl
    tax
    lda banqi_spots,x
    rts
.endproc

; In:       A = the cell at `from`
.proc check_move
    cmp #FACE_DOWN
    bne :+
    refuse BANQI_REFUSED_STILL_FACE_DOWN
:   and mine
    bne :+
    refuse BANQI_REFUSED_NOT_YOURS
:   jsr find_stride
    bcc :+
    refuse BANQI_REFUSED_NOT_STRAIGHT
:   ldx to
    lda board,x
    beq step
    cmp #FACE_DOWN
    bne :+
    lda options
    and #BANQI_DARK_CAPTURES
    bne take
    refuse_at BANQI_REFUSED_TARGET_FACE_DOWN
:   and mine
    beq take
    refuse_at BANQI_REFUSED_OWN_PIECE
take:
    jsr moving_kind
    cmp #CANNON
    beq check_jump
    bra check_path
step:
    lda chain_spot
    beq check_path
    refuse BANQI_REFUSED_CHAIN_MUST_TAKE
.endproc

.proc check_jump
    ldx from
    jsr piece_before_target
    beq refused
    jsr piece_before_target
    bne refused
    jmp allow
refused:
    refuse_at BANQI_REFUSED_CANNON_NEEDS_ONE_SCREEN
.endproc

.proc check_path
    lda from
    add stride
    cmp to
    beq check_rank
    jsr moving_kind
    cmp slider
    beq :+
    refuse BANQI_REFUSED_TOO_FAR
:   jsr piece_before_target
    bne :+
    jmp allow
:   refuse_at BANQI_REFUSED_PATH_BLOCKED
.endproc

.proc check_rank
    ldx to
    ldy board,x
    cpy #RED
    bcc allowed
    jsr moving_kind
    tyx
    jsr banqi_takes_neighbour
    bne allowed
    jsr moving_kind
    ldx to
    cmp #GENERAL
    bne :+
    refuse_at BANQI_REFUSED_GENERAL_SPARES_SOLDIER
:   refuse_at BANQI_REFUSED_OUTRANKED
allowed:
    jmp allow
.endproc

; Out:      A = the kind at `from`, X = `from`
.proc moving_kind
    ldx from
    lda board,x
    and #KIND
    rts
.endproc

; Sets `stride` to the step toward `to`.
; Out:      carry set if the squares share no row or column
.proc find_stride
    ldx #2
    lda from_square
    eor to_square
    cmp #BANQI_COLUMNS
    bcc straight
    and #BANQI_COLUMNS - 1
    bne done
    ldx #ROW_BYTES
straight:
    txa
    ldx to
    cpx from
    bcs :+
    negate
:   sta stride
    clc
done:
    rts
.endproc

; In:       X = a spot on the way to `to`
; Out:      X = the next piece beyond it and short of `to`; or 0, with Z set
.proc piece_before_target
    txa
    add stride
    tax
    cpx to
    beq none
    lda board,x
    beq piece_before_target
    rts
none:
    ldx #0
    rts
.endproc
