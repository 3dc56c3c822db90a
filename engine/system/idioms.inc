; Runs of instructions that all of the engine uses. `add` and `sub` set the carry first, and come with ca65.
.ifndef IDIOMS_INC
IDIOMS_INC = 1
.p816
.macpack generic

; The widths of the calling convention, in which every file starts.
.a16
.i16

; Each sets the registers' widths, and tells the assembler.
.macro a8
    sep #$20
    .a8
.endmacro

.macro a16
    rep #$20
    .a16
.endmacro

.macro a8_i8
    sep #$30
    .a8
    .i8
.endmacro

.macro a16_i16
    rep #$30
    .a16
    .i16
.endmacro

; Loads a byte into all 16 bits of A.
.macro lda_byte address, index
    .ifblank index
        lda address
    .else
        lda address,index
    .endif
    and #$00FF
.endmacro

.macro negate
    eor #$FFFF
    inc
.endmacro

; One instruction, several times over: `repeated 4, asl`.
.macro repeated count, instruction
    .repeat count
        instruction
    .endrepeat
.endmacro

.endif
