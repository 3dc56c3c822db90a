; Who sits where, and each seat's name and seconds on screen.
.include "games/shell/ladder.inc"
.export match_seconds

NO_SLOT       = $FFFF
LENT          = $8000               ; added to a slot
SECONDS_LIMIT = 999
PIECE_KINDS   = CAST_BLACK_GENERAL

.segment "BSS"
match_cast:     .res 2 * MATCH_SEATS
match_rung:     .res 2                  ; its address
match_seat:     .res 2
match_pad:      .res 2
match_seconds:  .res 2 * MATCH_SEATS    ; of each seat's present or latest move
match_seconds_text: .res 2
name_slots:     .res 2 * MATCH_SEATS
seconds_slots:  .res 2 * MATCH_SEATS

.segment "SCENES"

opponents:  .word CAST_BLACK_SOLDIER, CAST_BLACK_HORSE, CAST_BLACK_GENERAL

; Out:      A = the piece that plays seat 1 in free play; match_rung
.proc match_opponent_for_level
    stz match_rung
    jsr ladder_present_rung
    bcc by_level
    stx match_rung
    lda_rung opponent
    rts
by_level:
    ldx #0
    lda match_setup + Setup::people
    bne found
    lda match_setup + Setup::level
    cmp #LEVEL_COUNT
    bcs found
    asl
    tax
found:
    lda opponents,x
    rts
.endproc

; In:       A = the opponent
; Out:      A = the piece that plays seat 0: the player's own, unless the story or the opponent has a claim
.proc match_player_against
    cmp player_portrait
    beq hero
    lda match_is_errand
    bne hero
    lda player_portrait
    rts
hero:
    lda #MATCH_HERO
    rts
.endproc

; Gives each seat its piece, and starts the turn and the seconds anew.
.proc match_cast_seats
    stz match_seat
    stz match_pad
    .repeat ::MATCH_SEATS, seat
        stz match_seconds + 2 * seat
    .endrepeat
    stz talk_muted
    stz talk_muted + 2
    jsr match_opponent_for_level
    ldx match_is_errand
    beq known
    lda match_request + Request::opponent
known:
    sta match_cast + 2
    jsr match_player_against
    sta match_cast
    lda #CAST_RED_ELEPHANT
    jsr unless_seated
    sta match_cast + 4
    lda #CAST_RED_CANNON
    jsr unless_seated
    sta match_cast + 6
    rts
.endproc

; A piece talks with the face of its character. So against the computer, the player and the opponent keep quiet about
; captures that their pieces make for the other one.
; In:       A = the side that seat 0 plays: 0 red, 1 black. Keeps A
.proc match_take_sides
    ldx match_setup + Setup::people
    bne done
    ldx match_cast + 2
    inx
    ldy #0
    cmp #0
    beq red
    pha
    lda match_cast
    cmp #PIECE_KINDS
    bcc :+
    sbc #PIECE_KINDS
:   tay
    iny
    pla
    cpx #CAST_BLACK_GENERAL + 1
    bcs mute
    bra opponent_talks
red:
    cpx #CAST_BLACK_GENERAL + 1
    bcc mute
opponent_talks:
    ldx #0
mute:
    sty talk_muted
    stx talk_muted + 2
done:
    rtl
.endproc

; Most languages give both colours one name, and two seats must not share it.
; In:       A = a red piece
; Out:      A = that piece, or the advisor if it is the player's or the opponent is of its kind
.proc unless_seated
    cmp match_cast
    beq other
    cmp match_cast + 2
    beq other
    tax
    add #PIECE_KINDS
    cmp match_cast + 2
    beq other
    txa
    rts
other:
    lda #CAST_RED_ADVISOR
    rts
.endproc

; In:       A = seat
; Out:      carry set if a person plays it. Keeps A, X and Y
.proc match_is_person
    cmp #1
    bcc person
    bne computer
    lda match_setup + Setup::people
    cmp #PEOPLE_ONE_PAD
    lda #1
    rtl
person:
    sec
    rtl
computer:
    clc
    rtl
.endproc

; Forgets the seats' slots, and has the Game show its text.
.proc match_labels
    jsr match_forget_slots
    lda #TEXT_MATCH_SECONDS
    sta match_seconds_text
    call_game labels
    rts
.endproc

