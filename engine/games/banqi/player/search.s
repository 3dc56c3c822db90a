; Alpha-beta over the face-up pieces. A score is what the side to move gains from here on, so a leaf is 0.
; Each step here tries some actions, raises `alpha` and returns it.
.include "games/banqi/player/internal.inc"

.segment "BSS_BANQI"
scan_works: .res BLACK - RED + 2            ; by side: the work of generating its actions
killers:    .res (BANQI_MAX_DEPTH + 1) * 2  ; by depth: the step that last refuted a line

.segment "BANQI"

.macro add_scan_work
    ldx mine
    lda scan_works - RED,x
    add_work
.endmacro

; Raises `alpha` to the score in A.
; Out:      A = `alpha`, N clear if it has reached `beta`
.macro raise_alpha
    cmp alpha
    bmi :+
    sta alpha
:   lda alpha
    cmp beta
.endmacro

; Takes the list from `top` to Y into use and counts it as work. The old `top` is pushed, and left in X.
.macro open_list
    tya
    sub top
    lsr
    add_work
    ldx top
    phx
    sty top
.endmacro

; Gives the list back, and returns `alpha`.
.macro close_list
    plx
    stx top
    lda alpha
    rts
.endmacro

; Clobbers: A, X, Y
.proc banqi_begin_search
    stz work
    stz line_length
    lda #PLAYER_LISTS
    sta top
    clear_words killers, (::BANQI_MAX_DEPTH + 1) * 2
    lda #BANQI_SCAN_WORK
    sta scan_works
    sta scan_works + BLACK - RED
    ldx #FIRST_SPOT
next:
    lda board,x
    and #SIDES
    beq skip
    tay
    lda board,x
    and #KIND
    cmp #CANNON
    beq reaches_far
    cmp slider
    beq reaches_far
    lda #1
    bra count
reaches_far:
    lda #BANQI_FAR_REACHING_WORK
count:
    add scan_works - RED,y
    sta scan_works - RED,y
skip:
    next_spot next
    rts
.endproc

; In:       X = the spot of the piece that has just taken
.proc banqi_search_chain
    ldy top
    lda line_length
    cmp #BANQI_MAX_PLY
    bcs listed
    lda work
    cmp #BANQI_WORK_BUDGET
    bcs listed
    jsr banqi_add_takes_from
listed:
    lda #BANQI_NODE_WORK
    add_work
    jsr best_take
    cmp beta
    bpl done
    jsr banqi_after_turn
    raise_alpha
done:
    rts
.endproc

; Searches the side to move's turn, within `alpha` and `beta`.
; Out:      A = the new alpha
.proc banqi_search_turn
    lda depth
    dec
    bpl full_turn
    lda #0                          ; past the last full turn, a side may always decline to take
    raise_alpha
    bpl done
    ldy top
    jsr banqi_add_takes
    add_scan_work
    jmp best_take
done:
    rts
.endproc

.proc full_turn
    ldy top
    jsr banqi_add_takes
    add_scan_work
    phy                             ; above `top` if there was a take
    jsr best_take
    cmp beta
    bpl done
    lda face_down_count
    beq steps
    jsr banqi_after_turn
    raise_alpha
    bpl done
steps:
    ldy top
    jsr banqi_add_steps
    add_scan_work
    pla
    cpy top
    beq no_steps
    jmp best_step
no_steps:
    cmp top
    bne not_stuck
    lda face_down_count
    bne not_stuck
    lda #.loword(-BANQI_WIN)
    sub depth
    rts
not_stuck:
    lda alpha
    rts
done:
    plx
    rts
.endproc

; In:       Y = the end of a list of takes that starts at `top`
.proc best_take
    cpy top
    bne :+
    lda alpha
    rts
:   open_list
    lda alpha
    cmp beta
    bpl done
next:
    phx
    jsr banqi_best_take_first
    jsr banqi_after_move
    plx
    raise_alpha
    bpl done
    inx
    inx
    cpx top
    bcc next
done:
    close_list
.endproc

; In:       Y = the end of a list of steps that starts at `top`
.proc best_step
    open_list
    lda depth
    asl
    tay
    lda killers,y
    txy
find_killer:
    iny
    iny
    cpy top
    bcs next
    cmp [lists],y
    bne find_killer
    jsr banqi_exchange
next:
    phx
    lda f:banqi_lists,x
    jsr banqi_after_move
    plx
    raise_alpha
    bpl refuted
    inx
    inx
    cpx top
    bcc next
    close_list
refuted:
    lda depth
    asl
    tay
    lda f:banqi_lists,x
    sta killers,y
    close_list
.endproc
