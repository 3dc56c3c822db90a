; Sends the driver, samples and songs to the SPC700's boot loader, a slice a frame, while the first screen is up.
.include "system/idioms.inc"
.include "sound/upload.inc"
.include "system/registers.inc"
.include "sound_ids.inc"

.import sound_image: far

SLICE_BYTES = 320                   ; the loader takes about 650 bytes in a whole frame
LOADER_READY = $BBAA
LOADER_BEGIN = $CC

.segment "BSS"
sound_upload_step: .res 2
bytes_sent:        .res 2

.segment "CODE"

; Entry:    A16 I16, by JSR, until sound_upload_step is UPLOAD_DONE
; Clobbers: A, X, Y
.proc sound_continue_upload
    ldx sound_upload_step
    jmp (.loword(steps),x)
steps:
    .addr await_loader, send_slice, await_driver
    .assert * - steps = UPLOAD_DONE, error, "each step of the upload needs a routine"
.endproc

.proc await_loader
    lda APUIO0
    cmp #LOADER_READY
    bne not_yet
    lda #1 << 8 | LOADER_BEGIN
    bra command_loader
not_yet:
    rts
.endproc

; Gives the loader the image's address and moves to the next step.
; In: A = the byte for port 0, and in its high byte 1 to load there or 0 to run from there
.proc command_loader
    ldx #SOUND_IMAGE_ADDRESS
    stx APUIO2
    a8
    xba
    sta APUIO1
    xba
    sta APUIO0
    a16
    .assert * = next_step, error, "falls through"
.endproc

.proc next_step
    inc sound_upload_step
    inc sound_upload_step
    rts
.endproc

; The loader echoes each byte's index within 25 microseconds, and waits for the next as long as we like.
.proc send_slice
    ldx bytes_sent
    bne begun
    lda_byte APUIO0
    cmp #LOADER_BEGIN
    beq begun
    rts
begun:
    ldy #SLICE_BYTES
    a8
next_byte:
    lda f:sound_image,x
    sta APUIO1
    txa
    sta APUIO0
    inx
await_echo:
    cmp APUIO0
    bne await_echo
    cpx #SOUND_IMAGE_SIZE
    beq all_sent
    dey
    bne next_byte
    a16
    stx bytes_sent
    rts
all_sent:
    rep #$20
    lda #<(SOUND_IMAGE_SIZE + 2) | 1    ; an index that skips ahead ends the block
    bra command_loader
.endproc

.proc await_driver
    lda_byte APUIO1
    cmp #SOUND_DRIVER_READY
    beq next_step
    rts
.endproc
