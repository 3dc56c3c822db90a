# The pictures that the story's lines show.
version: 1

parts:
  # A white margin sets a picture off from any backdrop.
  plate-frame:
    - {path: M0 0 H96 V96 H0 Z M5 5 H91 V91 H5 Z, ink: canvas.2}
    - {line: M0 0 H95 V95 H0 Z M4 4 H91 V91 H4 Z, ink: ink}
  # Bean's, about the middle of its brim.
  big-hat:
    - {path: M0 -22 Q-1 -33 8 -32 Q15 -31 16 -24 Q10 -28 3 -22, ink: red.2, shade: 0 1, edge: ink}
    - {rect: -3 -25 6 5 1, ink: gold.1, light: 1, edge: ink}
    - {path: M-21 0 C-22 -28 22 -28 21 0, ink: red.1, shade: 4 0, light: 1, edge: ink}
    - {line: M-14 -10 Q-12 -15 -6 -17, ink: white}
    - {path: M-26 3 Q-24 -3 0 -4 Q24 -3 26 3 Q24 6 20 4 Q0 0 -20 4 Q-24 6 -26 3, ink: gold.1, light: 0 1, edge: ink}
  # A child who stands on the origin, in the colours $cloth.
  small-body:
    - {oval: 0 0 16 3, tone: -1}
    - {rect: 2 -5 6 5 1, mirror: 0, ink: bark.0, edge: ink}
    - {path: M-10 -4 Q-10 -18 0 -18 Q10 -18 10 -4 Z, ink: $cloth.1, shade: 3 0, edge: ink}
  salute:
    - {line: M9 -12 L19 -17 L16 -25, width: 3.4, ink: $cloth.1, edge: ink}
    - {oval: 15 -27 2.8, ink: skin.1, edge: ink}
  chin:
    - {use: head, at: 0 -26}
    - {use: cheeks, at: 0 -26}
    - {use: mouth-$face, at: 0 -21}

