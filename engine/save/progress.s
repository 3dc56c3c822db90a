; Marks, tallies and the game in progress.
.include "save/internal.inc"

.segment "BSS"
save_level: .res KEY_SIZE

.segment "CODE"
.a16
.i16

; Entry:    A16 I16, by JSL
; In:       A, Y = a key's low and high word
; Out:      carry set if it is marked
; Clobbers: nothing
.proc save_has_mark
    phx
    ldx save_marks_size
next:
    .repeat ::KEY_SIZE
        dex
    .endrepeat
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
    cpx #MARK_CAPACITY * KEY_SIZE
    bcc append
    ldx #.loword(save_marks + KEY_SIZE)
    ldy #.loword(save_marks)
    lda #(MARK_CAPACITY - 1) * KEY_SIZE - 1
    phb
    mvn #^save_marks, #^save_marks
    plb
    ldx #(MARK_CAPACITY - 1) * KEY_SIZE
append:
    lda 1,s
    sta f:save_marks,x
    lda 3,s
    sta f:save_marks + 2,x
    txa
    clc
    adc #KEY_SIZE
    sta save_marks_size
    pla
    ply
    plx
done:
    rtl
.endproc

; Entry:    A16 I16, by JSL, frame task
; In:       A = the bytes of save_game that are used, X = SAVE_XIANGQI, SAVE_BANQI or SAVE_MAHJONG
; Clobbers: A, X, Y
.proc save_keep_game
    sta save_game_size
    stx save_game_kind
    lda save_level
    sta save_game_level
    lda save_level + 2
    sta save_game_level + 2
    jml save_commit
.endproc

; One commit, so that no power cut finds the game gone and its win not yet counted.
; Entry:    A16 I16, by JSL, frame task
; In:       A = SAVE_WON, SAVE_LOST, SAVE_DRAWN or SAVE_UNCOUNTED, X = the game
; Clobbers: A, X, Y
.proc save_end_game
    stz save_game_size
    cmp #SAVE_UNCOUNTED
    bcs commit
    pha
    jsr count_outcome
    plx
    lda save_level
    ora save_level + 2
    beq commit
    jsr count_level
commit:
    jml save_commit
.endproc

; In:       A = the outcome, X = the game
.proc count_outcome
    .assert SAVE_OUTCOMES = 3, error, "count_outcome multiplies by 3"
    phx
    clc
    adc 1,s
    adc 1,s
    adc 1,s
    plx
    asl
    tax
    lda save_tallies,x
    cmp #SAVE_TALLY_MAX
    bcs done
    inc save_tallies,x
done:
    rts
.endproc

; In:       X = the outcome
.proc count_level
    lda save_level
    ldy save_level + 2
    cpx #SAVE_WON
    bne not_won
    jsl save_set_mark
    stz save_losses_in_a_row
    rts
not_won:
    cmp save_lost_level
    bne first
    cpy save_lost_level + 2
    beq again
first:
    sta save_lost_level
    sty save_lost_level + 2
    stz save_losses_in_a_row
again:
    inc save_losses_in_a_row
    rts
.endproc

; Entry:    A16 I16, by JSL, frame task
; Clobbers: A, X, Y
.proc save_erase
    stz save_marks_size
    ldx #.loword(save_progress)
    ldy #.loword(save_progress_end - save_progress)
    jsl wram_clear
    jml save_commit
.endproc
