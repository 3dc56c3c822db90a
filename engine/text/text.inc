; Text on BG3. For the frame task, by JSL with A16 I16. A string is a TEXT_ constant, and a slot a SLOT_ constant for
; the box that the string was laid out in.
.ifndef TEXT_INC
TEXT_INC = 1
.include "system/system.inc"
.include "text_format.inc"
.include "text_layout.inc"
.include "text_ids.inc"

.global text_slots: far, text_string_boxes: far
.global text_strays                 ; a word: how often a string was shown in another box than its own

.global text_init
.global text_set_language, text_step_language, text_language
.global text_language_count: far    ; a word
.global text_bank, text_header      ; words: the present language's bank, and the offset of its header there
.global text_mirrored               ; a word: 1 if the language's screens are mirrored, or 0
.global text_locale                 ; two words, which differ between languages that do not draw every screen alike
.global locale_entry                ; A = a LOCALE_ section plus a number; gives that entry in A and X
.global text_find_node              ; A = string; gives its node's offset in A, and its bank in X
.global text_arguments              ; a word for each ARG_: a value's index, or a number

.global text_show                   ; A = string, X = slot: at once
.global text_show_page              ; and Y = page
.global text_show_name              ; A = language, X = slot, Y = the first tile
.global text_page_count             ; A = string
.global text_clear, text_clear_all  ; X = slot
.global text_set_ink                ; A = INK_, X = slot: until the slot is next shown
.global text_locate                 ; X = slot; fills the words below
.global slot_x, slot_y, slot_width, slot_height, slot_ink, slot_mirrored

.global typewriter_start            ; A = string, X = slot: returns at once
.global typewriter_update, typewriter_skip, typewriter_next_page, typewriter_stop
.global typewriter_state, typewriter_slot
.global typewriter_speed            ; pixels a frame
TYPEWRITER_DONE   = 0
TYPEWRITER_TYPING = 1
TYPEWRITER_MORE   = 2               ; a page is whole, and another follows
TYPEWRITER_SLOW   = 2
TYPEWRITER_NORMAL = 5
TYPEWRITER_FAST   = 200

; Turns the number in A into the present language's entry for it, in A and X. Keeps Y.
.macro find_local section
    add #section
    jsl locale_entry
.endmacro

; Stores A as an argument of the strings shown next.
.macro set_argument argument
    sta text_arguments + 2 * (argument)
.endmacro

; Clobbers: A, X, Y
.macro show_text string, slot
    lda #string
    ldx #slot
    jsl text_show
.endmacro

; An item of a list_ table, and of a deck_ table. Each table starts with a word, its count. With X = .loword of an
; address in one, read `f:TABLES_BANK,x`.
.global TABLES_BANK: far
.struct Line
    string  .word
    speaker .byte
    face    .byte
.endstruct
.struct Card
    title   .word
    text    .word
    picture .word               ; for show_picture, or NO_PICTURE
.endstruct
.assert .sizeof(Line) = LINE_SIZE && .sizeof(Card) = CARD_SIZE, error, "the engine and xqpack disagree on a table"

.endif
