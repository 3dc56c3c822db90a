# The rules cards, keyed by the Chinese source. Machine-written.

# Xiangqi
紅黑大對決: Red against Black
紅方先走，兩邊輪流走一步。誰先讓對方的<em>將或帥</em>無路可逃，誰就贏了！: Red moves first, then you take turns. Trap the other side's <em>general</em> and you win!
七種棋子: Seven kinds of piece
兩邊都有七種棋子。紅棋和黑棋的樣子不同，走法卻完全一樣。: Each side has seven kinds of piece. Red and Black look different, but they move alike.
走棋和吃子: Moving and taking
棋子站在線的交叉點上。走到對方棋子的位置，就能<em>吃</em>掉它，請它回營地休息。: Pieces stand where lines cross. Land on an opponent to <em>take</em> it. It goes back to camp for a rest.
楚河漢界: The river
棋盤中間有一條<em>河</em>，兩岸各是一方的家。有些棋子能過河，有些要留下來看家。: A <em>river</em> runs between the two sides. Some pieces may cross it. Others stay to look after home.
帥和將: The general
帥和將每次直走或橫走一步，而且不能離開畫著叉叉的<em>九宮</em>。: The general moves one step up, down or sideways. He never leaves the <em>palace</em>, marked with a cross.
仕和士: The advisor
仕和士是貼身的好幫手，每次<em>斜走一步</em>，也不能離開九宮。: The advisor is a faithful helper. It moves <em>one step diagonally</em>, and stays in the palace too.
相和象: The elephant
相和象每次<em>斜走兩步</em>，好像走一個「田」字。牠們怕水，不能過河。: The elephant goes exactly <em>two diagonal steps</em>. It hates wet feet, so it never crosses the river.
塞象眼: The elephant's eye
「田」字的正中間叫<em>象眼</em>。那裡有棋子的話，這個方向就走不過去了。: The point halfway is the elephant's <em>eye</em>. If any piece stands there, that way is blocked.
俥和車: The chariot
俥和車走<em>直線</em>，直的橫的都可以，想走多遠就走多遠，只是不能跳過棋子。: The chariot rolls in a <em>straight line</em>, up, down or sideways, as far as it likes. It cannot jump.
傌和馬: The horse
傌和馬先<em>直走一步</em>，再往外<em>斜走一步</em>，好像走一個「日」字。: The horse moves <em>one step straight</em>, then <em>one step diagonally</em> outwards.
拐馬腳: The horse's leg
直走的第一步有棋子擋著，就是<em>拐馬腳</em>。這邊過不去，換個方向吧！: A piece on that first straight step blocks the horse's <em>leg</em>. Try another way round!
炮和包: The cannon
炮和包不吃子的時候，走法跟車一樣：沿著<em>直線</em>走，不能跳。: "When it is not taking, the cannon moves like the chariot: in a <em>straight line</em>, with no jumping."
跳過去吃: Jump to take
炮要吃子，中間得<em>剛好隔一顆</em>棋子，紅的黑的都可以。那顆棋子叫炮架。: To take, the cannon jumps over <em>exactly one</em> piece of either colour. That piece is its screen.
兵和卒: The soldier
兵和卒每次<em>向前走一步</em>。他們個子小，卻很勇敢，從來不後退。: The soldier moves <em>one step forward</em>. He is small but brave, and never steps back.
過河以後: Across the river
兵和卒過了河就長大了，還可以<em>往左或往右</em>走一步！不過還是不能後退。: Once across the river, the soldier may also step <em>left or right</em>! He still cannot go back.
王不見王: No staring!
將和帥<em>不能面對面</em>。站在同一條直線上時，中間一定要有別的棋子。: The generals <em>may not face</em> each other. If they share a line, another piece must stand between them.
下一步就能吃到對方的將或帥，叫做<em>將軍</em>。對方一定要躲開、擋住，或吃掉那顆棋子。: A general who could be taken next move is in <em>check</em>. His side must dodge, block, or take the attacker.
被將軍，卻躲不開、擋不住，也吃不掉，就是<em>將死</em>。這盤棋就輸了。: In check, with no way to dodge, block or take? That is <em>checkmate</em>, and the game is lost.
沒有被將軍，卻一步也不能走，叫做<em>困斃</em>。在象棋裡，這樣也算輸喔！: Not in check, but no move to make? That is <em>stalemate</em>. In xiangqi, it loses too!
不可以一直將軍個不停。同樣的局面出現<em>第三次</em>時，每一步都在將軍的那一方就輸了。: No endless checking! If a position comes up a <em>third time</em>, the side that gave check on every move loses.
一直追著<em>同一顆</em>沒人保護的棋子，重複三次也會輸。只有將、帥、兵、卒可以這樣追。: Chasing <em>one unguarded piece</em> round and round loses the same way. Only generals and soldiers may do it.
誰可以追誰？: Who may chase whom?
馬和炮不能一直追車，就算車有人保護也不行。還沒過河的兵和卒，倒是可以追。: A horse or cannon may not keep chasing even a guarded chariot. A soldier may be chased until it crosses the river.
繞圈圈: Going in circles
同樣的局面出現第三次，兩邊都沒犯規，或犯了一樣的規，就是<em>和棋</em>。: If a position comes up a third time and neither side broke a rule, or both broke the same one, it is a <em>draw</em>.
下太久了: A very long game
兩邊各走<em>30步</em>，都沒有吃子，過了河的兵卒也沒有前進，就是和棋。<page/>不算將軍、捉子和回應它們的棋，各走滿120步也是和棋。一盤最多各走300步。: It is a draw after <em>30 moves</em> each with nothing taken and no soldier advancing beyond the river.<page/>It is also a draw after 120 moves each, not counting checks, chases and replies to them, or 300 each in all.

