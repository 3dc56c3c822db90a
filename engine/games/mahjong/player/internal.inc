; What the parts of the computer player share. They are called by JSR with D = THINKER_PAGE, which starts with a hand.
.ifndef MAHJONG_PLAYER_INTERNAL_INC
MAHJONG_PLAYER_INTERNAL_INC = 1
.include "system/system.inc"
.include "games/mahjong/rules/hand.inc"

.struct
                .byte hand_end
    unseen      .byte COUNTS_BYTES
    level       .word
    best_score  .word
    best_count  .word
    best_pieces .word MAHJONG_HAND_SIZE + 1 ; a piece held twice is listed twice
    total       .word
    most_outs   .word
    members     .word MAHJONG_NO_SET
.endstruct

.global mahjong_hand_score, mahjong_danger

.endif
