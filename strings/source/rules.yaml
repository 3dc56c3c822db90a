# The rules of the three games, one idea a card.

- deck: rules-xiangqi
  cards:
    - title: 紅黑大對決
      text: 紅方先走，兩邊輪流走一步。誰先讓對方的<em>將或帥</em>無路可逃，誰就贏了！
      diagram:
        board: xiangqi
        at: c0
        rows:
          - "P . P . P"
          - ". . . . ."
          - ". . . . ."
          - "B A K A B"
    - title: 七種棋子
      text: 兩邊都有七種棋子。紅棋和黑棋的樣子不同，走法卻完全一樣。
      diagram:
        board: table
        rows:
          - "K A B R"
          - "k a b r"
          - "N C P"
          - "n c p"
    - title: 走棋和吃子
      text: 棋子站在線的交叉點上。走到對方棋子的位置，就能<em>吃</em>掉它，請它回營地休息。
      diagram:
        board: xiangqi
        at: a1
        rows:
          - ". . . ."
          - ". no . ."
          - ". . . ."
          - ". R . ."
        arrows: [[2, 4, 2, 2]]
    - title: 楚河漢界
      text: 棋盤中間有一條<em>河</em>，兩岸各是一方的家。有些棋子能過河，有些要留下來看家。
      note: The title is the inscription on the board, "River of Chu, border of Han".
      diagram:
        board: xiangqi
        at: c3
        rows:
          - "p . p . p"
          - ". . . . ."
          - ". . . . ."
          - "P . P . P"
    - title: 帥和將
      text: 帥和將每次直走或橫走一步，而且不能離開畫著叉叉的<em>九宮</em>。
      diagram:
        board: xiangqi
        at: c0
        rows:
          - ". . x . ."
          - ". o K o ."
          - ". . o . ."
          - ". . . . ."
    - title: 仕和士
      text: 仕和士是貼身的好幫手，每次<em>斜走一步</em>，也不能離開九宮。
      diagram:
        board: xiangqi
        at: c0
        rows:
          - ". . . . ."
          - ". o . o ."
          - ". . A . ."
          - ". o . o ."
    - title: 相和象
      text: 相和象每次<em>斜走兩步</em>，好像走一個「田」字。牠們怕水，不能過河。
      note: Chinese children learn the move as the shape of the character 田. Leave that out where it does not help.
      diagram:
        board: xiangqi
        at: a2
        rows:
          - "x . . . x"
          - ". . . . ."
          - ". . B . ."
          - ". . . . ."
          - "o . . . o"
    - title: 塞象眼
      text: 「田」字的正中間叫<em>象眼</em>。那裡有棋子的話，這個方向就走不過去了。
      diagram:
        board: xiangqi
        at: c0
        rows:
          - "o . . . x"
          - ". . . n ."
          - ". . B . ."
          - ". . . . ."
          - "o . . . o"
    - title: 俥和車
      text: 俥和車走<em>直線</em>，直的橫的都可以，想走多遠就走多遠，只是不能跳過棋子。
      diagram:
        board: xiangqi
        at: a2
        rows:
          - ". . po . ."
          - ". . o . ."
          - "o o R o o"
          - ". . o . ."
          - ". . o . ."
    - title: 傌和馬
      text: 傌和馬先<em>直走一步</em>，再往外<em>斜走一步</em>，好像走一個「日」字。
      note: Chinese children learn the move as the shape of the character 日. Leave that out where it does not help.
      diagram:
        board: xiangqi
        at: c2
        rows:
          - ". o . o ."
          - "o . . . o"
          - ". . N . ."
          - "o . . . o"
          - ". o . o ."
    - title: 拐馬腳
      text: 直走的第一步有棋子擋著，就是<em>拐馬腳</em>。這邊過不去，換個方向吧！
      diagram:
        board: xiangqi
        at: c2
        rows:
          - ". x . x ."
          - "o . p . o"
          - ". . N . ."
          - "o . . . o"
          - ". o . o ."
    - title: 炮和包
      text: 炮和包不吃子的時候，走法跟車一樣：沿著<em>直線</em>走，不能跳。
      diagram:
        board: xiangqi
        at: a2
        rows:
          - ". . px . ."
          - ". . o . ."
          - "o o C o o"
          - ". . o . ."
          - ". . o . ."
    - title: 跳過去吃
      text: 炮要吃子，中間得<em>剛好隔一顆</em>棋子，紅的黑的都可以。那顆棋子叫炮架。
      diagram:
        board: xiangqi
        at: c2
        rows:
          - ". . ro . ."
          - ". . . . ."
          - ". . P . ."
          - ". . . . ."
          - ". . C . ."
        arrows: [[3, 5, 3, 1]]
    - title: 兵和卒
      text: 兵和卒每次<em>向前走一步</em>。他們個子小，卻很勇敢，從來不後退。
      diagram:
        board: xiangqi
        at: c2
        rows:
          - ". . . . ."
          - ". . o . ."
          - ". x P x ."
          - ". . x . ."
    - title: 過河以後
      text: 兵和卒過了河就長大了，還可以<em>往左或往右</em>走一步！不過還是不能後退。
      diagram:
        board: xiangqi
        at: c3
        rows:
          - ". . o . ."
          - ". o P o ."
          - ". . x . ."
          - ". . . . ."
    - title: 王不見王
      text: 將和帥<em>不能面對面</em>。站在同一條直線上時，中間一定要有別的棋子。
      diagram:
        board: xiangqi
        at: c2
        rows:
          - ". . k . ."
          - ". . . . ."
          - ". . x . ."
          - ". . x . ."
          - ". . . . ."
          - ". . K . ."
    - title: 將軍
      text: 下一步就能吃到對方的將或帥，叫做<em>將軍</em>。對方一定要躲開、擋住，或吃掉那顆棋子。
      diagram:
        board: xiangqi
        at: c6
        rows:
          - ". o k o ."
          - ". . . . ."
          - ". . . . ."
          - ". . R . ."
        arrows: [[3, 4, 3, 1]]
    - title: 將死
      text: 被將軍，卻躲不開、擋不住，也吃不掉，就是<em>將死</em>。這盤棋就輸了。
      diagram:
        board: xiangqi
        at: c6
        rows:
          - "R x k x ."
          - ". . x . R"
          - ". . . . ."
          - ". . . . ."
    - title: 困斃
      text: 沒有被將軍，卻一步也不能走，叫做<em>困斃</em>。在象棋裡，這樣也算輸喔！
      diagram:
        board: xiangqi
        at: c6
        rows:
          - ". k x . ."
          - ". x P . ."
          - ". . . . ."
          - ". . . . ."
    - title: 長將
      text: 不可以一直將軍個不停。同樣的局面出現<em>第三次</em>時，每一步都在將軍的那一方就輸了。
      diagram:
        board: xiangqi
        at: c6
        rows:
          - ". o k . ."
          - ". . . . ."
          - ". . . . ."
          - ". o R . ."
        arrows: [[3, 4, 3, 1]]
    - title: 長捉
      text: 一直追著<em>同一顆</em>沒人保護的棋子，重複三次也會輸。只有將、帥、兵、卒可以這樣追。
      diagram:
        board: xiangqi
        at: a5
        rows:
          - ". c o ."
          - ". . . ."
          - ". . . ."
          - ". R o ."
        arrows: [[2, 4, 2, 1]]
    - title: 誰可以追誰？
      text: 馬和炮不能一直追車，就算車有人保護也不行。還沒過河的兵和卒，倒是可以追。
      diagram:
        board: xiangqi
        at: a5
        rows:
          - ". r . ."
          - ". . . ."
          - "N . . ."
          - ". . . ."
        arrows: [[1, 3, 2, 1]]
    - title: 繞圈圈
      text: 同樣的局面出現第三次，兩邊都沒犯規，或犯了一樣的規，就是<em>和棋</em>。
      diagram:
        board: xiangqi
        at: a5
        rows:
          - ". c . ."
          - ". . . ."
          - ". . . ."
          - ". . R ."
        arrows: [[2, 1, 1, 1], [3, 4, 4, 4]]
    - title: 下太久了
      text: 兩邊各走<em>30步</em>，都沒有吃子，過了河的兵卒也沒有前進，就是和棋。<page/>不算將軍、捉子和回應它們的棋，各走滿120步也是和棋。一盤最多各走300步。
      diagram:
        board: table
        rows:
          - "K = k"
          - "P = p"

