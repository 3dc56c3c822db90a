; The order of the scenes.
.include "scenes/scenes.inc"
.include "scenes/story/story.inc"
.import stage_piece

.segment "SCENES"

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
    lda #.loword(stage_piece)
    sta proof_on_figure
    lda #.loword(stage_piece >> 8)
    sta proof_on_figure + 1
    jsl proof_boot
play:
    jsl title_scene
    jsl players_scene
    bcc play
    jsl hall_scene
    bra play
.endproc
