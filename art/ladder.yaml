# The ladder of opponents, its medals, and the celebration of a win.
version: 1

parts:
  # An opponent stands on it, and the medal hangs in its niche. engine/needs/ladder.yaml has the places.
  ladder-step:
    - {rect: 0 0 28 88, ink: red.1, light: 1 0, shade: 3 0, edge: red.0}
    - {rect: 0 24 28 64, ink: stone.2, light: 1 0, shade: 3 0, edge: stone.0}
    - {line: M0 31 H27 M0 39 H27 M13 24 V31 M6 32 V39 M20 32 V39, repeat: 4 0 16, ink: stone.1}
    - {rect: 0 -1 28 4, ink: gold.1, light: 0 1, shade: 0 1, edge: bark.0}
    - {oval: 14 13.5 5.5, ink: red.0}

  ladder-view:
    - {use: day-sky}
    - {rect: 0 112 256 48, ink: day.4}
    - {oval: 32 32 14, ink: flame.3, light: 2, edge: flame.4}
    - {use: cloud, with: {cloud: cloud}, at: 112 24, scale: 0.7}
    - {use: birds, with: {ink: white}, at: 64 40}
    - {use: peak, with: {rock: far}, at: [16 144, 64 136, 112 120], scale: 0.9}
    - {path: M96 160 Q150 110 184 64 Q204 34 232 30 Q248 30 256 40 V160 Z, ink: near.2, light: 2 3}
    - {use: pine, with: {crown: leaf}, at: [250 62], scale: 0.8}
    - {rect: 232 84 24 80, ink: stone.2, light: 0 2, edge: stone.0}
    - {use: banner, with: {side: red}, at: 246 84, scale: -0.9 1.2}
    - {rect: 0 148 24 16, ink: grass.2, light: 0 2}
    - {use: ladder-step, at: 16 140, repeat: 8 28 -8}
    - {rect: 0 160 256 64, ink: grass.2, light: 0 2}
    - {use: bush, with: {crown: petal}, at: [2 160, 254 160]}

  medal-small:
    - {path: M2 0 H6 L9 5 H5 Z, mirror: 8, ink: sky-blue.1, edge: ink}
    - {oval: 8 9.5 5.7, ink: $metal.1, light: 1, shade: 1, edge: ink}
    - {pixels: [..ww.., ..ww.., wwwwww, .wwww., .wwww., .w..w.], ink: $metal.2, at: 5 6}

pictures:
  ladder:
    kind: backdrop
    reserve: 144
    draw: [{use: ladder-view}]

  medal-$metal:
    kind: sprite
    each: {metal: [gold, silver]}
    draw: [{use: medal-small}]
  # Three of these make the cloud on which the player rides from step to step.
  puff: {kind: sprite, draw: [{oval: 8 8 7.4 6, ink: silver.2, shade: 0 2, edge: silver.0}]}
  confetti-$paper:
    kind: sprite
    size: [8, 8]
    each: {paper: [red, gold, jade, sky-blue]}
    draw: [{path: M3 0 L8 2 L5 8 L0 6 Z, ink: $paper.1, light: 2}]

  # A face shows in the middle of these three.
  prize-$metal:
    kind: inset
    each: {metal: [gold, silver]}
    draw:
      - {path: M18 56 L6 90 L20 85 L27 96 L42 64 Z, mirror: 48, ink: sky-blue.1, edge: ink}
      - {line: M29 62 L19 85, mirror: 48, width: 3, ink: white}
      - draw:
          - {oval: 0 0 8, at: [48 9, 48 71, 17 40, 79 40], ink: $metal.1}
          - {oval: 0 0 8, at: [32.5 13, 21 24.5, 21 55.5, 32.5 67], mirror: 48, ink: $metal.1}
          - {oval: 48 40 33, ink: $metal.1}
        edge: ink
      - {oval: 48 40 32, width: 3, ink: $metal.2}
      - {oval: 48 40 29, ink: paper.2, edge: $metal.0}
      - {path: M22 62 Q48 58 74 62 L70 72 Q48 68 26 72 Z, ink: red.1, light: 0 1, shade: 0 1, edge: ink}
      - {oval: 0 0 1.5, at: [36 66, 48 65, 60 66], ink: $metal.2}
  prize-wreath:
    kind: inset
    draw:
      - {oval: 48 40 34, ink: leaf.2, edge: leaf.0}
      - {oval: 48 40 28, ink: paper.2, edge: leaf.0}
      - {use: plum-flower, at: [36 11, 25 18, 18 29, 16 41, 19 53], mirror: 48}
      - {oval: 48 8 3, ink: gold.2, edge: gold.0}
      - {path: M30 66 L20 90 L30 86 L35 94 L44 68 Z, mirror: 48, ink: red.1, edge: ink}
      - {path: M22 62 Q48 58 74 62 L70 72 Q48 68 26 72 Z, ink: red.1, light: 0 1, shade: 0 1, edge: ink}
