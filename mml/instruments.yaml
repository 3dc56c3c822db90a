# Each partial is [ratio to the note, level at the start, level in the loop, speed of that change].
version: 1
instruments:
  # A string plucked near its bridge. The high partials die first, and run a little sharp as a stiff string's do.
  zither:
    head: 88
    partials:
      - [1, 1.0, 0.80, 2]
      - [2, 0.80, 0.36, 2]
      - [3, 0.62, 0.17, 2]
      - [4, 0.44, 0.07, 2]
      - [5, 0.30, 0.03, 3]
      - [6.01, 0.16, 0, 3]
      - [7.02, 0.06, 0, 3]
      - [8.03, 0.11, 0, 4]
      - [9.04, 0.14, 0, 5]
      - [10.05, 0.12, 0, 6]
      - [11.07, 0.09, 0, 8]
      - [12.09, 0.06, 0, 10]
      - [14.13, 0.04, 0, 14]
      - [16.2, 0.04, 0, 18]
    noise: {level: 0.5, speed: 60, brightness: 0.5}
    envelope: {attack: 15, decay: 1, sustain: 5, fade: 14, release: 16}

  # Bamboo: a puff of breath and an overblown octave, which settle into a round tone.
  flute:
    head: 40
    loop: 2
    onset: 4
    partials:
      - [1, 0.65, 1.0, 3]
      - [2, 0.42, 0.26, 3]
      - [3, 0.10, 0.19, 2]
      - [4, 0.08, 0.05, 2]
      - [5, 0.02, 0.045, 2]
      - [6, 0.02, 0.012, 2]
      - [7, 0, 0.012, 2]
    noise: {level: 0.45, speed: 2, brightness: 0.35}
    envelope: {attack: 10, decay: 0, sustain: 6, fade: 5, release: 23}

  # The second and third partials carry the note on a television's small speaker.
  bass:
    period: 128
    head: 12
    partials:
      - [1, 1.0, 0.90, 2]
      - [2, 0.75, 0.45, 2]
      - [3, 0.45, 0.18, 2]
      - [4, 0.28, 0.06, 3]
      - [5, 0.16, 0.02, 3]
      - [6, 0.10, 0, 4]
      - [8, 0.05, 0, 6]
    envelope: {attack: 14, decay: 1, sustain: 5, fade: 13, release: 21}

  woodblock:
    period: 32
    head: 52
    loop: 0
    partials:
      - [1, 1.0, 0, 4]
      - [1.58, 0.35, 0, 8]
      - [2.57, 0.40, 0, 12]
      - [4.1, 0.20, 0, 20]
    noise: {level: 0.9, speed: 40, brightness: 0.6}
    envelope: {attack: 15, release: 12}

  # Close pairs of partials beat against each other, and the upper ones bloom after the stroke.
  gong:
    head: 32
    loop: 32
    onset: 0.5
    partials:
      - [1, 1.0, 0.70, 2]
      - [1.03, 0.15, 0.15, 2]
      - [1.5, 0.35, 0.22, 2]
      - [2, 0.50, 0.40, 2]
      - [2.03, 0.10, 0.14, 2]
      - [2.72, 0.35, 0.20, 2]
      - [3.38, 0.10, 0.20, 2]
      - [4.06, 0.20, 0.13, 2]
      - [4.91, 0.04, 0.12, 2]
      - [5.84, 0.12, 0.07, 2]
      - [7.16, 0.02, 0.06, 2]
      - [8.53, 0.06, 0.04, 2]
      - [10.78, 0.01, 0.03, 2]
    noise: {level: 1.0, speed: 10, brightness: 0.25}
    envelope: {attack: 14, decay: 0, sustain: 5, fade: 12, release: 13}

  # A small struck bar.
  chime:
    period: 32
    head: 56
    loop: 2
    partials:
      - [1, 1.0, 0.85, 2]
      - [2, 0.10, 0.06, 2]
      - [2.76, 0.22, 0, 3]
      - [4, 0.30, 0.04, 2]
      - [5.4, 0.12, 0, 6]
    envelope: {attack: 15, decay: 2, sustain: 4, fade: 16, release: 17}