- deck: rules-banqi
  cards:
    - title: 大家躲好了
      text: 32顆棋子洗一洗，<em>蓋著</em>排進格子裡。誰躲在哪裡？翻開才知道！
      diagram:
        board: banqi
        rows:
          - "? ? ? ?"
          - "? ? ? ?"
          - "? ? ? ?"
          - "? ? ? ?"
    - title: 你是哪一隊？
      text: 先下的人翻開一顆棋子。翻到<em>什麼顏色</em>，這一盤就用那個顏色。
      diagram:
        board: banqi
        rows:
          - "? ? ? ?"
          - "? No ? ?"
          - "? ? ? ?"
          - "? ? ? ?"
    - title: 三選一
      text: 輪到你時，選一件事做：<em>翻</em>一顆棋子、<em>走</em>一步，或是<em>吃</em>一顆。不能跳過不下。
      diagram:
        board: banqi
        rows:
          - "? ? ? ?"
          - "? R o ?"
          - "? po ? ?"
          - "? ? ? ?"
    - title: 一次走一格
      text: 翻開的棋子走法都一樣：往<em>上下左右</em>的空格走一格，不能斜走。
      diagram:
        board: banqi
        rows:
          - "x o x ?"
          - "o B o ?"
          - "x o x ?"
          - "? ? ? ?"
    - title: 誰比較大？
      text: 從大排到小：<em>帥、仕、相、俥、傌、炮、兵</em>。黑棋的順序也一樣。
      diagram:
        board: table
        rows:
          - "K > A >"
          - "B > R >"
          - "N > C > P"
    - title: 大吃小
      text: 隔壁的對手<em>比你小或一樣大</em>，就可以吃。還蓋著的棋子不能吃。
      diagram:
        board: banqi
        rows:
          - ". no . ?"
          - "ax R ro ?"
          - ". ? . ?"
          - "? ? ? ?"
    - title: 小兵立大功
      text: 最小的兵，可以吃最大的將！將反而<em>不能</em>吃兵。卒和帥也是這樣。
      diagram:
        board: banqi
        rows:
          - "? ? ? ?"
          - ". P ko ."
          - ". . . ."
          - "? ? ? ?"
        arrows: [[2, 2, 3, 2]]
    - title: 炮要跳著吃
      text: 炮和包沿直線<em>跳過剛好一顆</em>棋子來吃，蓋著的也能跳。多遠、多大都吃得到！
      diagram:
        board: banqi
        rows:
          - "? ? ? ?"
          - "C ? . ko"
          - "? . . ?"
          - "? ? ? ?"
        arrows: [[1, 2, 4, 2]]
    - title: 太近了！
      text: 炮<em>不能</em>吃隔壁的棋子。不過卒比炮小，也吃不了炮，只好大眼瞪小眼。
      diagram:
        board: banqi
        rows:
          - "? ? ? ?"
          - ". C px ."
          - ". . . ."
          - "? ? ? ?"
    - title: 怎樣才算贏？
      text: 對方<em>沒有棋子</em>，或是<em>沒棋可下</em>，你就贏了。將或帥被吃掉，還是可以繼續下。
      diagram:
        board: banqi
        rows:
          - "n R . ."
          - "A . . ."
          - ". . K ."
          - ". . . ."
    - title: 和棋
      text: 兩邊加起來連續<em>50步</em>，都沒有人翻棋，也沒有人吃子，就是和棋。
      diagram:
        board: banqi
        rows:
          - ". . . ."
          - ". A . ."
          - ". . a ."
          - ". . . ."
        arrows: [[2, 2, 3, 2], [3, 3, 2, 3]]
    - title: 加玩：車直衝
      text: 車可以沿直線衝過空格。<em>隔著空格</em>衝過去，多大都能吃；吃隔壁的還是要比大小。
      note: An optional rule, off unless the player turns it on.
      diagram:
        board: banqi
        rows:
          - "ax ? ? ?"
          - "R . . ko"
          - "o ? ? ?"
          - "o ? ? ?"
        arrows: [[1, 2, 4, 2]]
    - title: 加玩：連吃
      text: 吃完一顆，<em>同一顆棋子</em>還能接著吃，轉彎也可以。想停的時候隨時能停。
      note: An optional rule, off unless the player turns it on.
      diagram:
        board: banqi
        rows:
          - "? ? ? ?"
          - "A no ro ?"
          - "? ? co ?"
          - "? ? ? ?"
        arrows: [[1, 2, 2, 2], [2, 2, 3, 2], [3, 2, 3, 3]]
    - title: 加玩：暗吃
      text: 可以直接去吃<em>蓋著的</em>棋子。翻開來，吃得了就吃掉；吃不了，兩顆都不動，換對方。
      note: An optional rule, off unless the player turns it on.
      diagram:
        board: banqi
        rows:
          - "? ?o ?"
          - ". A ?o"
        arrows: [[2, 2, 3, 2]]

