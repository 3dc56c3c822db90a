; The game as a save keeps it: a XiangqiRecord, and one word a ply, (from * 90 + to) * 8 + flags. At half the history's
; size, a player has room for the longest game of each kind at once.
.include "games/xiangqi/screen/internal.inc"

PACKED_VERSION = XIANGQI_RECORD_VERSION + 1
FLAG_BITS      = 3
FLAGS          = (1 << FLAG_BITS) - 1
.assert XIANGQI_PLY_CHECKS | XIANGQI_PLY_CHASES | XIANGQI_PLY_PROGRESS = FLAGS, error, "a ply's flags take three bits"
.assert .sizeof(XiangqiPly) = 4, error, "a ply is twice the size of its word"

.segment "HIGH_XIANGQI"
xiangqi_kept:   .res XIANGQI_RECORD_MAX_SIZE    ; a version 1 save has the whole history here

; With DB = $7E.
kept    = .loword(xiangqi_kept)
words   = kept + .sizeof(XiangqiRecord)
record  = .loword(xiangqi_record)
history = .loword(xiangqi_history)

.segment "XIANGQI"

from_parts:
    .repeat XIANGQI_SQUARES, square
        .word square * XIANGQI_SQUARES << FLAG_BITS
    .endrepeat

; Fills xiangqi_kept from the rules.
; Out:      A = its size
.proc xiangqi_pack
    phb
    ldx #record
    ldy #kept
    lda #.sizeof(XiangqiRecord) - 1
    mvn #^xiangqi_record, #^xiangqi_kept
    lda #PACKED_VERSION
    sta a:kept + XiangqiRecord::version
    lda a:kept + XiangqiRecord::plies
    asl
    pha
    asl
    tay
    beq done
next:
    repeated .sizeof(XiangqiPly), dey
    lda_byte a:history + XiangqiPly::from, y
    asl
    tax
    lda_byte a:history + XiangqiPly::to, y
    repeated ::FLAG_BITS, asl
    adc f:from_parts,x
    eor a:history + XiangqiPly::flags,y
    and #.loword(~FLAGS)
    eor a:history + XiangqiPly::flags,y
    pha
    tya
    lsr
    tax
    pla
    sta a:words,x
    txa
    bne next
done:
    pla
    add #.sizeof(XiangqiRecord)
    plb
    rts
.endproc

; Fills xiangqi_record from xiangqi_kept, which it spoils. Whether that is a game is for xiangqi_resume to say.
.proc xiangqi_unpack
    phb
    ldx #kept
    ldy #record
    lda #XIANGQI_RECORD_MAX_SIZE - 1
    mvn #^xiangqi_kept, #^xiangqi_record
    lda a:kept + XiangqiRecord::version
    cmp #PACKED_VERSION
    bne done
    lda #XIANGQI_RECORD_VERSION
    sta a:record + XiangqiRecord::version
    lda a:kept + XiangqiRecord::plies
    beq done
    cmp #XIANGQI_PLY_LIMIT + 1
    bcs done
    ldy #0
next:
    pha
    jsr unpack_ply
    repeated .sizeof(XiangqiPly), iny
    pla
    dec
    bne next
done:
    plb
    rts
.endproc

; Plays it on the board of xiangqi_kept, to learn what it takes.
; In:       Y = the ply's offset in the history, which is kept
.proc unpack_ply
    board = kept + XiangqiRecord::board
    tya
    lsr
    tax
    lda a:words,x
    pha
    repeated ::FLAG_BITS, lsr
    sta f:WRDIVL
    a8
    lda #XIANGQI_SQUARES
    sta f:WRDIVB
    pla                             ; the divider is done by the time that these have run
    and #FLAGS
    sta a:history + XiangqiPly::flags,y
    pla
    lda #0
    xba
    lda f:RDDIVL
    sta a:history + XiangqiPly::from,y
    tax
    lda a:board,x
    cmp #XIANGQI_COVER
    bcc :+
    a16
    jsl xiangqi_piece_under
    a8
:   pha
    lda #XIANGQI_NO_PIECE
    sta a:board,x
    lda f:RDMPYL
    sta a:history + XiangqiPly::to,y
    tax
    lda a:board,x
    and #XIANGQI_COVER - 1
    sta a:history + XiangqiPly::taken,y
    pla
    sta a:board,x
    a16
    rts
.endproc
