; A scene for hosts that time and profile the thinker. It draws nothing, and notes where each frame found it.
.include "system/system.inc"
.import thinker_sp, THINKER_CONTEXT_ADDRESS
.export search_sampler, search_sample

.segment "BSS_SEARCH"
search_sample:  .res 4              ; an address

.segment "SEARCH"

; Entry:    A16 I16, as a scene; it does not return
.proc search_sampler
    jsl wait_frame
    ldx thinker_sp
    lda a:THINKER_CONTEXT_ADDRESS + 1,x
    sta search_sample
    lda a:THINKER_CONTEXT_ADDRESS + 2,x
    sta search_sample + 1
    bra search_sampler
.endproc
