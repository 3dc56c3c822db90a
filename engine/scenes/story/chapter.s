; One chapter: its scenes, what the player does between them, and the choices after a loss.
.include "scenes/story/internal.inc"
.import dialogue_names

.segment "SCENES"

; Plays story_chapter, whose card is on the screen.
; Out:      carry set if it was won or skipped
; Clobbers: A, X, Y
.proc play_chapter
    jsr chosen_chapter
    load_field kind
    cmp #CHAPTER_IS_GAME
    beq play_match
    pha
    play_scene before
    pla
    cmp #CHAPTER_IS_TALE
    beq mark_chapter_won
    jsr play_exercise
    bcc done
    jsr mark_chapter_won
    play_scene won
    sec
done:
    rts
.endproc

; Saves story_chapter as won.
; Out:      carry set
.proc mark_chapter_won
    jsr chosen_chapter
    load_key won_key
    jsl save_set_mark
    jsl save_commit
    sec
    rts
.endproc

; Out:      carry set if the chapter was won or skipped
.proc play_match
    jsl story_waiting_chapter
    bcc opening
    cmp story_chapter
    bne opening
    jsr clear_stage
    ask_question TEXT_STORY_RESUME, list_story_resume, HERO, FACE_HAPPY
    bcc left
    cmp #ITEM_STORY_RESUME_CARRY_ON
    bne opening
    jsr request_game
    jsl match_resume
    bra ended
opening:
    play_scene before
    jsr may_skip
    bcc play
    jsr clear_stage
    bra offer_skip
play:
    jsr chosen_chapter
    load_field game
    jsl lesson_offer
    bcc left
    jsr request_game
    jsl match_challenge
ended:
    cmp #MATCH_LEFT
    beq left
    cmp #MATCH_WON
    beq won
    jsr console_player
    jsr may_skip
    bcs offer_skip
    ask_question TEXT_STORY_AGAIN, list_story_again, HERO, FACE_NEUTRAL
    bcc left
    cmp #ITEM_STORY_AGAIN_PLAY
    beq play
left:
    clc
    rts
offer_skip:
    ask_question TEXT_STORY_SKIP, list_story_skip, CAST_RED_GENERAL, FACE_HAPPY
    bcc left
    cmp #ITEM_STORY_SKIP_PLAY
    beq play
    cmp #ITEM_STORY_SKIP_SKIP
    bne left
    jsr skip_level
won:
    play_scene won
    sec
    rts
.endproc

; In:       A = CHAPTER_IS_PUZZLE or CHAPTER_IS_LESSON
; Out:      carry set if the player saw it through
.proc play_exercise
    pha
    jsr chosen_chapter
    load_field exercise
    ply
    cpy #CHAPTER_IS_PUZZLE
    bne lesson
    jsl puzzle_play_one
    rts
lesson:
    jsl lesson_play_one
    rts
.endproc

; Fills in match_request, which a resumed game needs too if it is started anew.
; Out:      A, X = the chapter's Game, as the shell takes it
.proc request_game
    jsr chosen_chapter
    load_key won_key
    sta match_request + Request::errand
    sty match_request + Request::errand + 2
    load_field level
    sta match_request + Request::level
    load_field opponent
    sta match_request + Request::opponent
    load_field position
    sta match_request + Request::position
    load_field rules
    pha
    load_field game
    jsl match_find_game
    ply
    phx
    pha
    jsr request_options
    pla
    plx
    rts
.endproc

; In:       A, X = a Game, Y = Chapter::rules
.proc request_options
    phb
    phx
    plb
    tyx
    tay
    lda a:Game::defaults,y
    cpx #0
    beq known
    lda #0
    .repeat ::MATCH_MAX_OPTIONS, option
        pha
        lda a:Game::options + 2 * (::MATCH_MAX_OPTIONS - 1 - option),y
        jsr is_among_rules
        pla
        rol
    .endrepeat
known:
    plb                             ; the high byte of X
    plb
    sta match_request + Request::options
    rts
.endproc

; In:       A = an option's label, X = Chapter::rules
; Out:      carry set if so. Keeps X and Y
.proc is_among_rules
    phx
    phy
    pha
    lda f:TABLES_BANK,x
    tay
    pla
next:
    clc
    dey
    bmi done
    inx
    inx
    cmp f:TABLES_BANK,x
    bne next
done:
    ply
    plx
    rts
.endproc

; Ends with the stage clear for a question.
; In:       A = MATCH_LOST or MATCH_DRAWN
.proc console_player
    cmp #MATCH_DRAWN
    beq drawn
    play_scene lost
    bra clear_stage
drawn:
    jsr clear_stage
    lda #.loword(list_story_drawn)
    bra say_lines
.endproc

.proc skip_level
    jsr chosen_chapter
    load_key skipped_key
    jsl save_set_mark
    stz save_losses_in_a_row
    jsl save_commit
    lda #.loword(list_story_skipped)
    .assert * = say_lines, error, "falls through"
.endproc

; In:       A = .loword(a list of lines)
.proc say_lines
    ldx #.loword(list_story_names)
    stx dialogue_names
    jsl dialogue_play
    stz dialogue_names
    rts
.endproc

; Leaves the backdrop that shows with nothing over it; after a game, the chapter's.
.proc clear_stage
    lda screen_brightness
    beq dark
    jsl maps_clear
    lda #SCREEN_DIALOGUE_STORY
    jsl screen_open
    rts
dark:
    jsr chosen_chapter
    load_field backdrop
    ldx #SCREEN_DIALOGUE_STORY
    jsl screen_begin_on
    lda #SONG_TITLE
    jsl sound_play_song
    jsl fade_in
    rts
.endproc
