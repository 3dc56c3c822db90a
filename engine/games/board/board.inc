; What the boards share: discs, the one that moves, the cursor, and the wait for a thinker. For the frame task, by JSL
; with A16 I16 and DB in $80-$BF. Routines clobber A, X and Y. Variables are words in low WRAM.
.ifndef BOARD_INC
BOARD_INC = 1
.include "ui/ui.inc"
.include "games/board/discs.inc"

; One disc at a time is off the table, as disc sprite 0. It moves on by a frame each time that it is drawn.
.global lift_disc, change_lifted, slide_lifted, flip_disc, draw_lifted
.global lifted_x, lifted_y          ; its top left on the table; may be written between motions
.global lifted_height               ; may be set between motions, and it then bobs there
.global lifted_face                 ; for draw_disc_face, or negative; may be set after lift_disc and load_disc_faces
.global lifted_steps                ; those left of a slide or flip, from MOTION_STEPS; 0 once it has ended
MOTION_STEPS = 64
HOVER_HEIGHT = 3

; How long a motion takes: its steps a frame, in the high byte.
IN_4_FRAMES  = 16 << 8
IN_8_FRAMES  = 8 << 8
IN_13_FRAMES = 5 << 8
IN_16_FRAMES = 4 << 8
IN_22_FRAMES = 3 << 8

.global frame_has_room, frame_lines_left
CHORE_LINES = 104                   ; that a label, a small disc or half of a large one needs, with the frame's end

; Takes a large disc a half further. The word `shown` is the disc, or its complement while only the upper half is.
; In:       A = the disc, X, Y = its top left
.macro place_by_halves shown
    .local lower, place
    eor #$FFFF
    cmp shown
    beq lower
    sta shown
    eor #$FFFF
    clc
    bra place
lower:
    eor #$FFFF
    sta shown
place:
    jsl place_half_disc
.endmacro

.global steer_cursor
.global thought_frames, is_thinking

; Ends frames with `frame`, a routine for JSR, until the thinker has returned and any `least` frames have passed.
; Out:      A, X = what it returned
.macro await_thinker frame, least
    .local wait
    .ifblank least
        stz thought_frames
    .else
        lda #least
        sta thought_frames
    .endif
wait:
    jsr frame
    jsl is_thinking
    bne wait
    lda thinker_a
    ldx thinker_x
.endmacro

.endif
