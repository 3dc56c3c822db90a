; Talk: which line, how long it stays, and who speaks next.
.include "games/shell/internal.inc"

TALK_FRAMES    = 90
REFUSAL_FRAMES = 200
MOVE_FRAMES    = 2                  ; closing and opening in one frame would make it late
CLOSING_FRAMES = 4                  ; that a banner may wait for a frame with the time to close it
EVENTS         = 3
LIST_COUNT     = 14 * EVENTS

.segment "BSS"
talk_slot:  .res 2
waiting:    .res 2                  ; 1 + the piece and event that follow it, or 0
moving:     .res 2                  ; frames until a banner opens in talk_slot
dismissed:  .res 2                  ; not 0 once B has been pressed at this banner
closing:    .res 2                  ; what is left of CLOSING_FRAMES, or 0
newcomer:   .res 4                  ; the string and speaker that it then has; the string is NO_LABEL for the same
talk_muted: .res 4

.segment "HIGH"
last_lines: .res 2 * LIST_COUNT     ; for each list, the line said last

.segment "SCENES"

lists:
    .addr list_talk_red_general_hello, list_talk_red_general_take, list_talk_red_general_rest
    .addr list_talk_red_advisor_hello, list_talk_red_advisor_take, list_talk_red_advisor_rest
    .addr list_talk_red_elephant_hello, list_talk_red_elephant_take, list_talk_red_elephant_rest
    .addr list_talk_red_chariot_hello, list_talk_red_chariot_take, list_talk_red_chariot_rest
    .addr list_talk_red_horse_hello, list_talk_red_horse_take, list_talk_red_horse_rest
    .addr list_talk_red_cannon_hello, list_talk_red_cannon_take, list_talk_red_cannon_rest
    .addr list_talk_red_soldier_hello, list_talk_red_soldier_take, list_talk_red_soldier_rest
    .addr list_talk_black_general_hello, list_talk_black_general_take, list_talk_black_general_rest
    .addr list_talk_black_advisor_hello, list_talk_black_advisor_take, list_talk_black_advisor_rest
    .addr list_talk_black_elephant_hello, list_talk_black_elephant_take, list_talk_black_elephant_rest
    .addr list_talk_black_chariot_hello, list_talk_black_chariot_take, list_talk_black_chariot_rest
    .addr list_talk_black_horse_hello, list_talk_black_horse_take, list_talk_black_horse_rest
    .addr list_talk_black_cannon_hello, list_talk_black_cannon_take, list_talk_black_cannon_rest
    .addr list_talk_black_soldier_hello, list_talk_black_soldier_take, list_talk_black_soldier_rest

; The taker speaks, and then the piece that was taken.
; In:       A = the taker, Y = the other, X = slot
.proc talk_capture
    phy
    ora #TALK_TAKE
    jsl talk_is_wanted
    bcs both
    pla
    ora #TALK_REST
    bra talk_piece
both:
    jsl talk_piece
    pla
    ora #TALK_REST
    .assert * = talk_next, error, "falls through"
.endproc

; Has a piece speak when the open banner has closed.
; In:       A = piece + TALK_
.proc talk_next
    inc
    sta waiting
    rtl
.endproc

; Says one of a piece's lines, never the same twice running, if talk_is_wanted.
; In:       A = piece + TALK_, X = slot
.proc talk_piece
    phx
    jsl talk_is_wanted
    bcc silent
    jsr choose_line
    bcs silent
    lda f:TABLES_BANK + Line::speaker,x
    tay
    lda f:TABLES_BANK + Line::string,x
    plx
    jmp talk_say
silent:
    plx
    rtl
.endproc

; In:       A = piece + TALK_
; Out:      carry set if the setting allows such a line, and it would not cheer for the wrong side. Keeps A, X and Y
.proc talk_is_wanted
    pha
    and #$00FF
    cmp #LIST_COUNT / EVENTS        ; a character of the story has no such lines
    bcs no
    lda save_talk
    beq allowed
    cmp #TALK_SETTING_SOME
    bne no
    lda 1,s
    and #$FF00
    cmp #TALK_TAKE
    bne no
allowed:
    lda 1,s
    cmp #TALK_TAKE
    bcc yes
    and #$00FF
    inc
    cmp talk_muted
    beq no
    cmp talk_muted + 2
    beq no
