; The player's unfinished games: one of each kind, and one of the story. Which one a game is, is its "place".
.include "games/shell/internal.inc"

.assert GAME_COUNT < SAVE_MOST_UNFINISHED, error, "a save has no room for so many games"
.assert MATCH_KEPT_MAX_SIZE <= SAVE_UNFINISHED_MAX_SIZE, error, "a save has no room for the largest game"

; Makes a place's game match_kept, which is empty if there is none.
; In:       A = GAME_ or KEPT_STORY
.proc match_take_up
    pha
    jsl match_place_in_hand
    cmp 1,s
    beq done
    lda 1,s
    jsr find_parked
    txa
    jsl save_take_up
    lda f:match_kept + Kept::size
    bne done
    ldx #.loword(match_kept)
    ldy #.sizeof(Kept)
    jsl wram_clear
done:
    pla
    rtl
.endproc

; In:       A = GAME_ or KEPT_STORY
; Out:      carry set if it has an unfinished game
.proc match_is_waiting
    pha
    jsl match_place_in_hand
    cmp 1,s
    beq done
    lda 1,s
    jsr find_parked
    inx
    cpx #1
done:
    pla
    rtl
.endproc

; Out:      A = the place of match_kept, or SAVE_NONE if that is empty
.proc match_place_in_hand
    lda f:match_kept + Kept::size
    beq none
    lda f:match_kept + Kept::errand
    ora f:match_kept + Kept::errand + 2
    bne story
    lda f:match_kept + Kept::game
    rtl
story:
    lda #KEPT_STORY
    rtl
none:
    lda #SAVE_NONE
    rtl
.endproc

; In:       A = a place
; Out:      X = the number of its parked game, or SAVE_NONE
.proc find_parked
    pha
    ldx save_parked_count
next:
    dex
    bmi done
    jsr parked_place
    cmp 1,s
    bne next
done:
    pla
    rts
.endproc

; In:       X = a parked game's number, which is kept
; Out:      A = its place
.proc parked_place
    .repeat 2, half
        ldy #Kept::errand + 2 * half
        jsl save_peek_parked
        bne story
    .endrepeat
    ldy #Kept::game
    jsl save_peek_parked
    rts
story:
    lda #KEPT_STORY
    rts
.endproc
