; What the theatre's files share, and the tables that pipeline/snes/theatre/tables.cpp writes. Routines are called by
; JSR with DB = their bank, and clobber A, X and Y.
.include "theatre/theatre.inc"
.include "theatre_format.inc"
.import theatre_steps: far, theatre_stages: far

SPOTS  = 4
ABSENT = $FFFF

.struct Step
    kind    .word                   ; STEP_
    link    .word                   ; the offset of a line's or a beat's Stage, or of the step that it leads to
    string  .word                   ; a step with a mark has its key in these two
    name    .word                   ; or ABSENT
    speaker .byte
    place   .byte                   ; of the name
    acts    .byte                   ; a bit for each spot that hops, and above them those that shake
    sound   .byte                   ; or 0
.endstruct

.struct Stage
    backdrop    .word
    song        .word               ; or ABSENT
    picture     .word               ; or ABSENT
    cast        .word ::SPOTS       ; speaker (or NO_SPEAKER) + 256 * face + THEATRE_TURNED
.endstruct
.assert .sizeof(Step) = THEATRE_STEP_SIZE && .sizeof(Stage) = THEATRE_STAGE_SIZE, error, "the engine and xqpack disagree on scenes"

.global theatre_step                ; a word: the offset of the step that is played
.global theatre_next                ; a word: of the one after it
.global theatre_skipping            ; a word, not 0 once Start has cut the scene short
.global forget_scenery, set_scenery, choose_answer
.global actors_direct, actors_appear, actors_finish_loading, actors_frame
.global actors_busy                 ; a word, not 0 while one of them walks, hops or shakes

; With X = a step's offset.
.macro load_step field
    lda f:theatre_steps + Step::field,x
.endmacro

; Puts the key of its mark in A and Y.
.macro load_mark
    load_step name
    tay
    load_step string
.endmacro
