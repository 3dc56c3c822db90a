; The 32 pieces of banqi and mahjong.
.ifndef TABLETOP_BOX_INC
TABLETOP_BOX_INC = 1
.include "system/idioms.inc"
.include "tabletop_tables.inc"
.include "system/random.inc"

; A game's seeded part, in low WRAM.
.struct Shuffle
    deal    .byte ::TABLETOP_BOX_SIZE
    random  .byte ::RANDOM_SIZE     ; the computer players' generator
.endstruct

.global box_shuffle
.global box_counts: far             ; a word for each piece

; Starts an exported routine that works in a direct page of its own, with this bank's tables in reach. Keeps A.
.macro enter_page page
    phb
    phk
    plb
    phd
    pea page
    pld
.endmacro

; Keeps A, X, Y and the carry.
.macro leave_page
    pld
    plb
    rtl
.endmacro

; Clears a block of low WRAM. Clobbers X.
.macro clear_words block, size
    .local next
    .assert (size) .mod 2 = 0, error, "the block is not whole words"
    ldx #(size) - 2
next:
    stz a:block,x
    dex
    dex
    bpl next
.endmacro

; Copies a block within low WRAM. Clobbers A and X.
.macro copy_words source, target, size
    .local next
    .assert (size) .mod 2 = 0, error, "the block is not whole words"
    ldx #(size) - 2
next:
    lda a:source,x
    sta a:target,x
    dex
    dex
    bpl next
.endmacro

; Stores A's low byte.
.macro store_byte address, index
    a8
    sta address,index
    a16
.endmacro

.endif
