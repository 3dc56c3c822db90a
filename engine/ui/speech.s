; A pop-up in which a character speaks. The window fits itself round the slot, with the portrait to the slot's left.
.include "ui/ui.inc"
.export speech_update, speech_draw
.import frames_shown

PORTRAIT_ROOM = PORTRAIT_SIZE + 4

.segment "BSS"
speech_open:    .res 2
speech_linger:  .res 2
speech_string:  .res 2
lingered:       .res 2
slot:           .res 2
speaker:        .res 2              ; whose portrait shows
coming:         .res 2              ; speaker + 256 * face, being unpacked
coming_frames:  .res 2
portrait_x:     .res 2
portrait_y:     .res 2
portrait_frame: .res 2              ; `frames_shown` when it was last drawn
near_corner:    .res 2              ; as window_draw takes them
far_corner:     .res 2

.segment "CODE"

; Takes the place of any speech that is open, and returns at once.
; Entry:    A16 I16, by JSL, frame task
; In:       A = string, X = slot, Y = speaker (or NO_SPEAKER) + 256 * face
; Clobbers: A, X, Y
.proc speech_start
    sta speech_string
    pha
    phy
    lda speech_open
    beq open
    cpx slot
    beq opened
    phx
    jsl speech_close
    plx
open:
    stx slot
    jsr open_window
    lda #NO_SPEAKER
    sta speaker
opened:
    pla
    jsr load_speaker
    stz speech_linger
    stz lingered
    pla
    ldx slot
    jml typewriter_start
.endproc

; Shows the speech that was just closed again, with the portrait that is still loaded.
; Entry:    A16 I16, by JSL, frame task
; In:       X = slot
; Clobbers: A, X, Y
.proc speech_reopen
    stx slot
    jsr open_window
    lda speech_string
    ldx slot
    jml typewriter_start
.endproc

; Does nothing if none is open.
; Entry:    A16 I16, by JSL, frame task
; Clobbers: A, X, Y
.proc speech_close
    lda speech_open
    beq done
    stz speech_open
    jsr withdraw_portrait
    ldx slot
    jsl text_clear
    ldx near_corner
    ldy far_corner
    jml popup_erase
done:
    rtl
.endproc

; In:       X = slot
.proc open_window
    inc speech_open
    jsl text_locate
    lda slot_x
    sec
    sbc #PORTRAIT_ROOM
    sta portrait_x
    lda slot_height
    lsr
    clc
    adc slot_y
    sec
    sbc #PORTRAIT_SIZE / 2
    sta portrait_y

    cmp slot_y
    bcc top_known
    lda slot_y
top_known:
    ldx portrait_x
    ldy #.loword(-WINDOW_FRAME)
    jsr cell_of
    sta near_corner

    lda slot_x
    clc
    adc slot_width
    tax
    lda portrait_y
    adc #PORTRAIT_SIZE
    pha
    lda slot_y
    adc slot_height
    cmp 1,s
    bcs bottom_known
    lda 1,s
bottom_known:
    ply
    ldy #WINDOW_FRAME + 7
    jsr cell_of
    sta far_corner

    tay
    ldx near_corner
    lda slot_ink
    cmp #INK_DARK
    beq dark
    lda #WINDOW_PAPER | WINDOW_POPUP
    bra draw
dark:
    lda #WINDOW_DARK | WINDOW_POPUP
draw:
    jsl window_draw
    rts
.endproc

; In:       X, A = a pixel; Y = what to add to both
; Out:      A = column + 256 * row
.proc cell_of
    phy
    clc
    adc 1,s
    and #$00F8
    xba
    pha
    txa
    clc
    adc 3,s
    ora 1,s
    lsr
    lsr
    lsr
    ply
    ply
    rts
.endproc

; The portrait is unpacked in the two frames after the one that draws the window, so that none of them is late.
; In:       A = speaker + 256 * face
.proc load_speaker
    sta coming
    lda #SPEECH_FRAMES
    sta coming_frames
    rts
.endproc

.proc update_portrait
    lda coming_frames
    beq done
    lda_byte coming + 1
    tay
    ldx #SPEECH_PORTRAIT_SLOT
    lda_byte coming
    dec coming_frames
    beq finish
    cmp #NO_SPEAKER
    beq done
    pha
    lda coming_frames
    cmp #2
    pla
    bcs done
    jsl begin_portrait
done:
    rts
finish:
    sta speaker
    cmp #NO_SPEAKER
    beq done
    jsl finish_portrait
    rts
.endproc

; Turns the page, or closes, once a page has lingered.
.proc speech_update
    lda speech_open
    beq done
    jsr update_portrait
    lda typewriter_state
    cmp #TYPEWRITER_TYPING
    beq done
    lda speech_linger
    beq done
    inc lingered
    cmp lingered
    bcs done
    stz lingered
    lda typewriter_state
    cmp #TYPEWRITER_MORE
    beq turn
    jsl speech_close
done:
    rts
turn:
    jsl typewriter_next_page
    rts
.endproc

; For ui_frame: draws an open speech's portrait.
.proc speech_draw
    lda speech_open
    beq done
    lda speaker
    cmp #NO_SPEAKER
    beq done
    lda #SPEECH_PORTRAIT_SLOT
    ldx portrait_x
    ldy portrait_y
    jsl draw_portrait
    lda frames_shown
    sta portrait_frame
done:
    rts
.endproc

; The portrait is drawn as its frame begins, and must not outlast a window that closes later in it.
.proc withdraw_portrait
    lda frames_shown
    cmp portrait_frame
    bne done
    dec portrait_frame
    lda #PORTRAIT_SPRITES
    jsl sprites_withdraw
done:
    rts
.endproc
