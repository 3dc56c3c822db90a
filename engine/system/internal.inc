; What the system's files share with each other. All are called by JSR with A16 I16 and DB=$80.
.include "system/system.inc"

.global tasks_init, frame_stack_top, frame_waiting
.global clocks_tick, fade_step
.global pads_latch, pads_gathered, pads_deliver
.global vram_room, vram_append, vram_send, vram_pending, palette_send
.global maps_queue
.global sprites_init, sprites_finish, sprites_begin, sprites_send
.global mailbox_poll

; Starts the DMA channels in the mask.
.macro start_dma mask
    a8
    lda #mask
    sta MDMAEN
    a16
.endmacro

; Sends a whole buffer on the NMI's channel.
.macro send_buffer mode, buffer, size
    lda #mode
    sta DMAP7
    lda #.loword(buffer)
    sta A1T7L
    lda #^buffer
    sta A1B7
    lda #size
    sta DAS7L
    start_dma $80
.endmacro
