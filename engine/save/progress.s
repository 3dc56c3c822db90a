; The marks of what is done.
.include "save/internal.inc"

.segment "CODE"

; Entry:    A16 I16, by JSL
; In:       A, Y = a key's low and high word
; Out:      carry set if it is marked
; Clobbers: nothing
.proc save_has_mark
    phx
    ldx save_marks_size
next:
    repeated ::KEY_SIZE, dex
    bmi absent
    cmp f:save_marks,x
    bne next
    pha
    tya
    cmp f:save_marks + 2,x
    beq found
    pla
    bra next
found:
    pla
    plx
    rtl
absent:
    clc
    plx
    rtl
.endproc

; It is the caller's to commit. When there is no room, the oldest mark goes.
; Entry:    A16 I16, by JSL, frame task
; In:       A, Y = a key's low and high word
; Clobbers: nothing
.proc save_set_mark
    jsl save_has_mark
    bcs done
    phx
    phy
    pha
    ldx save_marks_size
    cpx #MARKS_ROOM
    bcc append
    jsr drop_oldest_mark
append:
    ldx save_marks_size
    lda 1,s
    sta f:save_marks,x
    lda 3,s
    sta f:save_marks + 2,x
    txa
    add #KEY_SIZE
    sta save_marks_size
    pla
    ply
    plx
done:
    rtl
.endproc

; Entry:    A16 I16, by JSR
; Clobbers: A, X, Y
.proc drop_oldest_mark
    ldx #.loword(save_marks + KEY_SIZE)
    ldy #.loword(save_marks)
    lda save_marks_size
    sub #KEY_SIZE
    sta save_marks_size
    dec
    phb
    mvn #^save_marks, #^save_marks
    plb
    rts
.endproc

; Entry:    A16 I16, by JSL, frame task
; Clobbers: A, X, Y
.proc save_erase
    stz save_is_foreign
    jsl clear_progress
    jml save_commit
.endproc
