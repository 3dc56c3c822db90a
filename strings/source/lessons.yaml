# Learn xiangqi in eight minutes. docs/lessons-puzzles.md describes the entries.

- argument: lesson
  range: [1, 9]
- argument: steps
  range: [1, 99]

- id: lessons-heading
  box: card-title
  text: 八分鐘學會象棋
- id: lesson-number
  box: player-name
  text: 第{lesson}課
  note: Beside the board. Which part of the course this is.
- id: lesson-progress
  box: player-seconds
  text: 剩{steps}題
  note: How many steps of the part are left, counting this one.
- id: class-hint
  box: player-name
  text: <x/>提示
- id: class-next
  box: player-name
  text: <a/>繼續
  note: Goes on to the teacher's next line.
- id: class-back
  box: player-seconds
  text: <b/>離開
  note: Leaves the lesson or puzzle.

- list: lesson-praise
  box: banner
  note: Any piece may say these, after a right move.
  items:
    - text: 就是這樣！
    - text: 走得真好！
    - text: 你學得好快！
- list: lesson-finished
  box: banner
  items:
    - speaker: red-general
      face: happy
      text: 這一課<em>全部學會</em>了！給你打個勾。

- lesson: board-and-palace
  title: 棋盤、帥和仕
  about:
    speaker: red-general
    face: happy
    text: 從這裡開始！來認識棋盤和我的家。
  steps:
    - position: rnbakabnr/9/1c5c1/p1p1p1p1p/9/9/P1P1P1P1P/1C5C1/9/RNBAKABNR w
      say:
        - 歡迎！我們都站在線的<em>交叉點</em>上。
        - 按<a/>拿起我，用<dpad/>移到<em>星星</em>，再按<a/>。
      move: c3c4
      reply: g6g5
      wrong: 那樣也能走，不過這次請走到<em>星星</em>上。
      done:
        - <em>紅方先走</em>。你就是紅方！
        - 你一步，黑方一步，兩邊<em>輪流</em>走。
    - position: rnbakabnr/9/1c5c1/p1p1p3p/6p2/2P6/P3P1P1P/1C5C1/9/RNBAKABNR w
      say: 棋盤中間有一條<em>河</em>。帶我到對岸看看！
      move: c4c5
      wrong: 那樣也能走，不過這次請走到<em>星星</em>上。
    - position: 4k4/4a4/9/9/9/9/9/9/9/4K4 w
      say:
        - 我是<em>帥</em>。保護好我，就不會輸！
        - 我一次只走<em>一步</em>。先往前走吧！
      move: e0e1
      wrong: 那樣也能走，不過這次請走到<em>星星</em>上。
    - position: 4k4/4a4/9/9/9/9/9/9/4K4/9 w
      say: 我也能<em>橫著走</em>。往左或往右，你來選！
      move: [e1f1, e1d1]
      star: false
      wrong: 這次要<em>橫著走</em>，往左或往右都可以。
    - position: 4k4/4a4/9/9/9/9/9/9/5K3/9 w
      say:
        - 畫著斜線的方框叫<em>九宮</em>，是我的家。
        - 我<em>不能出門</em>。請帶我往左走回去。
      move: f1e1
      cross: g1
      wrong: 那樣也能走，不過這次請走到<em>星星</em>上。
    - position: 4k4/4a4/9/9/9/9/9/9/9/3AKA3 w
      say: 我是<em>仕</em>，每次<em>斜走一步</em>。帶我到中間吧！
      move: [d0e1, f0e1]
      wrong: 這次輪到<em>我</em>練習，請選我喔！
    - position: 4k4/4a4/9/9/9/9/9/9/4A4/4K4 w
      say: 我也不離開<em>九宮</em>。選一個角落給我吧！
      move: [e1f2, e1d2, e1d0, e1f0]
      star: false
      wrong: 這次輪到<em>我</em>練習，請選我喔！
    - position: 4k4/4a4/9/9/9/9/9/3p5/4A4/4KA3 w
      say: 有黑棋闖進來了！走到它的位置，<em>吃</em>掉它。
      move: e1d2
      wrong: 那樣吃不到棋子喔。看看<em>星星</em>在哪裡！
      done: 被吃的棋子，就回<em>營地</em>休息囉。

