# The legend of Chu and Han. The red general plays Liu Bang of Han, and the black general Xiang Yu of Chu.
version: 1

parts:
  card-frame:
    - {line: M0 0 H95 V95 H0 Z, ink: ink}
    - {line: M1 1 H94 V94 H1 Z, ink: gold.1}
    - {line: M2 2 H93 V93 H2 Z, ink: ink}
  # A soldier in the distance, standing on his origin.
  recruit:
    - at: -6 -16
      key: {k: ink, c: $side.1, l: $side.2, t: trim-$side.1, s: skin.1}
      pixels:
        - .....kk.....
        - ...kkttkk...
        - ..klccccck..
        - .klccccccck.
        - .kcccccccck.
        - kttttttttttk
        - .kssssssssk.
        - .kssksskssk.
        - .kssksskssk.
        - ..kssssssk..
        - .kkcttttckk.
        - ksccccccccsk
        - .kkcccccckk.
        - ..kcckkcck..
        - ..kkk..kkk..
  note: [{pixels: [..kkkk, ..kkkk, ..k..k, ..k..k, kkk.kk, kk..kk], ink: gold.2}]
  rays:
    - {path: M0 0 L120 -14 V14 Z M0 0 L-120 -14 V14 Z M0 0 L-14 120 H14 Z M0 0 L-14 -120 H14 Z, tone: 1}
    - {path: M0 0 L120 -14 V14 Z M0 0 L-120 -14 V14 Z M0 0 L-14 120 H14 Z M0 0 L-14 -120 H14 Z, tone: 1, turn: 45}
  watchtower:
    - {rect: -7 -14 14 14, ink: earth-dawn.2, shade: 4 0, edge: ink}
    - {rect: -8 -17 4 4, repeat: 3 6 0, ink: earth-dawn.3, edge: ink}
    - {rect: -2 -9 3 5, ink: ink}

