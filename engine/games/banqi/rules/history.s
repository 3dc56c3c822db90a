; The actions that led to the position. Each holds what it takes to undo it, so a game is gone through from its end, and
; a history that lacks its beginning is as good as any.
.include "games/banqi/rules/position.inc"
.include "games/banqi/rules/history.inc"

.segment "BSS_BANQI"
banqi_plies:        .res 2
rewound:            .res 2          ; the ply of the thinker's position, and its seat and count of pieces taken
rewound_seat:       .res 2
rewound_taken:      .res 2

.segment "HIGH_BANQI"
banqi_history:      .res 2 * BANQI_MOST_PLIES
banqi_kept:         .res BANQI_KEPT_MAX_SIZE
covered:            .res 2 * BANQI_SQUARES

.define KEPT(variable) f:banqi_kept + (variable - banqi_game)

.segment "BANQI"

; Clobbers A, X and Y.
.macro move_block source, target
    phb
    mvn #^source, #^target
    plb
.endmacro

; As banqi_play, for a legal action, which joins the history.
.proc banqi_play_on_record
    entry = 1
    seat  = 3
    ldy banqi_seat
    phy
    pha
    cmp #BANQI_NO_SQUARE
    beq stop
    lda_byte banqi_cells,x
    cmp #BANQI_FACE_DOWN
    bne :+
    lda #PLY_TURNS_UP
    bra play
:   lda #0
play:
    ply
    pha
    tya
    jsl banqi_play
    lda banqi_last_to
    xba
    ora banqi_last_from
    ldx banqi_last_taken
    cpx #BANQI_EMPTY
    beq :+
    ora #PLY_TAKES
:   ora entry,s
    sta entry,s
    lda banqi_seat
    eor seat,s
    beq :+
    lda #PLY_ENDS_TURN
:   ora entry,s
    jsr append
    bra done
stop:                               ; it is no ply: the last take becomes the end of its turn
    jsl banqi_play
    lda banqi_plies
    beq done
    asl
    tax
    lda f:banqi_history - 2,x
    ora #PLY_ENDS_TURN
    sta f:banqi_history - 2,x
done:
    pla
    pla
    rtl
.endproc

; In:       A = a ply's word. The oldest makes way if it must
.proc append
    pha
    lda banqi_plies
    cmp #BANQI_MOST_PLIES
    bcc room
    ldx #.loword(banqi_history + 2)
    ldy #.loword(banqi_history)
    lda #2 * (BANQI_MOST_PLIES - 1) - 1
    move_block banqi_history, banqi_history
    dec banqi_plies
room:
    lda banqi_plies
    asl
    tax
    inc banqi_plies
    pla
    sta f:banqi_history,x
    rts
.endproc

; Fills banqi_kept.
; Out:      A = its size
.proc banqi_pack
    ldx #banqi_game
    ldy #.loword(banqi_kept)
    lda #BANQI_GAME_SIZE - 1
    move_block banqi_game, banqi_kept
    lda banqi_plies
    beq done
    cmp #BANQI_KEPT_PLIES
    bcc :+
    lda #BANQI_KEPT_PLIES
:   asl
    pha
    lda banqi_plies
    asl
    adc #.loword(banqi_history)
    sub 1,s
    tax
    lda 1,s
    dec
    move_block banqi_history, banqi_kept
    pla
done:
    add #BANQI_GAME_SIZE
    rtl
.endproc

; Goes on with the game in banqi_kept.
; In:       A = its size
; Out:      as banqi_resume
.proc banqi_unpack
    sub #BANQI_GAME_SIZE
    cmp #2 * BANQI_KEPT_PLIES + 1
    bcc fits
    rtl
fits:
    lsr
    sta banqi_plies
    jsr restore_game
    lda banqi_plies
    beq done
    asl
    dec
    ldy #.loword(banqi_history)
    move_block banqi_kept, banqi_history
done:
    jml banqi_resume
.endproc

; Out:      X = the address of the kept plies
.proc restore_game
    ldx #.loword(banqi_kept)
    ldy #banqi_game
    lda #BANQI_GAME_SIZE - 1
    move_block banqi_kept, banqi_game
    rts
.endproc

; In:       A = a ply
; Out:      A = the seat to move there. Keeps Y
.proc banqi_seat_at
    asl
    pha
    lda banqi_plies
    asl
    tax
    lda KEPT(banqi_seat)
    pha
    bra more
earlier:
    dex
    dex
    lda f:banqi_history,x
    .assert PLY_ENDS_TURN = $8000, error, "it is the sign"
    bpl more
    pla
    eor #1
    pha
more:
    txa
    cmp 3,s
    bne earlier
    pla
    plx
    rtl
.endproc

; In:       A = a count of pieces taken
; Out:      A = the next that was. Keeps Y
.proc banqi_taken_next
    tax
    lda_byte KEPT(banqi_taken),x
    rtl
