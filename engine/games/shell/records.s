; What outlasts a game: the records, and a copy of the game in progress. The copy is needed because the games and the
; lessons share their memory.
.include "games/shell/internal.inc"
.export GAME_RECORD_SIZE = .sizeof(GameRecord), KEPT_HEADER_SIZE = .sizeof(Kept)
.assert .sizeof(GameRecord) = 32 && .sizeof(Kept) = 40, error, "saves hold these: use their spare words"

match_kept := save_unfinished
kept_state = match_kept + .sizeof(Kept)

.segment "ZEROPAGE"
state:              .res 3

.segment "BSS"
match_on_change:    .res 3
match_outcome:      .res 2

.segment "SCENES"

; Out:      A, X = this game's offset in match_records
.proc match_record
    lda match_game + Game::id
    jsl match_record_of
    rts
.endproc

; In:       A = GAME_
; Out:      A, X = its offset in match_records
.proc match_record_of
    ldx #.sizeof(GameRecord)
    jml times
.endproc

; Has the records and the kept game stored.
.proc match_changed
    lda #MATCH_LEFT
    .assert * = announce, error, "falls through"
.endproc

; In:       A = for match_outcome
.proc announce
    sta match_outcome
    lda match_on_change + 1
    beq done
    phb
    jsl jump
    plb
done:
    rts
jump:
    jml [match_on_change]
.endproc

; Makes the present game the kept one. Call it at `begin`'s first stable position, and after each move.
; In:       A = how many bytes of `state` to keep, an even number
.proc match_keep
    pha
    add #.sizeof(Kept)
    sta f:match_kept + Kept::size
    lda match_game + Game::id
    sta f:match_kept + Kept::game
    copy_block match_setup, f:match_kept + Kept::setup, .sizeof(Setup)
    lda match_first_seat
    sta f:match_kept + Kept::first_seat
    lda match_is_practice
    sta f:match_kept + Kept::is_practice
    copy_block match_cast, f:match_kept + Kept::cast, 2 * ::MATCH_SEATS
    .repeat 2, half
        lda match_is_errand
        beq :+
        lda match_request + Request::errand + 2 * half
:       sta f:match_kept + Kept::errand + 2 * half
    .endrepeat
    pla
    jsr last_word
copy:
    lda [state],y
    tyx
    sta f:kept_state,x
    dey
    dey
    bpl copy
    jsr match_changed
    rtl
.endproc

; Out:      carry set if the kept game is of this kind
.proc match_has_kept_game
    lda f:match_kept + Kept::game
    cmp match_game + Game::id
    bne none
    lda f:match_kept + Kept::size
    cmp #MATCH_KEPT_MAX_SIZE + 1
    bcs none
    cmp #.sizeof(Kept) + 2
    rts
none:
    clc
    rts
.endproc

; Makes the kept game the present one.
; Out:      carry set if the game refuses it; it is then dropped
.proc match_restore
    copy_block f:match_kept + Kept::setup, match_setup, .sizeof(Setup)
    lda f:match_kept + Kept::first_seat
    sta match_first_seat
    lda f:match_kept + Kept::is_practice
    sta match_is_practice
    copy_block f:match_kept + Kept::errand, match_request + Request::errand, 4
    ora match_request + Request::errand
    sta match_is_errand
    lda f:match_kept + Kept::cast + 2
    sta match_request + Request::opponent
    jsr match_cast_seats
    copy_block f:match_kept + Kept::cast, match_cast, 2 * ::MATCH_SEATS
    lda f:match_kept + Kept::size
    sub #.sizeof(Kept)
    jsr last_word
copy:
    tyx
    lda f:kept_state,x
    sta [state],y
    dey
    dey
    bpl copy
    call_game resume
    bcc done
    lda #0
    sta f:match_kept + Kept::size
    jsr match_changed
    sec
done:
    rts
.endproc

; In:       A = the state's size, which is even
; Out:      `state`, and Y = the offset of its last word
.proc last_word
    tay
    dey
    dey
    lda match_game + Game::state
    sta state
    lda match_game + Game::state + 1
    sta state + 1
    rts
.endproc

; In:       A = MATCH_WON, _LOST or _DRAWN
.proc match_count_game
    pha
    lda match_setup + Setup::people
    ora match_is_practice
    bne counted
    jsr match_record
    add 1,s
    adc 1,s
    tax
    lda match_records + GameRecord::tally,x
    cmp #TALLY_LIMIT
    bcs counted
    inc match_records + GameRecord::tally,x
counted:
    lda #0
    sta f:match_kept + Kept::size
    pla
    jmp announce
.endproc
