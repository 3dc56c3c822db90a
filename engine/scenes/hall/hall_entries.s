; What the hall offers, in reading order. The texts are in strings/source/hall.yaml.
.include "scenes/hall/hall.inc"
.include "scenes/story/story.inc"
.import xiangqi_scene, banqi_scene, mahjong_scene, lessons_scene, puzzles_scene
.export HALL_ENTRY_SIZE = .sizeof(HallEntry)

.macro entry label, about, icon, host, keeps, routine, argument
    .word label, about, icon, host, keeps
    .faraddr routine
    .word .loword(argument)
.endmacro

.segment "SCENES"
hall_entries:
    .word (end - first) / .sizeof(HallEntry)
first:
    entry TEXT_HALL_STORY, TEXT_HALL_STORY_ABOUT, SPRITE_ICON_STORY, CAST_RED_SOLDIER, KEEPS_STORY, story_scene, 0
    entry TEXT_HALL_LESSONS, TEXT_HALL_LESSONS_ABOUT, SPRITE_ICON_LESSONS, CAST_RED_HORSE, KEEPS_NOTHING, lessons_scene, 0
    entry TEXT_HALL_XIANGQI, TEXT_HALL_XIANGQI_ABOUT, SPRITE_ICON_XIANGQI, CAST_RED_GENERAL, GAME_XIANGQI, xiangqi_scene, 0
    entry TEXT_HALL_PUZZLES, TEXT_HALL_PUZZLES_ABOUT, SPRITE_ICON_PUZZLES, CAST_RED_CHARIOT, KEEPS_NOTHING, puzzles_scene, 0
    entry TEXT_HALL_BANQI, TEXT_HALL_BANQI_ABOUT, SPRITE_ICON_BANQI, CAST_BLACK_SOLDIER, GAME_BANQI, banqi_scene, 0
    entry TEXT_HALL_LEGEND, TEXT_HALL_LEGEND_ABOUT, SPRITE_ICON_LEGEND, CAST_BLACK_GENERAL, KEEPS_NOTHING, cards_show, deck_legend
    entry TEXT_HALL_MAHJONG, TEXT_HALL_MAHJONG_ABOUT, SPRITE_ICON_MAHJONG, CAST_BLACK_ELEPHANT, GAME_MAHJONG, mahjong_scene, 0
    entry TEXT_HALL_DAILY, TEXT_HALL_DAILY_ABOUT, SPRITE_ICON_DAY, CAST_RED_CANNON, KEEPS_NOTHING, daily_scene, 0
    entry TEXT_HALL_SETTINGS, TEXT_HALL_SETTINGS_ABOUT, SPRITE_ICON_SETTINGS, CAST_RED_ADVISOR, KEEPS_NOTHING, settings_scene, 0
    entry TEXT_HALL_CREDITS, TEXT_HALL_CREDITS_ABOUT, SPRITE_ICON_CREDITS, CAST_BLACK_ADVISOR, KEEPS_NOTHING, cards_show, deck_credits
end:
