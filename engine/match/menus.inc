; For a game's `sprites`. A menu dims the discs, the backdrop and the portraits, but not the common sheet's sprites,
; whose palettes its own pointer needs. So a game leaves those out.
.import match_paused, match_result_stage

; Goes to `target` while the pause menu or the result menu is open. Clobbers A.
.macro if_under_menu target
    .local bare
    lda match_paused
    bne target
    lda match_result_stage
    cmp #2                          ; the result menu, whose banner closes while the player looks at the table
    bne bare
    lda speech_open
    bne target
bare:
.endmacro
