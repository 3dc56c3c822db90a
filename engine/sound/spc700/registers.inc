; The SPC700's registers, in its direct page.
CONTROL       = $F1
DSP_ADDRESS   = $F2
DSP_DATA      = $F3
PORTS         = $F4
TIMER0_PERIOD = $FA                 ; in steps of 125 microseconds
TIMER0_COUNT  = $FD                 ; cleared by reading

CONTROL_TIMER0      = $01
CONTROL_CLEAR_PORTS = $30

; The DSP's registers for a voice, at 16 times its number.
VOICE_VOLUME = $00                  ; left, right
VOICE_PITCH  = $02                  ; low, high
VOICE_SOURCE = $04                  ; followed by both ADSR bytes and GAIN
VOICE_ADSR1  = $05

DSP_MAIN_LEFT     = $0C
DSP_MAIN_RIGHT    = $1C
DSP_ECHO_LEFT     = $2C
DSP_ECHO_RIGHT    = $3C
DSP_KEY_ON        = $4C
DSP_KEY_OFF       = $5C
DSP_FLAGS         = $6C
DSP_ECHO_FEEDBACK = $0D
DSP_MODULATION    = $2D
DSP_NOISE         = $3D
DSP_ECHO_VOICES   = $4D
DSP_DIRECTORY     = $5D
DSP_ECHO_START    = $6D
DSP_ECHO_DELAY    = $7D
DSP_FILTER        = $0F             ; eight taps, 16 apart
