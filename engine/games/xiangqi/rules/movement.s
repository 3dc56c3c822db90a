; Where the pieces can go, checks ignored.
.include "games/xiangqi/rules/internal.inc"

.segment "BSS_XIANGQI"
; The state of a walk over moves. It is stacked, so that a visitor may start another walk.
walk:
visitor: .res 2
colour:  .res 1
from:    .res 1
to:      .res 1
step:    .res 1
WALK_SIZE = * - walk

argument: .res 1

.segment "XIANGQI"
.a8
.i8

; Each kind's steps end in 0, and are in the order of the C++ twin. A leg of 0 cannot be blocked. A leg off the board
; is blocked by EDGE, which is why one column of border is enough.
rules_step_offsets:
rules_lines:    .lobytes -10, -1, 1, 10, 0
advisor_steps:  .lobytes -11, -9, 9, 11, 0
elephant_steps: .lobytes -22, -18, 18, 22, 0
horse_steps:    .lobytes -21, -19, -12, -8, 8, 12, 19, 21, 0

rules_step_legs:
    .res advisor_steps - rules_lines, 0
    .res elephant_steps - advisor_steps, 0
    .lobytes -11, -9, 9, 11, 0
    .lobytes -10, -10, -1, 1, -1, 1, 10, 10, 0

; By kind.
rules_first_steps:
    .byte 0, advisor_steps - rules_lines, elephant_steps - rules_lines, 0, horse_steps - rules_lines, 0, 0

.macro push_walk
    .repeat ::WALK_SIZE, index
        lda walk + index
        pha
    .endrepeat
.endmacro

.macro pull_walk
    .repeat ::WALK_SIZE, index
        pla
        sta walk + WALK_SIZE - 1 - index
    .endrepeat
.endmacro

; Calls a visitor with X = from and Y = to for each move of a colour, until it returns with carry set. The visitor may
; clobber A, X and Y, and must leave the grid as it found it.
; In: A = colour; X, Y = the low and high bytes of the visitor
; Out: carry set if the visitor stopped the walk
; Clobbers: A, X, Y
.proc rules_any_move
    sta argument
    push_walk
    lda argument
    sta colour
    stx visitor
    sty visitor + 1
    ldx #FIRST_POINT
point:
    lda rules_cells,x
    and #COLOURS
    cmp colour
    bne next
    jsr walk_piece
    bcs done
    ldx from
next:
    inx
    cpx #LAST_POINT + 1
    bne point
    clc
done:
    pull_walk
    rts
.endproc

; In: X = a piece's point, Y = any point, both kept
; Out: carry set if the piece can go there
.proc rules_reaches
    phx
    phy
    sty argument
    push_walk
    lda #<is_wanted
    sta visitor
    lda #>is_wanted
    sta visitor + 1
    lda rules_cells,x
    and #COLOURS
    sta colour
    jsr walk_piece
    pull_walk
    ply
    plx
    rts

is_wanted:
    cpy argument
    beq :+
    clc
:   rts
.endproc

; The palace, the river and a soldier's direction, whatever the shape of the move.
; In: X = from, Y = to, both kept
; Out: carry set if they forbid it, and then A = the XiangqiRefusal
.proc rules_out_of_bounds
    lda rules_cells,x
    bit #ROAMS
    bne allowed
    and #KIND
    cmp #SOLDIER
    beq soldier
    cmp #ELEPHANT
    beq elephant
    bcs allowed

    lda rules_palaces,y
    and rules_cells,x
    bne allowed
    lda rules_cells,x
    and #KIND
    .assert XiangqiRefusal::general_leaves_palace + ADVISOR = XiangqiRefusal::advisor_leaves_palace, error
    adc #XiangqiRefusal::general_leaves_palace
    bra refused

elephant:
    lda rules_homes,y
    and rules_cells,x
    bne allowed
    lda #XiangqiRefusal::elephant_crosses_river
    bra refused

soldier:
    lda rules_ranks,y
    cmp rules_ranks,x
    beq sideways
    ror a                           ; bit 7: toward Black, which is backward when the cell's bit 7 is set too
    eor rules_cells,x
    bmi allowed
    lda #XiangqiRefusal::soldier_no_retreat
    bra refused
sideways:
    lda rules_homes,x
    and rules_cells,x
    beq allowed
    lda #XiangqiRefusal::soldier_no_sideways
refused:
    sec
    rts
allowed:
    clc
    rts
.endproc

; In: X = a piece's point
; Out: carry set if the visitor stopped the walk
.proc walk_piece
    stx from
    lda rules_cells,x
    and #KIND
    tay
    lda rules_first_steps,y
    sta step
    cpy #CHARIOT
    beq walk_lines
    cpy #CANNON
    beq walk_lines

next:
    ldy step
    lda rules_step_offsets,y
    clc
    beq done
    inc step
    adc from
    sta to
    lda rules_step_legs,y
    beq free
    add from
    tax
    lda rules_cells,x
    bne next
free:
    ldy to
    lda rules_cells,y
    and colour
    bne next
    ldx from
    jsr rules_out_of_bounds
    bcs next
    jsr visit
    bcc next
done:
    rts
.endproc

.proc walk_lines
    lda from
    sta to
along:
    jsr advance
    bne blocked
    jsr visit
    bcc along
    rts

blocked:
    cmp #EDGE
    beq next_line
    ldx from
    lda rules_cells,x
    and #KIND
    cmp #CANNON
    bne take
:   jsr advance
    beq :-
take:
    lda rules_cells,y
    and colour
    bne next_line
    jsr visit
    bcs done
next_line:
    inc step
    lda step
    cmp #LINES
    bne walk_lines
    clc
done:
    rts
.endproc

; Out: Y = the next point of the line, A and the flags = its cell
.proc advance
    ldy step
    lda rules_lines,y
    add to
    sta to
    tay
    lda rules_cells,y
    rts
.endproc

.proc visit
    ldx from
    jmp (visitor)
.endproc
