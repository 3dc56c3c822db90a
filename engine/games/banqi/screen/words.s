; What is said at the bottom of the screen: a banner if a piece is talking, and otherwise a line of guidance.
.include "games/banqi/screen/screen.inc"

GUIDE_SLOT     = SLOT_BANQI_BANQI_GUIDE
NOTHING        = $FFFF
DRAW_REMARK    = $7FFF
DRAW_WARNING   = 20                 ; turns before a draw; the range of the argument `quiet`
SPRITE_LINES   = 140                ; of a frame, for all of its sprites and the seconds
READING_FRAMES = 100                ; how long a banner stays before the next may take its place

.segment "BSS_BANQI"
guide_text:     .res 2              ; the string that shows, or NOTHING
guide_value:    .res 2              ; its count of turns or its piece
banner_frame:   .res 2              ; frame_count when the banner opened
remarks:        .res 4              ; those that wait, the next first; NOTHING for none

.segment "BANQI"

; Does at most one slow job: a waiting remark, or else the guide.
.proc banqi_update_words
    lda remarks
    bmi no_remark
    lda guide_text
    bmi :+
    jmp banqi_hide_guide
:   lda speech_open
    beq speak
    lda frame_count
    sub banner_frame
    cmp #READING_FRAMES
    bcc done
speak:
    jmp say_next_remark
no_remark:
    lda speech_open
    ora pad_pressed
    ora pad_repeated
    bne done
    lda frame_count
    and #SWAY_FRAMES - 1
    bne banqi_update_guide
done:
    rts
.endproc

; A long line leaves no time for the sprites, and those of the frame before then stay. So call it when none would move.
.proc banqi_update_guide
    jsr choose_guide
    cmp guide_text
    bne show
    cpy guide_value
    bne show
    rts
show:
    sta guide_text
    sty guide_value
    lda text_arguments + 2 * ARG_PIECE
    pha
    tya
    set_argument ARG_PIECE
    jsr set_turns_left
    lda guide_text
    ldx #GUIDE_SLOT
    jsl text_show
    pla
    set_argument ARG_PIECE
    jsl frame_lines_left
    cmp #SPRITE_LINES
    bcs done
    jsl wait_vblank
done:
    rts
.endproc

; Ends any frames that are busy with a banner's portrait. Keeps A and X.
.proc banqi_await_portrait
    pha
    phx
wait:
    lda speech_open
    beq done
    lda frame_count
    sub banner_frame
    cmp #SPEECH_FRAMES
    bcs done
    jsr banqi_busy_frame
    bra wait
done:
    plx
    pla
    rts
.endproc

.macro guide_unless branch, string
    branch :+
    lda #string
    rts
:
.endmacro

; Out:      A = the string that matters most now, Y = its value
.proc choose_guide
    ldy #0
    lda review_open
    beq playing
    lda turn_count
    guide_unless beq, TEXT_BANQI_GUIDE_TURNS
    lda #TEXT_BANQI_GUIDE_STEPS
    rts
playing:
    lda banqi_hint_pending
    guide_unless beq, TEXT_BANQI_GUIDE_HINT
    lda banqi_quiet_turns
    cmp #BANQI_QUIET_TURN_LIMIT - DRAW_WARNING
    bcc :+
    tay
    lda #TEXT_BANQI_DRAW_COUNT
    rts
:   lda banqi_asking
    guide_unless bne, TEXT_BANQI_GUIDE_WAIT
    lda banqi_chain
    cmp #BANQI_NO_SQUARE
    guide_unless beq, TEXT_BANQI_GUIDE_CHAIN
    jsr banqi_piece_in_view
    bcc guide_for_piece
    lda banqi_side
    guide_unless bne, TEXT_BANQI_GUIDE_RED
    cmp #BANQI_NO_SIDE
    guide_unless beq, TEXT_BANQI_GUIDE_BLACK
    lda #TEXT_BANQI_GUIDE_FIRST
    rts
.endproc

; In:       A = a face-up piece, X = its square
; Out:      as choose_guide
.proc guide_for_piece
    tay
    lda banqi_target_count
    guide_unless beq, TEXT_BANQI_GUIDE_MOVE
    cpx banqi_lifted
    guide_unless bne, TEXT_BANQI_GUIDE_STUCK
    txa
    jsr banqi_is_own_piece
    guide_unless bcc, TEXT_BANQI_GUIDE_OWN
    lda #TEXT_BANQI_GUIDE_OTHER
    rts
.endproc

.proc set_turns_left
    lda #BANQI_QUIET_TURN_LIMIT
    sub banqi_quiet_turns
    set_argument ARG_QUIET
    rts
.endproc

; The guide and the banner share their place.
.proc make_way
    lda frame_count
    sta banner_frame
    .assert * = banqi_hide_guide, error, "falls through"
.endproc

; Clears the line of guidance, until banqi_update_words shows it again.
.proc banqi_hide_guide
    lda guide_text
    cmp #NOTHING
    beq banqi_forget_guide
    ldx #GUIDE_SLOT
    jsl text_clear
    .assert * = banqi_forget_guide, error, "falls through"
.endproc

; For when all text has been cleared.
.proc banqi_forget_guide
    lda #NOTHING
    sta guide_text
    rts
.endproc

; As banqi_hush, beside a disc that is lifted or put back.
.proc banqi_dismiss
    jsl talk_dismiss
    bra drop_remarks
.endproc

; Closes any banner, and drops those that wait.
.proc banqi_hush
    jsl talk_stop
    .assert * = drop_remarks, error, "falls through"
.endproc

.proc drop_remarks
    lda #NOTHING
    sta remarks
    sta remarks + 2
    rts
.endproc

