; The move generator. Checks are ignored, and a general may be taken.
.include "games/jieqi/player/internal.inc"

sort = scratch
from = scratch + 2
both = scratch + 4                  ; `from` in both bytes

RIVER = (RANKS / 2 + 1) * RANK      ; the spots from here on are Black's half
.define BOARD_AT(offset) .loword(board + (offset))

; In:       A = TAKES or QUIETS, Y = where in `moves` the list starts
; Out:      Y = where it ends
.proc jieqi_list
    sta sort
    lda mine
    eor #SIDES
    sta enemy
    lda mine
    .repeat ::XIANGQI_SQUARES, square
        bit board + SPOT_OF(square)
        beq :+
        ldx #SPOT_OF(square)
        jsr list_from
    :
    .endrepeat
    rts
.endproc

; In:       X = a piece's spot
; Out:      A = `mine`
.proc list_from
    stx from
    lda board,x
    xba
    asl
    adc sort
    tax
    jmp (.loword(handlers - (RED >> 7)),x)
.endproc

; In:       X = the spot of an enemy
; Out:      X = `from`
.proc add_take
    txa
    xba
    ora from
    sta moves,y
    txa
    ora board,x
    tax
    lda values,x
    repeated 3, asl
    sta moves + 2,y
    ldx from
    txa
    ora board,x
    tax
    lda moves + 2,y
    sub values,x
    sta moves + 2,y
    repeated ::TAKE_BYTES, iny
    ldx from
    rts
.endproc

; By spot: 0 within a palace.
fence:
    .repeat BOARD_BYTES / FILE, point
        rank .set point * FILE / RANK - 1
        file .set point .mod (FILES + 1) - 1
        .word !(file >= 3 && file <= 5 && (rank <= 2 || rank >= 7))
    .endrepeat

; Each handler is made twice from these macros: with `listing` set to TAKES, and to QUIETS.
.macro handler_label name
    .ident(.sprintf("%s_%d", name, listing)):
.endmacro

.macro begin_handler name
    handler_label name
    ldx from
    .if listing = QUIETS
        txa
        xba
        ora from
        sta both
    .endif
.endmacro

.macro end_handler
    lda mine
    rts
.endmacro

; A step that anything but 0 in `guard`, a table by spot, forbids.
.macro step offset, guard
    .local skip
    lda BOARD_AT(offset),x
    .if listing = TAKES
        and enemy
        beq skip
        .ifnblank guard
            lda guard,x
            bne skip
        .endif
        advance offset
        jsr add_take
    .else
        .ifnblank guard
            ora guard,x
        .endif
        bne skip
        lda both
        add #.loword((offset) * 256)
        sta moves,y
        iny
        iny
    .endif
skip:
.endmacro

.macro palace_step offset
    step offset, f:fence + offset
.endmacro

.macro elephant_step offset
    step 2 * (offset), BOARD_AT(offset)
.endmacro

.macro slide offset
    .local again, done
    ldx from
again:
    lda BOARD_AT(offset),x
    bne done
    advance offset
    xba
    ora from
    sta moves,y
    iny
    iny
    bra again
done:
.endmacro

.macro take_along offset, jumps
    .local skip
    ldx from
    next_piece offset
    .ifnblank jumps
        cmp #EDGE
        beq skip
        next_piece offset
    .endif
    and enemy
    beq skip
    jsr add_take
skip:
.endmacro

.macro cannon_take offset
    take_along offset, 1
.endmacro

.macro each_diagonal body
    body -RANK - FILE
    body -RANK + FILE
    body RANK - FILE
    body RANK + FILE
.endmacro

.macro side_handlers side, forward, opposite, branch_at_home
    .local apart, at_home
    begin_handler .concat(side, "_general")
    each_line palace_step
    .if listing = TAKES
        next_piece forward
        cmp #opposite
        bne apart
        jsr add_take
    apart:
    .endif
    end_handler

    begin_handler .concat(side, "_soldier")
    step forward
    cpx #RIVER
    branch_at_home at_home
    step -FILE
    step FILE
at_home:
    end_handler
.endmacro

.macro all_handlers
    side_handlers "red", RANK, BLACK, bcc
    side_handlers "black", -RANK, RED, bcs

    begin_handler "advisor"
    each_diagonal step
    end_handler

    begin_handler "covered_advisor"
    each_diagonal palace_step
    end_handler

    begin_handler "elephant"
    each_diagonal elephant_step
    end_handler

    begin_handler "horse"
    step -2 * RANK - FILE, BOARD_AT(-RANK)
    step -2 * RANK + FILE, BOARD_AT(-RANK)
    step -RANK - 2 * FILE, BOARD_AT(-FILE)
    step -RANK + 2 * FILE, BOARD_AT(FILE)
    step RANK - 2 * FILE, BOARD_AT(-FILE)
    step RANK + 2 * FILE, BOARD_AT(FILE)
    step 2 * RANK - FILE, BOARD_AT(RANK)
    step 2 * RANK + FILE, BOARD_AT(RANK)
    end_handler

    .if listing = TAKES
        handler_label "chariot"
        each_line take_along
        end_handler
        handler_label "cannon"
        each_line cannon_take
    .else
        handler_label "chariot"
        handler_label "cannon"
        each_line slide
    .endif
    end_handler
.endmacro

listing .set TAKES
all_handlers
listing .set QUIETS
all_handlers

stands_still:
    end_handler

.macro handler name
    .addr .ident(.sprintf("%s_%d", name, listing))
.endmacro

.macro half_row side, advisor
    handler .concat(side, "_general")
    handler advisor
    handler "elephant"
    handler "chariot"
    handler "horse"
    handler "cannon"
    handler .concat(side, "_soldier")
    .addr stands_still
.endmacro

; By sort, side and type.
handlers:
    .repeat 2, quiet
        listing .set quiet * QUIETS
        half_row "red", "advisor"
        half_row "red", "covered_advisor"
        half_row "black", "advisor"
        half_row "black", "covered_advisor"
    .endrepeat
.assert * - handlers = 2 * QUIETS, error, "a sort is the offset of its handlers"
