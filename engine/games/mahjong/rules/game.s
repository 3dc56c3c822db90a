; A hand's state, how it starts, and which actions it allows.
.include "games/mahjong/rules/hand.inc"

.export mahjong_format, mahjong_game_end

FORMAT = 1

.segment "BSS_MAHJONG"
mahjong_page:           .res hand_end
mahjong_game:
mahjong_format:         .res 2
mahjong_options:        .res 2
mahjong_dealer:         .res 2
mahjong_phase:          .res 2
mahjong_seat:           .res 2
mahjong_latest:         .res 2
mahjong_can_win:        .res 2
mahjong_wall_left:      .res 2
mahjong_ending:         .res 2
mahjong_winner:         .res 2
mahjong_fed_by:         .res 2
mahjong_winning_hand:   .res 6
mahjong_discard_count:  .res 2
mahjong_discards:       .res MAHJONG_WALL_SIZE * 2
mahjong_hands:          .res MAHJONG_SEATS * HAND_STRIDE
mahjong_shuffle:        .tag Shuffle
mahjong_game_end:
.assert mahjong_game_end - mahjong_game = MAHJONG_GAME_SIZE, error, "MAHJONG_GAME_SIZE is out of date; change FORMAT with it"

.segment "MAHJONG"

; By phase: a bit for each verb that it allows.
phase_verbs:
    .word 1 << MAHJONG_DRAW
    .word 1 << MAHJONG_DISCARD | 1 << MAHJONG_WIN
    .word 1 << MAHJONG_WIN | 1 << MAHJONG_PASS
    .word 1 << MAHJONG_CLAIM | 1 << MAHJONG_PASS
.assert * - phase_verbs = MAHJONG_PHASE_OVER * 2, error, "phase_verbs needs one word for each phase"

; Entry:    A16 I16, by JSL
; In:       A = the seed's low word, Y = its high word, X = option bits + 256 * the dealer's seat
; Clobbers: A, X, Y
.proc mahjong_new_game
    phx
    ldx #mahjong_shuffle
    jsl box_shuffle
    plx
    .assert * = mahjong_start_hand, error, "falls through"
.endproc

; The same with the deal that is in mahjong_shuffle.
.proc mahjong_start_hand
    enter_page mahjong_page
    phx
    clear_words mahjong_game, MAHJONG_GAME_SIZE - .sizeof(Shuffle)
    lda_byte 1,s
    sta mahjong_options
    pla
    xba
    and #MAHJONG_SEATS - 1
    sta mahjong_dealer
    sta mahjong_seat
    lda #FORMAT
    sta mahjong_format
    lda #MAHJONG_PHASE_DRAW
    sta mahjong_phase
    lda #MAHJONG_WALL_SIZE
    sta mahjong_wall_left
    lda #MAHJONG_NO_SEAT
    sta mahjong_winner
    sta mahjong_fed_by
    jsr deal_hands
    jsr mahjong_publish
    leave_page
.endproc

.proc deal_hands
    ldy #MAHJONG_SEATS * MAHJONG_HAND_SIZE - 1
next:
    tya
    and #.loword(-MAHJONG_HAND_SIZE)
    .assert HAND_STRIDE = MAHJONG_HAND_SIZE * 8, error, "three shifts no longer give a hand's offset"
    repeated 3, asl
    sta scratch
    tax
    lda #MAHJONG_NO_SET
    sta mahjong_hands + open_set,x
    lda_byte mahjong_shuffle + Shuffle::deal,y
    asl
    adc scratch
    tax
    inc mahjong_hands,x
    dey
    bpl next
    rts
.endproc

; Goes on with the hand that has been copied into mahjong_game.
; Entry:    A16 I16, by JSL
; Out:      carry set if it is of another format
; Clobbers: A, X, Y
.proc mahjong_resume
    enter_page mahjong_page
    lda mahjong_format
    eor #FORMAT
    cmp #1
    bcs done
    jsr mahjong_publish
    clc
done:
    leave_page
.endproc

; Copies a seat's hand, and the options, into the direct page.
; In:       A = the seat
; Out:      Y = the hand's offset in mahjong_hands
; Clobbers: A, X
.proc mahjong_load_hand
    xba
    .assert HAND_STRIDE = 256 / 8, error, "three shifts no longer give a hand's offset"
    repeated 3, lsr
    pha
    tay
    ldx #0
next:
    lda mahjong_hands,y
    sta held,x
    iny
    iny
    inx
    inx
    cpx #HAND_BYTES
    bcc next
    lda mahjong_options
    sta options
    ply
    rts
.endproc

; Entry:    A16 I16, by JSL
; In:       A = the verb, X = the piece to discard or else 0
; Out:      carry set if refused; A = the code or 0
; Clobbers: X, Y
.proc mahjong_check
    enter_page mahjong_page
    jsr mahjong_judge
    cmp #1
    leave_page
.endproc

.macro refuse code
    lda #code
    rts
.endmacro

; In:       as mahjong_check
; Out:      A = the code or 0, with Z to match
.proc mahjong_judge
    ldy mahjong_phase
    cpy #MAHJONG_PHASE_OVER
    bne :+
    refuse MAHJONG_REFUSED_GAME_OVER
:   sta scratch
    stx scratch + 2
    cmp #MAHJONG_PASS + 1
    bcs bad
    cpx #0
    beq well_formed
    cpx #TABLETOP_PIECES
    bcs bad
    cmp #MAHJONG_DISCARD
    beq well_formed
bad:
    refuse MAHJONG_REFUSED_BAD_ACTION
well_formed:
    asl
    tax
    tya
    asl
    tay
    lda phase_verbs,y
    and mahjong_piece_bits,x
    bne :+
    refuse MAHJONG_REFUSED_NOT_NOW
:   lda scratch
    cmp #MAHJONG_DISCARD
    beq discard
    cmp #MAHJONG_WIN
    bne allowed
    lda mahjong_can_win
    bne allowed
    refuse MAHJONG_REFUSED_NOT_WINNING
discard:
    lda mahjong_seat
    jsr mahjong_load_hand
    lda scratch + 2
    asl
    tax
    lda held,x
    bne :+
    refuse MAHJONG_REFUSED_NOT_HELD
:   jsr mahjong_concealed
    bne allowed
    refuse MAHJONG_REFUSED_IN_OPEN_SET
allowed:
    refuse 0
.endproc
