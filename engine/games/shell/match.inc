; The shell round a game: rules, set-up, ladder, seats and clocks, the pause menu, the result, and what a save keeps.
; For the frame task, by JSL with A16 I16 and DB in $80-$BF. Routines clobber A, X and Y. Variables are words in low
; WRAM unless marked.
.ifndef MATCH_INC
MATCH_INC = 1
.include "games/board/board.inc"
.include "games/shell/player.inc"
.include "games/shell/talk.inc"

; The GAME_ numbers come from the values of the argument `game`, in strings/source/chapters.yaml.
.assert GAME_BANQI = 0 && GAME_XIANGQI = 1 && GAME_MAHJONG = 2, error, "saves number the games: add new ones at the end"

MATCH_MAX_OPTIONS = 3
MATCH_MAX_EXTRAS  = 2
MATCH_MAX_STATE   = 2500
MATCH_SEATS       = 4
MATCH_HERO        = CAST_RED_SOLDIER        ; the player's friend
NO_LABEL          = $FFFF

; What a game tells the shell. Its routines are called by JSL with DB = the bank that holds this description.
.struct Game
    id          .word                       ; GAME_, which begin_game_table fills in
    title       .word                       ; a string in the box setup-title
    deck        .word                       ; .loword(deck_rules_...)
    two_people  .word                       ; not 0 if two can play
    options     .word ::MATCH_MAX_OPTIONS   ; strings in the box setup-label, for bits 0-2; NO_LABEL after the last
    defaults    .word                       ; the option bits until the player changes them
    extras      .word ::MATCH_MAX_EXTRAS    ; strings in the box pause-item; NO_LABEL after the last
    state       .faraddr                    ; the bytes that match_keep saves
    begin       .faraddr                    ; starts a game by match_setup and match_first_seat. A, Y = a fresh seed
    resume      .faraddr                    ; goes on from `state`, which has been put back. Carry set if it cannot
    draw        .faraddr                    ; screen_begin, and all that stays on screen but text. No fade_in
    labels      .faraddr                    ; shows the text: after `draw`, and whenever a pop-up has cleared it
    sprites     .faraddr                    ; one frame's, also under pop-ups: add SPRITE_BEHIND_WINDOWS
    play        .faraddr                    ; the game's loop, after begin or resume, draw and labels. It ends by
.endstruct                                  ; jumping to match_finish

; Puts a game into the hall, the scores and the story, and starts its Game: write the fields from `title` on behind it.
; It exports NAME_match and NAME_scene. `label` and `about` are strings in the boxes hall-item and hall-description.
; A game that can be played at odds gives `odds`: a list in the box setup-value of what a side may do without.
.macro begin_game_table name, id, label, about, icon, host, odds
    .ifblank odds
        .export .ident(.sprintf("game_%d_odds", id)): abs = 0
    .else
        .export .ident(.sprintf("game_%d_odds", id)): abs = .loword(odds)
    .endif
    .export .ident(.concat(.string(name), "_scene")), .ident(.concat(.string(name), "_match"))
    .export .ident(.sprintf("game_%d_label", id)): abs = label
    .export .ident(.sprintf("game_%d_about", id)): abs = about
    .export .ident(.sprintf("game_%d_icon", id)): abs = icon
    .export .ident(.sprintf("game_%d_host", id)): abs = host
    .export .ident(.sprintf("game_%d_table", id)): far = .ident(.concat(.string(name), "_match"))
    .ident(.concat(.string(name), "_scene")):
        lda #id
        jml match_game_scene
    .ident(.concat(.string(name), "_match")):
        .word id
.endmacro

; Entries --------------------------------------------------------------------------------------------------------------

.global match_scene, match_challenge, match_resume, match_game_scene, match_find_game, match_lend
MATCH_WON   = 0                     ; by seat 0
MATCH_LOST  = 1
MATCH_DRAWN = 2
MATCH_LEFT  = 3

.global match_request
.struct Request
    level       .word
    options     .word
    opponent    .word               ; a piece
    errand      .word 2             ; any 32 bits but 0: the caller's name for this game, which is kept with it
    position    .addr               ; a table to start from, for a game that takes one; or 0
.endstruct