.endproc

; As the thinker: gives its page the position at a ply.
; In:       A = the ply
.proc banqi_rewind
    enter_page THINKER_PAGE
    pha
    ldx #.loword(banqi_kept)
    ldy #THINKER_PAGE + board
    lda #POSITION_BYTES - 1
    move_block banqi_kept, banqi_game
    lda KEPT(banqi_seat)
    sta rewound_seat
    lda KEPT(banqi_taken_count)
    sta rewound_taken
    lda banqi_plies
    sta rewound
    pla
    cmp rewound
    beq done
    pha
earlier:
    jsr undo
    lda rewound
    cmp 1,s
    bne earlier
    pla
    jsr find_chain
    jsr count_quiet_turns
    jsr forget_sides
done:
    leave_page
.endproc

; Out:      A = the word of the ply that led to `rewound`; `from` and `to`
.proc read_ply
    lda rewound
    asl
    tax
    lda f:banqi_history - 2,x
    pha
    and #PLY_SQUARE
    asl
    tax
    lda banqi_spots,x
    sta from
    lda 2,s
    and #PLY_SQUARE
    asl
    tax
    lda banqi_spots,x
    sta to
    pla
    rts
.endproc

.proc undo
    jsr read_ply
    dec rewound
    pha
    bit #PLY_ENDS_TURN
    beq :+
    lda rewound_seat
    eor #1
    sta rewound_seat
    change_sides
:   ldx to
    lda board,x
    stz board,x
    ldx from
    sta board,x
    lda 1,s
    and #PLY_TAKES
    beq :+
    dec rewound_taken
    lda rewound_taken
    jsl banqi_taken_next
    asl
    tax
    lda banqi_piece_cells,x
    ldx to
    sta board,x
:   pla
    and #PLY_TURNS_UP
    beq done
    ldx to
    ldy board,x
    lda #FACE_DOWN
    sta board,x
    tyx
    inc unseen - RED,x
done:
    rts
.endproc

.proc find_chain
    stz chain_spot
    lda rewound
    beq done
    jsr read_ply
    bmi done
    lda to
    sta chain_spot
done:
    rts
.endproc

.proc count_quiet_turns
    stz quiet_turns
    lda rewound
    asl
    tax
    beq done
earlier:
    lda f:banqi_history - 2,x
    and #PLY_TAKES | PLY_TURNS_UP
    bne done
    inc quiet_turns
    dex
    dex
    bne earlier
done:
    rts
.endproc

; Before the first flip, nobody has a colour.
.proc forget_sides
    ldx #FIRST_SPOT
next:
    lda board,x
    cmp #RED
    bcs done
    next_spot next
    stz mine
    stz enemy
done:
    rts
.endproc

; Makes the position that banqi_rewind has left the game's. The history stays whole.
.proc banqi_take_rewound
    enter_page banqi_page
    ldx #THINKER_PAGE + board
    ldy #banqi_game
    lda #POSITION_BYTES - 1
    move_block banqi_game, banqi_game
    lda rewound_seat
    sta banqi_seat
    lda rewound_taken
    sta banqi_taken_count
    jsr recall_last_action
    jsr banqi_publish
    leave_page
.endproc

.proc recall_last_action
    lda #BANQI_EMPTY
    sta banqi_last_taken
    lda #BANQI_NO_SQUARE
    sta banqi_last_attacker
    sta banqi_last_from
    sta banqi_last_to
    lda rewound
    beq done
    jsr read_ply
    and #PLY_TAKES
    beq :+
    lda rewound_taken
    dec
    jsl banqi_taken_next
    sta banqi_last_taken
:   ldx from
    lda banqi_squares,x
    sta banqi_last_from
    ldx to
    lda banqi_squares,x
    sta banqi_last_to
done:
    rts
.endproc

; As the thinker, after banqi_take_rewound: drops the later plies, and shuffles the face-down pieces, as the players
; have seen where they lay.
; Out:      A = how many those are
.proc banqi_branch_off
    lda rewound
    sta banqi_plies
    pea 0
    ldy #BANQI_SQUARES - 1
next:
    lda_byte banqi_cells,y
    cmp #BANQI_FACE_DOWN
    bne more
    lda 1,s
    asl
    tax
    tya
    sta f:covered,x
    pla
    inc
    pha
    ldx #banqi_shuffle + Shuffle::random
    jsl random_below
    asl
    tax
    lda f:covered,x
    tax
    a8
    lda banqi_shuffle + Shuffle::deal,x
    xba
    lda banqi_shuffle + Shuffle::deal,y
    sta banqi_shuffle + Shuffle::deal,x
    xba
    sta banqi_shuffle + Shuffle::deal,y
    a16
more:
    dey
    bpl next
    pla
    rtl
.endproc
