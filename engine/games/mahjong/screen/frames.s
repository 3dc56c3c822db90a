; The end of each frame. A frame has time for one slow job, such as a label, a save or half a portrait, so each job
; first reserves one.
.include "games/mahjong/screen/screen.inc"

.segment "BSS_MAHJONG"
mahjong_reserved:   .res 2          ; how many frames are taken, from this one on

.segment "MAHJONG"

; Calls the shell's `routine`, in which a banner closes by itself only if the frame is free. Keeps X.
; Out:      A as from `routine`
.macro end_frame routine
    phx
    ldy speech_open
    phy
    ldy speech_linger
    phy
    lda mahjong_reserved
    beq :+
    dec mahjong_reserved
    lda #TALK_HELD
    sta speech_linger
:   jsl routine
    ply
    sty speech_linger
    ply
    jsr follow_banner
    plx
.endmacro

; A banner that has just closed may be followed by one that was waiting. Keeps A.
; In:       Y = speech_open before the frame
.proc follow_banner
    cpy speech_open
    beq done
    bcc done
    ldy #SPEECH_FRAMES
    sty mahjong_reserved
done:
    rts
.endproc

; Ends a frame in which the game may be paused. Keeps X.
; Out:      as match_frame
.proc mahjong_frame
    lda mahjong_is_lent
    beq :+
    jsr mahjong_busy_frame
    lda #MATCH_NOTHING
    rts
:   phx
    jsr mahjong_update_seconds
    plx
    end_frame match_frame
    cmp #MATCH_NOTHING
    rts
.endproc

; Ends a frame of an animation. Keeps X.
.proc mahjong_busy_frame
    end_frame match_busy_frame
    rts
.endproc

; Waits for a free frame, and takes it. Keeps A, X and Y.
.proc mahjong_reserve
    pha
    phy
    bra check
wait:
    jsr mahjong_busy_frame
check:
    lda mahjong_reserved
    bne wait
    inc mahjong_reserved
    ply
    pla
    rts
.endproc

; The same, before a banner is opened.
; Out:      X = its slot. Keeps A and Y.
.proc mahjong_reserve_banner
    jsr mahjong_reserve
    ldx #SPEECH_FRAMES
    stx mahjong_reserved
    ldx #BANNER
    rts
.endproc
