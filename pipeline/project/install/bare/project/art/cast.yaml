# The portraits, 48×48. A face that is not drawn falls back on `neutral`.
version: 1

colours:
  frog: ["#388040", "#70c050", "#c8e888"]
  blush: "#f89090"

parts:
  eye-neutral: [{pixels: [.kk., kwkk, kwkk, kkkk, .kk.], key: {k: ink, w: white}, at: -2 -3}]
  eye-happy: [{pixels: [..kk.., .kkkk., kk..kk, k....k], ink: ink, at: -3 -2}]
  eye-surprised: [{oval: 0 0 3, ink: white, edge: ink}, {rect: -1 -1 2 3, ink: ink}]
  mouth-neutral: [{pixels: [k....k, .kkkk.], ink: ink, at: -3 0}]
  mouth-happy: [{pixels: [kkkkkk, kkkkkk, kbbbbk, .kkkk.], key: {k: ink, b: blush}, at: -3 0}]
  mouth-surprised: [{pixels: [.kk., kkkk, kbbk, .kk.], key: {k: ink, b: blush}, at: -2 0}]

pictures:
  portrait-pip-$face:
    kind: portrait
    each: &faces {face: [neutral, happy, surprised]}
    draw:
      - {path: M10 49 Q11 38 24 38 Q37 38 38 49, ink: teal.1, shade: 2 0, light: 1, edge: ink}
      - {path: M8 20 L7 2 L22 12, mirror: 24, ink: orange.1, edge: ink}
      - {path: M11 15 L10 7 L17 12, mirror: 24, ink: cream}
      - {path: M3 31 Q7 10 24 10 Q41 10 45 31 Q36 43 24 43 Q12 43 3 31, ink: orange.1, light: 1, edge: ink}
      - {path: M0 30 Q16 24 24 33 Q32 24 48 30 V44 H0, ink: cream, inside: true}
      - {use: eye-$face, at: [17 24, 33 24]}
      - {oval: 25 32 2.5 1.8, ink: ink}
      - {rect: 0 0 4 2, at: [11 32, 34 32], ink: blush}
      - {use: mouth-$face, at: 25 36}

  portrait-moss-$face:
    kind: portrait
    each: *faces
    draw:
      - {path: M9 49 Q10 38 24 38 Q38 38 39 49, ink: gold.1, shade: 2 0, light: 1, edge: ink}
      - draw:
          - {oval: 24 30 20 12, ink: frog.1, shade: 1 2}
          - {oval: 14 18 7.5, mirror: 24, ink: frog.1, light: 1}
        edge: ink
      - {oval: 25 36 11 4, ink: frog.2}
      - {oval: 14 18 5, mirror: 24, ink: white}
      - {use: eye-$face, at: [15 18, 35 18]}
      - {rect: 0 0 5 3, at: [8 29, 36 29], ink: blush}
      - {use: mouth-$face, at: 25 29}