# Banqi
大家躲好了: Everybody hide!
32顆棋子洗一洗，<em>蓋著</em>排進格子裡。誰躲在哪裡？翻開才知道！: All 32 pieces are shuffled and laid <em>face down</em> in the squares. Who is where? Turn them up and see!
你是哪一隊？: Which side are you?
先下的人翻開一顆棋子。翻到<em>什麼顏色</em>，這一盤就用那個顏色。: The first player turns up a piece, and plays <em>that colour</em> for the whole game.
三選一: Flip, step or take
輪到你時，選一件事做：<em>翻</em>一顆棋子、<em>走</em>一步，或是<em>吃</em>一顆。不能跳過不下。: "On your turn, do one thing: <em>flip</em> a piece, <em>step</em>, or <em>take</em>. You may not pass."
一次走一格: One square at a time
翻開的棋子走法都一樣：往<em>上下左右</em>的空格走一格，不能斜走。: "Every face-up piece moves the same way: one square <em>up, down or sideways</em>, never diagonally."
誰比較大？: Who outranks whom?
從大排到小：<em>帥、仕、相、俥、傌、炮、兵</em>。黑棋的順序也一樣。: "From high to low, on both sides: <em>general, advisor, elephant, chariot, horse, cannon, soldier</em>."
大吃小: Big takes small
隔壁的對手<em>比你小或一樣大</em>，就可以吃。還蓋著的棋子不能吃。: You may take a neighbour of <em>the same rank or lower</em>. Face-down pieces cannot be taken.
小兵立大功: The soldier's surprise
最小的兵，可以吃最大的將！將反而<em>不能</em>吃兵。卒和帥也是這樣。: The little soldier can take the great general! And the general <em>cannot</em> take a soldier.
炮要跳著吃: The cannon jumps
炮和包沿直線<em>跳過剛好一顆</em>棋子來吃，蓋著的也能跳。多遠、多大都吃得到！: The cannon takes by <em>jumping exactly one</em> piece, face up or down, in a line. Any distance, any rank!
太近了！: Too close!
炮<em>不能</em>吃隔壁的棋子。不過卒比炮小，也吃不了炮，只好大眼瞪小眼。: A cannon <em>cannot</em> take its neighbour. Nor can a soldier take a cannon, so these two just stare.
怎樣才算贏？: How to win
對方<em>沒有棋子</em>，或是<em>沒棋可下</em>，你就贏了。將或帥被吃掉，還是可以繼續下。: You win when the other side has <em>no pieces</em> or <em>no move</em> left. Losing a general does not end the game.
兩邊加起來連續<em>50步</em>，都沒有人翻棋，也沒有人吃子，就是和棋。: After <em>50 turns</em> in a row with no flip and nothing taken, counting both players, it is a draw.
加玩：車直衝: "Option: chariot dash"
車可以沿直線衝過空格。<em>隔著空格</em>衝過去，多大都能吃；吃隔壁的還是要比大小。: The chariot slides along empty squares. <em>With a run-up</em> it takes any rank. Next door, rank still counts.
加玩：連吃: "Option: chain captures"
吃完一顆，<em>同一顆棋子</em>還能接著吃，轉彎也可以。想停的時候隨時能停。: After taking, <em>the same piece</em> may take again and again, in any direction. Stop whenever you like.

