; Those who stand on the stage. Each has one of the portraits' slots. Frame by frame they go to where a Stage wants
; them, so a line never waits for them.
.include "theatre/internal.inc"

.assert PORTRAIT_SLOTS = SPOTS, error, "a full stage takes every portrait"
STRIDE     = 5                      ; pixels a frame
WINGS      = PORTRAIT_SIZE + 3 * STRIDE     ; how far from the picture they start; a portrait loads meanwhile
MIDDLE     = (SCREEN_WIDTH - PORTRAIT_SIZE) / 2
ACT_FRAMES = 32
SHAKE      = 2                      ; pixels to each side, and frames there
DIP        = 2                      ; pixels, of a step or a nod
NO_SPOT    = $FFFF

.segment "BSS"
wanted:         .res 2 * SPOTS      ; Stage::cast
; By slot:
who:            .res 2 * PORTRAIT_SLOTS     ; speaker (or NO_SPEAKER) + 256 * face
lefts:          .res 2 * PORTRAIT_SLOTS
tops:           .res 2 * PORTRAIT_SLOTS
loading:        .res 2              ; 1 + twice the slot whose portrait is half unpacked, or 0
talker:         .res 2
acts:           .res 2
act_frames:     .res 2              ; left
actors_busy:    .res 2
; Of the one that is drawn:
slot:           .res 2              ; twice
spot:           .res 2              ; twice, or NO_SPOT on the way out
heading:        .res 2              ; this frame's step

.segment "SCENES"

figures:    .word FIGURE_SCENE_FAR_LEFT, FIGURE_SCENE_LEFT, FIGURE_SCENE_RIGHT, FIGURE_SCENE_FAR_RIGHT
spot_bits:  .word $11, $22, $44, $88
hop:        .byte 0, 0, 0, 0, 2, 4, 6, 7, 8, 8, 8, 7, 6, 4, 2, 0
HOP_FRAMES = * - hop

; In:       X = a Stage, A = Step::acts, Y = who talks
.proc actors_direct
    sty talker
    sta acts
    cmp #0
    beq timed
    lda #ACT_FRAMES
timed:
    sta act_frames
    .repeat ::SPOTS, each
        lda f:theatre_stages + Stage::cast + 2 * each,x
        sta wanted + 2 * each
    .endrepeat
    rts
.endproc

; With the screen off: puts everyone in place at once.
.proc actors_appear
    stz loading
    lda #NO_SPEAKER
    .repeat ::PORTRAIT_SLOTS, each
        sta who + 2 * each
    .endrepeat
next:
    jsr begin_loading
    lda loading
    beq done
    dec
    sta slot
    jsr actors_finish_loading
    jsr find_goal
    ldx slot
    sta lefts,x
    bra next
done:
    rts
.endproc

; Moves and draws them, for one frame.
.proc actors_frame
    stz actors_busy
    lda loading
    beq idle
    inc actors_busy
    jsr actors_finish_loading
    bra loaded
idle:
    jsr begin_loading
loaded:
    ldx #2 * (PORTRAIT_SLOTS - 1)
next:
    stx slot
    lda_byte who,x
    cmp #NO_SPEAKER
    beq skip
    jsr walk
    jsr draw
skip:
    ldx slot
    dex
    dex
    bpl next
    lda actors_busy                 ; an act waits until all have arrived
    bne done
    lda act_frames
    beq done
    dec act_frames
    inc actors_busy
done:
    rts
.endproc

; Starts on the portrait of one who is missing, or has another face. A newcomer may have to wait for another's slot.
.proc begin_loading
    ldy #2 * (SPOTS - 1)
next:
    lda_byte wanted,y
    cmp #NO_SPEAKER
    beq skip
    jsr find_slot
    bcs on_stage
    lda #NO_SPEAKER
    jsr find_slot
    bcc skip
    phy
    phx
    ldx figures,y
    jsl figure_locate
    txa
    jsr wings_near
    plx
    ply
    sta lefts,x
on_stage:
    lda wanted,y
    and #.loword(~THEATRE_TURNED)
    cmp who,x
    bne load
skip:
    dey
    dey
    bpl next
    rts
