; A game's frames, and the pause menu.
.include "games/shell/internal.inc"
.export match_paused

; What an item does, after those that the game is told of.
DO_RULES   = MATCH_EXTRA_2 + 1
DO_RESTART = DO_RULES + 1
DO_LEAVE   = DO_RESTART + 1

.segment "BSS"
match_pause_wanted: .res 2
match_paused:       .res 2
deeds:              .res 2 * SLOT_PAUSE_PAUSE_ITEM_COUNT

.segment "SCENES"

pause_menu: define_menu match_items, 2, SLOT_PAUSE_PAUSE_ITEM, SLOT_PAUSE_PAUSE_ITEM_COUNT, 1, INK_CHOSEN

; Ends a frame of an animation, as match_frame does; a press of Start waits for the next match_frame.
.proc match_busy_frame
    call_game sprites
    jsr match_update_seconds
    jsl talk_update
    jsl ui_frame
    lda pad_pressed
    and #BUTTON_START
    tsb match_pause_wanted
    rtl
.endproc

; Ends a frame in place of ui_frame: `sprites`, seconds and talk. On Start it runs the pause menu, while a thinker goes
; on. Restarting and leaving abandon the thinker and do not return.
; Out:      A = an event, with Z set for MATCH_NOTHING. MATCH_HINT comes only on a person's turn, also by X
.proc match_frame
    jsl match_busy_frame
    lda match_pause_wanted
    bne paused
    ldx match_pad
    lda pad_pressed,x
    and #BUTTON_X
    beq done
    lda match_seat
    jsl match_is_person
    .assert MATCH_NOTHING = 0 && MATCH_HINT = 1, error, "the carry becomes the event"
    lda #0
    rol
done:
    rtl
paused:
    phb
    phk
    plb
    stz match_pause_wanted
    lda stopwatch_running
    pha
    stz stopwatch_running
    inc match_paused
    play_effect EFFECT_CONFIRM
    jsr pause
    stz match_paused
    plx
    stx stopwatch_running
    pha
    jsl pads_forget
    pla
    plb
    cmp #MATCH_NOTHING
    rtl
.endproc

; Out:      A = a MATCH_ event
.proc pause
    jsr open_menu
    jsr match_choose
    bcs chosen
    lda #0
chosen:
    asl
    tax
    lda deeds,x
    cmp #DO_RULES
    beq rules
    cmp #DO_RESTART
    beq restart
    bcs leave
    pha
    jsr match_end_popup
    pla
    rts
rules:
    jsr match_show_rules
    jsr match_redraw
    lda #MATCH_NOTHING
    rts
restart:
    lda #TEXT_MATCH_ASK_RESTART
    ldx #TEXT_MATCH_KEEP_PLAYING
    ldy #TEXT_MATCH_RESTART
    jsr match_question
    bcc pause
    beq chosen
    stz match_paused
    jmp match_restart
leave:
    stz match_paused
    lda #MATCH_LEFT
    jmp match_end
.endproc

.proc open_menu
    jsr list_items
    jsr match_begin_popup
    open_window SLOT_PAUSE_PAUSE_TITLE
    show_text TEXT_MATCH_PAUSED, SLOT_PAUSE_PAUSE_TITLE
    ldx #.loword(pause_menu)
    jmp match_open_menu
.endproc

.macro offer label, deed
    lda label
    ldy #deed
    jsr add_item
.endmacro

.proc list_items
    jsr match_items_clear
    offer #TEXT_MATCH_CONTINUE, MATCH_NOTHING
    lda match_seat
    jsl match_is_person
    bcc extras
    offer #TEXT_MATCH_HINT, MATCH_HINT
extras:
    offer match_game + Game::extras, MATCH_EXTRA_1
    offer match_game + Game::extras + 2, MATCH_EXTRA_2
    offer #TEXT_MATCH_RULES, DO_RULES
    offer #TEXT_MATCH_RESTART, DO_RESTART
    offer #TEXT_MATCH_LEAVE, DO_LEAVE
    rts
.endproc

; In:       A = a string or NO_LABEL, Y = what it does
.proc add_item
    cmp #NO_LABEL
    beq done
    jsr match_items_add
    tya
    sta deeds - 2,x
done:
    rts
.endproc
