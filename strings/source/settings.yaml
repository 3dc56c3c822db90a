# The settings, the scores, and erasing. The engine knows each list's items by their order.

- list: settings
  box: setting
  items:
    - text: 音樂
    - text: 音效
    - text: 文字速度
    - text: 棋子樣式
      note: Whether the discs show Chinese characters or pictures.
    - text: 棋子聊天
      note: How much the pieces talk during a game.
    - text: 語言
    - text: 我的成績
    - text: 清除紀錄

- list: setting-switch
  box: setting-value
  items:
    - text: 開
    - text: 關

- list: setting-speeds
  box: setting-value
  note: How fast text appears.
  items:
    - text: 剛剛好
    - text: 快
    - text: 慢

- list: setting-discs
  box: setting-value
  items:
    - text: 漢字
    - text: 圖畫

- list: setting-talk
  box: setting-value
  note: How much the pieces talk.
  items:
    - text: 愛說話
    - text: 說一點
    - text: 安靜

- id: scores-title
  box: card-title
  text: 我的成績

- list: score-headings
  box: score-heading
  note: Over a column that counts games against the computer.
  items:
    - text: 勝
    - text: 負
    - text: 平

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
  text: 故事、課程、殘局和成績都會從頭開始。要清除嗎？

- id: foreign-save
  box: question
  text: 這是別的版本存的紀錄，我讀不懂。留著它的話，這次玩的就<em>不能存</em>。
  note: Said after the title, when the battery holds a save of a version that this cartridge does not know.

- list: foreign-save
  box: answer
  items:
    - text: 留著，照樣玩
    - text: 全部清除

- id: erase-second
  box: question
  text: 清除以後就<em>找不回來</em>了。真的要清除嗎？

- list: erase-answers
  box: answer
  items:
    - text: 不要，留著
    - text: 全部清除

- list: erased
  box: dialogue
  items:
    - speaker: red-advisor
      face: happy
      text: 都收拾乾淨了。祝您玩得開心！
