; Stages a screen without playing up to it: its backdrop, windows, figures and pieces, and typical text in each slot.
.include "scenes/proof/internal.inc"
.import standing_figures

.segment "ZEROPAGE"
proof_bank: .res 3                  ; the start of the text bank

.segment "BSS"
view:       .res 2                  ; the one that shows, or NO_MORE
texts:      .res 2                  ; its View::texts
lent_slot:  .res 2                  ; the one that shows the viewer's string in place of its own
speaker:    .res 2                  ; + 256 * face

.segment "SCENES"

; Makes the next stage_prepare draw all anew.
.proc stage_forget
    lda #NO_MORE
    sta view
    rts
.endproc

; In:       A = a view, X = the slot that the caller will fill, Y = speaker + 256 * face
.proc stage_prepare
    phy
    phx
    cmp view
    beq staged
    jsr draw_view
    bra speak
staged:
    cpx lent_slot
    beq speak
    lda lent_slot
    jsr show_neighbours
speak:
    pla
    sta lent_slot
    pla
    cmp speaker
    beq done
    sta speaker
    xba
    and #$00FF
    tay
    lda_byte speaker
    cmp #NO_SPEAKER
    beq done
    ldx #SPEECH_PORTRAIT_SLOT
    jsl load_portrait
done:
    rts
.endproc

; In:       A = a view
.proc draw_view
    sta view
    jsl screen_begin
    ldx standing_figures
    for_each_listed place_piece
    lda view
    find_row .sizeof(View)
    lda f:screen_views + View::texts,x
    sta texts
    lda #NO_MORE
    sta speaker
    .assert * = show_neighbours, error, "falls through"
.endproc

; In:       A = the one slot to fill, or NO_MORE for all
.proc show_neighbours
    pha
    ldx texts
next:
    lda f:screen_lists + 2,x
    bmi done
    cmp 1,s
    beq show
    lda 1,s
    bpl skip
show:
    phx
    lda f:screen_lists + 2,x
    pha
    lda f:screen_lists + 4,x
    pha
    jsr choose_first_case
    pla
    plx
    jsl text_show
    plx
skip:
    repeated 4, inx
    bra next
done:
    pla
    rts
.endproc

; In:       A = a figure, which is left alone unless it is a piece
.proc place_piece
    .assert DISC_BACK = CAST_BLACK_SOLDIER + 1, error, "the tables number the back behind the pieces"
    pha
    find_row .sizeof(Figure)
    lda f:screen_figures + Figure::shows,x
    cmp #SHOWS_PIECE
    bne done
    ldy #DISC_SMALL
    lda f:screen_figures + Figure::detail,x
    cmp #DISC_MEDIUM_PIXELS
    bcc sized
    ldy #DISC_MEDIUM
    cmp #DISC_LARGE_PIXELS
    bcc sized
    ldy #DISC_LARGE
sized:
    tya
    add f:screen_figures + Figure::art,x
    plx
    pha
    jsl figure_locate
    lda 1,s
    jsl place_disc
done:
    pla
    rts
.endproc

; For one frame.
.proc stage_draw_speaker
    lda_byte speaker
    cmp #NO_SPEAKER
    beq done
    ldx texts
    lda f:screen_lists,x
    tax
    jsl portrait_locate
    lda #SPEECH_PORTRAIT_SLOT
    jsl draw_portrait
done:
    rts
.endproc

; In:       A = string
; Out:      A = the offset of its node from proof_bank
.proc find_node
    phx
    jsl text_find_node
    stz proof_bank
    pha
    txa
    xba
    sta proof_bank + 1
    pla
    plx
    rts
.endproc

; Gives a string's arguments the values that lead to the first node of each choice.
; In:       A = string
.proc choose_first_case
    jsr find_node
follow:
    tay
    lda [proof_bank],y
    pha
    xba
    and #$00FF
    asl
    tax
    pla
    and #$00FF
    cmp #NODE_PAGE
    beq done
    iny
    iny
    iny
    stz text_arguments,x
    cmp #NODE_SELECT
    beq chosen
    repeated 4, iny                 ; past the class table's offset, and the node's
    lda [proof_bank],y
    sta text_arguments,x
    dey
    dey
chosen:
    lda [proof_bank],y
    bra follow
done:
    rts
.endproc
