version: 1
pictures:
  chapter-$n: {kind: backdrop, each: {n: [1, 2, 3, 4, 5, 6]}, draw: [{use: table}]}
