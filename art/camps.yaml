# The xiangqi game's camps. engine/xiangqi/screen/panel.s has the same places for the discs: change both together.
version: 1

parts:
  camp:
    - {rect: 188 -44 65 60 3, ink: cloth.3, edge: walnut.0, light: 1, shade: 1}
    - {path: M212 -42 L235 -20 V-1 H189 V-20 Z, ink: maple.5, shade: 3 0, edge: maple.0}
    - {path: M212 -42 L235 -20 H189 Z, ink: $roof.1, light: 1, shade: 0 2, edge: maple.0}
    - {oval: 196 8 6, repeat: 4 16 0, ink: cloth.1}
    - {oval: 244 -24 6, repeat: 2 0 16, ink: cloth.1}
  badge: [{rect: 0 0 8 8 2, ink: ink}]

pictures:
  xiangqi-camps:
    kind: backdrop
    reserve: 400
    draw:
      - {use: table}
      - {use: xiangqi-board}
      - {use: camp, with: {roof: river}, at: [0 48, 0 204]}

  rim-check:
    kind: sprite
    size: [24, 24]
    draw: [{oval: 11.5 12 9.6 10, width: 2.2, ink: red.1, edge: white}]

  count-2: {kind: sprite, size: [8, 8], draw: [{use: badge}, {pixels: [kkk., ...k, ..k., .k.., k..., kkkk], ink: white, at: 2 1}]}
  count-3: {kind: sprite, size: [8, 8], draw: [{use: badge}, {pixels: [kkk., ...k, .kk., ...k, ...k, kkk.], ink: white, at: 2 1}]}
  count-4: {kind: sprite, size: [8, 8], draw: [{use: badge}, {pixels: [k.k., k.k., k.k., kkkk, ..k., ..k.], ink: white, at: 2 1}]}
  count-5: {kind: sprite, size: [8, 8], draw: [{use: badge}, {pixels: [kkkk, k..., kkk., ...k, ...k, kkk.], ink: white, at: 2 1}]}
