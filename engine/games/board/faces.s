; How a medium disc's face changes. Each mood is a sprite that lies over the calm face, so it suits every disc.
.include "games/board/tiles.inc"

FIRST_SLOT = DISC_SPRITE_SLOTS - 2
FACE_LEFT  = (DISC_MEDIUM_PIXELS - DISC_SMALL_PIXELS) / 2
FACE_TOP   = DISC_MEDIUM_PIXELS - DISC_SMALL_PIXELS
.assert DISC_FACE_BLACK_HAPPY - DISC_FACE_RED_HAPPY = MOODS && MOODS = 4, error, "a side's faces fill one sprite"

.segment "CODE"

attributes:
    .repeat 2 * MOODS, face
        tile .set DISC_SPRITE_TILE + (FIRST_SLOT + face / MOODS) * 4 * SHEET_COLUMNS
        tile .set tile + (face & 1) * 2 + (face & 2) * SHEET_COLUMNS
        .word tile | TENANT_PALETTE << OAM_PALETTE_SHIFT | OAM_BEHIND_POPUPS
    .endrepeat

; Takes the last two of the discs' sprites.
; Entry:    A16 I16, by JSL
; Clobbers: A, X, Y
.proc load_disc_faces
    lda #DISC_FACE_RED_HAPPY
    ldx #FIRST_SLOT
    jsl load_disc_quarters
    lda #DISC_FACE_BLACK_HAPPY
    ldx #FIRST_SLOT + 1
    jml load_disc_quarters
.endproc

; Entry:    A16 I16, by JSL
; In:       A = a MOOD_, + MOODS for a black disc; X, Y = the disc's top left
; Clobbers: A, X, Y
.proc draw_disc_face
    repeated ::FACE_LEFT, inx
    repeated ::FACE_TOP, iny
    phx
    asl
    tax
    lda f:attributes,x
    plx
    sec
    jml sprite_add
.endproc
