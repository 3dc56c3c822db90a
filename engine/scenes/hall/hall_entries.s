; What the hall offers, in reading order. The texts are in strings/source/hall.yaml.
.include "scenes/hall/hall.inc"
.include "scenes/story/story.inc"
.import xiangqi_scene, banqi_scene, mahjong_scene, lessons_scene, puzzles_scene
.export HALL_ENTRY_SIZE = .sizeof(HallEntry)

; `name` gives the strings TEXT_HALL_name and TEXT_HALL_name_ABOUT.
.macro entry name, icon, host, keeps, routine, argument
    .word .ident(.concat("TEXT_HALL_", name)), .ident(.concat("TEXT_HALL_", name, "_ABOUT")), icon, host, keeps
    .faraddr routine
    .word .loword(argument)
.endmacro

.segment "SCENES"
hall_entries:
    .word (end - first) / .sizeof(HallEntry)
first:
    entry "STORY",    SPRITE_ICON_STORY,    CAST_RED_SOLDIER,    KEEPS_STORY,   story_scene, 0
    entry "LESSONS",  SPRITE_ICON_LESSONS,  CAST_RED_HORSE,      KEEPS_NOTHING, lessons_scene, 0
    entry "XIANGQI",  SPRITE_ICON_XIANGQI,  CAST_RED_GENERAL,    GAME_XIANGQI,  xiangqi_scene, 0
    entry "PUZZLES",  SPRITE_ICON_PUZZLES,  CAST_RED_CHARIOT,    KEEPS_NOTHING, puzzles_scene, 0
    entry "BANQI",    SPRITE_ICON_BANQI,    CAST_BLACK_SOLDIER,  GAME_BANQI,    banqi_scene, 0
    entry "LEGEND",   SPRITE_ICON_LEGEND,   CAST_BLACK_GENERAL,  KEEPS_NOTHING, cards_show, deck_legend
    entry "MAHJONG",  SPRITE_ICON_MAHJONG,  CAST_BLACK_ELEPHANT, GAME_MAHJONG,  mahjong_scene, 0
    entry "DAILY",    SPRITE_ICON_DAY,      CAST_RED_CANNON,     KEEPS_NOTHING, daily_scene, 0
    entry "SETTINGS", SPRITE_ICON_SETTINGS, CAST_RED_ADVISOR,    KEEPS_NOTHING, settings_scene, 0
    entry "CREDITS",  SPRITE_ICON_CREDITS,  CAST_BLACK_ADVISOR,  KEEPS_NOTHING, cards_show, deck_credits
end:
