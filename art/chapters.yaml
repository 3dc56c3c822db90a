# The story's backdrops. A scene's page covers them from y 128 down.
version: 1

colours:
  tent-night: ["#303050", "#585070", "#987878", "#d8a878", "#f8d898"]
  earth-dawn: ["#785068", "#a87078", "#d09880", "#e8b890", "#f8d8a0"]
  mist: ["#8898b8", "#a0b0c8", "#b8c8d8", "#d0d8e0", "#e8e8f0", "#f8f8f8"]
  mist-green: ["#588880", "#78a898", "#98c0b0", "#b8d0c8", "#d0d8e0"]

parts:
  day-sky: [{rect: 0 0 256 112, ink: day.0, fade: 0 0 0 88 4}]
  pebbles: [{pixels: [.ll, kkkk....l, ........kkk], tone: -1}]
  meadow-grass:
    - {use: tuft, at: [12 156, 52 172, 28 196, 76 212], repeat: 3 88 0}
    - {use: daisy, with: {ink: white}, at: [34 162, 10 178, 66 194], repeat: 3 88 0}

pictures:
  # The recruits' camp.
  chapter-1:
    kind: backdrop
    draw:
      - {use: day-sky}
      - {use: cloud, with: {cloud: cloud}, at: [48 32, 200 24]}
      - {use: cloud, with: {cloud: cloud}, at: 128 20, scale: 0.6}
      - {use: range, with: {rock: far}, at: 0 88, mirror: 128}
      - {use: bush, with: {crown: leaf}, at: 8 87, repeat: 11 24 0}
      - {rect: 0 88 256 136, ink: grass.3, fade: 0 92 0 170 -1}
      - {use: stake, at: [4 98, 156 98], repeat: 13 8 0}
      - {rect: 0 100 256 124, grain: 12 2 0.68, dither: 0}
      - {path: M108 88 H148 Q152 108 176 122 Q204 140 212 170 Q218 196 244 224 H12 Q38 196 44 170 Q52 140 80 122 Q104 108 108 88, ink: earth.3, shade: 0 -2, edge: grass.1}
      - {line: M118 100 Q114 140 88 224, mirror: 128, width: 1 4, tone: -1}
      - {use: pebbles, at: [124 108, 136 128, 92 132, 172 148, 116 164, 148 188, 60 204]}
      - {rect: 102 54 5 46, mirror: 128, ink: red.1, light: 1 0, shade: 1 0, edge: bark.0}
      - {rect: 98 62 60 4, ink: red.1, shade: 0 1, edge: bark.0}
      - {use: roof, with: {roof: slate}, at: 128 57, scale: 0.72 0.6}
      - {use: tent, with: {side: red}, at: 44 116}
      - {use: tent, with: {side: black}, at: 216 124, scale: 1.1}
      - {use: banner, with: {side: red}, at: 86 114, scale: -0.9 0.9}
      - {use: banner, with: {side: black}, at: 170 114, scale: 0.9}
      - {use: drum, at: 168 138, scale: 0.9}
      - {use: bush, with: {crown: leaf}, at: [4 150, 252 156, 6 222, 250 222], scale: 1.3}
      - {use: tuft, at: [12 132, 30 140, 244 140, 228 168, 20 180, 236 204, 12 212]}

  # The stables and the meadow.
  chapter-2:
    kind: backdrop
    draw:
      - {use: day-sky}
      - {use: cloud, with: {cloud: cloud}, at: 64 28, scale: 1.2}
      - {use: cloud, with: {cloud: cloud}, at: [152 20, 124 52], scale: 0.6}
      - {use: range, with: {rock: far}, at: -30 88, scale: 1.4 0.9}
      - {path: M0 84 Q40 64 100 84 Q170 56 256 72 V120 H0, ink: grass.2, light: 0 2}
      - {use: pine, with: {crown: leaf}, at: [62 80, 76 84, 88 86], scale: 0.55}
      - {path: M0 104 Q70 84 150 100 H256 V224 H0, ink: grass.3, light: 0 2, fade: 0 130 0 200 -1}
      - {rect: 0 108 256 116, grain: 12 2 0.68, dither: 0}
      - {path: M176 122 Q150 128 120 126 Q70 126 90 144 Q130 170 90 224 H150 Q176 166 124 142 Q116 136 150 136 Q200 136 216 122, ink: earth.3, shade: 0 -2}
      - {use: pony, with: {side: black}, at: 130 98, scale: -0.6 0.6}
      - {use: fence, at: 0 116, repeat: 6 24 0}
      - {use: tree, with: {crown: petal}, at: 32 110, scale: 1.35}
      - {rect: 152 76 96 48, ink: wood.1, edge: bark.0}
      - {line: M152 83 H247, repeat: 6 0 8, tone: -1}
      - {rect: 160 88 32 36, repeat: 2 48 0, ink: bark.0}
      - {oval: 224 108 14 9, ink: gold.1, light: 1 2}
      - {use: pony, with: {side: red}, at: 172 120, scale: 1.1}
      - {rect: 152 96 8 24, ink: wood.1}
      - {line: M152 99 H159, repeat: 3 0 8, tone: -1}
      - {rect: 160 108 32 16, repeat: 2 48 0, ink: red.1, light: 0 1, edge: bark.0}
      - {line: M161 110 L190 122 M161 122 L190 110, repeat: 2 48 0, ink: canvas.2}
      - {rect: 152 78 96 6, tone: -1}
      - {path: M140 80 L160 48 H240 L260 80 Z, ink: gold.1, light: 0 2, shade: 0 3, edge: bark.1}
      - {line: M0 0 L-1 4, at: [162 54, 158 62, 154 70], repeat: 12 8 0, ink: gold.0, inside: true}
      - {rect: 156 45 88 5 2, ink: wood.1, light: 0 1, edge: bark.0}
      - {use: haystack, at: [138 124]}
      - {use: daisy, with: {ink: white}, at: [60 122, 72 130, 12 126, 226 134, 244 130, 44 136]}
      - {use: meadow-grass}
      - {use: bush, with: {crown: leaf}, at: [6 222, 250 160], scale: 1.3}

  # The tea tent at night.
  chapter-3:
    kind: backdrop
    draw:
      - {rect: 0 0 256 112, ink: night.0, fade: 0 0 0 96 3, glow: 216 28 48 48 2}
      - {use: stars, with: {ink: canvas.2}, at: [0 0, 96 0, 168 8]}
      - {oval: 216 28 13, ink: flame.4, shade: 2}
      - {oval: 0 0 2.4, at: [212 24, 220 32], ink: flame.3}
      - {use: range, with: {rock: far-night}, at: 0 104, mirror: 128}
      - {rect: 0 104 256 120, ink: grass-night.1, glow: 128 134 130 44 4}
      - {use: pine, with: {crown: grass-night}, at: [10 112, 30 108, 228 108, 248 114], scale: 1.3}
      - {path: M52 132 L60 70 H196 L204 132 Z, ink: tent-night.1, glow: 128 100 110 80 3, edge: night.0}
      - {path: M72 132 Q84 104 92 72 H164 Q172 104 184 132, ink: flame.1, glow: 128 92 80 70 3}
      - {rect: 72 122 112 10, ink: wood.1, inside: true}
      - {path: M92 72 H124 Q104 96 80 106 Q80 120 84 132 H68 Q70 116 74 104 Z, mirror: 128, ink: red.1, shade: 2 1, edge: red.0}
      - {rect: 72 103 10 3, mirror: 128, ink: gold.1}
      - {oval: 56 71 6.2, repeat: 13 12 0, ink: red.1, shade: 0 2, edge: night.0}
      - {path: M46 70 Q104 58 128 28 Q152 58 210 70 Z, ink: tent-night.1, fade: 0 36 0 70 1.6, light: -2 1, edge: night.0}
      - {line: M127 30 Q114 58 82 69 M127 30 Q122 56 112 69, mirror: 128, tone: -1, inside: true}
      - {oval: 128 26 3, ink: gold.1, shade: 1}
      - {rect: 102 120 4 10, mirror: 128, ink: bark.0}
      - {rect: 96 116 64 4 1, ink: bark.1, light: 0 1, edge: bark.0}
      - {use: teapot, at: 127 115}
      - {use: cup, at: [106 115, 151 115]}
      - {use: steam, at: [143 100]}
      - {use: lantern, at: [46 80, 209 80]}
      - {pixels: [.k, kyk, .k], key: {k: grass-night.3, y: flame.3}, at: [20 124, 34 96, 230 128, 240 92, 216 138]}
      - {use: tuft, at: [12 156, 52 140, 28 196, 76 212], repeat: 3 88 0}

  # The river.
  chapter-4:
    kind: backdrop
    draw:
      - {use: day-sky}
      - {use: cloud, with: {cloud: cloud}, at: [104 28, 216 20], scale: 0.8}
      - {use: peak, with: {rock: far}, at: [72 88, 128 88, 184 88], scale: 0.9 0.7}
      - {use: peak, with: {rock: near}, at: [24 88, 232 88]}
      - {use: peak, with: {rock: near}, at: [200 88, 56 88], scale: 0.7 0.6}
      - {use: birds, with: {ink: white}, at: 148 30}
      - {rect: 0 86 256 6, ink: grass.3, shade: 0 2}
      - {rect: 0 92 256 132, ink: water.3, fade: 0 92 0 170 -2}
      - {line: M0 0 H11 M18 5 H23 M34 12 H48, at: [4 97, 20 121, 4 145], repeat: 4 64 0, tone: 1}
      - {path: M96 110 H112 Q118 124 144 124 Q170 124 176 110 H192 Q176 134 144 134 Q112 134 96 110, tone: -1}
      - {path: M84 110 Q144 50 204 110 H172 Q168 92 144 92 Q120 92 116 110, ink: stone.2, shade: 0 2, edge: stone.0}
      - {line: M92 105 H112 M104 99 H118 M116 93 H126 M104 105 V109 M110 99 V104 M122 87 V92 M134 83 V88, mirror: 144, ink: stone.1, inside: true}
      - {line: M113 108 Q118 88 143 88 Q169 88 174 108 M143 88 V91 M128 90 L130 94 M158 90 L156 94 M118 98 L121 100 M168 98 L165 100, ink: stone.1}
      - {line: M86 101 Q144 41 202 101, width: 2.4, ink: red.1, light: 0 1, edge: red.0}
      - {rect: 0 0 3 12, at: [86 97, 103 83, 122 72, 142.5 68], mirror: 144, ink: red.1, light: 1, edge: red.0}
      - {path: M0 106 Q50 100 92 108 Q100 116 70 122 Q40 128 44 144 Q30 160 0 164, ink: grass.2, light: 0 3, shade: 0 3}
      - {path: M256 104 Q220 102 196 108 Q192 114 216 118 Q240 120 256 128, ink: grass.2, light: 0 3, shade: 0 3}
      - {use: bush, with: {crown: leaf}, at: [236 108, 20 112]}
      - {use: boat, at: 212 138, scale: 0.8}
      - {use: lotus, at: [84 134, 104 140, 64 172, 180 168]}
      - {path: M0 190 Q60 180 120 194 Q180 206 256 188 V224 H0, ink: grass.2, light: 0 3}
      - {use: reeds, with: {ink: leaf.1}, at: [60 128, 248 196, 8 196]}
      - {line: M-4 14 Q20 0 60 2, width: 5 2, ink: bark.1}
      - {use: willow-strand, at: [3 10, 12 20, 12 -8, 22 6, 32 -4, 42 -2, 52 -14, 3 -14, 62 -22]}

  # The palace.
  chapter-5:
    kind: backdrop
    draw:
      - {rect: 0 0 256 112, ink: morning.0, fade: 0 0 0 96 4.4}
      - {use: cloud, with: {cloud: cloud-warm}, at: [32 32, 224 40]}
      - {rect: 0 88 256 28, ink: red.1, shade: 0 -4}
      - {rect: 0 82 256 6, ink: tile.2, shade: 0 1, edge: bark.0}
      - {line: M1 82 V86, repeat: 64 4 0, tone: -1}
      - {rect: 0 112 256 112, ink: stone.2}
      - {line: M0 135 H255 M0 151 H255 M0 175 H255 M0 207 H255, ink: stone.1}
      - {line: M96 120 L64 224 M64 120 L0 224 M32 120 L-64 224, mirror: 128, ink: stone.1}
      - {use: pavilion, with: {roof: tile}, at: 128 68, scale: 1.05 0.9}
      - {use: pavilion, with: {roof: tile}, at: 128 108, scale: 1.7 1.15}
      - {rect: 116 84 24 24, ink: red.1, edge: bark.0}
      - {rect: 119 87 1 1, repeat: [3 3 0, 5 0 4], mirror: 128, ink: gold.2}
      - {line: M128 84 V107, ink: bark.0}
      - {rect: 40 108 176 16, ink: stone.2, light: 0 2, shade: 0 2, edge: stone.0}
      - {rect: 40 101 64 2, mirror: 128, ink: stone.3, edge: stone.0}
      - {rect: 40 98 3 10, repeat: 6 12 0, mirror: 128, ink: stone.3, edge: stone.0}
      - {path: M106 108 H150 L158 128 H98 Z, ink: stone.3, edge: stone.0}
      - {path: M118 108 H138 L142 128 L168 224 H88 L114 128, ink: red.1, edge: gold.1}
      - {line: M96 111 H160, repeat: 5 0 4, tone: -1}
      - {use: urn, at: [80 140, 176 140]}
      - {use: lantern, at: [56 76, 199 76], scale: 0.7}
      - {use: tree, with: {crown: petal}, at: [14 134, 242 134], scale: 1.1}

  # The training ground at dawn.
  chapter-6:
    kind: backdrop
    draw:
      - {rect: 0 0 256 104, ink: dawn.0, fade: 0 0 0 92 5, glow: 128 80 90 60 2}
      - {oval: 128 76 20, ink: flame.4, edge: dawn.6}
      - {use: cloud, with: {cloud: cloud-dawn}, at: [48 32, 208 24], scale: 1.2 0.8}
      - {use: birds, with: {ink: far-dawn.0}, at: 156 40}
      - {use: range, with: {rock: far-dawn}, at: 0 100, mirror: 128}
      - {rect: 0 100 256 124, ink: earth-dawn.3, fade: 0 104 0 190 -1, glow: 128 100 60 110 1.6}
      - {use: fence, at: [0 108, 160 108], repeat: 4 24 0}
      - {rect: 96 91 4 17, ink: wood.1, light: 1, shade: 1 0}
      - {oval: 0 0 13 4, at: [34 128, 73 122, 163 126], tone: -1}
      - {path: M184 130 L192 138 H240 L226 130, tone: -1}
      - {use: target, at: 38 126, scale: 1.15}
      - {use: target, at: 76 120, scale: 0.9}
      - {use: spear, at: 192 128, repeat: 4 8 0}
      - {path: M184 130 V106 H226 V130 H223 V124 H187 V130 M187 109 V121 H223 V109, ink: wood.1, light: 0 1, edge: bark.0}
      - {use: banner, with: {side: red}, at: 8 122, scale: 1.2}
      - {use: banner, with: {side: red}, at: 246 122, scale: -1.2 1.2}
      - {use: drum, at: 160 124, scale: 0.8}
      - {use: tuft, at: [20 156, 52 172, 28 196, 76 212], repeat: 3 88 0}
      - {use: pebbles, at: [112 124, 132 136, 92 140, 152 180]}

  # The same river, early in the morning.
  river-fog:
    kind: backdrop
    draw:
      - {rect: 0 0 256 224, ink: mist.1, fade: 0 0 0 80 3}
      - {oval: 192 24 12, ink: flame.4, edge: mist.4}
      - {use: peak, with: {rock: mist}, at: [72 88, 184 88], scale: 0.9 0.7}
      - {use: peak, with: {rock: mist-green}, at: [24 88, 232 88]}
      - {rect: 0 88 256 136, ink: mist.4, fade: 0 88 0 128 -2}
      - {path: M68 104 Q128 44 188 104 H156 Q152 86 128 86 Q104 86 100 104, ink: mist.2, shade: 0 2, edge: mist.0}
      - {line: M70 95 Q128 35 186 95, width: 2.4, ink: cloud-dawn.0}
      - {rect: 0 0 3 12, at: [70 91, 87 77, 106 66, 126.5 62], mirror: 128, ink: cloud-dawn.0}
      - {rect: 0 0 72 6 3, at: [-16 48, 104 40, 200 56, 24 72, 168 80, 64 96, 144 104], ink: mist.5}
      - {rect: 0 0 40 4 2, at: [16 44, 128 36, 216 52, 48 68, 192 76], ink: mist.5}
      - {rect: 0 120 256 104, ink: mist-green.1, light: 0 2}
      - {use: reeds, with: {ink: mist-green.0}, at: [8 124, 248 124]}
      - {use: willow-strand, at: [3 -6, 12 -14, 22 -24]}

  # Inside the tea tent.
  tea-tent:
    kind: backdrop
    draw:
      - {rect: 0 0 256 224, ink: tent-night.3, glow: 128 64 150 90 1}
      - {rect: 14 0 2 112, repeat: 4 32 0, mirror: 128, tone: -1}
      - {path: M96 112 Q112 70 120 28 H136 Q144 70 160 112, ink: night.2, fade: 0 40 0 110 1}
      - {pixels: [.k, kkk, .k], ink: flame.3, at: [124 44, 133 62, 118 76]}
      - {path: M88 24 H128 Q116 60 100 76 Q104 96 100 112 H84 Q84 92 92 76 Z, mirror: 128, ink: red.1, shade: 2 1, edge: red.0}
      - {rect: 90 73 11 3, mirror: 128, ink: gold.1}
      - {rect: 0 0 256 16, ink: red.1}
      - {oval: 8 16 8, repeat: 16 16 0, ink: red.1, shade: 0 2, edge: red.0}
      - {rect: 0 0 256 16, ink: red.1}
      - {rect: 0 10 256 2, ink: gold.1}
      - {use: lantern, at: [71 32, 184 32]}
      - {rect: 8 64 48 3, mirror: 128, ink: wood.1, light: 0 1, edge: bark.0}
      - {use: teapot, at: 23 63}
      - {use: cup, at: [47 63, 243 63]}
      - {use: buns, at: 220 63}
      - {rect: 0 112 256 112, ink: wood.1, light: 0 1}
      - {line: M0 119 H255, repeat: 7 0 16, tone: -1}