; For the game ---------------------------------------------------------------------------------------------------------

.struct Setup
    people  .word
    level   .word                   ; 0 easy, 1 normal, 2 hard, or that of a rung of its ladder
    starter .word                   ; seat 0, seat 1, or STARTER_BY_LOT
    options .word
.endstruct
LEVEL_COUNT     = 3                 ; that every game knows
PEOPLE_ONE      = 0
PEOPLE_ONE_PAD  = 1                 ; two people
PEOPLE_TWO_PADS = 2
STARTER_BY_LOT  = 2

; Seat 0 is the player, or player 1. Seat 1 is the opponent, or player 2. Seats 2 and 3 are always computers.
.global match_setup                 ; a Setup
.global match_odds                  ; n if seat 1 does without item n of the odds, from 1; -n if seat 0 does; or 0
.global match_first_seat            ; 0 or 1
.global match_cast                  ; for each seat, the piece that is its portrait. `begin` may change them
.global match_rung                  ; not 0 against a character of the ladder, whose face must stay
.global match_is_errand             ; not 0 in a challenge
.global match_is_practice           ; not 0 if it was played on from its review: it is not counted, and wins no medal
.global match_seat                  ; whose turn it is
.global match_pad                   ; PAD_EITHER, PAD_1 or PAD_2: the index into pad_pressed and pad_repeated
.global match_seconds_text          ; `labels` may first put here a string of its own, with the argument `seconds`
; Set while a menu dims the game. The common sheet's sprites stay bright for its pointer, so `sprites` leaves them out.
.global match_shaded

.global match_is_person, match_take_sides, match_show_seat, match_begin_turn, match_confirm, match_keep, match_finish
.global match_lend_slot, match_reclaim_slot
.global match_stir, match_seed, match_random_below

.global match_hear_answer
WARNING_GUARD_FRAMES = 20           ; the second half of a double press must not answer a warning
HINT_FRAMES          = 240          ; for which its reason stays

.global match_result_stage          ; not 0 from match_finish on

; 3 bytes that a game may set just before match_finish, which then leaves its thinker at work: a routine that looks
; back over the game, in place of a look at the table. It is called by JSL with the carry set if the game may be played
; on, and returns with the carry set if it has gone back to a position for that. Otherwise it leaves all as it was.
.global match_review

.global match_frame, match_busy_frame
MATCH_NOTHING = 0                   ; match_frame's events
MATCH_HINT    = 1
MATCH_EXTRA_1 = 2
MATCH_EXTRA_2 = 3

; For saves. All zeros is a clean start --------------------------------------------------------------------------------

.struct GameRecord
    rules_seen  .word
    set_up      .word               ; not 0 once `setup` holds the player's choice
    setup       .tag Setup
    tally       .word 3             ; games against the computer, by MATCH_WON, _LOST and _DRAWN; up to 999
    odds        .word
    spare       .word 6             ; saves hold 32 bytes: take new words from here
.endstruct
.global match_records               ; a GameRecord for each GAME_
.global match_record_of
MATCH_RECORDS_SIZE = GAME_COUNT * .sizeof(GameRecord)

; The unfinished game that is in hand, in high WRAM. Only the first Kept::size bytes matter. Leaving keeps it; finishing
; it, or keeping another in its place, ends it. Each GAME_ has a place, and so has the story.
.struct Kept
    size        .word               ; with this header; 0 if there is no game
    game        .word
    setup       .tag Setup
    first_seat  .word
    cast        .word ::MATCH_SEATS
    errand      .word 2             ; 0 in free play
    odds        .word
    is_practice .word
    spare       .word 5             ; saves hold 40 bytes: take new words from here
.endstruct                          ; then the game's state
.global match_kept: far
.global match_take_up, match_is_waiting, match_place_in_hand
KEPT_STORY = GAME_COUNT
MATCH_KEPT_MAX_SIZE = .sizeof(Kept) + MATCH_MAX_STATE

; 3 bytes: a routine that the shell calls by JSL whenever the records or the kept game have changed, or 0 for none.
.global match_on_change

; During that call: how the game ended if it just has, with Kept::errand still in place. Otherwise MATCH_LEFT.
.global match_outcome

.endif
