; The list of the cartridge's languages, each in its own letters. Whoever needs it may not read the present one, so it
; has no other words. Left and right are never mirrored here: going on would turn into going back at such a language.
.include "ui/languages.inc"
.export show_language_name

FIRST_SLOT = SLOT_LANGUAGES_LANGUAGE_NAME
PAGE_SIZE  = SLOT_LANGUAGES_LANGUAGE_NAME_COUNT
; The check makes sure that each language's name would fit all of the slots at once.
NAME_TILES = TEXT_TILE_COUNT / PAGE_SIZE

.segment "CODE"

names: define_menu text_language_count, 0, FIRST_SLOT, PAGE_SIZE, SLOT_LANGUAGES_LANGUAGE_NAME_COLUMNS, INK_CHOSEN

; Entry:    A16 I16, by JSL, frame task
; In:       A = buttons, among them left or right
; Out:      carry as screen_renew gives it. Either way, show all text again
; Clobbers: A, X, Y
.proc language_turn
    and #BUTTON_LEFT
    beq step
    lda #.loword(-2)
step:
    inc
    jsl text_step_language
    play_effect EFFECT_CURSOR
    jml screen_renew
.endproc

; Starts on the present language. L and R turn the page. Afterwards the caller begins its scene anew.
; Entry:    A16 I16, by JSL, frame task
; Out:      carry set if one was chosen, which is then in force
; Clobbers: A, X, Y
.proc language_choose
    phb
    phk
    plb
    lda #SCREEN_LANGUAGES
    jsl screen_begin
    lda f:text_language_count
    cmp #PAGE_SIZE
    bcc fill_row
    lda #PAGE_SIZE
fill_row:
    add #FIRST_SLOT - 1
    tax
    jsl window_open
    lda text_language
    jsr open_at
    jsl fade_in
wait:
    jsr draw_markers
    jsl ui_frame
    jsr turn_page
    jsl menu_update
    cmp #MENU_CHOSEN
    bcc wait
    clc
    bne done
    lda menu_cursor
    jsl text_set_language
    sec
done:
    plb
    rtl
.endproc

; In:       A = language
.proc open_at
    ldx #.loword(names)
    jsl menu_open
    rts
.endproc

.proc turn_page
    lda pad_pressed
    bit #BUTTON_R
    bne onward
    bit #BUTTON_L
    beq done
    lda menu_first_shown
    sub #PAGE_SIZE
    bcs turn
done:
    rts
onward:
    jsr next_page
    bcs done
turn:
    jsr open_at
    play_effect EFFECT_FLIP
    rts
.endproc

; Out:      A = its first language; carry set if there is none
.proc next_page
    lda menu_first_shown
    add #PAGE_SIZE
    cmp f:text_language_count
    rts
.endproc

.proc draw_markers
    ldx menu_slot
    jsl draw_beside
    lda menu_first_shown
    beq first_page
    draw_figure FIGURE_LANGUAGES_EARLIER
first_page:
    jsr next_page
    bcs done
    draw_figure FIGURE_LANGUAGES_LATER
done:
    rts
.endproc

; For the menu.
; In:       A = language, X = slot
.proc show_language_name
    pha
    phx
    txa
    sub #FIRST_SLOT
    ldx #NAME_TILES
    jsl times
    tay
    plx
    pla
    jsl text_show_name
    rts
.endproc
