# What the story says round every chapter. The chapters themselves are in story.yaml.

- argument: chapter
  range: [1, 99]

# The cartridge's games, each a term. Saves remember a game by its place here, so add a new one at the end.
- argument: game
  values: [banqi, xiangqi, mahjong, jieqi]

- id: story-chapter
  box: chapter-number
  text: 第{chapter}章

- list: story-levels
  box: chapter-level
  note: A chapter's game, and how well the computer plays it.
  items:
    - {as: easy, text: "{game}（簡單）"}
    - {as: normal, text: "{game}（普通）"}
    - {as: hard, text: "{game}（困難）"}

- list: story-kinds
  box: chapter-level
  note: In place of the chapter's game, for one that is only told, or has a puzzle or a lesson.
  items:
    - {as: tale, text: 聽故事}
    - {as: puzzle, text: 解一道題}
    - {as: lesson, text: 上一堂課}

- id: story-epilogue
  box: chapter-number
  text: 尾聲
  note: In place of the chapter's number, for the ending.

- id: story-no-level
  box: chapter-level
  text: 大家都來了
  note: In place of the chapter's game, for the ending.

- id: story-the-end
  box: card-title
  text: 故事說完了，謝謝你！

- list: story-names
  box: piece-name
  note: In the story, the name shown for this speaker.
  items:
    - speaker: red-soldier
      text: 小豆
    - speaker: black-soldier
      text: 芝麻

- list: errand-names
  box: player-name
  note: The same, beside the board.
  items:
    - speaker: red-soldier
      text: 小豆
    - speaker: black-soldier
      text: 芝麻

- id: story-resume
  box: question
  text: 上次那一局還沒下完。要接著下嗎？

- list: story-resume
  box: answer
  items:
    - {as: carry-on, text: 接著上一局}
    - {as: start-anew, text: 這一章從頭來}

- list: story-drawn
  box: dialogue
  items:
    - speaker: red-soldier
      face: surprised
      text: 平手！只差一點點就贏了！

- id: story-again
  box: question
  text: 我們再試一次，好不好？

- list: story-again
  box: answer
  items:
    - {as: play, text: 再試一次}
    - {as: rest, text: 先休息一下}

- id: story-skip
  box: question
  text: 這一關不容易呢。想先看看後面的故事，也可以喔！
  note: The red general, after two games in a row that were not won.

- list: story-skip
  box: answer
  items:
    - {as: play, text: 再試一次}
    - {as: skip, text: 跳過這一關}
    - {as: rest, text: 先休息一下}

- list: story-skipped
  box: dialogue
  items:
    - text: 小豆試了一次又一次。最後，終於……
      note: The narrator, when a level is skipped. The scene after a win follows.
