; Which bank of SRAM holds which player. There is one more than there are players, so a commit never writes over the
; newest of any.
.include "save/internal.inc"

; How gladly a commit takes a bank. A player's own backup goes first, so that the others keep theirs while they can.
RANK_NEWEST       = 0
RANK_OTHER_BACKUP = 1
RANK_EMPTY        = 2
RANK_OWN_BACKUP   = 3

.segment "BSS"
save_is_foreign:    .res 2          ; counts the foreign headers
owners:             .res 2 * BANKS  ; a player, or SAVE_NONE
sequences_low:      .res 2 * BANKS
sequences_high:     .res 2 * BANKS
wanted:             .res 2
best_rank:          .res 2

.segment "CODE"

; Finds what each bank holds. Afterwards no player is open.
.proc banks_survey
    stz save_is_foreign
    lda #BANKS - 1
    sta battery_bank
next:
    jsr survey_bank
    dec battery_bank
    bpl next
    rts
.endproc

; A bank with a damaged block counts as older than any other, so it serves only a player who has no backup.
.proc survey_bank
    jsr read_header
    bcc not_whole
    jsr unfinished_survey
    bcs note_bank
    stz save_header + Header::sequence
    stz save_header + Header::sequence + 2
    bra note_bank
not_whole:
    lda #0
    jsr count_if_foreign
    lda #HALF_BANK
    jsr count_if_foreign
    lda #SAVE_NONE
    sta save_player
    .assert * = note_bank, error, "falls through"
.endproc

; Notes save_header as that of battery_bank.
.proc note_bank
    lda battery_bank
    asl
    tax
    lda save_player
    sta owners,x
    lda save_header + Header::sequence
    sta sequences_low,x
    lda save_header + Header::sequence + 2
    sta sequences_high,x
    rts
.endproc

; An earlier version is not foreign: converting it is the program's business.
; In:       A = an offset
.proc count_if_foreign
    jsr battery_peek
    cmp f:game_code
    bne done
    ldy #Header::magic + 2
    lda [save_pointer],y
    cmp f:game_code + 2
    bne done
    ldy #Header::version
    lda [save_pointer],y
    dec
    cmp #SAVE_VERSION
    bcc done
    inc save_is_foreign
done:
    rts
.endproc

; In:       A = a player, or SAVE_NONE for any
; Out:      A = the bank that was written last for that one, or SAVE_NONE with N set; X = twice the bank
.proc banks_find_newest
    sta wanted
    ldy #SAVE_NONE
    ldx #2 * (BANKS - 1)
next:
    lda owners,x
    bmi passed
    bit wanted
    bmi rival
    cmp wanted
    bne passed
rival:
    tya
    bmi newer
    lda sequences_low,y
    cmp sequences_low,x
    lda sequences_high,y
    sbc sequences_high,x
    bcs passed
newer:
    txy
passed:
    dex
    dex
    bpl next
    tyx
    tya
    bmi done
    lsr
done:
    rts
.endproc

; Among equals it takes the last, so an earlier version's save in the first bank outlasts its conversion.
; Out:      battery_bank = the one for the open player's next commit; save_header has that commit's sequence
.proc banks_choose_spare
    stz best_rank
    lda #BANKS - 1
next:
    pha
    jsr rank_bank
    cmp best_rank
    beq passed
    bcc passed
    sta best_rank
    lda 1,s
    sta battery_bank
passed:
    pla
    dec
    bpl next

    lda #SAVE_NONE
    jsr banks_find_newest
    bpl count_on
    lda #0
    tay
    bra counted
count_on:
    lda sequences_low,x
    ldy sequences_high,x
counted:
    inc
    bne :+
    iny
:   sta save_header + Header::sequence
    sty save_header + Header::sequence + 2
    rts
.endproc

; In:       A = a bank
; Out:      A = RANK_
.proc rank_bank
    pha
    asl
    tax
    lda owners,x
    bmi empty
    jsr banks_find_newest
    ldy #RANK_NEWEST
    cmp 1,s
    beq ranked
    ldy #RANK_OTHER_BACKUP
    lda owners,x
    cmp save_player
    bne ranked
    ldy #RANK_OWN_BACKUP
    bra ranked
empty:
    ldy #RANK_EMPTY
ranked:
    pla
    tya
    rts
.endproc

; Makes battery_bank, which has just been written, the open player's.
.proc banks_claim
    lda battery_bank
    sta save_bank
    jmp note_bank
.endproc

; Erases every player and whatever is foreign, and opens the first player, who is new. It is the caller's to commit.
; Entry:    A16 I16, by JSL, frame task
; Clobbers: A, X, Y
.proc save_erase_all
    lda #BANKS - 1
    sta battery_bank
next:
    lda #0
    jsr battery_strike
    lda #HALF_BANK
    jsr battery_strike
    dec battery_bank
    bpl next
    jml save_read
.endproc
