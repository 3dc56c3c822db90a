# The title screen.

- id: title-name
  box: title-name
  text: 象棋大補帖
  note: The game's name, under the Chinese logo.

- id: title-start
  box: title-prompt
  text: 按<start/>開始
  note: Left and right, on the line above, switch the language.