- lesson: four-pieces
  title: 四位好朋友的走法
  about:
    speaker: red-horse
    face: happy
    text: 會衝的、會跳的，四位好朋友都來了！
  steps:
    - position: 2bak4/4a4/9/9/9/9/9/9/1R7/4K4 w
      say: 我是<em>俥</em>！走<em>直線</em>，想走多遠都可以。
      move: b1b6
      wrong: 那樣也能走，不過這次請走到<em>星星</em>上。
    - position: 4k4/4a4/9/2n6/9/9/2P6/9/2R3c2/4K4 w
      say: 但我<em>不能跳</em>。哪一顆黑棋吃得到呢？
      move: c1g1
      star: false
      wrong: 那樣吃不到棋子喔。看看<em>星星</em>在哪裡！
    - position: 4k4/4a4/9/9/9/9/9/1C7/9/4K4 w
      say: 我是<em>炮</em>。不吃子的時候，我也走<em>直線</em>。
      move: b2f2
      wrong: 那樣也能走，不過這次請走到<em>星星</em>上。
    - position: 4k4/4a4/9/2n6/9/2P6/9/2C6/9/4K4 w
      say:
        - 要吃子，我得<em>跳過一顆</em>棋子才行。
        - 那顆棋子叫<em>炮架</em>。來，跳過去吃！
      move: c2c6
      wrong: 那樣吃不到棋子喔。看看<em>星星</em>在哪裡！
    - position: 4k4/4a4/9/2r6/9/2B6/2P6/2C1B1n2/9/4K4 w
      say: <em>炮架</em>只能有一個。哪一顆吃得到呢？
      move: c2g2
      star: false
      wrong: 那樣吃不到棋子喔。看看<em>星星</em>在哪裡！
    - position: 4k4/4a4/9/9/9/9/9/3N5/9/4K4 w
      say: 我是<em>傌</em>！先<em>直</em>走一步，再<em>斜</em>走一步。
      move: d2e4
      wrong: 那樣也能走，不過這次請走到<em>星星</em>上。
    - position: 4k4/4a4/9/9/9/5p3/4p1c2/4N4/9/4K4 w
      say:
        - 緊貼著我的棋子會絆住<em>馬腳</em>，那邊就不能走。
        - 前面過不去，就繞路！我能吃哪一顆？
      move: e2g3
      cross: e3
      star: false
      wrong: 那樣吃不到棋子喔。看看<em>星星</em>在哪裡！
    - position: 4k4/4a4/9/9/9/9/9/9/9/2B1K4 w
      say: 我是<em>相</em>，每次都<em>斜走兩步</em>。
      move: c0e2
      wrong: 那樣也能走，不過這次請走到<em>星星</em>上。
    - position: 4k4/4a4/9/9/9/2p3p2/3n5/4B4/9/4K4 w
      say:
        - 半路那一點叫<em>象眼</em>，有棋子就過不去。
        - 左邊被塞住了。我能吃哪一顆？
      move: e2g4
      cross: d3
      star: false
      wrong: 那樣吃不到棋子喔。看看<em>星星</em>在哪裡！
    - position: 4k4/4a4/9/9/9/6B2/9/9/9/4K4 w
      say: 我<em>不能過河</em>。請帶我往回走，守著家。
      move: [g4e2, g4i2]
      cross: e6
      star: false
      wrong: 這次輪到<em>我</em>練習，請選我喔！

