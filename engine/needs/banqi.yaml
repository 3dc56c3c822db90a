# What banqi asks of the content. art/banqi.yaml paints the table at these places.
version: 1

screens:
  banqi:
    moments: {guide: {spare-tiles: 512}, talk: {spare-tiles: 512}}
    boxes:
      player-name:
        places: 2
        inks: [dark, gold]
        shows: [match-name-you, match-name-1, match-name-2, match-name-piece, list/errand-names, ladder/name, class-leave,
                class-hint, class-next, review-ply, review-play-on]
      banqi-seconds: {places: 2, shows: banqi-seconds}
      banqi-guide:
        shows:
          guide: [banqi-guide-first, banqi-guide-red, banqi-guide-black, banqi-guide-move, banqi-guide-stuck,
                  banqi-guide-own, banqi-guide-other, banqi-guide-turns, banqi-guide-steps,
                  banqi-guide-chain, banqi-guide-wait, banqi-guide-hint, banqi-draw-count]
      banner:
        window: pop-up
        before: speaker
        shows:
          talk: [list/talk-$speaker-hello, list/talk-$speaker-take, list/talk-$speaker-rest, banqi-draw-warning,
                 banqi-hint-flip, banqi-hint-safe-flip, banqi-hint-safe-step, banqi-hint-take, banqi-hint-dark,
                 banqi-hint-stop, hint-wins, hint-trades, hint-flees, hint-guards, hint-attacks, hint-waits,
                 coach-takes-me, coach-takes-friend, review-turns, review-calm, review-lost-piece, review-practice,
                 review-again, banqi-review-practice, banqi-review-again,
                 banqi-dark-friend, banqi-dark-too-strong, banqi-no-piece, banqi-not-yours,
                 banqi-not-straight, banqi-face-down, banqi-too-far, banqi-path-blocked, banqi-outranked,
                 banqi-spares-soldier, banqi-needs-screen, banqi-chain-must-take, banqi-red-all-taken,
                 banqi-black-all-taken, banqi-red-no-move, banqi-black-no-move, banqi-drawn,
                 banqi-lesson/line, list/lesson-praise, list/lesson-finished]
    figures:
      board: {pieces: 28, rows: ["??p???H?", "?C??k???", "????.?P?", "?a?????R"], at: [[16, 48]]}
      camps: {pieces: 16, rows: [.......], at: [[8, 28], [136, 28]]}
      ladder: {pieces: 16, pitch: 28, rows: [KAERHCP, kaerhcp], at: [[24, 164]]}
      moves: {size: [28, 28], at: [[216, 164]]}
      stopwatches: {size: [10, 10], at: [[113, 12], [158, 12]]}
      flags: {size: [16, 16], sprite: [team-flag-red, team-flag-black, thinking], at: [[8, 9], [232, 9]]}

arguments:
  quiet: {range: [1, 20], for: [banqi-draw-count, banqi-draw-warning]}
