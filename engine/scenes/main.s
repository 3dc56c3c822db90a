; The order of the scenes.
.include "system/system.inc"

.segment "SCENES"
.a16
.i16

.proc main
    jsl fade_in
idle:
    jsl wait_frame
    bra idle
.endproc
