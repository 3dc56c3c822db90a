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
      puzzle-item: [[40, 37], [156, 37], [40, 61], [156, 61], [40, 85], [156, 85], [40, 109], [156, 109], [40, 133], [156, 133]]
