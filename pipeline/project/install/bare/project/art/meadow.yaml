# The backdrop.
version: 1

colours:
  sky: ["#58a8e8", "#78c0f0", "#98d8f8", "#c0e8f8", "#e0f8f8"]
  grass: ["#287048", "#409050", "#68b058", "#98d068", "#c8e888"]
  bark: ["#583828", "#885838"]

parts:
  cloud:
    - {oval: 0 0 22 6, ink: white}
    - {oval: 0 0 9 7, at: [-8 -5, 6 -7], ink: white}
  tree:
    - {rect: -3 -22 6 24, ink: bark.1, shade: 2 0}
    - draw: [{oval: 0 0 14 11, at: [0 -40, -11 -28, 11 -28], ink: grass.1, light: 2, shade: 2}]
      edge: grass.0
  flower:
    - {pixels: [.w., wgw, .w.], key: {w: white, g: gold.1}}

pictures:
  meadow:
    kind: backdrop
    draw:
      - {rect: 0 0 256 128, ink: sky.0, fade: 0 0 0 104 4}
      - {oval: 240 14 10, ink: gold.2, edge: gold.1}
      - {use: cloud, at: [56 15, 196 80]}
      - {path: M0 96 Q56 48 128 100 Q200 80 256 96 V224 H0, ink: grass.3, light: 0 2}
      - {path: M0 120 Q96 104 160 116 Q216 104 256 108 V224 H0, ink: grass.2, light: 0 2}
      - {use: tree, at: 24 118}
      - {oval: 226 122 28 7, ink: sky.1, light: 0 -2, edge: grass.1}
      - {use: flower, at: [10 140, 34 164, 18 196], repeat: 2 208 8}

