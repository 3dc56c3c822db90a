# What engine/theatre/ asks of the content.
version: 1

screens:
  scene:
    moments: {cast: {}, picture: {}}
    boxes:
      # Below each spot, and in the middle for a voice from elsewhere.
      piece-name: {places: 5, either: true, shows: [$speaker, character/name, list/story-names]}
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
