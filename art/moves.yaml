# How each piece moves, beside the board: five points by five, with the piece on the middle one. They are large discs,
# in the discs' colours. A part's origin is the middle point, and points are 5 px apart.
version: 1

parts:
  move-target: [{pixels: [ggg, ggg, ggg], ink: mark-red, at: -1 -1}]
  move-screen: [{pixels: [kkk, kkk, kkk], ink: disc-black.0, at: -1 -1}]
  move-piece: [{pixels: [.kkk., kwwwk, kwwwk, kwwwk, .kkk.], key: {k: disc-black.0, w: disc-red.3}, at: -2 -2}]
  move-up: [{pixels: [..k.., .kkk., kkkkk], ink: mark-red, at: -2 -11}, {line: M0 -8 V0, ink: mark-red}]
  move-down: [{pixels: [kkkkk, .kkk., ..k..], ink: mark-red, at: -2 9}, {line: M0 0 V8, ink: mark-red}]
  move-sideways:
    - {pixels: [..k, .kk, kkk, .kk, ..k], ink: mark-red, at: -11 -2, mirror: 0.5}
    - {line: M-8 0 H8, ink: mark-red}
  move-jump:
    - {line: M-1 -2 L-4 -4 V-6 L-1 -9, ink: mark-red}
    - {use: move-screen, at: 0 -5}
    - {use: move-target, at: 0 -10}

  moves-general:
    - {line: M-5 0 H5 M0 -5 V5, ink: mark-red}
    - {use: move-target, at: [0 -5, -5 0, 5 0, 0 5]}
  moves-advisor:
    - {line: M-5 -5 L5 5 M5 -5 L-5 5, ink: mark-red}
    - {use: move-target, at: [-5 -5, 5 -5, -5 5, 5 5]}
  moves-elephant:
    - {line: M-10 -10 L10 10 M10 -10 L-10 10, ink: mark-red}
    - {use: move-target, at: [-10 -10, 10 -10, -10 10, 10 10]}
  moves-chariot: [{use: move-up}, {use: move-down}, {use: move-sideways}]
  moves-horse:
    - {line: M-5 0 H5 M0 -5 V5 M-5 -10 L0 -5 L5 -10 M-5 10 L0 5 L5 10 M-10 -5 L-5 0 L-10 5 M10 -5 L5 0 L10 5, ink: mark-red}
    - {use: move-target, at: [-5 -10, 5 -10, -10 -5, 10 -5, -10 5, 10 5, -5 10, 5 10]}
  moves-cannon: [{use: move-down}, {use: move-sideways}, {use: move-jump}]
  moves-soldier: [{line: M0 0 V-5, ink: mark-red}, {use: move-target, at: 0 -5}]
  moves-far-soldier: [{line: M0 0 V5, ink: mark-red}, {use: move-target, at: 0 5}]
  move-side-steps: [{line: M-5 0 H5, ink: mark-red}, {use: move-target, at: [-5 0, 5 0]}]
  moves-soldier-across: [{use: moves-soldier}, {use: move-side-steps}]
  moves-far-soldier-across: [{use: moves-far-soldier}, {use: move-side-steps}]
  moves-banqi-cannon: [{use: moves-far-soldier-across}, {use: move-jump}]

pictures:
  disc-large-moves-$kind:
    kind: disc
    each:
      kind: [general, advisor, elephant, chariot, horse, cannon, soldier, soldier-across, far-soldier, far-soldier-across,
             banqi-cannon]
    draw:
      - {rect: 1 4 25 23 1, ink: disc-red.2}
      - {line: M3 5 H23, repeat: 5 0 5, ink: disc-red.1}
      - {line: M3 5 V25, repeat: 5 5 0, ink: disc-red.1}
      - {use: moves-$kind, at: 13 15}
      - {use: move-piece, at: 13 15}
