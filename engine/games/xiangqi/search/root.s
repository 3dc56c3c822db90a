; The entry points, and deepening until the budget is spent.
.include "games/xiangqi/search/internal.inc"
.include "system/random.inc"
.import search_tables: far

.segment "HIGH_SEARCH"
search_bank:    .res SEARCH_BANK_SIZE
.assert search_bank = BANK, lderror, "the search lays out its bank from the first byte"

.segment "BSS_SEARCH"
.align $100
search_frames:  .res (MAX_PLY + 1) * CHILD
search_random:  .res RANDOM_SIZE
search_score:   .res 2
search_depth:   .res 2
search_nodes:   .res 2
search_pondered: .res 2
memory_is_stale: .res 2
search_root_stack: .res 2

.segment "SEARCH"

; Forgets all positions, and seeds the choice of openings and of the weaker players' mistakes.
; Entry:    A16 I16, by JSL, either task, while no search runs
; In:       A = the seed's low word, Y = its high word
; Clobbers: A, X, Y
.proc search_new_game
    ldx #.loword(search_random)
    stx memory_is_stale
    jml random_seed
.endproc

; Chooses a move in the rules' game, which it only reads. It may be abandoned at any time.
; Entry:    A16 I16, by JSL, as the thinker
; In:       A = the level, or SEARCH_HINT. The position must be one that a real game could reach.
; Out:      A = from | to << 8, or 0 if there is no legal move; search_score, search_depth, search_nodes
; Clobbers: X, Y
.proc search_think
    phb
    phd
    jsr search_open
    jsr search_book_move
    bcs report
    jsr choose
report:
    lda choice_score
    sta f:search_score
    lda choice_depth
    sta f:search_depth
    jsr search_nodes_used
    sta f:search_nodes
    a8_i8
    ldx choice + 1
    lda squares,x
    xba
    ldx choice
    lda squares,x
    a16_i16
    pld
    plb
    rtl
.endproc

; Returns once the level's budget is spent.
.proc choose
    tsc
    sta f:search_root_stack
    lda_manner ::MANNER_SETTLED
    sta settled_nodes
    lda f:search_manners + MANNER_START,x
    sta start_nodes
    lda f:search_manners + MANNER_TAPER,x
    sta taper
    lda #.loword(-CONTEMPT)
    sta root_draw
    lda f:search_manners + MANNER_EFFORT,x
    tay
    lda f:search_manners + MANNER_STOP,x
    jsr search_start
    jsr search_lapses
    bcs :+
    jmp search_glance
:   jsr search_deepen
    jmp search_indulge
.endproc

; Returns from the routine that has set `search_root_stack`, with any D.
; Entry:    by JMP, at any depth and with any widths
.proc search_out_of_nodes
    a16_i16
    lda f:search_root_stack
    tcs
    rts
.endproc

; Reads the rules' position, with no choice and no nodes yet.
; Entry:    A16 I16, any DB and D
; In:       A = the level
; Out:      DB=$7F, D = the root's frame
.proc search_open
    pha
    jsr renew_stale_memory
    jsr search_load_position
    stz choice
    stz choice_score
    stz choice_depth
    stz last_node
    stz nodes_left
    pla
    times ::MANNER_SIZE
    sta level
    rts
.endproc

; After search_new_game: copies the small tables, lays the board's border, and forgets the weights and all positions.
; Entry:    A16 I16, any DB and D
.proc renew_stale_memory
    lda f:memory_is_stale
    bne stale
    rts
stale:
    ldx #.loword(search_tables)
    ldy #tables
    lda #SEARCH_TABLES_SIZE - 1
    mvn #^search_tables, #^BANK
    lda #BORDER * $0101
    fill ::BANK + ::board_page, $100
    lda #0
    fill ::BANK + ::history, ::worths - ::history
    jsr search_forget_lessons
    stz head_depth
    stz loaded_settings
    stz loaded_settings + 2
    ldx #(TABLE_SIZE - 16) * 8
next:
    .repeat 16, entry
        stz hash_table + 8 * entry,x
    .endrepeat
    txa
    sub #16 * 8
    tax
    bcs next
    lda #0
    sta f:memory_is_stale
    rts
.endproc

; `unmake` as a routine, where speed matters less than size.
.proc search_take_back
    unmake
    rts
.endproc