# Xiangqi mahjong
湊齊五張: Collect five
四個人比賽，看誰先湊出<em>一個牌組</em>加<em>一個對子</em>。湊齊就胡牌了！: Four players race to collect <em>one set</em> and <em>one pair</em>. The first to do it wins!
發牌: The deal
32顆棋子就是牌。每人先拿<em>四張</em>，別讓人看到！剩下的蓋著，當作<em>牌堆</em>。: Everyone gets <em>four</em> of the 32 pieces. Keep them secret! The rest lie face down as the <em>wall</em>.
摸一張，打一張: Draw one, drop one
輪到你時，從牌堆<em>摸一張</em>，再<em>打一張</em>用不到的出去，讓大家都看得見。: On your turn, <em>draw one</em> piece from the wall. Then <em>discard one</em> you don't need, face up.
三種牌組: Three kinds of set
牌組是<em>同色</em>的三張：帥仕相、俥傌炮，或三個兵。黑色的也一樣。: "A set is <em>all one colour</em>: general, advisor, elephant; or chariot, horse, cannon; or three soldiers."
對子是<em>一模一樣</em>的兩張，顏色也要一樣。對子和牌組倒是可以不同色。: A pair is <em>two of the same</em>, in the same colour. It need not match the colour of your set.
自己摸到最後缺的那一張，叫做<em>自摸</em>。手氣真好，你贏了！: Draw the last piece you need yourself, and you win by <em>self-draw</em>. Lucky you!
就等這一張: Just what I needed!
<em>任何人</em>剛打出你缺的那張，你都能胡牌。好幾個人都要的話，先輪到的人贏。: You also win if <em>anyone</em> discards your last piece. If several want it, the next in turn wins.
牌摸完了: Nothing left to draw
牌堆摸完了，最後打出的牌也沒人胡，這一局就<em>不分輸贏</em>。洗洗牌，再來一局！: If the wall runs out and nobody wins on the last discard, it is a <em>draw</em>. Shuffle and play again!
加玩：吃牌: "Option: claiming"
<em>前一位</em>打出的牌能湊成牌組，你可以不摸牌，拿它來用。牌組要亮出來，不能再拆，接著打一張。: If the player <em>before you</em> discards a piece that makes your set, claim it instead of drawing. Lay the set down, then discard.
加玩：將帥對: "Option: two generals"
將和帥都只有一張，好孤單。打開這個規則，他們就能不分顏色，湊成<em>對子</em>！: Each general is the only one of his kind. With this rule, the red one and the black one make a <em>pair</em>!
加玩：五兵: "Option: five soldiers"
集合！打開這個規則，湊齊<em>同色的五個</em>兵或卒，也能胡牌。: Fall in! With this rule, <em>all five soldiers</em> of one colour make a winning hand too.
加玩：暗吃: "Option: dark captures"
可以直接去吃<em>蓋著的</em>棋子。翻開來，吃得了就吃掉；吃不了，兩顆都不動，換對方。: You may try to take a <em>hidden</em> piece. It flips, and is taken if it can be. If not, both stay and your turn ends.
