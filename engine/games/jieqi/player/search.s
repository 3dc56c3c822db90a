; Alpha-beta, with a frame of the direct page for each ply. An illegal move is refuted by taking the general.
.include "games/jieqi/player/internal.inc"

arrived = scratch
score   = scratch + 2

; Raises `alpha` to the score in A.
; Out:      A = `alpha`, N clear if it has reached `beta`
.macro raise_alpha
    cmp alpha
    bmi :+
    sta alpha
:   lda alpha
    cmp beta
.endmacro

.macro spend amount
    lda work
    sub amount
    sta work
.endmacro

; Makes a move, searches the answers, and takes it back.
; In:       A = the move
; Out:      A = its score
.proc jieqi_after
    tax
    and #$00FF
    tay
    txa
    xba
    and #$00FF
    pha
    tax
    ora board,x
    tax
    lda values,x
    add balance
    sta score
    lda board,y
    bit #COVERED
    beq :+
    lda mine
    ora #UNKNOWN
:   sta arrived
    ora 1,s
    tax
    lda values,x
    add score
    sta score
    tya
    ora board,y
    tax
    lda values,x
    sub score
    sta balance + CHILD
    plx
    add alpha
    bmi make
    lda depth                       ; the answer would be to stand, unless it is to a check
    cmp #2
    bpl make
    tdc
    cmp #THINKER_PAGE
    beq make
    lda alpha
    rts

make:
    lda board,x
    pha
    lda board,y
    pha
    phx
    phy
    lda arrived
    sta board,x
    lda #0
    sta board,y
    jsr descend
    sta score
    ply
    plx
    pla
    sta board,y
    pla
    sta board,x
    lda score
    rts
.endproc

; In:       the child's `balance`
; Out:      A = the line's score for this side
.proc descend
    lda #0
    sub alpha
    sta beta + CHILD
    lda depth
    dec
    sta depth + CHILD
    lda #0
    sub beta
    sta alpha + CHILD
    lda mine
    eor #SIDES
    sta mine + CHILD
    lda last
    sta last + CHILD
    phd
    tdc
    add #CHILD
    tcd
    jsr search
    pld
    negate
    rts
.endproc

; Out:      A = the frame's score
.proc search
    spend #JIEQI_NODE_WORK
    bmi leaf
    tdc
    cmp #THINKER_PAGE + JIEQI_MAX_PLY * CHILD
    beq leaf
    lda depth
    bmi may_stand
    spend #JIEQI_CHECK_WORK
    jsr jieqi_in_check
    lda depth
    adc #0
    beq may_stand
    sta depth
    tdc
    add #.loword(CHILD - THINKER_PAGE - JIEQI_WIN)      ; the score of being mated here
    raise_alpha
    bmi full_turn
done:
    rts
leaf:
    lda balance
    rts
may_stand:
    lda balance
    raise_alpha
    bpl done
    bra best_take
.endproc

.proc full_turn
    jsr best_take
    bpl done
    lda depth
    dec
    bne quiets
    lda alpha
    sub #JIEQI_QUIET_MARGIN
    cmp balance
    bmi quiets
    lda alpha
done:
    rts
quiets:
    jmp best_quiet
.endproc

; Out:      as raise_alpha
.proc best_take
    lda #TAKES
    jsr list
    lsr
    jsr pay_for_list
next:
    ldx first
    cpx last
    beq exhausted
better:
    txy
compared:
    repeated ::TAKE_BYTES, inx
    cpx last
    bcs chosen
    lda moves + 2,y
    cmp moves + 2,x
    bpl compared
    bra better
chosen:
    repeated ::TAKE_BYTES, dex
    stx last
    lda moves + 2,x
    sta moves + 2,y
    lda moves,y
    pha
    lda moves,x
    sta moves,y
    lda_byte 2,s
    tax
    lda board,x
    and #TYPE
    beq general
    pla
    jsr jieqi_after
    raise_alpha
    bmi next
    rts
general:
    pla
    lda beta
    sta alpha
exhausted:
    lda alpha
    cmp beta
    rts
.endproc

; Out:      A = `alpha`
.proc best_quiet
    lda #QUIETS
    jsr list
    jsr pay_for_list
    ldx first
    lda killer
find:
    cpx last
    bcs next
    inx
    inx
    cmp moves - 2,x
    bne find
    ldy first
    lda moves,y
    sta moves - 2,x
    lda killer
    sta moves,y
next:
    ldx first
    cpx last
    bcs done
    lda moves,x
    inx
    inx
    stx first
    jsr jieqi_after
    raise_alpha
    bmi next
    ldx first
    lda moves - 2,x
    sta killer
done:
    lda alpha
    rts
.endproc

; In:       A = TAKES or QUIETS
; Out:      `first` and `last`, and A = the list's size in words
.proc list
    ldy last
    sty first
    jsr jieqi_list
    sty last
    tya
    sub first
    lsr
    rts
.endproc

; In:       A = how many moves it has
.proc pay_for_list
    ldx #0
    ldy mine
    cpy #RED
    beq :+
    ldx #2
:   add scan_works,x
    sta score
    spend score
    rts
.endproc
