# Jieqi is played at xiangqi's table, with the discs' backs.
version: 1

parts:
  numeral-6: [{pixels: [.kk., k..., kkk., k..k, k..k, .kk.], ink: white}]
  numeral-7: [{pixels: [kkkk, ...k, ..k., ..k., .k.., .k..], ink: white}]
  numeral-8: [{pixels: [.kk., k..k, .kk., k..k, k..k, .kk.], ink: white}]
  numeral-9: [{pixels: [.kk., k..k, k..k, .kkk, ...k, .kk.], ink: white}]
  numeral-many: [{pixels: [., ..k.., ..k.., kkkkk, ..k.., ..k..], ink: white, at: -1 0}]

pictures:
  # A disc that is half turned up.
  icon-jieqi:
    kind: sprite
    draw:
      - {oval: 10 10 5, ink: disc-red.2, shade: 1, edge: disc-black.0}
      - {pixels: [.oo., o..o, ...o, ..o., ., ..o.], ink: mark-red, at: 9 7}
      - {oval: 5.5 5.5 4.5, ink: disc-back.2, light: 1, edge: disc-black.0}
      - {pixels: [.o., oyo, .o.], key: {o: disc-back.3, y: disc-red.2}, at: 4 4}

  sparkle:
    kind: sprite
    size: [8, 8]
    draw:
      - pixels: [...k..., ..kyk.., .kywyk., kywwwyk, .kywyk., ..kyk.., ...k...]
        key: {k: gold.0, y: gold.2, w: white}

  # For the covered pieces in a camp.
  count-$n:
    kind: sprite
    size: [8, 8]
    each: {n: [6, 7, 8, 9, many]}
    draw: [{use: badge}, {use: numeral-$n, at: 2 1}]
