; Choosing a portrait: the red pieces go round, but for those that other players wear.
.include "scenes/players/internal.inc"

RED_PIECES = CAST_BLACK_GENERAL
MIDDLE     = 1

.segment "BSS"
candidate:  .res 2

.segment "SCENES"

; Entry:    A16 I16, by JSL, frame task
; Clobbers: A, X, Y, DB
.proc portrait_scene
    phk
    plb
    lda #TEXT_PORTRAIT_TITLE
    jsr cards_begin
    lda player_portrait
    jsr show_candidate
    jsl fade_in
wait:
    jsr cards_run
    cmp #MENU_CHOSEN
    beq chosen
    bcs done
    lda menu_cursor
    repeated 4, asl
    tax
    lda player_cards + PlayerCard::portrait,x
    dec
    jsr show_candidate
    bra wait
chosen:
    lda candidate
    sta player_portrait
    jsl save_commit
done:
    rtl
.endproc

; Puts a piece in the middle, between its neighbours.
; In:       A = the piece
.proc show_candidate
    sta candidate
    .repeat 3, card
        lda candidate
        .if card <> ::MIDDLE
            ldx #.loword(card - ::MIDDLE)
            jsr step_to_free
        .endif
        inc
        sta player_cards + card * .sizeof(PlayerCard) + PlayerCard::portrait
        stz player_cards + card * .sizeof(PlayerCard) + PlayerCard::icon_count
    .endrepeat
    lda #MIDDLE
    jsr cards_open
    lda #TEXT_PORTRAIT_PICK_ME
    ldy candidate
    jmp cards_say
.endproc

; In:       A = a piece, X = 1 or -1
; Out:      A = the next that way that is free
.proc step_to_free
    phx
next:
    add 1,s
    bpl :+
    lda #RED_PIECES - 1
:   cmp #RED_PIECES
    bcc :+
    lda #0
:   jsr is_portrait_taken
    bcs next
    plx
    rts
.endproc
