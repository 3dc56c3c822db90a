; Pictures, discs, portraits and sprites. Routines are called by JSL with A16 I16 and DB in $80-$BF, by the frame task
; only. Each routine's contract stands at its source.
.ifndef GFX_INC
GFX_INC = 1
.include "art.inc"                  ; BACKDROP_, PICTURE_ and SPRITE_ numbers, by the names in art/
.include "art_discs.inc"            ; DISC_SMALL, _MEDIUM, _LARGE; DISC_BACK, the frames of a flip, DISC_NONE

.global load_common_art             ; once, at reset
.global load_backdrop               ; A = BACKDROP_; screen off

; An inset and the discs use the same tiles and palettes, so an inset removes the discs. Call clear_discs
; before placing them anew.
.global show_picture                ; A = PICTURE_, X, Y = top left

; Each is the first of 3×3 tiles in reading order.
WINDOW_TILE_PAPER = 1
WINDOW_TILE_DARK  = 10
WINDOW_PALETTE    = 1

.global place_disc                  ; A = a size + a piece or other DISC_, X, Y = top left, multiples of 4
.global clear_discs
.global disc_set                    ; a word
DISC_SET_CHARACTERS = 0
DISC_SET_PICTURES   = 1

; The draw_ routines show sprites for one frame. These flags may be added to their A.
SPRITE_BEHIND_WINDOWS = $1000
PORTRAIT_MIRRORED     = $4000

DISC_SPRITE_SLOTS = 4
.global load_disc_sprite            ; A = as for place_disc, X = slot
.global draw_disc_sprite            ; A = slot, X, Y = top left

OBJECT_SIZE      = 16
PORTRAIT_SLOTS   = 4
PORTRAIT_SIZE    = 48
PORTRAIT_SPRITES = (PORTRAIT_SIZE / OBJECT_SIZE) * (PORTRAIT_SIZE / OBJECT_SIZE)
.global load_portrait               ; A = piece, Y = face, X = slot
.global begin_portrait, finish_portrait     ; the same in two halves
.global draw_portrait               ; A = slot, X, Y = top left

.global draw_sprite                 ; A = SPRITE_, X, Y = its centre

; Where art/boards.yaml has the top left disc of the xiangqi board.
XIANGQI_BOARD_X = 4
XIANGQI_BOARD_Y = 12
XIANGQI_PITCH   = DISC_MEDIUM_PIXELS

.endif
