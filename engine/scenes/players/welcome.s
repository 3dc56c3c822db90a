; A new player's three questions: the language, characters or pictures, and whether one has played before.
.include "scenes/players/internal.inc"
.include "ui/languages.inc"

KINDS = CAST_BLACK_GENERAL
PITCH = 32

.segment "SCENES"

looks: define_menu list_welcome_looks, LINE_SIZE, SLOT_WELCOME_LOOK_NAME, SLOT_WELCOME_LOOK_NAME_COUNT, 1, INK_CHOSEN
.assert ITEM_WELCOME_LOOKS_WRITING = ART_SET_WRITING && ITEM_WELCOME_LOOKS_PICTURES = ART_SET_PICTURES, error, "an item is its set"

first_portraits: .word MATCH_HERO, CAST_RED_HORSE, CAST_RED_ELEPHANT
.assert * - first_portraits = 2 * SAVE_PLAYERS, error, "one of them must be free"

; For the open player, who is new. B goes back a question, and nothing is saved before the last answer.
; Out:      carry set if all were answered
.proc welcome_player
    jsr take_free_portrait
    stz art_set
    jsl save_apply_settings
language:
    jsl language_choose
    bcc done
look:
    jsr ask_look
    bcc language
    jsr ask_experience
    bcc look
    .assert ITEM_WELCOME_EXPERIENCE_SOME = 1, error, "the other answer makes a beginner"
    eor #1
    sta player_is_beginner
    sta setting_coach
    beq cursor_known
    lda #HALL_ON_LESSONS
cursor_known:
    sta hall_cursor
    inc player_exists
    jsl save_commit
    sec
done:
    rts
.endproc

.proc take_free_portrait
    ldx #0
next:
    phx
    lda first_portraits,x
    jsr is_portrait_taken
    plx
    inx
    inx
    bcs next
    sta player_portrait
    rts
.endproc

; Out:      carry clear for B; else art_set is the answer
.proc ask_look
    lda #SCREEN_WELCOME_LOOKS
    jsl screen_begin
    show_text TEXT_WELCOME_LOOK, SLOT_WELCOME_CARD_TITLE
    show_text TEXT_WELCOME_KEYS, SLOT_WELCOME_WELCOME_KEYS
    lda art_set
    pha
    lda #ART_SET_WRITING
    ldx #FIGURE_WELCOME_WRITING_X
    ldy #FIGURE_WELCOME_WRITING_Y
    jsr place_samples
    lda #ART_SET_PICTURES
    ldx #FIGURE_WELCOME_PICTURES_X
    ldy #FIGURE_WELCOME_PICTURES_Y
    jsr place_samples
    pla
    ldx #.loword(looks)
    jsl menu_open
    jsl fade_in
    jsl menu_run
    sta art_set
    rts
.endproc

; One of each kind, red and black in turn.
; In:       A = ART_SET_; X, Y = the first one's top left
.proc place_samples
    sta art_set
    lda #0
next:
    pha
    phx
    phy
    bit #1
    beq :+
    add #KINDS
:   add #DISC_LARGE
    jsl place_disc
    ply
    pla
    add #PITCH
    tax
    pla
    inc
    cmp #KINDS
    bcc next
    rts
.endproc

; The player's own piece asks.
; Out:      as `ask`
.proc ask_experience
    lda #SCREEN_PLAYERS_BACKDROP
    ldx #SCREEN_QUESTION
    jsl screen_begin_on
    jsl fade_in
    lda player_portrait
    set_argument ARG_PIECE
    ora #FACE_HAPPY << 8
    tay
    lda #TEXT_WELCOME_EXPERIENCE
    ldx #.loword(list_welcome_experience)
    jsl ask
    rts
.endproc
