; The hall: a menu of all that the cartridge offers, with a character who describes the chosen entry.
.include "scenes/hall/hall.inc"

ITEM          = SLOT_HALL_HALL_ITEM
STAR_DISTANCE = 8                   ; from an icon's centre, up and to the right

.segment "ZEROPAGE"
routine:        .res 3

.segment "BSS"
hall_cursor:    .res 2

.segment "SCENES"
.a16
.i16

hall_menu:
    define_menu hall_entries, .sizeof(HallEntry), ITEM, SLOT_HALL_HALL_ITEM_COUNT, SLOT_HALL_HALL_ITEM_COLUMNS, INK_CHOSEN

; Starts on hall_cursor. Returns when the player goes back to the title, or is removed.
.proc hall_scene
    phb
begin:
    phk
    plb
    jsr hall_find_waiting
    ldx hall_cursor
    bpl cursor_known
    sta hall_cursor
cursor_known:
    jsr draw_scene
describe:
    lda menu_cursor
    sta hall_cursor
    jsr describe_entry
wait:
    jsr draw_icons
    jsl ui_frame
    jsl menu_update
    cmp #MENU_MOVED
    bcc wait
    beq describe
    cmp #MENU_CANCELLED
    beq leave
    jsl run_entry
    lda player_exists
    bne begin
leave:
    plb
    rtl
.endproc

.proc run_entry
    lda hall_cursor
    jsr hall_find_entry
    lda a:HallEntry::routine,x
    sta routine
    lda a:HallEntry::routine + 1,x
    sta routine + 1
    lda a:HallEntry::argument,x
    jml [routine]
.endproc

.proc draw_scene
    lda #SCREEN_HALL
    jsl screen_begin
    lda #SONG_TITLE
    jsl sound_play_song
    jsr draw_window
    lda player_portrait
    set_argument ARG_PIECE
    add #DISC_SMALL
    ldx #0
    jsl load_disc_sprite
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
    jsr hall_find_entry
    lda a:HallEntry::host,x
    .assert AS_PLAYER & $8000, error, "the N flag tells it"
    bpl host_known
    lda player_portrait
host_known:
    ora #FACE_HAPPY << 8
    tay
    lda a:HallEntry::description,x
    pha
    lda hall_cursor
    asl
    tax
    lda hall_waiting,x
    lsr
    pla
    bcc say
    lda #TEXT_HALL_WAITING
say:
    ldx #SLOT_HALL_HALL_DESCRIPTION
    jsl speech_start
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
    jsr draw_icon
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

; With a star, if a game is waiting there.
; In:       A = an entry, Y = its slot
.proc draw_icon
    pha
    tyx
    jsr icon_centre
    phx
    phy
    lda 5,s
    asl
    tax
    lda hall_waiting,x
    beq icon
    lda 3,s
    add #STAR_DISTANCE
    tax
    tya
    sub #STAR_DISTANCE
    tay
    lda #SPRITE_STAR
    jsl draw_sprite
icon:
    lda 5,s
    jsr hall_find_entry
    lda a:HallEntry::icon,x
    bmi player
    ply
    plx
    jsl draw_sprite
    pla
    rts
player:
    pla
    sub #DISC_SMALL_PIXELS / 2
    tay
    pla
    sbc #DISC_SMALL_PIXELS / 2
    tax
    lda #0
    jsl draw_disc_sprite
    pla
    rts
.endproc

; In:       X = a label's slot
; Out:      X, Y
.proc icon_centre
    jsl figure_before
    jsl figure_locate
    rts
.endproc
