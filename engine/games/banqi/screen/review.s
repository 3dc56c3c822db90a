; Banqi's part in looking back over a game.
.include "games/banqi/screen/screen.inc"
.include "games/banqi/coach/coach.inc"

FOR_GOOD = $FFFF                    ; frames

; Discs go before any come, as there are not tiles enough for a full board and full camps at once.
EMPTYING = 0
FILLING  = 1

.segment "BSS_BANQI"
banqi_greeting: .res 2
pass:           .res 2
cells_shown:    .res BANQI_SQUARES
tents_shown:    .res 2 * TABLETOP_PIECES    ; by piece: 0, or the left edge of its disc in a camp

.segment "BANQI"

routines: .addr open, show, mark_turn, say, may_move, play_on, close
.assert * - routines = .sizeof(Review), error, "`routines` is not a Review"

; Call it before match_finish.
.proc banqi_offer_review
    jsl banqi_pack
    lda banqi_plies
    ldx #.loword(routines)
    jsl review_offer
    start_thinker banqi_find_turns
    rts
.endproc

.proc open
    bcc :+
    ldx #SLOT_BANQI_PLAYER_NAME + 1
    jsl match_lend_slot
    lda #INK_GOLD
    jsl text_set_ink
    show_text TEXT_REVIEW_PLAY_ON, SLOT_BANQI_PLAYER_NAME + 1
:   ldx #SLOT_BANQI_PLAYER_NAME
    jsl match_lend_slot
    lda #INK_GOLD
    jsl text_set_ink
    jsr show_count
    .repeat 2, seat
        ldx #SLOT_BANQI_BANQI_SECONDS + seat
        jsl match_lend_slot
        jsl text_clear
    .endrepeat
    copy_words banqi_cells, cells_shown, BANQI_SQUARES
    lda #TABLETOP_PIECES - 1
next:
    pha
    jsr tent_due
    sta tents_shown,x
    pla
    dec
    bpl next
    rtl
.endproc

.proc show_count
    lda review_ply
    set_argument ARG_PLY
    show_text TEXT_REVIEW_PLY, SLOT_BANQI_PLAYER_NAME
    rts
.endproc

.proc show
    jsr rewind
    jsr count_resting
    lda #EMPTYING
    jsr show_changes
    lda #FILLING
    jsr show_changes
    jsl review_await_room
    jsr show_count
    jsl review_await_room
    jsr banqi_update_guide
    rtl
.endproc

; Takes the rules to review_ply.
.proc rewind
    stz banqi_blocker_frames
    lda #BANQI_NO_SQUARE
    sta banqi_attacker
    lda review_ply
    start_thinker banqi_rewind
    await_thinker frame
    jsl banqi_take_rewound
    rts
.endproc

.proc frame
    jsl review_frame
    rts
.endproc

.proc count_resting
    clear_words banqi_resting, 2 * TABLETOP_PIECES
    ldy banqi_taken_count
    bra more
next:
    lda_byte banqi_taken,y
    asl
    tax
    inc banqi_resting,x
more:
    dey
    bpl next
    rts
.endproc

; In:       A = EMPTYING or FILLING
.proc show_changes
    sta pass
    jsr show_squares
    jmp show_tents
.endproc

; A large disc takes a frame.
.proc show_squares
    ldx #BANQI_SQUARES - 1
next:
    lda banqi_cells,x
    eor cells_shown,x
    and #$00FF
    beq more
    lda pass
    bne due
    lda_byte banqi_cells,x
    cmp #BANQI_EMPTY
    bne more
due:
    phx
    jsl review_frame
    lda 1,s
    jsr banqi_cell_at
    store_byte cells_shown, x
    tax
    lda 1,s
    jsr banqi_set_square
    plx
more:
    dex
    bpl next
    rts
.endproc

.proc show_tents
    lda #TABLETOP_PIECES - 1
next:
    pha
    jsr tent_due
    cmp tents_shown,x
    beq more
    ldx pass
    bne due
    tax
    bne more
due:
    jsl review_await_room
    lda 1,s
    jsr change_tent
more:
    pla
    dec
    bpl next
    rts
.endproc

; Before the first flip no camp is a colour's, so a disc is taken from where it was put.
; In:       A = a piece
.proc change_tent
    pha
    jsr tent_due
    ldy tents_shown,x
    sta tents_shown,x
    tax
    pla
    cpx #0
    bne place
    tyx
    lda #DISC_NONE
place:
    add #DISC_SMALL
    ldy #CAMP_TOP
    jsl place_disc
    rts
.endproc

; In:       A = a piece
; Out:      A = what tents_shown should hold, X = its offset there
.proc tent_due
    asl
    pha
    tax
    lda banqi_resting,x
    beq done
    txa
    lsr
    jsr banqi_tent_corner
    txa
done:
    plx
    rts
.endproc

; A rim blinks round the taker, and a cross is on the piece that is lost, which may come later in a chain.
.proc mark_turn
    pha
    lda review_ply
    asl
    tax
    lda f:banqi_history,x
    and #PLY_SQUARE
    sta banqi_attacker
    ldy banqi_taken_count
next:
    lda_byte banqi_taken,y
    cmp 1,s
    beq found
    inx
    inx
    iny
    bra next
found:
    pla
    lda f:banqi_history + 1,x
    and #PLY_SQUARE
    sta banqi_blocker
    lda #FOR_GOOD
    sta banqi_blocker_frames
    lda #TEXT_REVIEW_LOST_PIECE
    rtl
.endproc

.proc say
    jsr banqi_say_as
    rtl
.endproc

.proc may_move
    cmp review_last
    bcc going_on
    clc
    rtl
going_on:
    jsl banqi_seat_at
    eor match_first_seat
    jml match_is_person
.endproc

.proc play_on
    jsr rewind
    jsr count_resting
    start_thinker banqi_branch_off
    await_thinker frame
    pha
    jsr banqi_reset_screen
    pla
    cmp #2
    lda match_is_errand
    beq :+
    lda #1
:   rol
    asl
    tax
    lda greetings,x
    sta banqi_greeting
    rtl
.endproc

; In free play, then in the story; each without and with pieces to shuffle.
greetings: .word TEXT_REVIEW_PRACTICE, TEXT_BANQI_REVIEW_PRACTICE, TEXT_REVIEW_AGAIN, TEXT_BANQI_REVIEW_AGAIN

.proc close
    jsr banqi_hide_guide
    rtl
.endproc
