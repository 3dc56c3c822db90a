# The screens, and where text goes on them (docs/screens.md).
# Sizes and places are in pixels, and leave 19 px a line for Vietnamese, the tallest language.
version: 1

inks:
  paper: {paper: "#f8f0d8", plain: "#402818", emphasis: "#c02818", icon: "#206098"}
  dark: {paper: "#382028", plain: "#f8f0d8", emphasis: "#f8c848", icon: "#90d0f8"}
  chosen: {paper: "#f8f0d8", plain: "#c02818", emphasis: "#c02818", icon: "#206098"}
  gold: {paper: "#382028", plain: "#f8c848", emphasis: "#f8f0d8", icon: "#90d0f8"}

boxes:
  title-name: {size: [128, 19], align: center, valign: middle, ink: gold}
  language-name: {size: [96, 19], align: center, valign: middle, ink: dark}
  title-prompt: {size: [128, 19], align: center, valign: middle, ink: dark}

  look-name: {size: [96, 19], align: center, valign: middle}
  welcome-keys: {size: [208, 19], align: center, valign: middle, ink: dark}

  hall-item: {size: [84, 19], valign: middle}
  hall-description: {size: [176, 38], valign: middle, ink: dark}

  question: {size: [176, 57], valign: middle, ink: dark}
  answer: {size: [160, 19], valign: middle}

  chapter-number: {size: [120, 19], align: center, valign: middle, ink: chosen}
  chapter-level: {size: [120, 19], align: center, valign: middle}

  settings-title: {size: [144, 19], align: center, valign: middle, ink: gold}
  setting: {size: [100, 19], valign: middle}
  setting-value: {size: [96, 19], align: center, valign: middle}
  score-game: {size: [68, 19], valign: middle}
  score-heading: {size: [48, 19], align: end, valign: middle, ink: chosen}
  score: {size: [48, 19], align: end, valign: middle}

  card-title: {size: [208, 19], align: center, valign: middle, ink: gold}
  card-text: {size: [120, 133], valign: middle, pages: true}
  card-wide: {size: [208, 120], valign: middle, pages: true}
  card-hint: {size: [72, 19], valign: middle, ink: dark}

  piece-name: {size: [72, 19], align: center, valign: middle, ink: gold}
  dialogue: {size: [176, 57], pages: true}
  scene-answer: {size: [176, 19], valign: middle}

  banner: {size: [176, 38], valign: middle}
  player-name: {size: [58, 19], align: center, valign: middle, ink: gold}
  player-seconds: {size: [58, 19], align: center, valign: middle, ink: dark}

  setup-title: {size: [128, 19], align: center, valign: middle, ink: gold}
  setup-tally: {size: [128, 19], align: center, valign: middle, ink: dark}
  setup-label: {size: [104, 19], valign: middle}
  setup-value: {size: [92, 19], align: center, valign: middle}
  setup-keys: {size: [208, 19], align: center, valign: middle, ink: dark}

  pause-title: {size: [112, 19], align: center, valign: middle, ink: gold}
  pause-item: {size: [128, 19], valign: middle}
  match-question: {size: [144, 38], align: center, valign: middle, ink: gold}
  result-title: {size: [176, 19], align: center, valign: middle, ink: gold}

  banqi-seconds: {size: [24, 19], align: end, valign: middle, ink: dark}
  banqi-guide: {size: [228, 19], align: center, valign: middle, ink: dark}

  mahjong-name: {size: [51, 19], align: center, valign: middle, ink: dark}
  mahjong-seconds: {size: [20, 19], align: end, valign: middle, ink: dark}
  mahjong-own-name: {size: [26, 19], align: center, valign: middle, ink: dark}
  mahjong-own-seconds: {size: [36, 19], align: end, valign: middle, ink: dark}
  mahjong-prompt: {size: [164, 19], align: center, valign: middle, ink: dark}
  mahjong-wall: {size: [68, 19], align: center, valign: middle, ink: dark}
  mahjong-waits: {size: [70, 19], align: center, valign: middle, ink: gold}
  mahjong-set: {size: [84, 19], align: center, valign: middle, ink: gold}
  mahjong-pair: {size: [56, 19], align: center, valign: middle, ink: gold}

  shelf-about: {size: [176, 38], valign: middle, ink: dark}
  lesson-item: {size: [168, 19], valign: middle}
  puzzle-item: {size: [88, 19], valign: middle}

