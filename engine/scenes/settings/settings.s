; The settings, each saved as it changes, and the ways to the scores and to erasing.
.include "scenes/scenes.inc"

; The rows down to the language have values, and those below it lead elsewhere.
ROW_LANGUAGE = ITEM_SETTINGS_LANGUAGE
ROW_SCORES   = ITEM_SETTINGS_SCORES
ROW_ERASE    = ITEM_SETTINGS_ERASE

.segment "BSS"
row:    .res 2

.segment "SCENES"

menu: define_menu list_settings, LINE_SIZE, SLOT_SETTINGS_SETTING, SLOT_SETTINGS_SETTING_COUNT, 1, INK_CHOSEN

; For each row above the language: its word in low WRAM, and the list that names its values.
variables: .addr save_music_off, save_effects_off, save_text_speed, art_set, save_talk
values:    .addr list_setting_switch, list_setting_switch, list_setting_speeds, list_setting_discs, list_setting_talk
.assert * - values = 2 * ROW_LANGUAGE, error, "values needs a list for each row above the language"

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
    jsl menu_update
    ldx menu_cursor
    stx row
    cmp #MENU_CANCELLED
    beq leave
    cpx #ROW_SCORES
    bcs action
    jsr wanted_step
    beq wait
    jsr change_setting
    bra wait
action:
    cmp #MENU_CHOSEN
    bne wait
    cpx #ROW_ERASE
    beq erase
    jsl scores_scene
    bra begin
erase:
    jsl offer_erase
    bra begin
leave:
    rtl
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
    ldx row
    cpx #ROW_LANGUAGE
    beq language
    jsr step_value
    jsl save_apply_settings
    lda row
    jsr show_value
    jsr load_samples
    bra commit
language:
    jsl text_step_language
    jsl text_clear_all
    jsr show_words
commit:
    jsl save_commit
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
    lda row
    ldx #.loword(menu)
    jsl menu_open
    lda #ROW_LANGUAGE - 1
next:
    pha
    jsr show_value
    pla
    dec
    bpl next
    show_text TEXT_LANGUAGE_NAME, SLOT_SETTINGS_LANGUAGE_NAME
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

.proc draw_sprites
    lda #0
    ldx #FIGURE_SETTINGS_RED_SAMPLE_X
    ldy #FIGURE_SETTINGS_RED_SAMPLE_Y
    jsl draw_disc_sprite
    lda #1
    ldx #FIGURE_SETTINGS_BLACK_SAMPLE_X
    ldy #FIGURE_SETTINGS_BLACK_SAMPLE_Y
    jsl draw_disc_sprite
    ldx menu_slot
    jsl draw_pointer
    lda row
    ldx #SLOT_SETTINGS_LANGUAGE_NAME
    cmp #ROW_LANGUAGE
    beq arrows
    bcs done
    adc #SLOT_SETTINGS_SETTING_VALUE
    tax
arrows:
    jsl draw_beside
done:
    rts
.endproc
