; The hall's table of entries.
.include "scenes/scenes.inc"

.struct HallEntry
    label       .word               ; first, as the menu reads it
    description .word
    icon        .word
    host        .word               ; the piece that says the description
    routine     .faraddr            ; a scene, which may return with any DB
    argument    .word               ; its A
.endstruct

.global hall_entries                ; a word, the count; then the entries
