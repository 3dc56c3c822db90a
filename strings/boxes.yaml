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
      card-title: [24, 14]
      setting: [[28, 45], [28, 69], [28, 93], [28, 117], [28, 141], [28, 165], [28, 189]]
      setting-value: [[136, 45], [136, 69], [136, 93], [136, 117]]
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
      banner: {either: [[64, 17], [64, 169]]}
