; The panel's lines in a lesson or puzzle. The guide borrows three of them while the cursor is on a piece.
.include "scenes/lessons/classroom.inc"

LENT = $8000

.segment "BSS_XIANGQI"
strings:    .res 6                  ; for each of `slots`, + LENT

.segment "XIANGQI"

slots: .word PANEL_TITLE, PANEL_KEY, PANEL_BACK

host: .addr lend, give_back, key_slot, list_class_keys
.assert * - host = .sizeof(GuideHost), error, "host is not a GuideHost"

; Shows the keys on a new screen, and starts the guide.
.proc class_open_panel
    stz strings
    stz strings + 2
    stz strings + 4
    show_panel TEXT_CLASS_HINT, PANEL_KEY
    show_panel TEXT_CLASS_BACK, PANEL_BACK
    ldx #.loword(host)
    jsl guide_begin
    rts
.endproc

; Shows a string now, or when the guide gives its line back.
; In:       A = string, X = PANEL_TITLE, PANEL_KEY or PANEL_BACK
.proc class_show
    pha
    jsr find_line
    and #LENT
    ora 1,s
    sta 1,s
    pla
    .assert * = set_line, error, "falls through"
.endproc

; In:       A = what `strings` is to hold; X and Y as from find_line
.proc set_line
    sta strings,y
    bit #LENT
    bne done
    jsl text_show
done:
    rts
.endproc

; In:       X = one of `slots`, which is kept
; Out:      Y = its offset, A = its string
.proc find_line
    ldy #4
    txa
next:
    cmp slots,y
    beq found
    dey
    dey
    bne next
found:
    lda strings,y
    rts
.endproc

.proc lend
    jsr find_line
    ora #LENT
    bra set_line
.endproc

.proc give_back
    jsr find_line
    and #.loword(~LENT)
    bra set_line
.endproc

; The keys move up to the title's line while a piece has theirs.
.proc key_slot
    dex
    .assert GUIDE_NO_SLOT = $FFFF, error, "see above"
    bmi done
    ldx #PANEL_TITLE
done:
    rts
.endproc