screens:
  title:
    tiles: 256
    backdrop: title
    boxes:
      title-name: [64, 125]
      language-name: [80, 149]
      title-prompt: [64, 173]
    figures:
      logo: {picture: logo, size: [224, 64], at: [16, 24]}
      previous: {sprite: arrow-left, size: [10, 16], sway: left, before: language-name, gap: 5}
      next: {sprite: arrow-right, size: [10, 16], sway: right, after: language-name, gap: 5}
      red-host: {portrait: red-soldier, face: happy, size: [48, 48], sway: down, at: [4, 158]}
      black-host: {portrait: black-horse, face: happy, size: [48, 48], sway: up, mirrored: true, at: [204, 158]}
    windows:
      words: {style: dark, around: [title-name, language-name, title-prompt]}

  players:
    tiles: 512
    backdrop: hall
    boxes:
      card-title: [24, 14]
      piece-name: [[14, 109], [92, 109], [170, 109]]
      hall-description: [64, 169]
    inks:
      piece-name: paper
    figures:
      face-1: {at: [26, 60]}
      face-2: {at: [104, 60]}
      face-3: {at: [182, 60]}
      games-1: {at: [13, 131]}
      games-2: {at: [91, 131]}
      games-3: {at: [169, 131]}
      speaker: {before: hall-description, gap: 4}
    windows:
      heading: {style: dark, around: card-title, area: [16, 14, 240, 33]}
      cards: {style: paper, around: [piece-name, face-1, face-2, face-3, games-1, games-2, games-3], area: [16, 44, 240, 156]}
      speech: {style: dark, around: hall-description}

  # A new player sees both kinds of disc, each on its mat.
  welcome:
    tiles: 512
    backdrop: welcome
    mirror: all
    boxes:
      card-title: [24, 14]
      look-name: [[86, 50], [86, 122]]
      welcome-keys: [24, 194]
    figures:
      pointer: {before: look-name, gap: 2}
    windows:
      heading: {style: dark, around: card-title, area: [16, 14, 240, 33]}
      labels: {style: paper-plate, around: look-name, each: true}
      keys: {style: dark-plate, around: welcome-keys, area: [12, 194, 244, 213]}

  # A name takes at most 12×3 tiles at these places, so fourteen fit whatever their scripts.
  languages:
    backdrop: hall
    mirror: none
    boxes:
      language-name: [[32, 12], [144, 12], [32, 36], [144, 36], [32, 60], [144, 60], [32, 84], [144, 84], [32, 108], [144, 108],
                      [32, 132], [144, 132], [32, 156], [144, 156]]
    inks:
      language-name: paper
    figures:
      pointer: {before: language-name, gap: 1}
      earlier: {at: [110, 186]}
      later: {at: [134, 186]}
      red-host: {portrait: red-soldier, face: happy, size: [48, 48], at: [4, 176]}
      black-host: {portrait: black-horse, face: happy, size: [48, 48], mirrored: true, at: [204, 176]}
    windows:
      menu: {style: paper, around: language-name}

  hall:
    tiles: 512
    backdrop: hall
    boxes:
      hall-item: [[42, 13], [158, 13], [42, 37], [158, 37], [42, 61], [158, 61], [42, 85], [158, 85], [42, 109], [158, 109],
                  [42, 133], [158, 133]]
      hall-description: [64, 169]
    figures:
      icon: {before: hall-item, gap: 2}
      speaker: {before: hall-description, gap: 4}
    windows:
      menu: {style: paper, around: hall-item}
      speech: {style: dark, around: hall-description}

  # The story asks over its chapter's backdrop.
  question:
    tiles: 512
    backdrop: table
    boxes:
      answer: [[56, 58], [56, 82], [56, 106]]
      question: [64, 152]
    figures:
      pointer: {before: answer, gap: 2}
      speaker: {before: question, gap: 4}
    windows:
      menu: {style: paper, around: answer}
      speech: {style: dark, around: question}

  # Each chapter brings its own backdrop.
  chapters:
    tiles: 256
    backdrop: title
    boxes:
      card-title: [24, 14]
      chapter-number: [68, 157]
      chapter-level: [68, 176]
    figures:
      earlier: {at: [9, 88]}
      later: {at: [237, 88]}
      hero: {at: [16, 160]}
      opponent: {at: [192, 160]}
      trail: {at: [72, 196]}
    windows:
      heading: {style: dark, around: card-title, area: [16, 14, 240, 33]}
      level: {style: paper, around: [chapter-number, chapter-level, hero, opponent, trail]}

  curtain-call:
    backdrop: title
    boxes:
      card-title: [24, 14]
    figures:
      red-general: {portrait: red-general, face: happy, size: [48, 48], sway: down, at: [20, 160]}
      red-soldier: {portrait: red-soldier, face: happy, size: [48, 48], sway: up, at: [76, 160]}
      black-soldier: {portrait: black-soldier, face: happy, size: [48, 48], sway: down, mirrored: true, at: [132, 160]}
      black-general: {portrait: black-general, face: happy, size: [48, 48], sway: up, mirrored: true, at: [188, 160]}
    windows:
      heading: {style: dark, around: card-title, area: [16, 14, 240, 33]}
      cast: {style: paper, around: [red-general, red-soldier, black-soldier, black-general], area: [16, 156, 240, 212]}

  settings:
    tiles: 512
    backdrop: table
    boxes:
      settings-title: [56, 10]
      setting: [[28, 37], [28, 61], [28, 85], [28, 109], [28, 133], [28, 157], [28, 181]]
      setting-value: [[138, 37], [138, 61], [138, 85], [138, 109], [138, 133], [138, 157]]
      language-name: [138, 181]
    inks:
      language-name: paper
    figures:
      red-sample: {at: [20, 10]}
      black-sample: {at: [216, 10]}
      next-page: {at: [120, 202]}
      pointer: {before: setting, gap: 2}
      less: {before: [setting-value, language-name]}
      more: {after: [setting-value, language-name]}
    windows:
      heading: {style: dark-plate, around: [settings-title, red-sample, black-sample], area: [12, 10, 244, 29]}
      rows: {style: paper, around: [setting, setting-value, language-name, next-page]}

  scores:
    tiles: 512
    backdrop: table
    boxes:
      card-title: [24, 14]
      score-heading: [[88, 58], [140, 58], [192, 58]]
      score-game: [[17, 88], [17, 116], [17, 144]]
      score: [[88, 88], [140, 88], [192, 88], [88, 116], [140, 116], [192, 116], [88, 144], [140, 144], [192, 144]]
      card-hint: [16, 190]
    figures:
      earlier: {at: [204, 192]}
      later: {at: [224, 192]}
    windows:
      heading: {style: dark, around: card-title, area: [16, 14, 240, 33]}
      table: {style: paper, around: [score-heading, score-game, score], area: [16, 52, 240, 172]}
      footer: {style: dark, around: [card-hint, earlier, later], area: [16, 190, 240, 209]}

  card:
    tiles: 512
    backdrop: table
    boxes:
      card-title: [24, 14]
      card-text: [120, 46]
      card-hint: [16, 190]
    figures:
      picture: {at: [16, 64]}
      dots: {at: [88, 194]}
    windows:
      heading: {style: dark, around: card-title, area: [16, 14, 240, 33]}
      sheet: {style: paper, around: [picture, card-text]}
      footer: {style: dark, around: [card-hint, dots]}

  wide-card:
    tiles: 512
    backdrop: table
    boxes:
      card-title: [24, 14]
      card-wide: [24, 52]
      card-hint: [16, 190]
    figures:
      dots: {at: [88, 194]}
    windows:
      heading: {style: dark, around: card-title, area: [16, 14, 240, 33]}
      sheet: {style: paper, around: card-wide, area: [16, 46, 240, 179]}
      footer: {style: dark, around: [card-hint, dots]}

  dialogue:
    tiles: 512
    backdrop: {story: table, daily: mahjong}
    boxes:
      card-title: [24, 14]
      piece-name: [16, 118]
      dialogue: [64, 152]
    figures:
      speaker: {before: dialogue, gap: 4}
    windows:
      heading: {style: dark, around: card-title, area: [16, 14, 240, 33]}
      name: {style: dark, around: piece-name}
      speech: {style: paper, around: dialogue}

  # The cast stands on the page's upper edge, each above its name. Every line brings its own backdrop.
  scene:
    tiles: 512
    backdrop: table
    boxes:
      scene-answer: [[50, 13], [50, 35], [50, 56]]
      piece-name: {either: [[12, 133], [56, 133], [92, 133], [128, 133], [172, 133]]}
      dialogue: [40, 152]
    inks:
      piece-name: chosen
    figures:
      far-left: {at: [16, 80]}
      left: {at: [68, 80]}
      right: {at: [140, 80]}
      far-right: {at: [192, 80]}
      picture: {at: [80, 16]}
      pointer: {before: scene-answer, gap: 2}
    windows:
      answers: {style: paper, around: scene-answer}
      page: {style: paper, around: [piece-name, dialogue]}

  # The panel's words keep to the middle band, which no banner covers. It leaves tiles for xiangqi-aside.
  xiangqi:
    tiles: 352
    backdrop: {match: xiangqi-camps, class: xiangqi}
    boxes:
      player-name: [[190, 69], [190, 112]]
      player-seconds: [[190, 88], [190, 136]]
      banner: {either: [[64, 9], [64, 177]]}
    figures:
      speaker: {before: banner, gap: 4}
    windows:
      panel: {style: painted, around: [player-name, player-seconds], area: [190, 68, 252, 156]}
      speech: {style: paper, around: banner, each: true}

  # Where talk goes when both ends of the board must be seen. Each place hides two ranks, and the panel stays.
  xiangqi-aside:
    tiles: 160
    over: xiangqi
    mirror: none
    boxes:
      banner: {either: [[8, 53], [8, 93], [8, 133]]}
    windows:
      speech: {style: paper, around: banner, each: true}

  # The screens that all games share.
  setup:
    tiles: 512
    backdrop: hall
    boxes:
      setup-title: [64, 16]
      setup-tally: [64, 40]
      setup-label: [[20, 69], [20, 93], [20, 117], [20, 141], [20, 165]]
      setup-value: [[137, 69], [137, 93], [137, 117], [137, 141], [137, 165]]
      setup-keys: [24, 194]
    figures:
      player: {at: [14, 12]}
      opponent: {at: [194, 12]}
      arrow-left: {before: setup-value, gap: 1}
      arrow-right: {after: setup-value, gap: 1}
    windows:
      players: {style: dark, around: [player, setup-title, setup-tally, opponent]}
      rows: {style: paper, around: [setup-label, setup-value], area: [12, 69, 244, 184]}
      keys: {style: dark-plate, around: setup-keys, area: [12, 194, 244, 213]}

  # The steps, which engine/needs/ladder.yaml places, fill the rest.
  ladder:
    tiles: 256
    backdrop: ladder
    mirror: all
    boxes:
      player-name: [175, 133]
      banner: [64, 173]
    figures:
      speaker: {before: banner, gap: 4}
    windows:
      name: {style: dark, around: player-name}
      speech: {style: paper, around: banner}

  celebration:
    tiles: 256
    backdrop: title
    boxes:
      result-title: [40, 14]
    figures:
      star-left: {before: result-title, gap: 2}
      star-right: {after: result-title, gap: 2}
      prize: {at: [80, 48]}
      winner: {at: [12, 158]}
      dancers: {at: [64, 162]}
      guest: {at: [196, 158]}
    windows:
      heading: {style: dark, around: result-title}

  pause:
    tiles: 512
    over: xiangqi
    boxes:
      pause-title: [72, 14]
      pause-item: [[72, 45], [72, 69], [72, 93], [72, 117], [72, 141], [72, 165], [72, 189]]
    figures:
      pointer: {before: pause-item, gap: 2}
    windows:
      heading: {style: dark, around: pause-title, area: [52, 14, 204, 33]}
      menu: {style: paper, around: pause-item}

  ask:
    tiles: 512
    over: xiangqi
    boxes:
      match-question: [56, 69]
      pause-item: [[72, 117], [72, 141]]
    figures:
      pointer: {before: pause-item, gap: 2}
    windows:
      heading: {style: dark, around: match-question}
      menu: {style: paper, around: pause-item, area: [52, 117, 204, 160]}

  result:
    tiles: 512
    over: xiangqi
    boxes:
      result-title: [40, 38]
      banner: [64, 73]
      pause-item: [[72, 125], [72, 149], [72, 173]]
    figures:
      star-left: {before: result-title, gap: 2}
      star-right: {after: result-title, gap: 2}
      speaker: {before: banner, gap: 4}
      pointer: {before: pause-item, gap: 2}
    windows:
      heading: {style: dark, around: result-title}
      speech: {style: paper, around: banner}
      menu: {style: paper, around: pause-item}

  # A plate for each player above the board, and below it a banner or a line of guidance.
  banqi:
    tiles: 512
    backdrop: banqi
    boxes:
      player-name: [[26, 8], [171, 8]]
      banqi-seconds: [[88, 8], [133, 8]]
      banner: [64, 169]
      banqi-guide: [14, 197]
    figures:
      speaker: {before: banner, gap: 4}
    windows:
      plates: {style: painted, around: [player-name, banqi-seconds], area: [5, 8, 251, 27]}
      guide: {style: painted, around: banqi-guide, area: [11, 197, 245, 216]}
      speech: {style: paper, around: banner}

  # The mahjong table. Four names with their seconds leave no room for the boxes that the two-player games use.
  mahjong:
    tiles: 512
    backdrop: mahjong
    boxes:
      banner: [64, 9]
      mahjong-name: [[10, 58], [90, 58], [170, 58]]
      mahjong-seconds: [[64, 58], [144, 58], [224, 58]]
      mahjong-own-name: [12, 194]
      mahjong-own-seconds: [41, 194]
      mahjong-prompt: [82, 194]
      mahjong-wall: [11, 104]
      mahjong-waits: [176, 152]
      mahjong-set: {either: [[36, 132], [83, 132]]}
      mahjong-pair: [170, 132]
    figures:
      speaker: {before: banner, gap: 4}
    windows:
      speech: {style: paper, around: banner}
      rivals: {style: dark-plate, around: [mahjong-name, mahjong-seconds], each: true}
      own: {style: dark-plate, around: [mahjong-own-name, mahjong-own-seconds]}
      prompt: {style: dark-plate, around: mahjong-prompt}
      middle: {style: painted, around: [mahjong-wall, mahjong-set, mahjong-pair], area: [11, 104, 242, 151]}
      waits: {style: painted, around: mahjong-waits, area: [176, 152, 246, 188]}

  # The lists of lessons and of puzzles. On the board, both use the screen `xiangqi`.
  lessons:
    tiles: 512
    backdrop: table
    boxes:
      card-title: [24, 14]
      shelf-about: [64, 169]
      lesson-item: [[56, 65], [56, 89], [56, 113]]
    figures:
      arrow-left: {before: card-title, gap: 1}
      arrow-right: {after: card-title, gap: 1}
      mark: {before: lesson-item, gap: 2}
      speaker: {before: shelf-about, gap: 4}
    windows:
      heading: {style: dark, around: card-title}
      menu: {style: paper, around: lesson-item, area: [28, 60, 228, 140]}
      speech: {style: dark, around: shelf-about}

  puzzles:
    tiles: 512
    backdrop: table
    boxes:
      card-title: [24, 14]
      shelf-about: [64, 169]
      # A fifth row could take more tiles than there are.
      puzzle-item: [[40, 53], [156, 53], [40, 77], [156, 77], [40, 101], [156, 101], [40, 125], [156, 125]]
    figures:
      arrow-left: {before: card-title, gap: 1}
      arrow-right: {after: card-title, gap: 1}
      mark: {before: puzzle-item, gap: 2}
      speaker: {before: shelf-about, gap: 4}
    windows:
      heading: {style: dark, around: card-title}
      menu: {style: paper, around: puzzle-item}
      speech: {style: dark, around: shelf-about}
