; Draws a screen and its windows from their description.
.include "ui/screen_tables.inc"
.export standing_figures, screen_draw_figures

.segment "BSS"
standing_figures:   .res 2          ; a list; the one at 0 is empty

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
    find_row .sizeof(Fittings)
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
    find_row .sizeof(Window)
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
