; The title, where the language is chosen.
.include "scenes/scenes.inc"

LOGO_X = 16
LOGO_Y = 24

LEFT   = SLOT_TITLE_TITLE_NAME_X
RIGHT  = LEFT + BOX_TITLE_NAME_WIDTH
TOP    = SLOT_TITLE_TITLE_NAME_Y
BOTTOM = SLOT_TITLE_TITLE_PROMPT_Y + BOX_TITLE_PROMPT_HEIGHT

ARROWS_Y  = SLOT_TITLE_LANGUAGE_NAME_Y + BOX_LANGUAGE_NAME_HEIGHT / 2 + 1
HOSTS_Y   = 157
HOSTS_GAP = 12

PROOF_BUTTONS = BUTTON_L | BUTTON_R

.segment "SCENES"

; Returns when the player starts.
.proc title_scene
    jsr draw_scene
wait:
    jsr draw_sprites
    jsl ui_frame
    lda pad_repeated
    bit #BUTTON_LEFT | BUTTON_RIGHT
    beq language_kept
    jsr switch_language
language_kept:
    lda pad_pressed
    bit #BUTTONS_CONFIRM
    bne start
    bit #BUTTON_SELECT
    beq wait
    lda pad_held
    and #PROOF_BUTTONS
    cmp #PROOF_BUTTONS
    bne wait
    lda #0
    ldx text_language
    jsl proof_viewer
    bra title_scene
start:
    play_effect EFFECT_CONFIRM
    rtl
.endproc

.proc draw_scene
    lda #BACKDROP_TITLE
    jsl scene_begin
    lda #SONG_TITLE
    jsl sound_play_song
    lda #PICTURE_LOGO
    ldx #LOGO_X
    ldy #LOGO_Y
    jsl show_picture
    window_around WINDOW_DARK, LEFT, TOP, RIGHT, BOTTOM
    jsr show_words
    lda #CAST_RED_SOLDIER
    ldx #0
    ldy #FACE_HAPPY
    jsl load_portrait
    lda #CAST_BLACK_HORSE
    ldx #1
    ldy #FACE_HAPPY
    jsl load_portrait
    jsl fade_in
    rts
.endproc

; In:       A = the buttons
.proc switch_language
    and #BUTTON_LEFT
    beq step
    lda #.loword(-2)
step:
    inc
    jsl text_step_language
    play_effect EFFECT_CURSOR
    jsr show_words
    jsl save_commit
    rts
.endproc

.proc show_words
    show_text TEXT_TITLE_NAME, SLOT_TITLE_TITLE_NAME
    show_text TEXT_LANGUAGE_NAME, SLOT_TITLE_LANGUAGE_NAME
    show_text TEXT_TITLE_START, SLOT_TITLE_TITLE_PROMPT
    rts
.endproc

.proc draw_sprites
    jsl sway
    eor #$FFFF
    adc #LEFT + 8
    tax
    ldy #ARROWS_Y
    lda #SPRITE_ARROW_LEFT
    jsl draw_sprite
    jsl sway
    adc #RIGHT - 7
    tax
    ldy #ARROWS_Y
    lda #SPRITE_ARROW_RIGHT
    jsl draw_sprite

    jsl sway
    adc #HOSTS_Y
    tay
    ldx #LEFT - HOSTS_GAP - PORTRAIT_SIZE
    lda #0
    jsl draw_portrait
    jsl sway
    eor #$FFFF
    adc #HOSTS_Y + 3
    tay
    ldx #RIGHT + HOSTS_GAP
    lda #1 | PORTRAIT_MIRRORED
    jsl draw_portrait
    rts
.endproc
