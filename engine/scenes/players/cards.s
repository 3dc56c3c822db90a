; The screen `players`: three portraits in a row, each over its name, of which one is chosen.
.include "scenes/players/internal.inc"

CARDS      = SLOT_PLAYERS_PIECE_NAME_COUNT
ICON_PITCH = FIGURE_PLAYERS_GAMES_1_WIDTH / CARD_ICONS
ARROW_RISE = 9                      ; from a portrait's top to the arrow's centre
.assert CARDS = SAVE_PLAYERS && .sizeof(PlayerCard) = 16, error, "each player has a card, which shifts find"

.segment "BSS"
player_cards:   .res CARDS * .sizeof(PlayerCard)
names:          .res 2 + 2 * CARDS  ; a count, and strings

.segment "SCENES"

menu:   define_menu names, 2, SLOT_PLAYERS_PIECE_NAME, CARDS, CARDS, INK_CHOSEN
faces:  .word FIGURE_PLAYERS_FACE_1, FIGURE_PLAYERS_FACE_2, FIGURE_PLAYERS_FACE_3
games:  .word FIGURE_PLAYERS_GAMES_1, FIGURE_PLAYERS_GAMES_2, FIGURE_PLAYERS_GAMES_3

; Calls a routine with Y = twice a card's number, and X = its offset.
.macro for_each_card routine
    .repeat ::CARDS, card
        ldy #2 * card
        ldx #card * .sizeof(PlayerCard)
        jsr routine
    .endrepeat
.endmacro

; Draws all but the cards, with the screen off.
; In:       A = the heading, a string in the box card-title
.proc cards_begin
    pha
    lda #SCREEN_PLAYERS
    jsl screen_begin
    lda #SONG_TITLE
    jsl sound_play_song
    lda #DISC_LARGE + DISC_BACK
    ldx #0
    jsl load_disc_sprite
    pla
    ldx #SLOT_PLAYERS_CARD_TITLE
    jsl text_show
    rts
.endproc

; Shows player_cards. The chosen one smiles.
; In:       A = its number
.proc cards_open
    pha
    lda #CARDS
    sta names
    for_each_card name_card
    pla
    ldx #.loword(menu)
    jsl menu_open
    for_each_card load_face
    rts
.endproc

.proc name_card
    lda player_cards + PlayerCard::portrait,x
    beq new
    asl
    tax
    lda f:speaker_names - 2,x
    bra named
new:
    lda #TEXT_PLAYERS_NEW
named:
    sta names + 2,y
    rts
.endproc

.proc load_face
    lda player_cards + PlayerCard::portrait,x
    beq done
    dec
    pha
    tya
    lsr
    cmp menu_cursor
    bne load
    lda #FACE_HAPPY << 8
    ora 1,s
    sta 1,s
load:
    pla
    ldx faces,y
    jsl figure_load_as
done:
    rts
.endproc

; In:       A = a string in the box hall-description, Y = the piece that says it
.proc cards_say
    pha
    tya
    ora #FACE_HAPPY << 8
    tay
    pla
    ldx #SLOT_PLAYERS_HALL_DESCRIPTION
    jsl speech_start
    rts
.endproc

; Out:      A = MENU_MOVED, MENU_CHOSEN or MENU_CANCELLED
.proc cards_run
    jsr draw_arrow
    for_each_card draw_card
    jsl ui_frame
    jsl menu_update
    .assert MENU_NOTHING = 0, error, "the Z flag tells it"
    tax
    beq cards_run
    rts
.endproc

.proc draw_arrow
    lda menu_cursor
    asl
    tay
    jsr locate_face
    jsl sway
    phy
    adc 1,s
    ply
    sub #PORTRAIT_SIZE / 2 + ARROW_RISE
    tay
    lda #SPRITE_ARROW_DOWN
    jsl draw_sprite
    rts
.endproc

; In:       Y = twice a card's number
; Out:      X, Y = the middle of its portrait
.proc locate_face
    ldx faces,y
    jsl figure_locate
    txa
    add #PORTRAIT_SIZE / 2
    tax
    tya
    adc #PORTRAIT_SIZE / 2
    tay
    rts
.endproc

; Room for a new player shows as a piece that lies face down.
.proc draw_card
    lda player_cards + PlayerCard::portrait,x
    bne player
    jsr locate_face
    phx
    phy
    lda #SPRITE_PLUS
    jsl draw_sprite
    pla
    sub #DISC_LARGE_PIXELS / 2
    tay
    pla
    sbc #DISC_LARGE_PIXELS / 2
    tax
    lda #0
    jsl draw_disc_sprite
    rts
player:
    phx
    phy
    ldx faces,y
    jsl figure_draw
    ply
    ldx games,y
    jsl figure_locate
    pla
    .assert * = draw_icons, error, "falls through"
.endproc

; In:       A = a card's offset; X, Y = the middle of its row
.proc draw_icons
    row   = 7                       ; on the stack
    place = 5
    icon  = 3
    left  = 1
    phy
    phx
    pha
    tax
    lda player_cards + PlayerCard::icon_count,x
    pha
    beq done
    dec
    ldx #ICON_PITCH
    jsl times
    lsr
    negate
    add place,s
next:
    sta place,s
    pha
    lda icon + 2,s
    tax
    inc
    inc
    sta icon + 2,s
    lda row + 2,s
    tay
    lda player_cards + PlayerCard::icons,x
    plx
    jsl draw_sprite
    lda left,s
    dec
    beq done
    sta left,s
    lda place,s
    add #ICON_PITCH
    bra next
done:
    repeated 4, pla
    rts
.endproc