- deck: rules-mahjong
  cards:
    - title: 湊齊五張
      text: 四個人比賽，看誰先湊出<em>一個牌組</em>加<em>一個對子</em>。湊齊就胡牌了！
      diagram:
        board: table
        rows:
          - "K A B"
          - "+"
          - "n n"
    - title: 發牌
      text: 32顆棋子就是牌。每人先拿<em>四張</em>，別讓人看到！剩下的蓋著，當作<em>牌堆</em>。
      diagram:
        board: table
        rows:
          - "? ? ? ?"
          - "? ? ? ?"
          - "R N p p"
    - title: 摸一張，打一張
      text: 輪到你時，從牌堆<em>摸一張</em>，再<em>打一張</em>用不到的出去，讓大家都看得見。
      diagram:
        board: table
        rows:
          - "R N p bx"
          - "+"
          - "po"
    - title: 三種牌組
      text: 牌組是<em>同色</em>的三張：帥仕相、俥傌炮，或三個兵。黑色的也一樣。
      diagram:
        board: table
        rows:
          - "K A B"
          - "r n c"
          - "P P P"
    - title: 對子
      text: 對子是<em>一模一樣</em>的兩張，顏色也要一樣。對子和牌組倒是可以不同色。
      diagram:
        board: table
        rows:
          - "N N"
          - "a a"
          - "Rx rx"
    - title: 自摸
      text: 自己摸到最後缺的那一張，叫做<em>自摸</em>。手氣真好，你贏了！
      diagram:
        board: table
        rows:
          - "R N p p"
          - "+"
          - "Co"
    - title: 就等這一張
      text: <em>任何人</em>剛打出你缺的那張，你都能胡牌。好幾個人都要的話，先輪到的人贏。
      diagram:
        board: table
        rows:
          - "Bo"
          - "+"
          - "k a b B"
    - title: 牌摸完了
      text: 牌堆摸完了，最後打出的牌也沒人胡，這一局就<em>不分輸贏</em>。洗洗牌，再來一局！
      diagram:
        board: table
        rows:
          - "p B r P"
          - "C a P n"
          - "A p c N"
    - title: 加玩：吃牌
      text: <em>前一位</em>打出的牌能湊成牌組，你可以不摸牌，拿它來用。牌組要亮出來，不能再拆，接著打一張。
      note: An optional rule, off unless the player turns it on. The set stays face up and cannot be broken.
      diagram:
        board: table
        rows:
          - "r n + co"
          - "r n c"
    - title: 加玩：將帥對
      text: 將和帥都只有一張，好孤單。打開這個規則，他們就能不分顏色，湊成<em>對子</em>！
      note: An optional rule, off unless the player turns it on.
      diagram:
        board: table
        rows:
          - "R N C"
          - "+"
          - "Ko ko"
    - title: 加玩：五兵
      text: 集合！打開這個規則，湊齊<em>同色的五個</em>兵或卒，也能胡牌。
      note: An optional rule, off unless the player turns it on.
      diagram:
        board: table
        rows:
          - "P P P P P"
          - "p p p p p"
