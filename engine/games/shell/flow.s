; The order of things: rules, set-up, a game, and another.
.include "games/shell/internal.inc"
.include "ui/prompts.inc"

.segment "BSS"
match_game:         .tag Game
match_request:      .tag Request
match_setup:        .tag Setup
match_odds:         .res 2
match_first_seat:   .res 2
match_is_errand:    .res 2
match_is_practice:  .res 2
match_playing:      .res 2          ; GAME_ + 1 from the start of a game's loop to its end, else 0
game_banks:         .res 2          ; its bank in both bytes
routine:            .res 3
game_sp:            .res 2          ; for leaving a game from any depth

.segment "SCENES"

games:
    .repeat GAME_COUNT, id
        .import .ident(.sprintf("game_%d_table", id)): far
        .dword .ident(.sprintf("game_%d_table", id))
    .endrepeat

; In:       A = GAME_
; Out:      A = .loword and X = the bank of its Game
.proc match_find_game
    asl
    asl
    tax
    lda f:games,x
    pha
    lda f:games + 2,x
    tax
    pla
    rtl
.endproc

; match_scene, for the hall.
; In:       A = GAME_
.proc match_game_scene
    jsl match_find_game
    .assert * = match_scene, error, "falls through"
.endproc

; A card the first time, the set-up, and games until the player leaves. Offers an unfinished game of this kind first.
; In:       A = .loword and X = the bank of a Game
; Out:      A = how the last game ended
.proc match_scene
    phb
    jsr enter
    stz match_is_errand
    lda match_game + Game::id
    jsl match_take_up
    jsr introduce_once
    jsr match_has_kept_game
    bcc set_up
    jsr match_draw_lobby
    jsl fade_in
    lda #TEXT_MATCH_UNFINISHED
    ldx #TEXT_MATCH_GO_ON
    ldy #TEXT_MATCH_NEW_GAME
    jsr match_question
    bcc leave
    bne set_up
    jsr restore
    bcc play
set_up:
    jsr match_set_up
    bcs begin_game
leave:
    lda #MATCH_LEFT
    plb
    rtl
.endproc

; One game against the computer, which the player starts, with no set-up or playing again.
; In:       match_request; A and X as for match_scene
; Out:      A = how it ended
.proc match_challenge
    phb
    jsr enter
    lda #1
    sta match_is_errand
    stz match_setup + Setup::people
    stz match_setup + Setup::starter
    stz match_odds
    lda match_request + Request::level
    sta match_setup + Setup::level
    lda match_request + Request::options
    sta match_setup + Setup::options
    lda #KEPT_STORY
    jsl match_take_up
    jsr is_kept_request             ; then the caller has offered to go on with it
    beq begin
    jsr may_replace
    bcc match_scene::leave
begin:
    jsr introduce_once
    bra begin_game
.endproc

; Goes on with the game in hand, as the entry that began it would.
; In:       A and X as for match_scene
; Out:      A = how it ended; MATCH_LEFT if the kept game is not this Game's, or is refused
.proc match_resume
    phb
    jsr enter
    jsr match_has_kept_game
    bcc cannot
    jsr restore
    bcc play
cannot:
    lda #MATCH_LEFT
    plb
    rtl
.endproc

; From here on, the stack holds the entry's caller and its DB.
.proc begin_game
    lda match_setup + Setup::starter
    cmp #STARTER_BY_LOT
    bne chosen
    lda #2
    jsl match_random_below
chosen:
    sta match_first_seat
    stz match_is_practice
    lda match_odds
    sta f:match_kept + Kept::odds
    jsr match_cast_seats
    jsl match_seed
    call_game begin
    .assert * = play, error, "falls through"
.endproc

.proc play
    tsx
    stx game_sp
    stz match_pause_wanted
    stz match_review + 1
    lda match_game + Game::id
    inc
    sta match_playing
    jsr match_redraw
    jsl pads_forget
    call_game play
    brk                             ; a game ends by match_finish
.endproc

; Entry:    by JMP, at any depth
.proc match_restart
    ldx game_sp
    txs
    jsr stop_game
    bra begin_game
.endproc