; No seat's name or seconds show until match_show_seat.
.proc match_forget_slots
    lda #NO_SLOT
    .repeat ::MATCH_SEATS, seat
        sta name_slots + 2 * seat
        sta seconds_slots + 2 * seat
    .endrepeat
    rts
.endproc

; For `labels`: shows a seat's name and seconds, and keeps both up to date from then on.
; In:       A = seat, X = a slot of the box player-name, Y = a slot of the box player-seconds
.proc match_show_seat
    phx
    asl
    tax
    tya
    sta seconds_slots,x
    pla
    sta name_slots,x
    phx
    jsr show_name
    plx
    jsr ink_name
    jsr show_seconds
    rtl
.endproc

; Leaves one of match_show_seat's slots to the game, until match_reclaim_slot or the next `labels`.
; In:       X = the slot, which is kept
.proc match_lend_slot
    phx
    jsr find_slot
    ora #LENT
    sta name_slots,x
    plx
    rtl
.endproc

; Shows the name or the seconds in that slot again.
; In:       X = the slot
.proc match_reclaim_slot
    jsr find_slot
    sta name_slots,x
    cpx #seconds_slots - name_slots
    bcs seconds
    phx
    jsr show_name
    plx
    jsr ink_name
    rtl
seconds:
    txa
    sbc #seconds_slots - name_slots
    tax
    jsr show_seconds
    rtl
.endproc

; In:       X = a seat's slot
; Out:      A = that slot, X = its offset from name_slots
.proc find_slot
    phx
    ldx #4 * MATCH_SEATS
next:
    dex
    dex
    lda name_slots,x
    and #.loword(~LENT)
    cmp 1,s
    bne next
    pla
    rts
.endproc

; Lights a seat's name, starts its seconds from 0, and sets match_seat and match_pad.
; In:       A = seat
.proc match_begin_turn
    ldx match_seat
    sta match_seat
    txa
    asl
    tax
    jsr ink_name
    jsl stopwatch_restart
    lda match_seat
    asl
    tax
    jsr ink_name
    stz match_pad
    lda match_setup + Setup::people
    cmp #PEOPLE_TWO_PADS
    bne pad_known
    .assert PAD_2 = PAD_1 + 2, error, "a seat's pad is found by adding"
    txa
    adc #PAD_1 - 1                  ; carry is set
    sta match_pad
pad_known:
    jsr match_update_seconds
    rtl
.endproc

; Shows the stopwatch at the seat to move, if it has changed.
.proc match_update_seconds
    lda match_seat
    asl
    tax
    lda stopwatch_seconds
    cmp #SECONDS_LIMIT + 1
    bcs done
    cmp match_seconds,x
    beq done
    sta match_seconds,x
    bra show_seconds
done:
    rts
.endproc

; In:       X = twice a seat, as for the two below
.proc show_seconds
    lda seconds_slots,x
    bmi done
    lda match_seconds,x
    set_argument ARG_SECONDS
    lda seconds_slots,x
    tax
    lda match_seconds_text
    jsl text_show
done:
    rts
.endproc

; Keeps X.
.proc ink_name
    phx
    ldy #INK_DARK
    txa
    lsr
    cmp match_seat
    bne chosen
    ldy #INK_GOLD
chosen:
    lda name_slots,x
    bmi done
    tax
    tya
    jsl text_set_ink
done:
    plx
    rts
.endproc

; On an errand or a ladder, a character keeps its own name. Leaves the argument `piece` as the game set it.
.proc show_name
    lda text_arguments + 2 * ARG_PIECE
    pha
    lda match_cast,x
    set_argument ARG_PIECE
    ldy match_rung
    beq no_rung
    cpx #2
    bne no_rung
    phx
    tyx
    lda_rung name
    plx
    tay
    bra show
no_rung:
    ldy match_is_errand
    beq unnamed
    phx
    ldx #.loword(list_errand_names)
    jsl find_speakers_line
    plx
    tay
    bcs show
unnamed:
    ldy #TEXT_MATCH_NAME_PIECE
    txa
    lsr
    jsl match_is_person
    bcc show
    ldy #TEXT_MATCH_NAME_YOU
    lda match_setup + Setup::people
    beq show
    ldy #TEXT_MATCH_NAME_1
    txa
    beq show
    ldy #TEXT_MATCH_NAME_2
show:
    lda name_slots,x
    tax
    tya
    jsl text_show
    pla
    set_argument ARG_PIECE
    rts
.endproc
