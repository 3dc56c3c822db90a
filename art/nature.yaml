# Skies, hills and plants for the scenes. What stands on the ground has its origin at the middle of its foot.
version: 1

colours:
  day: ["#4890e0", "#68b0f0", "#90d0f8", "#b8e8f8", "#e0f8f8"]
  dawn: ["#6060a8", "#9070b0", "#c880a8", "#f098a0", "#f8b898", "#f8d8a0", "#f8f0c0"]
  morning: ["#4898c8", "#68b8d0", "#98d0d0", "#d0e8c8", "#f8f0c0", "#f8d898"]
  night: ["#101038", "#182050", "#283068", "#384888", "#5868a8"]
  cloud: ["#b8e8f8", "#f8f8f8"]
  cloud-warm: ["#f8d898", "#f8f8f8"]
  cloud-dawn: ["#c880a8", "#f8b898"]
  far: ["#6898c0", "#80b0d0", "#a0c8e0", "#b8e8f8"]
  near: ["#286068", "#388878", "#58a888", "#98d0b0", "#d0e8c8"]
  far-dawn: ["#585090", "#7860a0", "#9070b0", "#c880a8"]
  far-night: ["#101038", "#182050", "#203058", "#283068"]
  grass: ["#286848", "#409048", "#68b050", "#98d060", "#c8e880"]
  grass-night: ["#102030", "#183840", "#285048", "#587050", "#989058"]
  earth: ["#905828", "#b88040", "#d8a860", "#e8c888", "#f8e0b8"]
  water: ["#2868a8", "#3888c8", "#58b0e0", "#90d0f8", "#f8f8f8"]
  leaf: ["#184838", "#286848", "#409048", "#68b050"]
  petal: ["#d85878", "#f898a8", "#f8d0d0", "#f8f8f8"]
  bark: ["#482828", "#704028", "#a86838"]
  flame: ["#d03030", "#f87838", "#f8b848", "#f8e878", "#f8f8e0"]

