# Jieqi: its place in the hall, what the pieces say as they turn up, its rules and its lesson.

- term: jieqi
  text: 揭棋
  note: Literally "uncovering chess". Xiangqi in which all pieces but the generals start face down, or "covered".
- id: hall-jieqi
  box: hall-item
  text: 揭棋
  note: A menu entry that opens jieqi.
- id: hall-jieqi-about
  box: hall-description
  text: 蓋著走一步，才知道是誰。來試試手氣！
  note: The elephant describes jieqi.
- id: jieqi-title
  box: setup-title
  text: 揭棋

# Refusals
- id: jieqi-moves-as
  box: banner
  text: 還蓋著的時候，我要學<em>{piece}</em>走。
  note: A covered piece was moved wrongly. The piece is the one that starts on its point.
- id: jieqi-covered-palace
  box: banner
  text: 還蓋著的時候，我不能離開<em>九宮</em>。
  note: Said by a covered piece on an advisor's point.
- id: jieqi-no-take-back
  box: banner
  text: 祕密揭開了，這一步就收不回來囉。
  note: A move that turned a piece up, or took a covered one, cannot be taken back.

# A covered piece is taken
- id: jieqi-found
  box: banner
  text: 被你找到了！我是<em>{piece}</em>。
  note: Said by a covered piece that a person has just taken.
- id: jieqi-secret
  box: banner
  text: 我吃到誰了？噓，是<em>祕密</em>！
  note: Said by the computer's piece, which has taken a covered one.

# A piece has turned up, and speaks. Either side's may
- id: jieqi-up-same
  box: banner
  text: 沒騙你，我真的就是<em>{piece}</em>！
  note: The piece has turned out to be the very one that it moved as.
- list: jieqi-up-chariot
  box: banner
  note: A chariot has turned up, which is the best luck of all.
  items:
    - text: 噹噹！<em>中大獎</em>了，是我！
    - text: 讓一讓，<em>最強的</em>登場啦！
- list: jieqi-up-horse
  box: banner
  note: A horse has turned up, which is good luck.
  items:
    - text: 噠噠噠，我<em>跳出來</em>了！
    - text: <em>好手氣</em>！終於可以跑了。
- list: jieqi-up-cannon
  box: banner
  note: A cannon has turned up, which is good luck.
  items:
    - text: <em>砰！</em>嚇一跳了吧？
    - text: <em>運氣真好</em>，翻到我了！
- list: jieqi-up-elephant
  box: banner
  note: An elephant has turned up. In jieqi it may cross the river.
  items:
    - text: 是我！今天我<em>會游泳</em>喔。
    - text: 呼，蓋著睡得真香。
- list: jieqi-up-advisor
  box: banner
  note: An advisor has turned up. In jieqi it may leave the palace.
  items:
    - text: 是我！今天可以<em>出門</em>玩了。
    - text: 猜到是我了嗎？
- list: jieqi-up-soldier
  box: banner
  note: A soldier has turned up, the weakest piece. It cheers the player up.
  items:
    - text: 嘿嘿，是小小的我啦。
    - text: 別失望，我<em>很勇敢</em>的！
    - text: 個子小，志氣大！
- list: jieqi-up-across
  box: banner
  note: A soldier has turned up on the far side of the river.
  items:
    - text: 哇，我一醒來就<em>過河</em>了！

- deck: rules-jieqi
  cards:
    - title: 誰是誰？
      text: 玩法跟象棋一樣，不過除了帥和將，大家都洗亂了<em>蓋著</em>。連你自己也不知道誰是誰！
      diagram:
        at: c0
        rows:
          - "? . ? . ?"
          - ". . . . ."
          - ". . . . ."
          - "? ? K ? ?"
    - title: 站哪裡，就像誰
      text: 蓋著的棋子，要學<em>原本站在那裡</em>的棋子走。站在傌的位置，就像傌一樣跳。
      diagram:
        at: a0
        rows:
          - "o ? o ."
          - ". . . ."
          - "? ? ? ?"
        arrows: [[2, 3, 1, 1], [2, 3, 3, 1]]
    - title: 走一步就翻開
      text: 走完第一步，棋子就<em>翻開</em>！從此它是誰，就照誰的走法走。兵還是過了河才能橫走。
      diagram:
        at: a0
        rows:
          - ". ? Ro ."
          - ". . . ."
          - "? . ? ?"
        arrows: [[2, 3, 3, 1]]
    - title: 出門去玩囉
      text: 翻開的仕可以<em>走出九宮</em>，仕和相都能<em>過河</em>。還蓋著的仕，要留在九宮裡。
      diagram:
        at: c3
        rows:
          - ". . o . ."
          - ". . . o ."
          - "B . . . A"
          - ". . . . ."
        arrows: [[1, 3, 3, 1], [5, 3, 4, 2]]
    - title: 吃到誰了？
      text: 蓋著的棋子也能吃，只有<em>吃的人</em>可以看它是誰。最後，<em>將死</em>對方就贏了！
      diagram:
        at: c4
        rows:
          - "?o . ?"
          - ". . ."
          - "R . ."
        arrows: [[1, 3, 1, 1]]
