; The endgame puzzles. Black never thinks: each answer is read from the proof that pipeline/game/content/proof.hpp describes.
.include "scenes/lessons/classroom.inc"
.export puzzles_scene, puzzle_play_one, puzzle_moves_left

REPLY_FRAMES  = 12
TASK_FRAMES   = 150
HINT_FRAMES   = 240
START_SQUARE  = 6 * 9 + 4           ; of the cursor: among the attackers

.struct Puzzle
    item        .tag ShelfItem
    moves       .word
    position    .addr
    proof       .faraddr
.endstruct

.struct ProofEntry
    reply   .byte                   ; or PROOF_MATED
    next    .word                   ; or PROOF_ESCAPED
.endstruct
.assert .sizeof(Puzzle) = PUZZLE_SIZE && .sizeof(ProofEntry) = PROOF_ENTRY_SIZE, error, "the engine and xqpack disagree on puzzles"
.assert PROOF_ESCAPED = 0, error, "the Z flag tells an escape"

.segment "ZP_XIANGQI": zeropage
proof:              .res 3

.segment "BSS_XIANGQI"
node:               .res 2
puzzle_moves_left:  .res 2
unread_hint:        .res 2          ; a Line, or 0 once the words would not help

.segment "XIANGQI"
.a16
.i16

COLUMNS = SLOT_PUZZLES_PUZZLE_ITEM_COLUMNS

puzzle_shelf:
    define_menu puzzles, PUZZLE_SIZE, SLOT_PUZZLES_PUZZLE_ITEM, SLOT_PUZZLES_PUZZLE_ITEM_COUNT, COLUMNS, INK_CHOSEN
    .word TEXT_PUZZLES_HEADING, SLOT_PUZZLES_CARD_TITLE, SCREEN_PUZZLES
    .addr describe_puzzle, play_puzzle

; For a chapter of the story.
; Entry:    A16 I16, by JSL, frame task
; In:       A = a puzzle
; Out:      carry set if it was played to its end
.proc puzzle_play_one
    ldx #.loword(puzzle_shelf)
    jmp shelf_play_one
.endproc

; The hall's entry.
; Entry:    A16 I16, by JSL, frame task
; Clobbers: A, X, Y
.proc puzzles_scene
    ldx #.loword(puzzle_shelf)
    jmp shelf_run
.endproc

; The arguments stay set for play_puzzle.
.proc describe_puzzle
    lda shelf_index
    inc
    set_argument ARG_PUZZLE
    lda f:TABLES_BANK + Puzzle::moves,x
    set_argument ARG_MATE
    lda f:list_puzzle_task + 2 + Line::speaker
    tay
    lda #TEXT_PUZZLE_ABOUT
    ldx #SLOT_PUZZLES_SHELF_ABOUT
    jsl speech_start
    rts
.endproc

.proc play_puzzle
    jsr open_puzzle
    ldx #.loword(list_puzzle_task + 2)
    jsr class_say
    lda #TASK_FRAMES
    sta speech_linger
ask:
    lda #CLASS_MOVING
    sta class_waiting
    jsl board_ask_move
    bcs moved
    bit #BUTTON_B
    bne left
    bit #BUTTON_X
    beq ask
    jsr give_hint
    bra ask
moved:
    jsr answer
    bcs ask
    rts
left:
    jmp class_leave
.endproc

; In:       X = its row
.proc open_puzzle
    stz node
    lda f:TABLES_BANK + Puzzle::proof,x
    sta proof
    lda f:TABLES_BANK + Puzzle::proof + 1,x
    sta proof + 1
    lda f:TABLES_BANK + Puzzle::moves,x
    sta puzzle_moves_left
    lda f:TABLES_BANK + ShelfItem::lines,x
    inc
    inc
    sta unread_hint
    lda f:TABLES_BANK + Puzzle::position,x
    tax
    jsr class_set_up
    lda #START_SQUARE
    sta board_cursor
    jsr class_draw
    show_panel TEXT_PUZZLE_NUMBER, PANEL_TITLE
    jsr show_moves_left
    jsl fade_in
    rts
.endproc

.proc show_moves_left
    lda puzzle_moves_left
    set_argument ARG_MATE
    show_text TEXT_PUZZLE_MOVES_LEFT, PANEL_PROGRESS
    rts
.endproc

; Plays Red's move and what follows from it.
; In:       A = a legal move
; Out:      carry set if Red is to move again
.proc answer
    jsr find_entry
    phy
    jsr class_play
    ply
    lda_byte [proof],y
    cmp #PROOF_MATED
    beq solved
    asl
    tax
    iny
    lda [proof],y
    pha
    lda xiangqi_moves,x
    pha
    lda #REPLY_FRAMES
    jsr class_pause
    pla
    jsr class_play
    pla
    beq escaped
    sta node
    stz unread_hint
    dec puzzle_moves_left
    jsr show_moves_left
    sec
    rts
.endproc

.proc solved
    jsr shelf_tick
    ldx #PANEL_PROGRESS
    jsl text_clear
    play_effect EFFECT_WELL_DONE
    ldx #.loword(list_puzzle_checkmate + 2)
    lda xiangqi_reason
    cmp #XiangqiReason::stalemate
    bne read
    ldx #.loword(list_puzzle_stalemate + 2)
read:
    lda #START_SQUARE
    sta board_cursor
    jsr class_read
    clc
    rts
.endproc

; Takes back only the move that went wrong. A and B both go on, as either is a natural way to try again.
.proc escaped
    play_effect EFFECT_GOOD_TRY
    ldx #.loword(list_puzzle_escaped + 2)
    jsr class_read
    jsl talk_stop
    jsl xiangqi_take_back
    jsl xiangqi_take_back
    and #$00FF
    sta board_cursor
    jsl board_sync
    sec
    rts
.endproc

; In:       A = a legal move
; Out:      Y = the offset of its ProofEntry. Keeps A
.proc find_entry
    ldx #0
    ldy node
next:
    cmp xiangqi_moves,x
    beq done
    inx
    inx
    repeated ::PROOF_ENTRY_SIZE, iny
    bra next
done:
    rts
.endproc

; First the puzzle's words, and after that the move itself.
.proc give_hint
    ldx unread_hint
    beq point
    stz unread_hint
    jsr class_say
    lda #HINT_FRAMES
    sta speech_linger
    rts
point:
    jsl talk_stop
    jsl board_put_back
    jsr winning_move
    sta board_hint
    and #$00FF
    sta board_cursor
    play_effect EFFECT_CONFIRM
    rts
.endproc

; Out:      A = a move that mates in time; every node has one
.proc winning_move
    ldx #0
    ldy node
next:
    lda_byte [proof],y
    cmp #PROOF_MATED
    beq found
    iny
    lda [proof],y
    bne found
    iny
    iny
    inx
    inx
    bra next
found:
    lda xiangqi_moves,x
    rts
.endproc
