# Red's discs are pale with dark marks and black's are dark with pale marks, so they differ without colour too.
# A disc is an odd number of pixels wide, to centre an 11×11 character; its last column is empty.
version: 1

colours:
  disc-red: ["#a06030", "#e0b068", "#f8e0a8", "#f8f8e0"]
  disc-black: ["#181830", "#283050", "#384868", "#6880b0"]
  disc-back: ["#184038", "#206850", "#308860", "#70c088"]
  mark-red: "#c01820"
  mark-black: "#f8f8e0"
  eye-red: "#181830"
  eye-black: "#f8f8e0"
  # A medium disc's face is close under its mark, and must not be read as a part of it.
  features-red: "#181830"
  features-black: "#e0b068"

parts:
  # $side is red, black or back.
  blank-small:
    - {rect: 1 2 13 13 5, ink: disc-$side.0, edge: disc-black.0}
    - {rect: 1 1 13 13 4, ink: disc-$side.2, shade: 0 1, light: 0 1}
    - {pixels: [....kkkkkkk, ..kk.......kk, .k...........k, .k...........k, k.............k], ink: disc-black.0}
  blank-medium:
    - draw:
        - {rect: 1 2 17 17 7, ink: disc-$side.0}
        - {rect: 1 1 17 17 6.4, ink: disc-$side.2, shade: 1, light: 1}
      edge: disc-black.0
  blank-large:
    - draw:
        - {oval: 13.5 15 12.7 12.2, ink: disc-$side.0}
        - {oval: 13.5 13 12.7 12.2, ink: disc-$side.2, shade: 1 2, light: 1}
      edge: disc-black.0

  calm-face: [{pixels: [kk.......kk, kk.k...k.kk, ....kkk....], ink: features-$side}]
  face-up-small:
    - {use: blank-small}
    - {use: $mark, at: 2 2}
  face-up-medium:
    - {use: blank-medium}
    - {use: $mark, at: 4 2}
    - {use: calm-face, at: 4 14}
  face-up-large:
    - {use: blank-large}
    - {use: $mark, at: 8 4}
    - {pixels: [kk, kk, kk], ink: eye-$side, at: [8 17, 17 17]}
    - {pixels: [k...k, .kkk.], ink: eye-$side, at: 11 20}
    - {rect: 0 0 3 2, ink: blush, at: [5 19, 19 19]}

  blossom:
    - pixels:
        - ....ooo....
        - ...ooooo...
        - ...ooooo...
        - .oo.ooo.oo.
        - oooo.y.oooo
        - ooooyyyoooo
        - .oo..y..oo.
        - ...oo.oo...
        - ..ooo.ooo..
        - ..ooo.ooo..
        - ...o...o...
      key: {o: disc-back.3, y: disc-red.2}
  back-small:
    - {use: blank-small}
    - {use: blossom, at: 2 2}
  back-medium:
    - {use: blank-medium}
    - {use: blossom, at: 4 4}
  back-large:
    - {use: blank-large}
    - {oval: 13.5 12.5 8.6, width: 1.1, ink: disc-back.1}
    - {use: blossom, at: 8 7}

  # The frames of a flip are drawn 20 pixels wide, and scaled to each size.
  turning:
    - draw:
        - {oval: 10.8 10 4.6 8.8, ink: disc-$side.0}
        - {oval: 8.6 10 4.6 8.8, ink: disc-$side.2, shade: 1, light: 1}
      edge: disc-black.0
  on-edge:
    - draw:
        - {rect: 7 1.2 5 17.6 1.5, ink: disc-red.2, shade: 1 0}
        - {rect: 7 1.2 2 17.6, ink: disc-back.2}
      edge: disc-black.0
  flip-small: [{use: $frame, scale: 0.78 0.8}]
  flip-medium: [{use: $frame}]
  flip-large: [{use: $frame, scale: 1.42 1.44, at: 0 -0.4}]

  character-red-general: [{glyph: 帥, ink: mark-red}]
  character-red-advisor: [{glyph: 仕, ink: mark-red}]
  character-red-elephant: [{glyph: 相, ink: mark-red}]
  character-red-chariot: [{glyph: 俥, ink: mark-red}]
  character-red-horse: [{glyph: 傌, ink: mark-red}]
  character-red-cannon: [{glyph: 炮, ink: mark-red}]
  character-red-soldier: [{glyph: 兵, ink: mark-red}]
  character-black-general: [{glyph: 將, ink: mark-black}]
  character-black-advisor: [{glyph: 士, ink: mark-black}]
  character-black-elephant: [{glyph: 象, ink: mark-black}]
  character-black-chariot: [{glyph: 車, ink: mark-black}]
  character-black-horse: [{glyph: 馬, ink: mark-black}]
  character-black-cannon: [{glyph: 包, ink: mark-black}]
  character-black-soldier: [{glyph: 卒, ink: mark-black}]

  emblem-general:
    - ink: mark-$side
      pixels:
        - .....o.....
        - o...ooo...o
        - o...ooo...o
        - oo..ooo..oo
        - ooo.ooo.ooo
        - ooooooooooo
        - ooooo.ooooo
        - .ooo...ooo.
        - .oooo.oooo.
        - ...........
        - .ooooooooo.
  emblem-advisor:
    - ink: mark-$side
      pixels:
        - ...ooooo...
        - .oo.ooo.oo.
        - ooo.ooo.ooo
        - oooo.o.oooo
        - .ooo.o.ooo.
        - ..ooooooo..
        - ...ooooo...
        - ....ooo....
        - .....o.....
        - .....o.....
        - .....o.....
  emblem-elephant:
    - ink: mark-$side
      pixels:
        - ...........
        - ......ooo..
        - .oooo.oooo.
        - ooooo.oo.oo
        - ooooo.ooooo
        - oooooo..ooo
        - oooooooo.oo
        - oooooooo.oo
        - ooo..ooo.oo
        - ooo..ooo..o
        - ooo..ooo...
  emblem-chariot:
    - ink: mark-$side
      pixels:
        - ...ooooo...
        - ..oo.o.oo..
        - .oo..o..oo.
        - oo.o.o.o.oo
        - o...ooo...o
        - ooooo.ooooo
        - o...ooo...o
        - oo.o.o.o.oo
        - .oo..o..oo.
        - ..oo.o.oo..
        - ...ooooo...
  emblem-horse:
    - ink: mark-$side
      pixels:
        - ....o.o....
        - ...ooooo...
        - ..ooooooo..
        - .ooooo.ooo.
        - .oooooooooo
        - ooooooooooo
        - oooooo..ooo
        - oooooo...o.
        - ooooooo....
        - .ooooooo...
        - .oooooooo..
  emblem-cannon:
    - ink: mark-$side
      pixels:
        - ........o..
        - ......oooo.
        - ....ooooooo
        - ..ooooooooo
        - .oooooooo..
        - oooo...o...
        - ooo.ooo....
        - .o.oo.oo...
        - ...o...o...
        - .o.oo.oo.o.
        - .oo.ooo.oo.
  emblem-soldier:
    - ink: mark-$side
      pixels:
        - .....o.....
        - .....o.....
        - ...ooooo...
        - ..ooooooo..
        - .ooooooooo.
        - .ooooooooo.
        - ooooooooooo
        - .o.......o.
        - .o.o...o.o.
        - .o.......o.
        - ..oo...oo..

pictures:
  disc-$size-$side-$kind:
    kind: disc
    each: &pieces
      size: &sizes [small, medium, large]
      side: [red, black]
      kind: [general, advisor, elephant, chariot, horse, cannon, soldier]
    draw: [{use: face-up-$size, with: {mark: character-$side-$kind}}]

  disc-$size-$side-$kind-picture:
    kind: disc
    each: *pieces
    draw: [{use: face-up-$size, with: {mark: emblem-$kind}}]

  disc-$size-back:
    kind: disc
    each: {size: *sizes, side: back}
    draw: [{use: back-$size}]

  disc-$size-turning-$side:
    kind: disc
    each: {size: *sizes, side: [back, red, black], frame: turning}
    draw: [{use: flip-$size}]

  disc-$size-edge:
    kind: disc
    each: {size: *sizes, frame: on-edge}
    draw: [{use: flip-$size}]
