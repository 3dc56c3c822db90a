; The settings, each saved as it changes. A second page leads to the portrait, the credits, the scores and erasing.
.include "scenes/scenes.inc"
.include "ui/languages.inc"

; The rows down to the language have values, and fill the first page.
ROW_LANGUAGE = ITEM_SETTINGS_LANGUAGE
FIRST_ACTION = ROW_LANGUAGE + 1
.assert FIRST_ACTION = SLOT_SETTINGS_SETTING_COUNT, error, "see engine/needs/"

.segment "BSS"
row:    .res 2

.segment "SCENES"

menu: define_menu list_settings, LINE_SIZE, SLOT_SETTINGS_SETTING, SLOT_SETTINGS_SETTING_COUNT, 1, INK_CHOSEN

; For each row above the language: its word in low WRAM, and the list that names its values.
variables:
    .addr save_music_off, save_effects_off, save_text_speed, art_set, save_talk, setting_coach
values:
    .addr list_setting_switch, list_setting_switch, list_setting_speeds, list_setting_discs, list_setting_talk
    .addr list_setting_coach
.assert * - values = 2 * ROW_LANGUAGE, error, "values needs a list for each row above the language"

actions: .addr portrait_scene, show_credits, scores_scene, offer_erase
.assert * - actions = 2 * (ITEM_SETTINGS_ERASE + 1 - FIRST_ACTION), error, "actions needs a scene for each row"

; Returns on B, or when the player is removed.
; Entry:    A16 I16, by JSL, frame task
; Clobbers: A, X, Y, DB
.proc settings_scene
    phk
    plb
    stz row
begin:
    jsr draw_scene
wait:
    jsr draw_sprites
    jsl ui_frame
    lda menu_first_shown
    pha
    jsl menu_update
    ldx menu_cursor
    stx row
    ply
    cpy menu_first_shown
    beq same_page
    jsr show_values
    bra wait
same_page:
    cmp #MENU_CANCELLED
    beq leave
    cpx #FIRST_ACTION
    bcs action
    cpx #ROW_LANGUAGE
    bne value
    jsr change_language
    bcc wait
    bra begin
value:
    jsr wanted_step
    beq wait
    jsr change_setting
    bra wait
action:
    cmp #MENU_CHOSEN
    bne wait
    lda player_exists
    pha
    jsl run_action
    pla
    cmp player_exists
    beq begin
leave:
    rtl
.endproc

.proc run_action
    lda row
    asl
    tax
    jmp (.loword(actions - 2 * FIRST_ACTION),x)
.endproc

.proc show_credits
    lda #.loword(deck_credits)
    jml cards_show
.endproc

; In:       A = the menu's event
; Out:      A = 1, -1, or 0 with Z set
.proc wanted_step
    cmp #MENU_CHOSEN
    beq forward
    lda pad_repeated
    and #BUTTON_LEFT | BUTTON_RIGHT
    beq done
    play_effect EFFECT_CURSOR
    lda pad_repeated
    jsl mirror_buttons
    bit #BUTTON_RIGHT
    bne forward
    lda #.loword(-1)
    rts
forward:
    lda #1
done:
    rts
.endproc

; In:       A = 1 or -1
.proc change_setting
    jsr step_value
    jsl save_apply_settings
    lda row
    jsr show_value
    jsr load_samples
    jsl save_commit
    rts
.endproc

; In:       A = the menu's event
; Out:      carry set if the scene has to begin anew
.proc change_language
    cmp #MENU_CHOSEN
    beq list
    lda pad_repeated
    and #BUTTON_LEFT | BUTTON_RIGHT
    beq done
    jsl language_turn
    jsl text_clear_all
    jsr show_words
    jsl save_commit
done:
    clc
    rts
list:
    jsl language_choose
    jsl save_commit
    sec
    rts
.endproc

; In:       A = 1 or -1
.proc step_value
    pha
    lda row
    jsr find_row
    pla
    add a:0,y
    bpl not_before
    lda f:TABLES_BANK,x
    dec
not_before:
    cmp f:TABLES_BANK,x
    bcc store
    lda #0
store:
    sta a:0,y
    rts
.endproc

; In:       A = a row above the language
; Out:      X = its list, Y = its variable
.proc find_row
    asl
    tax
    ldy variables,x
    lda values,x
    tax
    rts
.endproc

; In:       A = a row above the language
.proc show_value
    .assert LINE_SIZE = 4, error, "show_value multiplies by 4"
    pha
    jsr find_row
    phx
    lda a:0,y
    asl
    asl
    adc 1,s
    plx
    tax
    lda f:TABLES_BANK + 2 + Line::string,x
    tay
    pla
    add #SLOT_SETTINGS_SETTING_VALUE
    tax
    tya
    jsl text_show
    rts
.endproc

.proc draw_scene
    lda #SCREEN_SETTINGS
    jsl screen_begin
    jsr show_words
    jsr load_samples
    jsl fade_in
    rts
.endproc

.proc show_words
    show_text TEXT_SETTINGS_TITLE, SLOT_SETTINGS_SETTINGS_TITLE
    lda row
    ldx #.loword(menu)
    jsl menu_open
    .assert * = show_values, error, "falls through"
.endproc

; Or clears them, on the second page.
.proc show_values
    lda #ROW_LANGUAGE - 1
    ldx menu_first_shown
    bne clear
next:
    pha
    jsr show_value
    pla
    dec
    bpl next
    show_text TEXT_LANGUAGE_NAME, SLOT_SETTINGS_LANGUAGE_NAME
    rts
clear:
    pha
    add #SLOT_SETTINGS_SETTING_VALUE
    tax
    jsl text_clear
    pla
    dec
    bpl clear
    ldx #SLOT_SETTINGS_LANGUAGE_NAME
    jsl text_clear
    rts
.endproc

; Two discs in the heading show what the discs look like.
.proc load_samples
    lda #DISC_MEDIUM + CAST_RED_HORSE
    ldx #0
    jsl load_disc_sprite
    lda #DISC_MEDIUM + CAST_BLACK_ELEPHANT
    ldx #1
    jsl load_disc_sprite
    rts
.endproc

; In:       A = its disc sprite, X = its figure
.proc draw_sample
    pha
    jsl figure_locate
    txa
    sub #DISC_MEDIUM_PIXELS / 2
    tax
    tya
    sbc #DISC_MEDIUM_PIXELS / 2
    tay
    pla
    jsl draw_disc_sprite
    rts
.endproc

.proc draw_sprites
    lda #0
    ldx #FIGURE_SETTINGS_RED_SAMPLE
    jsr draw_sample
    lda #1
    ldx #FIGURE_SETTINGS_BLACK_SAMPLE
    jsr draw_sample
    ldx menu_slot
    jsl draw_pointer
    lda menu_first_shown
    bne done
    draw_figure FIGURE_SETTINGS_NEXT_PAGE
    lda row
    ldx #SLOT_SETTINGS_LANGUAGE_NAME
    cmp #ROW_LANGUAGE
    beq arrows
    adc #SLOT_SETTINGS_SETTING_VALUE
    tax
arrows:
    jsl draw_beside
done:
    rts
.endproc
