; The networks' opinion of a position. engine/reference/src/search/network.hpp describes them. Each has its own copy of
; the code, as both index registers are taken.
.include "games/xiangqi/search/internal.inc"
.import search_ending_network: far, search_full_network: far

.define curve(number) network + (number) * 2 * LEVEL_COUNT
.define inputs_of(neuron) network + 4 * NEURON_COUNT * LEVEL_COUNT + (neuron) * 2 * ENTRY_COUNT

; With DB = the network's bank, which lets Y index it too.
.define near(address) a:.loword(address)

; Writes the child's levels: those at `source`, less the inputs at Y, and if `arriving`, plus those at X.
.macro shift_levels source, arriving
    .repeat ::NEURON_COUNT, neuron
        lda source + 2 * neuron
        sub near{inputs_of{neuron}},y
        .if arriving
            adc near{inputs_of{neuron}},x
        .endif
        and #LEVEL_MASK
        sta ::CHILD + ::levels + 2 * neuron
    .endrepeat
.endmacro

; A16 I8. A = the opinion of the child's levels, if it is that side's move there.
.macro sum_curves mover
    .repeat 2 * ::NEURON_COUNT, number
        ldx ::CHILD + ::levels + 2 * (number .mod ::NEURON_COUNT) + ((number >= ::NEURON_COUNT) ^ (mover = ::BLACK))
        .if number = 0
            lda near{curve{number}},x
        .else
            adc near{curve{number}},x
        .endif
    .endrepeat
.endmacro

.macro enter_network_bank
    pea ^BANK << 8 | ^network
    plb
.endmacro

; The bodies of this file's routines, for one network.
.macro routines_for blob
    network = blob
consult:
    ldx to_index
    ldy from_index
    enter_network_bank
    shift_levels ::levels, 1
    lda victim
    bne capture
    jmp renew_score
capture:
    ldy victim_index
    shift_levels ::CHILD + ::levels, 0

    ; The child has inherited the node's opinion, and gets its own in place of that.
renew_score:
    sep #$10
    .i8
    ldx side
    cpx #BLACK
    bcc black_to_move
    clc
    sum_curves ::RED
    bra summed
black_to_move:
    sum_curves ::BLACK
summed:
    rep #$11
    .i16
    plb
    sta CHILD + opinion
    adc opinion
    add CHILD + score
    sta CHILD + score
    rts

judge_levels:
    enter_network_bank
    jmp renew_score

add_to_levels:
    .repeat ::NEURON_COUNT, neuron
        lda levels + 2 * neuron
        add f:inputs_of{neuron},x
        sta levels + 2 * neuron
    .endrepeat
    rts
.endmacro

.scope ending
    routines_for search_ending_network
.endscope

; Renews the child's levels and score after `search_make`. No child may be visited before that.
; Out:      A = the child's score
search_consult_network:
    lda on_full_board
    bne on_a_full_board
    jmp ending::consult

on_a_full_board:
.scope full
    routines_for search_full_network
.endscope

; The same after a pass.
.proc search_consult_after_pass
    .repeat ::NEURON_COUNT, neuron
        lda levels + 2 * neuron
        sta CHILD + levels + 2 * neuron
    .endrepeat
    lda on_full_board
    bne :+
    jmp ending::judge_levels
:   jmp full::judge_levels
.endproc

; Adds a piece to the root's levels.
; In:       X = the index of its kind and point, which is kept, as Y is
.proc search_add_to_levels
    lda on_full_board
    bne :+
    jmp ending::add_to_levels
:   jmp full::add_to_levels
.endproc

; Once its levels have every piece, adds the root's opinion to its score.
.proc search_consult_at_root
    .repeat ::NEURON_COUNT, neuron
        lda #.loword(~LEVEL_MASK)
        trb levels + 2 * neuron
    .endrepeat

    ; The root is like the child of a pass by the other side.
    lda score
    sta CHILD + score
    jsr toggle_side
    jsr search_consult_after_pass
    sta score
    lda CHILD + opinion
    sta opinion
toggle_side:
    lda side
    eor #BOTH_SIDES
    sta side
    rts
.endproc
