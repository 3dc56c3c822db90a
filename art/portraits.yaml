# The pieces as characters, 48×48, each known by its outline. $side picks the cloth and the trim; $face the expression.
version: 1

colours:
  hide-red: ["#b88888", "#e0b8b0", "#f8e0d0"]
  hide-black: ["#687098", "#98a0c0", "#b8c8e0"]
  coat-red: ["#b06818", "#e09850", "#f8e0b8"]
  coat-black: ["#7888a8", "#d8e0f0", "#f8f8f8"]
  iron-red: ["#a85828", "#e09850", "#f8e0b8"]
  iron-black: ["#586880", "#90a0b8", "#d8e0f0"]
  cart: ["#b06818", "#e8b878", "#f8e0b8"]

parts:
  crown:
    - {path: M13 15 Q13 6 24 6 Q35 6 35 15, ink: $side.1, shade: 2 0, edge: ink}
    - draw:
        - {path: M11 20 L7 6 L16 13 L24 3 L32 13 L41 6 L37 20 Z, ink: trim-$side.1, light: 1, shade: 2 0}
        - {oval: 0 0 2.1, at: [7 5, 24 3, 41 5], ink: trim-$side.2, shade: 1}
      edge: ink
    - {rect: 10 18 28 4 1, ink: $side.1, light: 0 1, shade: 0 1, edge: ink}
    - {rect: 13 19 2 2, repeat: 5 5 0, ink: trim-$side.2}
    - {path: M24 9 L27 12.5 L24 16 L21 12.5 Z, ink: $side.1, light: 1}
  general:
    - {path: M2 49 Q2 38 14 38 H34 Q46 38 46 49, ink: $side.1, shade: 2 0, edge: ink}
    - {path: M1 46 Q1 37 12 38 L14 43 Q8 43 1 46, mirror: 24, ink: trim-$side.1, light: 0 1, shade: 0 1, edge: ink}
    - {use: head, at: 24 29}
    - {use: beard-$side, at: 24 29}
    - {use: face, at: 24 29}
    - {use: crown}
  beard-red:
    - {path: M-14 -7 V2 Q-15 10 -8 13 Q-5 17 0 19 Q5 17 8 13 Q15 10 14 2 V-7 H11 Q13 6 7 7 Q5 11 0 11 Q-5 11 -7 7 Q-13 6 -11 -7, ink: white, edge: ink}
    - {line: M-9 9 L-8 10 M-4 13 L-3 15, mirror: 0, ink: drop}
  beard-black:
    - {path: M-14 -7 L-14 2 L-16 8 L-13 8 L-13 13 L-9 12 L-7 17 L-3 15 L0 18 L3 15 L7 17 L9 12 L13 13 L13 8 L16 8 L14 2 V-7 H11 Q13 6 7 7 Q5 11 0 11 Q-5 11 -7 7 Q-13 6 -11 -7, ink: silver.1, edge: ink}
    - {line: M-11 8 V10 M-6 12 V13 M-1 13 V15, mirror: 0, ink: silver.2}

  advisor:
    - {path: M5 49 Q6 38 15 37 H29 Q38 38 39 49, ink: $side.1, shade: 3 0, light: 1, edge: ink}
    - {line: M15 39 L23 48 M28 39 L22 45, width: 2.4, ink: white}
    - {path: M12 17 Q5 12 1 15 Q0 20 4 20 Q8 20 12 19, mirror: 21, ink: $side.1, shade: 0 1, edge: ink}
    - {use: head, at: 21 29}
    - {use: face, at: 20 29}
    - {use: whiskers-$side, at: 21 29}
    - {path: M13 14 L13 5 Q14 1 21 1 Q28 1 29 5 L29 14, ink: $side.1, light: 1, shade: 2 0, edge: ink}
    - {line: M18 3 V11, mirror: 21, ink: $side.0}
    - {path: M8 22 Q7 11 21 11 Q35 11 34 22 Q21 18 8 22, ink: $side.1, light: 1, shade: 1 2, edge: ink}
    - {rect: 19 13 4 4 1, ink: trim-$side.1, light: 1, edge: ink}
    - {use: fan, at: 30 24}
    - {oval: 38.5 44.5 2.8 2.4, ink: skin.1, edge: ink}
  fan:
    - key: {w: white, d: drop, t: trim-$side.1, s: trim-$side.0}
      edge: ink
      pixels:
        - .......www.......
        - ...ww.wwwww.ww...
        - ..wwwdwwwwwdwww..
        - ..wwwdwwwwwdwww..
        - .wdwwwdwwwdwwwdw.
        - wwwdwwdwwwdwwdwww
        - wwwdwwdwwwdwwdwww
        - wwwwdwwdwdwwdwwww
        - .wwwwdwdwdwdwwww.
        - .wwwwdwdwdwdwwww.
        - ..wwwwddwddwwww..
        - ...wwwwtttwwww...
        - ....wwtttttww....
        - ......ttttt......
        - .......tst.......
        - ........s........
        - ........s........
        - ........s........
        - ........s........
        - ........s........
  whiskers-red:
    - {path: M-13 -7 H-9 Q-10 -2 -13 1, mirror: 0, ink: ink}
  whiskers-black:
    - {path: M-13 -7 H-9 Q-10 -2 -13 1, mirror: 0, ink: white}
    - {path: M-3 10 L0 17 L3 10 Z, ink: white, edge: ink}

  elephant:
    - {path: M9 49 Q9 36 24 36 Q39 36 39 49, ink: $side.1, shade: 2 0, light: 1, edge: ink}
    - {line: M11 45 H37, width: 2, ink: trim-$side.1, inside: true}
    - draw:
        - {path: M15 15 C8 5 0 10 1 20 C1 28 4 36 9 35 Q13 34 15 29, ink: hide-$side.1, light: 1, shade: 1 2, edge: ink}
        - {path: M13 18 C8 11 4 14 4 20 C4 26 7 32 12 29, ink: blush}
      mirror: 24
    - {oval: 24 26 14 14, ink: hide-$side.1, light: 1, shade: 2, edge: ink}
    - {use: cheeks, at: 24 24}
    - {use: mouth-$face, at: 19 33}
    - {line: M25 29 C27 37 31 43 38 43 Q44 42 43 35, width: 6.4 4.6, ink: hide-$side.1, light: 1 0, shade: 1 2, edge: ink}
    - {path: M20 23 H28 V28 L27 30 H20, ink: hide-$side.1}
    - {line: M23 28 H25 M25 32 H27 M27 36 H29, ink: hide-$side.0}
    - {rect: 42 34 2 1, ink: ink}
    - {use: eyes-$face, at: 24 24}
    - {path: M15 15 Q16 8 24 8 Q32 8 33 15 L24 20 Z, ink: $side.1, light: 1, edge: ink}
    - {line: M16 14.5 L24 18.5 L32 14.5, width: 1.6, ink: trim-$side.1}
    - {oval: 24 6 2.4, ink: trim-$side.1, light: 1, edge: ink}

  wheel:
    - {oval: 0 0 7.6, ink: $side.1, light: 1, shade: 1, edge: ink}
    - {oval: 0 0 5.4, ink: ink}
    - pixels: [.....s, .....s, ..s..s..s, ...s.s.s, ....ttt, sssstktssss, ....ttt, ...s.s.s, ..s..s..s, .....s, .....s]
      key: {s: cart.1, t: trim-$side.1, k: ink}
      at: -5.5 -5.5
  chariot:
    - {rect: 23 10 2 12, ink: cart.0, edge: ink}
    - {oval: 24 3 2, ink: trim-$side.1, edge: ink}
    - draw:
        - {oval: 9 11 2.6, repeat: 6 6 0, ink: trim-$side.1, shade: 1}
        - {path: M3 8 Q14 8 24 3 Q34 8 45 8 Q43 11 38 11 H10 Q5 11 3 8, ink: $side.1, light: 0 2, shade: 0 1}
      edge: ink
    - {rect: 14 38 20 5, ink: $side.0, edge: ink}
    - {path: M9 19 H39 L37 36 Q36 40 32 40 H16 Q12 40 11 36 Z, ink: cart.1, shade: 2, light: 1 0, edge: ink}
    - {rect: 7 17 34 3 1, ink: $side.1, light: 0 1, edge: ink}
    - {use: face, at: 24 27}
    - {use: wheel, at: [8.5 39.5, 39.5 39.5]}

  horse:
    - {path: M22 6 Q10 2 7 12 L10 12 Q2 16 2 25 L6 23 Q0 30 2 38 L5 35 Q1 42 3 49 H16 L22 20, ink: $side.1, light: 1, shade: 2 0, edge: ink}
    - {path: M9 49 Q9 34 14 24 L32 34 Q30 42 33 49, ink: coat-$side.1, shade: 4 0, edge: ink}
    - {line: M9 42 Q18 48 31 45, width: 3, ink: $side.1, inside: true}
    - draw:
        - {path: M14 14 Q11 6 15 1 Q21 4 22 11, ink: coat-$side.1, light: 1, edge: ink}
        - {path: M16 12 Q14 7 15.5 5 Q18 7 19 11, ink: blush}
      mirror: 25
    - draw:
        - {oval: 25 21 13 12, ink: coat-$side.1, shade: 1 2}
        - {path: M17 28 Q20 42 33 42 C46 42 47 29 37 24, ink: coat-$side.1, shade: 1 2}
      edge: ink
    - {oval: 33.5 35 11 7.5, ink: coat-$side.2, shade: 1 2, inside: true}
    - {line: M22 35 Q26 25 39 26, width: 2, ink: $side.1, inside: true}
    - {rect: 0 0 2 2, at: [32 31, 39 30], ink: ink}
    - {use: eyes-$face, at: 26 21}
    - {rect: 15 25 4 2, ink: blush}
    - {use: mouth-$face, at: 33 36}
    - {path: M18 12 Q19 4 27 5 Q33 7 32 14 L29 12 Q28 16 24 17 L24 13 Q21 14 18 12, ink: $side.1, light: 1, shade: 1, edge: ink}
    - {oval: 21 35 1.8, ink: trim-$side.1, edge: ink}

  cannon:
    - {line: M7 24 Q2 20 6 14, width: 2, ink: white, edge: ink}
    - {path: M6 6 L7.5 9 L11 9 L9 11.5 L10 15 L6.5 13 L3 15 L4 11.5 L1 9 L5 9 Z, ink: gold.2, edge: ink}
    - draw:
        - {path: M10 20 L32 5 L43 19 L29 39 Z, ink: iron-$side.1, shade: 2 1, light: 0 2}
        - {oval: 18 30 14 12.5, ink: iron-$side.1, shade: 0 2}
      edge: ink
    - {line: M21 10 Q31 15 36 28, width: 2.6, ink: $side.1, inside: true}
    - {path: M7 25 Q9 21 14 20 M26 12 L30 9, width: 2, ink: iron-$side.2, inside: true}
    - draw:
        - {oval: 0 2.5 10.5 4.6, ink: $side.0, edge: ink}
        - {oval: 0 0 10.5 4.6, ink: $side.1, light: 1}
        - {oval: 0 -0.4 7 2.2, ink: ink}
      at: 38.5 11
      turn: 52
      edge: ink
    - {use: face, at: 18 29}
    - {path: M4 47 L7 42 Q20 45 34 40 V47 Z, ink: $side.1, shade: 0 1, edge: ink}
    - {use: wheel, at: 38.5 39.5}

  soldier:
    - {rect: 4 14 2 35, ink: trim-$side.0, edge: ink}
    - {path: M5 12 Q1 15 1 20 L4 18 L5 21 L6 18 L9 20 Q9 15 5 12, ink: $side.1, light: 1, edge: ink}
    - {path: M5 1 Q10 9 5 13 Q0 9 5 1, ink: silver.2, shade: 2 0, edge: ink}
    - {path: M14 49 Q15 40 26 40 Q37 40 38 49, ink: $side.1, shade: 2 0, edge: ink}
    - {line: M15 46 L7 43, width: 4, ink: $side.1, edge: ink}
    - {oval: 5 42 2.8, ink: skin.1, edge: ink}
    - {path: M17 40 H35 L26 47 Z, ink: trim-$side.1, edge: ink}
    - {use: head, at: 26 31}
    - {rect: 12 24 28 2, ink: skin.0, inside: true}
    - {path: M13 23 H17 Q16 28 13 31, mirror: 26, ink: ink}
    - {use: face, at: 26 31}
    - {path: M26 8 Q25 0 32 1 Q37 2 38 7 Q33 4 28 8, ink: $side.2, shade: 0 1, edge: ink}
    - {rect: 24 6 4 4 1, ink: trim-$side.1, light: 1, edge: ink}
    - {path: M12 22 C11 5 41 5 40 22, ink: $side.1, shade: 3 0, light: 1, edge: ink}
    - {line: M17 16 Q18 13 22 12, ink: white}
    - {path: M9 24 Q10 20 26 19 Q42 20 43 24 Q42 26 39 24.5 Q26 21 13 24.5 Q10 26 9 24, ink: trim-$side.1, light: 0 1, edge: ink}

  millet:
    - {path: M14 49 Q15 43 24 43 Q33 43 34 49, ink: gold.1, shade: 2 0, edge: ink}
    - {oval: 11 20 5, mirror: 24, ink: wood.0, edge: ink}
    - {line: M9 18 L11 17, mirror: 24, ink: gold.0}
    - {use: head, at: 24 34}
    - {path: M10 34 C8 16 40 16 38 34 Q35 31 34 27 Q28 29 24 26 Q20 29 14 27 Q13 31 10 34, ink: wood.0, edge: ink}
    - {line: M18 24 Q21 22 25 22, ink: gold.0}
    - {path: M11 25 L9 28 L13 28 L17 22 L18 19 L14 20 Z, mirror: 24, ink: red.1, edge: ink}
    - {use: face, at: 24 34}
    - {path: M19 46 H29 L24 49 Z, ink: red.1}

  # The ending's two, once the hat has changed heads.
  bareheaded-bean:
    - {path: M12 49 Q13 40 24 40 Q35 40 36 49, ink: red.1, shade: 2 0, edge: ink}
    - {path: M15 40 H33 L24 47 Z, ink: trim-red.1, edge: ink}
    - {use: head, at: 24 31}
    - {path: M23 17 Q21 10 27 8 Q25 12 27 17 Z, ink: wood.0, edge: ink}
    - {path: M10 31 C7 11 41 11 38 31 Q36 27 35 23 L31 25 L28 22 L24 25 L20 22 L17 25 L13 23 Q12 27 10 31, ink: wood.0, edge: ink}
    - {line: M17 20 Q20 18 24 18, ink: gold.0}
    - {use: face, at: 24 31}

  millet-in-the-hat:
    - {use: millet}
    - {path: M24 8 Q23 0 30 1 Q35 2 36 7 Q31 4 26 8, ink: red.2, shade: 0 1, edge: ink}
    - {rect: 22 6 4 4 1, ink: trim-red.1, light: 1, edge: ink}
    - {path: M4 26 C2 3 46 3 44 26, ink: red.1, shade: 3 0, light: 1, edge: ink}
    - {line: M11 18 Q13 13 18 12, ink: white}
    - {path: M1 29 Q2 24 24 23 Q46 24 47 29 Q46 31 43 29.5 Q24 25 5 29.5 Q2 31 1 29, ink: trim-red.1, light: 0 1, edge: ink}

  mood-of-general: [{use: mood-$face, at: 44 27}]
  mood-of-advisor: [{use: mood-$face, at: 39 7}]
  mood-of-elephant: [{use: mood-$face, at: 42 6}]
  mood-of-chariot: [{use: mood-$face, at: 43 22}]
  mood-of-horse: [{use: mood-$face, at: 43 13}]
  mood-of-cannon: [{use: mood-$face, at: 18 6}]
  mood-of-soldier: [{use: mood-$face, at: 43 12}]

pictures:
  portrait-$side-$kind-$face:
    kind: portrait
    each:
      side: [red, black]
      kind: [general, advisor, elephant, chariot, horse, cannon, soldier]
      face: [neutral, happy, surprised, worried, sleepy]
    draw: [{use: $kind}, {use: mood-of-$kind}]
  portrait-millet-$face:
    kind: portrait
    each: {face: [neutral, happy, surprised, worried]}
    draw: [{use: millet}, {use: mood-$face, with: {side: red}, at: 43 28}]
  portrait-$who-$face:
    kind: portrait
    each: {who: [bareheaded-bean, millet-in-the-hat], face: [neutral, happy]}
    draw: [{use: $who}]
