# The hall's entries, each a label and a description, and the cards' footer.

- id: hall-story
  box: hall-item
  text: 小兵故事
  allow: [glossary]
  note: A menu entry that opens the story.

- id: hall-story-about
  box: hall-description
  text: 陪我一起長大吧！這是《小兵長大了》的故事。
  note: The little soldier describes the story.

- id: hall-lessons
  box: hall-item
  text: 新手教室
  note: A menu entry that opens the lessons.

- id: hall-lessons-about
  box: hall-description
  text: 第一次玩嗎？八分鐘就學會象棋！
  note: The horse describes the lessons.

- id: hall-xiangqi
  box: hall-item
  text: 象棋
  note: A menu entry that opens xiangqi.

- id: hall-xiangqi-about
  box: hall-description
  text: 帶著你的隊伍過河，來一場鬥智吧！
  note: The red general describes xiangqi.

- id: hall-puzzles
  box: hall-item
  text: 殘局挑戰
  note: A menu entry that opens the endgame puzzles.

- id: hall-puzzles-about
  box: hall-description
  text: 只差幾步就贏了，你找得到嗎？
  note: The chariot describes the endgame puzzles.

- id: hall-banqi
  box: hall-item
  text: 暗棋
  note: A menu entry that opens banqi.

- id: hall-banqi-about
  box: hall-description
  text: 翻開棋子，看看是誰躲在下面！
  note: The black soldier describes banqi.

- id: hall-legend
  box: hall-item
  text: 楚漢傳說
  note: A menu entry that opens the legend of Chu and Han.

- id: hall-legend-about
  box: hall-description
  text: 棋盤中間為什麼有一條河？聽我說個老故事。
  note: The black general describes the legend of Chu and Han.

- id: hall-mahjong
  box: hall-item
  text: 麻將
  note: A menu entry that opens xiangqi mahjong.

- id: hall-mahjong-about
  box: hall-description
  text: 跟三位棋子朋友比比看，誰先湊好五顆！
  note: The elephant describes xiangqi mahjong.

- id: hall-daily
  box: hall-item
  text: 今日棋子
  note: A menu entry that opens the piece of the day.

- id: hall-daily-about
  box: hall-description
  text: 今天是誰來幫你加油呢？
  note: The cannon describes the piece of the day.

- id: hall-settings
  box: hall-item
  text: 設定
  note: A menu entry that opens the settings.

- id: hall-settings-about
  box: hall-description
  text: 調整聲音和文字，也看看你的成績。
  note: The red advisor describes the settings.

- id: hall-player
  box: hall-item
  text: 我是{piece}
  note: A menu entry that says who is playing, by the piece of the player's portrait. It leads to changing players.

- id: hall-player-about
  box: hall-description
  text: 換別人玩嗎？每個人都有自己的紀錄。
  note: The player's own piece describes that entry.

- id: hall-waiting
  box: hall-description
  text: 上次那一局還在這裡等你喔！
  note: In place of the description of the entry that has a game in progress.

- id: card-hint
  box: card-hint
  text: <b/>返回
  note: "Under every card: B closes the deck."

- id: card-next
  box: card-hint
  text: <a/>繼續
  note: "In its place under the one card that shows before a first game: A goes on to the game."
