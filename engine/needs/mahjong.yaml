# What mahjong asks of the content. art/mahjong.yaml paints the table at these places.
version: 1

screens:
  mahjong:
    moments: {play: {spare-tiles: 512}, won: {spare-tiles: 512}}
    boxes:
      banner:
        window: pop-up
        before: speaker
        shows: [mahjong-offer-win, mahjong-offer-self-drawn, mahjong-offer-claim, mahjong-call-claim, mahjong-call-win,
                mahjong-call-self-drawn, mahjong-refused-open-set, mahjong-hint-discard, mahjong-hint-win,
                mahjong-hint-ready, mahjong-hint-alone,
                mahjong-hint-claim, mahjong-hint-pass, mahjong-won-self-drawn, mahjong-won-on-discard,
                mahjong-lost-self-drawn, mahjong-lost-on-discard, mahjong-lost-on-own-discard, mahjong-empty-wall,
                list/talk-$speaker-hello, list/talk-$speaker-take, list/talk-$speaker-rest,
                mahjong-lesson/line, list/lesson-praise, list/lesson-finished]
      mahjong-name: {places: 3, window: lit, inks: paper, shows: [list/mahjong-names, list/mahjong-rung-names]}
      mahjong-seconds: {places: 3, window: lit, with: mahjong-name, inks: paper, shows: mahjong-seconds}
      mahjong-own-name: {window: lit, inks: paper, shows: mahjong-you}
      mahjong-own-seconds: {window: lit, with: mahjong-own-name, inks: paper, shows: mahjong-own-seconds}
      mahjong-prompt:
        window: lit
        inks: paper
        shows: [mahjong-dealing, mahjong-your-turn, mahjong-rivals-turn, mahjong-hand-over, mahjong-see-result,
                mahjong-ask-choose, mahjong-ask-discard, mahjong-ask-win, mahjong-ask-self-drawn, mahjong-ask-claim,
                mahjong-rungs-turn, mahjong-lesson-next, mahjong-lesson-win]
      mahjong-wall: {shows: {play: mahjong-wall}}
      mahjong-waits: {shows: [mahjong-collecting, mahjong-waiting, mahjong-would-wait, mahjong-partners]}
      mahjong-set: {places: 2, either: true, shows: {won: [mahjong-set, mahjong-five]}}
      mahjong-pair: {shows: {won: mahjong-pair}}
    figures:
      rivals: {size: [48, 48], portrait: [black-soldier, red-elephant, red-cannon], at: [[24, 4], [104, 4], [184, 4]]}
      racks: {pieces: 16, rows: ["????."], at: [[8, 80], [88, 80], [168, 80]]}
      wall: {when: play, size: [60, 16], sprite: [wall-4, wall-3, wall-2, wall-1], pitch: 15, at: [[14, 124]]}
      camp: {when: play, pieces: 20, rows: [PaHc...., ........], at: [[84, 104]]}
      set: {when: won, pieces: 28, rows: [KAE], at: [[36, 104]]}
      pair: {when: won, pieces: 28, rows: [pp], at: [[168, 104]]}
      own-rack: {pieces: 28, rows: [KAEp.], at: [[16, 156]]}
      waits: {pieces: 16, pitch: 24, rows: [p.], at: [[192, 172]]}

lists:
  mahjong-names: {meanings: $speaker}
  mahjong-rung-names: {by-speaker: true}

arguments:
  spent: {range: [0, 999], for: mahjong-own-seconds}
  digit: {range: [0, 9], for: mahjong-seconds}
  wall: {range: [0, 32], for: mahjong-wall}
