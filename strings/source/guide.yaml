# Beside the board: the piece under the cursor, and the buttons, which take turns in one line.

- id: guide-piece
  box: player-name
  text: "{piece}"
  note: The piece under the cursor, above a picture of how it moves.
- id: guide-covered
  box: player-name
  text: 蓋著的
  note: In jieqi, the name of a piece that is still face down.

- list: guide-keys
  box: player-seconds
  items:
    - as: pick
      text: <a/>拿起
      note: Picks up the piece under the cursor.
    - as: hint
      text: <x/>提示
    - as: leave
      text: <start/>選單
      note: Opens the pause menu.
    - as: move
      text: <a/>走這裡
      note: Moves the piece in hand to the cursor.
    - as: put-back
      text: <b/>放回去
      note: Puts the piece in hand back.

# The same in lessons and puzzles.
- list: class-keys
  box: player-name
  items:
    - as: pick
      text: <a/>拿起
      note: Picks up the piece under the cursor.
    - as: hint
      text: <x/>提示
    - as: leave
      text: <b/>離開
    - as: move
      text: <a/>走這裡
      note: Moves the piece in hand to the cursor.
    - as: put-back
      text: <b/>放回去
      note: Puts the piece in hand back.
