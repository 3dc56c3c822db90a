# The banqi table. engine/needs/banqi.yaml has the same places for the discs: change both together.
version: 1

colours:
  meadow: ["#204830", "#387040", "#589048"]
  tarp: ["#284830", "#688860", "#98b080"]

parts:
  camp-tent:
    - {path: M7.5 3 L14.5 14 H0.5 Z, ink: tarp.1, light: 1 0, edge: tarp.0}
    - {path: M7.5 8 L10 14 H5 Z, ink: tarp.0}
    - {pixels: [kgg, kg, k], key: {k: tarp.0, g: gold.1}, at: 7 0}
  # A player's name, above the meadow of a camp.
  player-plate:
    - {rect: 1 6 121 39 3, ink: gold.0, edge: ink}
    - {rect: 2 7 119 37 2, ink: dusk.1}
    - {rect: 2 28 119 16, ink: meadow.1, inside: true}
    - {rect: 2 28 119 1, ink: meadow.2}
    - {rect: 2 27 119 1, ink: dusk.0}
  stopwatch:
    - pixels: [...ggg..., ....g...., ..ggggg.., .gwwkwwg., gwwwkwwwg, gwwwkkkwg, gwwwwwwwg, gwwwwwwwg, .gwwwwwg., ..ggggg..]
      key: {g: gold.1, w: paper.2, k: ink}
  rank-ladder:
    - {pixels: [kk, .kk, ..kk, ...kk, ..kk, .kk, kk], ink: gold.1, at: 44 177, repeat: 6 28 0}
    # The soldier takes the general.
    - {line: M209 180 H210 Q213 180 213 183 V193 Q213 196 210 196 H16 Q13 196 13 193 V183 Q13 180 16 180 H20, ink: gold.0}
    - {pixels: [k, kk, kkk, kkkk, kkk, kk, k], ink: gold.1, at: 19 177}

  count-2: [{pixels: [kkk, ..k, kkk, k, kkk], ink: ink}]
  count-3: [{pixels: [kkk, ..k, kkk, ..k, kkk], ink: ink}]
  count-4: [{pixels: [k.k, k.k, kkk, ..k, ..k], ink: ink}]
  count-5: [{pixels: [kkk, k, kkk, ..k, kkk], ink: ink}]

pictures:
  banqi:
    kind: backdrop
    reserve: 512
    draw:
      - {use: table}
      - {use: player-plate, at: [3 0, 130 0]}
      - {use: camp-tent, at: [8 28, 136 28], repeat: 7 16 0}
      - {use: stopwatch, at: [113 12, 158 12]}
      - {rect: 11 49 236 115 2, tone: -1}
      - {rect: 10 46 235 116 2, ink: maple.1, edge: walnut.0}
      - {rect: 10 45 235 116 2, ink: maple.4, grain: 28 1.3 0.5, tone: -0.3, dither: 0, light: 1, shade: 1}
      - {line: M99 103 L155 159 M155 103 L99 159, ink: maple.1}
      - {line: M15 47 H239, repeat: 5 0 28, ink: maple.0}
      - {line: M15 47 V159, repeat: 9 28 0, ink: maple.0}
      - {rect: 9 163 238 54 3, ink: gold.0, edge: ink}
      - {rect: 10 164 236 52 2, ink: dusk.1}
      - {use: rank-ladder}

  # How many of a kind rest in one tent.
  camp-count-$count:
    kind: sprite
    size: [8, 8]
    each: {count: [2, 3, 4, 5]}
    draw:
      - {rect: 0 0 7 8 2, ink: gold.0}
      - {rect: 0 0 7 7 2, ink: gold.2}
      - {use: count-$count, at: 2 1}

  team-flag-$side:
    kind: sprite
    each: {side: [red, black]}
    draw:
      - {path: M4 2 Q7 0.5 9.5 2.5 Q12 4 15 2.5 V9.5 Q12 11 9.5 9.5 Q7 7.5 4 9 Z, ink: $side.1, light: 0 1, shade: 0 1, edge: white}
      - {rect: 2 1 2 15, ink: gold.1, shade: 1 0}

  # A whole frame, as brackets alone are lost among 32 discs.
  square-cursor:
    kind: sprite
    size: [32, 32]
    draw:
      - {line: M1 1 H29 V30 H1 Z, ink: white, edge: red.1}
