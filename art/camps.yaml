# The xiangqi game's camps. engine/needs/xiangqi.yaml has the same places for the discs: change both together.
version: 1

colours:
  plate: "#382028"

parts:
  camp:
    - {rect: 189 -44 64 60 3, ink: cloth.3, edge: walnut.0, light: 1, shade: 1}
    - {oval: 212 -18 23 22, ink: cloth.4}
    - {path: M244 -43 L251.5 -33 H236.5 Z, ink: maple.5, shade: 2 0, edge: walnut.0}
    - {path: M244 -39 L246.5 -33 H241.5 Z, ink: walnut.1}
    - {oval: 196 8 6, repeat: 4 16 0, ink: cloth.1}
    - {oval: 244 -24 6, repeat: 2 0 16, ink: cloth.1}
  plates:
    - {rect: 189 67 60 91 3, ink: gold.0, edge: walnut.0}
    - {rect: 190 68 58 41 1, ink: plate}
    - {rect: 190 110 58 47 1, ink: plate}
  badge: [{rect: 0 0 8 8 2, ink: ink}]

pictures:
  xiangqi-camps:
    kind: backdrop
    reserve: 425
    draw:
      - {use: table}
      - {use: xiangqi-board, at: 4 0}
      - {use: camp, at: [0 48, 0 204]}
      - {use: plates}

  rim-check:
    kind: sprite
    size: [24, 24]
    draw: [{oval: 11.5 12 9.6 10, width: 2.2, ink: red.1, edge: white}]

  count-2: {kind: sprite, size: [8, 8], draw: [{use: badge}, {pixels: [kkk., ...k, ..k., .k.., k..., kkkk], ink: white, at: 2 1}]}
  count-3: {kind: sprite, size: [8, 8], draw: [{use: badge}, {pixels: [kkk., ...k, .kk., ...k, ...k, kkk.], ink: white, at: 2 1}]}
  count-4: {kind: sprite, size: [8, 8], draw: [{use: badge}, {pixels: [k.k., k.k., k.k., kkkk, ..k., ..k.], ink: white, at: 2 1}]}
  count-5: {kind: sprite, size: [8, 8], draw: [{use: badge}, {pixels: [kkkk, k..., kkk., ...k, ...k, kkk.], ink: white, at: 2 1}]}
