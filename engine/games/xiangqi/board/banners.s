; Where a banner goes, and what it says of a refused move.
.include "games/xiangqi/board/internal.inc"

; A banner hides one of five bands of two ranks. Those in the middle have no portrait, and leave the panel free.
BANDS     = 5
BAND_SIZE = 2 * FILES
TOP       = 0                       ; offsets in the tables by band
BOTTOM    = 2 * (BANDS - 1)
.assert SLOT_XIANGQI_BANNER_COUNT + SLOT_XIANGQI_ASIDE_BANNER_COUNT = BANDS, error, "each band needs its slot"

; How much it matters that a square can be seen. Each outweighs all that come before it. So the cursor, the last move
; and a blocker, which fill four bands at most, are never hidden.
FOR_SAME_HALF = 1                   ; as the cursor
FOR_GENERAL   = 2
FOR_MIDDLE    = 6
FOR_NEARBY    = 16                  ; from here on, chatter stays away
FOR_SUBJECT   = 64
FOR_BLOCKER   = 512
FOR_LAST_MOVE = 1024
FOR_CURSOR    = 4096

.segment "BSS_XIANGQI"
board_subject:  .res 2
is_chatter:     .res 2              ; not 0 if the latest banner is
weights:        .res 2 * BANDS

.segment "XIANGQI"

.macro weigh square, weight
    lda square
    ldy #weight
    jsr add_weight
.endmacro

slots:
    .word SLOT_XIANGQI_BANNER, SLOT_XIANGQI_ASIDE_BANNER, SLOT_XIANGQI_ASIDE_BANNER + 1, SLOT_XIANGQI_ASIDE_BANNER + 2
    .word SLOT_XIANGQI_BANNER + 1

; With nothing to hide; the river hides least of the middle.
own_weights: .word 0, FOR_MIDDLE + 1, FOR_MIDDLE, FOR_MIDDLE + 1, 0

; By place.
bands:
    .repeat XIANGQI_SQUARES, place
        .byte 2 * (place / BAND_SIZE)
    .endrepeat

; By XiangqiRefusal.
reasons:
    .word TEXT_REFUSED_ANY, TEXT_REFUSED_ANY, TEXT_REFUSED_NOT_YOURS, TEXT_REFUSED_NO_PIECE, TEXT_REFUSED_BLOCKED
    .word TEXT_REFUSED_BLOCKED, TEXT_REFUSED_INTO_CHECK, TEXT_REFUSED_GENERALS_FACE, TEXT_REFUSED_GENERAL_PALACE
    .word TEXT_REFUSED_ADVISOR_PALACE, TEXT_REFUSED_RIVER, TEXT_REFUSED_EYE, TEXT_REFUSED_LEG, TEXT_REFUSED_SCREEN
    .word TEXT_REFUSED_RETREAT, TEXT_REFUSED_SIDEWAYS
.assert * - reasons = 2 * (XiangqiRefusal::soldier_no_sideways + 1), error, "each refusal needs its words"

; By kind.
shapes:
    .word TEXT_SHAPE_GENERAL, TEXT_SHAPE_ADVISOR, TEXT_SHAPE_ELEPHANT, TEXT_SHAPE_CHARIOT, TEXT_SHAPE_HORSE
    .word TEXT_SHAPE_CANNON, TEXT_SHAPE_SOLDIER

; For talk that must show.
; Out:      X = the banner slot that hides least; carry set if that is nothing of the cursor, the last move, a check, a
;           hint, a danger, a blocker or board_subject. Keeps A and Y
.proc board_banner_slot
    pha
    phy
    stz is_chatter
    jsr weigh_bands
    ldy #BOTTOM
    ldx #BOTTOM - 2
next:
    jsr take_if_lighter
    dex
    dex
    bpl next
    lda #FOR_SUBJECT - 1
    .assert * = give_slot, error, "falls through"
.endproc

; In:       Y = the band, A = the most that it may weigh; the caller's Y and A on the stack
.proc give_slot
    cmp weights,y
    tyx
    lda f:slots,x
    tax
    ply
    pla
    rtl
.endproc

; For talk that may stay away.
; Out:      carry set if an end of the board has none of those, nor the piece in hand, and X = its slot. Keeps A and Y
.proc board_chatter_slot
    pha
    phy
    jsr weigh_bands
    ldy #BOTTOM
    ldx #TOP
    jsr take_if_lighter
    lda #FOR_NEARBY - 1
    cmp weights,y
    bcc give_slot
    sta is_chatter
    bra give_slot
.endproc

; In:       X, Y = two bands
; Out:      Y = the one that weighs less, or else X's
.proc take_if_lighter
    lda weights,y
    cmp weights,x
    bcc done
    txy
done:
    rts
.endproc

.proc weigh_bands
    ldx #BOTTOM
