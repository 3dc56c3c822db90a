; The board as lessons and puzzles use it: set positions, lines that wait for the reader, and moves that are shown.
.include "scenes/lessons/classroom.inc"
.import xiangqi_load_position

ARROW_STEP = BOX_BANNER_WIDTH - 4
ARROW_DROP = BOX_BANNER_HEIGHT + 3  ; onto the window's frame, as the words may fill the box

.segment "BSS_XIANGQI"
class_waiting:  .res 2

.segment "XIANGQI"

; Sets up the rules and resets the board, but draws nothing.
; In:       X = a position's table
.proc class_set_up
    stz class_waiting
    jsr xiangqi_load_position
    lda #XIANGQI_RED
    jsl board_reset
    rts
.endproc

; Draws the board and the panel's keys. Then add yours, and fade_in.
.proc class_draw
    jsl board_draw
    lda #SONG_PLAYING
    jsl sound_play_song
    show_text TEXT_CLASS_HINT, PANEL_KEY
    show_text TEXT_CLASS_BACK, PANEL_BACK
    rts
.endproc

; Opens a banner that closes by itself.
; In:       X = the table address of a Line
.proc class_say
    lda f:TABLES_BANK + Line::speaker,x
    tay
    lda f:TABLES_BANK + Line::string,x
    jsl board_banner_slot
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
    stz board_cursor_shown
    show_text TEXT_CLASS_NEXT, PANEL_KEY
    lda #CLASS_READING
    sta class_waiting
    jsr wait_for_reader
    php
    stz class_waiting
    show_text TEXT_CLASS_HINT, PANEL_KEY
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
    adc #ARROW_DROP
    tay
    lda #ARROW_STEP
    ldx slot_mirrored
    beq :+
    lda #BOX_BANNER_WIDTH - ARROW_STEP
:   add slot_x
    tax
    lda #SPRITE_NEXT_PAGE
    jsl draw_sprite
frame:
    jsl board_frame
    lda pad_pressed
    bit #BUTTON_B
    bne left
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
left:
    play_effect EFFECT_BACK
    clc
    rts
.endproc

; Plays a move, and waits until it has landed.
; In:       A = a legal move
.proc class_play
    stz class_waiting
    stz board_cursor_shown
    pha
    jsl talk_stop
    pla
    jsl board_play
slide:
    jsl board_frame
    lda board_sliding
    bne slide
    lda xiangqi_checker
    cmp #XIANGQI_NO_SQUARE
    beq done
    play_effect EFFECT_CHECK
done:
    rts
.endproc

; In:       A = frames
.proc class_pause
    pha
    jsl board_frame
    pla
    dec
    bne class_pause
    rts
.endproc
