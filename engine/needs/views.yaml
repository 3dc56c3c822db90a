# Which strings the engine shows together, so that each is pictured among its true neighbours (docs/screens.md).
version: 1

views:
  hall:
    - {chosen: hall-story, hall-description: hall-story-about, speaker: red-soldier}
    - {chosen: hall-lessons, hall-description: hall-lessons-about, speaker: red-horse}
    - {chosen: hall-xiangqi, hall-description: hall-xiangqi-about, speaker: red-general}
    - {chosen: hall-small-games, hall-description: hall-small-games-about, speaker: red-horse}
    - {chosen: hall-puzzles, hall-description: hall-puzzles-about, speaker: red-chariot}
    - {chosen: hall-banqi, hall-description: hall-banqi-about, speaker: black-soldier}
    - {chosen: hall-legend, hall-description: hall-legend-about, speaker: black-general}
    - {chosen: hall-mahjong, hall-description: hall-mahjong-about, speaker: black-elephant}
    - {chosen: hall-jieqi, hall-description: hall-jieqi-about, speaker: red-elephant}
    - {chosen: hall-daily, hall-description: hall-daily-about, speaker: red-cannon}
    - {chosen: hall-player, hall-description: hall-player-about, speaker: red-soldier}
    - {chosen: hall-settings, hall-description: hall-settings-about, speaker: red-advisor}

  question:
    - {question: story-resume, answer: list/story-resume, speaker: red-soldier}
    - {question: story-again, answer: list/story-again, speaker: red-soldier, face: neutral}
    - {question: story-skip, answer: list/story-skip, speaker: red-general}
    - {question: match-replace, answer: list/match-replace, speaker: red-advisor, face: worried}
    - {question: erase-first, answer: list/erase-what, speaker: red-soldier, face: surprised}
    - {question: erase-second, answer: list/erase-answers, speaker: red-soldier, face: worried}
    - {question: foreign-save, answer: list/foreign-save, speaker: red-advisor, face: surprised}
    - {question: lesson-offer, answer: list/lesson-offer, speaker: red-general}
    - {question: welcome-experience, answer: list/welcome-experience, speaker: red-soldier}

  players:
    - card-title: players-title
      piece-name: [red-soldier, red-horse, players-new]
      hall-description: [players-hello, players-waiting]
      speaker: red-soldier
      face-3: ""
    - {card-title: players-title, piece-name: [red-soldier, red-horse, players-new], hall-description: players-invite, face-3: ""}
    - card-title: portrait-title
      piece-name: [red-soldier, red-horse, red-elephant]
      hall-description: portrait-pick-me
      speaker: red-horse

  chapters:
    - {chapter-number: story-chapter, chapter-level: list/story-levels}
    - {chapter-number: story-epilogue, chapter-level: story-no-level}

  settings:
    - setting-value: [list/setting-switch, list/setting-switch, list/setting-speeds, list/setting-discs, list/setting-talk,
                      list/setting-coach]

  setup:
    - setup-title: jieqi-title
      setup-label: [setup-people, setup-starter]
      setup-value:
        - &people [setup-one, setup-one-pad, setup-two-pads]
        - &starters [setup-you, setup-computer, setup-by-lot, setup-player-1, setup-player-2]
    - setup-label: [setup-people, setup-level, setup-starter]      # a game with no ladder
      setup-value: [*people, [setup-easy, setup-normal, setup-hard], *starters]
    - setup-title: xiangqi-title
      setup-label: [setup-people, setup-starter, [odds-computer, odds-you, odds-player-1, odds-player-2]]
      setup-value: [*people, *starters, list/xiangqi-odds]
    - setup-title: xiangqi-title
      setup-label: [setup-people, setup-starter, odds-label]
      setup-value: [*people, *starters, odds-none]
    - setup-title: banqi-title
      setup-label: [setup-people, setup-starter, banqi-long-chariot, banqi-chain-captures, banqi-dark-captures]
      setup-value: [*people, *starters, &switch [setup-off, setup-on], *switch, *switch]
    - setup-title: mahjong-title
      setup-label: [setup-starter, mahjong-option-claims, mahjong-option-generals, mahjong-option-five]
      setup-value: [*starters, *switch, *switch, *switch]

  celebration:
    - {result-title: [match-you-won, match-1-won, match-2-won], prize: prize-wreath}
    - {result-title: medal-gold}
    - {result-title: medal-silver, prize: prize-silver}

  ask:
    - {match-question: match-unfinished, pause-item: [match-go-on, match-new-game]}
    - {match-question: match-ask-restart, pause-item: [match-keep-playing, match-restart]}
    - {match-question: xiangqi-ask-resign, pause-item: [match-keep-playing, xiangqi-resign]}

  result:
    - pause-item: [match-again, match-look, match-leave]
    - pause-item: [ladder-next, match-look, match-leave]
    - pause-item: [match-continue, match-look]
    - {result-title: match-drawn, banner: [ended-repetition, ended-mutual, ended-progress, ended-effective, ended-moves,
       banqi-drawn, mahjong-empty-wall], pause-item: [match-again, match-look, match-leave]}
    - {result-title: match-you-lost, banner: [mahjong-lost-self-drawn, mahjong-lost-on-discard,
       mahjong-lost-on-own-discard], pause-item: [match-again, match-look, match-leave]}

  xiangqi:
    - player-name: [[match-name-piece, match-name-2], [match-name-you, match-name-1]]
    - {player-name: [lesson-number, [class-hint, class-next]], player-seconds: [lesson-progress, class-back]}
    - {player-name: demonstration-title, player-seconds: class-back, banner: [demonstration-opening, demonstration-ending],
       speaker: red-horse}
    - player-name: [round-number, [class-hint, class-next]]
      player-seconds: [round-count, class-back]
      banner: [small-game/line, list/round-rings, list/round-asleep, list/round-fewest, list/round-lost, list/small-game-finished]
    - player-name: [puzzle-number, class-hint]
      player-seconds: [puzzle-moves-left, class-back]
      banner: [list/puzzle-task, puzzle/hint, list/puzzle-checkmate, list/puzzle-stalemate, list/puzzle-escaped]

  banqi:
    - player-name: [[match-name-you, match-name-1], [match-name-piece, match-name-2]]
    - player-name: [class-leave, [class-hint, class-next]]
      banner: [banqi-lesson/line, list/lesson-praise, list/lesson-finished]

  lessons:
    - {card-title: [lessons-heading, lessons-other-heading], lesson-item: lesson/title, shelf-about: lesson/about}
    - {card-title: small-games-heading, lesson-item: small-game/title, shelf-about: small-game/about}
