# Cursors and marks. Those that go round a disc centre on the pixel left of the middle, as the discs do.
version: 1

colours:
  sky-blue: ["#2060a8", "#48a8e8", "#90d0f8"]

parts:
  bracket:
    - pixels: [.kkkkkk., kwwwwwwk, kwrrrrwk, kwrrrrk., kwrrkk, kwrrk, kwwk, .kk]
      key: {k: red.0, w: white, r: red.1}
  small-bracket:
    - {pixels: [.kkkk., kllllk, klkkk., klk, klk, .k], key: {k: sky-blue.0, l: sky-blue.2}}
  # These put the part $corner in all four corners.
  corners-32:
    - draw: [{use: $corner, mirror: 15.5}]
    - {draw: [{use: $corner, mirror: 15.5}], at: 0 32, scale: 1 -1}
  corners-24:
    - draw: [{use: $corner, mirror: 11.5}]
    - {draw: [{use: $corner, mirror: 11.5}], at: 0 24, scale: 1 -1}
  bracket-in: [{use: bracket, at: 1 1}]
  bracket-medium-wide: [{use: bracket, at: 3 3}]
  small-bracket-in: [{use: small-bracket, at: 1 1}]

  arrow: [{path: M-3 -5.6 L4.4 0 L-3 5.6 Z, ink: gold.1, light: 1, shade: 0 1, edge: ink}]

pictures:
  cursor-medium: {kind: sprite, size: [24, 24], draw: [{use: corners-24, with: {corner: bracket}}]}
  cursor-medium-wide: {kind: sprite, size: [32, 32], draw: [{use: corners-32, with: {corner: bracket-medium-wide}}]}
  cursor-large: {kind: sprite, size: [32, 32], draw: [{use: corners-32, with: {corner: bracket-in}}]}
  cursor-large-wide: {kind: sprite, size: [32, 32], draw: [{use: corners-32, with: {corner: bracket}}]}
  last-medium: {kind: sprite, size: [24, 24], draw: [{use: corners-24, with: {corner: small-bracket-in}}]}
  last-large: {kind: sprite, size: [32, 32], draw: [{use: corners-32, with: {corner: small-bracket-in}}]}

  from:
    kind: sprite
    draw: [{oval: 7.5 7.5 2.8, ink: sky-blue.2, shade: 1, edge: sky-blue.0}]
  ring:
    kind: sprite
    draw:
      - {oval: 7.5 7.5 5.2, width: 2.3, ink: gold.2, edge: wood.0}
  rim-medium:
    kind: sprite
    size: [24, 24]
    draw:
      - {oval: 11.5 12 9.6 10, width: 2.2, ink: gold.2, fade: 6 6 20 20 -1, dither: 0, edge: wood.0}
  rim-large:
    kind: sprite
    size: [32, 32]
    draw:
      - {oval: 15.5 16 13.5 13.9, width: 2.4, ink: gold.2, fade: 8 8 26 26 -1, dither: 0, edge: wood.0}
  cross:
    kind: sprite
    draw:
      - {line: M3.5 3.5 L11.5 11.5 M11.5 3.5 L3.5 11.5, width: 2.8, ink: red.1, edge: white}

  pointer:
    kind: sprite
    draw: [{path: M4 2.5 L12 8 L4 13.5 L5.5 8 Z, ink: red.1, light: 0 1, shade: 0 1, edge: ink}]
  next-page:
    kind: sprite
    size: [8, 8]
    draw: [{pixels: [., kkkkkkkk, kllllllk, .krrrrk., ..krrk.., ...kk...], key: {k: ink, l: red.2, r: red.1}}]
  dot: {kind: sprite, size: [8, 8], draw: [{pixels: [.oo., oooo, oooo, .oo.], ink: wood.1, at: 2 2}]}
  dot-current: {kind: sprite, size: [8, 8], draw: [{oval: 4 4 3, ink: gold.1, light: 1}]}
  arrow-right: {kind: sprite, draw: [{use: arrow, at: 8 8}]}
  arrow-left: {kind: sprite, draw: [{use: arrow, at: 8 8, scale: -1 1}]}
  arrow-up: {kind: sprite, draw: [{use: arrow, at: 8 8, turn: -90}]}
  arrow-down: {kind: sprite, draw: [{use: arrow, at: 8 8, turn: 90}]}

  tick:
    kind: sprite
    draw: [{line: M3 8.5 L6.5 12 L13 3.5, width: 3, ink: jade.2, shade: 0 1, edge: jade.0}]
  lock:
    kind: sprite
    draw:
      - {line: M5 8 V5.5 Q5 2.5 8 2.5 Q11 2.5 11 5.5 V8, width: 2, ink: silver.1, edge: ink}
      - {rect: 3 7 10 7 1, ink: gold.1, light: 1, shade: 1, edge: ink}
      - {rect: 7 9 2 3, ink: ink}
  star:
    kind: sprite
    draw:
      - {path: M8 0.5 L10.3 5 L15.5 5.8 L11.8 9.5 L12.8 15 L8 12.3 L3.2 15 L4.2 9.5 L0.5 5.8 L5.7 5 Z, ink: gold.1, light: 1 2, edge: ink}
  thinking:
    kind: sprite
    draw:
      - {path: M4 2 H12 Q15 2 15 5 V8 Q15 11 12 11 H7 L3 15 V11 Q1 10 1 8 V5 Q1 2 4 2, ink: silver.2, shade: 0 1, edge: ink}
      - {rect: 4 5 2 2, repeat: 3 3 0, ink: ink}
