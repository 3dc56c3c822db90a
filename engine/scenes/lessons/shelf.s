; A list of lessons, small games or puzzles, with a tick beside each that is done.
.include "scenes/lessons/classroom.inc"
.include "save/save.inc"
.export shelf_ticks

.segment "BSS"
played_row:     .res 2
finished:       .res 2              ; not 0 once shelf_tick is called

; Another game's lesson takes this memory, so nothing here outlasts `play`.
.segment "BSS_XIANGQI"
shelf:          .tag Shelf
shelf_index:    .res 2
count:          .res 2
next_index:     .res 2              ; where the cursor goes when the list is next shown
shelf_ticks:    .res 2              ; a bit for each slot, the first lowest; engine/needs/ allows 16
ticked_page:    .res 2              ; the first item that they are for

.segment "XIANGQI"

; In:       X = a Shelf
; Out:      Z set if it has no items
.proc open_shelf
    ldy #0
copy:
    lda a:0,x
    sta shelf,y
    inx
    iny
    cpy #.sizeof(Shelf) - 1
    bcc copy
    ldx shelf + Shelf::menu + Menu::items
    lda f:TABLES_BANK,x
    sta count
    rts
.endproc

; Plays one item without the list, and returns to the caller's caller.
; Entry:    A16 I16, by JMP from a routine that was called by JSL
; In:       A = the item, X = a Shelf
; Out:      carry set if it was played to its end
.proc shelf_play_one
    phb
    phk
    plb
    pha
    phx
    jsl fade_out                    ; for what `describe` shows
    plx
    jsr open_shelf
    pla
    sta shelf_index
    jsr describe_item
    jsr play_item
    plb
    rtl
.endproc

; Shows the list until the player leaves it, and returns to the caller's caller.
; Entry:    as for shelf_play_one
; In:       X = a Shelf
.proc shelf_run
    phb
    phk
    plb
    phx
    jsr open_shelf
    beq done
    lda #0
aim:
    jsr aim_at_undone
show:
    jsr draw_shelf
    jsr choose
    bcc done
    lda shelf_index
    pha
    jsr play_item
    lda 3,s
    tax
    jsr open_shelf
    pla
    ldx finished
    bne aim
    sta next_index
    bra show
done:
    plx
    plb
    rtl
.endproc

; Out:      carry set if the item shelf_index was played to its end
.proc play_item
    stz finished
    lda shelf_index
    jsr find_row
    stx played_row
    jsr play
    jsl talk_stop
    lda finished
    cmp #1
    rts
play:
    jmp (shelf + Shelf::play)
.endproc

; Saves the item that is being played as done.
.proc shelf_tick
    inc finished
    ldx played_row
    jsr key_in_row
    jsl save_set_mark
    jsl save_commit
    rts
.endproc

; Makes next_index the first item from A on that is not done, or else A.
.proc aim_at_undone
    sta next_index
next:
    pha
    jsr key_of
    jsl save_has_mark
    pla
    bcc found
    inc
    cmp count
    bcc next
    rts
found:
    sta next_index
    rts
.endproc

; In:       A = an item
; Out:      X = its row
.proc find_row
    ldx shelf + Shelf::menu + Menu::item_size
    jsl times
    adc shelf + Shelf::menu + Menu::items
    tax
    inx
    inx
    rts
.endproc

; In:       A = an item
; Out:      A, Y = its key
.proc key_of
    jsr find_row
    .assert * = key_in_row, error, "falls through"
.endproc

; In:       X = its row
.proc key_in_row
    lda f:TABLES_BANK + ShelfItem::key + 2,x
    tay
    lda f:TABLES_BANK + ShelfItem::key,x
    rts
.endproc

.proc draw_shelf
    lda shelf + Shelf::screen
    jsl screen_begin
    lda #SONG_TITLE
    jsl sound_play_song
    lda shelf + Shelf::heading
    ldx shelf + Shelf::heading_slot
    jsl text_show
    lda next_index
    ldx #.loword(shelf + Shelf::menu)
    jsl menu_open
    jsr read_ticks
    jsl fade_in
    rts
.endproc

; Out:      carry set if shelf_index was chosen
.proc choose
    lda menu_first_shown
    cmp ticked_page
    beq describe
    jsr read_ticks
describe:
    lda menu_cursor
    sta shelf_index
    jsr describe_item
wait:
    jsr draw_marks
    jsr draw_arrows
    jsl ui_frame
    jsr turn_page
    bcs choose
    jsl menu_update
    cmp #MENU_MOVED
    bcc wait
    beq choose
    cmp #MENU_CHOSEN
    beq done
    clc
done:
    rts
.endproc

.proc describe_item
    jsr find_row
    jmp (shelf + Shelf::describe)
.endproc

; Obeys L and R.
; Out:      carry set if it turned
.proc turn_page
    lda pad_pressed
    jsl mirror_buttons
    bit #BUTTON_R
    bne forward
    bit #BUTTON_L
    beq stay
    lda menu_first_shown
    sub shelf + Shelf::menu + Menu::slots
    bra check
forward:
    lda menu_first_shown
    add shelf + Shelf::menu + Menu::slots
check:
    cmp count
    bcs stay
    ldx #.loword(shelf + Shelf::menu)
    jsl menu_open
    play_effect EFFECT_CURSOR
    sec
    rts
stay:
    clc
    rts
.endproc

; Looking a mark up is too slow to do for each slot in each frame.
.proc read_ticks
    lda menu_first_shown
    sta ticked_page
    add shelf + Shelf::menu + Menu::slots
    stz shelf_ticks
next:
    dec
    cmp count
    bcs check
    pha
    jsr key_of
    jsl save_has_mark
    rol shelf_ticks
    pla
check:
    cmp ticked_page
    bne next
    rts
.endproc

.proc draw_marks
    ldx menu_slot
    jsr mark_centre
    lda #SPRITE_CURSOR_MEDIUM
    jsl draw_cursor
    lda shelf_ticks
    pha
    ldx #0
next:
    phx
    txa
    add shelf + Shelf::menu + Menu::first_slot
    tax
    jsr mark_centre
    lda 3,s
    lsr
    sta 3,s
    lda #SPRITE_TICK
    bcs draw
    lda #SPRITE_RING
draw:
    jsl draw_sprite
    plx
    inx
    cpx shelf + Shelf::menu + Menu::slots
    bcs done
    txa
    adc menu_first_shown
    cmp count
    bcc next
done:
    pla
    rts
.endproc

; In:       X = a label's slot
; Out:      X, Y
.proc mark_centre
    jsl figure_before
    jsl figure_locate
    rts
.endproc

; Beside the heading, towards each page that there is.
.proc draw_arrows
    lda menu_first_shown
    beq right
    ldx shelf + Shelf::heading_slot
    jsl figure_before
    jsl figure_draw
right:
    lda menu_first_shown
    clc
    adc shelf + Shelf::menu + Menu::slots
    cmp count
    bcs done
    ldx shelf + Shelf::heading_slot
    jsl figure_after
    jsl figure_draw
done:
    rts
.endproc
