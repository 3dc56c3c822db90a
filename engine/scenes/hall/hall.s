; The hall: a menu of all that the cartridge offers, with a character who describes the chosen entry.
.include "scenes/hall/hall.inc"
.include "scenes/story/story.inc"
.export hall_cursor, waiting_entry

ITEM          = SLOT_HALL_HALL_ITEM
STAR_DISTANCE = 8                   ; from an icon's centre, up and to the right
NO_ENTRY      = $FFFF

.segment "ZEROPAGE"
routine:        .res 3

.segment "BSS"
hall_cursor:    .res 2
waiting_entry:  .res 2              ; the one with a game in progress, or NO_ENTRY

.segment "SCENES"
.a16
.i16

hall_menu:
    define_menu hall_entries, .sizeof(HallEntry), ITEM, SLOT_HALL_HALL_ITEM_COUNT, SLOT_HALL_HALL_ITEM_COLUMNS, INK_CHOSEN

; Starts on the game in progress, if there is one. Returns when the player goes back to the title.
.proc hall_scene
    phb
    phk
    plb
    jsr find_waiting_entry
    bmi begin
    sta hall_cursor
begin:
    phk
    plb
    jsr find_waiting_entry
    jsr draw_scene
describe:
    lda menu_cursor
    sta hall_cursor
    jsr describe_entry
wait:
    jsr draw_star
    jsr draw_icons
    jsl ui_frame
    jsl menu_update
    cmp #MENU_MOVED
    bcc wait
    beq describe
    cmp #MENU_CANCELLED
    beq leave
    jsl run_entry
    bra begin
leave:
    plb
    rtl
.endproc

.proc run_entry
    lda hall_cursor
    jsr find_entry
    lda a:HallEntry::routine,x
    sta routine
    lda a:HallEntry::routine + 1,x
    sta routine + 1
    lda a:HallEntry::argument,x
    jml [routine]
.endproc

; In:       A = an entry's number
; Out:      X = its address. Keeps Y
.proc find_entry
    ldx #.sizeof(HallEntry)
    jsl times
    adc #.loword(hall_entries + 2)
    tax
    rts
.endproc

; Out:      A = waiting_entry, with N set for NO_ENTRY
.proc find_waiting_entry
    lda #NO_ENTRY
    sta waiting_entry
    lda f:match_kept + Kept::size
    beq done
    lda f:match_kept + Kept::game
    tay
    lda f:match_kept + Kept::errand
    ora f:match_kept + Kept::errand + 2
    beq search
    jsl story_waiting_chapter
    bcc done
    ldy #KEEPS_STORY
search:
    lda hall_entries
    sta waiting_entry
next:
    dec waiting_entry
    bmi done
    lda waiting_entry
    jsr find_entry
    tya
    cmp a:HallEntry::keeps,x
    bne next
done:
    lda waiting_entry
    rts
.endproc

.proc draw_scene
    lda #SCREEN_HALL
    jsl screen_begin
    lda #SONG_TITLE
    jsl sound_play_song
    jsr draw_window
    lda hall_cursor
    ldx #.loword(hall_menu)
    jsl menu_open
    jsl fade_in
    rts
.endproc

; The window ends below the last slot in use.
.proc draw_window
    lda hall_entries
    cmp #SLOT_HALL_HALL_ITEM_COUNT
    bcc counted
    lda #SLOT_HALL_HALL_ITEM_COUNT
counted:
    clc
    adc #.loword(ITEM - 1)
    tax
    jsl window_open
    rts
.endproc

.proc describe_entry
    jsr find_entry
    lda a:HallEntry::host,x
    ora #FACE_HAPPY << 8
    tay
    lda a:HallEntry::description,x
    ldx hall_cursor
    cpx waiting_entry
    bne say
    lda #TEXT_HALL_WAITING
say:
    ldx #SLOT_HALL_HALL_DESCRIPTION
    jsl speech_start
    rts
.endproc

.proc draw_star
    lda waiting_entry
    sec
    sbc menu_first_shown
    cmp #SLOT_HALL_HALL_ITEM_COUNT
    bcs done
    adc #ITEM
    tax
    jsr icon_centre
    txa
    add #STAR_DISTANCE
    tax
    tya
    sub #STAR_DISTANCE
    tay
    lda #SPRITE_STAR
    jsl draw_sprite
done:
    rts
.endproc

.proc draw_icons
    ldx menu_slot
    jsr icon_centre
    lda #SPRITE_CURSOR_MEDIUM
    jsl draw_cursor
    lda menu_first_shown
    ldy #ITEM
next:
    pha
    phy
    jsr find_entry
    lda a:HallEntry::icon,x
    pha
    tyx
    jsr icon_centre
    pla
    jsl draw_sprite
    ply
    pla
    inc
    iny
    cmp hall_entries
    bcs done
    cpy #ITEM + SLOT_HALL_HALL_ITEM_COUNT
    bcc next
done:
    rts
.endproc

; In:       X = a label's slot
; Out:      X, Y
.proc icon_centre
    jsl figure_before
    jsl figure_locate
    rts
.endproc
