; Beside the board: the name of the piece under the cursor, its disc, a picture of how it moves, and the buttons in turn.
; It borrows lines of the panel from its host, and works a step at a time in what is left of each frame.
.include "games/xiangqi/board/internal.inc"

NAME_SLOT    = SLOT_XIANGQI_PLAYER_NAME + 1
PICTURE_SLOT = SLOT_XIANGQI_PLAYER_SECONDS + 1
DISC_STEP    = 6                    ; from that slot's corner
PICTURE_STEP = 30
PICTURE_RISE = DISC_LARGE_PIXELS - DISC_MEDIUM_PIXELS
KEY_FRAMES   = 120
HALF_LINES   = 90                   ; for half of the picture. A frame of a slide has less than CHORE_LINES left
GLANCE_FRAMES = 16                  ; between looks at the cursor while the computer thinks, which every step slows
NO_PICTURE_SHOWN = DISC_LARGE + DISC_NONE

.assert ITEM_GUIDE_KEYS_MOVE = 3 && ITEM_GUIDE_KEYS_PUT_BACK = 4, error, "the keys for a full hand come last"
KEY_COUNT = ITEM_GUIDE_KEYS_PUT_BACK + 1

; What is due, and what shows.
.struct Panel
    disc     .word                  ; as from board_face_at
    picture  .word
    key_slot .word                  ; or GUIDE_NO_SLOT
    key      .word                  ; an item of the host's list
.endstruct

.segment "BSS_XIANGQI"
guide_skips_backs: .res 2

.segment "ZP_XIANGQI": zeropage
host:       .res 2                  ; a GuideHost, or 0
due:        .tag Panel
shown:      .tag Panel
named:      .res 2                  ; the disc whose name shows
has_room:   .res 2                  ; not 0 while the picture's line is borrowed
key_since:  .res 2                  ; a frame_count

.segment "XIANGQI"

.macro call_host routine
    phy
    lda #GuideHost::routine
    jsr enter_host
    ply
.endmacro

; For a screen that has just been emptied.
.proc board_forget_guide
    stz host
    stz guide_skips_backs
    lda #DISC_NONE
    sta shown + Panel::disc
    lda #NO_PICTURE_SHOWN
    sta shown + Panel::picture
    stz due + Panel::key
    lda frame_count
    sta key_since
    rts
.endproc

; Starts the guide, or goes on with it after the host has shown all of the panel's lines anew.
; In:       X = a GuideHost in this bank
.proc guide_begin
    phb
    phk
    plb
    stx host
    stz has_room
    lda #DISC_NONE
    sta named
    lda #GUIDE_NO_SLOT
    sta shown + Panel::key_slot
    jsr find_due
:   jsr take_step
    bcs :-
    plb
    rtl
.endproc

; Has the guide catch up at the end of this frame. board_frame calls it.
.proc guide_update
    lda host
    beq done
    lda board_sliding               ; the rules are then in the thinker's hands
    bne held_up
    lda board_reaching
    bpl held_up
    set_frame_chore catch_up
done:
    rtl
held_up:
    lda shown + Panel::picture      ; negative while only half of it shows
    bpl done
    set_frame_chore finish_picture
    rtl
.endproc

.proc finish_picture
    phb
    phk
    plb
    jsl frame_has_room
    cmp #HALF_LINES
    bcc done
    lda due + Panel::picture
    jsr show_picture_of_moves
done:
    plb
    rtl
.endproc

.proc catch_up
    phb
    phk
    plb
    lda thinker_busy
    beq look
    lda frame_count
    and #GLANCE_FRAMES - 1
    bne known
look:
    jsr find_due
known:
    jsr is_behind
    beq done
    stz frame_may_last
    jsl frame_has_room
    bcc done
next:
    jsr take_step
    bcc done
    jsl frame_lines_left
    cmp #CHORE_LINES
    bcs next
done:
    plb
    rtl
.endproc

; Out:      Z clear if there is a step to take
.proc is_behind
    .repeat .sizeof(Panel) / 2, field
        lda due + 2 * field
        cmp shown + 2 * field
        bne done
    .endrepeat
    lda due + Panel::disc
    cmp named
    bne done
    jsr wants_room
    cmp has_room
done:
    rts
.endproc

; Out:      A = 1 if a piece is to be shown, else 0
.proc wants_room
    lda #DISC_NONE - 1
    cmp due + Panel::disc
    lda #0
    rol
    rts
.endproc

.proc find_due
    lda #DISC_NONE
    ldy #NO_PICTURE_SHOWN
    ldx board_cursor_shown
    beq found
    ldx board_cursor
    jsr board_face_at
    cmp #DISC_BACK
    bcc piece
    bne in_hand
    pha
    lda guide_skips_backs
    cmp #1
    pla
    bcc piece
in_hand:
    lda #DISC_NONE
    ldx board_held
    cpx #XIANGQI_NO_SQUARE
    beq found
    jsr board_face_at
piece:
    pha
    jsr find_picture
    pla
found:
    sta due + Panel::disc
    sty due + Panel::picture
    jsr wants_room
    tax
    call_host key_slot
    stx due + Panel::key_slot
    .assert * = find_key, error, "falls through"
.endproc

