; Threats to take a piece, graded as the Asian Rules need. docs/repetition.md defines the terms.
.include "games/xiangqi/rules/internal.inc"

.segment "BSS_XIANGQI"
attacker:      .res 1
victim:        .res 1
attacker_kind: .res 1
victim_cell:   .res 1
protection:    .res 1

.segment "XIANGQI"
.a8
.i8

; In: X = from, Y = to of a move that the piece can make, both kept
; Out: A = its Grade
.proc rules_grade
    lda rules_cells,y
    sta victim_cell
    and #KIND
    .assert GENERAL = 0 && Grade::absent = 0, error
    beq done                        ; an empty point, or the general
    jsr rules_is_sound
    lda #Grade::absent
    bcc done

    lda rules_cells,x
    and #KIND
    sta attacker_kind
    beq exempt
    cmp #SOLDIER
    beq exempt
    lda victim_cell
    and #KIND
    cmp #SOLDIER
    beq on_soldier
    cmp attacker_kind
    beq on_like
    cmp #CHARIOT
    bne grade_by_roots
    lda attacker_kind
    cmp #HORSE                      ; or a cannon
    bcc grade_by_roots
    lda #Grade::threat
done:
    rts

exempt:
    lda #Grade::exempt
    rts

on_soldier:
    lda rules_homes,y
    and victim_cell
    beq grade_by_roots
    lda #Grade::home
    rts

on_like:
    jsr can_take_first
    bcc grade_by_roots
    lda #Grade::offer
    rts
.endproc

; Out: carry set if the piece on Y has a sound capture of the one on X. Keeps both.
.proc can_take_first
    phx
    phy
    plx
    ply
    jsr rules_reaches
    bcc :+
    jsr rules_is_sound
:   phx
    phy
    plx
    ply
    rts
.endproc

; In: X = the attacker's point, Y = the victim's
.proc grade_by_roots
    stx attacker
    sty victim
    lda #Grade::threat
    sta protection
    jsr rules_make
    and #COLOURS
    any_move weigh_root
    ldx attacker
    ldy victim
    lda victim_cell
    jsr rules_unmake
    lda protection
    rts
.endproc

; A visitor of the defender's moves, after the capture. It stops at a real root.
.proc weigh_root
    cpy victim
    bne go_on
    jsr rules_is_sound
    lda #Grade::false_root
    bcc raise
    jsr grade_root
    cmp #Grade::rooted
    bne raise
    sta protection
    rts                             ; with carry set
raise:
    cmp protection
    bcc go_on
    sta protection
go_on:
    clc
    rts
.endproc

; Looks at the board before the capture. A check that the capture gave or uncovered has to be met by taking back.
; In: X = a piece that rules_is_sound has just allowed to take back
; Out: A = the Grade that it gives
; Clobbers: X, Y
.proc grade_root
    phx
    ldx attacker
    ldy victim
    lda victim_cell
    jsr rules_unmake
    txy
    plx
    jsr rules_exposed_already
    lda #Grade::false_root
    bcc graded
    jsr rules_reaches
    lda #Grade::through
    bcs graded
    lda #Grade::rooted
graded:
    pha
    tyx
    ldy victim
    jsr rules_make
    pla
    rts
.endproc

; In: X = attacker, Y = victim as the last ply left them, both kept
; Out: A = that pair's Grade before the ply
.proc rules_grade_before
    phx
    jsr rules_unmake_last
    cpx rules_to
    bne :+
    ldx rules_from
:   jsr rules_reaches
    lda #Grade::absent
    bcc :+
    jsr rules_grade
:   pha
    jsr rules_make_last
    pla
    plx
    rts
.endproc

; In: A = the Grade of X attacking Y after the last ply. Keeps X and Y.
; Out: carry set if the ply chased with it
.proc rules_is_chase
    cmp #Grade::threat
    beq threatens
    cmp #Grade::false_root
    bne no
threatens:
    jsr rules_grade_before
    cmp #Grade::absent
    beq done
    cmp #Grade::rooted
    beq done
    cmp #Grade::offer
    beq done
no:
    clc
done:
    rts
.endproc

; Out: carry set if the last ply chased any piece
; Clobbers: A, X, Y
.proc rules_last_chases
    jsr rules_last_colour
    any_move chases
    rts
chases:
    jsr rules_grade
    jmp rules_is_chase
.endproc
