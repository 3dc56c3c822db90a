; A menu of labels. One is open at a time.
.include "ui/ui.inc"
.import show_language_name          ; for the one menu whose items have no size

.segment "ZEROPAGE"
items:              .res 3

.segment "BSS"
menu:               .tag Menu
item_count:         .res 2
menu_cursor:        .res 2
menu_slot:          .res 2
menu_first_shown:   .res 2

.segment "CODE"

; Shows a menu's labels; the window and the pointer are the caller's. Call it again after the items change.
; Entry:    A16 I16, by JSL, frame task
; In:       X = the address of a Menu in the data bank, A = the item to start on
; Clobbers: A, X, Y
.proc menu_open
    sta menu_cursor
    ldy #0
copy:
    lda a:0,x
    sta menu,y
    inx
    iny
    cpy #.sizeof(Menu) - 1
    bcc copy
    lda menu + Menu::items
    sta items
    lda menu + Menu::items + 1
    sta items + 1
    lda [items]
    sta item_count
    jsr locate_cursor
    jsr show_page
    rtl
.endproc

; Obeys this frame's presses.
; Entry:    A16 I16, by JSL, frame task
; Out:      A = MENU_NOTHING, MENU_MOVED, MENU_CHOSEN or MENU_CANCELLED; menu_cursor
; Clobbers: X, Y
.proc menu_update
    lda pad_pressed
    bit #BUTTONS_CONFIRM
    bne chosen
    bit #BUTTON_B
    bne cancelled
    jsr wanted_item
    cmp menu_cursor
    bne moved
    lda #MENU_NOTHING
    rtl
moved:
    jsr move_cursor
    play_effect EFFECT_CURSOR
    lda #MENU_MOVED
    rtl
chosen:
    play_effect EFFECT_CONFIRM
    lda #MENU_CHOSEN
    rtl
cancelled:
    play_effect EFFECT_BACK
    lda #MENU_CANCELLED
    rtl
.endproc

; Runs the open menu, with a pointer, until the player decides.
; Entry:    A16 I16, by JSL, frame task
; Out:      carry set and A = the item, or carry clear if cancelled
; Clobbers: X, Y
.proc menu_run
    ldx menu_slot
    jsl draw_pointer
    jsl ui_frame
    jsl menu_update
    cmp #MENU_CHOSEN
    bcc menu_run
    beq done
    clc
done:
    lda menu_cursor
    rtl
.endproc

; Up and down wrap within a column. Left and right, if there are columns, step through the items.
; Out:      A = an item
.proc wanted_item
    lda pad_repeated
    bit #BUTTON_UP
    bne up
    bit #BUTTON_DOWN
    bne down
    ldx menu + Menu::columns
    dex
    beq stay
    bit #BUTTON_LEFT | BUTTON_RIGHT
    beq stay
    ldx menu_slot
    jsl text_locate
    lda pad_repeated
    ldx slot_mirrored
    beq sideways
    jsl swap_sides
sideways:
    bit #BUTTON_LEFT
    bne left
    bra right
stay:
    lda menu_cursor
    rts
left:
    lda menu_cursor
    bne step_back
    lda item_count
step_back:
    dec
    rts
right:
    lda menu_cursor
    inc
    cmp item_count
    bcc done
    lda #0
    rts
up:
    lda menu_cursor
    sub menu + Menu::columns
    bcs done
to_bottom:
    add menu + Menu::columns
    cmp item_count
    bcc to_bottom
    sbc menu + Menu::columns
    rts
down:
    lda menu_cursor
    add menu + Menu::columns
    cmp item_count
    bcc done
to_top:
    sbc menu + Menu::columns
    bcs to_top
    adc menu + Menu::columns
done:
    rts
.endproc

; In:       A = the item
.proc move_cursor
    sta menu_cursor
    ldx menu_slot
    jsl text_locate
    lda slot_ink
    jsl text_set_ink
    lda menu_first_shown
    pha
    jsr locate_cursor
    pla
    cmp menu_first_shown
    bne show_page
    bra mark_cursor
.endproc

.proc locate_cursor
    lda menu_cursor
    sec
reduce:
    sbc menu + Menu::slots
    bcs reduce
    adc menu + Menu::slots
    pha
    add menu + Menu::first_slot
    sta menu_slot
    lda menu_cursor
    sub 1,s
    sta menu_first_shown
    pla
    rts
.endproc

.proc show_page
    lda menu + Menu::slots
next:
    dec
    pha
    jsr show_label
    pla
    bne next
    .assert * = mark_cursor, error, "falls through"
.endproc

.proc mark_cursor
    lda menu + Menu::chosen_ink
    ldx menu_slot
    jsl text_set_ink
    rts
.endproc

; In:       A = a slot, counted from the menu's first
.proc show_label
    tay
    add menu + Menu::first_slot
    tax
    tya
    adc menu_first_shown
    cmp item_count
    bcc has_item
    jsl text_clear
    rts
has_item:
    ldy menu + Menu::item_size
    bne has_string
    jmp show_language_name
has_string:
    tay
    lda #2
    bra check
skip_item:
    adc menu + Menu::item_size
check:
    dey
    bpl skip_item
    tay
    lda [items],y
    jsl text_show
    rts
.endproc
