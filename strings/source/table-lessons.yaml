# The lessons of banqi and mahjong, and the offer of a lesson. docs/lessons-puzzles.md describes the entries.

- id: lessons-other-heading
  box: card-title
  text: 同一副棋，更多玩法
  note: Above the lessons of jieqi, banqi and mahjong.
- id: lesson-offer
  box: question
  text: 開始以前，要不要先跟我邊玩邊學？
  note: Asked of a beginner before a first game of any kind.
- list: lesson-offer
  box: answer
  items:
    - {as: learn, text: 好，教教我！}
    - {as: play, text: 我想直接玩}
- id: class-leave
  box: player-name
  text: <b/>離開
  note: Leaves the lesson or puzzle.
- id: mahjong-lesson-next
  box: mahjong-prompt
  text: <a/>繼續　<b/>離開
  note: Goes on to the teacher's next line, or leaves the lesson.
- id: mahjong-lesson-win
  box: mahjong-prompt
  text: <a/><em>胡牌！</em>　<b/>離開
  note: Declares the win, or leaves the lesson.

- lesson: banqi
  game: banqi
  title: 暗棋：翻翻看
  about: {speaker: black-soldier, face: happy, text: 翻一顆，大吃小。<em>暗棋</em>一下就學會！}
  steps:
    - rows:
        - "? ? ? ? ? ? ? ?"
        - "? ? ? ? ? ? ? ?"
        - "? ? ? ? ? ? ? ?"
        - "? ? ? ? ? ? ? ?"
      say: 大家都<em>蓋著</em>。按<a/>，翻開<em>星星</em>那一顆！
      move: d2
      turns-up: N
      reply: e2
      reply-turns-up: p
      wrong: 這次請翻有<em>星星</em>的那一顆。
      done: {speaker: red-horse, face: happy, text: 你先翻到紅色，就是<em>紅方</em>。兩邊輪流！}
    - rows:
        - "? ? ? ? ? ? ? ?"
        - "? ? ? N p ? ? ?"
        - "? ? ? ? ? ? ? ?"
        - "? ? ? ? ? ? ? ?"
      say: 我比卒<em>大</em>！按<a/>拿起我，去<em>吃</em>它。
      move: d2e2
      wrong: 那樣吃不到棋子喔。看看<em>星星</em>在哪裡！
    - rows:
        - "? ? ? ? ? ? ? ?"
        - "? ? ? . N ? ? ?"
        - "? ? ? ? . ? ? ?"
        - "? ? ? ? ? ? ? ?"
      say: 沒得吃，也可以往<em>上下左右</em>的空格走一格。
      move: [e2d2, e2e3]
      wrong: 這次輪到<em>我</em>練習，請選我喔！
    - rows:
        - "k a b r n c p ."
        - ". . . . . . . ."
        - ". . b R n . . ."
        - ". . . . . . . ."
      say:
        - 最上面那一排，從左到右，<em>由大到小</em>。
        - 我能吃<em>一樣大或比我小</em>的。是哪一顆？
      move: d3e3
      star: false
      wrong: 那樣吃不到棋子喔。看看<em>星星</em>在哪裡！
    - rows:
        - "? ? . . . . ? ?"
        - "? . . a . . . ?"
        - "? . . P k . . ?"
        - "? ? . . . . ? ?"
      say: 我最小，可是<em>最大的</em>就怕我！吃吃看。
      move: d3e3
      star: false
      wrong: 那樣吃不到棋子喔。看看<em>星星</em>在哪裡！
    - rows:
        - "? ? . . . . ? ?"
        - "? C . ? . a . ?"
        - "? p . . . . . ?"
        - "? ? . . . . ? ?"
      say: 我要<em>跳過一顆</em>才能吃，多大的都行！
      move: b2f2
      cross: b3
      wrong: 那樣吃不到棋子喔。看看<em>星星</em>在哪裡！
    - rows:
        - ". . . . . . . ."
        - ". . . A r . . ."
        - ". . . . . K . ."
        - ". . . . . . . ."
      say: 黑方只剩<em>最後一顆</em>了。誰吃得到它？
      speaker: red-general
      move: d2e2
      star: false
      wrong: 那樣吃不到棋子喔。看看<em>星星</em>在哪裡！
      done: {face: happy, text: <em>全部吃光</em>就贏了。你會玩<em>暗棋</em>了！}

- lesson: mahjong
  game: mahjong
  title: 麻將：湊齊五張
  about: {speaker: black-elephant, face: happy, text: 摸一張，打一張。來玩<em>象棋麻將</em>！}
  steps:
    - hand: R N C p
      draws: p
      say: <em>牌組</em>加<em>對子</em>就贏了。快按<a/>！
      move: win
      done:
        - 俥傌炮是一個<em>牌組</em>，兩張一樣的是<em>對子</em>。
        - {face: happy, text: 自己摸到最後一張，叫做<em>自摸</em>。}
    - hand: K A p p
      draws: n
      say:
        - {speaker: red-general, text: 帥仕相也是<em>牌組</em>。我們還少一張相。}
        - 我用不到。按兩次<a/>，把我<em>打出去</em>吧！
      move: n
      wrong: 那一張還有用。打有<em>星星</em>的吧！
      done: {speaker: red-general, face: happy, text: 看<em>右下角</em>！那就是你在等的牌。}
    - hand: K A p p
      offered: B
      say: 別人<em>打出來</em>的也算！按<a/>帶我走。
      move: win
    - hand: P P P b
      draws: r
      speaker: red-soldier
      say: 三個兵也是<em>牌組</em>！另外兩張，打掉一張。
      move: [r, b]
      star: false
      wrong: 那一張還有用。打有<em>星星</em>的吧！
    - hand: A A C r
      draws: n
      say: <em>牌組</em>要<em>同一個顏色</em>。哪一張不合？
      move: C
      star: false
      wrong: 那一張還有用。打有<em>星星</em>的吧！
    - hand: A A r n
      draws: c
      say: 五張到齊了！快按<a/><em>自摸</em>！
      move: win
      done: {face: happy, text: 你會玩<em>麻將</em>了！去跟大家玩一局吧。}
