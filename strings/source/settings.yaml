# The settings, the scores, and erasing. An item's `as` tells the game what it means.

- id: settings-title
  box: settings-title
  text: 設定

- list: settings
  box: setting
  items:
    - {as: music, text: 音樂}
    - {as: effects, text: 音效}
    - {as: text-speed, text: 文字速度}
    - as: discs
      text: 棋子樣式
      note: Whether the discs show Chinese characters or pictures.
    - as: talk
      text: 棋子聊天
      note: How much the pieces talk during a game.
    - as: coach
      text: 小教練
      note: Warns of a bad move before it is made.
    - {as: language, text: 語言}
    - as: portrait
      text: 我的頭像
      note: Leads to choosing the piece that stands for the player.
    - {as: credits, text: 感謝名單}
    - {as: scores, text: 我的成績}
    - {as: erase, text: 清除紀錄}

- list: setting-switch
  box: setting-value
  items:
    - {as: "on", text: 開}
    - {as: "off", text: 關}

- list: setting-speeds
  box: setting-value
  note: How fast text appears.
  items:
    - {as: normal, text: 剛剛好}
    - {as: fast, text: 快}
    - {as: slow, text: 慢}

- list: setting-discs
  box: setting-value
  items:
    - {as: writing, text: 漢字}
    - {as: pictures, text: 圖畫}

- list: setting-talk
  box: setting-value
  note: How much the pieces talk.
  items:
    - {as: all, text: 愛說話}
    - {as: some, text: 說一點}
    - {as: none, text: 安靜}

- list: setting-coach
  box: setting-value
  items:
    - {as: "off", text: 關}
    - {as: "on", text: 開}

- id: scores-title
  box: card-title
  text: 我的成績

- list: score-headings
  box: score-heading
  note: Over a column that counts games against the computer.
  items:
    - {as: won, text: 勝}
    - {as: lost, text: 負}
    - {as: drawn, text: 平}

- id: score-game
  box: score-game
  text: "{game}"

- argument: score
  range: [0, 999]

- id: score
  box: score
  text: "{score}"

- id: erase-first
  box: question
  text: 我是<em>{piece}</em>。清除的話，我的故事、成績和沒玩完的棋都會不見。
  note: Said by the piece that stands for the player whose progress would be erased.

- list: erase-what
  box: answer
  items:
    - {as: keep, text: 不要，留著}
    - as: progress
      text: 從頭開始
      note: Erases the progress, and keeps the player with the settings.
    - as: player
      text: 刪除這位玩家
      note: Makes room for a new player.

- id: foreign-save
  box: question
  text: 這是別的版本存的紀錄，我讀不懂。留著它的話，這次玩的就<em>不能存</em>。
  note: Said after the title, when the battery holds a save of a version that this cartridge does not know.

- list: foreign-save
  box: answer
  items:
    - {as: keep, text: 留著，照樣玩}
    - {as: erase, text: 全部清除}

- id: erase-second
  box: question
  text: 清除以後就<em>找不回來</em>了。真的要清除嗎？

- list: erase-answers
  box: answer
  items:
    - {as: keep, text: 不要，留著}
    - {as: erase, text: 全部清除}

- list: erased
  box: dialogue
  items:
    - speaker: red-advisor
      face: happy
      text: 都收拾乾淨了。祝您玩得開心！
