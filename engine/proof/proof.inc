; The proof viewer, through which `xqpack verify`, `shot` and the editor see every string. For the frame task, by JSL
; with A16 I16.
.ifndef PROOF_INC
PROOF_INC = 1
.include "ui/ui.inc"

.global proof_boot                  ; once, at reset
.global proof_viewer_at             ; A = place, X = language
; 3 bytes: 0, or a routine that stages what only the program can draw. It gets each of a screen's figures in A.
.global proof_on_figure

.endif
