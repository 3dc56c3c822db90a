; Frames, pads, clocks and the thinker. Routines are called by JSL with A16 I16, DB in $80-$BF and, being the frame
; task's, D=$0000. Variables are words in low WRAM unless marked. Each routine's contract stands at its source.
.ifndef SYSTEM_INC
SYSTEM_INC = 1
.include "system/idioms.inc"
.include "system/registers.inc"
.include "system/video.inc"

.global main                        ; the scenes' entry, which reset jumps to with the screen off

.global wait_frame                  ; shows what was drawn, lets the thinker run, and brings new pad input
.global wait_vblank                 ; only sends uploads: sprites stay as they are, and presses are kept for later
.global frame_may_last              ; set it for one wait_frame, if nothing moves but to the beat: the thinker gains
SWAY_FRAMES = 8                     ; whatever sways or blinks changes on these
.global frames_passed               ; in the last wait_frame: 1, unless the frame lasted

.global frame_count, seconds_count  ; since power-on
.global stopwatch_restart, stopwatch_seconds, stopwatch_running

BUTTON_B      = $8000
BUTTON_Y      = $4000
BUTTON_SELECT = $2000
BUTTON_START  = $1000
BUTTON_UP     = $0800
BUTTON_DOWN   = $0400
BUTTON_LEFT   = $0200
BUTTON_RIGHT  = $0100
BUTTON_A      = $0080
BUTTON_X      = $0040
BUTTON_L      = $0020
BUTTON_R      = $0010
BUTTONS_DPAD  = BUTTON_UP | BUTTON_DOWN | BUTTON_LEFT | BUTTON_RIGHT

; Each is three words: either pad, then PAD_1 and PAD_2 alone. `pad_repeated` is `pad_pressed`, and a held direction
; again and again.
.global pad_held, pad_pressed, pad_repeated
PAD_EITHER = 0
PAD_1      = 2
PAD_2      = 4
.global pads_forget

THINKER_PAGE = $0100
.global thinker_start, thinker_abandon
.global thinker_start_pastime, thinker_wanted, thinker_wind_down
.global thinker_routine             ; 3 bytes
.global thinker_busy                ; 0 once the routine has returned
.global thinker_a, thinker_x, thinker_y, thinker_p      ; what it returned

; Runs a routine as the thinker, with the present A, X and Y. Clobbers them.
.macro start_thinker routine
    pha
    lda #.loword(routine)
    sta thinker_routine
    lda #.loword(routine >> 8)
    sta thinker_routine + 1
    pla
    jsl thinker_start
.endmacro

.global wram_clear, times

.endif
