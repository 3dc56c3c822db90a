; Erasing. Both of its questions start on keeping, so pressing A again and again erases nothing.
.include "scenes/scenes.inc"

.assert ITEM_ERASE_WHAT_KEEP = 0 && ITEM_ERASE_ANSWERS_KEEP = 0 && ITEM_FOREIGN_SAVE_KEEP = 0, error, "the Z flag tells keeping"

.segment "SCENES"

; Says that a save of another version is being left alone, if there is one, and offers to erase it.
.proc explain_foreign_save
    lda save_is_foreign
    beq done
    lda #TEXT_FOREIGN_SAVE
    ldx #.loword(list_foreign_save)
    ldy #CAST_RED_ADVISOR
    jsr ask_twice
    beq done
    jsl save_erase_all
    jsl save_apply_settings
    jml save_commit
done:
    rtl
.endproc

; For the settings, so it can only ever be the one who is playing, whose own piece asks.
; Out:      player_exists is 0 if the player was removed
.proc offer_erase
    lda player_portrait
    set_argument ARG_PIECE
    tay
    lda #TEXT_ERASE_FIRST
    ldx #.loword(list_erase_what)
    jsr ask_twice
    beq done
    cmp #ITEM_ERASE_WHAT_PLAYER
    beq remove
    jsl player_erase_progress
    bra erased
remove:
    jsl save_clear_player
    stz art_set
    jsl save_commit_erasure
    jsl save_apply_settings
erased:
    lda #.loword(list_erased)
    jml dialogue_play
done:
    rtl
.endproc

; In:       A = the first question, X = its answers, Y = the piece that asks
; Out:      A = the first answer if the second confirms it, or else 0 with Z set
.proc ask_twice
    piece = 1                       ; on the stack
    phy
    pha
    phx
    lda #SCREEN_QUESTION
    jsl screen_begin
    jsl fade_in
    lda piece + 4,s
    ora #FACE_SURPRISED << 8
    tay
    plx
    pla
    jsl ask
    bcc keep
    tax
    beq keep
    lda piece,s
    ora #FACE_WORRIED << 8
    tay
    txa
    sta piece,s
    lda #TEXT_ERASE_SECOND
    ldx #.loword(list_erase_answers)
    jsl ask
    bcc keep
    tax
    beq keep
    pla
    rts
keep:
    pla
    lda #0
    rts
.endproc
