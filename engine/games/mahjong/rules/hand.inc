; A hand as the rules and the computer player work on it: in a direct page, one for each. The routines here are called
; by JSR with A16 I16 and DB = this bank. A slot is a piece * 2, the offset of its word in a table by piece.
.ifndef MAHJONG_HAND_INC
MAHJONG_HAND_INC = 1
.include "games/mahjong/rules/rules.inc"

COUNTS_BYTES = TABLETOP_PIECES * 2
LAST_SLOT    = COUNTS_BYTES - 2
HAND_BYTES   = COUNTS_BYTES + 2     ; `held` and `open_set`
HAND_STRIDE  = 32
SET_SIZE     = 3

.struct
    held        .byte COUNTS_BYTES  ; those of the open set too
    open_set    .word
    options     .word
    rest        .byte COUNTS_BYTES  ; what a set leaves
    lacking     .word               ; how many of that set's pieces are not held
    lacked      .word               ; the slot of the last such piece
    tried_set   .word
    wait_mask   .word
    scratch     .word 2
    hand_end    .byte
.endstruct

.global mahjong_page, mahjong_hands, mahjong_shuffle
.global mahjong_set_members, mahjong_set_by_piece, mahjong_piece_bits
.global mahjong_waits, mahjong_concealed, mahjong_remove_set, mahjong_take_lowest, mahjong_first_member
.global mahjong_load_hand, mahjong_judge, mahjong_publish

; All that the computer player may know, beside the phase, the options and mahjong_latest: the hand of the seat to
; act, the pieces in the wall or concealed in other hands, and how many other seats have an open set.
.global mahjong_own_hand, mahjong_unseen, mahjong_open_rivals

; Ends a loop in which X runs over the slots from 0.
.macro next_slot loop
    inx
    inx
    cpx #COUNTS_BYTES
    bcc loop
.endmacro

.endif
