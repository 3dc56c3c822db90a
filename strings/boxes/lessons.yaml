# The lists of lessons and of puzzles. On the board, both use the screen `xiangqi`.
version: 1

boxes:
  shelf-about: {size: [176, 38], valign: middle, ink: dark}
  lesson-item: {size: [168, 19], valign: middle}
  puzzle-item: {size: [88, 19], valign: middle}

screens:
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
      puzzle-item: [[38, 37], [154, 37], [38, 61], [154, 61], [38, 85], [154, 85], [38, 109], [154, 109], [38, 133], [154, 133]]
