; Pop-up menus over the game, and the question with two answers.
.include "games/shell/internal.inc"

MAX_ITEMS = SLOT_PAUSE_PAUSE_ITEM_COUNT

.segment "BSS"
match_items:    .res 2 + 2 * MAX_ITEMS      ; a count, and strings

.segment "SCENES"

answers: define_menu match_items, 2, SLOT_ASK_PAUSE_ITEM, 2, 1, INK_CHOSEN

; Empties the pop-up menu's list. Keeps A, X and Y.
.proc match_items_clear
    stz match_items
    rts
.endproc

; In:       A = a string
; Out:      X = twice the count. Keeps Y
.proc match_items_add
    inc match_items
    pha
    lda match_items
    asl
    tax
    pla
    sta match_items,x
    rts
.endproc

; Opens the pop-up menu's list on its first item, in a window just long enough.
; In:       X = a Menu in the data bank
.proc match_open_menu
    phx
    lda a:Menu::first_slot,x
    add match_items
    dec
    tax
    jsl window_open
    plx
    lda #0
    jsl menu_open
    rts
.endproc

; Removes all pop-ups, and brings back the game's light and labels.
.proc match_end_popup
    jsr match_unshade
    jsr clear_popups
    jmp match_labels
.endproc

; Makes room for a pop-up with a screen of its own.
.proc match_begin_popup
    jsr match_shade
    .assert * = clear_popups, error, "falls through"
.endproc

.proc clear_popups
    jsl talk_stop
    jsl text_clear_all
    ldx #0
    ldy #SCREEN_WIDTH / 8 | MAP_ROWS << 8
    jsl popup_erase
    rts
.endproc

; Ends a frame in which a pop-up lies over the game, if there is one.
.proc match_popup_frame
    lda match_playing
    beq end_frame
    call_game sprites
end_frame:
    jsl ui_frame
    rts
.endproc

; Runs the open menu.
; Out:      carry set, A = the item and Z set for the first; or carry clear for B
.proc match_choose
    ldx menu_slot
    jsl draw_pointer
    jsr match_popup_frame
    jsl menu_update
    cmp #MENU_CHOSEN
    bcc match_choose
    beq done
    clc
done:
    lda menu_cursor
    rts
.endproc

; Leaves its windows for the caller to clear.
; In:       A = a string in the box match-question; X, Y = the answers, in the box pause-item
; Out:      as match_choose
.proc match_question
    pha
    jsr match_items_clear
    txa
    jsr match_items_add
    tya
    jsr match_items_add
    jsr match_begin_popup
    open_window SLOT_ASK_MATCH_QUESTION
    pla
    ldx #SLOT_ASK_MATCH_QUESTION
    jsl text_show
    ldx #.loword(answers)
    jsr match_open_menu
    bra match_choose
.endproc

; Asks before a step that cannot be undone.
; In:       A = a string in the box match-question, X = the answer that agrees, in the box pause-item
; Out:      carry set if the player chose it
.proc match_confirm
    phb
    phk
    plb
    txy
    ldx #TEXT_MATCH_KEEP_PLAYING
    jsr match_question
    bcs answered
    lda #0
answered:
    pha
    jsr match_end_popup
    jsl pads_forget
    pla
    lsr
    plb
    rtl
.endproc
