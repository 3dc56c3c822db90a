; Banners in which the pieces talk while play goes on. A slot here is one of the box banner. Each routine returns at
; once, and its banner replaces the one before and closes by itself or on B. For the frame task, by JSL with A16 I16;
; they clobber A, X and Y, and need no match.
.ifndef TALK_INC
TALK_INC = 1

TALK_HELLO = 0 << 8
TALK_TAKE  = 1 << 8
TALK_REST  = 2 << 8
TALK_HELD  = $FFFF                  ; a speech_linger for frames that have no time to close a banner

.global talk_piece, talk_capture, talk_next, talk_say, talk_refuse, talk_refuse_soon, talk_move
.global talk_stop, talk_dismiss, talk_update
.global talk_is_passing, talk_is_wanted, talk_is_over
.global talk_slot                   ; a word: where the latest banner is

.endif
