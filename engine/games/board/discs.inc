; The pieces' discs, on BG1 and as sprites. For the frame task, by JSL with A16 I16 and DB in $80-$BF.
; A disc is DISC_SMALL, _MEDIUM or _LARGE + a face: a piece, DISC_BACK, a frame of a flip, or DISC_NONE.
; The DISC_MOVES_ are large discs too, which picture how a piece moves.
.ifndef DISCS_INC
DISCS_INC = 1
.include "gfx/gfx.inc"
.include "art_discs.inc"

.global load_disc_art, place_disc, place_half_disc, clear_discs, load_disc_sprite, draw_disc_sprite
DISC_SPRITE_SLOTS = 4

.global load_disc_faces, draw_disc_face
MOOD_HAPPY     = 0
MOOD_WORRIED   = DISC_FACE_RED_WORRIED - DISC_FACE_RED_HAPPY
MOOD_SURPRISED = DISC_FACE_RED_SURPRISED - DISC_FACE_RED_HAPPY
MOOD_DIZZY     = DISC_FACE_RED_DIZZY - DISC_FACE_RED_HAPPY
MOODS          = 4

.endif
