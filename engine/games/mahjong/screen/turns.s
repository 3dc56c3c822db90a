; The hand's loop, and the computers' part in it.
.include "games/mahjong/screen/screen.inc"

LEAST_THOUGHT = 18                  ; frames for which a rival is seen to look at its hand

.segment "BSS_MAHJONG"
mahjong_needs_deal: .res 2

.segment "MAHJONG"

; Game::play.
.proc mahjong_take_turns
    lda mahjong_needs_deal
    beq dealt
    stz mahjong_needs_deal
    jsr mahjong_reserve
    lda #MAHJONG_GAME_SIZE
    jsl match_keep
    jsr mahjong_deal
dealt:
    jsr mahjong_show_own_waits
next:
    lda mahjong_ending
    beq :+
    jmp mahjong_finish
:   jsr decide
    jsr mahjong_perform
    bra next
.endproc

; Out:      A = the verb, X = the piece
.proc decide
    lda mahjong_phase
    cmp #MAHJONG_PHASE_DRAW
    beq draw
    lda mahjong_seat
    bne ask_computer
    jsr mahjong_light_seat
    jmp mahjong_ask_person
draw:
    lda mahjong_seat
    jsr mahjong_light_seat
    jsr mahjong_frame
    lda #MAHJONG_DRAW
    ldx #0
    rts
.endproc

; A rival that passes is never lit, which would give its hand away.
.proc ask_computer
    lda match_setup + Setup::level
    start_thinker mahjong_think
    lda mahjong_phase
    cmp #MAHJONG_PHASE_DISCARD
    bne await
    lda mahjong_seat
    jsr mahjong_light_seat
    ldx #LEAST_THOUGHT
    jsr mahjong_linger
await:
    await_thinker mahjong_frame
    cmp #MAHJONG_PASS
    beq :+
    lda mahjong_seat
    jsr mahjong_light_seat
:   lda thinker_a
    ldx thinker_x
    rts
.endproc
