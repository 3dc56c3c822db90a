; The table of lessons.
.include "scenes/lessons/classroom.inc"

.struct Lesson
    course  .tag Course
    game    .word                   ; GAME_
    number  .word                   ; among that game's, from 1
.endstruct
.assert .sizeof(Lesson) = LESSON_SIZE, error, "the engine and xqpack disagree on lessons"

.global lessons_scene, lesson_play_one
