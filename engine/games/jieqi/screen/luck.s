; How the players look, and what is said, when a piece is turned up or is taken while covered.
.include "games/xiangqi/screen/internal.inc"

.struct Luck
    lines   .addr
    mover   .word                   ; faces
    other   .word
    talk    .word                   ; the TALK_ whose setting it obeys
.endstruct

; By kind, from the advisor. A soldier that turns up across the river comes last.
lucks:
    .word .loword(list_jieqi_up_advisor), FACE_NEUTRAL, FACE_NEUTRAL, TALK_HELLO
    .word .loword(list_jieqi_up_elephant), FACE_NEUTRAL, FACE_NEUTRAL, TALK_HELLO
    .word .loword(list_jieqi_up_chariot), FACE_HAPPY, FACE_WORRIED, TALK_TAKE
    .word .loword(list_jieqi_up_horse), FACE_HAPPY, FACE_SURPRISED, TALK_HELLO
    .word .loword(list_jieqi_up_cannon), FACE_HAPPY, FACE_SURPRISED, TALK_HELLO
    .word .loword(list_jieqi_up_soldier), FACE_SURPRISED, FACE_HAPPY, TALK_HELLO
across:
    .word .loword(list_jieqi_up_across), FACE_HAPPY, FACE_SURPRISED, TALK_HELLO
.assert .sizeof(Luck) = 8, error, "three shifts index the lucks"

; In place of xiangqi_remark_on_move, for a move that has turned a piece up or taken a covered one.
; In:       A = the piece taken, as the board had it, or XIANGQI_NO_PIECE
.proc jieqi_remark_on_move
    taken = 1
    pha
    jsl xiangqi_last_flags
    bit #XIANGQI_PLY_TOOK_COVERED
    beq known
    jsr piece_found
    sta taken,s
known:
    jsl xiangqi_last_flags
    and #XIANGQI_PLY_CHECKS
    ora xiangqi_over
    beq quiet
    pla
    jmp xiangqi_remark_on_move      ; a check matters more than luck
quiet:
    jsl xiangqi_last_flags
    bit #XIANGQI_PLY_TOOK_COVERED
    bne took_covered
    jsr remark_on_luck
    pla
    bcc done
    cmp #XIANGQI_NO_PIECE
    beq opened
    ora #TALK_REST
    jsl talk_next
    bra opened
took_covered:
    pla
    jsr remark_on_find
    bcc done
opened:
    .repeat ::SPEECH_FRAMES
        jsr xiangqi_busy_frame
    .endrepeat
done:
    rts
.endproc

; Out:      A = the covered piece that was just taken, or XIANGQI_NO_PIECE if only the computer may see it
.proc piece_found
    lda match_seat
    jsl match_is_person
    lda #XIANGQI_NO_PIECE
    bcc done
    lda_byte board_last_move + 1
    tax
    jsl xiangqi_piece_under
done:
    rts
.endproc

; Out:      A = the piece that has just moved, X = its square
.proc mover
    lda_byte board_last_move + 1
    tax
    lda_byte xiangqi_board,x
    rts
.endproc

; In:       A = as from piece_found
; Out:      carry set if a banner has opened, as for the two below
.proc remark_on_find
    pha
    lda #FACE_HAPPY
    ldy #FACE_SURPRISED
    jsr show_faces
    pla
    cmp #XIANGQI_NO_PIECE
    bne found
    jsr mover
    ora #FACE_HAPPY << 8
    ldx #TEXT_JIEQI_SECRET
    ldy #TALK_TAKE
    bra say
found:
    set_argument ARG_PIECE
    ora #FACE_SURPRISED << 8
    tay
    lda #TEXT_JIEQI_FOUND
    bra say_always
.endproc

.proc remark_on_luck
    jsr find_luck
    phx
    lda lucks + Luck::mover,x
    ldy lucks + Luck::other,x
    jsr show_faces
    lda 1,s
    tay
    ldx lucks + Luck::lines,y
    jsr choose_line
    pha
    jsr mover
    ora #FACE_HAPPY << 8
    pha
    lda 5,s
    tax
    ldy lucks + Luck::talk,x
    pla
    plx
    sta 1,s
    pla
    .assert * = say, error, "falls through"
.endproc

; In:       X = a string, A = speaker + 256 * face, Y = the TALK_ whose setting it obeys
.proc say
    pha
    and #$00FF
    phy
    ora 1,s
    ply
    ply
    jsl talk_is_wanted
    txa
    bcs say_always
    rts
.endproc

; In:       A = a string, Y = speaker + 256 * face
.proc say_always
    pha
    phy
    jsr xiangqi_end_earlier_talk
    ply
    pla
    jsl board_chatter_slot
    bcc done
    jsl talk_say
    sec
done:
    rts
.endproc

; In:       A = the mover's face, Y = the other's
.proc show_faces
    pha
    lda match_seat
    jsr xiangqi_set_faces
    lda match_seat
    asl
    tax
    pla
    sta xiangqi_faces,x
    jsr xiangqi_show_faces
    jmp xiangqi_busy_frame
.endproc

; Out:      X = the offset in `lucks` for the piece that has just turned up
.proc find_luck
    jsr mover
    cmp #CAST_RED_SOLDIER
    bne :+
    cpx #XIANGQI_SQUARES / 2
    bcs is_across
:   cmp #CAST_BLACK_SOLDIER
    bne :+
    cpx #XIANGQI_SQUARES / 2
    bcc is_across
:   cmp #XIANGQI_KINDS
    bcc :+
    sbc #XIANGQI_KINDS
:   dec
    repeated 3, asl
    tax
    rts
is_across:
    ldx #across - lucks
    rts
.endproc

; A piece that is just what it moved as says so. For a soldier that is no news.
; In:       X = a list's table
; Out:      A = a string, with its arguments set
.proc choose_line
    phx
    jsr mover
    set_argument ARG_PIECE
    cmp #CAST_RED_SOLDIER
    beq any
    cmp #CAST_BLACK_SOLDIER
    beq any
    lda_byte board_last_move
    tax
    lda f:xiangqi_record + XiangqiRecord::board,x
    and #XIANGQI_COVER - 1
    cmp text_arguments + 2 * ARG_PIECE
    bne any
    plx
    lda #TEXT_JIEQI_UP_SAME
    rts
any:
    lda 1,s
    tax
    lda f:TABLES_BANK,x
    jsl match_random_below
    .assert LINE_SIZE = 4, error, "two shifts index a list"
    asl
    asl
    adc 1,s
    plx
    tax
    lda f:TABLES_BANK + 2 + Line::string,x
    rts
.endproc
