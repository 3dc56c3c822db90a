version: 1
pictures:
  legend-$n: {kind: inset, each: {n: [qin, rivals, feast, pengcheng, canal, songs, river, han, board]}, draw: [{use: table}]}
