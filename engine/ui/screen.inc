; A screen as strings/boxes.yaml describes it: its backdrop, windows and figures. For the frame task, by JSL with A16
; I16. A screen is a SCREEN_ constant, and a figure a FIGURE_ constant.
.ifndef SCREEN_INC
SCREEN_INC = 1
.include "screens.inc"
.include "locales.inc"

.global screen_begin                ; A = screen: scene_begin on its backdrop, and screen_open. Then call fade_in
.global screen_begin_on             ; A = another BACKDROP_, X = screen
.global screen_open                 ; A = screen: draws what stays on it
.global screen_load_backdrop        ; A = BACKDROP_: the language's own version of it
.global screen_renew                ; after a change of language; carry set if it drew the screen anew

; The slots, windows and figures below are where the present language has them. The constants that end in _X are only
; right for what is never mirrored.
.global screen_mirrored             ; a word: SPRITE_MIRRORED if the whole screen is, or 0
.global mirror_offset               ; A = pixels onward; gives pixels to the right
.global mirror_buttons              ; A = buttons; gives them with right and R meaning onward
.global swap_sides                  ; the same, whatever the screen

; Pop-ups and menus are opened by one of their slots. A menu's window ends below that one.
.global window_open, window_close   ; X = slot
.global window_locate               ; X = slot; gives what window_draw takes

; The figures that the engine's needs name are the scene's to draw, each frame anew.
.global figure_draw                 ; X = figure
.global figure_draw_as              ; and A = another SPRITE_
.global figure_locate               ; X = figure; gives a sprite's centre, or any other's top left
.global figure_load                 ; X = a portrait or a picture
.global figure_load_as              ; and A = another speaker + 256 * face, or another picture
.global figure_before, figure_after ; X = slot; gives the figure in X
.global draw_beside                 ; X = slot: both of those
.global portrait_locate             ; X = slot; gives the top left of whoever speaks there, and in A its flag

; Clobbers: A, X, Y
.macro open_window slot
    ldx #slot
    jsl window_open
.endmacro

; Clobbers: A, X, Y
.macro draw_figure figure
    ldx #figure
    jsl figure_draw
.endmacro

.endif
