; Erasing the save. Both of its questions start on keeping, so pressing A again and again erases nothing.
.include "scenes/scenes.inc"

.segment "SCENES"

; Says that a save of another version is being left alone, if there is one, and offers to erase it.
.proc explain_foreign_save
    lda #TEXT_FOREIGN_SAVE
    ldx #.loword(list_foreign_save)
    ldy save_is_foreign
    bne ask_twice
    rtl
.endproc

; For the settings.
.proc offer_erase
    lda #TEXT_ERASE_FIRST
    ldx #.loword(list_erase_answers)
    .assert * = ask_twice, error, "falls through"
.endproc

; In:       A = the first question, X = its answers: to keep, and to erase
.proc ask_twice
    .assert ITEM_ERASE_ANSWERS_KEEP = 0 && ITEM_FOREIGN_SAVE_KEEP = 0, error, "the Z flag tells keeping"
    pha
    phx
    lda #SCREEN_QUESTION
    jsl screen_begin
    jsl fade_in
    plx
    pla
    ldy #CAST_RED_ADVISOR | FACE_SURPRISED << 8
    jsl ask
    bcc done
    tax
    beq done
    ask_question TEXT_ERASE_SECOND, list_erase_answers, CAST_RED_ADVISOR, FACE_WORRIED
    bcc done
    tax
    beq done
    lda save_is_foreign
    beq erase
    jsl save_erase_all
erase:
    jsl player_erase_progress
    lda #.loword(list_erased)
    jml dialogue_play
done:
    rtl
.endproc
