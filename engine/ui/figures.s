; What stands on a screen beside its text, at the places that its description gives.
.include "ui/screen_tables.inc"
.include "art_diagrams.inc"

.segment "CODE"

; By Figure::flags.
draw_flags: .word SPRITE_BEHIND_WINDOWS, SPRITE_BEHIND_WINDOWS | PORTRAIT_MIRRORED, 0, PORTRAIT_MIRRORED

; Entry:    A16 I16, by JSL
; In:       X = slot
; Out:      X = figure. Keeps Y
.proc figure_before
    txa
    find_local LOCALE_FITTINGS
    lda f:slot_fittings + Fittings::before,x
    tax
    rtl
.endproc

; Entry:    A16 I16, by JSL
; In:       X = slot
; Out:      X = figure. Keeps Y
.proc figure_after
    txa
    find_local LOCALE_FITTINGS
    lda f:slot_fittings + Fittings::after,x
    tax
    rtl
.endproc

; Entry:    A16 I16, by JSL
; In:       X = slot
; Out:      X, Y, and A = PORTRAIT_MIRRORED or 0
.proc portrait_locate
    jsl text_locate
    txa
    find_local LOCALE_FITTINGS
    lda_byte f:slot_fittings + Fittings::portrait + 1,x
    tay
    lda_byte f:slot_fittings + Fittings::portrait,x
    tax
    lda slot_mirrored
    beq done
    lda #PORTRAIT_MIRRORED
done:
    rtl
.endproc

; Entry:    A16 I16, by JSL
; In:       X = figure
; Out:      X, Y
; Clobbers: A
.proc figure_locate
    txa
    find_local LOCALE_FIGURES
    jsr read_place
    rtl
.endproc

; In:       X = a figure's row
; Out:      X, Y
.proc read_place
    lda f:screen_figures + Figure::top,x
    tay
    lda f:screen_figures + Figure::left,x
    tax
    rts
.endproc

; Loads a portrait, or shows a picture. Any other figure needs nothing.
; Entry:    A16 I16, by JSL, frame task
; In:       X = figure
; Clobbers: A, X, Y
.proc figure_load
    phx
    txa
    find_local LOCALE_FIGURES
    lda f:screen_figures + Figure::art,x
    plx
    .assert * = figure_load_as, error, "falls through"
.endproc

; Entry:    A16 I16, by JSL, frame task
; In:       A = speaker + 256 * face, or what show_picture takes; X = figure
; Clobbers: A, X, Y
.proc figure_load_as
    pha
    txa
    find_local LOCALE_FIGURES
    lda f:screen_figures + Figure::shows,x
    cmp #SHOWS_PORTRAIT
    beq portrait
    cmp #SHOWS_PICTURE
    beq picture
    pla
    rtl
picture:
    pla
    bit #DIAGRAM_FLAG
    bne show
    phx
    find_local LOCALE_PICTURES
    plx
show:
    pha
    jsr read_place
    pla
    jml show_picture
portrait:
    lda f:screen_figures + Figure::detail,x
    tax
    lda 1,s
    xba
    and #$00FF
    tay
    pla
    and #$00FF
    jml load_portrait
.endproc

; Draws the figures before and after a slot.
; Entry:    A16 I16, by JSL, frame task
; In:       X = slot
; Clobbers: A, X, Y
.proc draw_beside
    phx
    jsl figure_before
    jsl figure_draw
    plx
    jsl figure_after
    .assert * = figure_draw, error, "falls through"
.endproc

; Draws a sprite or a portrait, for one frame.
; Entry:    A16 I16, by JSL, frame task
; In:       X = figure
; Clobbers: A, X, Y
.proc figure_draw
    txa
    find_local LOCALE_FIGURES
    jsr read_flags
    tay
    lda f:screen_figures + Figure::shows,x
    cmp #SHOWS_PORTRAIT
    beq portrait
    cmp #SHOWS_SPRITE
    bne done
    tya
    ora f:screen_figures + Figure::art,x
    jsr swayed_place
    jml draw_sprite
portrait:
    tya
    ora f:screen_figures + Figure::detail,x
    jsr swayed_place
    jml draw_portrait
done:
    rtl
.endproc

; Draws another sprite in a figure's place and manner, for one frame.
; Entry:    A16 I16, by JSL, frame task
; In:       A = SPRITE_, X = figure
; Clobbers: A, X, Y
.proc figure_draw_as
    pha
    txa
    find_local LOCALE_FIGURES
    jsr read_flags
    ora 1,s
    ply
    jsr swayed_place
    jml draw_sprite
.endproc

; In:       X = a figure's row, which is kept
; Out:      A = the flags for draw_sprite and draw_portrait
.proc read_flags
    phx
    lda f:screen_figures + Figure::flags,x
    asl
    tax
    lda f:draw_flags,x
    plx
    rts
.endproc

; In:       X = a figure's row
; Out:      X, Y. Keeps A
.proc swayed_place
    pha
    lda f:screen_figures + Figure::sway_down,x
    jsr sway_by
    adc f:screen_figures + Figure::top,x
    tay
    lda f:screen_figures + Figure::sway_across,x
    jsr sway_by
    adc f:screen_figures + Figure::left,x
    tax
    pla
    rts
.endproc

; In:       A = -1, 0 or 1, with N and Z to match
; Out:      A = that times -1, 0 or 1, to the common beat; carry clear
.proc sway_by
    beq done
    bmi against
    jsl sway
    dec
    bra done
against:
    jsl sway
    eor #$FFFF
    inc
    inc
done:
    clc
    rts
.endproc
