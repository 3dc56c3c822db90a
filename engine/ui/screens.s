; Draws a screen and its windows from their description.
.include "ui/screen_tables.inc"
.export standing_figures, screen_draw_figures, own_backdrop, shown_screen

.segment "BSS"
standing_figures:   .res 2          ; a list; the one at 0 is empty
screen_mirrored:    .res 2
shown_screen:       .res 2
shown_backdrop:     .res 2          ; as it was asked for
own_backdrop:       .res 2          ; as the language had it
shown_locale:       .res 4

.segment "CODE"

; Entry:    A16 I16, by JSL, frame task
; In:       A = SCREEN_
; Clobbers: A, X, Y
.proc screen_begin
    pha
    find_row .sizeof(View)
    lda f:screen_views + View::backdrop,x
    plx
    .assert * = screen_begin_on, error, "falls through"
.endproc

; Entry:    A16 I16, by JSL, frame task
; In:       A = BACKDROP_, X = SCREEN_
; Clobbers: A, X, Y
.proc screen_begin_on
    phx
    jsl scene_begin
    pla
    .assert * = screen_open, error, "falls through"
.endproc

; Draws the windows that stay, and loads the screen's own figures, which ui_frame draws from then on.
; Entry:    A16 I16, by JSL, frame task
; In:       A = SCREEN_
; Clobbers: A, X, Y
.proc screen_open
    jsr note_screen
    find_row .sizeof(View)
    lda f:screen_views + View::figures,x
    sta standing_figures
    lda f:screen_views + View::windows,x
    tax
    for_each_listed draw_window
    ldx standing_figures
    for_each_listed load_figure
    rtl
.endproc

; In:       A = a view, which is kept
.proc note_screen
    sta shown_screen
    stz screen_mirrored
    cmp #LOCALE_BACKDROPS - LOCALE_SCREENS  ; the proof viewer's views follow the screens'
    bcs note_locale
    find_local LOCALE_SCREENS
    beq note_locale
    lda #SPRITE_MIRRORED
    sta screen_mirrored
note_locale:
    lda text_locale
    sta shown_locale
    lda text_locale + 2
    sta shown_locale + 2
    lda shown_screen
    rts
.endproc

; Loads the language's own version of a backdrop.
; Entry:    A16 I16, by JSL, screen off
; In:       A = BACKDROP_
; Clobbers: A, X, Y
.proc screen_load_backdrop
    sta shown_backdrop
    find_local LOCALE_BACKDROPS
    sta own_backdrop
    jml load_backdrop
.endproc

; After a change of language, draws the screen anew if this language has it otherwise: mirrored, with other sizes, or
; with pictures of its own.
; Entry:    A16 I16, by JSL, frame task
; Out:      carry set if it did, and so took away all else that was on the screen
; Clobbers: A, X, Y
.proc screen_renew
    lda text_locale
    cmp shown_locale
    bne differs
    lda text_locale + 2
    cmp shown_locale + 2
    bne differs
    clc
    rtl
differs:
    lda shown_backdrop
    find_local LOCALE_BACKDROPS
    cmp own_backdrop
    bne begin_anew
    jsl speech_close
    jsl maps_clear
    lda shown_screen
    jsl screen_open
    sec
    rtl
begin_anew:
    lda shown_backdrop
    ldx shown_screen
    jsl screen_begin_on
    jsl fade_in
    sec
    rtl
.endproc

; For ui_frame.
.proc screen_draw_figures
    ldx standing_figures
    for_each_listed show_figure
    rts
.endproc

.proc load_figure
    tax
    jsl figure_load
    rts
.endproc

.proc show_figure
    tax
    jsl figure_draw
    rts
.endproc

; Entry:    A16 I16, by JSL, frame task
; In:       X = slot
; Clobbers: A, X, Y
.proc window_open
    jsl window_locate
    bcs done
    jml window_draw
done:
    rtl
.endproc

; Takes a pop-up's window away, and leaves its text to the caller.
; Entry:    A16 I16, by JSL, frame task
; In:       X = slot
; Clobbers: A, X, Y
.proc window_close
    jsl window_locate
    bcs done
    jml popup_erase
done:
    rtl
.endproc

; Entry:    A16 I16, by JSL
; In:       X = slot
; Out:      A, X, Y as window_draw takes them; or carry set if the slot is on a plate of the backdrop
.proc window_locate
    txa
    find_local LOCALE_FITTINGS
    lda f:slot_fittings + Fittings::window,x
    cmp #NO_MORE
    beq done
    jsr read_window
    clc
done:
    rtl
.endproc

; In:       A = a window
.proc draw_window
    jsr read_window
    jsl window_draw
    rts
.endproc

; In:       A = a window
; Out:      A, X, Y as window_draw takes them
.proc read_window
    find_local LOCALE_WINDOWS
    lda f:screen_windows + Window::pop_up,x
    beq style_known
    lda #WINDOW_POPUP
style_known:
    ora f:screen_windows + Window::tile,x
    ora #WINDOW_PALETTE << MAP_PALETTE_SHIFT
    pha
    lda f:screen_windows + Window::far,x
    tay
    lda f:screen_windows + Window::near,x
    tax
    pla
    rts
.endproc
