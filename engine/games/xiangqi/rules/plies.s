; Moves the grid back and forth through the history. Plies past xiangqi_ply are only being tried.
.include "games/xiangqi/rules/internal.inc"

.segment "BSS_XIANGQI"
rules_end:    .res 2                ; offsets in xiangqi_history: past the newest ply,
rules_cursor: .res 2                ; and of the ply that would follow the grid's position
; "The last ply": the one most lately made or unmade here.
rules_from:   .res 1
rules_to:     .res 1
taken:        .res 1
rules_flags:  .res 1

.segment "XIANGQI"
.a8
.i8

; Plays a legal move on the grid and writes it at the end of the history. Of its flags, sets only progress and ROAMS.
; In: X = from, Y = to
; Clobbers: A, X, Y
.proc rules_append
    stx rules_from
    sty rules_to
    stz rules_flags
    jsr makes_progress
    bcc :+
    lda #XIANGQI_PLY_PROGRESS
    sta rules_flags
:   jsr rules_make
    sta taken
    and #ROAMS
    tsb rules_flags

    lda rules_squares,x
    pha
    lda rules_squares,y
    pha
    ldy #XIANGQI_NO_PIECE
    lda taken
    and #<~ROAMS
:   cmp rules_piece_cells,y
    beq :+
    dey
    bra :-

:   rep #$10
    .i16
    ldx rules_end
    tya
    sta f:xiangqi_history + XiangqiPly::taken,x
    pla
    sta f:xiangqi_history + XiangqiPly::to,x
    pla
    sta f:xiangqi_history + XiangqiPly::from,x
    lda rules_flags
    sta f:xiangqi_history + XiangqiPly::flags,x
    repeated .sizeof(XiangqiPly), inx
    stx rules_end
    stx rules_cursor
    a8_i8
    rts
.endproc

; In: X = from, Y = to, both kept
; Out: carry
.proc makes_progress
    lda rules_cells,y
    bne yes
    lda rules_cells,x
    and #KIND
    cmp #SOLDIER
    bne no
    lda rules_homes,x
    and rules_cells,x
    bne no
    lda rules_ranks,x
    cmp rules_ranks,y
    beq no
yes:
    sec
    rts
no:
    clc
    rts
.endproc

; Takes the newest ply off the grid and the history.
; Clobbers: A, X, Y
.proc rules_retract
    a16_i16
    lda rules_end
    sta rules_cursor
    sub #.sizeof(XiangqiPly)
    sta rules_end
    a8_i8
    jmp rules_step_back
.endproc

; Unmakes the ply before the cursor.
; Out: carry set if there is none
; Clobbers: A, X, Y
.proc rules_step_back
    a16_i16
    lda rules_cursor
    sec
    beq done
    sbc #.sizeof(XiangqiPly)
    sta rules_cursor
    tax
    jsr fetch
    jsr rules_unmake_last
    clc
done:
    a8_i8
    rts
.endproc

; Makes the ply at the cursor.
; Out: carry set if there is none
; Clobbers: A, X, Y
.proc rules_step_forward
    a16_i16
    lda rules_cursor
    cmp rules_end
    bcs done
    tax
    adc #.sizeof(XiangqiPly)
    sta rules_cursor
    jsr fetch
    jsr rules_make_last
    clc
done:
    a8_i8
    rts
.endproc

; Entry: A16 I16, and returns with A8 I8
; In: X = the offset of the ply that becomes the last
.proc fetch
    .a16
    .i16
    lda f:xiangqi_history + XiangqiPly::from,x
    pha
    lda f:xiangqi_history + XiangqiPly::taken,x
    a8_i8
    tax
    xba
    sta rules_flags
    and #ROAMS
    ora rules_piece_cells,x
    sta taken
    plx
    lda rules_points,x
    sta rules_from
    plx
    lda rules_points,x
    sta rules_to
    rts
.endproc

; Keeps X and Y.
.proc rules_make_last
    phx
    phy
    ldx rules_from
    ldy rules_to
    jsr rules_make
    ply
    plx
    rts
.endproc

; Keeps X and Y.
.proc rules_unmake_last
    phx
    phy
    ldx rules_from
    ldy rules_to
    lda taken
    jsr rules_unmake
    ply
    plx
    rts
.endproc

; Out: A = the colour that made the last ply, which must be on the grid
; Clobbers: X
.proc rules_last_colour
    ldx rules_to
    lda rules_cells,x
    and #COLOURS
    rts
.endproc
