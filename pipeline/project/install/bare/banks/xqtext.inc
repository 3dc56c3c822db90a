; xqpack's text routines, for an engine of your own. docs/your-own-game.md has what they ask of it.
; Call them by JSL with A, X and Y 16 bits wide, D = 0 and DB in $00-$3F or $80-$BF. They may clobber A, X and Y.
.ifndef XQTEXT_INC
XQTEXT_INC = 1
.include "text_ids.inc"             ; TEXT_, ARG_ and the list_ tables
.include "text_languages.inc"       ; LANGUAGE_
.include "text_layout.inc"          ; SLOT_, BOX_ and INK_

.global text_start                  ; once, with the screen off
.global text_upload                 ; in each vertical blank. Carry set if more is waiting

.global text_set_language           ; A = LANGUAGE_. Then text_clear_all, and show all text again
.global text_step_language          ; A = 1 or -1. Likewise
.global text_language               ; a word
.global text_arguments              ; a word for each ARG_: a value's index, or a number

.global text_show                   ; A = TEXT_, X = SLOT_. Carry set if another page follows
.global text_show_page              ; and Y = page
.global text_page_count             ; A = TEXT_
.global text_set_ink                ; A = INK_, X = SLOT_
.global text_clear                  ; X = SLOT_
.global text_clear_all

.global typewriter_start            ; A = TEXT_, X = SLOT_
.global typewriter_update           ; once a frame
.global typewriter_skip, typewriter_next_page, typewriter_stop
.global typewriter_speed            ; a word: pixels a frame
.global typewriter_state            ; a word: 0 when it is done, or one of these
.global TYPEWRITER_TYPING: direct, TYPEWRITER_MORE: direct

.endif