own:
    lda f:own_weights,x
    sta weights,x
    dex
    dex
    bpl own
    weigh board_cursor, FOR_CURSOR
    .repeat 2, end
        weigh board_last_move + end, FOR_LAST_MOVE
        weigh board_subject + end, FOR_SUBJECT
        weigh board_hint + end, FOR_SUBJECT
        weigh board_danger + end, FOR_SUBJECT
    .endrepeat
    weigh board_blocker, FOR_BLOCKER
    weigh board_checked_general, FOR_SUBJECT
    weigh xiangqi_checker, FOR_NEARBY
    weigh board_held, FOR_NEARBY
    lda board_cursor
    jsr board_place_of
    ldx #TOP
    cmp #XIANGQI_SQUARES / 2
    bcc :+
    ldx #BOTTOM
:   .assert FOR_SAME_HALF = 1, error, "see below"
    inc weights,x
    .assert * = weigh_generals, error, "falls through"
.endproc

.proc weigh_generals
    ldx #XIANGQI_SQUARES - 1
next:
    lda_byte xiangqi_board,x
    .assert CAST_RED_GENERAL = 0, error, "the branch below"
    beq general
    cmp #CAST_BLACK_GENERAL
    bne more
general:
    phx
    txa
    ldy #FOR_GENERAL
    jsr add_weight
    plx
more:
    dex
    bpl next
    rts
.endproc

; In:       A = a square in its low byte, or XIANGQI_NO_SQUARE there; Y = its weight
.proc add_weight
    jsr band_of
    bcc done
    tya
    add weights,x
    sta weights,x
done:
    rts
.endproc

; In:       A = as for add_weight
; Out:      carry set if it is a square, with X = its band. Keeps Y
.proc band_of
    and #$00FF
    cmp #XIANGQI_NO_SQUARE
    clc
    beq done
    jsr board_place_of
    tax
    lda_byte f:bands,x
    tax
    sec
done:
    rts
.endproc

; In:       A = as for add_weight
; Out:      Z set if the latest banner's place hides it
.proc is_hidden
    jsr band_of
    bcc no
    lda f:slots,x
    cmp talk_slot
    rts
no:
    lda #1
    rts
.endproc

; A banner that hides the cursor goes elsewhere. If it finds no place, one that would close by itself does so now.
.proc board_dodge_cursor
    lda board_cursor
    jsr is_hidden
    bne done
    lda is_chatter
    beq must_show
    jsl board_chatter_slot
    bcs move
    bra stop
must_show:
    jsl board_banner_slot
    bcs move
    lda speech_linger
    beq move
stop:
    jsl talk_stop
done:
    rts
move:
    jsl talk_move
    rts
.endproc

; Ends the talk, if its banner hides either end of a move.
; In:       A = the move, which is kept
.proc board_uncover
    pha
    jsr is_hidden
    beq stop
    lda 2,s
    jsr is_hidden
    bne done
stop:
    jsl talk_stop
done:
    pla
    rts
.endproc

; The piece in hand explains, or else the mover's advisor.
; In:       A = a XiangqiRefusal; board_blocker
.proc board_explain
    tay
    ldx board_held
    cpx #XIANGQI_NO_SQUARE
    beq advisor
    jsr board_piece_at
    bra speaker_known
advisor:
    lda #CAST_RED_ADVISOR
    ldx xiangqi_turn
    beq speaker_known
    lda #CAST_BLACK_ADVISOR
speaker_known:
    pha
    jsr choose_words
    tax
    pla
    ora #FACE_WORRIED << 8
    tay
    txa
    jsl board_banner_slot
    jsl talk_refuse_soon
    rts
.endproc

; In:       A = the piece, Y = the refusal
; Out:      A = a string
.proc choose_words
    cpy #XiangqiRefusal::in_check
    beq check
    jsr excuse_cover
    bcs done
    jsr is_wrong_shape
    bne plain
    cmp #XIANGQI_KINDS
    bcc kind_known
    sbc #XIANGQI_KINDS
kind_known:
    asl
    tax
    lda f:shapes,x
done:
    rts
check:
    lda xiangqi_checker
    cmp #XIANGQI_NO_SQUARE
    beq plain
    lda #TEXT_REFUSED_STILL_CHECK
    rts
plain:
    tya
    asl
    tax
    lda f:reasons,x
    rts
.endproc

; In:       Y = the refusal
; Out:      Z set if it is for the shape of the move. Keeps A and Y
.proc is_wrong_shape
    cpy #XiangqiRefusal::not_legal
    bne done
    ldx board_blocker
    cpx #XIANGQI_NO_SQUARE
done:
    rts
.endproc

; A covered piece in hand says that it only moves as another, where that one's words would not be true of jieqi.
; In:       as for choose_words
; Out:      carry set and A = a string; or else A and Y are kept
.proc excuse_cover
    ldx board_held
    cpx #XIANGQI_NO_SQUARE
    beq no
    pha
    lda_byte xiangqi_covered,x
    lsr
    pla
    bcc no
    set_argument ARG_PIECE
    cpy #XiangqiRefusal::advisor_leaves_palace
    beq palace
    cpy #XiangqiRefusal::elephant_crosses_river
    beq shape
    jsr is_wrong_shape
    bne no
shape:
    lda #TEXT_JIEQI_MOVES_AS
    rts
palace:
    lda #TEXT_JIEQI_COVERED_PALACE
    rts
no:
    clc
    rts
.endproc
