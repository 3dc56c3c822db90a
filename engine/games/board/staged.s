; The pieces of a screen that the proof viewer stages.
.include "games/board/board.inc"
.include "ui/screen_tables.inc"
.export stage_piece

.segment "SCENES"

; For proof_on_figure.
; Entry:    A16 I16, by JSL, frame task
; In:       A = a figure, which is left alone unless it is a piece
; Clobbers: A, X, Y
.proc stage_piece
    .assert DISC_BACK = CAST_BLACK_SOLDIER + 1, error, "the tables number the back behind the pieces"
    pha
    find_local LOCALE_FIGURES
    lda f:screen_figures + Figure::shows,x
    cmp #SHOWS_PIECE
    bne done
    ldy #DISC_SMALL
    lda f:screen_figures + Figure::detail,x
    cmp #DISC_MEDIUM_PIXELS
    bcc sized
    ldy #DISC_MEDIUM
    cmp #DISC_LARGE_PIXELS
    bcc sized
    ldy #DISC_LARGE
sized:
    tya
    add f:screen_figures + Figure::art,x
    plx
    pha
    jsl figure_locate
    lda 1,s
    jsl place_disc
done:
    pla
    rtl
.endproc
