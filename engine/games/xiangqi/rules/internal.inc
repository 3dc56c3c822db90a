; What the files of the rules share. Routines named rules_ are called by JSR with A8 I8 and DB = this bank.
;
; They work on the grid, a copy of the board that is ten wide with a border, so that a step off the board meets EDGE.
; Its indices are "points", and its bytes "cells": a colour bit and a kind.
.include "system/idioms.inc"
.include "games/xiangqi/rules/rules.inc"

GRID_WIDTH  = 10
FIRST_POINT = GRID_WIDTH + 1
LAST_POINT  = FIRST_POINT + 9 * GRID_WIDTH + 8
GRID_SIZE   = LAST_POINT + GRID_WIDTH + 2

RED     = $40
BLACK   = $80
COLOURS = RED | BLACK
KIND    = $07
ROAMS   = $08                       ; an advisor or elephant that is face up in jieqi; among a ply's flags, it took one
EDGE    = $FF                       ; has both colours, so no piece can take it

.enum
    GENERAL
    ADVISOR
    ELEPHANT
    CHARIOT
    HORSE
    CANNON
    SOLDIER
.endenum

.enum Grade
    absent
    exempt
    home
    threat
    offer
    false_root
    through
    rooted
.endenum

LINES        = 4
LEAPS        = 16
MAX_CHECKERS = 16
ARMY         = 16

; grid.s
.global rules_cells, rules_red_general, rules_black_general
.global rules_points, rules_squares, rules_ranks, rules_palaces, rules_homes, rules_piece_cells, rules_side_colours
.global rules_load_grid, rules_face_up_cells, rules_make, rules_unmake

; movement.s
.global rules_lines, rules_first_steps, rules_step_offsets, rules_step_legs
.global rules_any_move, rules_reaches, rules_out_of_bounds

; checks.s
.global rules_checkers, rules_checker_count, rules_list_checkers, rules_exposes, rules_is_legal, rules_is_sound
.global rules_exposed_already, rules_leap_offsets, rules_leap_legs, rules_leapers

; exchanges.s
.global rules_worth, rules_exchange, rules_find_threats

; attacks.s
.global rules_grade, rules_grade_before, rules_is_chase, rules_last_chases

; plies.s
.global rules_end, rules_cursor, rules_from, rules_to, rules_flags
.global rules_append, rules_retract, rules_step_back, rules_step_forward, rules_make_last, rules_unmake_last
.global rules_last_colour

; refusal.s
.global rules_read_move

; repetition.s, conduct.s, deeds.s, ruling.s and rule_numbers.s
.global rules_judge_repetition, rules_loop_length
.global rules_follow_loop, rules_conduct, rules_places, rules_slot_of, rules_slot_bit
.global rules_find_deeds, rules_deeds
.global rules_rule_on_loop, rules_winner, rules_reason, rules_rule
.global rules_chase_number, rules_draw_number

; verdict.s
.global rules_judge_position

DEED_CHECK                 = $01
DEED_CHASE                 = $02
DEED_CHECK_OR_CHASE        = $04
DEED_CANNON_CHASES_CHARIOT = $08
DEED_NEW_OFFER             = $10
DEED_SACRIFICE             = $20
DEED_MATE_THREAT           = $40
DEED_BLOCK                 = $80

; After `done`, each word is a set of enemy pieces, with a bit for each of their slots in rules_places.
.struct Deeds
    done                      .word
    chased                    .word
    chased_with_false_root    .word
    attacked_by_exempt_mover  .word
    pinned_by_horse           .word
    pinned_by_cannon          .word
    pursued                   .word
    pursued_by_general        .word
    pursued_by_soldier        .word
    pursued_with_offer        .word
    pursued_by_several        .word
    cannon_pursued_by_chariot .word
    pursued_at_home           .word
.endstruct

.struct Conduct
    always  .tag Deeds
    ever    .tag Deeds
    moved   .word
    chasers .word ::ARMY
.endstruct

; Indexed by the offset of a side's Conduct.
ALWAYS = rules_conduct + Conduct::always
EVER   = rules_conduct + Conduct::ever

.macro enter_rules
    phb
    phk
    plb
.endmacro

.macro leave_rules
    plb
    rtl
.endmacro

; See rules_any_move. In: A = colour.
.macro any_move visitor
    ldx #<visitor
    ldy #>visitor
    jsr rules_any_move
.endmacro

; Clobbers A.
.macro flip_carry
    rol a
    eor #1
    ror a
.endmacro

; Moves X along a line to the next cell that is not empty, and loads it.
.macro next_piece stride
    .local step
step:
    txa
    add stride
    tax
    lda rules_cells,x
    beq step
.endmacro
