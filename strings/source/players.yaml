# Who is playing, and a new player's questions. A player is known by a portrait, and by that piece's name.

- id: players-title
  box: card-title
  text: 誰要玩呢？
- id: players-new
  box: piece-name
  text: 新玩家
  note: Under an empty place, where another player can join.
- id: players-hello
  box: hall-description
  text: 是你嗎？歡迎回來！
  note: Said by the piece of the player who is pointed at.
- id: players-waiting
  box: hall-description
  text: 是你嗎？我們還有一局沒玩完呢！
  note: The same, when that player has an unfinished game.
- id: players-invite
  box: hall-description
  text: 第一次來嗎？這個位子留給你！
  note: The advisor says it of an empty place.

- id: portrait-title
  box: card-title
  text: 你想當誰呢？
  note: Over the pieces from which a player picks a portrait.
- id: portrait-pick-me
  box: hall-description
  text: 選我，選我！按<a/>就可以了。

- id: welcome-look
  box: card-title
  text: 你喜歡哪一種棋子？
- list: welcome-looks
  box: look-name
  note: Each stands over a row of discs of that kind.
  items:
    - {as: writing, text: 漢字}
    - {as: pictures, text: 圖畫}
- id: welcome-keys
  box: welcome-keys
  text: <a/>就選這個　<b/>返回
  note: What the buttons do.

- id: welcome-experience
  box: question
  text: 你好！我是你的夥伴<em>{piece}</em>。你以前下過象棋嗎？
  note: Said by the piece that stands for the new player.
- list: welcome-experience
  box: answer
  items:
    - {as: none, text: 還沒，教教我}
    - {as: some, text: 我下過了}
