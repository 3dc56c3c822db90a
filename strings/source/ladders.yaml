# The opponents of each game, from the weakest up (docs/ladders.md). Saves remember a medal by its `rung`, so keep that.

- ladder: xiangqi
  rungs:
    - rung: sesame
      level: rung-1
      opponent: black-soldier
      name: 芝麻
      says: 我最愛讓小卒往前衝！咦，誰被吃了？
    - rung: dozy
      level: rung-2
      opponent: black-elephant
      name: 呼嚕
      says: 呼啊……我喜歡在家裡動動象和士。
    - rung: twirl
      level: rung-3
      opponent: black-horse
      name: 轉轉
      says: 看好了！我的馬最愛跳舞。
    - rung: dumpling
      level: rung-4
      opponent: black-cannon
      name: 小湯圓
      says: 我、我喜歡把包推來推去……
    - rung: scholar
      level: rung-5
      opponent: black-advisor
      name: 老夫子
      says: 書上說，能將軍就將軍。
    - rung: jolly
      level: rung-6
      opponent: red-general
      name: 哈哈爺爺
      says: 哈哈！我就愛在九宮裡散步。
    - rung: rumble
      level: rung-7
      opponent: black-chariot
      name: 轟隆
      says: 車先走。少說話。
    - rung: whiskers
      level: rung-8
      opponent: black-general
      name: 鬍子爺爺
      says: 哼，我會往後想好幾步。來吧！

- ladder: banqi
  rungs:
    - rung: sesame
      level: rung-1
      opponent: black-soldier
      name: 芝麻
      says: 我最愛翻棋子！下一個會是誰？
    - rung: dozy
      level: rung-2
      opponent: black-elephant
      name: 呼嚕
      says: 呼啊……讓小兵先走吧。
    - rung: twirl
      level: rung-3
      opponent: black-horse
      name: 轉轉
      says: 看好了！我的馬最愛跳舞。
    - rung: dumpling
      level: rung-4
      opponent: black-cannon
      name: 小湯圓
      says: 我、我喜歡把包推來推去……
    - rung: scholar
      level: rung-5
      opponent: black-advisor
      name: 老夫子
      says: 書上說，多走士，準沒錯。
    - rung: jolly
      level: rung-6
      opponent: red-general
      name: 哈哈爺爺
      says: 哈哈！我的帥最愛親自出門。
    - rung: rumble
      level: rung-7
      opponent: black-chariot
      name: 轟隆
      says: 車先走。少說話。
    - rung: whiskers
      level: rung-8
      opponent: black-general
      name: 鬍子爺爺
      says: 哼，每翻一顆，我都先想清楚。

- ladder: mahjong
  rungs:
    - rung: sesame
      level: easy
      opponent: black-soldier
      name: 芝麻
      says: 我閉著眼睛挑一張打！
    - rung: twirl
      level: normal
      opponent: black-horse
      name: 轉轉
      says: 看好了！能湊牌組的，我都留著。
    - rung: whiskers
      level: hard
      opponent: black-general
      name: 鬍子爺爺
      says: 哼，打過的牌，我都記得。

- ladder: jieqi
  rungs:
    - rung: sesame
      level: rung-1
      opponent: black-soldier
      name: 芝麻
      says: 我最愛翻棋子！下一個會是誰？
    - rung: dozy
      level: rung-2
      opponent: black-elephant
      name: 呼嚕
      says: 呼啊……讓小兵先走吧。
    - rung: twirl
      level: rung-3
      opponent: black-horse
      name: 轉轉
      says: 看好了！我的馬最愛跳舞。
    - rung: dumpling
      level: rung-4
      opponent: black-cannon
      name: 小湯圓
      says: 我、我喜歡把包推來推去……
    - rung: scholar
      level: rung-5
      opponent: black-advisor
      name: 老夫子
      says: 書上說，多走士，準沒錯。
    - rung: jolly
      level: rung-6
      opponent: red-general
      name: 哈哈爺爺
      says: 哈哈！蓋著的棋子，我最想吃。
    - rung: rumble
      level: rung-7
      opponent: black-chariot
      name: 轟隆
      says: 車先走。少說話。
    - rung: whiskers
      level: rung-8
      opponent: black-general
      name: 鬍子爺爺
      says: 哼，我會往後想好幾步。來吧！

- id: ladder-next
  box: pause-item
  text: 下一位對手
  note: "After a win: back to the ladder of opponents."
- id: medal-gold
  box: result-title
  text: 得到金牌了！
  note: For beating an opponent of the ladder.
- id: medal-silver
  box: result-title
  text: 得到銀牌了！
  note: For beating an opponent who started without some pieces.
- id: odds-label
  box: setup-label
  text: 讓子
  note: "A row: whether one side starts without some pieces."
- id: odds-none
  box: setup-value
  text: 不讓
  note: Both sides have all their pieces.
- id: odds-computer
  box: setup-label
  text: 電腦讓
  note: The same row, before the pieces that the computer starts without.
- id: odds-you
  box: setup-label
  text: 你讓
  note: Before the pieces that the player starts without.
- id: odds-player-1
  box: setup-label
  text: 玩家1讓
  note: Before the pieces that player 1 starts without.
- id: odds-player-2
  box: setup-label
  text: 玩家2讓
  note: Before the pieces that player 2 starts without.

- list: xiangqi-odds
  box: setup-value
  note: What one side starts without. It follows a label such as "Computer without".
  items:
    - {as: horse, text: 一馬}
    - {as: chariot, text: 一車}
    - {as: chariots, text: 雙車}
