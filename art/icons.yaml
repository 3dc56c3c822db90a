# The hall's icons.
version: 1

pictures:
  icon-story:
    kind: sprite
    draw:
      - {oval: 8 10.5 5 4.2, ink: skin.1, edge: ink}
      - draw:
          - {rect: 7 1 2 3, ink: gold.1}
          - {path: M2 8 Q2 3 8 3 Q14 3 14 8, ink: red.1, light: 1}
          - {rect: 1 7 14 1, ink: gold.1}
        edge: ink
      - {rect: 5 10 1 2, mirror: 8, ink: ink}
      - {rect: 7 13 2 1, ink: red.1}
  icon-xiangqi:
    kind: sprite
    draw: [{use: face-up-small, with: {side: red, mark: character-red-general}}]
  icon-banqi:
    kind: sprite
    draw: [{use: back-small, with: {side: back}}]
  icon-mahjong:
    kind: sprite
    draw:
      - {oval: 8 5 4, ink: disc-back.2, light: 1, edge: disc-black.0}
      - {oval: 11 11 4, ink: disc-black.2, light: 1, edge: disc-black.0}
      - {oval: 5 11 4, ink: disc-red.2, shade: 1, edge: disc-black.0}
      - {rect: 4 10 2 2, ink: mark-red}
      - {rect: 11 10 2 2, ink: mark-black}
  icon-lessons:
    kind: sprite
    draw:
      - {rect: 1 5 14 9, ink: red.1, edge: ink}
      - {path: M2 3 Q6 2 8 4 Q10 2 14 3 V12 Q10 11 8 13 Q6 11 2 12 Z, ink: paper.2, edge: ink}
      - {line: M3 5 H5 M3 7 H6 M3 9 H6, mirror: 8, ink: wood.1}
      - {rect: 8 4 1 9, ink: paper.0}
  icon-puzzles:
    kind: sprite
    draw:
      - draw:
          - {rect: 2 5 10 9, ink: jade.2, shade: 1}
          - {oval: 7 3.2 2.2, ink: jade.2}
          - {oval: 13 9.5 2.2, ink: jade.2, shade: 0 1}
          - {oval: 3 9.5 2.4 1.8, ink: none}
        edge: ink
  icon-legend:
    kind: sprite
    draw:
      - {rect: 3 3 10 10, ink: paper.2, edge: ink}
      - {path: M3 12 L6.5 5.5 L9 10 L10.5 8 L13 12 Z, ink: jade.1}
      - {rect: 10 4 2 2, ink: red.1}
      - {rect: 1 1 2 14, mirror: 8, ink: wood.1, light: 1 0, edge: ink}
  icon-day:
    kind: sprite
    draw:
      - {line: M8 1 V15 M1 8 H15 M3.3 3.3 L12.7 12.7 M12.7 3.3 L3.3 12.7, width: 1.6, ink: red.2}
      - {oval: 8 8 4.4, ink: gold.2, shade: 1, edge: gold.0}
      - {pixels: [k..k, k..k, ., .kk.], ink: ink, at: 6 6}
  icon-rules:
    kind: sprite
    draw:
      - {rect: 3 1 10 14, ink: paper.2, shade: 1, edge: ink}
      - {pixels: [.rrrr., rr..rr, ....rr, ...rr., ..rr.., ..rr.., ., ..rr.., ..rr..], ink: red.1, at: 5 3}
  icon-settings:
    kind: sprite
    draw:
      - draw:
          - {path: M6.5 1 H9.5 V15 H6.5 Z, ink: silver.1}
          - {path: M1 6.5 H15 V9.5 H1 Z, ink: silver.1}
          - {line: M4 4 L12 12 M12 4 L4 12, width: 3, ink: silver.1}
          - {oval: 8 8 5, ink: silver.1, light: 1, shade: 1}
          - {oval: 8 8 2.2, ink: none}
        edge: ink
