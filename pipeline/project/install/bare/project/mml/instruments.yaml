# Each partial is [ratio to the note, level at the start, level in the loop, speed of that change]. docs/mml.md has the rest.
version: 1
instruments:
  bell:
    period: 32
    head: 56
    loop: 2
    partials:
      - [1, 1.0, 0.85, 2]
      - [2, 0.15, 0.08, 2]
      - [4, 0.30, 0.04, 2]
    envelope: {attack: 15, decay: 2, sustain: 4, fade: 16, release: 17}

  pluck:
    period: 128
    head: 12
    partials:
      - [1, 1.0, 0.90, 2]
      - [2, 0.75, 0.45, 2]
      - [3, 0.45, 0.18, 2]
    envelope: {attack: 14, decay: 1, sustain: 5, fade: 13, release: 21}
