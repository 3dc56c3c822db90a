# A medium disc's moods. Each lies over its calm face, 2 px right of the disc's corner and 4 px down, clear of its mark.
version: 1

parts:
  bare-face: [{pixels: [.k.......k., .k..k.k..k., .....k.....], ink: disc-$side.2, at: 2 10}]
  disc-mood-happy:
    - pixels: [..k.......k.., .k.k.kkk.k.k., .....kbk....., ......k......]
      key: {k: eye-$side, b: blush}
      at: 1 10
    - {pixels: [bb, bb], ink: blush, at: [0 8, 13 8]}
  disc-mood-worried:
    - {pixels: [kk.......kk, kk..k.k..kk, ...k.k.k...], ink: eye-$side, at: 2 10}
    - pixels: [..k., .kwk, .kwk, kwwt, kwtt, .kk.]
      key: {k: disc-black.0, w: disc-red.3, t: disc-black.3}
      at: 12 3
  disc-mood-surprised:
    - pixels: [kkk.....kkk, kwk.kkk.kwk, kkk.kbk.kkk, ....kkk....]
      key: {k: eye-$side, w: disc-$side.2, b: blush}
      at: 2 10
  disc-mood-dizzy:
    - pixels: [k.k.....k.k, .k..kkk..k., k.k..bb.k.k, .....bb....]
      key: {k: eye-$side, b: blush}
      at: 2 10

pictures:
  disc-small-face-$side-$mood:
    kind: disc
    each: {side: [red, black], mood: [happy, worried, surprised, dizzy]}
    draw: [{use: bare-face}, {use: disc-mood-$mood}]
