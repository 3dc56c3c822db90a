; What scenes are made of; it includes the system, text, gfx and sound. For the frame task, by JSL with A16 I16. Each
; routine's contract stands at its source.
.ifndef UI_INC
UI_INC = 1
.include "text/text.inc"
.include "gfx/gfx.inc"
.include "sound/sound.inc"
.include "cast.inc"                 ; the speakers' CAST_ numbers, and their FACE_ numbers
.include "ui/screen.inc"

.global scene_begin                 ; A = BACKDROP_: fades out and empties the screen. Draw, then call fade_in
.global ui_frame                    ; wait_frame, with the typewriter, speech and sound: call it once a frame
.global press_timing                ; a word that depends on the frame of every press so far

; Has the next ui_frame call a routine by JSL, when all else of the frame is done. Clobbers A.
.global frame_chore
.macro set_frame_chore routine
    lda #.loword(routine)
    sta frame_chore
    lda #.loword(routine >> 8)
    sta frame_chore + 1
.endmacro

BUTTONS_CONFIRM = BUTTON_A | BUTTON_START

; Clobbers: A
.macro play_effect effect
    lda #effect
    jsl sound_play_effect
.endmacro

; Windows that no screen describes. A pop-up covers the rest of BG1 without disturbing them.
.global window_draw, popup_erase
WINDOW_PAPER = WINDOW_TILE_PAPER | WINDOW_PALETTE << MAP_PALETTE_SHIFT
WINDOW_DARK  = WINDOW_TILE_DARK | WINDOW_PALETTE << MAP_PALETTE_SHIFT
WINDOW_LIT   = WINDOW_TILE_PAPER_PLATE | WINDOW_PALETTE << MAP_PALETTE_SHIFT
WINDOW_POPUP = MAP_PRIORITY
WINDOW_FRAME = 4                    ; pixels

; Puts in X and Y the smallest window whose frame clears these pixels. Right and bottom are exclusive.
.macro window_cells left, top, right, bottom
    ldx #((left) - WINDOW_FRAME) / 8 | (((top) - WINDOW_FRAME) / 8) << 8
    ldy #((right) + WINDOW_FRAME + 7) / 8 | (((bottom) + WINDOW_FRAME + 7) / 8) << 8
.endmacro

; Clobbers: A, X, Y
.macro window_around style, left, top, right, bottom
    window_cells left, top, right, bottom
    lda #style
    jsl window_draw
.endmacro

; Sprites, for one frame.
.global sway                        ; gives 0-2, slowly back and forth, to add to a coordinate
.global draw_pointer                ; X = slot
.global draw_page_arrow             ; X = slot
.global draw_cursor                 ; A = SPRITE_CURSOR_MEDIUM or _LARGE, X, Y = centre

; Labels in slots, of which one is chosen. With more items than slots, the menu turns pages.
.struct Menu
    items       .faraddr            ; a word, the count; then items that each start with a string. In ROM or RAM
    item_size   .word
    first_slot  .word
    slots       .word
    columns     .word               ; slots are in reading order
    chosen_ink  .word
.endstruct
.macro define_menu items, item_size, first_slot, slots, columns, chosen_ink
    .faraddr items
    .word item_size, first_slot, slots, columns, chosen_ink
.endmacro
.global menu_open                   ; X = a Menu, A = the item to start on
.global menu_update                 ; gives a MENU_ event
.global menu_run                    ; until A (carry set) or B
.global menu_cursor, menu_slot      ; words: the chosen item, and its slot
.global menu_first_shown            ; a word: the item in the first slot
MENU_NOTHING   = 0
MENU_MOVED     = 1
MENU_CHOSEN    = 2
MENU_CANCELLED = 3

; A character speaks in a pop-up beside its portrait, while the caller goes on.
.global speech_start                ; A = string, X = slot, Y = speaker + 256 * face
.global speech_reopen               ; X = slot: the speech that was just closed
.global speech_close, speech_halt
.global speech_take_voice           ; A = speaker: the typewriter sounds like that one from now on
.global speech_open                 ; a word, not 0 while it shows
.global speech_string               ; a word
.global speech_linger               ; a word: frames that each typed page stays; 0 (after speech_start) for ever
SPEECH_FRAMES = 3                   ; that its opening keeps busy: the window, then the two halves of the portrait
SPEECH_PORTRAIT_SLOT = PORTRAIT_SLOTS - 1

.global dialogue_play               ; A = .loword(list_...); carry set unless Start cut it short
.global dialogue_say                ; A = string, Y = speaker + 256 * face
.global dialogue_frame              ; X = the typewriter's slot; gives one of these:
DIALOGUE_READING   = 0
DIALOGUE_READ      = 1
DIALOGUE_CUT_SHORT = 2
.global dialogue_close, find_speakers_line

.global cards_show                  ; A = .loword(deck_...); carry set if it was read to the end
.global cards_show_first
.global card_index, card_page       ; words

.endif
