; What the story's files share. Routines are called by JSR with A16 I16.
.include "scenes/story/story.inc"
.include "ui/prompts.inc"

; A row of the table `chapters`. The ending is the last row, with NO_GAME and only the scene `before`.
.struct Chapter
    won_key     .dword
    skipped_key .dword
    title       .word
    backdrop    .word
    game        .word
    level       .word
    opponent    .word
    before      .word               ; these three are .loword of a list of lines
    won         .word
    lost        .word
.endstruct
.assert .sizeof(Chapter) = CHAPTER_SIZE, error, "the engine and xqpack disagree on a chapter"

HERO = MATCH_HERO

.global story_chapter               ; a word: the one chosen
.global find_chapter, chosen_chapter, chapter_state, count_open_chapters, first_chapter_to_do, may_skip
.global play_chapter, play_scene, play_ending

CHAPTER_TO_DO   = 0
CHAPTER_SKIPPED = 1
CHAPTER_WON     = 2

; With X from find_chapter.
.macro load_field field
    lda f:chapters + Chapter::field,x
.endmacro

; Puts a key in A and Y.
.macro load_key field
    lda f:chapters + Chapter::field + 2,x
    tay
    load_field field
.endmacro
