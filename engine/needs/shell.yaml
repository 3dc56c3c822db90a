# What the shell round the games asks of the content.
version: 1

screens:
  setup:
    boxes:
      setup-title: {shows: [banqi-title, jieqi-title, mahjong-title, xiangqi-title]}
      setup-tally: {shows: setup-tally}
      setup-label:
        places: 5
        shows: [setup-people, setup-level, setup-starter, banqi-long-chariot, banqi-chain-captures, banqi-dark-captures,
                mahjong-option-claims, mahjong-option-generals, mahjong-option-five,
                odds-label, odds-computer, odds-you, odds-player-1, odds-player-2]
      setup-value:
        places: 5
        before: arrow-left
        after: arrow-right
        inks: chosen
        shows: [setup-one, setup-one-pad, setup-two-pads, setup-easy, setup-normal, setup-hard, setup-you,
                setup-computer, setup-by-lot, setup-player-1, setup-player-2, setup-on, setup-off,
                odds-none, list/xiangqi-odds]
      setup-keys: {shows: setup-keys}
    figures:
      player: {size: [48, 48], portrait: red-soldier, face: happy}
      opponent: {size: [48, 48], portrait: black-soldier, face: happy, mirrored: true}

  pause:
    boxes:
      pause-title: {window: pop-up, shows: match-paused}
      pause-item:
        places: 7
        window: pop-up-menu
        before: pointer
        inks: chosen
        shows: [match-continue, match-hint, xiangqi-take-back, xiangqi-resign, match-rules, match-restart, match-leave]

  ask:
    boxes:
      match-question: {window: pop-up, shows: [match-unfinished, match-ask-restart, xiangqi-ask-resign]}
      pause-item:
        places: 2
        window: pop-up-menu
        before: pointer
        inks: chosen
        shows: [match-keep-playing, match-restart, match-go-on, match-new-game, xiangqi-resign]

  result:
    boxes:
      result-title:
        window: pop-up
        before: star-left
        after: star-right
        shows: [match-you-won, match-you-lost, match-drawn, match-1-won, match-2-won]
      banner:
        window: pop-up
        before: speaker
        shows: [ended-checkmate, ended-stalemate, ended-perpetual-check, ended-perpetual-chase, ended-mutual,
                ended-repetition, ended-progress, ended-effective, ended-moves, ended-resignation, banqi-red-all-taken,
                banqi-black-all-taken, banqi-red-no-move, banqi-black-no-move, banqi-drawn, mahjong-won-self-drawn,
                mahjong-won-on-discard, mahjong-lost-self-drawn, mahjong-lost-on-discard, mahjong-lost-on-own-discard,
                mahjong-empty-wall]
      pause-item:
        places: 3
        window: pop-up-menu
        before: pointer
        inks: chosen
        shows: [match-again, ladder-next, match-look, match-review, match-leave, match-continue]

figures:
  star-left: &star {size: [16, 16], sprite: star, sway: down}
  star-right: *star

lists:
  match-replace: {meanings: [keep, replace]}
  errand-names: {by-speaker: true}

arguments:
  wins: {range: [0, 999], for: setup-tally}
  losses: {range: [0, 999], for: setup-tally}
  seconds: {range: [0, 999], for: [match-seconds, banqi-seconds]}
  piece:
    values: $speaker
    for: [match-name-piece, jieqi-moves-as, jieqi-found, jieqi-up-same, hall-player, erase-first, welcome-experience,
          banqi-dark-too-strong, banqi-hint-take, banqi-outranked, banqi-spares-soldier, mahjong-rivals-turn,
          mahjong-won-on-discard, mahjong-lost-self-drawn, mahjong-lost-on-discard, mahjong-lost-on-own-discard,
          guide-piece, coach-takes-me, coach-takes-friend, coach-mate, hint-escapes, hint-stops-mate, hint-wins,
          hint-trades, hint-flees, hint-guards, hint-attacks, hint-aims, review-lost-piece, banqi-guide-own,
          banqi-guide-other, banqi-guide-move, mahjong-ask-choose]
