; Scenes on a stage, with their choices and marks, as docs/story.md describes them. They use the screen `scene`. For the
; frame task, by JSL with A16 I16.
.ifndef THEATRE_INC
THEATRE_INC = 1
.include "ui/ui.inc"

.global theatre_play                ; A = the word at scene_NAME
.global theatre_play_from           ; A = the string of a line or an answer
.global theatre_boot                ; once, at reset
.global theatre_playing             ; a word, not 0 during a scene

.endif