pictures:
  story-broom:
    kind: inset
    draw:
      - {rect: 0 0 96 64, ink: day.2}
      - {use: stake, at: 4 64, repeat: 12 8 0}
      - {rect: 0 64 96 32, ink: earth.3}
      - {use: broom, at: 76 87, turn: 6}
      - draw: [{use: small-body}, {use: chin}, {use: big-hat, at: 0 -28}, {use: salute}]
        with: {cloth: red, face: happy}
        at: 32 87
      - {use: plate-frame}

  story-letter:
    kind: inset
    draw:
      - {rect: 0 0 96 96, ink: flame.2}
      - {use: rays, at: 48 48}
      - {rect: 16 28 64 40, ink: canvas.2, shade: 2, edge: ink}
      - {line: M16 67 L40 47 M79 67 L55 47, ink: canvas.0}
      - {path: M16 28 H80 L48 54 Z, ink: canvas.1, edge: ink}
      - {oval: 48 51 7, ink: red.1, light: 1, shade: 1, edge: ink}
      - {pixels: [k..k..k, kk.k.kk, kkkkkkk, .kkkkk.], ink: gold.2, at: 45 49}
      - {use: plate-frame}

  story-push:
    kind: inset
    draw:
      - {rect: 0 0 96 72, ink: day.2}
      - {use: horse, with: {side: black, face: happy}, at: 92 30, scale: -1 1}
      - {rect: 0 76 96 20, ink: earth.3, light: 0 1}
      - {oval: 0 0 4 3, at: [12 82, 18 86, 9 74], ink: canvas.2}
      - {line: M38 75 L54 66, width: 3.4, ink: red.1, edge: ink}
      - {oval: 56 65 2.8, ink: skin.1, edge: ink}
      - draw: [{use: small-body}, {use: chin}, {use: big-hat, at: 0 -28}]
        with: {cloth: red, face: worried}
        at: 32 87
      - {use: mood-worried, at: 13 30}
      - {use: plate-frame}

  story-evening:
    kind: inset
    draw:
      - {rect: 0 0 96 68, ink: dawn.2, fade: 0 0 0 64 3}
      - {oval: 72 58 14, ink: flame.4, edge: dawn.6}
      - {path: M0 66 Q24 50 52 66 Q76 58 96 64 V96 H0, ink: earth-dawn.2}
      - draw: [{use: small-body}, {use: chin}, {use: eyes-happy, at: 0 -26}, {use: big-hat, at: 0 -35, scale: 0.9}]
        with: {cloth: red, face: happy}
        at: 36 87
      - {use: plate-frame}

  story-recruits:
    kind: inset
    draw:
      - {rect: 0 0 96 40, ink: dawn.4}
      - {use: fence, at: 0 40, repeat: 4 24 0}
      - {rect: 0 40 96 56, ink: earth-dawn.3}
      - {use: recruit, with: {side: red}, at: [16 52, 16 88], repeat: 5 16 0}
      - {use: recruit, with: {side: black}, at: 24 70, repeat: 4 16 0}
      - {use: plate-frame}

  story-teapot:
    kind: inset
    draw:
      - {rect: 0 0 96 80, ink: tent-night.3}
      - {use: cannon, with: {side: black, face: worried}, at: 43 28}
      - {rect: 0 76 96 20, ink: wood.1, light: 0 2, edge: ink}
      - {use: teapot, at: 38 84, scale: -2.2 2.6}
      - {use: mood-worried, at: 58 30}
      - {use: plate-frame}

  story-mud:
    kind: inset
    draw:
      - {rect: 0 0 96 96, ink: mist.2}
      - {oval: 48 84 60 20, ink: bark.1, edge: ink}
      - {use: reeds, with: {ink: mist-green.0}, at: 84 70}
      - {use: soldier, with: {side: black, face: worried}, at: 22 30}
      - {path: M0 78 Q12 72 24 76 Q34 70 44 76 Q56 72 64 75 Q80 70 96 78 V96 H0, ink: bark.1, light: 0 2}
      - {oval: 0 0 2.4 1.6, at: [40 42, 56 44, 58 66], ink: bark.1}
      - {rect: 0 0 40 6 3, at: [-8 16, 56 8], ink: mist.5}
      - {use: plate-frame}

  story-open-letter:
    kind: inset
    draw:
      - {rect: 0 0 96 96, ink: black.1}
      - {rect: 16 16 64 64, ink: canvas.2, edge: ink}
      - {line: M16 39 H79 M16 55 H79, ink: canvas.1}
      - {rect: 12 12 72 5 2, repeat: 2 0 67, ink: gold.1, light: 0 1, edge: ink}
      - {use: recruit, with: {side: red}, at: 36 68}
      - {use: recruit, with: {side: black}, at: 60 68}
      - {line: M42 63 H53, ink: ink}
      - {path: M48 46 C30 34 40 22 48 31 C56 22 66 34 48 46, ink: red.1, light: 1, edge: ink}
      - {use: plate-frame}

  story-millet-broom:
    kind: inset
    draw:
      - {rect: 0 0 96 64, ink: dawn.4}
      - {use: fence, at: 0 64, repeat: 4 24 0}
      - {rect: 0 64 96 32, ink: earth-dawn.3}
      - {use: broom, at: 76 87, turn: 6}
      - {use: small-body, with: {cloth: gold}, at: 32 87}
      - {use: millet, with: {face: worried}, at: 8 28}
      - {use: salute, with: {cloth: gold}, at: 32 87}
      - {use: plate-frame}

  story-names:
    kind: inset
    draw:
      - {rect: 0 0 96 96, ink: tent-night.3}
      - {oval: 48 48 40 36, ink: gold.1, light: 2, shade: 2, edge: ink}
      - {oval: 48 48 33 29, ink: red.1, shade: -3, edge: ink}
      - {rect: 24 36 48 24 3, ink: canvas.2, edge: ink}
      - {glyph: 帥, ink: red.1, at: 35 44}
      - {glyph: 將, ink: black.1, at: 57 47}
      - {use: plate-frame}

  story-millet-hat:
    kind: inset
    draw:
      - {rect: 0 0 96 96, ink: flame.2}
      - {use: rays, at: 48 56}
      - draw: [{use: small-body}, {use: chin}, {use: big-hat, at: 0 -27, scale: 1.3}]
        with: {cloth: gold, face: surprised}
        at: 48 87
      - {use: plate-frame}
