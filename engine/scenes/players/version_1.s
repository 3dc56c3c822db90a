; Opens a save of version 1, which has two copies in the first bank, as the first player. It only reads: the commit that
; follows goes to another bank, so a power cut leaves either the old save or both.
.include "scenes/scenes.inc"
.include "save/internal.inc"
.export open_version_1

; Offsets in a copy.
OLD_SUMMED       = $0A
OLD_MARKS_SIZE   = $0A
OLD_SETTINGS     = $0C              ; from the language's tag to the power-ons, as in a Header
OLD_LAST_GUEST   = $26
OLD_LOSSES       = $28              ; as in a Progress
OLD_FURTHER_SIZE = $2E
OLD_TALK         = $30
OLD_RECORDS      = $40
OLD_RECORDS_END  = $76
OLD_MARKS        = $80
OLD_GAME         = $600             ; the further records end here

OLD_RECORD_SIZE   = 18
OLD_KEPT_SIZE     = 26
OLD_MOST_FURTHER  = 384
OLD_MOST_MARKS    = OLD_GAME - OLD_MARKS
OLD_MOST_GAME     = OLD_KEPT_SIZE + 2500

.segment "BSS"
copy:   .res 2                      ; its offset

.segment "CODE"

; Out:      A. Keeps Y
.macro load_old offset
    ldx copy
    lda f:battery + offset,x
.endmacro

.macro copy_old offset, to, size
    lda copy
    add #offset
    ldx #.loword(to)
    ldy size
    jsr battery_read
.endmacro

; Does nothing if neither copy is whole.
; Entry:    A16 I16, by JSL, frame task, after save_read has found no player
; Clobbers: A, X, Y
.proc open_version_1
    stz battery_bank
    stz copy
    jsr is_whole
    bcs found
    lda #HALF_BANK
    sta copy
    jsr is_whole
    bcc done
found:
    jsr excuse_twin
    jsr read_settings
    jsr read_records
    jsr read_game
    load_old OLD_MARKS_SIZE
    sta save_marks_size
    copy_old OLD_MARKS, save_marks, save_marks_size
done:
    rtl
.endproc

; Out:      carry set if `copy` is; save_sums is then its checksum
.proc is_whole
    load_old Header::magic
    cmp f:game_code
    bne damaged
    lda f:battery + Header::magic + 2,x
    cmp f:game_code + 2
    bne damaged
    lda f:battery + Header::version,x
    dec
    bne damaged
    lda f:battery + OLD_FURTHER_SIZE,x
    cmp #OLD_MOST_FURTHER + 1
    bcs damaged
    lda f:battery + OLD_MARKS_SIZE,x
    bit #KEY_SIZE - 1
    bne damaged
    cmp #OLD_MOST_MARKS + 1
    bcs damaged
    lda f:battery + OLD_GAME,x
    cmp #OLD_MOST_GAME + 1
    bcs damaged
    jsr add_up
    lda copy
    ora #Header::checksum
    jsr sums_compare
    beq done
damaged:
    clc
done:
    rts
.endproc

.proc add_up
    stz save_sums
    stz save_sums + 2
    lda #OLD_SUMMED
    ldy #OLD_RECORDS_END - OLD_SUMMED
    jsr add_part
    jsr find_further
    jsr add_part
    load_old OLD_MARKS_SIZE
    tay
    lda #OLD_MARKS
    jsr add_part
    load_old OLD_GAME
    bne :+
    inc                             ; the word that says that there is none
:   inc
    tay
    lda #OLD_GAME
    .assert * = add_part, error, "falls through"
.endproc

; In:       A = an offset in the copy, Y = bytes
.proc add_part
    ora copy
    jmp sums_add_stored
.endproc

; Out:      A = the offset in the copy of the records of a project's own games, Y = their size
.proc find_further
    load_old OLD_FURTHER_SIZE
    tay
    negate
    add #OLD_GAME
    rts
.endproc

; Beside a whole copy, a foreign one with the same checksum is its twin with a damaged version.
.proc excuse_twin
    lda save_is_foreign
    dec
    bne done
    lda copy
    eor #HALF_BANK
    tax
    lda f:battery + Header::version,x
    dec
    beq done
    txa
    ora #Header::checksum
    jsr sums_compare
    bne done
    stz save_is_foreign
    txa
    jmp battery_strike
done:
    rts
.endproc

.proc read_settings
    copy_old OLD_SETTINGS, save_language_tag, #Header::spare - Header::language_tag
    copy_old OLD_LOSSES, save_lost_chapter, #Progress::losses_in_a_row + 2
    load_old OLD_LAST_GUEST
    sta save_last_guest
    load_old OLD_TALK
    sta save_talk
    lda #MATCH_HERO
    sta player_portrait
    inc player_exists
    rts
.endproc

.proc read_records
    ldx #.loword(match_records)
    lda #OLD_RECORDS
    ldy #OLD_RECORDS_END - OLD_RECORDS
    jsr spread_records
    phx
    jsr find_further
    plx
    .assert * = spread_records, error, "falls through"
.endproc

; In:       A = an offset in the copy, Y = bytes, X = the address of a GameRecord
; Out:      X = that of the next
.proc spread_records
    cpy #OLD_RECORD_SIZE
    bcc done
    cpx #.loword(match_records + MATCH_RECORDS_SIZE)
    bcs done
    pha
    phy
    ora copy
    ldy #OLD_RECORD_SIZE
    jsr battery_read
    txa
    add #.sizeof(GameRecord)
    tax
    pla
    sub #OLD_RECORD_SIZE
    tay
    pla
    add #OLD_RECORD_SIZE
    bra spread_records
done:
    rts
.endproc

.proc read_game
    load_old OLD_GAME
    inc
    and #$FFFE
    sub #OLD_KEPT_SIZE
    bcc done
    pha
    ldx #.loword(match_kept)
    ldy #.sizeof(Kept)
    jsl wram_clear
    copy_old OLD_GAME, match_kept, #OLD_KEPT_SIZE
    ply
    tya
    add #.sizeof(Kept)
    sta f:match_kept + Kept::size
    lda copy
    ora #OLD_GAME + OLD_KEPT_SIZE
    ldx #.loword(match_kept + .sizeof(Kept))
    jmp battery_read
done:
    rts
.endproc
