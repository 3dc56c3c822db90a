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
    over: title
    draw:
      - draw:
          - {path: M8 7 Q112 -3 216 7 Q222 8 222 14 V53 Q222 60 215 60 Q112 54 9 60 Q2 60 2 53 V14 Q2 8 8 7, ink: gold.1, light: 1, shade: 1 2}
          - {path: M9 10 Q112 0 215 10 Q219 10.5 219 15 V52 Q219 56 214 56 Q112 50 10 56 Q5 56 5 52 V15 Q5 10.5 9 10, ink: red.1, edge: red.0}
        edge: ink
      - {use: logo-strokes, with: {ink: red.0}, at: 1 2, edge: red.0}
      - {use: logo-strokes, with: {ink: logo-gold.4}, edge: ink}
      - {rect: 0 0 224 64, fade: 0 12 0 52 -3.2, dither: 0.3, inside: true}

  # The logo covers y 24-88, a window the middle from y 120, and two portraits sit behind the board.
  title:
    kind: backdrop
    reserve: 224
    draw:
      - {rect: 0 0 256 152, ink: morning.0, fade: 0 0 0 124 5}
      - {oval: 128 124 32, ink: flame.1, fade: 0 96 0 120 1, edge: morning.5}
      - {use: cloud, with: {cloud: cloud-warm}, at: 128 20, scale: 0.8}
      - {use: peak, with: {rock: far}, at: [56 152, 200 152], scale: 1 0.9}
      - {use: peak, with: {rock: far}, at: [88 152, 168 152], scale: 0.8 0.7}
      - {use: cloud, with: {cloud: cloud-warm}, at: [96 112, 168 104], scale: 0.6 0.5}
      - {use: peak, with: {rock: near}, at: [12 160, 244 160], scale: 1.1 1.15}
      - {use: peak, with: {rock: near}, at: [44 160, 212 160], scale: 0.7 0.6}
      - {rect: 0 152 256 56, ink: water.3, fade: 0 152 0 204 -2}
      - {line: M0 0 H11 M18 5 H23 M34 12 H48, at: [4 157, 20 181], repeat: 4 64 0, tone: 1}
      - {use: plum-branch, mirror: 128}
      - {rect: 0 204 256 20, ink: maple.4, light: 0 1, edge: bark.0}
      - {line: M0 209 H255 M0 219 H255, ink: maple.1}
      - {line: M128 209 V224 M96 209 L91 224 M64 209 L54 224 M32 209 L17 224, mirror: 128.5, ink: maple.1}
      - {use: lying-disc, with: {side: red}, at: [24 220, 92 222]}
      - {use: lying-disc, with: {side: black}, at: [164 222, 232 220]}

  hall:
    kind: backdrop
    draw:
      - {rect: 0 0 256 160, ink: canvas.1}
      - {oval: 128 88 56, ink: morning.1, fade: 0 32 0 128 4}
      - draw:
          - {use: peak, with: {rock: far}, at: [104 128, 160 128], scale: 0.8}
          - {use: peak, with: {rock: near}, at: 136 136, scale: 0.7}
          - {rect: 64 128 128 24, ink: water.3, fade: 0 128 0 144 -1}
          - {use: plum-branch, at: 76 48}
        inside: true
      - {oval: 128 88 57, width: 5, ink: wood.1, light: 1, shade: 1, edge: bark.0}
      - draw:
          - {rect: 24 48 32 72, ink: canvas.2, edge: bark.0}
          - {line: M24 48 H31 V55 H24 Z, repeat: [4 8 0, 9 0 8], ink: wood.1}
          - {rect: 0 0 14 160, ink: red.1, shade: 3 0, light: 2 0, edge: bark.0}
        mirror: 128
      - {rect: 0 144 256 16, ink: red.0, light: 0 1, edge: bark.0}
      - {rect: 4 149 24 6, repeat: 8 32 0, ink: red.1, edge: gold.0}
      - {rect: 0 160 256 64, ink: walnut.4, grain: 16 1.6 -0.8, dither: 0}
      - {line: M0 167 H255 M0 183 H255 M0 207 H255, ink: walnut.1}
      - {rect: 0 0 256 13, ink: jade.1, shade: 0 2, edge: bark.0}
      - {line: M0 9 H11 V2 H3 V6 H7 M11 9 H15, repeat: 16 16 0, ink: gold.1}
      - {use: lantern, at: [64 22, 191 22]}

  # A mat for each row of discs that a new player is shown.
  welcome:
    kind: backdrop
    reserve: 224
    draw:
      - {use: table}
      - draw:
          - {rect: 8 60 238 52 6, ink: jade.1, shade: 1 2, edge: bark.0}
          - {rect: 11 63 232 45 4, width: 1, ink: gold.0}
        repeat: 2 0 72
