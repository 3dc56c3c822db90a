# What xiangqi asks of the content. art/boards.yaml and art/camps.yaml paint the board and the camps at these places.
version: 1

screens:
  xiangqi:
    moments: {match: {spare-tiles: 425}, class: {spare-tiles: 377}}
    boxes:
      player-name:
        places: 2
        inks: [dark, gold]
        shows:
          match: [match-name-you, match-name-1, match-name-2, match-name-piece, list/errand-names, ladder/name,
                  guide-piece, guide-covered, review-ply, review-play-on]
          class: [lesson-number, class-hint, class-next, round-number, puzzle-number, demonstration-title,
                  list/class-keys]
      player-seconds:
        places: 2
        shows:
          match: [match-seconds, list/guide-keys, review-turns-key, class-back]
          class: [lesson-progress, class-back, round-count, puzzle-moves-left]
      banner:
        places: 2
        either: true
        window: pop-up
        before: speaker
        shows:
          match: [list/talk-$speaker-take, list/talk-$speaker-rest, list/talk-$speaker-hello,
                  xiangqi-nothing-to-take-back, xiangqi-check, xiangqi-warn-check, xiangqi-warn-chase,
                  refused-any, refused-no-piece, refused-not-yours, refused-blocked, refused-into-check,
                  refused-still-check, refused-generals-face, refused-general-palace, refused-advisor-palace,
                  refused-river, refused-eye, refused-leg, refused-screen, refused-retreat, refused-sideways,
                  shape-general, shape-advisor, shape-elephant, shape-chariot, shape-horse, shape-cannon, shape-soldier,
                  jieqi-moves-as, jieqi-covered-palace, jieqi-no-take-back, jieqi-found, jieqi-secret, jieqi-up-same,
                  list/jieqi-up-advisor, list/jieqi-up-elephant, list/jieqi-up-chariot, list/jieqi-up-horse,
                  list/jieqi-up-cannon, list/jieqi-up-soldier, list/jieqi-up-across,
                  ended-checkmate, ended-stalemate, ended-perpetual-check, ended-perpetual-chase, ended-mutual,
                  ended-repetition, ended-progress, ended-effective, ended-moves, ended-resignation,
                  coach-takes-me, coach-takes-friend, coach-mate, hint-mates, hint-forces, hint-escapes,
                  hint-stops-mate, hint-wins, hint-trades, hint-flees, hint-guards, hint-checks, hint-attacks,
                  hint-aims, hint-marches, hint-shelters, hint-gains-room, hint-waits, review-turns, review-calm,
                  coach-covered-takes-me, coach-takes-covered, hint-turns-up, hint-takes-covered, hint-flees-covered,
                  review-lost-piece, review-lost-game, review-practice, review-again]
          class: [lesson/line, list/lesson-praise, list/lesson-finished, small-game/line, list/round-rings,
                  list/round-asleep, list/round-fewest, list/round-lost, list/small-game-finished, puzzle/hint, list/puzzle-task,
                  list/puzzle-checkmate, list/puzzle-stalemate, list/puzzle-escaped, demonstration-opening,
                  demonstration-ending]
    figures:
      board:
        pieces: 20
        rows: [rheakaehr, ........., .c.....c., p.p.p.p.p, ........., ........., P.P.P.P.P, .C.....C., .........,
               RHEAKAEHR]
        at: [[8, 12]]
      far-face: {when: match, size: [48, 48], portrait: black-soldier, mirrored: true, at: [[189, 1]]}
      near-face: {when: match, size: [48, 48], portrait: red-soldier, mirrored: true, at: [[189, 157]]}
      between-plates: {when: match, size: [58, 2], at: [[190, 109]]}
      far-bench: {when: match, pieces: 16, rows: [....], ornament: true, at: [[188, 48]]}
      near-bench: {when: match, pieces: 16, rows: [....], ornament: true, at: [[188, 204]]}

  # Talk that must show, where it would hide too much at either end.
  xiangqi-aside:
    boxes:
      banner:
        places: 3
        either: true
        window: pop-up
        shows: [xiangqi-nothing-to-take-back, xiangqi-warn-check, xiangqi-warn-chase,
                refused-any, refused-no-piece, refused-not-yours, refused-blocked, refused-into-check,
                refused-still-check, refused-generals-face, refused-general-palace, refused-advisor-palace,
                refused-river, refused-eye, refused-leg, refused-screen, refused-retreat, refused-sideways,
                shape-general, shape-advisor, shape-elephant, shape-chariot, shape-horse, shape-cannon, shape-soldier,
                jieqi-moves-as, jieqi-covered-palace, jieqi-no-take-back,
                ended-checkmate, ended-stalemate, ended-perpetual-check, ended-perpetual-chase, ended-mutual,
                ended-repetition, ended-progress, ended-effective, ended-moves, ended-resignation,
                coach-takes-me, coach-takes-friend, coach-mate, hint-mates, hint-forces, hint-escapes,
                hint-stops-mate, hint-wins, hint-trades, hint-flees, hint-guards, hint-checks, hint-attacks,
                hint-aims, hint-marches, hint-shelters, hint-gains-room, hint-waits, review-turns, review-calm,
                coach-covered-takes-me, coach-takes-covered, hint-turns-up, hint-takes-covered, hint-flees-covered,
                review-lost-piece, review-lost-game, review-practice, review-again,
                lesson/line, list/lesson-praise, list/lesson-finished, small-game/line, list/round-rings,
                list/round-asleep, list/round-fewest, list/round-lost, list/small-game-finished, puzzle/hint,
                list/puzzle-task, list/puzzle-checkmate, list/puzzle-stalemate, list/puzzle-escaped,
                demonstration-ending]

lists:
  guide-keys: &keys {meanings: [pick, hint, leave, move, put-back]}
  class-keys: *keys

arguments:
  ply: {range: [0, 600], for: review-ply}
  turns: {range: [1, 3], for: review-turns}
  side: {values: [red, black], for: [ended-checkmate, ended-stalemate, ended-perpetual-check, ended-perpetual-chase,
                  ended-resignation, review-lost-piece, review-lost-game]}
  rule: {range: [0, 99], for: [ended-perpetual-check, ended-perpetual-chase, ended-mutual, ended-repetition]}