pictures:
  legend-qin:
    kind: inset
    draw:
      - {rect: 0 0 96 64, ink: dawn.2, fade: 0 4 0 44 3}
      - {oval: 48 38 14, ink: red.2}
      - {use: birds, with: {ink: ink}, at: 40 10}
      - {path: M0 38 Q16 26 32 40 Q50 52 64 40 Q80 24 96 34 V96 H0, ink: far-dawn.1}
      - {rect: 0 0 3 5, at: [3 28, 25 29, 30 34, 35 38, 41 40, 47 41, 53 40, 59 38, 64 33, 68 30, 90 27], ink: earth-dawn.3, edge: ink}
      - {line: M0 37 Q16 27 32 41 Q50 53 64 41 Q80 27 96 35, width: 7, ink: earth-dawn.2, light: 0 2, shade: 0 2, edge: ink}
      - {use: watchtower, at: [16 38, 80 38]}
      - {path: M0 70 Q12 56 30 66 Q48 74 66 66 Q84 56 96 70 V96 H0, ink: far-dawn.0}
      - {path: M24 78 Q48 70 72 78 Q76 84 72 88 Q48 92 24 88 Q20 84 24 78, ink: red.1, light: 0 2, shade: 0 3, edge: ink}
      - {use: crown, with: {side: red}, at: 24 59}
      - {use: mood-happy, with: {side: red}, at: [20 66, 77 62]}
      - {use: card-frame}

  legend-rivals:
    kind: inset
    draw:
      - {rect: 0 0 96 96, ink: flame.2}
      - {path: M56 0 L44 30 L52 34 L42 96 H96 V0, ink: water.2, edge: white}
      - {use: rays, at: 48 48}
      - {use: recruit, with: {side: red}, at: [11 38, 24 30, 37 38]}
      - {line: M51 84 Q46 56 58 38, mirror: 71, width: 5, ink: black.1, edge: ink}
      - {line: M62 32 L60 40, mirror: 71, width: 4, ink: jade.1, edge: ink}
      - {rect: 57 8 7 8 1, mirror: 71, width: 2, ink: jade.1, edge: ink}
      - {path: M55 16 H87 Q88 36 71 36 Q54 36 55 16, ink: jade.1, light: 2 0, shade: 2, edge: ink}
      - {rect: 53 14 36 3, ink: jade.2, edge: ink}
      - {line: M58 26 H63 V21 H59 V23, repeat: 4 7 0, ink: jade.2}
      - {oval: 58 39 3, mirror: 71, ink: skin.1, edge: ink}
      - {use: general, with: {side: red, face: happy}, at: 1 46}
      - {use: general, with: {side: black, face: neutral}, at: 47 46}
      - {use: card-frame}

  legend-feast:
    kind: inset
    draw:
      - {rect: 0 0 96 96, ink: tent-night.2, glow: 48 30 80 70 2.6}
      - {oval: 0 2 9, repeat: 7 16 0, ink: red.1, shade: 0 2, edge: ink}
      - {line: M30 18 Q48 6 66 20 M34 22 Q48 13 60 21, ink: white}
      - draw:
          - {path: M-2 0 V-22 L0 -26 L2 -22 V0, ink: silver.2, shade: 2 0, edge: ink}
          - {line: M0 0 V7, width: 2.6, ink: red.0, edge: ink}
          - {line: M-4 0 H4, width: 2.4, ink: gold.1, edge: ink}
        at: 58 26
        turn: -65
      - {use: general, with: {side: red, face: worried}, at: 0 32}
      - {use: general, with: {side: black, face: happy}, at: 48 32}
      - {use: mood-worried, at: 46 54}
      - {rect: 0 80 96 16, ink: red.0, light: 0 8, edge: ink}
      - {oval: 0 0 5 4, at: [43 78, 53 78, 48 73], ink: white, edge: ink}
      - {path: M34 80 H62 Q58 87 48 87 Q38 87 34 80, ink: gold.1, shade: 0 2, edge: ink}
      - {use: cup, at: [18 86, 78 86]}
      - {use: card-frame}

  legend-pengcheng:
    kind: inset
    draw:
      - {rect: 0 0 96 56, ink: morning.2, fade: 0 4 0 36 2}
      - {rect: 0 32 96 24, ink: earth.1, edge: ink}
      - {rect: 2 28 5 5, repeat: 12 8 0, ink: earth.1, light: 0 1}
      - {line: M0 39 H95 M0 47 H95, tone: -1}
      - {rect: 18 18 28 12, ink: red.1, edge: ink}
      - {rect: 22 22 4 6, repeat: 3 8 0, ink: ink}
      - {use: roof, with: {roof: slate}, at: 32 19, scale: 0.45}
      - {path: M23 56 V46 Q32 34 41 46 V56, ink: ink}
      - {rect: 0 56 96 40, ink: earth.3}
      - {use: banner, with: {side: black}, at: 88 62, scale: -0.85 0.85}
      - {use: horse, with: {side: black, face: neutral}, at: 98 46, scale: -1 1}
      - {oval: 0 0 4 2.6, at: [24 72, 46 70, 28 90, 51 90], ink: white}
      - {use: recruit, with: {side: red}, at: [14 72, 36 68, 17 92, 40 89]}
      - {pixels: [.w, ww, ww], ink: white, at: [22 54, 44 51, 25 75, 48 73]}
      - {use: card-frame}

  legend-canal:
    kind: inset
    draw:
      - {rect: 0 0 96 32, ink: day.2, fade: 0 0 0 28 2}
      - {use: cloud, with: {cloud: cloud}, at: 48 17, scale: 0.6}
      - {rect: 0 28 96 68, ink: grass.2}
      - {path: M45 28 H51 Q54 50 68 96 H28 Q42 50 45 28, ink: water.2, edge: grass.0}
      - {line: M46 46 H50 M42 76 H48 M50 84 H58 M38 89 H44, ink: white}
      - {use: tent, with: {side: red}, at: 21 54, scale: 0.58}
      - {use: tent, with: {side: black}, at: 75 54, scale: 0.58}
      - {rect: 32 62 32 16, ink: canvas.2, edge: ink}
      - {line: M38 65 V72 M43 65 V74 M48 65 V70 M53 65 V74 M58 65 V71, ink: bark.1}
      - {rect: 36 73 4 4, ink: red.1}
      - {rect: 56 73 4 4, ink: black.1}
      - {rect: 29 59 3 22, mirror: 48, ink: gold.1, edge: ink}
      - {use: recruit, with: {side: red}, at: [22 82, 11 90]}
      - {use: recruit, with: {side: black}, at: [74 82, 85 90]}
      - {use: card-frame}

  legend-songs:
    kind: inset
    draw:
      - {rect: 0 0 96 56, ink: night.1, fade: 0 0 0 48 2}
      - {use: stars, with: {ink: white}}
      - {oval: 74 19 10, ink: gold.2}
      - {oval: 79 15 9, ink: night.2, fade: 0 0 0 48 2, tone: -1}
      - {path: M0 50 Q48 40 96 50 V96 H0, ink: grass-night.2, glow: 48 66 44 20 1.6}
      - {use: tent, with: {side: black}, at: 48 66, scale: 0.75}
      - {use: recruit, with: {side: red}, at: [12 62, 14 82, 30 91], mirror: 48}
      - {use: recruit, with: {side: black}, at: 48 78}
      - {use: note, at: [8 36, 20 27, 22 66, 68 66, 80 37]}
      - {use: card-frame}

  legend-river:
    kind: inset
    draw:
      - {rect: 0 0 96 48, ink: dawn.2, fade: 0 4 0 40 3}
      - {oval: 22 40 11, ink: white}
      - {use: range, with: {rock: far-dawn}, at: 0 48, scale: 0.75 0.4}
      - {rect: 0 48 96 48, ink: dawn.3, fade: 0 48 0 88 -2}
      - {line: M12 51 H32 M16 55 H28 M19 59 H25 M50 84 H66 M72 88 H84, ink: dawn.5}
      - {use: horse, with: {side: black, face: worried}, at: 86 24, scale: -1 1}
      - {use: hull, at: 63 76, scale: 1.02 1.3}
      - {path: M0 78 Q20 76 34 86 Q44 90 46 96 H0, ink: black.0}
      - draw:
          - {path: M-9 0 Q-8 -12 -4 -16 H4 Q8 -12 8 0 Z, ink: black.1, shade: -3 0, edge: ink}
          - {line: M4 -13 L10 -19, width: 3, ink: black.1, edge: ink}
          - {oval: 11 -21 1.8, ink: skin.1, edge: ink}
          - {oval: 0 -20 5.4 5, ink: ink}
          - {path: M-5 -23 L-7 -31 L-3 -27 L0 -33 L3 -27 L7 -31 L5 -23, ink: silver.1, edge: ink}
        at: 17 86
      - {use: card-frame}

  legend-han:
    kind: inset
    draw:
      - {rect: 0 0 96 56, ink: flame.3}
      - {use: rays, at: 48 40}
      - {use: pavilion, with: {roof: tile}, at: 48 50, scale: 0.7}
      - {rect: 0 50 96 46, ink: grass.2}
      - {line: M0 57 H95 M0 68 H95 M0 82 H95, ink: grass.1}
      - {pixels: [y.y.y, y.y.y, .ggg., ..g..], key: {y: gold.2, g: grass.1}, at: [4 53, 0 64, 4 78, 0 88], repeat: 12 8 0}
      - {use: general, with: {side: red, face: happy}, at: 24 46}
      - {use: recruit, with: {side: red}, at: 13 78}
      - {use: recruit, with: {side: black}, at: 83 78}
      - {use: card-frame}

  legend-board:
    kind: inset
    draw:
      - {rect: 0 0 96 96, ink: maple.4}
      - {line: M0 0 V95, at: 19 0, repeat: 3 28 0, ink: maple.0}
      - {line: M0 17 H95 M0 77 H95, ink: maple.0}
      - {rect: 0 37 96 21, ink: river.2, edge: maple.0}
      - {glyph: 楚, ink: cloth.1, at: 12 42}
      - {glyph: 河, ink: cloth.1, at: 27 42}
      - {glyph: 漢, ink: cloth.1, at: 58 42}
      - {glyph: 界, ink: cloth.1, at: 73 42}
      - {pixels: [.kk....., k..kk.kk], ink: river.3, at: [42 43, 46 51]}
      - {use: face-up-large, with: {side: black, mark: character-black-general}, at: 34 5}
      - {use: face-up-large, with: {side: red, mark: character-red-general}, at: 34 63}
      - {use: face-up-medium, with: {side: black, mark: character-black-soldier}, at: [10 8, 66 8]}
      - {use: face-up-medium, with: {side: red, mark: character-red-soldier}, at: [10 68, 66 68]}
      - {use: card-frame}
