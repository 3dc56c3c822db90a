# The mahjong table. Four names with their seconds leave no room for the boxes that the two-player games use.
version: 1

boxes:
  mahjong-name: {size: [51, 19], align: center, valign: middle, ink: dark}
  mahjong-seconds: {size: [20, 19], align: end, valign: middle, ink: dark}
  mahjong-own-name: {size: [26, 19], align: center, valign: middle, ink: dark}
  mahjong-own-seconds: {size: [36, 19], align: end, valign: middle, ink: dark}
  mahjong-prompt: {size: [150, 19], align: center, valign: middle, ink: dark}
  mahjong-wall: {size: [68, 19], align: center, valign: middle, ink: dark}
  mahjong-waits: {size: [70, 19], align: center, valign: middle, ink: gold}
  mahjong-set: {size: [84, 19], align: center, valign: middle, ink: gold}
  mahjong-pair: {size: [56, 19], align: center, valign: middle, ink: gold}

screens:
  mahjong:
    tiles: 512
    boxes:
      banner: [64, 9]
      mahjong-name: [[13, 58], [93, 58], [173, 58]]
      mahjong-seconds: [[64, 58], [144, 58], [224, 58]]
      mahjong-own-name: [14, 194]
      mahjong-own-seconds: [45, 194]
      mahjong-prompt: [93, 194]
      mahjong-wall: [11, 104]
      mahjong-waits: [176, 152]
      mahjong-set: {either: [[36, 131], [84, 131]]}
      mahjong-pair: [168, 131]
