; The choice of a chapter: each shows as its own backdrop, above a trail of marks for the whole story.
.include "scenes/story/internal.inc"
.export story_trail := trail

TRAIL_Y      = FIGURE_CHAPTERS_TRAIL_Y + FIGURE_CHAPTERS_TRAIL_HEIGHT / 2
TRAIL_PITCH  = 16
TRAIL_LENGTH = .min(CHAPTER_COUNT, FIGURE_CHAPTERS_TRAIL_WIDTH / TRAIL_PITCH)
TRAIL_REACH  = (TRAIL_LENGTH - 1) * TRAIL_PITCH / 2       ; from its middle to its first mark

.segment "BSS"
open_count:     .res 2
trail_start:    .res 2              ; the chapter of its first mark
trail:          .res 2 * TRAIL_LENGTH + 2       ; sprites

.segment "SCENES"

; By the chapter's state. A game that is won has its medal in place of the star.
marks: .word SPRITE_ICON_STORY, SPRITE_TICK, SPRITE_STAR

; Entry:    A16 I16, by JSL, frame task
; Clobbers: A, X, Y, DB
.proc story_scene
    phk
    plb
    lda #CHAPTER_COUNT
    beq leave
    jsl story_waiting_chapter
    bcs choose
    jsr first_chapter_to_do
choose:
    sta story_chapter
begin:
    jsr draw_scene
wait:
    jsr draw_sprites
    jsl ui_frame
    lda pad_pressed
    bit #BUTTONS_CONFIRM
    bne play
    bit #BUTTON_B
    bne back
    jsr wanted_chapter
    bcc wait
    pha
    play_effect EFFECT_CURSOR
    pla
    bra choose
play:
    play_effect EFFECT_CONFIRM
    jsr play_chosen
    bra begin
back:
    play_effect EFFECT_BACK
leave:
    rtl
.endproc

; A chapter that is done leaves the next one chosen, and the last leads straight into the ending.
.proc play_chosen
    jsr chosen_chapter
    load_field kind
    cmp #CHAPTER_IS_ENDING
    beq ending
    jsr play_chapter
    bcc done
    lda story_chapter
    inc
    cmp #CHAPTER_COUNT
    bcs done
    sta story_chapter
    jsr find_chapter
    load_field kind
    cmp #CHAPTER_IS_ENDING
    bne done
ending:
    jsr play_ending
done:
    rts
.endproc

; Out:      carry set and A = an open chapter, if the pad asks for one
.proc wanted_chapter
    lda pad_repeated
    jsl mirror_buttons
    bit #BUTTON_RIGHT | BUTTON_R
    bne later
    bit #BUTTON_LEFT | BUTTON_L
    beq none
    lda story_chapter
    sub #1
    rts
later:
    lda story_chapter
    inc
    cmp open_count
    bcs locked
    sec
    rts
locked:
    lda pad_pressed
    beq none
    play_effect EFFECT_REFUSAL
none:
    clc
    rts
.endproc

.proc draw_scene
    jsr chosen_chapter
    load_field backdrop
    ldx #SCREEN_CHAPTERS
    jsl screen_begin_on
    lda #SONG_TITLE
    jsl sound_play_song
    jsr chosen_chapter
    load_field title
    ldx #SLOT_CHAPTERS_CARD_TITLE
    jsl text_show
    jsr show_level
    ldx #FIGURE_CHAPTERS_HERO
    jsl figure_load
    jsr chosen_chapter
    load_field opponent
    cmp #NO_SPEAKER
    beq cast
    ldx #FIGURE_CHAPTERS_OPPONENT
    jsl figure_load_as
cast:
    jsr count_open_chapters
    sta open_count
    jsr lay_trail
    jsl fade_in
    rts
.endproc

; By level, what the card calls it. A rung goes by the level that it plays most like.
level_items:
    .word ITEM_STORY_LEVELS_EASY, ITEM_STORY_LEVELS_NORMAL, ITEM_STORY_LEVELS_HARD, 0
    .assert * - level_items = 2 * LEVEL_RUNG, error, "the rungs follow"
    .word ITEM_STORY_LEVELS_EASY, ITEM_STORY_LEVELS_EASY, ITEM_STORY_LEVELS_EASY, ITEM_STORY_LEVELS_EASY
    .word ITEM_STORY_LEVELS_NORMAL, ITEM_STORY_LEVELS_NORMAL, ITEM_STORY_LEVELS_HARD, ITEM_STORY_LEVELS_HARD
    .assert * - level_items = 2 * (LEVEL_RUNG + MOST_RUNGS), error, "each rung has one"

