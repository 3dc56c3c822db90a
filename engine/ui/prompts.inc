; Questions. For the frame task, by JSL with A16 I16.
.ifndef PROMPTS_INC
PROMPTS_INC = 1
.include "ui/ui.inc"

.global ask                         ; A = string, X = .loword(a list_ of answers), Y = speaker + 256 * face

; Clobbers: A, X, Y
.macro ask_question question, answers, speaker, face
    lda #question
    ldx #.loword(answers)
    ldy #(speaker) | (face) << 8
    jsl ask
.endmacro

.endif
