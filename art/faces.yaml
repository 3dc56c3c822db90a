# The five expressions, which all the portraits share. Eyes are drawn about the point between them, a mouth from the
# middle of its top, and a mood's sign about its own middle.
version: 1

parts:
  open-eyes:
    - {pixels: [.kk., kwkk, kwkk, kkkk, kkkk, .kk.], key: &eye {k: ink, w: white, d: drop}, at: [-8 -3, 4 -3]}

  eyes-neutral: [{use: open-eyes}]
  eyes-happy:
    - {pixels: [..kk.., .kkkk., kk..kk, k....k], ink: ink, at: 3 -2, mirror: 0}
  eyes-surprised:
    - {pixels: [..kkk.., .kwwwk., kwwwwwk, kwkkwwk, kwkkwwk, kwkkwwk, .kwwwk., ..kkk..], key: *eye, at: 2 -5, mirror: 0}
  eyes-worried:
    - {pixels: [kk...., ..kk.., ....kk], ink: ink, at: 3 -5, mirror: 0}
    - {pixels: [.kk., kwkk, kkkk, kkwk, .dd.], key: *eye, at: [-8 -1, 4 -1]}
  eyes-sleepy:
    - {pixels: [k....k, kkkkkk, .kkkk.], ink: ink, at: 3 0, mirror: 0}

  cheeks: [{rect: 8 3 4 2, mirror: 0, ink: blush}]

  mouth-neutral: [{pixels: [k....k, .kkkk.], ink: ink, at: -3 0}]
  mouth-happy:
    - {pixels: [kkkkkkkk, kkkkkkkk, .kkbbkk., .kbbbbk., ..kkkk..], key: &mouth {k: ink, b: blush}, at: -4 -1}
  mouth-surprised: [{pixels: [.kk., kkkk, kkkk, kbbk, .kk.], key: *mouth, at: -2 -1}]
  mouth-worried: [{pixels: [.kk..k, k..kk.], ink: ink, at: -3 1}]
  mouth-sleepy: [{pixels: [.kk., kbbk, .kk.], key: *mouth, at: -2 0}]

  mood-neutral: []
  mood-happy:
    - {pixels: [..w.., ..w.., wwwww, ..w.., ..w..], ink: white, at: -2 -3, edge: trim-$side.0}
  mood-surprised:
    - {pixels: [yy, yy, yy, yy, yy, ., yy, yy], ink: white, at: -1 -4, edge: ink}
  mood-worried:
    - {pixels: [..d.., ..d.., .ddd., dwddd, dwddd, .ddd.], key: *eye, at: -2 -2, edge: ink}
  mood-sleepy:
    - {oval: 1 -1 3, ink: drop, edge: ink}
    - {rect: -1 -3 2 2, ink: white}
    - {rect: -3 4 2 2, ink: drop, edge: ink}

  face:
    - {use: cheeks}
    - {use: eyes-$face}
    - {use: mouth-$face, at: 0 5}
  head:
    - {oval: 13.5 1 2.5, mirror: 0, ink: skin.0, edge: ink}
    - {path: M-13 -2 C-13 -15 13 -15 13 -2 C15 8 8 11 0 11 C-8 11 -15 8 -13 -2, ink: skin.1, shade: 1 2, edge: ink}
