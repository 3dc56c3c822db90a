; The piece of the day: the fourteen stand in two rows, and one comes forward with a kind word.
.include "scenes/scenes.inc"
.export daily_line

PIECES   = 14
IN_A_ROW = PIECES / 2

ROWS_LEFT = FIGURE_DIALOGUE_PIECES_X
ROWS_TOP  = FIGURE_DIALOGUE_PIECES_Y
PITCH     = 32
FRONT_X   = ROWS_LEFT + 3 * PITCH
FRONT_Y   = ROWS_TOP + 68

HOPS           = 8                  ; of the cursor, before it lands
FRAMES_PER_HOP = 4

.segment "BSS"
daily_line: .res 2                  ; its offset in the bank of the tables
drawn:      .res 2 * SAVE_PLAYERS   ; each player's, or 0 until it is drawn

.segment "SCENES"

lines:
    .addr list_daily_red_general, list_daily_red_advisor, list_daily_red_elephant, list_daily_red_chariot
    .addr list_daily_red_horse, list_daily_red_cannon, list_daily_red_soldier
    .addr list_daily_black_general, list_daily_black_advisor, list_daily_black_elephant, list_daily_black_chariot
    .addr list_daily_black_horse, list_daily_black_cannon, list_daily_black_soldier
.assert * - lines = 2 * PIECES, error, "lines needs a list for each piece"

; A player's first visit after power-on draws the piece; later ones find the same.
; Entry:    A16 I16, by JSL, frame task
; Clobbers: A, X, Y
.proc daily_scene
    jsr draw_scene
    lda save_player
    asl
    tax
    lda drawn,x
    sta daily_line
    beq draw
    lda save_last_guest             ; 0 for a new player in the place of one who had drawn
    bne known
draw:
    phx
    jsr draw_lots
    plx
    lda daily_line
    sta drawn,x
    jsr hop_cursor
known:
    jsr come_forward
    ldx daily_line
    lda f:TABLES_BANK + Line::speaker,x
    tay
    lda f:TABLES_BANK + Line::string,x
    jsl dialogue_say
    jml dialogue_close
.endproc

; Steps on from the last piece by 1 to 13 places, so it is never the same.
.proc draw_lots
    lda #PIECES - 1
    ldx save_last_guest
    bne pick
    inc
pick:
    jsl match_random_below
    add save_last_guest
reduce:
    cmp #PIECES
    bcc picked
    sbc #PIECES
    bra reduce
picked:
    pha
    inc
    sta save_last_guest
    pla
    asl
    tax
    lda f:lines,x
    sta daily_line
    tax
    lda f:TABLES_BANK,x
    jsl match_random_below
    .assert LINE_SIZE = 4, error, "draw_lots multiplies by 4"
    asl
    asl
    adc daily_line
    adc #2
    sta daily_line
    jsl save_commit
    rts
.endproc

.proc draw_scene
    lda #SCREEN_DIALOGUE_DAILY
    jsl screen_begin
    lda #SONG_PIECE_OF_THE_DAY
    jsl sound_play_song
    show_text TEXT_DAILY_TITLE, SLOT_DIALOGUE_CARD_TITLE
    lda #PIECES - 1
next:
    pha
    jsr find_place
    lda 1,s
    add #DISC_LARGE
    jsl place_disc
    pla
    dec
    bpl next
    jsl fade_in
    rts
.endproc

; In:       A = a piece
; Out:      X, Y = the top left of its disc
.proc find_place
    .assert PITCH = 32, error, "find_place multiplies by 32"
    ldy #ROWS_TOP
    cmp #IN_A_ROW
    bcc column
    sbc #IN_A_ROW
    ldy #ROWS_TOP + PITCH
column:
    repeated 5, asl
    adc #ROWS_LEFT
    tax
    rts
.endproc

; The cursor runs along the rows up to the piece.
.proc hop_cursor
    lda #HOPS * FRAMES_PER_HOP - 1
frame:
    pha
    .assert FRAMES_PER_HOP = 4, error, "hop_cursor divides by 4"
    lsr
    lsr
    eor #$FFFF
    add save_last_guest
    bpl placed
    adc #PIECES
placed:
    jsr find_place
    txa
    adc #DISC_LARGE_PIXELS / 2
    tax
    tya
    adc #DISC_LARGE_PIXELS / 2
    tay
    lda #SPRITE_CURSOR_LARGE
    jsl draw_sprite
    lda 1,s
    and #FRAMES_PER_HOP - 1
    bne quiet
    play_effect EFFECT_CURSOR
quiet:
    jsl ui_frame
    pla
    dec
    bpl frame
    rts
.endproc

.proc come_forward
    lda save_last_guest
    dec
    jsr find_place
    jsr chosen_disc
    jsl lift_disc
    ldx lifted_x
    ldy lifted_y
    lda #DISC_LARGE + DISC_NONE
    jsl place_disc
    lda #IN_16_FRAMES
    ldx #FRONT_X
    ldy #FRONT_Y
    jsl slide_lifted
frame:
    jsl draw_lifted
    jsl ui_frame
    lda lifted_steps
    bne frame
    jsr chosen_disc
    ldx #FRONT_X
    ldy #FRONT_Y
    jsl place_disc
    play_effect EFFECT_WELL_DONE
    rts
.endproc

; Out:      A, as place_disc takes it. Keeps X and Y
.proc chosen_disc
    lda save_last_guest
    add #DISC_LARGE - 1
    rts
.endproc