; Has the pieces remark on the action just shown. A person's own action is answered at once.
.proc banqi_comment
    lda match_seat
    jsl match_is_person
    bcc remark
    lda banqi_chain
    cmp #BANQI_NO_SQUARE
    bne banqi_hush                  ; the guide must be seen, to say how to stop
    if_no_square banqi_last_attacker, answer
    ldx banqi_last_taken
    cpx #BANQI_EMPTY
    beq explain_miss
answer:
    jsr drop_remarks
    lda frame_count
    sub #READING_FRAMES
    sta banner_frame
remark:
    lda banqi_last_to
    jsr banqi_cell_at
    cpx banqi_last_from
    bne moved
    ora #TALK_HELLO
    bra queue_remark
moved:
    ldx banqi_last_taken
    cpx #BANQI_EMPTY
    beq quiet
    ora #TALK_TAKE
    jsr queue_remark
    txa
    ora #TALK_REST
    bra queue_remark
quiet:
    lda banqi_quiet_turns
    cmp #BANQI_QUIET_TURN_LIMIT - DRAW_WARNING
    bne done
    lda #DRAW_REMARK
    bra queue_remark
done:
    rts
.endproc

; The piece whose dark take has failed says why.
; In:       A = its square
.proc explain_miss
    jsr banqi_cell_at
    pha
    lda banqi_last_to
    jsr banqi_cell_at
    set_argument ARG_PIECE
    cmp #TABLETOP_KINDS
    lda #0
    rol
    ldx #TEXT_BANQI_DARK_TOO_STRONG
    cmp banqi_side                  ; which is the next player's by now
    beq :+
    ldx #TEXT_BANQI_DARK_FRIEND
:   pla
    ora #FACE_SURPRISED << 8
    tay
    txa
    jsr banqi_say_as
    lda #SPEECH_FRAMES              ; before the game is saved
    jmp banqi_busy_frames
.endproc

; Two remarks can wait, and a third pushes out the oldest.
; In:       A = piece + TALK_, or DRAW_REMARK. Keeps X
.proc queue_remark
    cmp #DRAW_REMARK
    beq :+
    jsl talk_is_wanted
    bcs :+
    rts
:   bit remarks
    bpl second
    sta remarks
    rts
second:
    ldy remarks + 2
    bmi :+
    sty remarks
:   sta remarks + 2
    rts
.endproc

.proc say_next_remark
    jsr make_way
    lda remarks
    ldx remarks + 2
    stx remarks
    ldx #NOTHING
    stx remarks + 2
    cmp #DRAW_REMARK
    beq warn_of_draw
    ldx #BANNER_SLOT
    jsl talk_piece
    rts
.endproc

.proc warn_of_draw
    jsr set_turns_left
    lda #TEXT_BANQI_DRAW_WARNING
    ldy #HELPER | FACE_SLEEPY << 8
    bra banqi_say_as
.endproc

; In:       A = a string in the box banner, Y = speaker + 256 * face
.proc banqi_say_as
    pha
    phy
    jsr drop_remarks
    jsr make_way
    ply
    pla
    ldx #BANNER_SLOT
    jsl talk_say
    rts
.endproc

; The piece in hand explains, or else the one that was asked to move.
; In:       A = BANQI_REFUSED_, banqi_blocker
.proc banqi_explain_refusal
    asl
    tax
    lda refusals - 2 * BANQI_REFUSED_NO_PIECE,x
    pha
    jsr drop_remarks
    jsr make_way
    lda banqi_blocker
    jsr banqi_cell_at
    cmp #TABLETOP_PIECES
    bcs :+
    set_argument ARG_PIECE
:   lda banqi_lifted
    cmp #BANQI_NO_SQUARE
    bne :+
    lda banqi_blocker
:   jsr banqi_cell_at
    cmp #TABLETOP_PIECES
    bcc :+
    lda #HELPER
:   ora #FACE_WORRIED << 8
    tay
    pla
    ldx #BANNER_SLOT
    jsl talk_refuse
    rts
.endproc

.macro refusal name, string
    .assert * - refusals = 2 * (.ident(.concat("BANQI_REFUSED_", name)) - BANQI_REFUSED_NO_PIECE), error, "out of order"
    .word string
.endmacro

; The pad cannot ask for what is marked "never"; those take the nearest sentence.
refusals:
    refusal "NO_PIECE",                TEXT_BANQI_NO_PIECE
    refusal "ALREADY_FACE_UP",         TEXT_BANQI_NOT_YOURS          ; never
    refusal "STILL_FACE_DOWN",         TEXT_BANQI_FACE_DOWN          ; never
    refusal "NOT_YOURS",               TEXT_BANQI_NOT_YOURS
    refusal "NOT_STRAIGHT",            TEXT_BANQI_NOT_STRAIGHT
    refusal "TARGET_FACE_DOWN",        TEXT_BANQI_FACE_DOWN
    refusal "OWN_PIECE",               TEXT_BANQI_PATH_BLOCKED       ; never
    refusal "TOO_FAR",                 TEXT_BANQI_TOO_FAR
    refusal "PATH_BLOCKED",            TEXT_BANQI_PATH_BLOCKED
    refusal "OUTRANKED",               TEXT_BANQI_OUTRANKED
    refusal "GENERAL_SPARES_SOLDIER",  TEXT_BANQI_SPARES_SOLDIER
    refusal "CANNON_NEEDS_ONE_SCREEN", TEXT_BANQI_NEEDS_SCREEN
    refusal "CHAIN_SAME_PIECE",        TEXT_BANQI_CHAIN_MUST_TAKE    ; never
    refusal "CHAIN_MUST_TAKE",         TEXT_BANQI_CHAIN_MUST_TAKE
