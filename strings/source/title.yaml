# The title screen.

- id: title-name
  box: title-name
  text: 象棋大補帖
  note: The game's name, under the Chinese logo.

- id: title-start
  box: title-prompt
  text: 按<start/>開始
  note: Left and right, on the line above, switch the language.

- id: demonstration-title
  box: player-name
  text: 示範
  note: Beside the game that plays itself when the title is left alone.

- id: demonstration-opening
  box: banner
  text: 這是一盤有名的古棋。紅方只走<em>13步</em>就贏了！
  note: The horse says it as that game begins.

- id: demonstration-ending
  box: banner
  text: <em>將死</em>了！你也來下一盤吧！
