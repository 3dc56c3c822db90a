# What choosing a player, and a new one's questions, ask of the content.
version: 1

screens:
  players:
    boxes:
      card-title: {shows: [players-title, portrait-title]}
      piece-name: {places: 3, inks: chosen, shows: [$speaker, players-new]}
      hall-description:
        window: pop-up
        before: speaker
        shows: [players-hello, players-waiting, players-invite, portrait-pick-me]
    figures:
      face-1: {size: [48, 48], portrait: red-soldier, face: happy}
      face-2: {size: [48, 48], portrait: red-horse}
      face-3: {size: [48, 48], portrait: red-elephant}
      games-1: &games {size: [75, 16]}
      games-2: *games
      games-3: *games

  welcome:
    moments: {looks: {spare-tiles: 224}}
    boxes:
      card-title: {shows: welcome-look}
      look-name: {places: 2, before: pointer, inks: chosen, shows: list/welcome-looks}
      welcome-keys: {shows: welcome-keys}
    figures:
      writing: {pieces: 28, pitch: 32, rows: [KaErHcP], at: [[16, 76]]}
      pictures: {pieces: 28, pitch: 32, rows: [KaErHcP], at: [[16, 148]]}

lists:
  welcome-looks: {meanings: [writing, pictures]}
  welcome-experience: {meanings: [none, some]}
