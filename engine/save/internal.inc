; What the files of save/ share.
.include "save/save.inc"

KEY_SIZE      = 4
MARK_CAPACITY = 384
TAG_SIZE      = 16

.global save_marks: far, save_marks_size
.global save_language_tag
.global save_progress, save_progress_end
.global save_read, save_write
