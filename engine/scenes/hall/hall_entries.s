; What the hall offers, in reading order. The texts are in strings/source/hall.yaml.
.include "scenes/hall/hall.inc"
.include "scenes/story/story.inc"
.import lessons_scene, small_games_scene, puzzles_scene, game_scene_with_offer
.export HALL_ENTRY_SIZE = .sizeof(HallEntry)

.macro entry label, about, icon, host, keeps, routine, argument
    .word label, about, icon, host, keeps
    .faraddr routine
    .word .loword(argument)
.endmacro

; A game's entry, from what its begin_game_table says. Only the first call for each game counts.
listed .set 0
.macro game id
    .if (listed >> id & 1) = 0
        listed .set listed | 1 << id
        fact id, "label"
        fact id, "about"
        fact id, "icon"
        fact id, "host"
        .word id
        .faraddr game_scene_with_offer
        .word id
    .endif
.endmacro

.macro fact id, name
    .import .ident(.sprintf("game_%d_%s", id, name))
    .word .ident(.sprintf("game_%d_%s", id, name))
.endmacro

.segment "SCENES"
hall_entries:
    .word (end - first) / .sizeof(HallEntry)
first:
    entry TEXT_HALL_STORY, TEXT_HALL_STORY_ABOUT, SPRITE_ICON_STORY, CAST_RED_SOLDIER, KEPT_STORY, story_scene, 0
HALL_ON_LESSONS = (* - first) / .sizeof(HallEntry)
    entry TEXT_HALL_LESSONS, TEXT_HALL_LESSONS_ABOUT, SPRITE_ICON_LESSONS, CAST_RED_HORSE, KEEPS_NOTHING, lessons_scene, 0
    game GAME_XIANGQI
    entry TEXT_HALL_SMALL_GAMES, TEXT_HALL_SMALL_GAMES_ABOUT, SPRITE_TEAM_FLAG_RED, CAST_RED_HORSE, KEEPS_NOTHING, small_games_scene, 0
    game GAME_BANQI
    entry TEXT_HALL_PUZZLES, TEXT_HALL_PUZZLES_ABOUT, SPRITE_ICON_PUZZLES, CAST_RED_CHARIOT, KEEPS_NOTHING, puzzles_scene, 0
    game GAME_MAHJONG
    entry TEXT_HALL_LEGEND, TEXT_HALL_LEGEND_ABOUT, SPRITE_ICON_LEGEND, CAST_BLACK_GENERAL, KEEPS_NOTHING, cards_show, deck_legend
    .repeat GAME_COUNT, other
        game other
    .endrepeat
    entry TEXT_HALL_DAILY, TEXT_HALL_DAILY_ABOUT, SPRITE_ICON_DAY, CAST_RED_CANNON, KEEPS_NOTHING, daily_scene, 0
    entry TEXT_HALL_PLAYER, TEXT_HALL_PLAYER_ABOUT, AS_PLAYER, AS_PLAYER, KEEPS_NOTHING, players_scene, 0
    entry TEXT_HALL_SETTINGS, TEXT_HALL_SETTINGS_ABOUT, SPRITE_ICON_SETTINGS, CAST_RED_ADVISOR, KEEPS_NOTHING, settings_scene, 0
end:

.segment "BSS"
hall_waiting: .res 2 * (end - first) / .sizeof(HallEntry)