; The keys that suit the hand take turns, from the first.
.proc find_key
    ldx #0
    ldy #ITEM_GUIDE_KEYS_MOVE
    lda board_held
    cmp #XIANGQI_NO_SQUARE
    beq :+
    tyx
    ldy #KEY_COUNT
:   lda due + Panel::key_slot
    bmi first
    lda frame_count
    sub key_since
    cmp #KEY_FRAMES
    bcc :+
    inc due + Panel::key
    jsr restart
:   cpy due + Panel::key
    beq first
    bcc first
    cpx due + Panel::key
    beq done
    bcc done
first:
    stx due + Panel::key
restart:
    lda frame_count
    sta key_since
done:
    rts
.endproc

; In:       X = a piece's square
; Out:      Y = the disc that shows how it moves from there
.proc find_picture
    .assert DISC_MOVES_SOLDIER = DISC_MOVES_GENERAL + CAST_RED_SOLDIER, error, "the pictures are in the kinds' order"
    .assert DISC_MOVES_SOLDIER_ACROSS = DISC_MOVES_SOLDIER + 1, error, "see below"
    .assert DISC_MOVES_FAR_SOLDIER = DISC_MOVES_SOLDIER + 2 && DISC_MOVES_FAR_SOLDIER_ACROSS = DISC_MOVES_SOLDIER + 3, error, "see below"
    jsr board_piece_at
    ldy #XIANGQI_RED
    cmp #XIANGQI_KINDS
    bcc :+
    sbc #XIANGQI_KINDS
    iny
:   cmp #CAST_RED_SOLDIER
    bne found
    phy
    cpx #XIANGQI_SQUARES / 2
    lda #0
    rol
    eor 1,s                         ; 1 across the river
    ply
    cpy board_near_side
    beq :+
    ora #2
:   add #CAST_RED_SOLDIER
found:
    add #DISC_MOVES_GENERAL
    tay
    rts
.endproc

; Out:      carry set if there was one to take
.proc take_step
    ldx shown + Panel::key_slot
    bmi name
    cpx due + Panel::key_slot
    beq name
    lda #GUIDE_NO_SLOT
    sta shown + Panel::key_slot
    bra give_back
name:
    lda due + Panel::disc
    cmp named
    bne show_name
    jsr wants_room
    beq discs
    ldx has_room
    beq make_room
discs:
    lda due + Panel::picture
    cmp shown + Panel::picture
    bne show_picture_of_moves
    lda due + Panel::disc
    cmp shown + Panel::disc
    bne show_disc
    jsr wants_room
    cmp has_room
    bne leave_room
    jmp show_key
.endproc

.proc leave_room
    stz has_room
    ldx #PICTURE_SLOT
    .assert * = give_back, error, "falls through"
.endproc

; This and the other steps set the carry.
; In:       X = slot
.proc give_back
    call_host give_back
    sec
    rts
.endproc

.proc make_room
    inc has_room
    ldx #PICTURE_SLOT
    call_host lend
    ldx #PICTURE_SLOT
    jsl text_clear
    sec
    rts
.endproc

.proc show_disc
    sta shown + Panel::disc
    .assert DISC_SMALL = 0, error, "its number is its face"
    ldx #DISC_STEP
    ldy #0
    jsr locate_in_room
    jsl place_disc
    sec
    rts
.endproc

; Leaves the argument `piece` as it was, for a banner that may move.
.proc show_name
    sta named
    ldx #NAME_SLOT
    cmp #DISC_NONE
    beq give_back
    call_host lend
    lda text_arguments + 2 * ARG_PIECE
    pha
    ldy #TEXT_GUIDE_COVERED
    lda named
    cmp #DISC_BACK
    beq :+
    set_argument ARG_PIECE
    ldy #TEXT_GUIDE_PIECE
:   tya
    ldx #NAME_SLOT
    jsl text_show
    pla
    set_argument ARG_PIECE
    sec
    rts
.endproc

.proc show_picture_of_moves
    ldx #PICTURE_STEP
    ldy #.loword(-PICTURE_RISE)
    jsr locate_in_room
    place_by_halves shown + Panel::picture
    sec
    rts
.endproc

; In:       X, Y = how far from the corner of the picture's line
; Out:      X, Y = the nearest place for a disc. Keeps A
.proc locate_in_room
    pha
    phx
    ldx #PICTURE_SLOT
    jsl text_locate
    tya
    add slot_y
    and #.loword(~3)
    tay
    pla
    add slot_x
    and #.loword(~3)
    tax
    pla
    rts
.endproc

; Out:      carry clear if the key that is due shows already
.proc show_key
    lda due + Panel::key
    ldx due + Panel::key_slot
    bmi none
    cpx shown + Panel::key_slot
    bne show
    cmp shown + Panel::key
    bne show
none:
    sta shown + Panel::key
    clc
    rts
show:
    sta shown + Panel::key
    stx shown + Panel::key_slot
    call_host lend
    .assert LINE_SIZE = 4, error, "two shifts index a list"
    lda shown + Panel::key
    asl
    asl
    ldy #GuideHost::keys
    adc (host),y
    tax
    lda f:TABLES_BANK + 2 + Line::string,x
    ldx shown + Panel::key_slot
    jsl text_show
    sec
    rts
.endproc

; In:       A = a routine's offset in the GuideHost; X is passed on
.proc enter_host
    tay
    lda (host),y
    dec
    pha
    rts
.endproc
