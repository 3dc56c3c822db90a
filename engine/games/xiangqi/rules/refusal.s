; Which rule a move breaks.
.include "games/xiangqi/rules/internal.inc"

.segment "BSS_XIANGQI"
from:    .res 1
to:      .res 1
stride:  .res 1
blocker: .res 1                     ; a point; 0 has no square

.segment "XIANGQI"

; In:       A = any word
; Out:      carry clear if it is a legal move. Else A = the most specific XiangqiRefusal, and X = the square of the
;           piece that is in the way or would give check, or XIANGQI_NO_SQUARE
.proc xiangqi_refusal
    enter_rules
    jsr rules_read_move
    a16_i16
    leave_rules
.endproc

; Loads the grid and tests a move on it.
; Entry: A16 I16
; In: A = move
; Out, if legal: carry clear, A8 I8, X = from, Y = to
; Out, if not: carry set, A16 I16, A and X as xiangqi_refusal gives them
.proc rules_read_move
    pha
    a8_i8
    stz blocker
    jsr rules_load_grid
    plx
    ply
    jsr test_move
    bcc done
    ldy blocker
    ldx rules_squares,y
    a16_i16
    and #$00FF
done:
    rts
.endproc

.a8
.i8

.macro refuse code
    lda #XiangqiRefusal::code
    sec
    rts
.endmacro

; In: X = from, Y = to as squares
; Out: carry set and A = the refusal; else X and Y are the points
.proc test_move
    lda xiangqi_over
    beq :+
    refuse game_over
:   cpx #XIANGQI_SQUARES
    bcs bad
    cpy #XIANGQI_SQUARES
    bcs bad
    lda rules_points,x
    sta from
    lda rules_points,y
    sta to
    cmp from
    bne :+
bad:
    refuse bad_move

:   tay
    ldx from
    lda rules_cells,x
    bne :+
    refuse no_piece
:   ldx xiangqi_turn
    and rules_side_colours,x
    bne :+
    refuse not_your_turn
:   and rules_cells,y
    beq :+
    sty blocker
    refuse own_piece

:   ldx from
    jsr rules_reaches
    bcs test_exposure
    jsr rules_out_of_bounds
    bcc :+
    rts
:   lda rules_cells,x
    and #KIND
    cmp #CHARIOT
    beq slide
    cmp #CANNON
    bne refuse_step
slide:
    jmp refuse_slide
.endproc

; For a move that the piece can make. In and Out: as test_move, with points.
.proc test_exposure
    jsr rules_exposes
    bcc legal
    ldy rules_checker_count
checker:
    ldx rules_checkers - 1,y
    stx blocker
    lda rules_cells,x
    and #KIND
    .assert GENERAL = 0, error
    beq facing
    dey
    bne checker
    refuse in_check
facing:
    refuse generals_face
legal:
    rts
.endproc

; For a step that is in bounds, yet does not reach its point.
; In: A = the piece's kind
.proc refuse_step
    tax
    ldy rules_first_steps,x
step:
    lda rules_step_offsets,y
    beq wrong_shape
    iny
    add from
    cmp to
    bne step

    lda rules_step_legs - 1,y
    add from
    tay
    lda rules_cells,y
    cmp #EDGE                       ; the offset only fitted by wrapping round the board
    beq wrong_shape
    sty blocker
    cpx #HORSE
    beq :+
    refuse elephant_eye_blocked
:   refuse horse_leg_blocked
.endproc

.proc wrong_shape
    refuse not_legal
.endproc

; For a chariot or cannon that does not reach its point.
.proc refuse_slide
    jsr find_line
    bcc wrong_shape
    ldx from
    next_piece stride
    ldy from
    lda rules_cells,y
    and #KIND
    cmp #CANNON
    bne in_the_way
    ldy to
    lda rules_cells,y
    beq in_the_way
    cpx to
    beq no_screen
    next_piece stride
    stx blocker
no_screen:
    refuse cannon_needs_one_screen
in_the_way:
    stx blocker
    refuse not_legal
.endproc

; Out: carry set if a line joins the two points, with its stride set
.proc find_line
    ldy #LINES - 1
line:
    lda rules_lines,y
    sta stride
    ldx from
along:
    txa
    add stride
    tax
    cpx to
    beq done
    lda rules_cells,x
    cmp #EDGE
    bne along
    dey
    bpl line
    clc
done:
    rts
.endproc
