; The rules of xiangqi and jieqi: the twin of Position, refusal_of and Judge in engine/reference.
;
; Routines are called by JSL with A16 I16 and DB in $80-$BF, and clobber A, X and Y. They use no direct page and no
; hardware register, so either task may call them, but not both at once: abandon the thinker before the frame task
; makes a call. The queries may be abandoned half way; the routines that change the game may not.
;
; A square is rank * 9 + file, from Red's left corner. A move is the word from | to << 8.
; Variables are words in low WRAM unless marked. They are always current, and only the rules write them.
.ifndef XIANGQI_RULES_INC
XIANGQI_RULES_INC = 1

XIANGQI_SQUARES   = 90
XIANGQI_NO_SQUARE = $FF
XIANGQI_KINDS     = 7               ; Red's pieces are 0-6, and Black's 7-13
XIANGQI_NO_PIECE  = 14

XIANGQI_RED    = 0
XIANGQI_BLACK  = 1
XIANGQI_NOBODY = 2

.global xiangqi_new_game, xiangqi_set_up, xiangqi_set_up_as, xiangqi_play, xiangqi_take_back, xiangqi_resign
.global xiangqi_moves_from, xiangqi_refusal, xiangqi_repetition_risk, xiangqi_perft        ; the queries

.enum XiangqiRefusal
    bad_move
    game_over
    not_your_turn                   ; the piece is the other side's
    no_piece
    own_piece
    not_legal                       ; the wrong shape or, with a blocker, a line that is not clear
    in_check
    generals_face
    general_leaves_palace
    advisor_leaves_palace
    elephant_crosses_river
    elephant_eye_blocked
    horse_leg_blocked
    cannon_needs_one_screen
    soldier_no_retreat
    soldier_no_sideways
.endenum

; The position ---------------------------------------------------------------------------------------------------------

.global xiangqi_board               ; a byte for each square
.global xiangqi_turn
.global xiangqi_checker             ; the square of a piece that checks the side to move, or XIANGQI_NO_SQUARE
.global xiangqi_camp                ; a byte for each of the 14 pieces: how many have been taken face up
.global xiangqi_threatened: far     ; a byte for each square: 1 for a general in check, or a piece that it pays to take

; In jieqi, xiangqi_board has a covered piece as the one that it moves as. Only the record knows what it really is.
.global xiangqi_is_jieqi            ; 0 or 1
.global xiangqi_covered             ; a byte for each square: 0 or 1
.global xiangqi_covered_camp        ; a secret: as xiangqi_camp, for those that were taken while covered
.global xiangqi_piece_under, xiangqi_last_flags

; The moves that the pieces allow, even after the end, in the order of Position::legal_moves. The list is in high WRAM.
XIANGQI_MAX_MOVES = 176
.global xiangqi_moves: far, xiangqi_move_count

; The game is drawn when one of these counts of plies reaches its limit.
.global xiangqi_progress, xiangqi_effective, xiangqi_ply
XIANGQI_PROGRESS_LIMIT  = 60
XIANGQI_EFFECTIVE_LIMIT = 240
XIANGQI_PLY_LIMIT       = 600

; The end --------------------------------------------------------------------------------------------------------------

.global xiangqi_over                ; 0 while the game goes on, and the other four then mean nothing
.global xiangqi_winner, xiangqi_reason
.global xiangqi_rule                ; the number in the Asian Rules of a repetition ruling, else 0
.global xiangqi_loop_length         ; how many of the last plies that ruling judged, else 0

.enum XiangqiReason
    checkmate
    stalemate
    perpetual_check
    perpetual_chase
    mutual
    no_violation
    progress
    effective
    moves
    resignation
.endenum

; History and saving ---------------------------------------------------------------------------------------------------

.struct XiangqiPly
    from  .byte
    to    .byte
    taken .byte
    flags .byte
.endstruct
XIANGQI_PLY_CHECKS   = $01
XIANGQI_PLY_CHASES   = $02
XIANGQI_PLY_PROGRESS = $04          ; a capture, a turning up, or a step forward of a soldier across the river
XIANGQI_PLY_TURNS_UP     = $10      ; xiangqi_resume works these two out anew
XIANGQI_PLY_TOOK_COVERED = $20

.struct XiangqiRecord
    version  .word
    turn     .byte                  ; at the start
    is_jieqi .byte
    plies    .word
    board    .res ::XIANGQI_SQUARES ; at the start
.endstruct
XIANGQI_COVER = $10                 ; a covered piece's byte there has this added, times its real kind
XIANGQI_RECORD_VERSION  = 1
XIANGQI_RECORD_MAX_SIZE = .sizeof(XiangqiRecord) + XIANGQI_PLY_LIMIT * .sizeof(XiangqiPly)

; In high WRAM: a XiangqiRecord, and straight after it a XiangqiPly for each ply. Together they are the whole game,
; except a resignation.
.global xiangqi_record: far, xiangqi_history: far
.global xiangqi_record_size, xiangqi_resume

.endif
