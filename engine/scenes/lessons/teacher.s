; The teacher at any desk: lines that wait for the reader, and pauses.
.include "scenes/lessons/classroom.inc"

ARROW_INSET = 4
ARROW_DROP  = 3                     ; onto the window's frame, as the words may fill the box

.segment "BSS"
class_waiting:  .res 2
class_desk:     .res 3

.segment "XIANGQI"

; For call_desk.
; Entry:    by JSL
.proc class_call
    jml [class_desk]
.endproc

; Opens a banner that closes by itself.
; In:       X = the table address of a Line
.proc class_say
    lda f:TABLES_BANK + Line::speaker,x
    tay
    lda f:TABLES_BANK + Line::string,x
    .assert * = class_say_as, error, "falls through"
.endproc

; In:       A = a string, Y = speaker + 256 * face
.proc class_say_as
    pha
    phy
    call_desk banner_slot
    ply
    pla
    jsl talk_say
    rts
.endproc

; In:       X = the table address of a Line, A = how many to read from there on
; Out:      carry clear on B
.proc class_read_lines
    tay
    beq done
    pha
    phx
    jsr class_read
    pla
    ply
    bcc left
    adc #LINE_SIZE - 1
    tax
    dey
    tya
    bra class_read_lines
done:
    sec
left:
    rts
.endproc

; As class_say, and waits for the reader.
; Out:      carry set on A, clear on B
.proc class_read
    jsr class_say
    stz speech_linger
    lda #CLASS_READING
    sta class_waiting
    call_desk keys
    jsr wait_for_reader
    php
    stz class_waiting
    call_desk keys
    plp
    rts
.endproc

; A press while the line is being typed only completes it.
; Out:      carry clear on B
.proc wait_for_reader
    lda typewriter_state
    bne frame
    ldx talk_slot
    jsl text_locate
    jsl sway
    adc slot_y
    adc slot_height
    adc #ARROW_DROP
    tay
    lda #ARROW_INSET
    ldx slot_mirrored
    bne :+
    lda slot_width
    sub #ARROW_INSET
:   add slot_x
    tax
    lda #SPRITE_NEXT_PAGE
    jsl draw_sprite
frame:
    call_desk frame
    lda pad_pressed
    bit #BUTTON_B
    bne class_leave
    bit #BUTTONS_CONFIRM
    beq wait_for_reader
    lda typewriter_state
    beq read
    jsl typewriter_skip
    bra wait_for_reader
read:
    play_effect EFFECT_CONFIRM
    sec
    rts
.endproc

; Answers a press of B.
; Out:      carry clear
.proc class_leave
    stz class_waiting
    play_effect EFFECT_BACK
    clc
    rts
.endproc

; In:       A = frames
.proc class_pause
    pha
    call_desk frame
    pla
    dec
    bne class_pause
    rts
.endproc
