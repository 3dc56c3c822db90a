# The mahjong table, in a tea room. engine/needs/mahjong.yaml has the same places: change both together.
version: 1

parts:
  tea-room:
    - {rect: 0 0 256 56, ink: canvas.1, fade: 0 24 0 -8 -1}
    - draw:
        - {oval: 0 32 27, ink: morning.2, fade: 0 8 0 52 3}
        - {oval: 0 32 28, width: 3, ink: wood.1, light: 1, shade: 1, edge: bark.0}
      at: [48 0, 128 0, 208 0]
    - {rect: 0 0 7 56, mirror: 128, ink: red.1, shade: 2 0, light: 1 0, edge: bark.0}
    - {use: lantern, at: [87 8, 167 8]}
  rival-rack:
    - {rect: 1 80 78 19 3, tone: -1}
    - {rect: 1 76 78 21 3, ink: maple.3, shade: 0 2, edge: walnut.0}
  stacked-disc:
    - draw:
        - {oval: 7.5 12 6.6 3, ink: gold.2}
        - {oval: 7.5 11 6.6 3, ink: jade.2}
      edge: ink

pictures:
  mahjong:
    kind: backdrop
    reserve: 512
    draw:
      - {use: tea-room}
      - {rect: 0 52 256 172, ink: walnut.3, light: 0 1, edge: walnut.0}
      - {rect: 4 68 248 136 4, ink: cloth.3, edge: walnut.0}
      - {pixels: [k, ., ., ., ....k], ink: cloth.2, at: 8 72, repeat: [30 8 0, 16 0 8]}
      - {use: brass-corner, at: 1 223, scale: 1 -1, mirror: 128}
      - {use: rival-rack, at: [8 0, 88 0, 168 0]}
      - {rect: 9 102 238 49 5, ink: cloth.2, edge: cloth.4}
      - {rect: 10 156 160 34 4, tone: -1}
      - {rect: 9 153 160 35 4, ink: maple.4, grain: 28 1.3 0.5, tone: -0.3, dither: 0, light: 1, shade: 0 3, edge: walnut.0}
      - {rect: 175 152 72 38 2, ink: cloth.1, edge: cloth.4}
      - {oval: 199.5 179.5 6.5, repeat: 2 24 0, ink: cloth.0, edge: cloth.2}

  wall-1: {kind: sprite, draw: [{use: stacked-disc}]}
  wall-2: {kind: sprite, draw: [{use: stacked-disc, at: [0 0, 0 -2]}]}
  wall-3: {kind: sprite, draw: [{use: stacked-disc, at: [0 0, 0 -2, 0 -4]}]}
  wall-4: {kind: sprite, draw: [{use: stacked-disc, at: [0 0, 0 -2, 0 -4, 0 -6]}]}
  plus: {kind: sprite, draw: [{line: M7.5 3 V12 M3 7.5 H12, width: 3, ink: gold.1, light: 1, edge: ink}]}
