; Plays a scene step by step.
.include "theatre/internal.inc"
.include "save/save.inc"
.export boot_scene_language, boot_scene_string
.import theatre_steps_size

.segment "BSS"
theatre_playing:    .res 2
theatre_step:       .res 2
theatre_next:       .res 2
theatre_skipping:   .res 2
marks_changed:      .res 2

.segment "SCENES"

; A host may patch these two words in the ROM, to start in a scene.
boot_scene_language:    .word 0
boot_scene_string:      .word ABSENT

; By STEP_, from STEP_LINE on. Each gets X = its step.
players: .addr say_line, play_beat, choose_answer, jump, jump_unless, remember, forget
.assert STEP_END = 0 && STEP_LINE = 1 && STEP_BEAT = 2 && STEP_ANSWER = 3 && STEP_JUMP = 4, error, "the order of `players`"
.assert STEP_UNLESS = 5 && STEP_REMEMBER = 6 && STEP_FORGET = 7, error, "the order of `players`"

; Plays the scene that a host has asked for, if any.
; Entry:    A16 I16, by JSL, frame task
; Clobbers: A, X, Y
.proc theatre_boot
    stz theatre_playing
    lda f:boot_scene_language
    tax
    lda f:boot_scene_string
    bpl asked
    rtl
asked:
    txa
    jsl text_set_language
    lda f:boot_scene_string
    .assert * = theatre_play_from, error, "falls through"
.endproc

; Plays the rest of a line's scene, on the stage that it has there. Does nothing for a string of no scene.
; Entry:    A16 I16, by JSL, frame task
; In:       A = the string of a line, or of one of its answers
; Clobbers: A, X, Y
.proc theatre_play_from
    pha
    ldx #0
next:
    load_step kind
    cmp #STEP_ANSWER
    beq compare
    cmp #STEP_LINE
    bne other
    txy
compare:
    load_step string
    cmp 1,s
    beq found
other:
    txa
    add #.sizeof(Step)
    tax
    cpx #theatre_steps_size
    bcc next
    pla
    rtl
found:
    pla
    tya
    .assert * = theatre_play, error, "falls through"
.endproc

; Fades to the scene's first line, and returns with its last on the screen and its marks saved. Start skips the rest,
; and each choice in that goes as it did last time, or else to its first answer.
; Entry:    A16 I16, by JSL, frame task
; In:       A = the scene's first step
; Clobbers: A, X, Y
.proc theatre_play
    phb
    phk
    plb
    sta theatre_next
    lda #1
    sta theatre_playing
    stz theatre_skipping
    stz marks_changed
    jsr forget_scenery
next:
    lda theatre_next
    sta theatre_step
    tax
    add #.sizeof(Step)
    sta theatre_next
    load_step kind
    beq ended
    asl
    tay
    lda players - 2,y
    jsr call
    bra next
ended:
    jsl typewriter_stop
    stz theatre_playing
    lda marks_changed
    beq done
    jsl save_commit
done:
    plb
    rtl
call:
    dec
    pha                             ; for the RTS to jump to
    rts
.endproc

; A question stays on the screen for its answers, which come as soon as it is typed.
.proc say_line
    lda theatre_skipping
    bne done
    jsr set_scenery
    ldx theatre_step
    load_step speaker
    jsl speech_take_voice
    ldx theatre_step
    load_step string
    ldx #SLOT_SCENE_DIALOGUE
    jsl typewriter_start
    jsr light_up
wait:
    lda typewriter_state
    bne read
    ldx theatre_next
    load_step kind
    cmp #STEP_ANSWER
    beq done
read:
    jsr actors_frame
    ldx #SLOT_SCENE_DIALOGUE
    jsl dialogue_frame
    .assert DIALOGUE_READING = 0, error, "the Z flag tells it"
    beq wait
    cmp #DIALOGUE_CUT_SHORT
    bne done
    inc theatre_skipping
done:
    rts
.endproc

; Lasts as long as anyone moves, or until a press.
.proc play_beat
    lda theatre_skipping
    bne done
    jsr set_scenery
    jsr light_up
wait:
    jsr actors_frame
    jsl ui_frame
    lda pad_pressed
    and #BUTTON_START
    sta theatre_skipping
    lda pad_pressed
    bit #BUTTONS_CONFIRM | BUTTON_B
    bne done
    lda actors_busy
    bne wait
done:
    rts
.endproc

.proc light_up
    lda screen_brightness
    bne done
    jsl fade_in
done:
    rts
.endproc

.proc jump_unless
    load_mark
    jsl save_has_mark
    bcc jump
    rts
.endproc

.proc jump
    load_step link
    sta theatre_next
    rts
.endproc

.proc remember
    load_mark
    jsl save_set_mark
    inc marks_changed
    rts
.endproc

.proc forget
    load_mark
    jsl save_clear_mark
    inc marks_changed
    rts
.endproc
