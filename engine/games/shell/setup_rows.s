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

; Out:      carry set if the row is offered. Keeps X and Y
.proc setup_has_row
    cpx #ROW_OPTION
    bcs option
    cpx #ROW_LEVEL
    beq level
    bcs yes
    lda match_game + Game::two_people
    cmp #1
    rts
level:
    lda #PEOPLE_ONE
    cmp match_setup + Setup::people
    rts
option:
    lda #NO_LABEL - 1
    cmp match_game + Game::options - ROW_OPTION,x
yes:
    rts
.endproc

; Out:      A = a string
.proc setup_row_label
    lda match_game + Game::options - ROW_OPTION,x
    cpx #ROW_OPTION
    bcs done
    lda labels,x
done:
    rts
.endproc

; Out:      A = a string
.proc setup_row_value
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
.endproc
