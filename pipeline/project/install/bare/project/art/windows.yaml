# The frames and the small sprites. docs/art.md explains recipes, and how a PNG replaces one.
version: 1

colours:
  ink: "#202838"
  white: "#f8f8f8"
  cream: "#f8f8e8"
  night: "#203850"
  teal: ["#106878", "#30a8a8", "#90e0d8"]
  gold: ["#c08020", "#f8d058", "#f8f0a8"]
  orange: ["#b83818", "#f08030", "#f8b060"]

parts:
  arrow: [{path: M-3 -5.6 L4.4 0 L-3 5.6 Z, ink: gold.1, light: 1, shade: 0 1, edge: ink}]

pictures:
  # Each is cut into 3×3 tiles: corners, edges and the fill.
  window-paper:
    kind: window
    draw:
      - {rect: 1 1 22 22 3, ink: teal.1, shade: 1, light: 1, edge: ink}
      - {rect: 4 4 16 16, ink: cream}
  window-dark:
    kind: window
    draw:
      - {rect: 1 1 22 22 3, ink: gold.1, shade: 1, light: 1, edge: ink}
      - {rect: 3 3 18 18 1, ink: night}
  window-paper-plate:
    kind: window
    draw: [{rect: 1 1 22 22 2, ink: teal.1, edge: ink}, {rect: 2 2 20 20, ink: cream}]
  window-dark-plate:
    kind: window
    draw: [{rect: 1 1 22 22 2, ink: gold.1, edge: ink}, {rect: 2 2 20 20, ink: night}]

  pointer:
    kind: sprite
    draw: [{path: M4 2.5 L12 8 L4 13.5 L5.5 8 Z, ink: orange.1, light: 0 1, shade: 0 1, edge: ink}]
  next-page:
    kind: sprite
    size: [8, 8]
    draw: [{pixels: [., kkkkkkkk, kllllllk, .kooook., ..kook.., ...kk...], key: {k: ink, l: orange.2, o: orange.1}}]
  arrow-right: {kind: sprite, draw: [{use: arrow, at: 8 8}]}
  arrow-left: {kind: sprite, draw: [{use: arrow, at: 8 8, scale: -1 1}]}
  arrow-up: {kind: sprite, draw: [{use: arrow, at: 8 8, turn: -90}]}
  arrow-down: {kind: sprite, draw: [{use: arrow, at: 8 8, turn: 90}]}
