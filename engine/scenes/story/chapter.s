; One chapter: its scenes, its level, and the choices after a loss.
.include "scenes/story/internal.inc"
.import dialogue_names

.segment "SCENES"

; Plays story_chapter, whose backdrop is on the screen with nothing over it.
; Out:      carry set if it was won or skipped
; Clobbers: A, X, Y
.proc play_chapter
    jsl story_waiting_chapter
    bcc opening
    cmp story_chapter
    bne opening
    ask_question TEXT_STORY_RESUME, list_story_resume, HERO, FACE_HAPPY
    bcc left
    cmp #ITEM_STORY_RESUME_CARRY_ON
    bne opening
    jsr find_game
    jsl match_resume
    bra ended
opening:
    jsr chosen_chapter
    load_field before
    jsr play_scene
    jsr may_skip
    bcs offer_skip
play:
    jsr play_level
ended:
    cmp #MATCH_LEFT
    beq left
    pha
    jsr set_stage
    pla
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
    jsr chosen_chapter
    load_field won
    jsr play_scene
    sec
    rts
.endproc

; Out:      A = how it ended
.proc play_level
    jsr chosen_chapter
    load_key won_key
    sta match_request + Request::errand
    sty match_request + Request::errand + 2
    load_field level
    sta match_request + Request::level
    load_field opponent
    sta match_request + Request::opponent
    jsr find_game
    jsr request_default_options
    jsl match_challenge
    rts
.endproc

; Out:      A, X = the chapter's Game, as the shell takes it
.proc find_game
    jsr chosen_chapter
    load_field game
    jsl match_find_game
    rts
.endproc

; In:       A, X = a Game, which are kept
.proc request_default_options
    tay
    phb
    phx
    plb
    lda a:Game::defaults,y
    plb                             ; the high byte of X
    plb
    sta match_request + Request::options
    tya
    rts
.endproc

; In:       A = MATCH_LOST or MATCH_DRAWN
.proc console_player
    cmp #MATCH_DRAWN
    bne lost
    lda #.loword(list_story_drawn)
    bra play_scene
lost:
    jsr chosen_chapter
    load_field lost
    bra play_scene
.endproc

.proc skip_level
    jsr chosen_chapter
    load_key skipped_key
    jsl save_set_mark
    stz save_losses_in_a_row
    jsl save_commit
    lda #.loword(list_story_skipped)
    .assert * = play_scene, error, "falls through"
.endproc

; In:       A = .loword(a list of lines)
.proc play_scene
    ldx #.loword(list_story_names)
    stx dialogue_names
    jsl dialogue_play
    stz dialogue_names
    rts
.endproc

.proc set_stage
    jsr chosen_chapter
    load_field backdrop
    ldx #SCREEN_DIALOGUE_STORY
    jsl screen_begin_on
    lda #SONG_TITLE
    jsl sound_play_song
    jsl fade_in
    rts
.endproc
