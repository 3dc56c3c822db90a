; Speech that waits for the reader, under the speaker's name. It uses the screen `dialogue`.
.include "ui/ui.inc"
.export dialogue_names

.segment "BSS"
dialogue_names: .res 2              ; .loword of a list that gives some speakers names of their own, or 0
speaker:        .res 2

.segment "CODE"

; Plays a list of lines over whatever is on the screen, and closes.
; Entry:    A16 I16, by JSL, frame task
; In:       A = .loword(a list_ table)
; Out:      carry clear if Start cut it short
; Clobbers: A, X, Y
.proc dialogue_play
    tax
    lda f:TABLES_BANK,x
    tay
    inx
    inx
    sec
next:
    dey
    bmi close
    phy
    phx
    lda f:TABLES_BANK + Line::speaker,x
    tay
    lda f:TABLES_BANK + Line::string,x
    jsl dialogue_say
    plx
    ply
    repeated .sizeof(Line), inx
    bcs next
close:
    php
    jsl dialogue_close
    plp
    rtl
.endproc

; Types one line, and waits for A or B after each page. While it types, they finish the page.
; Entry:    A16 I16, by JSL, frame task
; In:       A = string, Y = speaker (or NO_SPEAKER) + 256 * face
; Out:      carry clear if Start was pressed
; Clobbers: A, X, Y
.proc dialogue_say
    pha
    phy
    tya
    jsr show_name
    ply
    pla
    ldx #SLOT_DIALOGUE_DIALOGUE
    jsl speech_start
wait:
    jsr draw_narrator
    ldx #SLOT_DIALOGUE_DIALOGUE
    jsl dialogue_frame
    beq wait
    .assert DIALOGUE_READ = 1 && DIALOGUE_CUT_SHORT = 2, error, "the event becomes the carry"
    lsr
    rtl
.endproc

; Entry:    A16 I16, by JSL, frame task
; Clobbers: A, X, Y
.proc dialogue_close
    jsr hide_name
    jml speech_close
.endproc

; A scroll stands where the portrait would.
.proc draw_narrator
    lda speaker
    cmp #NO_SPEAKER
    bne done
    ldx #SLOT_DIALOGUE_DIALOGUE
    jsl portrait_locate
    txa
    add #PORTRAIT_SIZE / 2
    tax
    tya
    add #PORTRAIT_SIZE / 2
    tay
    lda #SPRITE_ICON_LEGEND
    jsl draw_sprite
done:
    rts
.endproc

; In:       A = the speaker, in its low byte
.proc show_name
    and #$00FF
    sta speaker
    cmp #NO_SPEAKER
    beq hide_name
    ldx dialogue_names
    jsl find_speakers_line
    bcs named
    asl
    tax
    lda f:speaker_names,x
named:
    ldx #SLOT_DIALOGUE_PIECE_NAME
    jsl text_show
    open_window SLOT_DIALOGUE_PIECE_NAME
    rts
.endproc

; Entry:    A16 I16, by JSL
; In:       A = a speaker, X = .loword(a list_ table), or 0 for none
; Out:      carry set and A = the string of its first item with that speaker; or carry clear, with A kept
; Clobbers: X, Y
.proc find_speakers_line
    pha
    txy
    beq absent
    lda f:TABLES_BANK,x
    tay
next:
    lda_byte f:TABLES_BANK + 2 + Line::speaker,x
    cmp 1,s
    beq found
    repeated .sizeof(Line), inx
    dey
    bne next
absent:
    pla
    clc
    rtl
found:
    pla
    lda f:TABLES_BANK + 2 + Line::string,x
    rtl
.endproc

.proc hide_name
    ldx #SLOT_DIALOGUE_PIECE_NAME
    jsl text_clear
    ldx #SLOT_DIALOGUE_PIECE_NAME
    jsl window_close
    rts
.endproc
