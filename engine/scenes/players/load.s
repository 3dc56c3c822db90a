; The player with whom the cartridge starts.
.include "scenes/scenes.inc"
.import open_version_1

.segment "SCENES"

; Opens the player who saved last, or else a save of version 1, and counts the power-on.
; Entry:    A16 I16, by JSL, frame task
; Clobbers: A, X, Y
.proc players_load
    jsl save_read
    bcs opened
    jsl open_version_1
opened:
    lda player_exists
    bne start
    lda #MATCH_HERO
    sta player_portrait
start:
    jml save_start
.endproc
