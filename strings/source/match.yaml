# What all three games share: the set-up, the seats, the pause menu and the result.

- argument: seconds
  range: [0, 999]
- argument: wins
  range: [0, 999]
- argument: losses
  range: [0, 999]

# The set-up screen
- id: setup-tally
  box: setup-tally
  text: "{wins}勝　{losses}負"
  note: The player's record against the computer.
- id: setup-keys
  box: setup-keys
  text: <a/>開始　<y/>規則　<b/>返回
  note: What the buttons do.
- id: setup-people
  box: setup-label
  text: 幾個人玩
  note: "A row: one person or two."
- id: setup-one
  box: setup-value
  text: 一個人
  note: One person against the computer.
- id: setup-one-pad
  box: setup-value
  text: 兩人一手把
  note: Two people pass one controller.
- id: setup-two-pads
  box: setup-value
  text: 兩人兩手把
  note: Two people with a controller each.
- id: setup-level
  box: setup-label
  text: 對手強度
  note: "A row: how well the computer plays."
- id: setup-easy
  box: setup-value
  text: 簡單
- id: setup-normal
  box: setup-value
  text: 普通
- id: setup-hard
  box: setup-value
  text: 困難
- id: setup-starter
  box: setup-label
  text: 誰先開始
  note: "A row: who makes the first move."
- id: setup-you
  box: setup-value
  text: 你
  note: The player.
- id: setup-computer
  box: setup-value
  text: 電腦
- id: setup-by-lot
  box: setup-value
  text: 抽籤
  note: Chance decides who starts.
- id: setup-player-1
  box: setup-value
  text: 玩家1
- id: setup-player-2
  box: setup-value
  text: 玩家2
- id: setup-on
  box: setup-value
  text: 開
  note: A rule option is used.
- id: setup-off
  box: setup-value
  text: 關
  note: A rule option is not used.
- id: match-unfinished
  box: match-question
  text: 上一局還沒玩完喔！
  note: Asked when a game was left half way.
- id: match-go-on
  box: pause-item
  text: 接著玩
  note: Resumes that game.
- id: match-new-game
  box: pause-item
  text: 新的一局
- id: match-replace
  box: question
  text: 還有一局<em>{game}</em>沒玩完。開始新的一局，它就不見了。
  note: Before a new game takes the place of the one unfinished game that is saved.
- list: match-replace
  box: answer
  items:
    - {as: keep, text: 留著上一局}
    - {as: replace, text: 不要了，開新局}

# Beside the board
- id: match-name-you
  box: player-name
  text: 你
- id: match-name-1
  box: player-name
  text: 玩家1
- id: match-name-2
  box: player-name
  text: 玩家2
- id: match-name-piece
  box: player-name
  text: "{piece}"
  note: The computer is called by the piece that it appears as.
- id: match-seconds
  box: player-seconds
  text: "{seconds}秒"
  note: How long this move has taken.

# The pause menu
- id: match-paused
  box: pause-title
  text: 休息一下
  note: The pause menu's heading.
- id: match-continue
  box: pause-item
  text: 繼續
- id: match-hint
  box: pause-item
  text: 提示 <x/>
  note: The X button asks for one without the menu.
- id: match-rules
  box: pause-item
  text: 規則
- id: match-restart
  box: pause-item
  text: 重新開始
- id: match-leave
  box: pause-item
  text: 離開
  note: Goes back to the hall. An unfinished game is kept.
- id: match-ask-restart
  box: match-question
  text: 這一局不玩了，要從頭來嗎？
- id: match-keep-playing
  box: pause-item
  text: 不要，繼續玩
  note: The answer that changes nothing.

# The result
- id: match-you-won
  box: result-title
  text: 你贏了！
- id: match-you-lost
  box: result-title
  text: 這次輸了，下次加油！
  note: The player lost. Be kind.
- id: match-drawn
  box: result-title
  text: 不分勝負！
  note: Nobody won.
- id: match-1-won
  box: result-title
  text: 玩家1贏了！
- id: match-2-won
  box: result-title
  text: 玩家2贏了！
- id: match-again
  box: pause-item
  text: 再玩一次
- id: match-look
  box: pause-item
  text: 看看桌面
  note: Hides the result, to show how the game ended.
