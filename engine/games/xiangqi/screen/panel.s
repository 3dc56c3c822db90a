; Beside the board: each player in a camp, the pieces that rest there, and the names and seconds.
.include "games/xiangqi/screen/internal.inc"

LEFT       = FIGURE_XIANGQI_FAR_BENCH_X
FAR_BENCH  = FIGURE_XIANGQI_FAR_BENCH_Y
NEAR_BENCH = FIGURE_XIANGQI_NEAR_BENCH_Y
FACE_RISE  = FAR_BENCH - FIGURE_XIANGQI_FAR_FACE_Y
SPOT       = DISC_SMALL_PIXELS
BADGE      = SPOT - 4

NOT_SHOWN = $FFFF

.segment "BSS_XIANGQI"
xiangqi_faces:  .res 4              ; by seat

.segment "HIGH_XIANGQI"
shown_faces:    .res 4
shown_camp:     .res 2 * XIANGQI_NO_PIECE   ; by piece, how many

.segment "XIANGQI"

benches: .word NEAR_BENCH, FAR_BENCH        ; by seat

counts:
    .word SPRITE_COUNT_2, SPRITE_COUNT_3, SPRITE_COUNT_4, SPRITE_COUNT_5, SPRITE_COUNT_6, SPRITE_COUNT_7, SPRITE_COUNT_8
    .word SPRITE_COUNT_9, SPRITE_COUNT_MANY
MANY = 10

; By kind: along the bench, and up the side. A general is never taken, and his spot is for pieces that stay covered.
spots_x:    .word LEFT + 3 * SPOT, LEFT + 3 * SPOT, LEFT + 3 * SPOT, LEFT + 3 * SPOT, LEFT + 2 * SPOT, LEFT + SPOT, LEFT
spots_rise: .word 3 * SPOT, 2 * SPOT, SPOT, 0, 0, 0, 0

; Game::draw.
.proc xiangqi_draw
    lda #SCREEN_XIANGQI_MATCH
    jsl board_draw_on
    ldx #.loword(shown_camp)
    ldy #2 * XIANGQI_NO_PIECE
    jsl wram_clear
    jsr xiangqi_show_camps
    lda #NOT_SHOWN
    sta f:shown_faces
    sta f:shown_faces + 2
    jsr xiangqi_show_faces
    rtl
.endproc

; Game::labels.
.proc xiangqi_labels
    .repeat 2, seat
        lda #seat
        ldx #SLOT_XIANGQI_PLAYER_NAME + 1 - seat
        ldy #SLOT_XIANGQI_PLAYER_SECONDS + 1 - seat
        jsl match_show_seat
    .endrepeat
    ldx #.loword(guide_host)
    jml guide_begin
.endproc

guide_host: .addr lend, give_back, key_slot, list_guide_keys
.assert * - guide_host = .sizeof(GuideHost), error, "guide_host is not a GuideHost"

.proc lend
    jsl match_lend_slot
    rts
.endproc

.proc give_back
    jsl match_reclaim_slot
    rts
.endproc

; On a person's turn, the keys take the seconds' line of the seat that waits, or the one that a piece leaves them.
.proc key_slot
    lda xiangqi_over
    ora match_result_stage
    bne none
    lda match_seat
    jsl match_is_person
    bcc none
    dex
    beq far
    ldx #SLOT_XIANGQI_PLAYER_SECONDS + 1
    lda match_seat
    bne done
far:
    ldx #SLOT_XIANGQI_PLAYER_SECONDS
done:
    rts
none:
    ldx #GUIDE_NO_SLOT
    rts
.endproc

; Makes both of xiangqi_faces neutral, and shows nothing yet.
.proc xiangqi_calm_faces
    .assert FACE_NEUTRAL = 0, error, "stz below"
    stz xiangqi_faces
    stz xiangqi_faces + 2
    rts
.endproc

; Loads the portraits whose face in xiangqi_faces has changed. With the screen on, each takes two frames.
.proc xiangqi_show_faces
    ldx #0
    jsr show_face
    ldx #2
    .assert * = show_face, error, "falls through"
.endproc

; In:       X = twice a seat
.proc show_face
    lda xiangqi_faces,x
    cmp f:shown_faces,x
    beq done
    sta f:shown_faces,x
    phx
    jsr await_free_frame
    jsl begin_portrait
    plx
    jsr await_free_frame
    jsl finish_portrait
