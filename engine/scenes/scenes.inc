; The scenes. Each is called by JSL with A16 I16 as the frame task, begins with screen_begin, and returns with the
; screen still on.
.ifndef SCENES_INC
SCENES_INC = 1
.include "games/shell/match.inc"
.include "proof/proof.inc"
.include "ui/prompts.inc"

.global title_scene, hall_scene, settings_scene, scores_scene, daily_scene, offer_erase, explain_foreign_save
.global players_load, players_scene, portrait_scene, demonstration_scene
.global title_language              ; a word: the language that was chosen on the title + 1, until a player takes it

.endif
