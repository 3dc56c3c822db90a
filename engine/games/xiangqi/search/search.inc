; The xiangqi computer player, the twin of engine/reference/src/search/. Call by JSL with A16 I16.
.ifndef SEARCH_INC
SEARCH_INC = 1

.global search_new_game             ; before the first search, and again whenever another game has used the overlay
.global search_think                ; as the thinker: A = an xqref::Level, or SEARCH_HINT -> A = from | to << 8
SEARCH_HINT = 3

; As the frame task, on a person's turn: A = the computer's level. Whatever is started on the thinker ends it.
.global search_use_idle_time
.global search_pondered             ; a word: how long it ran, as the twin's Player::ponder takes that

; Words that describe the last choice. A move from the book leaves them 0.
.global search_score                ; signed, for the mover; a chariot is about 1,000
.global search_depth, search_nodes

.endif