- lesson: soldier-and-winning
  title: 小兵和獲勝的方法
  about:
    speaker: red-soldier
    face: happy
    text: 先跟我過河，再來學怎麼贏！
  steps:
    - position: 4k4/4a4/9/9/9/2P6/9/4K4/9/9 w
      say: 我是<em>兵</em>！過河以前，只能<em>向前一步</em>。
      move: c4c5
      wrong: 這次輪到<em>我</em>練習，請選我喔！
    - position: 4k4/4a4/9/9/2P6/9/9/4K4/9/9 w
      say: <em>過河</em>了，我長大了！現在也能<em>橫著走</em>。
      move: [c5d5, c5b5]
      star: false
      wrong: 這次要<em>橫著走</em>，往左或往右都可以。
    - position: 4k4/4a4/9/3Pp4/3n5/9/9/4K4/9/9 w
      say: 不過我<em>從不後退</em>。我能吃哪一顆？
      move: d6e6
      star: false
      wrong: 那樣吃不到棋子喔。看看<em>星星</em>在哪裡！
    - position: 4k4/9/9/9/7R1/9/9/3K5/9/9 w
      say:
        - 下一步就能吃到對方的將，叫做<em>將軍</em>。
        - 帶我到黑將的正前方，<em>將軍</em>！
      move: h5e5
      reply: e9f9
      wrong: 那樣也能走，不過這次請走到<em>星星</em>上。
      done: 看，他一定得躲開，不能不理我！
    - position: 9/9/4k4/9/9/4r4/9/9/9/3AK4 w
      say:
        - face: surprised
          text: 我們被<em>將軍</em>了！可以躲開、擋住，或吃掉它。
        - 這次讓我來<em>擋</em>在中間吧！
      move: d0e1
      wrong: 那樣也能走，不過這次請走到<em>星星</em>上。
    - position: 4k4/R8/9/7R1/2p6/9/9/3K5/9/9 w
      say:
        - 怎麼走都解不了將軍，就是<em>將死</em>。
        - 朋友守住了出口。帶我衝到<em>對方的底線</em>！
      move: h6h9
      wrong: 這樣黑方還有棋可以走。試試<em>星星</em>那裡！
      done:
        face: happy
        text: <em>將死</em>！這樣就贏了一盤棋。
    - position: 3k5/9/4P4/9/9/9/9/5K3/9/9 w
      say:
        - 沒被將軍，卻沒有棋能走，叫做<em>困斃</em>。
        - 帶我往前，把兩條路都守住！
      move: e7e8
      wrong: 這樣黑方還有棋可以走。試試<em>星星</em>那裡！
      done:
        face: happy
        text: 黑方動不了。<em>困斃</em>也算你贏喔！
    - position: 9/9/4k4/9/9/4N4/9/4K4/9/9 w
      say:
        - 帥和將不能<em>面對面</em>，中間一定要有棋子。
        - 所以傌現在走不開。先讓我<em>往旁邊</em>站！
      move: [e2f2, e2d2]
      wrong: 這次要<em>橫著走</em>，往左或往右都可以。
    - position: 3k5/9/9/8p/R8/9/9/4K4/9/9 w
      say:
        - 帥守著中線，黑將就不能走過來。
        - 最後一題：你能一步<em>將死</em>他嗎？
      move: a5d5
      cross: e9
      star: false
      wrong: 這樣黑方還有棋可以走。試試<em>星星</em>那裡！
      done:
        face: happy
        text: 你會下<em>象棋</em>了！去下一盤試試吧。

- lesson: jieqi
  game: jieqi
  title: 揭棋：猜猜我是誰
  about:
    speaker: red-elephant
    face: happy
    text: 學會象棋了嗎？來玩蓋著走的<em>揭棋</em>！
  steps:
    - position: xxxxkxxxx/9/1x5x1/x1x1x1x1x/9/9/X1X1X1X1X/1X5X1/9/XXXXKXXXX w
      speaker: red-general
      say:
        - 我的隊友都<em>蓋著</em>，連我也認不出來！
        - 這顆站在<em>兵</em>的位置，就學兵往前走吧。
      move: c3c4
      turns-up: chariot
      wrong: 那樣也能走，不過這次請走到<em>星星</em>上。
      done: {speaker: red-chariot, face: happy, text: 走一步就<em>翻開</em>了。原來是我！}
    - position: xxxxkxxxx/9/1x5x1/x1x1x3x/6p2/2R6/X3X1X1X/1X5X1/9/XXXXKXXXX w
      say: 現在我照<em>自己的走法</em>走。吃那顆蓋著的吧！
      move: c4c6
      wrong: 那樣也能走，不過這次請走到<em>星星</em>上。
    - position: xxxxkxxxx/9/1x5x1/x1R1x3x/9/6p2/X3X1X1X/1X5X1/9/XXXXKXXXX w
      speaker: red-general
      say: 這顆站在<em>傌</em>的位置。它會怎麼走呢？
      move: [b0c2, b0a2]
      turns-up: elephant
      star: false
      wrong: 那樣也能走，不過這次請走到<em>星星</em>上。
      done: {speaker: red-elephant, face: happy, text: 猜到是我了嗎？}
    - position: 3xkx3/9/9/4x4/9/2B6/9/9/9/3XKX3 w
      say: 在揭棋裡，我可以<em>過河</em>！帶我去吃一顆。
      move: c4e6
      star: false
      wrong: 那樣吃不到棋子喔。看看<em>星星</em>在哪裡！
    - position: 3xkx3/9/6A2/4B4/9/9/9/9/9/4K4 w
      say: 我也能走出<em>九宮</em>，還能<em>將軍</em>呢！試試看。
      move: g7f8
      reply: e9e8
      wrong: 那樣也能走，不過這次請走到<em>星星</em>上。