done:
    rts
.endproc

; In:       X = twice a seat
; Out:      A, X and Y as load_portrait takes them
.proc await_free_frame
    lda screen_brightness
    beq free
    phx
    jsr xiangqi_busy_frame
    plx
free:
    ldy xiangqi_faces,x
    lda match_cast,x
    pha
    txa
    lsr
    tax
    pla
    rts
.endproc

; In:       A = piece
; Out:      X, Y = the top left of its spot
.proc spot_of
    ldy #XIANGQI_RED
    cmp #XIANGQI_KINDS
    bcc kind_known
    sbc #XIANGQI_KINDS
    iny
kind_known:
    asl
    pha
    tya
    swap_side_and_seat
    asl
    tax
    lda f:benches,x
    plx
    sub f:spots_rise,x
    tay
    lda f:spots_x,x
    tax
    rts
.endproc

; Brings the discs in both camps in line with the rules.
.proc xiangqi_show_camps
    ldy #XIANGQI_NO_PIECE - 1
next:
    phy
    jsr xiangqi_show_resting
    ply
    dey
    bpl next
    rts
.endproc

; The same for one spot.
; In:       Y = its piece
.proc xiangqi_show_resting
    phy
    jsr count_resting
    pha
    lda 3,s
    asl
    tax
    pla
    cmp f:shown_camp,x
    beq skip
    sta f:shown_camp,x
    cmp #0
    bne disc_known
    ldy #DISC_NONE
disc_known:
    phy
    lda 3,s
    jsr spot_of
    pla
    add #DISC_SMALL
    jsl place_disc
skip:
    ply
    rts
.endproc

; The covered pieces that the computer has taken stay covered until the game is over.
; In:       Y = piece
; Out:      A = how many lie on its spot, Y = their face
.proc count_resting
    tya
    ldx match_first_seat            ; the side of seat 0
    beq :+
    sub #XIANGQI_KINDS
:   ldx match_setup + Setup::people
    bne all_seen
    ldx xiangqi_over
    bne all_seen
    cmp #XIANGQI_KINDS
    bcs all_seen
    tax
    beq backs
    lda_byte xiangqi_camp,y
    rts
backs:
    .repeat ::XIANGQI_KINDS - 1, kind
        add xiangqi_covered_camp + 1 + kind,y
    .endrepeat
    ldy #DISC_BACK
    bra counted
all_seen:
    lda xiangqi_camp,y
    add xiangqi_covered_camp,y
counted:
    and #$00FF
    rts
.endproc

; Game::sprites.
.proc xiangqi_sprites
    jsl board_sprites
    lda match_shaded
    bne :+
    jsl guide_update
:   jsr draw_counts
    jsr draw_thought
    .repeat 2, seat
        lda #seat | PORTRAIT_MIRRORED | SPRITE_BEHIND_WINDOWS
        ldx #FIGURE_XIANGQI_FAR_FACE_X
        ldy #(seat * FAR_BENCH + (1 - seat) * NEAR_BENCH) - FACE_RISE
        jsl draw_portrait
    .endrepeat
    rtl
.endproc

.proc draw_counts
    ldy #XIANGQI_NO_PIECE - 1
next:
    tya
    asl
    tax
    lda f:shown_camp,x
    cmp #2
    bcc skip
    phy
    cmp #MANY
    bcc :+
    lda #MANY
:   asl
    tax
    lda f:counts - 2 * 2,x
    ora #SPRITE_BEHIND_WINDOWS
    pha
    tya
    jsr spot_of
    txa
    add #BADGE
    tax
    tya
    adc #BADGE
    tay
    pla
    jsl draw_sprite
    ply
skip:
    dey
    bpl next
    rts
.endproc

.proc draw_thought
    lda thinker_busy
    beq done
    lda xiangqi_awaiting
    beq done
    lda match_seat
    asl
    tax
    jsl sway
    adc f:benches,x
    sbc #FACE_RISE - 8
    tay
    ldx #LEFT + PORTRAIT_SIZE + SPOT / 2
    lda #SPRITE_THINKING | SPRITE_BEHIND_WINDOWS
    jsl draw_sprite
done:
    rts
.endproc