; Out:      A = the count
.proc search_nodes_used
    lda last_node
    sub nodes_left
    rts
.endproc

; Makes the root's move the choice.
; In:       A = its score, which is kept
.proc search_choose_current
    sta choice_score
    ldx move
    stx choice
    jsr search_nodes_used
    sta chosen_at
    lda choice_score
    rts
.endproc

; Completes the root. Leaves every move on the stack, and a legal one chosen in case the nodes run out at once.
; In:       A = the most nodes and looks for captures together, Y = the most effort
; Out:      `root_moves` = how many are legal
.proc search_start
    sta nodes_left
    sta last_node
    sty effort_mark
    sub effort_mark
    sta effort_mark
    jsr search_set_up
    jsr search_add_captures
    jsr search_add_quiets
    ldx end
    bra test
next:
    phx
    a8
    lda candidate_points,x
    sta to
    lda candidate_pieces,x
    sta piece
    ldx piece
    lda points,x
    sta from
    a16
    jsr search_make
    bcs :+
    jsr search_take_back
    lda #0
    jsr search_choose_current
:   plx
    dex
test:
    cpx bottom
    bne next
    jsr search_nodes_used
    sta root_moves
    lda last_node
    sta nodes_left
    rts
.endproc

; Searches deeper and deeper, within `settled_nodes` and `start_nodes`.
.proc search_deepen
    jsr search_take_head_start
    bcs done
next:
    lda choice
    sta choice_before
    stz proved_worse
    jsr search_nodes_used
    sta started_at
    jsr search_root
    inc choice_depth
    lda root_moves
    cmp #2
    bcc done
    jsr find_enough
    jsr search_nodes_used
    add pondered_nodes
    ldx choice_depth
    jsr search_weigh_nodes
    cmp enough
    bcs done
    lda choice_depth
    cmp #MAX_DEPTH
    bcs done
    lda choice_score
    bpl :+
    negate
:   add choice_depth
    cmp #MATE
    bcc next
done:
    rts
.endproc

; Out:      `enough` = the weighed nodes from which no iteration follows the one that has just ended
.proc find_enough
    lda start_nodes
    sta enough
    lda choice
    eor choice_before
    ora proved_worse
    bne weigh_lead
    lda settled_nodes
    sta enough
    ; The choice is clear if the other moves together were refuted in half the nodes that it took.
    jsr search_nodes_used
    sub chosen_at
    asl
    sta scratch
    lda chosen_at
    sub started_at
    cmp scratch
    jsr halve_if_carry
weigh_lead:
    lda choice_score
    add #DECIDED_LEAD - 1
    cmp #2 * DECIDED_LEAD - 1
halve_if_carry:
    bcc done
    lda taper
    beq done
    lsr enough
done:
    rts
.endproc

; In:       A = nodes, X = the depth that they have reached
; Out:      A = what they count toward `settled_nodes` and `start_nodes`, at most $FFFF
.proc search_weigh_nodes
    sta scratch
    ldy taper
    beq done
next:
    cpx #SHALLOW_DEPTH + 1
    bcc done
    add scratch
    bcc :+
    lda #$FFFF
:   dex
    dey
    bne next
done:
    rts
.endproc

; Searches one ply deeper than has been finished, with a narrow window round the last score first. A choice that
; proves better than that is not searched again.
.proc search_root
    ldx #.loword(-INFINITY)
    ldy #INFINITY
    lda choice_depth
    cmp #2
    bcc :+
    lda choice_score
    sbc #ASPIRATION
    tax
    add #2 * ASPIRATION
    tay
:   stx root_alpha
    sty root_beta
again:
    lda choice_depth
    inc
    sta depth
    lda root_alpha
    sta alpha
    lda root_beta
    sta beta
    jsr search_node
    cmp root_alpha
    beq failed_low
    bmi failed_low
    cmp root_beta
    bmi done
    ldx choice
    cpx choice_before
    bne failed_high
    jsr search_is_decisive
    bcs failed_high
done:
    rts
failed_low:
    inc proved_worse
    lda #.loword(-INFINITY)
    sta root_alpha
    bra again
failed_high:
    lda #INFINITY
    sta root_beta
    bra again
.endproc

; In:       A = a count
; Out:      A = one of 0 to count - 1
.proc search_random_below
    phb
    phk
    plb
    ldx #.loword(search_random)
    jsl random_below
    plb
    rts
.endproc
