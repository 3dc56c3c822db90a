; The hall's table of entries.
.include "scenes/scenes.inc"

.struct HallEntry
    label       .word               ; first, as the menu reads it
    description .word
    icon        .word               ; a sprite, or AS_PLAYER
    host        .word               ; the piece that says the description, or AS_PLAYER
    keeps       .word               ; the GAME_ whose unfinished game it goes on with, KEPT_STORY or KEEPS_NOTHING
    routine     .faraddr            ; a scene, which may return with any DB
    argument    .word               ; its A
.endstruct

KEEPS_NOTHING = $FFFE
AS_PLAYER     = $FFFF

.global hall_entries                ; a word, the count; then the entries
.global hall_cursor                 ; a word: the entry on which the hall opens
.global HALL_ON_LESSONS: abs
HALL_ON_LATEST_GAME = $FFFF         ; or on the first entry, if there is none

; By JSR, with DB = the bank of segment SCENES.
.global hall_find_entry, hall_find_waiting
.global hall_waiting                ; a word for each entry: not 0 if it has an unfinished game
