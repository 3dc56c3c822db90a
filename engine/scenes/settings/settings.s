; The settings, each saved as it changes, and the ways to the scores and to erasing.
.include "scenes/scenes.inc"

; The rows of list_settings.
.enum
    ROW_MUSIC
    ROW_EFFECTS
    ROW_TEXT_SPEED
    ROW_DISCS
    ROW_TALK
    ROW_LANGUAGE
    ROW_SCORES
    ROW_ERASE
.endenum

LEFT   = 12
RIGHT  = SCREEN_WIDTH - LEFT
TOP    = SLOT_SETTINGS_SETTING_Y
BOTTOM = 212

VALUES_LEFT  = SLOT_SETTINGS_SETTING_VALUE_X
VALUES_RIGHT = VALUES_LEFT + BOX_SETTING_VALUE_WIDTH
SAMPLES_X    = VALUES_LEFT + 24     ; two discs below the values show what the discs look like
SAMPLES_Y    = 176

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
    lda #BACKDROP_TABLE
    jsl scene_begin
    window_around WINDOW_PAPER, LEFT, TOP, RIGHT, BOTTOM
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
    lda #INK_PAPER
    ldx #SLOT_SETTINGS_LANGUAGE_NAME
    jsl text_set_ink
    rts
.endproc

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
    ldx #SAMPLES_X
    ldy #SAMPLES_Y
    jsl draw_disc_sprite
    lda #1
    ldx #SAMPLES_X + 28
    ldy #SAMPLES_Y
    jsl draw_disc_sprite
    ldx menu_slot
    jsl draw_pointer
    lda row
    cmp #ROW_SCORES
    bcs done
    ldx menu_slot
    jsl text_locate
    lda slot_y
    clc
    adc #BOX_SETTING_HEIGHT / 2 + 1
    pha
    tay
    ldx #VALUES_LEFT
    lda #SPRITE_ARROW_LEFT
    jsl draw_sprite
    ply
    ldx #VALUES_RIGHT
    lda #SPRITE_ARROW_RIGHT
    jsl draw_sprite
done:
    rts
.endproc
