; Before a beginner's first game of each kind, its lessons are offered in place of its card.
.include "scenes/lessons/lessons.inc"
.include "games/shell/match.inc"
.include "ui/prompts.inc"
.export lesson_offer, game_scene_with_offer

.segment "XIANGQI"

; The hall's entry for a game.
; Entry:    A16 I16, by JSL, frame task
; In:       A = GAME_
; Clobbers: A, X, Y
.proc game_scene_with_offer
    pha
    jsl lesson_offer
    pla
    bcc left
    jml match_game_scene
left:
    rtl
.endproc

; Offers the game's lessons that have no tick, one by one, until the player would rather play.
; Entry:    A16 I16, by JSL, frame task
; In:       A = GAME_
; Out:      carry clear if the player went back
; Clobbers: A, X, Y
.proc lesson_offer
    pha
    lda player_is_beginner
    beq go_on
    lda 1,s
    jsl match_record_of
    lda match_records + GameRecord::rules_seen,x
    bne go_on
next:
    lda 1,s
    jsr find_lesson
    bcs none_left
    pha
    jsr ask_to_learn
    ply
    bcc done
    cmp #ITEM_LESSON_OFFER_LEARN
    bne introduced
    tya
    jsl lesson_play_one
    bra next
none_left:
    tya
    beq go_on
introduced:
    lda 1,s
    jsl match_record_of
    inc match_records + GameRecord::rules_seen,x
go_on:
    sec
done:
    pla
    rtl
.endproc

; In:       A = GAME_
; Out:      carry clear, A = its first lesson with no tick, X = that row; or carry set, and Y = 0 if it has no lessons
.proc find_lesson
    game   = 5                      ; on the stack
    ticked = 3
    index  = 1
    pha
    pea 0
    pea 0
    ldx #.loword(lessons + 2)
    bra more
next:
    lda f:TABLES_BANK + Lesson::game,x
    cmp game,s
    bne skip
    lda f:TABLES_BANK + ShelfItem::key + 2,x
    tay
    lda f:TABLES_BANK + ShelfItem::key,x
    jsl save_has_mark
    bcc found
    txa
    sta ticked,s
skip:
    txa
    add #LESSON_SIZE
    tax
    pla
    inc
    pha
more:
    lda index,s
    cmp f:lessons
    bcc next
found:
    pla
    sta game - 2,s
    ply
    pla
    rts
.endproc

; In:       X = a lesson's row, whose teacher asks
; Out:      as `ask`
.proc ask_to_learn
    lda f:TABLES_BANK + ShelfItem::lines,x
    tax
    lda f:TABLES_BANK + 2 + Line::speaker,x
    pha
    lda #SCREEN_PLAYERS_BACKDROP
    ldx #SCREEN_QUESTION
    jsl screen_begin_on
    jsl fade_in
    ply
    lda #TEXT_LESSON_OFFER
    ldx #.loword(list_lesson_offer)
    jsl ask
    rts
.endproc
