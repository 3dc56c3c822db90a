# The hall's entries, each a label and a description, and the cards' footer.

- id: hall-banqi
  box: hall-item
  text: 暗棋規則
  note: A menu entry that opens the rules of banqi.

- id: hall-banqi-about
  box: hall-description
  text: 翻開棋子，看看是誰躲在下面！
  note: The little soldier describes banqi.

- id: hall-xiangqi
  box: hall-item
  text: 象棋規則
  note: A menu entry that opens the rules of xiangqi.

- id: hall-xiangqi-about
  box: hall-description
  text: 帶著你的隊伍過河，來一場鬥智吧！
  note: The red general describes xiangqi.

- id: hall-mahjong
  box: hall-item
  text: 麻將規則
  note: A menu entry that opens the rules of xiangqi mahjong.

- id: hall-mahjong-about
  box: hall-description
  text: 四個人一起玩，看誰先湊好五顆棋子！
  note: The elephant describes xiangqi mahjong.

- id: hall-credits
  box: hall-item
  text: 感謝名單
  note: A menu entry that opens the credits.

- id: hall-credits-about
  box: hall-description
  text: 字型和規則是從哪裡來的呢？
  note: The advisor describes the credits.

- id: card-hint
  box: card-hint
  text: <b/>返回
  note: "Under every card: B closes the deck."
