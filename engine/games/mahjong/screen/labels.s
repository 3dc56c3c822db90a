; The name plates with their seconds, the prompt and the wall's count. The plate of the seat to play is lit.
.include "games/mahjong/screen/screen.inc"

MOST_SECONDS       = 999
MOST_RIVAL_SECONDS = 9

.segment "BSS_MAHJONG"
mahjong_lit_seat:       .res 2      ; or MAHJONG_NO_SEAT
mahjong_prompt:         .res 2      ; a string
mahjong_wall_shown:     .res 2
mahjong_seconds_shown:  .res MAHJONG_SEATS * 2
named:                  .res 2      ; the piece that the prompt names
dimmed:                 .res 2      ; not 0 while no plate is drawn lit

.segment "MAHJONG"
.a16
.i16

; By seat * 2.
name_slots:
    .word SLOT_MAHJONG_MAHJONG_OWN_NAME
    .repeat MAHJONG_SEATS - 1, rival
        .word SLOT_MAHJONG_MAHJONG_NAME + rival
    .endrepeat
seconds_slots:
    .word SLOT_MAHJONG_MAHJONG_OWN_SECONDS
    .repeat MAHJONG_SEATS - 1, rival
        .word SLOT_MAHJONG_MAHJONG_SECONDS + rival
    .endrepeat

; Game::labels.
.proc mahjong_labels
    stz dimmed
    jsr draw_plates
    ldx #0
next:
    jsr show_name
    jsr show_seconds
    next_spot MAHJONG_SEATS * 2, next
    jsr show_prompt
    lda mahjong_waits_label
    ldx #SLOT_MAHJONG_MAHJONG_WAITS
    jsl text_show
    lda mahjong_winning_spots
    beq :+
    jsr mahjong_label_winning_hand
    rtl
:   jsr mahjong_show_wall
    rtl
.endproc

; Under a menu the plates are empty, and a lit one would glare. mahjong_labels lights it again.
.proc mahjong_dim_plates
    lda #1
    tsb dimmed
    beq draw_plates
    rts
.endproc

.proc draw_plates
    ldx #0
next:
    jsr draw_plate
    next_spot MAHJONG_SEATS * 2, next
    rts
.endproc

; The routines from here to show_seconds take X = seat * 2, and keep it.

; Out:      Z set if it is lit
.proc is_lit
    txa
    lsr
    cmp mahjong_lit_seat
    rts
.endproc

; The prompt's window is lit with the person's.
.proc draw_plate
    ldy name_slots,x
    jsr draw_window
    txa
    bne done
    ldy #SLOT_MAHJONG_MAHJONG_PROMPT
    jsr draw_window
done:
    rts
.endproc

; In:       Y = a slot on the seat's plate
.proc draw_window
    phx
    txa
    lsr
    eor mahjong_lit_seat
    ora dimmed
    pha
    tyx
    jsl window_locate
    pha
    lda 3,s
    bne style_known
    lda #WINDOW_LIT
    sta 1,s
style_known:
    pla
    jsl window_draw
    pla
    plx
    rts
.endproc

; Gives a slot the ink that suits the seat's plate.
; In:       Y = slot
.proc ink_slot
    phx
    jsr is_lit
    beq lit
    tyx
    jsl text_locate
    lda slot_ink
    bra set
lit:
    lda #INK_PAPER
set:
    tyx
    jsl text_set_ink
    plx
    rts
.endproc

; In:       A = string, Y = slot
.proc show_on_plate
    phx
    phy
    tyx
    jsl text_show
    ply
    plx
    bra ink_slot
.endproc

.proc refresh_plate
    jsr draw_plate
    ldy name_slots,x
    jsr ink_slot
    ldy seconds_slots,x
    bra ink_slot
.endproc

.proc show_name
    lda #TEXT_MAHJONG_YOU
    cpx #PERSON * 2
    beq show
    jsr find_own_name
    bcs show
    phx
    .assert LINE_SIZE = 4, error, "two shifts no longer give a line's offset"
    lda match_cast,x
    asl
    asl
    adc #.loword(list_mahjong_names + 2)
    tax
    lda f:TABLES_BANK + Line::string,x
    plx
