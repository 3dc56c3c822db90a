; Multiplication, for finding a row of a table.
.include "system/system.inc"

.segment "CODE"

; Entry:    A16 I16, by JSL, frame task
; In:       A, X = two numbers in their low bytes
; Out:      A, X = their product; carry clear. Keeps Y
.proc times
    sep #$20
    xba
    txa
    rep #$21
    sta WRMPYA
    xba                             ; the product takes 8 cycles
    xba
    lda RDMPYL
    tax
    rtl
.endproc
