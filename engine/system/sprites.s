; The sprite table, built anew each frame.
.include "system/internal.inc"
.export sprite_bytes, shown_bytes, oam, oam_high

SPRITE_COUNT = 128
ENTRY_SIZE   = 4
HIDDEN_Y     = SCREEN_HEIGHT + 1
; A sprite's two extra bits are its size and bit 8 of x. They start as most sprites need them.
HIGH_LARGE   = 2
ALL_LARGE    = HIGH_LARGE * $5555

.segment "BSS"
sprite_bytes:   .res 2              ; of the table, used so far
shown_bytes:    .res 2              ; used by the frame before
table_ready:    .res 2

.segment "HIGH"
oam:            .res SPRITE_COUNT * ENTRY_SIZE
oam_high:       .res SPRITE_COUNT / 4
OAM_SIZE = * - oam

.segment "CODE"

; Hides all sprites, at reset.
.proc sprites_init
    lda #SPRITE_COUNT * ENTRY_SIZE
    sta shown_bytes
    .assert * = sprites_finish, error, "falls through"
.endproc

; Hides what is left of the last frame's sprites, and releases the table to the NMI.
.proc sprites_finish
    ldx sprite_bytes
    txa
    ora shown_bytes
    sta table_ready                 ; an empty table is sent only once
    lda #HIDDEN_Y << 8
    bra check
hide:
    sta f:oam,x
    repeated ::ENTRY_SIZE, inx
check:
    cpx shown_bytes
    bcc hide
    lda sprite_bytes
    sta shown_bytes
    rts
.endproc

; Starts an empty table for the next frame.
.proc sprites_begin
    stz sprite_bytes
    lda #ALL_LARGE
    .repeat ::SPRITE_COUNT / 8, word
        sta f:oam_high + 2 * word
    .endrepeat
    rts
.endproc

; For the NMI: sends a table that sprites_finish has released.
.proc sprites_send
    lda table_ready
    beq done
    stz table_ready
    stz OAMADDL
    send_buffer DMA_TO_OAM, oam, OAM_SIZE
done:
    rts
.endproc

; Shows a sprite for this frame. One that is off the screen, or past the 128th, is left out.
; Entry:    A16 I16, by JSL, frame task
; In:       A = tile and attributes as in OAM, X, Y = top left (signed), carry set for 16×16 and clear for 8×8
; Clobbers: A
.proc sprite_add
    bcc add_any
    cpx #SCREEN_WIDTH
    bcs add_any
    cpy #SCREEN_HEIGHT
    bcs add_any
    ; The usual case is kept short, as the computer player has only what is left of each frame.
    phx
    pha
    txa
    ldx sprite_bytes
    cpx #SPRITE_COUNT * ENTRY_SIZE
    bcs full
    sta f:oam,x
    tya
    sta f:oam + 1,x
    pla
    sta f:oam + 2,x
    txa
    adc #ENTRY_SIZE
    sta sprite_bytes
    plx
    rtl
full:
    pla
    plx
    rtl
.endproc

; As sprite_add, for a sprite of any size and place.
.proc add_any
    phx
    php
    pha
    kept_x = 4                      ; on the stack
    kept_status = 3
    txa
    add #15
    cmp #SCREEN_WIDTH + 15
    bcs done
    tya
    adc #15
    cmp #SCREEN_HEIGHT + 15
    bcs done
    ldx sprite_bytes
    cpx #SPRITE_COUNT * ENTRY_SIZE
    bcs done

    lda kept_x,s
    sta f:oam,x
    tya
    sta f:oam + 1,x
    lda 1,s
    sta f:oam + 2,x
    txa
    adc #ENTRY_SIZE
    sta sprite_bytes

    lda kept_x,s
    asl                             ; carry: x is negative
    lda kept_status,s               ; bit 0 is the caller's carry
    rol
    and #HIGH_LARGE | 1
    eor #HIGH_LARGE
    beq done
    sta 1,s
    txa
    and #3 * ENTRY_SIZE
    ora 1,s
    phx
    tax
    lda_byte f:shifted_bits,x
    sta 3,s
    pla
    repeated 4, lsr
    tax
    lda 1,s
    eor f:oam_high,x
    sta f:oam_high,x
done:
    pla
    plp
    plx
    rtl
.endproc

; Takes back the first sprites of this frame.
; Entry:    A16 I16, by JSL, frame task
; In:       A = how many (not 0)
; Clobbers: A, X
.proc sprites_withdraw
    asl
    asl
    tax
    lda #HIDDEN_Y << 8
next:
    sta f:oam - ENTRY_SIZE,x
    repeated ::ENTRY_SIZE, dex
    bne next
    rtl
.endproc

; By a sprite's place among the four of its byte, then by its two bits.
shifted_bits:
    .repeat 16, index
        .byte (index & 3) << ((index >> 2) * 2)
    .endrepeat
