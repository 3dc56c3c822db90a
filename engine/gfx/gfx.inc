; Pictures, portraits and sprites. Routines are called by JSL with A16 I16 and DB in $80-$BF, by the frame task only.
.ifndef GFX_INC
GFX_INC = 1
.include "art.inc"                  ; BACKDROP_, PICTURE_ and SPRITE_ numbers, by the names in art/

.global load_common_art             ; once, at reset
.global load_backdrop               ; A = BACKDROP_; screen off
.global show_picture                ; A = PICTURE_, X, Y = top left

.global art_set                     ; a word: which of two sets of art is shown, where there are two
ART_SET_WRITING  = 0
ART_SET_PICTURES = 1                ; for those who cannot read that

.include "art_windows.inc"          ; WINDOW_TILE_: the first of each style's tiles, in rows of three
WINDOW_PALETTE = 1

; The draw_ routines show sprites for one frame. These flags may be added to their A.
SPRITE_BEHIND_WINDOWS = $1000
SPRITE_MIRRORED       = $4000
PORTRAIT_MIRRORED     = SPRITE_MIRRORED

OBJECT_SIZE      = 16
PORTRAIT_SLOTS   = 4
PORTRAIT_SIZE    = 48
PORTRAIT_SPRITES = (PORTRAIT_SIZE / OBJECT_SIZE) * (PORTRAIT_SIZE / OBJECT_SIZE)
.global load_portrait               ; A = speaker, Y = face, X = slot
.global begin_portrait, finish_portrait     ; the same in two halves
.global draw_portrait               ; A = slot, X, Y = top left

.global draw_sprite                 ; A = SPRITE_, X, Y = its centre

.endif
