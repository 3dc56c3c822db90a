; The marks of what is done, oldest first.
.include "save/internal.inc"

.segment "BSS"
summed_size:    .res 2              ; a commit adds up only the marks that are new
sums:           .res SAVE_SUM_SIZE

.segment "HIGH"
save_marks:     .res MARKS_ROOM

.segment "CODE"

; Entry:    A16 I16, by JSL
; In:       A, Y = a key's low and high word
; Out:      carry set if it is marked
; Clobbers: nothing
.proc save_has_mark
    phx
    jsr find_mark
    plx
    rtl
.endproc

; In:       A, Y = a key, which are kept
; Out:      carry set and X = its offset, if it is marked
.proc find_mark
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
    rts
absent:
    clc
    rts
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
    ldx #0
    jsr remove_mark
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

; It is the caller's to commit.
; Entry:    A16 I16, by JSL, frame task
; In:       A, Y = a key's low and high word
; Clobbers: nothing
.proc save_clear_mark
    phx
    phy
    pha
    jsr find_mark
    bcc done
    jsr remove_mark
done:
    pla
    ply
    plx
    rtl
.endproc

; In:       X = its offset
.proc remove_mark
    lda save_marks_size
    sub #KEY_SIZE
    sta save_marks_size
    bra check
next:
    lda f:save_marks + KEY_SIZE,x
    sta f:save_marks,x
    inx
    inx
check:
    cpx save_marks_size
    bcc next
    .assert * = marks_reset, error, "falls through"
.endproc

; Call it after any change but an added mark.
.proc marks_reset
    stz summed_size
    jsr sums_begin
    bra note_sums
.endproc

; Out:      save_sums, over all marks
.proc marks_sum
    lda sums
    sta save_sums
    lda sums + 2
    sta save_sums + 2
    lda save_marks_size
    sub summed_size
    tay
    lda #.loword(save_marks)
    add summed_size
    jsr sums_add_ram
    lda save_marks_size
    sta summed_size
    .assert * = note_sums, error, "falls through"
.endproc

.proc note_sums
    lda save_sums
    sta sums
    lda save_sums + 2
    sta sums + 2
    rts
.endproc
