# What the runtime asks of a bare project's content.
version: 1

figures:
  pointer: {size: [14, 16], sprite: pointer, sway: right, cursor: true}
  page-arrow: {size: [10, 10], sprite: next-page}

screens:
  languages:
    boxes:
      language-name: {places: [2, 26], window: menu, before: pointer, inks: chosen, shows: language-name}
    figures:
      earlier: {size: [12, 12], sprite: arrow-up, sway: up}
      later: {size: [12, 12], sprite: arrow-down, sway: down}

  scene:
    moments: {cast: {}, picture: {}}
    boxes:
      # Below each spot, and in the middle for a voice from elsewhere.
      speaker-name: {places: 5, either: true, shows: character/name}
      dialogue: {pages: true, shows: {cast: scene/line, picture: picture-scene/line}}
      scene-answer:
        places: 3
        window: pop-up-menu
        before: pointer
        inks: chosen
        shows: {cast: scene/answer, picture: picture-scene/answer}
    figures:
      far-left: {size: [48, 48], portrait: []}
      left: {size: [48, 48], portrait: [], when: cast}
      right: {size: [48, 48], portrait: [], when: cast}
      far-right: {size: [48, 48], portrait: []}
      picture: {size: [96, 96], picture: [], when: picture}
