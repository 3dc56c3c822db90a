; Stages a screen without playing up to it: its backdrop, windows and figures, and the texts round a string.
.include "proof/internal.inc"
.import standing_figures, proof_texts: far
; Each has a word for each place.
.import proof_views: far, proof_companies: far, proof_slots: far, proof_speakers: far

.segment "ZEROPAGE"
proof_bank: .res 3                  ; the start of the text bank

.segment "BSS"
view:       .res 2                  ; the one that shows, or NO_MORE
speech:     .res 2                  ; its View::speech
company:    .res 2                  ; in proof_texts: slots and their strings, up to NO_MORE
lent_slot:  .res 2                  ; the one that shows the viewer's string in place of its own
speaker:    .res 2                  ; + 256 * face
proof_on_figure: .res 3

.segment "SCENES"

; Makes the next stage_prepare draw all anew.
.proc stage_forget
    lda #NO_MORE
    sta view
    rts
.endproc

; Shows all of a place but its own string.
; In:       X = twice the place
.proc stage_prepare
    phx
    lda f:proof_views,x
    cmp view
    beq staged
    jsr draw_view
staged:
    lda 1,s
    tax
    lda f:proof_companies,x
    cmp company
    beq same_company
    sta company
    lda #NO_MORE
    bra show
same_company:
    lda lent_slot
    cmp f:proof_slots,x
    beq speak
show:
    jsr show_neighbours
speak:
    plx
    lda f:proof_slots,x
    sta lent_slot
    lda f:proof_speakers,x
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
    lda screen_brightness
    beq dark
    lda #1                          ; a cut: the fade ends with the next frame
    sta screen_brightness
dark:
    lda view
    jsl screen_begin
    ldx standing_figures
    for_each_listed offer_figure
    lda view
    find_row .sizeof(View)
    lda f:screen_views + View::speech,x
    sta speech
    lda #NO_MORE
    sta speaker
    sta company
    rts
.endproc

; In:       A = the one slot to fill, or NO_MORE for all
.proc show_neighbours
    pha
    ldx company
next:
    lda f:proof_texts,x
    bmi done
    cmp 1,s
    beq show
    lda 1,s
    bpl skip
show:
    phx
    lda f:proof_texts,x
    pha
    lda f:proof_texts + 2,x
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

; In:       A = a figure
.proc offer_figure
    ldx proof_on_figure + 1
    beq done
    jsl call
done:
    rts
call:
    jml [proof_on_figure]
.endproc

; For one frame.
.proc stage_draw_speaker
    lda_byte speaker
    cmp #NO_SPEAKER
    beq done
    ldx speech
    jsl portrait_locate
    ora #SPEECH_PORTRAIT_SLOT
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
