; What the proof viewer's parts share. They are called by JSR, and clobber A, X and Y.
.include "proof/proof.inc"
.include "ui/screen_tables.inc"

.global stage_forget, stage_prepare, stage_draw_speaker
.global find_node
.globalzp proof_bank