load:
    sta who,x
    inx
    stx loading
    inc actors_busy
    jsr name_portrait
    jsl begin_portrait
    rts
.endproc

; Unpacks the second half of a portrait, if one is begun.
.proc actors_finish_loading
    lda loading
    beq done
    jsr name_portrait
    jsl finish_portrait
    stz loading
done:
    rts
.endproc

; Out:      A, X, Y as load_portrait takes them, for `loading`
.proc name_portrait
    ldx loading
    lda_byte who,x
    tay
    lda_byte who - 1,x
    pha
    txa
    lsr
    tax
    pla
    rts
.endproc

; In:       A = a speaker, or NO_SPEAKER
; Out:      carry set and X = twice the slot that it has. Keeps Y
.proc find_slot
    ldx #2 * (PORTRAIT_SLOTS - 1)
    a8
next:
    cmp who,x
    beq done
    dex
    dex
    bpl next
    clc
done:
    a16
    rts
.endproc

; In:       A = a left edge
; Out:      A = the same in the nearer wings
.proc wings_near
    cmp #MIDDLE
    bmi left
    lda #SCREEN_WIDTH - PORTRAIT_SIZE + WINGS
    rts
left:
    lda #.loword(-WINGS)
    rts
.endproc

; Out:      `spot`, and A = the left edge at which the actor in `slot` belongs
.proc find_goal
    ldx slot
    ldy #2 * (SPOTS - 1)
next:
    lda wanted,y
    eor who,x
    and #$00FF
    beq found
    dey
    dey
    bpl next
    lda #NO_SPOT
    sta spot
    lda lefts,x
    bra wings_near
found:
    sty spot
    ldx figures,y
    jsl figure_locate
    tya
    ldy slot
    sta tops,y
    txa
    rts
.endproc

.proc walk
    jsr find_goal
    ldx slot
    sub lefts,x
    sta heading
    beq arrived
    inc actors_busy
    cmp #STRIDE
    bmi not_far_right
    lda #STRIDE
not_far_right:
    cmp #.loword(-STRIDE)
    bpl step
    lda #.loword(-STRIDE)
step:
    add lefts,x
    sta lefts,x
    rts
arrived:
    lda spot
    bpl done
    lda #NO_SPEAKER
    sta who,x
    inc actors_busy                 ; another may be waiting for the slot
done:
    rts
.endproc

.proc draw
    jsr facing
    pha
    jsr offsets
    pha
    tya
    ldx slot
    add tops,x
    tay
    pla
    add lefts,x
    tax
    lda slot
    lsr
    ora 1,s
    ora #SPRITE_BEHIND_WINDOWS
    jsl draw_portrait
    pla
    rts
.endproc

; One who walks looks ahead. On a mirrored screen, the spots run from right to left.
; Out:      A = 0 or PORTRAIT_MIRRORED
.proc facing
    lda heading
    bne known
    ldy spot
    bmi known
    ldx #FIGURE_SCENE_FAR_LEFT
    jsl figure_locate
    ldy spot
    lda wanted,y
    cpx #MIDDLE
    bcc known
    eor #THEATRE_TURNED
known:
    .assert THEATRE_TURNED = $8000 && PORTRAIT_MIRRORED = $4000, error, "the sign becomes the flag"
    and #THEATRE_TURNED
    lsr
    rts
.endproc

; Out:      A, Y = how far to the right of its place, and below it, the actor shows now
.proc offsets
    lda heading
    bne dip
    ldy spot
    bmi still
    lda act_frames
    beq nod
    cmp #ACT_FRAMES
    beq nod
    lda spot_bits,y
    and acts
    beq nod
    bit #$0F
    bne hopping
    ldy #0
    lda act_frames
    and #SHAKE
    asl
    sub #SHAKE
    rts
hopping:
    lda act_frames
    and #HOP_FRAMES - 1
    tax
    lda_byte hop,x
    negate
    tay
    lda #0
    rts
nod:
    lda typewriter_state
    cmp #TYPEWRITER_TYPING
    bne still
    lda_byte wanted,y
    cmp talker
    bne still
dip:
    ldy #DIP
    lda frame_count
    and #4
    beq level
still:
    ldy #0
level:
    lda #0
    rts
.endproc
