# A medium disc's moods. Each lies over its calm face, 2 px right of the disc's corner and 4 px down, clear of its mark.
version: 1

parts:
  bare-face: [{pixels: [kk.......kk, kk.k...k.kk, ....kkk....], ink: disc-$side.2, at: 2 10}]
  disc-mood-happy:
    - pixels: [.k.........k., k.k.kkkkk.k.k, ....kbbbk...., .....kkk.....]
      key: {k: features-$side, b: blush}
      at: 1 10
    - {pixels: [bb, bb], ink: blush, at: [0 8, 13 8]}
  disc-mood-worried:
    - {pixels: [kk..kkk..kk, kk.k...k.kk, ...k...k...], ink: features-$side, at: 2 10}
    - pixels: [.t., .t., twt, twt, ttt, .t.]
      key: {w: disc-red.3, t: disc-black.3}
      at: 13 2
  disc-mood-surprised:
    - pixels: [kkk.....kkk, kwk.kkk.kwk, kkk.kbk.kkk, ....kkk....]
      key: {k: features-$side, w: disc-$side.2, b: blush}
      at: 2 10
  disc-mood-dizzy:
    - pixels: [k.k.....k.k, .k..kkk..k., k.k..bb.k.k, .....bb....]
      key: {k: features-$side, b: blush}
      at: 2 10

pictures:
  disc-small-face-$side-$mood:
    kind: disc
    each: {side: [red, black], mood: [happy, worried, surprised, dizzy]}
    draw: [{use: bare-face}, {use: disc-mood-$mood}]
