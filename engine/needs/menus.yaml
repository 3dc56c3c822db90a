# What the title, the hall and the settings ask of the content.
version: 1

figures:
  icon:
    size: [26, 20]
    sprite: [icon-story, icon-lessons, icon-xiangqi, team-flag-red, icon-banqi, icon-puzzles, icon-mahjong, icon-legend,
             icon-jieqi, icon-day, icon-settings]
  less: {size: [10, 16], sprite: arrow-left, cursor: true}
  more: {size: [10, 16], sprite: arrow-right, cursor: true}

screens:
  title:
    boxes:
      title-name: {shows: title-name}
      language-name: {shows: language-name}
      title-prompt: {shows: title-start}

  hall:
    boxes:
      hall-item:
        places: [2, 16]
        window: menu
        before: icon
        inks: chosen
        shows: [hall-story, hall-lessons, hall-xiangqi, hall-small-games, hall-banqi, hall-puzzles, hall-mahjong, hall-legend,
                hall-jieqi, hall-daily, hall-player, hall-settings]
      hall-description:
        window: pop-up
        before: speaker
        shows: [hall-story-about, hall-lessons-about, hall-xiangqi-about, hall-puzzles-about, hall-banqi-about,
                hall-legend-about, hall-mahjong-about, hall-jieqi-about, hall-daily-about,
                hall-small-games-about, hall-player-about, hall-settings-about, hall-waiting]

  settings:
    boxes:
      settings-title: {shows: settings-title}
      setting: {places: 7, before: pointer, inks: chosen, shows: list/settings}
      setting-value:
        places: 6
        before: less
        after: more
        shows: [list/setting-switch, list/setting-speeds, list/setting-discs, list/setting-talk, list/setting-coach]
      language-name: {before: less, after: more, shows: language-name}
    figures:
      red-sample: {size: [20, 20]}
      black-sample: {size: [20, 20]}
      next-page: {size: [16, 10], sprite: arrow-down, sway: down}

  scores:
    boxes:
      card-title: {shows: scores-title}
      score-heading: {places: 3, shows: list/score-headings}
      score-game: {places: 3, shows: score-game}
      score: {places: 9, shows: score}
      card-hint: {shows: card-hint}
    figures:
      earlier: {size: [10, 16], sprite: arrow-left, sway: left}
      later: {size: [10, 16], sprite: arrow-right, sway: right}

lists:
  settings: {meanings: [music, effects, text-speed, discs, talk, coach, language, portrait, credits, scores, erase]}
  setting-switch: {meanings: ["on", "off"]}
  setting-speeds: {meanings: [normal, fast, slow]}
  setting-discs: {meanings: [writing, pictures]}
  setting-talk: {meanings: [all, some, none]}
  setting-coach: {meanings: ["off", "on"]}
  score-headings: {meanings: [won, lost, drawn]}
  erase-what: {meanings: [keep, progress, player]}
  erase-answers: {meanings: [keep, erase]}
  foreign-save: {meanings: [keep, erase]}

arguments:
  score: {range: [0, 999], for: score}
