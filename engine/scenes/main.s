; The order of the scenes.
.include "scenes/scenes.inc"
.include "scenes/story/story.inc"
.export boot_proof_language, boot_proof_place

NO_PLACE = $FFFF

.segment "SCENES"

; A host may patch these two words in the ROM, to start in the proof viewer.
boot_proof_language:    .word 0
boot_proof_place:       .word NO_PLACE

; Entry:    A16 I16, by JML from reset or after a host's scene; it does not return
.proc main
    phk
    plb
    jsl fade_out
    jsl text_init
    jsl load_common_art
    jsl load_disc_art
    jsl players_load
    lda save_boots
    jsl match_stir
    lda #.loword(story_save_game)
    sta match_on_change
    lda #.loword(story_save_game >> 8)
    sta match_on_change + 1
    jsl theatre_boot
    lda boot_proof_place
    cmp #NO_PLACE
    beq play
    ldx boot_proof_language
    jsl proof_viewer_at
play:
    jsl title_scene
    jsl players_scene
    bcc play
    jsl hall_scene
    bra play
.endproc
