# The game tables. engine/needs/xiangqi.yaml has the same places for the discs: change both together.
version: 1

colours:
  walnut: ["#301820", "#482420", "#583020", "#683828", "#804830"]
  maple: ["#683820", "#905828", "#b88040", "#d09850", "#d8a458", "#e8c078"]
  river: ["#407880", "#68a098", "#80b8a8", "#b0d8c0"]
  cloth: ["#103030", "#184838", "#205840", "#286848", "#488858"]

parts:
  table:
    - {rect: 0 0 256 224, ink: walnut.2, grain: 16 1.6 0.95, dither: 0}
    - {line: M0 27 H255, repeat: 4 0 56, ink: walnut.0}
    - {line: M0 28 H255, repeat: 4 0 56, tone: 1}

  # The corners that mark where cannons and soldiers start: the two on the right of a point.
  point-ticks: [{pixels: [k, k, kkk, ., ., ., kkk, k, k], ink: maple.1, at: 1.5 -4.5}]
  point-mark: [{use: point-ticks, mirror: 0}]
  brass-corner:
    - {pixels: [yyyyyyg, yggggk, ygk, yg, yg, yk, g], key: {y: gold.2, g: gold.1, k: gold.0}}

  xiangqi-board:
    - {rect: 4 10 182 210 3, tone: -1}
    - {rect: 3 9 181 208 3, ink: maple.1, edge: walnut.0}
    - {rect: 3 8 181 206 3, ink: maple.4, grain: 20 1.3 0.5, tone: -0.3, dither: 0, light: 1, shade: 1}
    - {rect: 14 102 159 19, ink: river.2}
    - {rect: 14 102 159 1, ink: river.1}
    - {pixels: [.kk....., k..kk.kk], ink: river.3, at: [18 107, 23 115, 76 114, 88 106, 101 113, 156 108, 161 115]}
    - {line: M13 21 H173, repeat: 10 0 20, ink: maple.0}
    - {line: M13 21 V101 M13 121 V201, repeat: 9 20 0, ink: maple.0}
    - {line: M13 101 V121 M173 101 V121, ink: maple.0}
    - {line: M73 21 L113 61 M113 21 L73 61, at: [0 0, 0 140], ink: maple.0}
    - {line: M10 18 H176 V204 H10 Z, ink: maple.1}
    - {use: point-mark, at: [33.5 61.5, 153.5 61.5, 33.5 161.5, 153.5 161.5]}
    - {use: point-mark, at: 53.5 81.5, repeat: [3 40 0, 2 0 60]}
    - {use: point-ticks, at: [13.5 81.5, 13.5 141.5], mirror: 93.5}
    - {use: river-words}

  # A language may have its own, within x 14-172 and y 103-120 (docs/locales.md).
  river-words:
    - {glyph: 楚, ink: cloth.1, at: 38 106}
    - {glyph: 河, ink: cloth.1, at: 58 106}
    - {glyph: 漢, ink: cloth.1, at: 118 106}
    - {glyph: 界, ink: cloth.1, at: 138 106}

pictures:
  table:
    kind: backdrop
    draw: [{use: table}]

  xiangqi:
    kind: backdrop
    reserve: 377
    draw:
      - {use: table}
      - {use: xiangqi-board, at: 4 0}
