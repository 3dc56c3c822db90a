# Small games that lead up to xiangqi. docs/lessons-puzzles.md describes the entries.

- argument: round
  range: [1, 9]
- argument: rounds
  range: [1, 9]

- id: hall-small-games
  box: hall-item
  text: 小遊戲
  note: A menu entry that opens three short games, each with one kind of piece.
- id: hall-small-games-about
  box: hall-description
  text: 摘星星、走迷宮、賽跑！一次只學一種棋子。
  note: The horse describes the small games.
- id: small-games-heading
  box: card-title
  text: 今天想跟誰玩？
  note: Above the list of small games.
- id: round-number
  box: player-name
  text: 第{round}關
  note: Beside the board. Which round of a small game this is.
- id: round-count
  box: player-seconds
  text: 共{rounds}關
  note: How many rounds the game has in all. It must make sense alone, as the line above it changes.

- list: round-rings
  box: banner
  note: Said by the piece in hand, after a press of A on its own point.
  items:
    - text: 用<dpad/>選一個<em>金圈</em>，再按<a/>。
- list: round-asleep
  box: banner
  note: The player has tried to go onto a face-down piece, which is a wall.
  items:
    - text: 噓，它在<em>睡覺</em>。我們繞過去吧！
- list: round-fewest
  box: banner
  note: The player has collected the stars in the fewest moves possible.
  items:
    - {speaker: red-general, face: surprised, text: 哇，你走的是<em>最短</em>的路！}
- list: round-lost
  box: banner
  note: The soldiers' race is lost, and starts again with a star on each good move.
  items:
    - {speaker: red-soldier, text: 差一點！再來一次，跟著<em>星星</em>走。}
- list: small-game-finished
  box: banner
  items:
    - {speaker: red-general, face: happy, text: <em>全部過關</em>了！給你打個勾。}

- small-game: soldiers
  goal: race
  title: 小兵賽跑
  about: {speaker: red-soldier, face: happy, text: 只有小兵上場！誰先跑到對面，誰就贏。}
  rounds:
    - rows:
        - ". . . . . . . . ."
        - ". p . . . . . . ."
        - ". . . . . . . . ."
        - ". . . . . . . . ."
        - ". . . . . . . . ."
        - ". . . . P . . . ."
        - ". . . . . . . . ."
        - ". . . . . . . . ."
        - ". . . . . . . . ."
        - ". . . . . . . . ."
      say:
        - 我一次<em>向前一步</em>。先跑到<em>紅旗</em>就贏了！
        - 按<a/>拿起我，用<dpad/>往前，再按<a/>。
    - rows:
        - ". . . . . . . . ."
        - ". . . . . . . . ."
        - ". . . . . . . . ."
        - ". . . . p . . . ."
        - ". . . . . . . . ."
        - ". . . . . . . . ."
        - ". . . . P . . . ."
        - ". . . . . . . . ."
        - ". . . . . . . . ."
        - ". . . . . . . . ."
      say: 面對面的時候，輪到誰，誰就能<em>吃</em>！
      done: {face: happy, text: 把黑棋全部吃掉，也算你贏！}
    - rows:
        - ". . . . . . . . ."
        - ". . . . . . . . ."
        - ". . . . p . . . ."
        - ". . . . . . . . ."
        - ". . . . P . . . ."
        - ". . . . . . . . ."
        - ". . . . . . . . ."
        - ". . . . . . . . ."
        - ". . . . . . . . ."
        - ". . . . . . . . ."
      say: 再往前會被吃！<em>過河</em>以後可以<em>橫著走</em>。
    - rows:
        - ". . . . . . . . ."
        - ". . . . . . . . ."
        - ". . . . . . . . ."
        - ". . p . p . p . ."
        - ". . . . . . . . ."
        - ". . . . . . . . ."
        - ". . P . P . P . ."
        - ". . . . . . . . ."
        - ". . . . . . . . ."
        - ". . . . . . . . ."
      say: 三個對三個！別走到黑棋的<em>正前方</em>。
    - rows:
        - ". . . . . . . . ."
        - ". . . . . . . . ."
        - ". . . . . . . . ."
        - "p . p . p . p . p"
        - ". . . . . . . . ."
        - ". . . . . . . . ."
        - "P . P . P . P . P"
        - ". . . . . . . . ."
        - ". . . . . . . . ."
        - ". . . . . . . . ."
      say: 全隊集合！<em>象棋</em>開始時，我們就站在這裡。

