; Choosing a language. For the frame task, by JSL with A16 I16. Neither routine saves the choice.
.ifndef LANGUAGES_INC
LANGUAGES_INC = 1
.include "ui/ui.inc"

.global language_choose             ; a scene: the list of them all. Carry set if one was chosen
.global language_turn               ; A = buttons, with left or right: the one beside it, on the present screen

.endif
