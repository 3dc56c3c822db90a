# Each is cut into 3×3 tiles: corners, edges and the fill. A plate's bottom is its top upside down.
version: 1

colours:
  dusk: ["#281820", "#382028", "#583038"]

parts:
  window-studs:
    - {pixels: [.kkkk, kyyyg, kyrrg, kyrgk, kggk.], key: {k: ink, y: gold.2, g: gold.1, r: red.0}, mirror: 12}
  window-corners:
    - {use: window-studs}
    - {use: window-studs, at: 0 24, scale: 1 -1}

pictures:
  window-paper:
    kind: window
    draw:
      - {rect: 1 1 22 22, ink: red.1, shade: 1, light: 1, edge: ink}
      - {rect: 3 3 18 18, ink: gold.0}
      - {rect: 4 4 16 16, ink: paper.2}
      - {use: window-corners}

  window-dark:
    kind: window
    draw:
      - {rect: 1 1 22 22, ink: gold.1, shade: 1, light: 1, edge: ink}
      - {rect: 2 2 20 20, ink: gold.0}
      - {rect: 3 3 18 18, ink: dusk.0}
      - {rect: 4 4 16 16, ink: dusk.1}
      - {use: window-corners}

  window-paper-plate:
    kind: window
    draw:
      - {rect: 1 1 22 22 2, ink: red.1, edge: ink}
      - {rect: 2 2 20 20, ink: paper.2}

  window-dark-plate:
    kind: window
    draw:
      - {rect: 1 1 22 22 2, ink: gold.1, edge: ink}
      - {rect: 2 2 20 20, ink: dusk.1}
