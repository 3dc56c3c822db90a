; Shows a deck of cards as a scene of its own: a title, a text that may run to pages, perhaps a picture, and a dot for
; each card.
.include "ui/ui.inc"

NO_LAYOUT  = $FFFF
DOT_PITCH  = 8
ARROW_GAP  = 12                     ; from the outer dots to the arrows
DOTS_REACH = FIGURE_CARD_DOTS_WIDTH / 2 - 6     ; from their middle to an arrow
MAX_DOTS   = 2 * (DOTS_REACH - ARROW_GAP) / DOT_PITCH + 1

; A card with a picture and one without are different screens.
.struct Layout
    screen  .word
    dots    .word
    title   .word
    text    .word
    hint    .word
.endstruct

.segment "BSS"
deck:       .res 2
hint_text:  .res 2
card_count: .res 2
card_index: .res 2
card_page:  .res 2
layout:     .res 2                  ; the offset in `layouts` of the one that shows
text_slot:  .res 2
dots_x:     .res 2                  ; their middle
dots_y:     .res 2
more_pages: .res 2                  ; not 0 if the card goes on

.segment "CODE"
.a16
.i16

layouts:
    .word SCREEN_CARD, FIGURE_CARD_DOTS, SLOT_CARD_CARD_TITLE, SLOT_CARD_CARD_TEXT, SLOT_CARD_CARD_HINT
wide_layout:
    .word SCREEN_WIDE_CARD, FIGURE_WIDE_CARD_DOTS, SLOT_WIDE_CARD_CARD_TITLE, SLOT_WIDE_CARD_CARD_WIDE, SLOT_WIDE_CARD_CARD_HINT

; Right, R and A go on, and left and L go back, unless the screen is mirrored.
; B and Start leave. Afterwards the caller begins its scene anew.
; Entry:    A16 I16, by JSL, frame task
; In:       A = .loword(a deck_ table)
; Out:      carry set if it was read to the end
; Clobbers: A, X, Y
.proc cards_show
    ldx #TEXT_CARD_HINT
    ldy #$FFFF
    bra show_deck
.endproc

; The same, for its first card alone, on the way to something else.
.proc cards_show_first
    ldx #TEXT_CARD_NEXT
    ldy #1
    .assert * = show_deck, error, "falls through"
.endproc

; In:       also X = the string in the box card-hint, Y = the most cards to show
.proc show_deck
    stx hint_text
    sta deck
    tax
    tya
    cmp f:TABLES_BANK,x
    bcc :+
    lda f:TABLES_BANK,x
:   sta card_count
    tax
    beq read
    stz card_index
    stz card_page
    lda #NO_LAYOUT
    sta layout
    jsr show_card
    jsl fade_in
wait:
    jsr draw_markers
    jsl ui_frame
    lda pad_pressed
    bit #BUTTON_B | BUTTON_START
    bne leave
    lda pad_repeated
    jsl mirror_buttons
    bit #BUTTON_LEFT | BUTTON_L
    bne back
    bit #BUTTON_RIGHT | BUTTON_R | BUTTON_A
    beq wait
    jsr go_on
    bcs wait
    lda pad_pressed                 ; only A closes the last card, so holding right stops there
    bit #BUTTON_A
    beq wait
    play_effect EFFECT_CONFIRM
read:
    sec
    rtl
back:
    jsr go_back
    bra wait
leave:
    play_effect EFFECT_BACK
    clc
    rtl
.endproc

; Out:      carry clear if there is nothing further
.proc go_on
    lda more_pages
    beq next_card
    inc card_page
    jsr rustle
    jsr show_text_page
    sec
    rts
next_card:
    lda card_index
    inc
    cmp card_count
    bcs at_end
    sta card_index
    stz card_page
    jsr rustle
    jsr show_card
    sec
    rts
at_end:
    clc
    rts
.endproc

.proc go_back
    lda card_page
    beq previous_card
    dec card_page
    jsr rustle
    jmp show_text_page
previous_card:
    lda card_index
    beq done
    dec card_index
    jsr find_card
    lda f:TABLES_BANK + Card::text,x
    jsl text_page_count
    dec
    sta card_page
    jsr rustle
    bra show_card
done:
    rts
.endproc

.proc rustle
    play_effect EFFECT_FLIP
    jsl sound_update
    rts
