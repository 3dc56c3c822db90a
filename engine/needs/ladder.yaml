# What the ladder of opponents and the celebration ask of the content. art/ladder.yaml paints the steps at these places.
version: 1

screens:
  ladder:
    moments: {climb: {spare-tiles: 144}}
    boxes:
      player-name: {shows: ladder/name}
      banner: {window: pop-up, before: speaker, shows: ladder/says}
    figures:
      rung:
        pieces: 28
        rows: [p]
        at: [[16, 112], [44, 104], [72, 96], [100, 88], [128, 80], [156, 72], [184, 64], [212, 56]]
      medal:
        size: [16, 16]
        sprite: [medal-gold, medal-silver]
        at: [[22, 143], [50, 135], [78, 127], [106, 119], [134, 111], [162, 103], [190, 95], [218, 87]]
      rider: {size: [48, 48], portrait: red-soldier, face: happy, at: [[6, 56]]}

  celebration:
    boxes:
      result-title:
        before: star-left
        after: star-right
        shows: [match-you-won, match-1-won, match-2-won, medal-gold, medal-silver]
    figures:
      prize: {size: [96, 96], picture: prize-gold}
      winner: {size: [48, 48], portrait: red-soldier, face: happy}
      dancers: {size: [128, 48]}
      guest: {size: [48, 48], portrait: black-soldier, face: happy, mirrored: true}

lists:
  xiangqi-odds: {meanings: [horse, chariot, chariots]}
