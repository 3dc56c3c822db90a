; Private to the sound module.
.ifndef SOUND_UPLOAD_INC
SOUND_UPLOAD_INC = 1

; The values of sound_upload_step.
.enum
    UPLOAD_AWAIT_LOADER = 0
    UPLOAD_SEND = 2
    UPLOAD_AWAIT_DRIVER = 4
    UPLOAD_DONE = 6
.endenum

.global sound_upload_step, sound_continue_upload

.endif
