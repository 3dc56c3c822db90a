# Characters that a font lacks, put together from columns of its other glyphs or drawn as rows of pixels.
version: 1
glyphs:
  - character: 傌
    font: cubic
    like: 俥
    parts:
      - {from: 俥, columns: [0, 1, 2]}
      - {from: 馬, columns: [0, 1, 2, 5, 6, 7, 9, 10], x: 3}

  - character: 傌
    font: galmuri
    like: 俥
    parts:
      - {from: 俥, columns: [0, 1, 2]}
      - x: 3
        rows:
          - ".#######"
          - ".#..#..."
          - ".######."
          - ".#..#..."
          - ".######."
          - ".#..#..."
          - ".#######"
          - ".......#"
          - ".#.#.#.#"
          - ".#.#.#.#"
          - "#.....##"
