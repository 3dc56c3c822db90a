; The game: its record, and the board and counters that follow from it.
.include "games/xiangqi/rules/internal.inc"

.segment "BSS_XIANGQI"
xiangqi_board:     .res XIANGQI_SQUARES
xiangqi_covered:   .res XIANGQI_SQUARES
xiangqi_is_jieqi:  .res 2
xiangqi_turn:      .res 2
tallies:
xiangqi_ply:       .res 2
xiangqi_progress:  .res 2
xiangqi_effective: .res 2
xiangqi_camp:      .res 2 * XIANGQI_KINDS
xiangqi_covered_camp: .res 2 * XIANGQI_KINDS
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
    lda #0
    .assert * = xiangqi_set_up_as, error, "falls through"
.endproc

; The same for either game.
; In:       A = 1 for jieqi, where xiangqi_board is as in a XiangqiRecord; else 0
.proc xiangqi_set_up_as
    .assert XiangqiRecord::is_jieqi = XiangqiRecord::turn + 1, error, "one word holds both"
    xba
    ora xiangqi_turn
    sta f:xiangqi_record + XiangqiRecord::turn
    ldx #XIANGQI_SQUARES - 2
:   lda xiangqi_board,x
    sta f:xiangqi_record + XiangqiRecord::board,x
    dex
    dex
    bpl :-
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

; Out:      A = the flags of the latest ply, or 0 before the first. Keeps Y
.proc xiangqi_last_flags
    jsr next_ply
    beq done
    lda_byte f:xiangqi_history - .sizeof(XiangqiPly) + XiangqiPly::flags,x
done:
    rtl
.endproc

; A secret, unless that piece has since moved or been taken by whoever asks.
; In:       X = a square
; Out:      A = the piece that really stood there at the start. Keeps X and Y
.proc xiangqi_piece_under
    lda_byte f:xiangqi_record + XiangqiRecord::board,x
    cmp #XIANGQI_COVER
    bcc done
    pha
    .assert XIANGQI_COVER = 16, error, "four shifts find the kind"
    repeated 4, lsr
    pha
    lda 3,s
    and #XIANGQI_COVER - 1
    cmp #XIANGQI_KINDS
    pla
    bcc :+
    adc #XIANGQI_KINDS - 1          ; carry is set
:   sta 1,s
    pla
done:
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
    lda_byte f:xiangqi_record + XiangqiRecord::turn
    sta xiangqi_turn
    cmp #XIANGQI_BLACK + 1
    bcs done
    lda_byte f:xiangqi_record + XiangqiRecord::is_jieqi
    sta xiangqi_is_jieqi
    cmp #2
    bcs done

    a8_i8
    ldx #TALLIES_SIZE - 1
:   stz tallies,x
    dex
    bpl :-
    ldx #XIANGQI_SQUARES - 1
    ldy xiangqi_is_jieqi
:   lda f:xiangqi_record + XiangqiRecord::board,x
    cmp byte_limits,y
    bcs done
    stz xiangqi_covered,x
    cmp #XIANGQI_COVER
    rol xiangqi_covered,x
    and #XIANGQI_COVER - 1
    sta xiangqi_board,x
    cmp #XIANGQI_NO_PIECE + 1
    bcs done
    dex
    bpl :-
done:
    a16_i16
    rts

byte_limits: .byte XIANGQI_COVER, XIANGQI_KINDS * XIANGQI_COVER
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

    phx
    lda_byte f:xiangqi_history + XiangqiPly::to,x
    tay
    lda_byte f:xiangqi_history + XiangqiPly::from,x
    tax
    jsr uncover
    a8
    lda xiangqi_board,x
    sta xiangqi_board,y
    lda #XIANGQI_NO_PIECE
    sta xiangqi_board,x
    plx
    xba
    ora f:xiangqi_history + XiangqiPly::flags,x
    sta f:xiangqi_history + XiangqiPly::flags,x
    a16
    lda_byte f:xiangqi_history + XiangqiPly::taken,x
    rts
.endproc

; Sends what a move takes to its camp, and turns up the piece that moves.
; In: X = from, Y = to, both kept
; Out: A = 256 * the ply's flags about covers
.proc uncover
    pea 0
    phx
    tyx
    lda_byte xiangqi_covered,x
    bne took_covered
    lda_byte xiangqi_board,x
    cmp #XIANGQI_NO_PIECE
    beq mover
    adc #xiangqi_camp
    bra count
took_covered:
    lda #XIANGQI_PLY_TOOK_COVERED << 8
    sta 3,s
    jsl xiangqi_piece_under
    add #xiangqi_covered_camp
count:
    tax
    inc a:0,x                       ; no count reaches its byte's limit
mover:
    plx
    lda_byte xiangqi_covered,x
    beq done
    jsl xiangqi_piece_under
    a8
    sta xiangqi_board,x
    a16
    pla
    ora #XIANGQI_PLY_TURNS_UP << 8
    pha
done:
    a8
    lda #0
    sta xiangqi_covered,x
    sta xiangqi_covered,y
    a16
    pla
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

; Turns up the newest ply's piece on the grid, and adds to its flags whether it checks or chases. To turn up is progress,
; and no chase.
; Entry: A8 I8
.proc flag_last_ply
    .a8
    .i8
    ldy rules_from
    ldx rules_squares,y
    lda xiangqi_covered,x
    pha
    beq face_up
    a16_i16
    jsl xiangqi_piece_under
    a8_i8
    tax
    lda rules_face_up_cells,x
    ldx rules_to
    sta rules_cells,x
    lda #XIANGQI_PLY_PROGRESS
    tsb rules_flags
face_up:
    jsr rules_last_colour
    eor #COLOURS
    jsr rules_list_checkers
    beq :+
    lda #XIANGQI_PLY_CHECKS
    tsb rules_flags
:   clc
    pla
    bne :+
    jsr rules_last_chases
:   lda rules_flags
    bcc :+
    ora #XIANGQI_PLY_CHASES
:   rep #$10
    .i16
    ldx rules_end
    sta f:xiangqi_history - .sizeof(XiangqiPly) + XiangqiPly::flags,x
    a8_i8
    rts
.endproc
