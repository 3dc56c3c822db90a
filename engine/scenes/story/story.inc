; The story. For the frame task, by JSL with A16 I16.
.ifndef STORY_INC
STORY_INC = 1
.include "games/shell/match.inc"
.include "save/save.inc"
.include "theatre/theatre.inc"

.global story_scene
.global story_waiting_chapter       ; carry set and A = the chapter whose level is the game in progress
.global story_save_game             ; for match_on_change: counts a chapter's level that has ended, and commits

.endif
