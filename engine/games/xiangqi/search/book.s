; The opening book.
.include "games/xiangqi/search/internal.inc"
.include "games/xiangqi/rules/rules.inc"
.import search_book: far, search_book_size

.struct BookEntry
    position .dword
    reply    .word                  ; as points
.endstruct

; Chooses one of the book's moves at random.
; Out:      carry set if there was one
.proc search_book_move
    lda_manner ::MANNER_BOOK
    clc
    sbc f:xiangqi_ply
    bcc done
    ldy #$FFFF
    jsr find_entry
    tya
    eor #$FFFF
    clc
    beq done
    jsr search_random_below
    tay
    jsr find_entry
    lda f:search_book + BookEntry::reply,x
    sta choice
    sec
done:
    rts
.endproc

; In:       Y = how many of the position's entries to pass over
; Out:      X = the entry after those, if there is one; else Y is less by their number
.proc find_entry
    ldx #0
next:
    lda f:search_book + BookEntry::position,x
    cmp key
    bne other
    lda f:search_book + BookEntry::position + 2,x
    cmp key + 2
    bne other
    tya
    beq done
    dey
other:
    txa
    add #.sizeof(BookEntry)
    tax
    cpx #.loword(search_book_size)
    bcc next
done:
    rts
.endproc