.proc show_level
    .assert LINE_SIZE = 4, error, "show_level multiplies by 4"
    jsr chosen_chapter
    load_field kind
    cmp #CHAPTER_IS_ENDING
    beq ending
    cmp #CHAPTER_IS_GAME
    beq game
    .assert CHAPTER_IS_TALE = ITEM_STORY_KINDS_TALE && CHAPTER_IS_PUZZLE = ITEM_STORY_KINDS_PUZZLE, error, "the kinds' order"
    asl
    asl
    tax
    lda f:list_story_kinds + 2 + Line::string,x
    bra show
game:
    load_field game
    set_argument ARG_GAME
    load_field level
    asl
    tax
    lda level_items,x
    asl
    asl
    tax
    lda f:list_story_levels + 2 + Line::string,x
show:
    ldx #SLOT_CHAPTERS_CHAPTER_LEVEL
    jsl text_show
    lda story_chapter
    inc
    set_argument ARG_CHAPTER
    lda #TEXT_STORY_CHAPTER
    ldx #SLOT_CHAPTERS_CHAPTER_NUMBER
    jsl text_show
    rts
ending:
    show_text TEXT_STORY_EPILOGUE, SLOT_CHAPTERS_CHAPTER_NUMBER
    show_text TEXT_STORY_NO_LEVEL, SLOT_CHAPTERS_CHAPTER_LEVEL
    rts
.endproc

; A story longer than the trail scrolls, with the chosen chapter in the middle.
.proc lay_trail
    lda story_chapter
    sub #TRAIL_LENGTH / 2
    bcs not_before
    lda #0
not_before:
    cmp #CHAPTER_COUNT - TRAIL_LENGTH
    bcc placed
    lda #CHAPTER_COUNT - TRAIL_LENGTH
placed:
    sta trail_start
    ldx #0
next:
    pha
    phx
    jsr chapter_mark
    plx
    sta trail,x
    pla
    inc
    inx
    inx
    cpx #2 * TRAIL_LENGTH
    bcc next
    rts
.endproc

; In:       A = a chapter
; Out:      A = a sprite
.proc chapter_mark
    cmp open_count
    bcs locked
    pha
    jsr chapter_state
    tay
    pla
    cpy #CHAPTER_WON
    bne plain
    phy
    jsr find_chapter
    ply
    load_field kind
    cmp #CHAPTER_IS_GAME
    bne plain
    lda #SPRITE_MEDAL_GOLD
    rts
plain:
    tya
    asl
    tax
    lda f:marks,x
    rts
locked:
    lda #SPRITE_LOCK
    rts
.endproc

.proc draw_sprites
    jsr draw_arrows
    jsr draw_trail
    draw_figure FIGURE_CHAPTERS_HERO
    jsr chosen_chapter
    load_field opponent
    cmp #NO_SPEAKER
    beq done
    draw_figure FIGURE_CHAPTERS_OPPONENT
done:
    rts
.endproc

.proc draw_arrows
    lda story_chapter
    beq right
    draw_figure FIGURE_CHAPTERS_EARLIER
right:
    lda story_chapter
    inc
    cmp open_count
    bcs done
    draw_figure FIGURE_CHAPTERS_LATER
done:
    rts
.endproc

; The chosen chapter's mark hops.
.proc draw_trail
    .assert TRAIL_PITCH = 16, error, "draw_trail multiplies by 16"
    lda #0
next:
    pha
    ldy #TRAIL_Y
    add trail_start
    cmp story_chapter
    bne placed
    jsl sway
    eor #$FFFF
    adc #TRAIL_Y
    tay
placed:
    phy
    ldx #FIGURE_CHAPTERS_TRAIL
    jsl figure_locate
    ply
    lda 1,s
    repeated 4, asl
    sub #TRAIL_REACH
    jsl mirror_offset
    phx
    add 1,s
    sta 1,s
    lda 3,s
    asl
    tax
    lda trail,x
    plx
    jsl draw_sprite
    pla
    inc
    cmp #TRAIL_LENGTH
    bcc next
    rts
.endproc
