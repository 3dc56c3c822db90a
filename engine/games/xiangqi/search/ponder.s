; Thinking on the person's time: the computer guesses the person's move, and works on its answer.
.include "games/xiangqi/search/internal.inc"
.include "system/system.inc"
.export search_ponder

; Makes search_ponder the thinker's pastime, if the level ponders and the thinker has nothing else to do.
; Entry:    A16 I16, by JSL, frame task
; In:       A = the computer's level. The person is to move, and has a legal move.
; Clobbers: A, X, Y
.proc search_use_idle_time
    pha
    tax
    lda #0
:   add #MANNER_SIZE
    dex
    bpl :-
    tax
    lda f:search_manners + MANNER_IDLE_EFFORT - MANNER_SIZE,x
    beq never
    pla
    ldx #.loword(search_ponder)
    ldy #^search_ponder
    jml thinker_start_pastime
never:
    pla
    rtl
.endproc

; Ponders until the thinker is wanted, or the level's limit is reached. It only reads the rules' game.
; Entry:    A16 I16, by JSL, as the thinker
; In:       A = a level that ponders
; Out:      search_pondered
; Clobbers: A, X, Y
.proc search_ponder
    phb
    phd
    jsr search_open
    jsr guess_and_answer
    lda_manner ::MANNER_IDLE_EFFORT
    add effort_mark
    sub nodes_left
    sta f:search_pondered
    pld
    plb
    rtl
.endproc

; Notes each iteration that it finishes as the head start.
.proc guess_and_answer
    tsc
    sta f:search_root_stack
    lda #GUESS_NODES
    sta settled_nodes
    sta start_nodes
    stz taper
    lda #CONTEMPT
    sta root_draw
    lda_manner ::MANNER_IDLE_EFFORT
    tay
    jsr search_start
    jsr search_deepen
    jsr search_nodes_used
    sta pondered_nodes              ; those of the guess, which are no head start

    lda choice
    sta move
    and #$00FF
    tax
    lda_byte board,x
    sta piece
    jsr search_make
    jsr search_consult_network
    jsr search_make_key
    lda #1
    sta depth
next:
    stz CHILD + best_move
    lda #.loword(-INFINITY)
    sta CHILD + alpha
    lda #INFINITY
    sta CHILD + beta
    lda depth
    jsr search_child
    ldx CHILD + best_move
    beq done
    negate
    jsr note_head_start
    lda head_score
    jsr search_is_decisive
    bcs done
    inc depth
    lda depth
    cmp #MAX_DEPTH
    bcc next
done:
    lda nodes_left                  ; there is no more to find, which is as good as all the effort
    sta effort_mark
    rts
.endproc

; The depth comes last, so that what an abandoned search leaves is whole or nothing.
; In:       X = the answer, A = its score
.proc note_head_start
    stz head_depth
    stx head_move
    sta head_score
    lda CHILD + key
    sta head_key
    lda CHILD + key + 2
    sta head_key + 2
    jsr search_nodes_used
    sub pondered_nodes
    sta head_nodes
    lda depth
    sta head_depth
    rts
.endproc

; If pondering expected the root's position, its last iteration is the first here.
; Out:      `pondered_nodes`; carry set if that iteration is enough, and is the choice
.proc search_take_head_start
    stz pondered_nodes
    ldx head_depth
    beq search_on
    stz head_depth
    lda key
    cmp head_key
    bne search_on
    lda key + 2
    cmp head_key + 2
    bne search_on
    dex
    stx choice_depth
    lda head_move
    sta choice
    lda head_score
    sta choice_score
    ldx head_nodes
    stx pondered_nodes

    ; Chases and the plies to a mate count from the root, which was the other side's.
    jsr search_is_decisive
    bcs search_on
    lda head_nodes
    ldx choice_depth
    inx
    jsr search_weigh_nodes
    clc
    sbc settled_nodes
    bcc search_on
    lda reversible
    cmp #2
    bcc enough
    lda path_offences + 2 * (PATH_ROOT - 1)
    bne search_on
enough:
    inc choice_depth
    sec
    rts
search_on:
    clc
    rts
.endproc
