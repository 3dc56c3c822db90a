; What the files of players/ share. Routines are called by JSR with A16 I16 and DB = this bank, and clobber A, X and Y.
.include "scenes/hall/hall.inc"

CARD_ICONS = 5

; One of the three on the screen `players`.
.struct PlayerCard
    portrait    .word               ; a piece + 1, or 0 for room for a new player
    icon_count  .word
    icons       .word ::CARD_ICONS  ; of the unfinished games
    padding     .word
.endstruct

; cards.s
.global player_cards, cards_begin, cards_open, cards_run, cards_say

; players.s
.global is_portrait_taken

; welcome.s
.global welcome_player

.segment "SCENES"
