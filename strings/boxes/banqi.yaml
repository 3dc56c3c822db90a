# Banqi's screen: a plate for each player above the board, and below it a banner or a line of guidance.
version: 1

boxes:
  banqi-seconds: {size: [24, 19], align: end, valign: middle, ink: dark}
  banqi-guide: {size: [228, 19], align: center, valign: middle, ink: dark}

# The two screens take turns without the plates being shown anew, so both list the plates first and alike.
screens:
  banqi:
    tiles: 512
    boxes:
      player-name: &names [[24, 5], [168, 5]]
      banqi-seconds: &seconds [[88, 5], [133, 5]]
      banner: [64, 177]

  banqi-guide:
    tiles: 512
    boxes:
      player-name: *names
      banqi-seconds: *seconds
      banqi-guide: [14, 198]
