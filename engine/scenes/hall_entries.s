; What the hall offers, in reading order. The texts are in strings/source/hall.yaml.
.include "scenes/hall.inc"
.export HALL_ENTRY_SIZE = .sizeof(HallEntry)

; `name` gives the strings TEXT_HALL_name and TEXT_HALL_name_ABOUT.
.macro entry name, icon, host, routine, argument
    .word .ident(.concat("TEXT_HALL_", name)), .ident(.concat("TEXT_HALL_", name, "_ABOUT")), icon, host
    .faraddr routine
    .word .loword(argument)
.endmacro

.segment "SCENES"
hall_entries:
    .word (end - first) / .sizeof(HallEntry)
first:
    entry "XIANGQI",  SPRITE_ICON_XIANGQI,  CAST_RED_GENERAL,    cards_show, deck_rules_xiangqi
    entry "BANQI",    SPRITE_ICON_BANQI,    CAST_BLACK_SOLDIER,  cards_show, deck_rules_banqi
    entry "LEGEND",   SPRITE_ICON_LEGEND,   CAST_BLACK_GENERAL,  cards_show, deck_legend
    entry "MAHJONG",  SPRITE_ICON_MAHJONG,  CAST_BLACK_ELEPHANT, cards_show, deck_rules_mahjong
    entry "CREDITS",  SPRITE_ICON_CREDITS,  CAST_BLACK_ADVISOR,  cards_show, deck_credits
end:
