; The rungs of the present game's ladder, and their medals.
.include "games/shell/ladder.inc"

; The rungs that play most like easy, normal and hard, for a player whose save names one of those.
likenesses: .word LEVEL_RUNG + 2, LEVEL_RUNG + 5, LEVEL_RUNG + 7

; Out:      A and Z = how many rungs it has; X = the ladder's address. Keeps Y
.proc ladder_length
    lda match_game + Game::id
    asl
    tax
    lda f:ladders,x
    tax
    lda f:TABLES_BANK,x
    rts
.endproc

; In:       A = a rung's number
; Out:      X = its Rung. Keeps A and Y
.proc ladder_rung
    pha
    jsr ladder_length
    phx
    lda 3,s
    ldx #RUNG_SIZE
    jsl times
    adc 1,s
    adc #2
    plx
    tax
    pla
    rts
.endproc

; Out:      carry set if match_setup is free play against a rung; then A = its number, X = its Rung
.proc ladder_present_rung
    lda match_is_errand
    ora match_setup + Setup::people
    clc
    bne done
    lda match_setup + Setup::level
    jsr find_level
done:
    rts
.endproc

; In:       A = a level
; Out:      carry set if a rung has it; then A = its number, X = its Rung
.proc find_level
    pha
    jsr ladder_length
    tay
next:
    dey
    clc
    bmi done
    tya
    jsr ladder_rung
    lda_rung level
    cmp 1,s
    bne next
done:
    pla
    tya
    rts
.endproc

; In:       A = a rung's number
; Out:      A and Z = the best MEDAL_ won against it
.proc ladder_medal
    jsr ladder_rung
    lda_rung gold + 2
    tay
    lda_rung gold
    jsl save_has_mark
    lda #MEDAL_GOLD
    bcs done
    lda_rung silver + 2
    tay
    lda_rung silver
    jsl save_has_mark
    .assert MEDAL_NONE = 0 && MEDAL_SILVER = 1, error, "the carry becomes the medal"
    lda #0
    rol
done:
    rts
.endproc

; Out:      A = the rung above the highest that was beaten; after the top, the lowest without gold, if there is one
.proc ladder_suggestion
    number = 1
    length = 3
    jsr ladder_length
    pha
    pha
descend:
    lda number,s
    beq found
    dec
    jsr ladder_medal
    bne beaten
    lda number,s
    dec
    sta number,s
    bra descend
beaten:
    lda number,s
    cmp length,s
    bcc found
    lda #0
climb:
    sta number,s
    jsr ladder_medal
    cmp #MEDAL_GOLD
    bne found
    lda number,s
    inc
    cmp length,s
    bcc climb
found:
    pla
    plx
    rts
.endproc

; Makes the level in match_setup one that the game offers.
; In:       A = 0 if the player has never chosen one
.proc ladder_settle_level
    tay
    jsr ladder_length
    beq no_ladder
    tya
    beq suggest
    lda match_setup + Setup::level
    jsr find_level
    bcs done
    lda match_setup + Setup::level
    cmp #LEVEL_COUNT
    bcs suggest
    asl
    tax
    lda likenesses,x
    jsr find_level
    bcs take
suggest:
    jsr ladder_suggestion
take:
    jsr ladder_rung
    lda_rung level
    sta match_setup + Setup::level
done:
    rts
no_ladder:
    lda match_setup + Setup::level
    cmp #LEVEL_COUNT
    bcc done
    stz match_setup + Setup::level
    rts
.endproc

; For a game that seat 0 has won: marks the medal, and lets the next game start from the rung that is then suggested.
; It is the caller's to commit.
; Out:      A = the MEDAL_
.proc ladder_award
    jsr ladder_present_rung
    lda #MEDAL_NONE
    bcc done
    lda #MEDAL_SILVER
    ldy match_odds
    dey
    bpl mark
    lda #MEDAL_GOLD
    repeated Rung::gold - Rung::silver, inx
mark:
    pha
    lda_rung silver + 2
    tay
    lda_rung silver
    jsl save_set_mark
    jsr ladder_suggestion
    jsr ladder_rung
    lda_rung level
    pha
    jsr match_record
    pla
    sta match_records + GameRecord::setup + Setup::level,x
    pla
done:
    rts
.endproc
