; A frame's sprites, from front to back.
.include "games/banqi/screen/screen.inc"

BLOCKER_FRAMES = 150
BLINK          = 16                 ; a bit of frame_count
MAX_TARGETS    = BANQI_ROWS - 1 + BANQI_COLUMNS - 1
FLAG_X         = FIGURE_BANQI_FLAGS_X + FIGURE_BANQI_FLAGS_WIDTH / 2     ; the centre of the left plate's flag
FLAG_Y         = FIGURE_BANQI_FLAGS_Y + FIGURE_BANQI_FLAGS_HEIGHT / 2
BADGE_OFFSET   = 13                 ; from a tent's corner to the centre of its count

.segment "BSS_BANQI"
banqi_blocker:          .res 2
banqi_blocker_frames:   .res 2
banqi_hinted:           .res 2
banqi_target_count:     .res 2
targets:                .res 2 * MAX_TARGETS

.segment "BANQI"

.macro draw_behind_windows
    ora #SPRITE_BEHIND_WINDOWS
    jsl draw_sprite
.endmacro

; Clobbers A, X and Y.
.macro mark_square sprite
    jsr square_centre
    lda #sprite | SPRITE_BEHIND_WINDOWS
    jsl draw_sprite
.endmacro

; Lists the squares that a piece can reach, for their rings and rims.
; In:       A = its square
.proc banqi_find_targets
    pha
    ldy #0
    lda banqi_action_count
    asl
    tax
    bra more
next:
    lda_byte banqi_actions,x
    cmp 1,s
    bne more
    lda_byte banqi_actions + 1,x
    sta targets,y
    iny
    iny
more:
    dex
    dex
    bpl next
    tya
    lsr
    sta banqi_target_count
    pla
    rts
.endproc

; In:       A = the square to put a cross on for a while
.proc banqi_mark_blocker
    sta banqi_blocker
    lda #BLOCKER_FRAMES
    sta banqi_blocker_frames
    rts
.endproc

; All of a frame's sprites, while no menu dims the game.
.proc banqi_draw_marks
    lda banqi_moving
    beq :+
    jsr banqi_draw_lifted
:   jsr draw_blocker
    jsr draw_attacker
    jsr draw_hint
    jsr draw_own_cursor
    lda banqi_moving
    bne :+
    jsr banqi_draw_lifted
    jsr draw_targets
    jsr draw_last_move
:   jsr draw_rank
    jsr draw_flags
    jmp draw_camp_counts
.endproc

; In:       A = square
; Out:      X, Y = its centre
.proc square_centre
    jsr banqi_square_corner
    tya
    add #SQUARE_SIZE / 2
    tay
    txa
    adc #SQUARE_SIZE / 2
    tax
    rts
.endproc

.proc draw_blocker
    lda banqi_blocker_frames
    beq done
    dec banqi_blocker_frames
    lda banqi_blocker
    jsr sticker_place
    lda #SPRITE_CROSS
    draw_behind_windows
done:
    rts
.endproc

.proc draw_attacker
    lda frame_count
    and #BLINK
    bne done
    if_no_square banqi_attacker, done
    mark_square SPRITE_RIM_LARGE
done:
    rts
.endproc

.proc draw_hint
    if_no_square banqi_hinted, done
    jsr sticker_place
    lda #SPRITE_STAR
    draw_behind_windows
done:
    rts
.endproc

; A mark sits low on a face-up piece, so that its name can still be read.
; In:       A = square
; Out:      X, Y = the mark's centre, which bobs
.proc sticker_place
    FACE_OFFSET = 7
    jsr banqi_cell_at
    ldy #.loword(-1)
    cmp #TABLETOP_PIECES
    bcs :+
    ldy #FACE_OFFSET
:   phy
    txa
    jsr square_centre
    phy
    jsl sway
    adc 1,s
    adc 3,s
    ply
    ply
    tay
    rts
.endproc

.proc draw_own_cursor
    lda banqi_ending
    ora review_open
    bne done
    lda banqi_cursor
    jsr square_centre
    lda #SPRITE_CURSOR_LARGE | SPRITE_BEHIND_WINDOWS
    jsl draw_cursor
    lda banqi_cursor
    mark_square SPRITE_SQUARE_CURSOR
done:
    rts
.endproc

.proc draw_targets
    lda banqi_target_count
    beq done
    asl
next:
    pha
    tax
    lda targets - 2,x
    jsr banqi_cell_at
    cmp #BANQI_EMPTY
    bne rim
    txa
    mark_square SPRITE_RING
    bra drawn
rim:
    txa
    mark_square SPRITE_RIM_LARGE
drawn:
    pla
    dec
    dec
    bne next
done:
    rts
.endproc

.proc draw_last_move
    if_no_square banqi_last_to, done
    mark_square SPRITE_LAST_LARGE
    lda banqi_last_from
    cmp banqi_last_to
    beq done
    mark_square SPRITE_FROM
done:
    rts
.endproc

; Rings the rank of the piece in hand, or else of that under the cursor.
.proc draw_rank
    lda speech_open
    ora banqi_moving
    ora banqi_ending
    ora review_open
    bne done
    lda banqi_lifted
    cmp #BANQI_NO_SQUARE
    bne :+
    lda banqi_cursor
:   jsr banqi_cell_at
    cmp #TABLETOP_PIECES
    bcs done
    jsr banqi_rank_corner
    txa
    adc #DISC_SMALL_PIXELS / 2
    tax
    tya
    adc #DISC_SMALL_PIXELS / 2
    tay
    lda #SPRITE_RIM_MEDIUM
    draw_behind_windows
done:
    rts
.endproc

.proc draw_flags
    lda #0
    ldx #FLAG_X
    jsr draw_flag
    lda #1
    ldx #SCREEN_WIDTH - FLAG_X
    .assert * = draw_flag, error, "falls through"
.endproc

; A seat's colour, which bobs on its turn. The computer shows its thoughts there.
; In:       A = seat, X = where
.proc draw_flag
    pha
    ldy #FLAG_Y
    cmp match_seat
    bne colour
    lda banqi_ending
    ora review_open
    ora banqi_moving
    bne colour
    jsl sway
    adc #FLAG_Y - 1
    tay
    lda 1,s
    jsl match_is_person
    bcs colour
    pla
    lda #SPRITE_THINKING
    bra draw
colour:
    pla
    jsr banqi_side_of_seat
    cmp #BANQI_NO_SIDE
    bcs done
    lsr
    lda #SPRITE_TEAM_FLAG_RED
    bcc draw
    lda #SPRITE_TEAM_FLAG_BLACK
draw:
    draw_behind_windows
done:
    rts
.endproc

camp_counts: .word SPRITE_CAMP_COUNT_2, SPRITE_CAMP_COUNT_3, SPRITE_CAMP_COUNT_4, SPRITE_CAMP_COUNT_5

.proc draw_camp_counts
    ldx #2 * (TABLETOP_PIECES - 1)
next:
    lda banqi_resting,x
    cmp #2
    bcc more
    phx
    asl
    tay
    lda camp_counts - 2 * 2,y
    pha
    txa
    lsr
    jsr banqi_tent_corner
    txa
    add #BADGE_OFFSET
    tax
    ldy #CAMP_TOP + BADGE_OFFSET + 2
    pla
    draw_behind_windows
    plx
more:
    dex
    dex
    bpl next
    rts
.endproc
