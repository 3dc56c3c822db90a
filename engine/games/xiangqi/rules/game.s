; The game: its record, and the board and counters that follow from it.
.include "games/xiangqi/rules/internal.inc"

.segment "BSS_XIANGQI"
xiangqi_board:     .res XIANGQI_SQUARES
xiangqi_turn:      .res 2
tallies:
xiangqi_ply:       .res 2
xiangqi_progress:  .res 2
xiangqi_effective: .res 2
xiangqi_camp:      .res 2 * XIANGQI_KINDS
previous_flags:    .res 2
TALLIES_SIZE = * - tallies

.segment "HIGH_XIANGQI"
xiangqi_record:  .tag XiangqiRecord
; The warning of a repetition tries a reply to the last ply that a game can have.
xiangqi_history: .res (XIANGQI_PLY_LIMIT + 1) * .sizeof(XiangqiPly)

.segment "XIANGQI"

RECORDED_PLIES = xiangqi_record + XiangqiRecord::plies

; From Red's side, with the letters of a FEN.
.macro board_rank letters
    .repeat 9, file
        .repeat XIANGQI_NO_PIECE + 1, piece
            .if .strat(letters, file) = .strat("KABRNCPkabrncp.", piece)
                .byte piece
            .endif
        .endrepeat
    .endrepeat
.endmacro

standard_board:
    board_rank "RNBAKABNR"
    board_rank "........."
    board_rank ".C.....C."
    board_rank "P.P.P.P.P"
    board_rank "........."
    board_rank "........."
    board_rank "p.p.p.p.p"
    board_rank ".c.....c."
    board_rank "........."
    board_rank "rnbakabnr"

; Starts from the standard position.
.proc xiangqi_new_game
    ldx #XIANGQI_SQUARES - 2
:   lda f:standard_board,x
    sta xiangqi_board,x
    dex
    dex
    bpl :-
    stz xiangqi_turn
    .assert * = xiangqi_set_up, error, "falls through"
.endproc

; Starts from xiangqi_board and xiangqi_turn. A side may have up to 16 pieces anywhere. It may lack its general, as in a
; lesson, and is then never in check. A position that is already over says so at once.
; Out:      carry set if a byte is no piece, or the turn no side; a new game has then begun
.proc xiangqi_set_up
    ldx #XIANGQI_SQUARES - 2
:   lda xiangqi_board,x
    sta f:xiangqi_record + XiangqiRecord::board,x
    dex
    dex
    bpl :-
    lda xiangqi_turn
    sta f:xiangqi_record + XiangqiRecord::turn
    lda #XIANGQI_RECORD_VERSION
    sta f:xiangqi_record + XiangqiRecord::version
    lda #0
    sta f:RECORDED_PLIES
    .assert * = xiangqi_resume, error, "falls through"
.endproc

; Rebuilds the game from saved bytes that the caller has put back in xiangqi_record.
; Out:      carry set if they are of another version or do not fit together; a new game has then begun
.proc xiangqi_resume
    enter_rules
    jsr load_start
    bcs damaged
replay:
    lda xiangqi_ply
    cmp f:RECORDED_PLIES
    beq replayed
    jsr ply_fits
    bcc damaged
    jsr apply_ply
    bra replay
replayed:
    a8_i8
    jsr rules_load_grid
    a16_i16
    jsr rules_judge_position
    clc
    leave_rules
damaged:
    jsl xiangqi_new_game
    sec
    leave_rules
.endproc

; In:       A = move
; Out:      as xiangqi_refusal, and a refused move changes nothing; else A = the piece taken, or XIANGQI_NO_PIECE
.proc xiangqi_play
    enter_rules
    jsr rules_read_move
    bcs done
    .a8
    .i8
    jsr rules_append
    jsr flag_last_ply
    a16_i16
    jsr apply_ply
    pha
    lda xiangqi_ply
    sta f:RECORDED_PLIES
    jsr rules_judge_position
    pla
    clc
done:
    leave_rules
.endproc

; Takes back one ply, also after the end.
; Out:      carry set if there was none; else A = that move
.proc xiangqi_take_back
    lda xiangqi_ply
    sec
    beq done
    dec a
    sta f:RECORDED_PLIES
    jsl xiangqi_resume
    jsr next_ply
    lda f:xiangqi_history + XiangqiPly::from,x
    clc