show:
    ldy name_slots,x
    bra show_on_plate
.endproc

; Out:      carry set if the seat has a character of the ladder, and then A = its name
.proc find_own_name
    clc
    lda match_rung
    beq done
    txa
    eor #2
    bne done
    phx
    lda match_cast,x
    ldx #.loword(list_mahjong_rung_names)
    jsl find_speakers_line
    plx
done:
    rts
.endproc

.proc show_seconds
    lda mahjong_is_lent
    beq :+
    rts
:   lda mahjong_seconds_shown,x
    cpx #PERSON * 2
    bne rival
    set_argument ARG_SPENT
    lda #TEXT_MAHJONG_OWN_SECONDS
    bra show
rival:
    set_argument ARG_DIGIT
    lda #TEXT_MAHJONG_SECONDS
show:
    ldy seconds_slots,x
    bra show_on_plate
.endproc

; Starts a seat's turn, unless it has begun.
; In:       A = seat
.proc mahjong_light_seat
    cmp mahjong_lit_seat
    beq done
    jsr mahjong_reserve
    ldx mahjong_lit_seat
    sta mahjong_lit_seat
    txa
    cmp #MAHJONG_NO_SEAT
    beq :+
    asl
    tax
    jsr refresh_plate
:   lda mahjong_lit_seat
    asl
    tax
    jsr refresh_plate
    ldx #PERSON * 2
    ldy #SLOT_MAHJONG_MAHJONG_PROMPT
    jsr ink_slot
    lda mahjong_lit_seat
    jsl match_begin_turn
    lda #TEXT_MAHJONG_YOUR_TURN
    ldx mahjong_lit_seat
    beq :+
    lda #TEXT_MAHJONG_RIVALS_TURN
:   jsr mahjong_set_prompt
    jmp mahjong_busy_frame
done:
    rts
.endproc

; In:       A = string
.proc mahjong_set_prompt
    jsr mahjong_reserve
    sta mahjong_prompt
    .assert * = show_prompt, error, "falls through"
.endproc

.proc show_prompt
    lda mahjong_prompt
    cmp #TEXT_MAHJONG_ASK_CHOOSE
    beq chosen
    cmp #TEXT_MAHJONG_RIVALS_TURN
    bne show
    lda mahjong_lit_seat
    asl
    tax
    jsr find_own_name
    lda match_cast,x
    bcc name
    lda #TEXT_MAHJONG_RUNGS_TURN
    bra place
chosen:
    ldx mahjong_cursor
    lda mahjong_faces,x
    sta named
name:
    set_argument ARG_PIECE
show:
    lda mahjong_prompt
place:
    ldx #PERSON * 2
    ldy #SLOT_MAHJONG_MAHJONG_PROMPT
    jmp show_on_plate
.endproc

; Has the prompt name the piece under the cursor, if this frame is free.
.proc mahjong_name_piece
    ldx mahjong_cursor
    lda mahjong_faces,x
    cmp named
    beq done
    lda mahjong_reserved
    bne done
    inc mahjong_reserved
    bra show_prompt
done:
    rts
.endproc

; Shows mahjong_wall_shown beside the wall.
.proc mahjong_show_wall
    lda mahjong_wall_shown
    set_argument ARG_WALL
    show_text TEXT_MAHJONG_WALL, SLOT_MAHJONG_MAHJONG_WALL
    rts
.endproc

; A frame with a press in it is left to the cursor.
.proc mahjong_update_seconds
    lda pad_repeated
    ora mahjong_ending
    ora mahjong_reserved
    bne done
    lda mahjong_lit_seat
    cmp #MAHJONG_NO_SEAT
    beq done
    asl
    tax
    lda #MOST_SECONDS
    cpx #PERSON * 2
    beq :+
    lda #MOST_RIVAL_SECONDS
:   cmp stopwatch_seconds
    bcc :+
    lda stopwatch_seconds
:   cmp mahjong_seconds_shown,x
    beq done
    sta mahjong_seconds_shown,x
    inc mahjong_reserved
    jmp show_seconds
done:
    rts
.endproc
