; What the parts of the computer player share. They are called by JSR with D = THINKER_PAGE, which starts with a
; position. The scores are signed, and small enough to be compared by their difference.
.ifndef BANQI_PLAYER_INTERNAL_INC
BANQI_PLAYER_INTERNAL_INC = 1
.include "system/system.inc"
.include "games/banqi/rules/position.inc"

.struct
                    .byte page_end
    level           .word           ; doubled
    face_down_count .word
    prey            .word           ; a spot, or 0
    depth           .word
    floor           .word           ; takes are followed down to this depth
    alpha           .word
    beta            .word
    line_length     .word
    work            .word
    top             .word           ; the end of the lists that are in use
    root_locals     .word 5
    locals          .word 10
    player_end      .byte
.endstruct
.assert player_end <= $100, error, "the player's variables do not fit in the thinker's page"

; The board, for the addressing modes that the direct page lacks.
far_board = THINKER_PAGE + board

.global banqi_worths, banqi_weigh_pieces
.global banqi_choose_prey, banqi_hunt_bonus, banqi_flip_prospects
.global banqi_begin_search, banqi_search_turn, banqi_search_chain
.global banqi_score, banqi_after_move, banqi_after_turn
.global banqi_best_take_first, banqi_exchange, banqi_shuffle_actions, banqi_random_below

; Out:      A = `work`, with A added
.macro add_work
    add work
    sta work
.endmacro

; In:       A = an action
; Out:      X = its `to`, Y = its `from`
.macro split_action
    tax
    and #$FF
    tay
    txa
    xba
    and #$FF
    tax
.endmacro

.endif
