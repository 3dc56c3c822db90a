; What the files of save/ share.
.include "save/save.inc"
.include "text/text.inc"
.include "gfx/gfx.inc"
.include "sound/sound.inc"

KEY_SIZE      = 4
MARK_CAPACITY = 352
MOST_KEYS     = 256                 ; of one build; pipeline/game/content/save_keys.hpp sees to that
TAG_SIZE      = 16

.global save_marks: far, save_marks_size, MARKS_ROOM: abs, drop_oldest_mark
.global save_language_tag, save_art_set
.global save_read, save_write, clear_progress
