# Where text goes. Sizes and places are in pixels, and leave 19 px a line for Vietnamese, the tallest language.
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

  hall-item: {size: [84, 19], valign: middle}
  hall-description: {size: [176, 38], valign: middle, ink: dark}

  question: {size: [176, 57], valign: middle, ink: dark}
  answer: {size: [128, 19], valign: middle}

  chapter-number: {size: [120, 19], align: center, valign: middle, ink: chosen}
  chapter-level: {size: [120, 19], align: center, valign: middle}

  setting: {size: [100, 19], valign: middle}
  setting-value: {size: [96, 19], align: center, valign: middle}
  score-game: {size: [68, 19], valign: middle}
  score-heading: {size: [48, 19], align: end, valign: middle, ink: chosen}
  score: {size: [48, 19], align: end, valign: middle}

  card-title: {size: [208, 19], align: center, valign: middle, ink: gold}
  card-text: {size: [120, 133], valign: middle, pages: true}
  card-wide: {size: [208, 120], valign: middle, pages: true}
  card-hint: {size: [64, 19], valign: middle, ink: dark}

  piece-name: {size: [72, 19], align: center, valign: middle, ink: gold}
  dialogue: {size: [176, 57], pages: true}

  banner: {size: [176, 38], valign: middle}
  player-name: {size: [64, 19], align: center, valign: middle, ink: gold}
  player-seconds: {size: [64, 19], align: center, valign: middle, ink: dark}

  setup-title: {size: [128, 19], align: center, valign: middle, ink: gold}
  setup-tally: {size: [128, 19], align: center, valign: middle, ink: dark}
  setup-label: {size: [104, 19], valign: middle}
  setup-value: {size: [80, 19], align: center, valign: middle}
  setup-keys: {size: [176, 19], align: center, valign: middle, ink: dark}

  pause-title: {size: [112, 19], align: center, valign: middle, ink: gold}
  pause-item: {size: [112, 19], valign: middle}
  match-question: {size: [144, 38], align: center, valign: middle, ink: gold}
  result-title: {size: [160, 19], align: center, valign: middle, ink: gold}

  banqi-seconds: {size: [24, 19], align: end, valign: middle, ink: dark}
  banqi-guide: {size: [228, 19], align: center, valign: middle, ink: dark}

# The two screens take turns without the plates being shown anew, so both list the plates first and alike.

  mahjong-name: {size: [51, 19], align: center, valign: middle, ink: dark}
  mahjong-seconds: {size: [20, 19], align: end, valign: middle, ink: dark}
  mahjong-own-name: {size: [26, 19], align: center, valign: middle, ink: dark}
  mahjong-own-seconds: {size: [36, 19], align: end, valign: middle, ink: dark}
  mahjong-prompt: {size: [150, 19], align: center, valign: middle, ink: dark}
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
    boxes:
      title-name: [64, 125]
      language-name: [80, 149]
      title-prompt: [64, 173]

  hall:
    tiles: 512
    boxes:
      hall-item: [[42, 26], [158, 26], [42, 50], [158, 50], [42, 74], [158, 74], [42, 98], [158, 98], [42, 122], [158, 122]]
      hall-description: [64, 169]

  question:
    tiles: 512
    boxes:
      answer: [[72, 58], [72, 82], [72, 106]]
      question: [64, 152]

  chapters:
    tiles: 256
    boxes:
      card-title: [24, 14]
      chapter-number: [68, 157]
      chapter-level: [68, 176]

  settings:
    tiles: 512
    boxes:
      setting: [[28, 21], [28, 45], [28, 69], [28, 93], [28, 117], [28, 141], [28, 165], [28, 189]]
      setting-value: [[136, 21], [136, 45], [136, 69], [136, 93], [136, 117]]
      language-name: [136, 141]

  scores:
    tiles: 512
    boxes:
      card-title: [24, 14]
      score-heading: [[88, 58], [136, 58], [184, 58]]
      score-game: [[20, 88], [20, 116], [20, 144]]
      score: [[88, 88], [136, 88], [184, 88], [88, 116], [136, 116], [184, 116], [88, 144], [136, 144], [184, 144]]
      card-hint: [16, 190]

  card:
    tiles: 512
    boxes:
      card-title: [24, 14]
      card-text: [120, 46]
      card-hint: [16, 190]

  wide-card:
    tiles: 512
    boxes:
      card-title: [24, 14]
      card-wide: [24, 52]
      card-hint: [16, 190]

  dialogue:
    tiles: 512
    boxes:
      card-title: [24, 14]
      piece-name: [16, 118]
      dialogue: [64, 152]

  # The board takes x 4-183 and y 12-211. The panel's words keep to the middle band, which no banner covers; the
  # players' portraits stand above and below them.
  xiangqi:
    tiles: 512
    boxes:
      player-name: [[188, 69], [188, 117]]
      player-seconds: [[188, 88], [188, 136]]
      banner: {either: [[64, 9], [64, 177]]}

  # The screens that all three games share.
  setup:
    tiles: 512
    boxes:
      setup-title: [64, 16]
      setup-tally: [64, 40]
      setup-label: [[24, 69], [24, 93], [24, 117], [24, 141], [24, 165]]
      setup-value: [[144, 69], [144, 93], [144, 117], [144, 141], [144, 165]]
      setup-keys: [40, 194]

  pause:
    tiles: 512
    boxes:
      pause-title: [72, 14]
      pause-item: [[80, 45], [80, 69], [80, 93], [80, 117], [80, 141], [80, 165], [80, 189]]

  ask:
    tiles: 512
    boxes:
      match-question: [56, 69]
      pause-item: [[80, 117], [80, 141]]

  result:
    tiles: 512
    boxes:
      result-title: [48, 38]
      banner: [64, 73]
      pause-item: [[80, 125], [80, 149], [80, 173]]

  # Banqi's screen: a plate for each player above the board, and below it a banner or a line of guidance.
  banqi:
    tiles: 512
    boxes:
      player-name: &names [[24, 5], [168, 5]]
      banqi-seconds: &seconds [[88, 5], [133, 5]]
      banner: [64, 177]

  banqi-guide:
    tiles: 512
    boxes:
      player-name: *names
      banqi-seconds: *seconds
      banqi-guide: [14, 198]

  # The mahjong table. Four names with their seconds leave no room for the boxes that the two-player games use.
  mahjong:
    tiles: 512
    boxes:
      banner: [64, 9]
      mahjong-name: [[13, 58], [93, 58], [173, 58]]
      mahjong-seconds: [[64, 58], [144, 58], [224, 58]]
      mahjong-own-name: [14, 194]
      mahjong-own-seconds: [45, 194]
      mahjong-prompt: [93, 194]
      mahjong-wall: [11, 104]
      mahjong-waits: [176, 152]
      mahjong-set: {either: [[36, 131], [84, 131]]}
      mahjong-pair: [168, 131]

  # The lists of lessons and of puzzles. On the board, both use the screen `xiangqi`.
  lessons:
    tiles: 512
    boxes:
      card-title: [24, 6]
      shelf-about: [64, 169]
      lesson-item: [[56, 61], [56, 85], [56, 109]]

  puzzles:
    tiles: 512
    boxes:
      card-title: [24, 6]
      shelf-about: [64, 169]
      puzzle-item: [[40, 37], [156, 37], [40, 61], [156, 61], [40, 85], [156, 85], [40, 109], [156, 109], [40, 133], [156, 133]]
