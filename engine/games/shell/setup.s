; The set-up screen: the two players face each other over a list of choices.
.include "games/shell/setup.inc"
.export setup_cursor

MAX_ROWS = SLOT_SETUP_SETUP_LABEL_COUNT
END_ROW  = ROW_ODDS + 2

.segment "BSS"
rows:           .res 2 * MAX_ROWS
row_count:      .res 2
first_line:     .res 2              ; a short list stands in the middle of the window
setup_cursor:   .res 2

.segment "SCENES"

; The list of choices, and then the ladder if the game has one. Before a beginner's first game, the only choice worth
; making is how many play.
; Out:      carry set to play, with match_setup and match_odds chosen
.proc match_set_up
    jsr load_setup
    lda match_game + Game::two_people
    bne choose_rows
    lda player_is_beginner
    beq choose_rows
    jsr match_record
    lda match_records + GameRecord::set_up,x
    beq choose_opponent
    .assert * = choose_rows, error, "falls through"
.endproc

.proc choose_rows
    stz setup_cursor
draw:
    jsr draw_scene
wait:
    jsr draw_sprites
    jsl ui_frame
    lda pad_pressed
    bit #BUTTONS_CONFIRM
    bne start
    bit #BUTTON_B
    bne back
    bit #BUTTON_Y
    bne rules
    jsr obey_dpad
    bra wait
rules:
    jsr match_show_rules
    bra draw
back:
    play_effect EFFECT_BACK
    clc
    rts
start:
    play_effect EFFECT_CONFIRM
    .assert * = choose_opponent, error, "falls through"
.endproc

.proc choose_opponent
    jsr ladder_present_rung
    bcc store
    jsr ladder_choose
    bcc choose_rows
store:
    jsr match_record
    lda match_odds
    sta match_records + GameRecord::odds,x
    .repeat .sizeof(Setup) / 2, word
        lda match_setup + 2 * word
        sta match_records + GameRecord::setup + 2 * word,x
    .endrepeat
    lda #1
    sta match_records + GameRecord::set_up,x
    sec
    rts
.endproc

; As match_set_up, but it starts at the ladder.
.proc match_set_up_next
    jsr load_setup
    bra choose_opponent
.endproc

.proc load_setup
    jsr match_record
    .repeat .sizeof(Setup) / 2, word
        lda match_records + GameRecord::setup + 2 * word,x
        sta match_setup + 2 * word
    .endrepeat
    lda match_records + GameRecord::odds,x
    sta match_odds
    lda match_records + GameRecord::set_up,x
    bne settle
    ldy match_game + Game::defaults
    sty match_setup + Setup::options
settle:
    jsr ladder_settle_level
    jmp setup_settle_odds
.endproc

; The set-up's backdrop, with the screen off.
.proc match_draw_lobby
    lda #SCREEN_SETUP_BACKDROP
    jsl scene_begin
    rts
.endproc

.proc draw_scene
    lda #SCREEN_SETUP
    jsl screen_begin
    lda match_game + Game::title
    ldx #SLOT_SETUP_SETUP_TITLE
    jsl text_show
    show_text TEXT_SETUP_KEYS, SLOT_SETUP_SETUP_KEYS
    jsr match_record
    lda match_records + GameRecord::tally + 2 * MATCH_WON,x
    set_argument ARG_WINS
    lda match_records + GameRecord::tally + 2 * MATCH_LOST,x
    set_argument ARG_LOSSES
    show_text TEXT_SETUP_TALLY, SLOT_SETUP_SETUP_TALLY
    jsr load_faces
    jsr list_rows
    lda #MAX_ROWS
    sub row_count
    lsr
    sta first_line
    jsr show_rows
    jsl fade_in
    rts
.endproc

.proc load_faces
    jsr match_opponent_for_level
    pha
    jsr match_player_against
    ldx #FIGURE_SETUP_PLAYER
    jsr load
    pla
    ldx #FIGURE_SETUP_OPPONENT
load:
    ora #FACE_HAPPY << 8
    jsl figure_load_as
    rts
.endproc

.proc list_rows
    ldx #0
    ldy #0
next:
    jsr setup_has_row
    bcc skip
    txa
    sta rows,y
    iny
    iny
    cpy #2 * MAX_ROWS
    beq done
skip:
    inx
    inx
    cpx #END_ROW
    bcc next
done:
    tya
    lsr
    sta row_count
    rts
.endproc

.proc show_rows
    lda #0
next:
    pha
    jsr show_row
    pla
    inc
    pha
    add first_line
    cmp #MAX_ROWS
    pla
    bcc next
    rts
.endproc

; In:       A = a place in the list
; Out:      X = its ROW_, A and Y = its line in the window
.proc find_row
    pha
    asl
    tax
    lda rows,x
    tax
    pla
    adc first_line
    tay
    rts
.endproc

; In:       A = a place in the list; beyond its end, the line is emptied
.proc show_row
    place = 5
    row   = 3
    line  = 1
    pha
    jsr find_row
    phx
    phy
    lda place,s
    cmp row_count
    bcs empty
    jsr setup_row_label
    jsr label_slot
    jsl text_show
    lda row,s
    tax
    jsr setup_row_value
    jsr value_slot
    jsl text_show
    lda place,s
    cmp setup_cursor
    bne done
    lda #INK_CHOSEN
    jsr value_slot
    jsl text_set_ink
    bra done
empty:
    jsr label_slot
    jsl text_clear
    jsr value_slot
    jsl text_clear
done:
    pla
    pla
    pla
    rts

label_slot:
    tay
    lda #SLOT_SETUP_SETUP_LABEL
    bra add_line
value_slot:
    tay
    lda #SLOT_SETUP_SETUP_VALUE
add_line:
    add line + 2,s
    tax
    tya
    rts
.endproc

.proc obey_dpad
    lda pad_repeated
    jsl mirror_buttons
    ldy #1
    bit #BUTTON_DOWN
    bne move_cursor
    bit #BUTTON_RIGHT
    bne change_row
    ldy #.loword(-1)
    bit #BUTTON_UP
    bne move_cursor
    bit #BUTTON_LEFT
    bne change_row
    rts
.endproc

; In:       Y = 1 or -1, as below
.proc move_cursor
    play_effect EFFECT_CURSOR
    lda setup_cursor
    pha
    tya
    add setup_cursor
    bpl not_above
    lda row_count
    dec
not_above:
    cmp row_count
    bcc found
    lda #0
found:
    sta setup_cursor
    jsr show_row
    pla
    jmp show_row
.endproc

.proc change_row
    play_effect EFFECT_CURSOR
    phy
    lda setup_cursor
    jsr find_row
    pla
    phx
    jsr setup_change
    pla
    cmp #ROW_STARTER
    bcs one_row
    pha
    jsr load_faces
    pla
    bne one_row
    jsr list_rows
    jmp show_rows
one_row:
    lda setup_cursor
    jmp show_row
.endproc

.proc draw_sprites
    draw_figure FIGURE_SETUP_PLAYER
    draw_figure FIGURE_SETUP_OPPONENT
    lda setup_cursor
    jsr find_row
    clc
    adc #SLOT_SETUP_SETUP_VALUE
    tax
    jsl draw_beside
    rts
.endproc
