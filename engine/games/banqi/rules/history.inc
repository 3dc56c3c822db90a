; A game of banqi with its history. Routines are called by JSL with A16 I16 and DB in $80-$BF, and clobber A, X and Y.
.ifndef BANQI_HISTORY_INC
BANQI_HISTORY_INC = 1
.include "system/system.inc"
.include "games/banqi/rules/rules.inc"

.global banqi_play_on_record
.global banqi_plies                 ; clear it for a new game
.global banqi_history: far          ; a word a ply: from + 256 * to, and these. A dark take that fails is a flip
PLY_SQUARE    = BANQI_SQUARES - 1
PLY_TURNS_UP  = $20
PLY_TAKES     = $40
PLY_ENDS_TURN = $8000
BANQI_MOST_PLIES = 600

; For a save: banqi_game, and then the latest plies. With more of them, a player would lack the room for the longest
; game of each kind at once.
.global banqi_kept: far, banqi_pack, banqi_unpack
BANQI_KEPT_PLIES    = 200
BANQI_KEPT_MAX_SIZE = BANQI_GAME_SIZE + 2 * BANQI_KEPT_PLIES

; These go back from the position that was last packed.
.global banqi_seat_at, banqi_taken_next, banqi_rewind, banqi_take_rewound, banqi_branch_off

.endif
