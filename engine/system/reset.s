; Power-on: nothing is assumed of any register or memory.
.include "system/internal.inc"
.export reset

MODE_1_TEXT_IN_FRONT = $09
NMI_AND_PADS         = $81

.segment "CODE"
zero: .word 0

; Clears WRAM, sets up the video and both tasks, and jumps to `main`.
; Entry:    by the reset vector, in emulation mode
.proc reset
    sei
    clc
    xce
    jml fast
fast:
    rep #$38
    .a16
    .i16
    ldx #frame_stack_top
    txs
    lda #0
    tcd
    phk
    plb
    a8
    stz NMITIMEN
    stz HDMAEN
    lda #FORCED_BLANK
    sta INIDISP
    lda #1
    sta MEMSEL

    ; This wipes the stack too, so it cannot be a subroutine. A size of 0 is 64 KiB.
    ldx #DMA_TO_WRAM | DMA_FIXED_SOURCE
    stx DMAP0
    ldx #.loword(zero)
    stx A1T0L
    ldx #^zero
    stx A1B0
    ldx #0
    stx DAS0L
    stx WMADDL
    stz WMADDH
    sta MDMAEN
    sta MDMAEN

    jsr init_video
    a16
    jsr tasks_init
    jsr sprites_init
    jsl maps_clear
    inc palette_dirty
    a8
    lda RDNMI
    lda #NMI_AND_PADS
    sta NMITIMEN
    a16
    jml main
.endproc

; Sets every video register and clears VRAM.
; Entry:    A8 I16, DMA channel 0 reading `zero`
.a8
.proc init_video
    ldx #SETINI - OBSEL
clear:
    stz OBSEL,x                     ; twice, as some take two writes
    stz OBSEL,x
    dex
    bpl clear

    lda #$80                        ; step after the high byte
    sta VMAIN
    ldx #0
    stx VMADDL
    ldx #DMA_TO_VRAM | DMA_FIXED_SOURCE
    stx DMAP0
    lda #1
    sta MDMAEN

    lda #MODE_1_TEXT_IN_FRONT
    sta BGMODE
    lda #VRAM_SPRITE_TILES >> 13
    sta OBSEL
    lda #>VRAM_BG1_MAP
    sta BG1SC
    lda #>VRAM_BG2_MAP
    sta BG2SC
    lda #>VRAM_BG3_MAP
    sta BG3SC
    lda #(VRAM_BG_TILES >> 12) * $11
    sta BG12NBA
    lda #VRAM_TEXT_TILES >> 12
    sta BG34NBA
    lda #LAYERS_SHOWN
    sta TM
    lda #$E0                        ; black, in all three channels
    sta COLDATA

    lda #$FF                        ; the console skips line 0, so scroll by -1
    sta WRIO
    .repeat 3, layer
        sta BG1VOFS + 2 * layer
        sta BG1VOFS + 2 * layer
    .endrepeat
    rts
.endproc

; Fills part of bank $7E with zeros.
; Entry:    A16 I16, by JSL, frame task
; In:       X = address, Y = bytes (not 0)
; Clobbers: A
.a16
.proc wram_clear
    stx WMADDL
    lda #DMA_TO_WRAM | DMA_FIXED_SOURCE
    sta DMAP0
    lda #.loword(zero)
    sta A1T0L
    lda #^zero
    sta A1B0
    sty DAS0L
    a8
    stz WMADDH
    start_dma $01
    rtl
.endproc
