# Things that people make, for the scenes. What stands on the ground has its origin at the middle of its foot.
version: 1

colours:
  canvas: ["#b89878", "#e8d8a8", "#f8f0d8"]
  tile: ["#b06818", "#e09828", "#f8c848", "#f8e878"]
  slate: ["#202848", "#384878", "#6080b8", "#90a8d0"]
  stone: ["#787890", "#a8a8b0", "#d0c8c0", "#f0e8d8"]

parts:
  # $side is the colour of the cloth.
  tent:
    - {oval: 4 0 34 4, tone: -1}
    - {line: M0 -40 V-52, ink: bark.0}
    - {path: M1 -52 L11 -49 L1 -45, ink: $side.1}
    - {path: M-27 0 L-24 -20 H24 L27 0 Z, ink: canvas.2, shade: 10 0, edge: bark.1}
    - {line: M-14 -18 L-15 -1, mirror: 0, tone: -1}
    - {path: M-8 0 Q-3 -8 0 -19 Q3 -8 8 0, ink: bark.0}
    - {path: M-12 0 Q-9 -8 0 -19 Q-3 -6 -8 0, mirror: 0, ink: $side.1}
    - {oval: -24 -20 4.2, repeat: 7 8 0, ink: $side.1, shade: 1, edge: $side.0}
    - {path: M-29 -21 Q-10 -28 0 -41 Q10 -28 29 -21 Z, ink: canvas.2, shade: 9 0, edge: bark.1}
    - {path: M0 -41 Q-7 -28 -17 -21 H-9 Q-3 -29 0 -41, mirror: 0, ink: $side.1, inside: true}
  banner:
    - {rect: -1 -60 2 60, ink: bark.1, shade: 1 0}
    - {oval: 0 -61 2, ink: gold.1}
    - {path: M1 -58 Q9 -61 16 -57 Q22 -54 29 -55 L24 -49 L27 -45 L20 -43 L21 -38 L13 -39 L11 -34 L6 -37 L1 -34 Z, ink: trim-$side.1, edge: $side.0}
    - {path: M1 -56 Q9 -59 15 -55 Q19 -53 24 -53 Q16 -41 1 -38 Z, ink: $side.1, shade: 0 2}
    - {oval: 9 -49 3.2, ink: trim-$side.2}
  stake: [{path: M-3 0 V-16 L0 -21 L3 -16 V0, ink: wood.1, light: 1 0, shade: 1 0, edge: bark.0}]
  fence:
    - {rect: 0 -14 24 3, repeat: 2 0 6, ink: wood.1, light: 0 1, shade: 0 1}
    - {rect: 0 -17 4 17, ink: wood.1, light: 1, shade: 1 0}
  drum:
    - {line: M-9 0 L6 -16, mirror: 0, width: 2.4, ink: bark.1, edge: bark.0}
    - {oval: 3 -20 11, ink: red.1, shade: 2, edge: bark.0}
    - {oval: -1 -20 9 10, ink: canvas.2, shade: 1, edge: gold.0}
    - {line: M-1 -21 Q2 -23 1 -18 Q-2 -15 -5 -19 Q-6 -25 0 -26, ink: gold.0}
  target:
    - {line: M-9 0 L0 -24, mirror: 0, width: 2, ink: bark.1}
    - {oval: 0 -21 11, ink: gold.1, shade: 1, edge: bark.0}
    - {oval: 0 -21 8.5, ink: canvas.2}
    - {oval: 0 -21 6, ink: red.1}
    - {oval: 0 -21 4, ink: canvas.2}
    - {oval: 0 -21 2, ink: red.1}
  spear:
    - {line: M0 0 V-30, ink: bark.0}
    - {path: M0.5 -39 L3 -32 L0.5 -29 L-2 -32, ink: silver.2, shade: 1 0}
    - {rect: -1 -29 3 3, ink: red.1}
  haystack:
    - {oval: 2 0 17 3, tone: -1}
    - {path: M-15 0 Q-16 -14 0 -24 Q16 -14 15 0 Q0 3 -15 0, ink: gold.1, light: 2, shade: 4 1, edge: gold.0}
    - {line: M-8 -3 L-7 -9 M-1 -2 V-8 M5 -6 L4 -12 M-3 -13 L-2 -17, ink: gold.0}
  pony:
    - {line: M-10 -16 Q-17 -16 -16 -5, width: 3 2, ink: $side.1, edge: ink}
    - draw:
        - {line: M-8 -10 V-1 M-3 -10 V-1 M3 -10 V-1 M7 -10 V-1, width: 2.6, ink: coat-$side.1}
        - {oval: -1 -13 10 5.5, ink: coat-$side.1, shade: 0 1}
        - {line: M6 -15 L9 -23, width: 6, ink: coat-$side.1}
        - {line: M10 -24 L15 -21, width: 7 5, ink: coat-$side.1}
        - {path: M7 -26 L8 -32 L11 -26, ink: coat-$side.1}
      edge: ink
    - {line: M7 -27 Q4 -23 2 -18, width: 2.6, ink: $side.1}
    - {rect: 10 -25 1 2, ink: ink}
  urn:
    - {oval: 2 0 11 2.4, tone: -1}
    - {line: M-5 -6 L-6 -1, mirror: 0, width: 2.4, ink: jade.1, edge: bark.0}
    - {path: M-8 -16 H8 Q10 -4 0 -4 Q-10 -4 -8 -16, ink: jade.1, light: 2 0, shade: 2, edge: bark.0}
    - {rect: -10 -18 20 2, ink: gold.1, edge: bark.0}
  # It hangs from its origin.
  lantern:
    - {line: M0 -12 V2 M0 18 V26, ink: gold.0}
    - {rect: -3 1 7 18, ink: gold.1, edge: red.0}
    - {oval: 0.5 10 9 7, ink: flame.0, glow: -1 9 10 9 2.6, dither: 0, edge: red.0}
    - {oval: 0.5 10 4.5 7, width: 1, ink: flame.0}
    - {rect: -1 22 3 6, ink: red.1}

  # 100 wide at the eaves, which lie at the origin. $roof is the tiles' ramp.
  roof:
    - {path: M-52 -10 Q-46 -4 -42 -6 Q-32 -11 -28 -22 H28 Q32 -11 42 -6 Q46 -4 52 -10 Q50 1 40 1 H-40 Q-50 1 -52 -10, ink: $roof.2, shade: 0 2, edge: bark.0}
    - {line: M2 -21 V0 M6 -21 L7 0 M10 -21 L12 0 M14 -21 L17 0 M18 -21 L22 0 M22 -21 Q23 -10 28 0 M26 -20 Q28 -9 34 0 M33 -9 L40 0, mirror: 0, tone: -1, inside: true}
    - {path: M-33 -29 Q-30 -25 -26 -25 H26 Q30 -25 33 -29 Q33 -22 28 -22 H-28 Q-33 -22 -33 -29, ink: $roof.2, light: 0 1, edge: bark.0}
  pavilion:
    - {rect: -38 -30 76 30, ink: red.0}
    - {rect: -31 -21 12 14, repeat: 4 17 0, ink: gold.1, edge: bark.0}
    - {line: M-28 -21 V-8 M-23 -21 V-8 M-31 -17 H-20 M-31 -12 H-20, repeat: 4 17 0, ink: red.0}
    - {rect: -36 -30 4 30, repeat: 5 17 0, ink: red.1, light: 1 0}
    - {rect: -39 -29 78 4, ink: jade.1, shade: 0 1}
    - {rect: -35 -28 2 1, repeat: 12 6.2 0, ink: gold.2}
    - {use: roof, at: 0 -30}

  teapot:
    - {line: M8 -5 Q13 -6 15 -12, width: 3 2, ink: silver.2, edge: black.0}
    - {oval: -9 -7 4, width: 1.6, ink: silver.2, edge: black.0}
    - {oval: 0 -15 2, ink: black.2, edge: black.0}
    - {oval: 0 -6.5 9 7, ink: silver.2, shade: 2 1, edge: black.0}
    - {line: M-8 -8 Q0 -4 7 -8, ink: black.2, inside: true}
  cup: [{pixels: [kkkkkkk, kwwwwwk, kwbbbwk, .kwwwk., ..kkk..], key: {k: black.0, w: silver.2, b: black.2}, at: -3 -5}]
  buns:
    - {oval: 0 0 5 4, at: [-5 -8, 5 -8, 0 -13], ink: white, edge: bark.0}
    - {path: M-14 -6 H14 Q10 0 0 0 Q-10 0 -14 -6, ink: gold.1, shade: 0 2, edge: bark.0}
  broom:
    - {line: M0 -20 V-62, width: 3, ink: wood.1, edge: ink}
    - {path: M-4 -24 H4 Q8 -12 12 0 H-12 Q-8 -12 -4 -24, ink: gold.1, light: 2 0, shade: 3 0, edge: ink}
    - {line: M-2 -16 L-6 -1 M1 -16 V-1 M3 -14 L6 -1, ink: gold.0}
    - {rect: -5 -23 10 3, ink: red.1, edge: ink}
  steam: [{line: M0 0 Q-4 -4 0 -8 Q4 -12 0 -16, ink: canvas.2}]
  boat:
    - {path: M-12 -4 Q-11 -17 0 -17 H6 Q13 -15 13 -4, ink: gold.1, shade: 4 0, edge: bark.0}
    - {line: M-4 -16 Q-6 -10 -6 -5 M2 -16 Q0 -10 0 -5, ink: gold.0}
    - {use: hull}
  hull: [{path: M-30 -11 Q-18 -5 0 -5 Q18 -5 30 -10 Q24 2 14 2 H-14 Q-24 2 -30 -11, ink: wood.1, light: 0 1, shade: 0 2, edge: bark.0}]
  # A disc that lies on a table, seen from the side.
  lying-disc:
    - draw:
        - {oval: 0 -2 12 5, ink: disc-$side.0}
        - {rect: -12 -6 24 4, ink: disc-$side.1, shade: 4 0}
        - {oval: 0 -3 12 5, ink: disc-$side.1, shade: 4 0}
        - {oval: 0 -6 12 5, ink: disc-$side.2, light: 0 1}
      edge: ink
    - {oval: 0 -6 8 3, width: 1, ink: mark-$side}