parts:
  cloud:
    - draw:
        - {rect: -28 -6 58 6 3, ink: $cloud.1}
        - {oval: -13 -7 8 6, ink: $cloud.1}
        - {oval: 1 -10 11 9, ink: $cloud.1}
        - {oval: 15 -6 8 6, ink: $cloud.1}
    - {path: M-30 -3 Q-18 -1 -12 -4 Q-2 0 8 -5 Q18 -1 32 -4 V1 H-30, ink: $cloud.0, inside: true}
    - {line: M-7 -8 Q-9 -12 -13 -11 M12 -8 Q9 -8 8 -5, ink: $cloud.0, inside: true}
  birds:
    - {pixels: [kk...kk, ..k.k.., ...k...], ink: $ink, at: [0 0, 11 5, 20 -2]}
  stars:
    - {rect: 0 0 1 1, ink: $ink, at: [8 9, 30 22, 52 6, 70 30, 88 14, 18 44, 44 52, 61 41, 79 56, 4 62]}
    - {pixels: [.k, kkk, .k], ink: $ink, at: [40 33, 72 5, 14 27]}

  # A limestone peak that fades into mist at its foot. $rock is its ramp.
  peak:
    - {path: M-28 0 Q-21 -10 -19 -28 Q-17 -36 -13 -38 Q-12 -60 -1 -62 Q9 -62 11 -44 Q17 -43 18 -28 Q20 -10 30 0, ink: $rock.1, light: 1}
    - {path: M1 -62 Q5 -50 2 -42 Q8 -38 6 -28 Q11 -20 9 0 H32 V-62 M-12 -38 Q-8 -30 -11 -16 Q-13 -28 -12 -38 M-4 -50 Q-1 -44 -3 -34 Z, tone: -1, inside: true}
    - {rect: -30 -34 62 34, fade: 0 -34 0 0 3, dither: 0.7, inside: true}
  range:
    - {path: M0 0 V-18 Q10 -30 18 -32 Q26 -30 36 -17 Q44 -26 50 -24 Q58 -40 68 -42 Q78 -38 90 -20 Q98 -28 106 -27 Q116 -16 128 -18 V0, ink: $rock.1}
    - {path: M18 -32 Q22 -24 20 -18 L28 -6 L36 -17 V-40 M68 -42 Q72 -32 69 -26 Q76 -18 78 -4 L90 -20 V-44 M106 -27 L110 -10 L124 -18 V-30, tone: -1, inside: true}
    - {rect: 0 -24 128 24, fade: 0 -24 0 0 2, dither: 0.6, inside: true}

  # $crown is the ramp of the leaves.
  bough: [{path: M-11 2 Q-14 -4 -8 -6 Q-6 -11 0 -9 Q6 -12 9 -6 Q14 -4 11 2 Q9 7 3 6 Q-1 9 -5 6 Q-10 7 -11 2, ink: $crown.1, light: 2 4, shade: 1 2}]
  tree:
    - {oval: 3 0 15 3, tone: -1}
    - {path: M-5 0 Q-2 -4 -2 -12 L-8 -22 L0 -17 L7 -23 L3 -12 Q2 -4 6 0, ink: bark.1, shade: 2 0}
    - {use: bough, at: [0 -42, -11 -34, 12 -34, -14 -24, 14 -24, 0 -28]}
    - {rect: 0 0 2 1, ink: $crown.3, at: [-6 -47, -2 -49, -18 -38, -15 -40, 7 -40, -5 -33, -2 -35, -21 -28, 10 -29]}
  bush: [{use: bough, at: [-7 -4, 7 -3], scale: 0.8}, {use: bough, at: 0 -7, scale: 0.8}]
  pine:
    - {rect: -1 -5 3 5, ink: bark.0}
    - {path: M-10 -4 L0 -18 L10 -4 Q0 -1 -10 -4, ink: $crown.1, shade: 5 1}
    - {path: M-8 -12 L0 -24 L8 -12 Q0 -9 -8 -12, ink: $crown.1, shade: 4 1}
    - {path: M-5 -20 L0 -31 L5 -20 Q0 -18 -5 -20, ink: $crown.1, shade: 3 1, light: 1 0}
  tuft: [{pixels: [..k.., k.k.k, k.k.k, .kkk.], tone: -1, at: -2 -4}]
  daisy: [{pixels: [.w., wyw, .w.], key: {w: $ink, y: gold.1}}]
  reeds:
    - {line: M0 0 Q0 -12 -4 -22 M3 0 Q4 -14 7 -26 M-3 0 Q-5 -8 -11 -13 M6 0 Q9 -8 14 -14 M1 0 V-17, ink: $ink}
    - {line: M-4 -21 L-6 -27 M7 -25 L9 -31, width: 2.6, ink: bark.1}
  lotus:
    - {path: M0 0 L8 -1 Q6 -4 0 -4 Q-9 -4 -9 0 Q-9 4 0 4 Q6 4 8 2 Z, ink: grass.2, shade: 0 1}
    - {pixels: [...p..., p.pwp.p, pwpwpwp, .ppppp.], key: {p: petal.1, w: white}, at: -6 -5}
  willow-strand:
    - {line: M0 0 Q3 16 1 38, ink: leaf.1}
    - {pixels: [k.., kk., .k., ..., ...kk, ..kk.], ink: grass.2, at: -1 2, repeat: 5 0 7}

  plum-flower:
    - {pixels: [..ppp.., .pwwwp., pwwdwwp, pwdydwp, pwwdwwp, .pwpwp., ..p.p..], key: {p: petal.1, w: petal.2, d: petal.0, y: gold.2}, at: -3 -3}
  plum-branch:
    - {line: M-2 6 Q14 14 30 9 Q44 5 62 13, width: 5 1.4, ink: bark.0}
    - {line: M12 10 Q12 24 4 34 M32 9 Q38 2 48 1, width: 2.6 1.2, ink: bark.0}
    - {use: plum-flower, at: [6 4, 19 15, 26 5, 39 11, 47 3, 55 13, 10 23, 3 33]}
    - {oval: 0 0 1.6, ink: petal.0, at: [64 12, 33 15, 14 4, 4 17, 54 4]}
