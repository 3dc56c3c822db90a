; The levels: each plays in its manner.
.include "games/banqi/player/player.inc"
.include "games/banqi/player/internal.inc"

candidates_end = root_locals
index          = root_locals + 2
best           = root_locals + 4
best_flip      = root_locals + 6
take_count     = root_locals + 8

.segment "BSS_BANQI"
candidates:     .res LIST_BYTES
bonuses:        .res LIST_BYTES     ; what the search cannot see: the hunt, a flip's prospects, or a liking

.segment "BANQI"

impatience: .word BANQI_IMPATIENCE

; The fields of a Manner, by level.
random_percents:    .word BANQI_RANDOM_PERCENTS
takes_in_ten:       .word BANQI_TAKES_IN_TEN
depths:             .word BANQI_DEPTHS
weighs_flips:       .word BANQI_WEIGHS_FLIPS
likes:              .word BANQI_LIKES
fondness:           .word BANQI_FONDNESS

; Entry:    A16 I16, by JSL, as the thinker
; In:       A = the level
; Out:      A = from, X = to; both BANQI_NO_SQUARE to stop a chain, or if the game is over
; Clobbers: Y
.proc banqi_think
    enter_page THINKER_PAGE
    asl
    sta level
    copy_words banqi_game, far_board, POSITION_BYTES    ; only what both players see: the deal lies beyond it
    lda #STOP_CHAIN
    ldx banqi_ending
    bne chosen
    jsr banqi_open_lists
    ldy #PLAYER_LISTS
    jsr banqi_add_all
    sty top
    jsr choose
chosen:
    jsr banqi_squares_of
    leave_page
.endproc

; Out:      A = the action
.proc choose
    ldx level
    lda random_percents,x
    ldx #banqi_shuffle + Shuffle::random
    jsl random_chance
    bcc choose_at_random
    jsr banqi_shuffle_actions
    jsr banqi_weigh_pieces
    jsr banqi_choose_prey
    jsr list_candidates
    jsr favour_liked
    jsr banqi_begin_search
    lda #1
    sta depth
    stz floor
    jsr search_round
    lda candidates_end
    cmp #2
    beq done
    lda #.loword(-BANQI_TAKE_DEPTH)
    sta floor
deepen:
    ldx level
    lda depths,x
    cmp depth
    bcc done
    lda work
    cmp #BANQI_WORK_BUDGET
    bcs done
    jsr search_round
    inc depth
    bra deepen
done:
    lda candidates
    rts
.endproc

.proc choose_at_random
    jsr count_takes
    lda #BANQI_WHIM_DRAWS
    sta index
again:
    jsr draw_action
    sta best
    dec index
    beq done
    jsr likes_now
    beq done
    lda best
    jsr is_liked
    beq again
done:
    lda best
    rts
.endproc

; Out:      A and Z = the traits that the player likes on this turn
.proc likes_now
    lda #0
    ldx quiet_turns
    cpx #BANQI_WHIM_TURNS
    bcs done
    ldx level
    lda likes,x
done:
    ora #0
    rts
.endproc

; In:       A = an action
; Out:      Z clear if it is liked
.proc is_liked
    .assert STOP_CHAIN = 0, error, "stopping has no traits"
    tax
    beq done
    split_action
    lda #BANQI_TRAIT_FLIPS
    ldx far_board,y
    cpx #FACE_DOWN
    beq known
    txa
    and #KIND
    tax
    lda banqi_kind_bits,x
known:
    pha
    jsr likes_now
    and 1,s
    plx
    ora #0
done:
    rts
.endproc

.proc favour_liked
    ldx candidates_end
    bra more
next:
    stx index
    lda candidates,x
    jsr is_liked
    beq :+
    ldx level
    lda fondness,x
    ldx index
    add bonuses,x
    sta bonuses,x
:   ldx index
more:
    dex
    dex
    bpl next
    rts
.endproc

; Out:      A = any action, with a leaning for or against takes
.proc draw_action
    lda top
    sub #PLAYER_LISTS
    lsr
    sub take_count
    beq take
    tay                             ; how many actions take nothing
    lda take_count
    beq other
    lda #10
    jsr banqi_random_below
    ldx level
    cmp takes_in_ten,x
    bcc take
other:
    tya
    jsr banqi_random_below
    add take_count
    bra fetch
take:
    lda take_count
    jsr banqi_random_below
fetch:
    asl
    tax
    lda f:banqi_lists + PLAYER_LISTS,x
    rts
.endproc

; The takes come first in the list, dark or not.
.proc count_takes
    stz take_count
    ldy #PLAYER_LISTS
next:
    phy
    lda [lists],y
    split_action
    sty scratch
    ply
    cpx scratch
    beq done
    lda board,x
    beq done
    inc take_count
    iny
    iny
    cpy top
    bcc next
done:
    rts
.endproc

; Every move, and last the one flip or dark take that looks best, since all those are alike to the search.
.proc list_candidates
    stz candidates_end
    stz best_flip
    ldy #PLAYER_LISTS
next:
    phy
    lda [lists],y
    jsr consider
    ply
    iny
    iny
    cpy top
    bcc next

    lda best_flip
    beq done
    lda best
    jsr average_over_face_down
    pha
    lda quiet_turns
    asl
    tax
    pla
    adc impatience,x
    ldy best_flip
    jmp add_candidate
done:
    rts
.endproc

; In:       A = a legal action
.proc consider
    pha
    split_action
    lda board,x
    beq step
    cmp #FACE_DOWN
    beq flip
    lda #0
    bra scored
step:
    jsr banqi_hunt_bonus
scored:
    ply
    bra add_candidate

flip:
    lda far_board,y
    cmp #FACE_DOWN
    bne weigh
    ldy level
    lda weighs_flips,y
    beq :+
    txy
weigh:
    jsr banqi_flip_prospects
:   ply
    ldx best_flip
    beq better
    cmp best
    beq done
    bmi done
better:
    sta best
    sty best_flip
done:
    rts
.endproc

; In:       Y = an action, A = its bonus
.proc add_candidate
    ldx candidates_end
    sta bonuses,x
    tya
    sta candidates,x
    inx
    inx
    stx candidates_end
    rts
.endproc

; Divides A by `face_down_count`, rounding toward zero.
.proc average_over_face_down
    cmp #0
    bpl positive
    negate
    jsr positive
    negate
    rts
positive:
    sta scratch
    lda #0
    ldx #16
next_bit:
    asl scratch
    rol
    cmp face_down_count
    bcc :+
    sbc face_down_count
    inc scratch
:   dex
    bne next_bit
    lda scratch
    rts
.endproc

; Brings the best candidate to the front. The last round's best is tried first, so an unfinished round does no harm.
.proc search_round
    lda #.loword(-BANQI_INFINITY)
    sta best
    ldx #0
next:
    stx index
    lda best
    sub bonuses,x
    sta alpha
    lda candidates,x
    jsr banqi_score
    ldx work
    cpx #BANQI_WORK_BUDGET
    bcs done
    ldx index
    add bonuses,x
    cmp best
    beq :+
    bmi :+
    sta best
    jsr move_to_front
:   ldx index
    inx
    inx
    cpx candidates_end
    bcc next
done:
    rts
.endproc

; In:       X = a candidate's offset
.proc move_to_front
    lda candidates,x
    pha
    ldy bonuses,x
    bra more
next:
    lda candidates,x
    sta candidates + 2,x
    lda bonuses,x
    sta bonuses + 2,x
more:
    dex
    dex
    bpl next
    sty bonuses
    pla
    sta candidates
    rts
.endproc
