; Which of the hall's entries have an unfinished game.
.include "scenes/hall/hall.inc"
.include "scenes/story/story.inc"

.segment "SCENES"

; Fills hall_waiting for the open player.
; Out:      A = the entry of the game that was played last, or 0 if there is none
; Clobbers: X, Y
.proc hall_find_waiting
    in_hand = 5                     ; on the stack
    latest  = 3
    entry   = 1
    jsl match_place_in_hand
    pha
    pea 0
    lda hall_entries
next:
    dec
    pha
    jsr hall_find_entry
    lda a:HallEntry::keeps,x
    pha
    jsr is_waiting
    ply
    lda entry,s
    bcc known
    tax
    tya
    cmp in_hand,s
    bne :+
    txa
    sta latest,s
:   txa
    sec
known:
    php
    asl
    tax
    plp
    stz hall_waiting,x
    rol hall_waiting,x
    pla
    bne next
    lda in_hand - 2,s
    bmi done
    jsl match_take_up
done:
    pla
    plx
    rts
.endproc

; A game of a chapter that is gone waits for nobody.
; In:       A = HallEntry::keeps
; Out:      carry set if so. It may take up the story's game
.proc is_waiting
    jsl match_is_waiting
    bcc done
    cmp #KEPT_STORY
    sec
    bne done
    jsl story_waiting_chapter
done:
    rts
.endproc

; In:       A = an entry's number
; Out:      X = its address. Keeps Y
.proc hall_find_entry
    ldx #.sizeof(HallEntry)
    jsl times
    adc #.loword(hall_entries + 2)
    tax
    rts
.endproc
