; The tables that pipeline/snes/screens/tables.cpp writes. A list is an offset in screen_lists: words, up to NO_MORE.
.include "ui/ui.inc"
.import screen_views: far, screen_windows: far, screen_figures: far, screen_lists: far, slot_fittings: far

NO_MORE = $FFFF

.struct View                        ; by SCREEN_
    backdrop    .word
    windows     .word               ; a list
    figures     .word               ; a list
    speech      .word               ; for the proof viewer, the slot beside which the speaker stands
.endstruct

.struct Window
    near        .word               ; as window_draw takes them
    far         .word
    tile        .word
    pop_up      .word
.endstruct

.struct Figure
    left        .word
    top         .word
    shows       .word               ; SHOWS_
    art         .word
    detail      .word               ; a portrait's slot, or a piece's size
    flags       .word               ; 1 if it is mirrored, 2 if it is in front of pop-ups
    sway_across .word               ; -1, 0 or 1
    sway_down   .word
.endstruct

.struct Fittings                    ; by slot
    window      .word               ; or NO_MORE on a plate of the backdrop
    before      .word
    after       .word
    portrait    .byte 2
.endstruct

; Turns the number in A into its row's offset in X.
.macro find_row row_size
    .assert row_size = 8 || row_size = 16, error, "shifts find a row"
    repeated 3 + row_size / 16, asl
    tax
.endmacro

; Calls `routine` with each word of the list at offset X in A.
.macro for_each_listed routine
    .local next, done
next:
    lda f:screen_lists,x
    bmi done
    phx
    jsr routine
    plx
    inx
    inx
    bra next
done:
.endmacro