- small-game: horse
  goal: stars
  title: 傌兒摘星星
  about: {speaker: red-horse, face: happy, text: 跳呀跳，陪我把星星全部摘下來！}
  rounds:
    - rows:
        - ". . . . . . . . ."
        - ". . . . . . . . ."
        - ". . . . . . . . ."
        - ". . . . * . . . ."
        - ". . . . . . . . ."
        - ". . . . . * . . ."
        - ". . . . . . . . ."
        - ". . . . N . . . ."
        - ". . . . . . . . ."
        - ". . . . . . . . ."
      say:
        - 我是<em>傌</em>！先<em>直</em>走一步，再<em>斜</em>走一步。
        - 用<dpad/>選一個<em>金圈</em>，再按<a/>。
    - rows:
        - ". . . . . . . . ."
        - ". . . . . . . . ."
        - ". . . . . . . . ."
        - ". . . * . . . . ."
        - ". . . . . * . . ."
        - ". * . . . . . . ."
        - ". . . . . . * . ."
        - ". . N . . . . . ."
        - ". . . . . . . . ."
        - ". . . . . . . . ."
      say: 有的星星，要<em>多跳幾下</em>才摘得到。
    - rows:
        - ". . . . . . . . ."
        - ". . . . . . . . ."
        - ". . . . . . . . ."
        - ". . . . . . . . ."
        - ". . . * . * . . ."
        - ". . . . ? . . . ."
        - ". . . . N . . . ."
        - ". . . . . . . . ."
        - ". . . . . . . . ."
        - ". . . . . . . . ."
      say: 睡著的棋子會絆住<em>馬腳</em>。換個方向跳吧！
    - rows:
        - ". . . . . . . . ."
        - ". . . . . . . . ."
        - ". . . . * . . . ."
        - ". . * . . . * . ."
        - ". . . . . . . . ."
        - ". . . * . * . . ."
        - ". . . . * . . . ."
        - ". . N . . . . . ."
        - ". . . . . . . . ."
        - ". . . . . . . . ."
      say: 好多星星！你想先摘哪一顆？
    - rows:
        - ". . . . . . . . ."
        - ". * . . ? . . * ."
        - ". . ? . . . ? . ."
        - ". . . . * . . . ."
        - ". . . ? . ? . . ."
        - ". * . . . . . * ."
        - ". . ? . . . ? . ."
        - ". . . . ? . . . ."
        - ". . . . N . . . ."
        - ". . . . . . . . ."
      say: 最後一關！悄悄跳過去，別吵醒大家。

- small-game: chariot
  goal: stars
  title: 俥的迷宮
  about: {speaker: red-chariot, face: happy, text: 直直衝，再轉彎。帶我走出迷宮！}
  rounds:
    - rows:
        - ". . . . . . . . ."
        - ". . . . . . . . ."
        - ". . . . . . . . ."
        - ". . . . . . * . ."
        - ". . . . . . . . ."
        - ". . . . . . ? . ."
        - ". . . . . . . . ."
        - ". . R . ? . . . ."
        - ". . . . . . . . ."
        - ". . . . . . . . ."
      say:
        - 我是<em>俥</em>！走<em>直線</em>，想走多遠都可以。
        - 我<em>不能跳</em>。繞個路，停在<em>星星</em>上吧！
    - rows:
        - ". . . . . . . . ."
        - ". . . . . . . . ."
        - ". . * . . . . . ."
        - ". . . . . . . . ."
        - "? ? ? ? ? ? ? . ?"
        - ". . . . . . . . ."
        - ". . . . . . . . ."
        - ". . R . . . . . ."
        - ". . . . . . . . ."
        - ". . . . . . . . ."
      say: 大家睡成一排了。<em>出口</em>在哪裡？
    - rows:
        - ". . . . . . . . ."
        - ". . . . . . . * ."
        - ". ? ? ? ? ? ? ? ?"
        - ". . . . . . . . ."
        - ". . . . . . . . ."
        - "? ? ? ? ? ? ? ? ."
        - ". . . . . . . . ."
        - ". R . . . . . . ."
        - ". . . . . . . . ."
        - ". . . . . . . . ."
      say: 左轉，右轉，像一條小蛇！
    - rows:
        - ". . . . . . . . ."
        - ". ? ? ? ? ? ? ? ."
        - ". ? . . . . . ? ."
        - ". ? . ? ? ? . ? ."
        - ". ? . ? * . . ? ."
        - ". ? . ? ? ? ? . ."
        - ". ? . . . . . . ."
        - ". ? . . . . . . ."
        - ". ? . . . . . . ."
        - "R ? . . . . . . ."
      say: 一圈又一圈，星星躲在<em>最裡面</em>。
    - rows:
        - "* . ? . . . ? . *"
        - ". . ? . ? . ? . ."
        - ". . . . ? . . . ."
        - "? ? ? . ? . ? ? ?"
        - ". . . . . . . . ."
        - ". ? ? ? . ? ? ? ."
        - ". . . ? . ? . . ."
        - ". * . ? . ? . ? ?"
        - ". . . ? . ? . . ."
        - ". . . ? R ? . . *"
      say: 最後一關！四個房間，都有星星。
