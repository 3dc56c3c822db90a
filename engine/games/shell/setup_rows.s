; The set-up's choices: which a game has, what they are called, and changing them. Each routine takes X = a ROW_.
.include "games/shell/setup.inc"

CHOICES = 3                         ; in each row that is not an option

labels:             .word TEXT_SETUP_PEOPLE, TEXT_SETUP_LEVEL, TEXT_SETUP_STARTER
people:             .word TEXT_SETUP_ONE, TEXT_SETUP_ONE_PAD, TEXT_SETUP_TWO_PADS
levels:             .word TEXT_SETUP_EASY, TEXT_SETUP_NORMAL, TEXT_SETUP_HARD
starters_for_one:   .word TEXT_SETUP_YOU, TEXT_SETUP_COMPUTER, TEXT_SETUP_BY_LOT
starters_for_two:   .word TEXT_SETUP_PLAYER_1, TEXT_SETUP_PLAYER_2, TEXT_SETUP_BY_LOT
value_lists:        .addr people, levels, starters_for_one
option_bits:        .word 1, 2, 4
; By the seat that does without, against the computer and then between two people.
odds_labels:        .word TEXT_ODDS_YOU, TEXT_ODDS_COMPUTER, TEXT_ODDS_PLAYER_1, TEXT_ODDS_PLAYER_2

odds_lists:
    .repeat GAME_COUNT, id
        .import .ident(.sprintf("game_%d_odds", id)): abs
        .word .ident(.sprintf("game_%d_odds", id))
    .endrepeat

; Out:      carry set if the row is offered. Keeps X and Y
.proc setup_has_row
    cpx #ROW_ODDS
    beq odds
    cpx #ROW_OPTION
    bcs option
    cpx #ROW_LEVEL
    beq level
    bcs yes
    lda match_game + Game::two_people
    cmp #1
    rts
level:
    phx
    jsr ladder_length
    plx
    ora match_setup + Setup::people
    .assert PEOPLE_ONE = 0, error, "one person, and no ladder"
    eor #$FFFF
    cmp #$FFFF
    rts
odds:
    phx
    jsr find_odds
    plx
    cmp #1
    rts
option:
    lda #NO_LABEL - 1
    cmp match_game + Game::options - ROW_OPTION,x
yes:
    rts
.endproc

; Out:      A = a string
.proc setup_row_label
    cpx #ROW_ODDS
    beq odds_label
    lda match_game + Game::options - ROW_OPTION,x
    cpx #ROW_OPTION
    bcs done
    lda labels,x
done:
    rts
.endproc

.proc odds_label
    lda #TEXT_ODDS_LABEL
    ldy match_odds
    beq done
    ldx #0
    lda match_setup + Setup::people
    beq :+
    ldx #4
:   tya
    bmi :+
    inx
    inx
:   lda odds_labels,x
done:
    rts
.endproc

; Out:      A = how many items the game's list of odds has, X = its address
.proc find_odds
    lda match_game + Game::id
    asl
    tax
    lda odds_lists,x
    beq done
    tax
    lda f:TABLES_BANK,x
done:
    rts
.endproc

; Out:      A = the item that match_odds names, from 1, or 0
.proc odds_item
    lda match_odds
    bpl done
    negate
done:
    rts
.endproc

; Drops odds that the game does not offer.
.proc setup_settle_odds
    jsr find_odds
    pha
    jsr odds_item
    cmp 1,s
    beq done
    bcc done
    stz match_odds
done:
    pla
    rts
.endproc

.proc odds_value
    jsr find_odds
    phx
    jsr odds_item
    beq none
    .assert LINE_SIZE = 4, error, "two shifts index a list"
    asl
    asl
    adc 1,s
    plx
    tax
    lda f:TABLES_BANK + 2 - LINE_SIZE + Line::string,x
    rts
none:
    plx
    lda #TEXT_ODDS_NONE
    rts
.endproc

; Out:      A = a string
.proc setup_row_value
    cpx #ROW_ODDS
    beq odds_value
    cpx #ROW_OPTION
    bcs option
    ldy value_lists,x
    cpx #ROW_STARTER
    bne list_known
    lda match_setup + Setup::people
    beq list_known
    ldy #.loword(starters_for_two)
list_known:
    tya
    add match_setup,x
    adc match_setup,x
    tax
    lda a:0,x
    rts
option:
    lda option_bits - ROW_OPTION,x
    and match_setup + Setup::options
    beq off
    lda #TEXT_SETUP_ON
    rts
off:
    lda #TEXT_SETUP_OFF
    rts
.endproc

; In:       A = 1 or -1
.proc setup_change
    cpx #ROW_ODDS
    beq odds
    cpx #ROW_OPTION
    bcs option
    adc match_setup,x
    bpl not_below
    lda #CHOICES - 1
not_below:
    cmp #CHOICES
    bcc store
    lda #0
store:
    sta match_setup,x
    rts
option:
    lda option_bits - ROW_OPTION,x
    eor match_setup + Setup::options
    sta match_setup + Setup::options
    rts
odds:
    add match_odds
    sta match_odds
    jmp setup_settle_odds           ; past the greatest comes none again
.endproc
