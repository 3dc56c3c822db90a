; The proof viewer: every string, case and page, on each screen that uses it. A string in a slot of a staged screen is
; a place. A or right goes on, left goes back a place, up and down jump ten, L and R switch language, and B leaves.
.include "proof/internal.inc"
.export proof_place, proof_string, proof_page, proof_shown
.export boot_proof_language, boot_proof_place
; Each has a word for each place.
.import proof_slots: far, proof_strings: far, proof_strings_size

LONG_JUMP = 10
NO_PLACE  = $FFFF

.segment "BSS"
proof_place:    .res 2
proof_string:   .res 2
proof_page:     .res 2
proof_shown:    .res 2              ; counts the pages that have reached the screen
slot:           .res 2
more_pages:     .res 2
walk_sp:        .res 2              ; for leaving the walk from any depth

.segment "SCENES"

; A host may patch these two words in the ROM, to start in the proof viewer.
boot_proof_language:    .word 0
boot_proof_place:       .word NO_PLACE

; Opens the viewer if a host has asked for it.
; Entry:    A16 I16, by JSL, frame task
; Clobbers: A, X, Y
.proc proof_boot
    lda f:boot_proof_language
    tax
    lda f:boot_proof_place
    cmp #NO_PLACE
    bne proof_viewer_at
    rtl
.endproc

; Entry:    A16 I16, by JSL, frame task
; In:       A = place, X = language
; Clobbers: A, X, Y
.proc proof_viewer_at
    sta proof_place
    txa
    jsl text_set_language
    jsr stage_forget
    tsc
    sta walk_sp
    lda proof_place
    .assert * = go_to_place, error, "falls through"
.endproc

; In:       A = a place, or a number a little past either end
.proc go_to_place
    ldx walk_sp
    txs
    asl
    bcc not_before
    lda #proof_strings_size - 2
not_before:
    cmp #proof_strings_size
    bcc exists
    lda #0
exists:
    tax
    lsr
    sta proof_place
    lda f:proof_strings,x
    sta proof_string
    lda f:proof_slots,x
    sta slot
    jsr stage_prepare
    lda proof_string
    jsr find_node
    jsr walk_node
    lda proof_place
    inc
    bra go_to_place
.endproc

; Gives the arguments each value that leads to another node, and shows the pages there.
; In:       A = a node's offset
.proc walk_node
    argument = 7                    ; on the stack: twice its index
    count    = 5
    branch   = 3
    cursor   = 1
    tay
    lda [proof_bank],y
    and #$00FF
    cmp #NODE_PAGE
    beq show_pages
    tax
    iny
    lda [proof_bank],y
    and #$00FF
    asl
    pha
    iny
    lda [proof_bank],y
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
    lda [proof_bank],y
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
    lda [proof_bank],y
    pha
    iny
    iny
    lda [proof_bank],y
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
    repeated 4, pla
    rts
.endproc

.proc show_pages
    stz proof_page
next:
    lda proof_string
    ldx slot
    ldy proof_page
    jsl text_show_page
    stz more_pages
    rol more_pages
    jsr present
    jsr wait_for_reader
    inc proof_page
    lda more_pages
    bne next
    rts
.endproc

; Returns in the vertical blank after which the page is whole on the screen.
.proc present
    lda screen_brightness
    bne frame
    jsl fade_in
    lda #FULL_BRIGHTNESS - 1        ; a cut: there are hundreds of screens to page through
    sta screen_brightness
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
    ldx walk_sp
    txs
    rtl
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
    add proof_place
    jmp go_to_place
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
    jsr stage_forget
    ldx #0
    bra jump
.endproc

.proc end_frame
    jsr stage_draw_speaker
    lda more_pages
    beq drawn
    ldx slot
    jsl draw_page_arrow
drawn:
    jsl ui_frame
    rts
.endproc
