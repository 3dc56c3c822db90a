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
