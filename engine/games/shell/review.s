; After a game: its moves step by step, those on which it turned, and playing on from any of them.
.include "games/shell/review.inc"

STEP_LINES   = 170                  ; of a frame, to place a disc and still draw the sprites
BUTTONS_DONE = BUTTON_A | BUTTON_B | BUTTON_START

.segment "BSS"
review_open:    .res 2
review_last:    .res 2
review_ply:     .res 2
wanted:         .res 2              ; the ply that the pad asks for
answers:        .res 2              ; the buttons that end the review
pressed:        .res 2              ; and those of them that have been
routines:       .res 3              ; the game's Review

.segment "GAMES"

; Keeps A, Y and the carry on the way in.
.macro call_review routine
    ldx #Review::routine
    jsl call
.endmacro

; Call it before match_finish, and start a thinker that finds the turns while the game's end is shown.
; In:       A = the game's plies, X = its Review
.proc review_offer
    sta review_last
    stx routines
    a8
    phb
    pla
    sta routines + 2
    a16
    lda #.loword(review)
    sta match_review
    lda #.loword(review >> 8)
    sta match_review + 1
    rtl
.endproc

; In:       X = a routine's offset in Review
.proc call
    phb
    pha
    pha
    php
    txa
    add routines
    tax
    lda a:0,x
    dec
    sta 4,s
    plp
    pla
    rtl
.endproc

; The shell's match_review.
.proc review
    phb
    lda routines + 1
    pha
    plb
    plb
    ldx #BUTTONS_DONE
    bcs :+
    ldx #BUTTONS_DONE - BUTTON_A
:   stx answers
    stz pressed
    lda text_arguments + 2 * ARG_SIDE
    pha
    lda review_last
    sta review_ply
    sta wanted
    jsr open
    jsr browse
    play_effect EFFECT_CONFIRM
    jsl talk_stop
    lda pressed
    and #BUTTON_A
    bne play_on

    lda review_last
    sta review_ply
    call_review show
    call_review close
    clc
    bra leave
play_on:
    jsr choose_restart
    sta review_ply
    call_review play_on
    sec
leave:
    pla
    set_argument ARG_SIDE
    stz review_open
    plb
    rtl
.endproc

.proc open
    await_thinker frame_without_pad
    inc review_open
    lda answers
    and #BUTTON_A
    cmp #BUTTON_A
    call_review open
    jsl review_frame
    ldx #TEXT_REVIEW_CALM
    lda turn_count
    beq say
    set_argument ARG_TURNS
    ldx #TEXT_REVIEW_TURNS
say:
    txa
    ldy #CAST_RED_ADVISOR | FACE_HAPPY << 8
    .assert * = say_and_stay, error, "falls through"
.endproc

; In:       A = string, Y = speaker + 256 * face
.proc say_and_stay
    call_review say
    stz speech_linger
    .repeat ::SPEECH_FRAMES
        jsl review_frame
    .endrepeat
    rts
.endproc

.proc frame_without_pad
    jsl match_busy_frame
    rts
.endproc

; Follows the pad until it has given an answer.
.proc browse
    jsl review_frame
    lda wanted
    cmp review_ply
    beq arrived
    sta review_ply
    jsl talk_stop
    call_review show
    lda wanted
    cmp review_ply
    bne browse
    jsl turns_find
    bmi browse
    jsr tell_turn
    bra browse
arrived:
    lda pressed
    beq browse
    rts
.endproc

; Ends a frame. The pad is heard in each, however far behind the board is.
.proc review_frame
    jsl match_busy_frame
    lda pressed
    bne done
    lda pad_pressed
    and answers
    sta pressed
    bne done
    lda pad_pressed
    and #BUTTON_X
    bne next_turn
    lda pad_repeated
    jsl mirror_buttons
    ldx wanted
    bit #BUTTON_LEFT
    bne back
    bit #BUTTON_RIGHT
    beq done
    cpx review_last
    beq done
    inx
    bra step
back:
    dex
    bmi done
step:
    stx wanted
    play_effect EFFECT_CURSOR
done:
    rtl
next_turn:
    lda wanted
    jsr turn_after
    bpl step
    lda #0
    jsr turn_after
    bpl step
    rtl
.endproc

; Ends the frame unless it has time for a label, or for a disc that is not large.
.proc review_await_room
    jsl frame_lines_left
    cmp #STEP_LINES
    bcc review_frame
    rtl
.endproc

; In:       A = a ply
; Out:      X and N = the first later one on which the game turned, or less than 0
.proc turn_after
    pha
    ldy #$FFFF
    ldx #TURNS_SIZE - .sizeof(Turn)
next:
    lda 1,s
    cmp f:turns + Turn::ply,x
    bcs more
    tya
    cmp f:turns + Turn::ply,x
    bcc more
    lda f:turns + Turn::ply,x
    tay
more:
    repeated .sizeof(Turn), dex
    bpl next
    pla
    tyx
    rts
.endproc

; Has the piece that the move cost say so.
; In:       X = the turn's offset
.proc tell_turn
    lda f:turns + Turn::cost,x
    pha
    jsl review_frame
    lda 1,s
    set_argument ARG_PIECE
    cmp #CAST_BLACK_GENERAL
    lda #0
    rol
    set_argument ARG_SIDE
    lda 1,s
    call_review mark_turn
    tax
    pla
    ora #FACE_SURPRISED << 8
    tay
    txa
    jmp say_and_stay
.endproc

; A person gets the move: the latest that one could choose, and on a turn of their own making, that move again.
; Out:      A = the ply
.proc choose_restart
    lda review_ply
    jsr may_move
    bcc back
    ldx match_setup + Setup::people
    beq done
    jsl turns_find
    bmi done
back:
    cmp #0
    beq done
    dec
    jsr may_move
    bcc back
done:
    rts
.endproc

; As Review::may_move. Keeps A.
.proc may_move
    pha
    call_review may_move
    pla
    rts
.endproc
