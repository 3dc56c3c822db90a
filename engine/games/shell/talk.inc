; Banners in which the pieces talk while play goes on. A slot here is one of the box banner. Each routine returns at
; once, and its banner replaces the one before and closes by itself. For the frame task, by JSL with A16 I16; they
; clobber A, X and Y, and need no match.
.ifndef TALK_INC
TALK_INC = 1

TALK_HELLO = 0 << 8
TALK_TAKE  = 1 << 8
TALK_REST  = 2 << 8

.global talk_piece                  ; A = piece + TALK_, X = slot: one of its lines, never the same twice running
.global talk_capture                ; A = the taker, Y = the piece taken, X = slot: one speaks, and then the other
.global talk_next                   ; A = piece + TALK_: it speaks when the open banner has closed
.global talk_say                    ; A = string, X = slot, Y = speaker + 256 * face
.global talk_refuse                 ; the same with the refusal's sound, and it stays longer
.global talk_move                   ; X = slot: an open banner goes there, out of the cursor's way
.global talk_slot                   ; a word: where the latest banner is
.global talk_stop
.global talk_update                 ; once a frame; match_frame does it

.endif