; Takes up the game that has ended, where its review has left it.
; Entry:    by JMP, at any depth
.proc match_play_on
    ldx game_sp
    txs
    jsr stop_game
    inc match_is_practice
    bra play
.endproc

; Goes up the ladder.
; Entry:    by JMP, at any depth
.proc match_climb
    ldx game_sp
    txs
    jsr stop_game
    jsr match_set_up_next
    bcc :+
    jmp begin_game
:   lda #MATCH_WON
    plb
    rtl
.endproc

; Returns from the entry.
; Entry:    by JMP, at any depth
; In:       A = MATCH_WON, _LOST, _DRAWN or _LEFT
.proc match_end
    ldx game_sp
    txs
    pha
    jsr stop_game
    pla
    plb
    rtl
.endproc

; As match_restore, with the odds.
.proc restore
    lda f:match_kept + Kept::odds
    sta match_odds
    jmp match_restore
.endproc

; Out:      Z set if the kept game has match_request's errand
.proc is_kept_request
    lda f:match_kept + Kept::errand
    cmp match_request + Request::errand
    bne done
    lda f:match_kept + Kept::errand + 2
    cmp match_request + Request::errand + 2
done:
    rts
.endproc

; Asks before an errand takes the place of another that is unfinished. The question starts on keeping it.
; Out:      carry set if it may, or there is none that could go on
.proc may_replace
    lda f:match_kept + Kept::size
    sec
    beq done
    lda f:match_kept + Kept::game
    cmp #GAME_COUNT
    bcs done
    set_argument ARG_GAME
    jsr match_draw_lobby
    jsl fade_in
    ask_question TEXT_MATCH_REPLACE, list_match_replace, CAST_RED_ADVISOR, FACE_WORRIED
    bcc done
    .assert ITEM_MATCH_REPLACE_REPLACE = 1, error, "the answer becomes the carry"
    lsr
done:
    rts
.endproc

.proc stop_game
    jsr leave_screen
    stz match_playing
    stz stopwatch_running
    jsl thinker_abandon
    jsl talk_stop
    rts
.endproc

.proc leave_screen
    jsl sound_update
    jsl fade_out
    jmp match_unshade
.endproc

; Seats one person at a game, so that a lesson can use its screen and end frames with match_busy_frame.
; In:       A and X as for match_scene
.proc match_lend
    phb
    jsr enter
    stz match_is_errand
    stz match_setup + Setup::people
    stz match_setup + Setup::level
    stz match_first_seat
    jsr match_cast_seats
    jsr match_forget_slots
    plb
    rtl
.endproc

; Copies a Game.
; In:       A = its address, X = its bank
; Out:      DB = this bank
.proc enter
    tay
    txa
    sep #$20
    sta game_banks
    sta game_banks + 1
    pha
    plb
    ldx #0
copy:
    lda a:0,y
    sta match_game,x
    iny
    inx
    cpx #.sizeof(Game)
    bcc copy
    rep #$20
    phk
    plb
    rts
.endproc

; In:       X = a routine's offset in Game
.proc match_call
    pha
    lda match_game,x
    sta routine
    lda match_game + 1,x
    sta routine + 1
    pla
    phb
    ldx game_banks
    phx
    plb
    plb
    jsl jump
    plb
    rts
jump:
    jml [routine]
.endproc

; Has the Game draw its screen anew, and fades in.
.proc match_redraw
    lda #SONG_PLAYING
    jsl sound_play_song
    .assert * = match_show_game, error, "falls through"
.endproc

; The same, with the music as it is.
.proc match_show_game
    jsl talk_stop
    call_game draw
    jsr match_labels
    jsl fade_in
    rts
.endproc

; Before a first game, the first card of its rules says what it is about. The rest wait until they are asked for.
.proc introduce_once
    jsr match_record
    lda match_records + GameRecord::rules_seen,x
    bne done
    jsr leave_screen
    lda match_game + Game::deck
    jsl cards_show_first
    jsr match_record
    inc match_records + GameRecord::rules_seen,x
    jsr match_changed
done:
    rts
.endproc

; Shows the Game's deck. The caller then draws its scene anew.
.proc match_show_rules
    jsr leave_screen
    lda match_game + Game::deck
    jsl cards_show
    rts
.endproc
