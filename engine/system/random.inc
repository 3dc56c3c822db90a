; The random generator, twin of xqref::Random. The caller holds the state, RANDOM_SIZE bytes of low WRAM, and passes
; its address in X. No direct page is used, so either task may call these.
.ifndef RANDOM_INC
RANDOM_INC = 1

RANDOM_SIZE = 8

.global random_seed                 ; A = the seed's low word, Y = its high word
.global random_next                 ; gives A = 16 random bits
.global random_below                ; A = a count; gives A = one of 0 to count - 1
.global random_chance               ; A = a percentage; clears the carry so many times in a hundred

.endif
