; Music and effects. Call these from the frame task only. Cleared memory is their starting state.
.ifndef SOUND_INC
SOUND_INC = 1

.include "sound_ids.inc"            ; SONG_* and EFFECT_*, named after the files in mml/

.global sound_update
.global sound_play_song, sound_play_effect
.global sound_set_music, sound_set_effects

.endif
