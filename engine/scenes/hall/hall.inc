; The hall's table of entries.
.include "scenes/scenes.inc"

.struct HallEntry
    label       .word               ; first, as the menu reads it
    description .word
    icon        .word
    host        .word               ; the piece that says the description
    keeps       .word               ; the GAME_ whose kept game it goes on with, KEEPS_STORY or KEEPS_NOTHING
    routine     .faraddr            ; a scene, which may return with any DB
    argument    .word               ; its A
.endstruct

KEEPS_STORY   = GAME_COUNT
KEEPS_NOTHING = $FFFF

.global hall_entries                ; a word, the count; then the entries
