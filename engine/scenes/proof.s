; The proof viewer: every string, case and page, alone in its box on its ink's paper, with a mark at each corner.
; A or right goes on, left goes back a string, up and down jump ten, L and R switch language, and B leaves.
.include "scenes/scenes.inc"
.export proof_string, proof_page, proof_shown

LONG_JUMP        = 10
TEXT_AND_SPRITES = $14
SPRITE_COLOURS   = 128
MARK_SIZE        = 8

.segment "ZEROPAGE"
bank_start:     .res 3              ; of the text bank

.segment "BSS"
proof_string:   .res 2
proof_page:     .res 2
proof_shown:    .res 2              ; counts the pages that have reached the screen
slot:           .res 2
more_pages:     .res 2
walk_sp:        .res 2              ; for leaving the walk from any depth

.segment "SCENES"
.a16
.i16

; The top left mark, whose corner lies one pixel outside the box's: a 4-bit tile in colour 1.
mark_tile:
    .word $F0, $80, $80, $80, 0, 0, 0, 0
    .res 16, 0
black:
    .word 0

; Entry:    A16 I16, by JSL, frame task
; In:       A = string, X = language
; Clobbers: A, X, Y
.proc proof_viewer
    sta proof_string
    txa
    jsl text_set_language
    jsr prepare_screen
    tsc
    sta walk_sp
    lda proof_string
    .assert * = go_to_string, error, "falls through"
.endproc

; In:       A = a string, or a number a little past either end
.proc go_to_string
    ldx walk_sp
    txs
    cmp #0
    bpl not_before
    lda f:text_string_count
    dec
not_before:
    cmp f:text_string_count
    bcc exists
    lda #0
exists:
    sta proof_string
    asl
    tax
    lda f:text_string_slots,x
    sta slot
    stz bank_start
    lda text_bank
    sep #$20
    sta bank_start + 2
    rep #$21
    txa
    adc #TEXT_BANK_RECORDS
    tay
    lda [bank_start],y
    jsr walk_node
    lda proof_string
    inc
    bra go_to_string
.endproc

.proc leave
    ldx walk_sp
    txs
    jsl fade_out
    lda #LAYERS_SHOWN
    jsr show_layers
    set_upload_source black
    ldx #0
    ldy #1
    jsl palette_load
    jml load_common_art
.endproc

.proc prepare_screen
    jsl fade_out
    jsl speech_close
    lda #TEXT_AND_SPRITES
    jsr show_layers
    set_upload_source mark_tile
    ldx #VRAM_SPRITE_TILES
    ldy #32
    jsl vram_queue
    rts
.endproc

.proc show_layers
    sep #$20
    sta TM
    rep #$20
    rts
.endproc

; Gives the arguments each value that leads to another node, and shows the pages there.
; In:       A = a node's offset
.proc walk_node
    argument = 7                    ; on the stack: twice its index
    count    = 5
    branch   = 3
    cursor   = 1
    tay
    lda [bank_start],y
    and #$00FF
    cmp #NODE_PAGE
    beq show_pages
    tax
    iny
    lda [bank_start],y
    and #$00FF
    asl
    pha
    iny
    lda [bank_start],y
    and #$00FF
    pha
    pea 0
    iny
    cpx #NODE_NUMBER
    beq classes

    phy
next_value:
    lda argument,s
    tax
    lda branch,s
    sta text_arguments,x
    ply
    lda [bank_start],y
    iny
    iny
    phy
    jsr walk_node
    lda branch,s
    inc
    sta branch,s
    cmp count,s
    bcc next_value
    bra done

classes:
    iny
    iny
    phy
next_class:
    lda argument,s
    tax
    ply
    lda [bank_start],y
    pha
    iny
    iny
    lda [bank_start],y
    sta text_arguments,x
    iny
    iny
    pla
    phy
    jsr walk_node
    lda count,s
    dec
    sta count,s
    bne next_class
done:
    .repeat 4
        pla
    .endrepeat
    rts
.endproc

.proc show_pages
    stz proof_page
next:
    jsl text_clear_all
    lda proof_string
    ldx slot
    ldy proof_page
    jsl text_show_page
    stz more_pages
    rol more_pages
    jsr load_colours
    jsr present
    jsr wait_for_reader
    inc proof_page
    lda more_pages
    bne next
    rts
.endproc

; The paper fills the screen, and the marks take the colour of emphasis.
.proc load_colours
    lda slot_ink
    asl
    asl
    asl
    tax
    lda f:text_inks,x
    sta f:palette
    lda f:text_inks + 4,x
    sta f:palette + 2 * (SPRITE_COLOURS + 1)
    inc palette_dirty
    rts
.endproc

; Returns in the vertical blank after which the page is whole on the screen.
.proc present
    lda screen_brightness
    bne frame
    jsl fade_in
frame:
    jsr end_frame
    jsl vram_flush
    lda screen_brightness
    cmp #FULL_BRIGHTNESS
    bne frame
    inc proof_shown
    rts
.endproc

.proc wait_for_reader
    jsr end_frame
    lda pad_repeated
    bit #BUTTON_A | BUTTON_RIGHT
    bne done
    bit #BUTTON_B
    beq stay
    jmp leave
stay:
    bit #BUTTON_L | BUTTON_R
    bne switch_language
    ldx #.loword(-1)
    bit #BUTTON_LEFT
    bne jump
    ldx #.loword(-LONG_JUMP)
    bit #BUTTON_UP
    bne jump
    ldx #LONG_JUMP
    bit #BUTTON_DOWN
    beq wait_for_reader
jump:
    txa
    clc
    adc proof_string
    jmp go_to_string
done:
    rts

switch_language:
    ldx #1
    bit #BUTTON_R
    bne step
    ldx #.loword(-1)
step:
    txa
    jsl text_step_language
    ldx #0
    bra jump
.endproc

.proc end_frame
    lda slot_x
    dec
    tax
    lda #0
    jsr draw_marks
    lda slot_x
    clc
    adc slot_width
    sec
    sbc #MARK_SIZE - 1
    tax
    lda #OAM_FLIP_X
    jsr draw_marks
    jsl ui_frame
    rts
.endproc

; In:       X = their left edge, A = their attributes
.proc draw_marks
    pha
    ldy slot_y
    dey
    clc
    jsl sprite_add
    lda slot_y
    clc
    adc slot_height
    sec
    sbc #MARK_SIZE - 1
    tay
    pla
    ora #OAM_FLIP_Y
    clc
    jsl sprite_add
    rts
.endproc