.endproc

.proc show_card
    jsl text_clear_all
    jsr find_card
    ldy #0
    lda f:TABLES_BANK + Card::picture,x
    cmp #NO_PICTURE
    bne layout_known
    ldy #wide_layout - layouts
layout_known:
    phx
    jsr open_layout
    ldx layout
    lda f:layouts + Layout::title,x
    pha
    lda f:layouts + Layout::hint,x
    tax
    lda hint_text
    jsl text_show
    lda 3,s
    tax
    lda f:TABLES_BANK + Card::title,x
    plx
    jsl text_show
    jsr show_text_page
    plx
    lda f:TABLES_BANK + Card::picture,x
    cmp #NO_PICTURE
    bne show_inset
    rts
.endproc

; The first card chooses the backdrop.
; In:       Y = an offset in `layouts`
.proc open_layout
    cpy layout
    beq done
    lda layout
    sty layout
    tyx
    cmp #NO_LAYOUT
    bne switch
    lda f:layouts + Layout::screen,x
    jsl screen_begin
    bra opened
switch:
    jsl maps_clear
    ldx layout
    lda f:layouts + Layout::screen,x
    jsl screen_open
opened:
    ldx layout
    lda f:layouts + Layout::text,x
    sta text_slot
    lda f:layouts + Layout::dots,x
    tax
    jsl figure_locate
    sty dots_y
    stx dots_x
done:
    rts
.endproc

; Loads the picture behind a second sheet of paper, so that it appears whole.
; In:       A = the picture
.proc show_inset
    pha
    ldx text_slot
    jsl window_locate
    bcs load
    ora #WINDOW_POPUP
    jsl window_draw
load:
    pla
    ldx #FIGURE_CARD_PICTURE
    jsl figure_load_as
    ldx text_slot
    jsl window_close
    rts
.endproc

.proc show_text_page
    jsr find_card
    lda f:TABLES_BANK + Card::text,x
    ldx text_slot
    ldy card_page
    jsl text_show_page
    stz more_pages
    rol more_pages
    rts
.endproc

; Out:      X = the present card's address
.proc find_card
    .assert .sizeof(Card) = 6, error, "the multiplication below"
    lda card_index
    asl
    adc card_index
    asl
    adc deck
    adc #2
    tax
    rts
.endproc

.proc draw_markers
    lda more_pages
    beq dots
    ldx text_slot
    jsl draw_page_arrow
dots:
    lda card_index
    ldx card_count
    cpx #MAX_DOTS + 1
    bcc draw_dots
    ldx #MAX_DOTS                   ; in a deck too long for the footer, some cards share a dot
    jsl times
    ldy #.loword(-1)
    sec
divide:
    iny
    sbc card_count
    bcs divide
    tya
    ldx #MAX_DOTS
    .assert * = draw_dots, error, "falls through"
.endproc

; Draws the dots from the last to the first, between an arrow for each way that the reader can go.
; In:       A = the present dot, X = how many
.proc draw_dots
    present = 5                     ; on the stack
    dot     = 3
    place   = 1
    pha
    phx
    pea DOTS_REACH - ARROW_GAP
    lda card_index
    inc
    eor card_count
    ora more_pages
    beq next
    jsl sway
    adc #DOTS_REACH - 1
    ldy #SPRITE_ARROW_RIGHT
    jsr draw_marker
next:
    ldy #SPRITE_DOT
    lda dot,s
    dec
    sta dot,s
    cmp present,s
    bne draw
    ldy #SPRITE_DOT_CURRENT
draw:
    lda place,s
    jsr draw_marker
    lda place,s
    sub #DOT_PITCH
    sta place,s
    lda dot,s
    bne next

    lda card_index
    ora card_page
    beq done
    jsl sway
    eor #$FFFF
    adc place,s
    add #.loword(DOT_PITCH - ARROW_GAP + 2)
    ldy #SPRITE_ARROW_LEFT
    jsr draw_marker
done:
    pla
    pla
    pla
    rts
.endproc

; In:       A = pixels onward from the dots' middle, Y = SPRITE_
.proc draw_marker
    jsl mirror_offset
    add dots_x
    tax
    tya
    ora screen_mirrored
    ldy dots_y
    jsl draw_sprite
    rts
.endproc
