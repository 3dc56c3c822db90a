; The places where discs lie, what each shows, and what the rules would have it show.
.include "games/mahjong/screen/screen.inc"

CAMP_COLUMNS = MAHJONG_WALL_SIZE / 2
DRAWN_GAP    = 8                    ; before the last piece of the person's rack

.segment "BSS_MAHJONG"
mahjong_faces:  .res SPOTS_END
mahjong_wanted: .res SPOT_WINNING   ; for the racks and the camp
seat:           .res 2
shown:          .res 2              ; that seat's offset in mahjong_shown

.segment "MAHJONG"

; Calls `row` with each run of spots: how many, their size, the first one's top left, and the pitch.
.macro each_row row
    row MAHJONG_HAND_SIZE, DISC_LARGE, OWN_RACK_X, OWN_RACK_Y, DISC_LARGE_PIXELS
    row 1, DISC_LARGE, OWN_RACK_X + MAHJONG_HAND_SIZE * DISC_LARGE_PIXELS + DRAWN_GAP, OWN_RACK_Y, DISC_LARGE_PIXELS
    row (MAHJONG_SEATS - 1) * RACK_SPOTS, DISC_SMALL, RIVAL_X, RIVAL_RACK_Y, DISC_SMALL_PIXELS
    row CAMP_COLUMNS, DISC_MEDIUM, CAMP_X, CAMP_Y, DISC_MEDIUM_PIXELS
    row CAMP_COLUMNS, DISC_MEDIUM, CAMP_X, CAMP_Y + DISC_MEDIUM_PIXELS, DISC_MEDIUM_PIXELS
    row 3, DISC_LARGE, SET_X, CAMP_Y, DISC_LARGE_PIXELS
    row 2, DISC_LARGE, PAIR_X, CAMP_Y, DISC_LARGE_PIXELS
    row RACK_SPOTS, DISC_LARGE, FIVE_X, CAMP_Y, DISC_LARGE_PIXELS
    row MAX_WAITS, DISC_SMALL, WAITS_X, WAITS_Y, DISC_SMALL_PIXELS + 8
    row 1, DISC_MEDIUM, WALL_X + 22, WALL_Y - 4, DISC_MEDIUM_PIXELS
.endmacro
.assert RIVAL_WIDTH = RACK_SPOTS * DISC_SMALL_PIXELS, error, "the rivals' racks are listed as one row"

.macro lefts count, size, left, top, pitch
    .repeat count, index
        .word left + index * (pitch)
    .endrepeat
.endmacro

.macro tops count, size, left, top, pitch
    .repeat count
        .word top
    .endrepeat
.endmacro

.macro sizes count, size, left, top, pitch
    .repeat count
        .word size
    .endrepeat
.endmacro

mahjong_spot_x:     each_row lefts
mahjong_spot_y:     each_row tops
mahjong_spot_sizes: each_row sizes
.assert * - mahjong_spot_sizes = SPOTS_END, error, "each_row and the SPOT_ constants disagree"

; By seat * 2: its first spot.
mahjong_racks:
    .repeat MAHJONG_SEATS, seat
        .word seat * RACK
    .endrepeat

; In:       A = a face, or a frame of a flip; X = spot, which is kept
.proc mahjong_put
    cmp mahjong_faces,x
    bne place
    rts
.endproc

; As mahjong_put, whatever the spot shows.
.proc place
    sta mahjong_faces,x
    phx
    add mahjong_spot_sizes,x
    pha
    ldy mahjong_spot_y,x
    lda mahjong_spot_x,x
    tax
    pla
    jsl place_disc
    plx
    rts
.endproc

; Puts every disc on a bare table.
.proc mahjong_place_all
    ldx #0
next:
    lda mahjong_faces,x
    cmp #DISC_NONE
    beq :+
    jsr place
:   next_spot SPOTS_END, next
    rts
.endproc

; Draws nothing.
.proc mahjong_empty_spots
    lda #DISC_NONE
    ldx #0
next:
    sta mahjong_faces,x
    next_spot SPOTS_END, next
    rts
.endproc

; Fills mahjong_wanted from the rules' state.
.proc mahjong_arrange
    lda #DISC_NONE
    ldx #0
empty:
    sta mahjong_wanted,x
    next_spot SPOT_WINNING, empty
    stz seat
    stz shown
next:
    jsr arrange_rack
    lda shown
    add #MAHJONG_SHOWN_SIZE
    sta shown
    inc seat
    lda seat
    cmp #MAHJONG_SEATS
    bcc next

    lda mahjong_discard_count
    asl
    tax
    bra more
discard:
    lda_byte mahjong_discards,x
    sta mahjong_wanted + SPOT_CAMP,x
more:
    dex
    dex
    bpl discard
    rts
.endproc

.proc arrange_rack
    lda seat
    asl
    tay
    ldx mahjong_racks,y
    ldy shown
    lda mahjong_shown + MahjongShown::open_set,y
    cmp #MAHJONG_NO_SET
    beq concealed
    .repeat ::OPEN_SET / ::SPOT, member
        lda mahjong_shown + MahjongShown::open_pieces + member,y
        jsr want
    .endrepeat
concealed:
    lda mahjong_shown + MahjongShown::count,y
    pha
    phx
next:
    jsr concealed_face
    jsr want
    iny
    lda 3,s
    dec
    sta 3,s
    bne next
    ply
    pla
    lda seat
    cmp mahjong_seat
    bne done
    lda mahjong_phase
    cmp #MAHJONG_PHASE_DISCARD
    beq move_latest_last
    lda mahjong_winner
    cmp seat
    beq move_latest_last
done:
    rts
.endproc

; In:       Y = the first concealed spot, X = the end of the rack
.proc move_latest_last
    dex
    dex
    phx
next:
    tya
    cmp 1,s
    bcs done
    lda mahjong_wanted,y
    cmp mahjong_latest
    bne :+
    ldx mahjong_wanted + SPOT,y
    sta mahjong_wanted + SPOT,y
    txa
    sta mahjong_wanted,y
:   iny
    iny
    bra next
done:
    plx
    rts
.endproc

; In:       Y = `shown` + the piece's index. Keeps X and Y.
.proc concealed_face
    lda seat
    beq face_up
    lda mahjong_ending
    bne face_up
    lda #DISC_BACK
    rts
face_up:
    lda mahjong_shown + MahjongShown::pieces,y
    rts
.endproc

; In:       A's low byte = a face, X = spot, which moves on
.proc want
    and #$FF
    sta mahjong_wanted,x
    inx
    inx
    rts
.endproc

; In:       A = seat
; Out:      A = how far into its rack the concealed pieces start: 0 or OPEN_SET, with Z to match
; Clobbers: Y
.proc mahjong_first_concealed
    .assert MAHJONG_SHOWN_SIZE = 16, error, "four shifts no longer give a seat's offset"
    repeated 4, asl
    tay
    lda mahjong_shown + MahjongShown::open_set,y
    eor #MAHJONG_NO_SET
    beq done
    lda #OPEN_SET
done:
    rts
.endproc
