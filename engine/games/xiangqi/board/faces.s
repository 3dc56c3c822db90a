; How the pieces feel: glad to be picked up, worried when they could be won, and knocked off to camp when they are taken.
.include "games/xiangqi/board/internal.inc"

MOST_WORRIED  = 16
FLIGHT_SLOT   = 1                   ; of the discs' sprites
FRIGHT_FRAMES = 3                   ; the sprite is made in the last, as the two before are busy with the taker's
FLIGHT_FRAMES = 32
FINE          = 4                   ; bits below a pixel
GRAVITY       = 3
ABOVE         = 64                  ; added to the height, so that an arc may leave the screen
CAMP_X        = FIGURE_XIANGQI_FAR_FACE_X + (PORTRAIT_SIZE - DISC_MEDIUM_PIXELS) / 2
FAR_CAMP_Y    = FIGURE_XIANGQI_FAR_BENCH_Y - DISC_SMALL_PIXELS / 2
NEAR_CAMP_Y   = FIGURE_XIANGQI_NEAR_BENCH_Y - DISC_SMALL_PIXELS / 2
.assert FLIGHT_FRAMES = 2 << FINE, error, "half of a distance is its speed"

.segment "BSS_XIANGQI"
board_fright:   .res 2              ; frames until the piece that is being taken can fly
board_flight:   .res 2              ; frames for which it still does
worried_size:   .res 2
victim:         .res 2              ; its square until it flies, else XIANGQI_NO_SQUARE

.segment "HIGH_XIANGQI"
worried:        .res 2 * MOST_WORRIED       ; a square + 256 * what draw_disc_face takes
victim_disc:    .res 2
victim_side:    .res 2
place:          .res 4              ; x and y
speed:          .res 4

.segment "XIANGQI"

; Leaves every face calm, and nothing in the air.
.proc board_calm
    stz worried_size
    stz board_fright
    stz board_flight
    lda #XIANGQI_NO_SQUARE
    sta victim
    rts
.endproc

; Takes the worried faces from the rules.
.proc board_read_faces
    stz worried_size
    ldx #XIANGQI_SQUARES - 1
next:
    lda f:xiangqi_threatened,x
    lsr
    bcc more
    phx
    jsl board_worry
    plx
more:
    dex
    bpl next
    rts
.endproc

; Has the piece on a square, if there is one, look worried until the position is next shown.
; In:       X = the square
.proc board_worry
    lda #MOOD_WORRIED
    jsr board_face_for
    bcc done
    ldy worried_size
    cpy #2 * MOST_WORRIED
    bcs done
    xba
    phx
    ora 1,s
    plx
    tyx
    sta f:worried,x
    inx
    inx
    stx worried_size
done:
    rtl
.endproc

; In:       A = a MOOD_, X = a square, which is kept
; Out:      carry set if a piece shows its face there, and A = what draw_disc_face takes
.proc board_face_for
    pha
    jsr board_face_at
    .assert * = face_of_disc, error, "falls through"
.endproc

; In:       A = as from board_face_at, and the MOOD_ on the stack
.proc face_of_disc
    cmp #DISC_BACK
    bcs none
    cmp #XIANGQI_KINDS
    pla
    bcc red
    adc #MOODS - 1                  ; carry is set
red:
    sec
    rts
none:
    pla
    clc
    rts
.endproc

; As board_face_for, for the piece that is taken.
.proc victims_face
    pha
    lda f:victim_disc
    bra face_of_disc
.endproc

; For board_play: a piece on the square sees what is coming.
; In:       X = the square
.proc board_frighten
    jsr board_piece_at
    cmp #XIANGQI_NO_PIECE
    beq done
    cmp #XIANGQI_KINDS
    lda #0
    rol
    sta f:victim_side
    jsr board_face_at
    sta f:victim_disc
    stx victim
    stz board_flight
    lda #FRIGHT_FRAMES
    sta board_fright
done:
    rts
.endproc

; Once the taker has arrived, sends the piece that it took on its way.
.proc board_knock_off
    lda victim
    cmp #XIANGQI_NO_SQUARE
    beq done
    jsr board_corner_of
    phy
    phx
    lda #CAMP_X
    sub 1,s
    jsr halve
    sta f:speed
    pla
    repeated ::FINE, asl
    sta f:place
    lda f:victim_side
    eor board_near_side
    lsr
    lda #NEAR_CAMP_Y
    bcc :+
    lda #FAR_CAMP_Y
:   sub 1,s
    jsr halve
    sub #GRAVITY * FLIGHT_FRAMES / 2
    sta f:speed + 2
    pla
    add #ABOVE
    repeated ::FINE, asl
    sta f:place + 2
    lda #FLIGHT_FRAMES
    sta board_flight
    lda #XIANGQI_NO_SQUARE
    sta victim
done:
    rts
.endproc

; In, out:  A, signed
.proc halve
    cmp #$8000
    ror
    rts
.endproc

; Takes a flight one frame further.
.proc board_draw_flight
    lda board_flight
    beq done
    dec board_flight
    lda f:speed + 2
    add #GRAVITY
    sta f:speed + 2
    add f:place + 2
    sta f:place + 2
    lda f:speed
    add f:place
    sta f:place
    lda #MOOD_DIZZY
    jsr victims_face
    bcc disc
    jsr flight_corner
    jsl draw_disc_face
disc:
    jsr flight_corner
    lda #FLIGHT_SLOT | SPRITE_BEHIND_WINDOWS
    jsl draw_disc_sprite
done:
    rts
.endproc

; Out:      X, Y. Keeps A
.proc flight_corner
    pha
    lda f:place
    repeated ::FINE, lsr
    tax
    lda f:place + 2
    repeated ::FINE, lsr
    sub #ABOVE
    tay
    pla
    rts
.endproc

; The faces of the pieces that lie on the board.
.proc board_draw_faces
    jsr draw_victim
    ldx worried_size
    bra more
next:
    lda f:worried,x
    phx
    jsr draw_worried
    plx
more:
    dex
    dex
    bpl next
    rts
.endproc

; In:       A = an entry of `worried`
.proc draw_worried
    tay
    and #$00FF
    cmp victim
    beq done
    cmp board_vacated
    beq done
    tax
    tya
    xba
    and #$00FF
    bra draw_face_on
done:
    rts
.endproc

.proc draw_victim
    ldx victim
    cpx #XIANGQI_NO_SQUARE
    beq draw_worried::done
    lda board_fright
    beq ready
    dec board_fright
    bne ready
    lda f:victim_disc
    add #DISC_MEDIUM
    ldx #FLIGHT_SLOT
    jsl load_disc_sprite
    ldx victim
ready:
    lda #MOOD_SURPRISED
    jsr victims_face
    bcc draw_worried::done
    .assert * = draw_face_on, error, "falls through"
.endproc

; In:       A = what draw_disc_face takes, X = a square
.proc draw_face_on
    pha
    txa
    jsr board_corner_of
    pla
    jsl draw_disc_face
    rts
.endproc
