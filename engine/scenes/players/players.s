; Who is playing. It is asked at every start, so that nobody sits down at another's game unawares.
.include "scenes/players/internal.inc"
.import open_lesson

.segment "BSS"
portraits:  .res 2 * SAVE_PLAYERS   ; each player's piece + 1, or 0
before:     .res 2                  ; the player who was open

.segment "SCENES"

; With no player yet, it goes straight to the first questions. Beside a foreign save there can only be one player.
; Entry:    A16 I16, by JSL, frame task
; Out:      carry set if a player was chosen; else the one who was open still is
; Clobbers: A, X, Y, DB
.proc players_scene
    phk
    plb
    jsl explain_foreign_save
    lda save_is_foreign
    beq look
    lda player_exists
    bne chosen
first:
    jsr welcome_player
    bcs settled
    rtl
look:
    jsr read_players
    bcs ask_who
    lda #0
    jsl save_open_player
    bra first
ask_who:
    jsr choose
    bcc done
    jsl save_open_player
    lda player_exists
    bne known
    jsr welcome_player
    bcs settled
    lda before
    jsl save_open_player
    jsr resume
    bra look
known:
    jsr resume
    jsl save_commit
chosen:
    lda #HALL_ON_LATEST_GAME
    sta hall_cursor
settled:
    stz title_language
    stz open_lesson                 ; nobody starts in the middle of another's
    sec
done:
    rtl
.endproc

; A language that was chosen on the title is meant for whoever plays next.
.proc resume
    jsl save_resume_player
    lda title_language
    beq done
    dec
    jsl text_set_language
done:
    rts
.endproc

; Fills the cards.
; Out:      carry set if there is a player, and A = the one to start on
.proc read_players
    lda save_player
    sta before
    lda #SAVE_NONE
    pha
    lda #SAVE_PLAYERS - 1
next:
    jsl save_open_player
    jsr read_player
    lda player_exists
    beq passed
    lda 1,s
    cmp before
    beq passed
    lda save_player
    sta 1,s
passed:
    lda save_player
    dec
    bpl next
    lda before
    jsl save_open_player
    pla
    clc
    bmi done
    sec
done:
    rts
.endproc

.proc read_player
    lda save_player
    asl
    tay
    repeated 3, asl
    tax
    stz player_cards + PlayerCard::icon_count,x
    lda player_exists
    beq store
    lda player_portrait
    inc
store:
    sta portraits,y
    sta player_cards + PlayerCard::portrait,x
    phx
    jsr hall_find_waiting
    lda #0
next:
    pha
    asl
    tax
    lda hall_waiting,x
    beq passed
    lda 1,s
    jsr hall_find_entry
    ldy a:HallEntry::icon,x
    lda 3,s
    jsr add_icon
passed:
    pla
    inc
    cmp hall_entries
    bcc next
    plx
    rts
.endproc

; In:       A = a card's offset, Y = a sprite
.proc add_icon
    pha
    tax
    lda player_cards + PlayerCard::icon_count,x
    cmp #CARD_ICONS
    bcs done
    inc player_cards + PlayerCard::icon_count,x
    asl
    adc 1,s
    tax
    tya
    sta player_cards + PlayerCard::icons,x
done:
    pla
    rts
.endproc

; In:       A = the player to start on
; Out:      carry set and A = a player, or carry clear for B
.proc choose
    pha
    lda #TEXT_PLAYERS_TITLE
    jsr cards_begin
    pla
    jsr show_choice
    jsl fade_in
wait:
    jsr cards_run
    cmp #MENU_CHOSEN
    beq done
    bcs back
    lda menu_cursor
    jsr show_choice
    bra wait
back:
    clc
done:
    lda menu_cursor
    rts
.endproc

; In:       A = a player
.proc show_choice
    jsr cards_open
    lda menu_cursor
    repeated 4, asl
    tax
    lda #TEXT_PLAYERS_INVITE
    ldy player_cards + PlayerCard::portrait,x
    beq invite
    dey
    lda player_cards + PlayerCard::icon_count,x
    cmp #1
    lda #TEXT_PLAYERS_HELLO
    bcc say
    lda #TEXT_PLAYERS_WAITING
    bra say
invite:
    ldy #CAST_RED_ADVISOR
say:
    jmp cards_say
.endproc

; In:       A = a piece, which is kept
; Out:      carry set if it is the portrait of another player than the open one
.proc is_portrait_taken
    inc
    ldy #SAVE_PLAYERS - 1
    ldx #2 * (SAVE_PLAYERS - 1)
next:
    cpy save_player
    beq passed
    cmp portraits,x
    beq done
passed:
    dex
    dex
    dey
    bpl next
    clc
done:
    dec
    rts
.endproc