yes:
    pla
    sec
    rtl
no:
    pla
    clc
    rtl
.endproc

; Out:      carry set if a banner is open that closes by itself, and so on B. Keeps X and Y
.proc talk_is_passing
    lda speech_open
    beq :+
    lda speech_linger
:   cmp #1
    rtl
.endproc

; Out:      Z set if no banner is open or waits to open
.proc talk_is_over
    lda speech_open
    ora moving
    ora waiting
    rtl
.endproc

; As talk_refuse, for a frame that has asked the rules why: the banner opens in the next.
.proc talk_refuse_soon
    pha
    sty newcomer + 2
    jsl talk_move
    pla
    sta newcomer
    lda #MOVE_FRAMES
    sta moving
    stz dismissed
    stz closing
    stz waiting
    bra sound_refusal
.endproc

; As talk_say, with the refusal's sound, and it stays longer.
.proc talk_refuse
    jsl talk_say
    .assert * = sound_refusal, error, "falls through"
.endproc

.proc sound_refusal
    play_effect EFFECT_REFUSAL
    lda #REFUSAL_FRAMES
    sta speech_linger
    rtl
.endproc

; In:       A = string, X = slot, Y = speaker + 256 * face
.proc talk_say
    stz dismissed
    stz closing
    stz moving
    stz waiting
    stx talk_slot
    jsl speech_start
    lda #TALK_FRAMES
    sta speech_linger
    rtl
.endproc

; Moves an open banner, and whatever follows it.
; In:       X = slot
.proc talk_move
    cpx talk_slot
    beq done
    stx talk_slot
    lda speech_open
    beq done
    lda #MOVE_FRAMES
    sta moving
    lda #NO_LABEL
    sta newcomer
    jml speech_close
done:
    rtl
.endproc

; As talk_stop, for a frame that also lifts or places a disc: the banner closes in the first that has the time.
.proc talk_dismiss
    lda speech_open
    beq talk_stop
    jsl speech_halt
    stz moving
    stz waiting
    lda #CLOSING_FRAMES
    sta closing
    rtl
.endproc

; Closes any banner, and drops the one that waits.
.proc talk_stop
    stz closing
    stz moving
    stz waiting
    jml speech_close
.endproc

; Call it once a frame; match_frame does.
.proc talk_update
    lda moving
    bne move
    lda speech_open
    bne open
    lda waiting
    beq done
    stz waiting
    dec
    ldx talk_slot
    jmp talk_piece
open:
    lda pad_pressed
    and #BUTTON_B
    tsb dismissed
    lda closing
    bne close
    lda speech_linger
    beq done
    bmi done
    lda dismissed
    beq done
    jsl talk_dismiss
close:
    dec closing
    beq talk_stop
    jsl frame_has_room
    bcs talk_stop
    rtl
move:
    dec moving
    bne done
    ldx talk_slot
    lda newcomer
    bpl another
    jml speech_reopen
another:
    ldy speech_linger
    phy
    ldy newcomer + 2
    jsl speech_start
    pla
    sta speech_linger
done:
    rtl
.endproc

; In:       A = piece + TALK_
; Out:      X = a Line's address; carry set if the list is empty
.proc choose_line
    jsr find_list
    phx
    lda f:lists,x
    tax
    lda f:TABLES_BANK,x
    beq empty
    txy
    plx
    jsr another_line
    .assert LINE_SIZE = 4, error, "two shifts index a list"
    asl
    asl
    phy
    adc 1,s
    ply
    tax
    inx
    inx
    clc
    rts
empty:
    plx
    sec
    rts
.endproc

; In:       A = piece + TALK_
; Out:      X = its offset in `lists` and `last_lines`
.proc find_list
    pha
    and #$00FF
    pha
    lda 3,s
    xba
    and #$00FF
    clc
    .repeat ::EVENTS
        adc 1,s
    .endrepeat
    asl
    tax
    pla
    pla
    rts
.endproc

; Steps on from the last line by any distance but a whole round.
; In:       A = how many lines, X = the offset in last_lines
; Out:      A = a line. Keeps Y
.proc another_line
    pha
    dec
    beq found
    jsl match_random_below
    sec
    adc f:last_lines,x
    cmp 1,s
    bcc found
    sbc 1,s
found:
    sta f:last_lines,x
    plx
    rts
.endproc
