; What the story's files share. Routines are called by JSR with A16 I16.
.include "scenes/story/story.inc"
.include "ui/prompts.inc"

; A row of the table `chapters`. The ending is the last.
.struct Chapter
    won_key     .dword
    skipped_key .dword
    kind        .word               ; CHAPTER_IS_
    title       .word
    backdrop    .word
    game        .word               ; or NO_GAME
    exercise    .word               ; the number of its puzzle or lesson
    level       .word
    opponent    .word               ; or NO_SPEAKER
    before      .word               ; these three are for theatre_play. A tale and the ending have only the first
    won         .word
    lost        .word
    rules       .addr               ; a count, and the labels of the options that are on; or 0 for the game's own
    position    .addr               ; or 0
.endstruct
.assert .sizeof(Chapter) = CHAPTER_SIZE, error, "the engine and xqpack disagree on a chapter"

HERO = MATCH_HERO

.global story_chapter               ; a word: the one chosen
.global find_chapter, chosen_chapter, chapter_state, count_open_chapters, first_chapter_to_do, may_skip
.global play_chapter, play_ending, mark_chapter_won
.global lesson_play_one, lesson_offer, puzzle_play_one

CHAPTER_TO_DO   = 0
CHAPTER_SKIPPED = 1
CHAPTER_WON     = 2

; With X from find_chapter.
.macro load_field field
    lda f:chapters + Chapter::field,x
.endmacro

; Plays one of story_chapter's scenes.
.macro play_scene scene
    jsr chosen_chapter
    load_field scene
    jsl theatre_play
.endmacro

; Puts a key in A and Y.
.macro load_key field
    lda f:chapters + Chapter::field + 2,x
    tay
    load_field field
.endmacro
