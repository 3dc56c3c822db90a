# The logo, the title screen and the hall.
version: 1

colours:
  logo-gold: ["#d07018", "#f0a028", "#f8c848", "#f8e888", "#f8f8e0"]

parts:
  # The strokes of 象棋大補帖, each character in a square of 38 pixels.
  logo-xiang:
    - {line: M15 1 Q12 6 6 10 M14 4 H25 L21 9 M9 10 H31 V17 H9 Z M20 10 Q19 16 16 18, width: 3, ink: $ink}
    - {line: M18 17 Q12 22 4 24 M19 23 Q12 28 4 30 M21 28 Q13 34 3 36, width: 3.2 2.2, ink: $ink}
    - {line: M16 20 Q24 25 22 34 Q21 38 16 37 M32 20 L23 25, width: 3.2, ink: $ink}
    - {line: M24 25 Q28 32 36 35, width: 2.6 4.4, ink: $ink}
  logo-qi:
    - {line: M2 11 H14 M8 2 V37 M9 17 L13 22, width: 3.4, ink: $ink}
    - {line: M8 12 Q6 21 1 27, width: 3.4 2.2, ink: $ink}
    - {line: M17 7 H36 M21 2 V26 M32 2 V26 M21 14 H32 M21 20 H32 M15 27 H37, width: 3.2, ink: $ink}
    - {line: M23 32 L17 37 M30 32 L36 37, width: 3.8, ink: $ink}
  logo-da:
    - {line: M3 14 L35 13, width: 4.4, ink: $ink}
    - {line: M19 2 C19 20 16 30 3 36, width: 5 3.2, ink: $ink}
    - {line: M19 16 Q23 30 35 35, width: 3.4 5.6, ink: $ink}
  logo-bu:
    - {line: M6 2 L9 5 M2 11 H12 Q9 19 1 25 M8 19 V37, width: 3.4, ink: $ink}
    - {line: M14 18 L10 22 L14 26, width: 2.4, ink: $ink}
    - {line: M17 8 H37 M19 37 V15 H35 V35 L33 37 M19 22 H35 M19 28 H35 M27 2 V36 M32 2 L35 4, width: 3, ink: $ink}
  logo-tie:
    - {line: M2 28 V10 H15 V26 L13 28 M8.5 2 V37, width: 3.2, ink: $ink}
    - {line: M27 2 V21 M27 11 H37 M21 37 V22 H35 V37 M21 34 H35, width: 3.6, ink: $ink}
  logo-strokes:
    - {use: logo-xiang, at: 9 13}
    - {use: logo-qi, at: 51 11}
    - {use: logo-da, at: 93 10}
    - {use: logo-bu, at: 133 11}
    - {use: logo-tie, at: 176 13}

pictures:
  logo:
    kind: inset
    size: [224, 64]
    draw:
      - draw:
          - {path: M8 7 Q112 -3 216 7 Q222 8 222 14 V53 Q222 60 215 60 Q112 54 9 60 Q2 60 2 53 V14 Q2 8 8 7, ink: gold.1, light: 1, shade: 1 2}
          - {path: M9 10 Q112 0 215 10 Q219 10.5 219 15 V52 Q219 56 214 56 Q112 50 10 56 Q5 56 5 52 V15 Q5 10.5 9 10, ink: red.1, edge: red.0}
        edge: ink
      - {use: logo-strokes, with: {ink: red.0}, at: 1 2, edge: red.0}
      - {use: logo-strokes, with: {ink: logo-gold.4}, edge: ink}
      - {rect: 0 0 224 64, fade: 0 12 0 52 -3.2, dither: 0.3, inside: true}

  title:
    kind: backdrop
    reserve: 224
    draw: [{use: table}]

  hall:
    kind: backdrop
    draw: [{use: table}]
