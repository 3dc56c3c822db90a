# The screens that all three games share.
version: 1

boxes:
  setup-title: {size: [128, 19], align: center, valign: middle, ink: gold}
  setup-tally: {size: [128, 19], align: center, valign: middle, ink: dark}
  setup-label: {size: [104, 19], valign: middle}
  setup-value: {size: [80, 19], align: center, valign: middle}
  setup-keys: {size: [176, 19], align: center, valign: middle, ink: dark}

  pause-title: {size: [112, 19], align: center, valign: middle, ink: gold}
  pause-item: {size: [112, 19], valign: middle}
  match-question: {size: [144, 38], align: center, valign: middle, ink: gold}
  result-title: {size: [160, 19], align: center, valign: middle, ink: gold}

screens:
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