done:
    rtl
.endproc

; Out:      A = how many bytes of xiangqi_record to save
.proc xiangqi_record_size
    jsr next_ply
    adc #.sizeof(XiangqiRecord)
    rtl
.endproc

; Out: A and X = the offset in the history of ply number xiangqi_ply; carry clear
.proc next_ply
    lda xiangqi_ply
    .assert .sizeof(XiangqiPly) = 4, error
    asl a
    asl a
    tax
    rts
.endproc

; Goes back to the record's start position.
; Out: carry set if the record's heading is damaged
.proc load_start
    lda f:xiangqi_record + XiangqiRecord::version
    eor #XIANGQI_RECORD_VERSION
    cmp #1
    bcs done
    lda f:RECORDED_PLIES
    cmp #XIANGQI_PLY_LIMIT + 1
    bcs done
    lda f:xiangqi_record + XiangqiRecord::turn
    sta xiangqi_turn
    cmp #XIANGQI_BLACK + 1
    bcs done

    a8_i8
    ldx #TALLIES_SIZE - 1
:   stz tallies,x
    dex
    bpl :-
    ldx #XIANGQI_SQUARES - 1
:   lda f:xiangqi_record + XiangqiRecord::board,x
    sta xiangqi_board,x
    cmp #XIANGQI_NO_PIECE + 1
    bcs done
    dex
    bpl :-
done:
    a16_i16
    rts
.endproc

; A check against a damaged save, far quicker than playing the move by the rules.
; Out: carry set if the next ply moves a piece of the side to move, and takes what stands there
.proc ply_fits
    jsr next_ply
    lda f:xiangqi_history + XiangqiPly::taken,x
    pha
    lda f:xiangqi_history + XiangqiPly::from,x
    a8_i8
    tax
    xba
    tay
    cpx #XIANGQI_SQUARES
    bcs no
    cpy #XIANGQI_SQUARES
    bcs no
    lda xiangqi_board,y
    cmp 1,s
    bne no
    lda xiangqi_board,x
    tax
    ldy xiangqi_turn
    lda rules_piece_cells,x
    and rules_side_colours,y
    beq no
    lda 1,s
    tax
    lda rules_piece_cells,x
    and rules_side_colours,y
    sec
    beq done
no:
    clc
done:
    a16_i16
    pla
    rts
.endproc

; Plays the history's next ply on xiangqi_board, and counts it.
; Out: A = the piece taken
.proc apply_ply
    jsr next_ply
    inc xiangqi_ply
    lda xiangqi_turn
    eor #1
    sta xiangqi_turn
    lda f:xiangqi_history + XiangqiPly::flags,x
    jsr count_ply

    lda f:xiangqi_history + XiangqiPly::from,x
    a8_i8
    tax
    xba
    tay
    lda xiangqi_board,y
    pha
    lda xiangqi_board,x
    sta xiangqi_board,y
    lda #XIANGQI_NO_PIECE
    sta xiangqi_board,x
    plx
    cpx #XIANGQI_NO_PIECE
    beq :+
    inc xiangqi_camp,x
:   a16_i16
    txa
    rts
.endproc

; In: A = a ply's flags. Keeps X.
.proc count_ply
    inc xiangqi_progress
    bit #XIANGQI_PLY_PROGRESS
    beq :+
    stz xiangqi_progress
:   tay
    ora previous_flags
    sty previous_flags
    and #XIANGQI_PLY_CHECKS | XIANGQI_PLY_CHASES
    bne :+
    inc xiangqi_effective
:   rts
.endproc

; Adds to the newest ply's flags whether it checks or chases.
; Entry: A8 I8
.proc flag_last_ply
    .a8
    .i8
    jsr rules_last_colour
    eor #COLOURS
    jsr rules_list_checkers
    beq :+
    lda #XIANGQI_PLY_CHECKS
    tsb rules_flags
:   jsr rules_last_chases
    lda rules_flags
    bcc :+
    ora #XIANGQI_PLY_CHASES
:   rep #$10
    .i16
    ldx rules_end
    sta f:xiangqi_history - .sizeof(XiangqiPly) + XiangqiPly::flags,x
    a8_i8
    rts
.endproc
