# The lessons, keyed by the Chinese source. Machine-written.

八分鐘學會象棋: Learn xiangqi in eight minutes
第{lesson}課: Part {lesson}
剩{steps}題: "{steps} to go"
<x/>提示: <x/> Hint
<a/>繼續: <a/> Next
<b/>離開: <b/> Leave
就是這樣！: That's it!
走得真好！: Nicely played!
你學得好快！: You learn fast!
這一課<em>全部學會</em>了！給你打個勾。: You've <em>finished this part</em>! Here's your tick.
那樣也能走，不過這次請走到<em>星星</em>上。: That's allowed, but this time go to the <em>star</em>.
那樣吃不到棋子喔。看看<em>星星</em>在哪裡！: That doesn't take a piece. Look for the <em>star</em>!
這次輪到<em>我</em>練習，請選我喔！: It's <em>my</em> turn to practise. Please pick me!
這次要<em>橫著走</em>，往左或往右都可以。: This time go <em>sideways</em>, to the left or right.
這樣黑方還有棋可以走。試試<em>星星</em>那裡！: Black would still have a move. Try the <em>star</em>!
棋盤、帥和仕: Board, general and advisors
從這裡開始！來認識棋盤和我的家。: Start here! Come and see the board, and my home.
歡迎！我們都站在線的<em>交叉點</em>上。: Welcome! We all stand <em>where the lines cross</em>.
<em>紅方先走</em>。你就是紅方！: <em>Red moves first</em>, and you are Red!
按<a/>拿起我，用<dpad/>移到<em>星星</em>，再按<a/>。: Lift me with <a/>, <dpad/> to the <em>star</em>, then <a/> again.
你一步，黑方一步，兩邊<em>輪流</em>走。: You move, then Black moves. We <em>take turns</em>.
棋盤中間有一條<em>河</em>。帶我到對岸看看！: A <em>river</em> runs across the middle. Take me over it!
我是<em>帥</em>。保護好我，就不會輸！: I'm the <em>general</em>. Keep me safe and you can't lose!
我一次只走<em>一步</em>。先往前走吧！: I go <em>one step</em> at a time. Move me forward!
我也能<em>橫著走</em>。往左或往右，你來選！: "I can go <em>sideways</em> too. Left or right: you choose!"
畫著斜線的方框叫<em>九宮</em>，是我的家。: The square with slanting lines is my <em>palace</em>.
我<em>不能出門</em>。請帶我往左走回去。: I <em>never leave it</em>. Take me back to the left.
我是<em>仕</em>，每次<em>斜走一步</em>。帶我到中間吧！: I'm an <em>advisor</em>. I go <em>one step diagonally</em>. Try it!
我也不離開<em>九宮</em>。選一個角落給我吧！: I stay in the <em>palace</em> too. Choose a corner for me!
有黑棋闖進來了！走到它的位置，<em>吃</em>掉它。: A black piece got in! Move onto it to <em>take</em> it.
被吃的棋子，就回<em>營地</em>休息囉。: A piece that's taken goes back to <em>camp</em> for a rest.
四位好朋友的走法: Four friends and their moves
會衝的、會跳的，四位好朋友都來了！: Meet four friends who dash, leap and stride!
我是<em>俥</em>！走<em>直線</em>，想走多遠都可以。: I'm the <em>chariot</em>! I go <em>straight</em>, as far as I like.
但我<em>不能跳</em>。哪一顆黑棋吃得到呢？: But I <em>can't jump</em>. Which black piece can I take?
我是<em>炮</em>。不吃子的時候，我也走<em>直線</em>。: I'm the <em>cannon</em>. I slide in <em>straight lines</em> too.
要吃子，我得<em>跳過一顆</em>棋子才行。: To take, I have to <em>leap over one piece</em>.
那顆棋子叫<em>炮架</em>。來，跳過去吃！: That piece is my <em>screen</em>. Go on, leap and take!
<em>炮架</em>只能有一個。哪一顆吃得到呢？: Just one <em>screen</em>, never two. Which piece can I take?
我是<em>傌</em>！先<em>直</em>走一步，再<em>斜</em>走一步。: I'm the <em>horse</em>! One step <em>straight</em>, then one <em>diagonal</em>.
緊貼著我的棋子會絆住<em>馬腳</em>，那邊就不能走。: A piece right next to me blocks my <em>leg</em> that way.
前面過不去，就繞路！我能吃哪一顆？: The way ahead is shut. Which piece can I still take?
我是<em>相</em>，每次都<em>斜走兩步</em>。: I'm the <em>elephant</em>. I go <em>two steps diagonally</em>.
半路那一點叫<em>象眼</em>，有棋子就過不去。: Halfway is my <em>eye</em>. A piece there blocks me.
左邊被塞住了。我能吃哪一顆？: The left is blocked. Which piece can I take?
我<em>不能過河</em>。請帶我往回走，守著家。: I <em>can't cross the river</em>. Take me back to guard home.
小兵和獲勝的方法: The soldier, and how to win
先跟我過河，再來學怎麼贏！: Cross the river with me, then learn how to win!
我是<em>兵</em>！過河以前，只能<em>向前一步</em>。: I'm a <em>soldier</em>! Until the river, just <em>one step forward</em>.
<em>過河</em>了，我長大了！現在也能<em>橫著走</em>。: Over the <em>river</em> I'm grown up! Move me <em>sideways</em>.
不過我<em>從不後退</em>。我能吃哪一顆？: But I <em>never go back</em>. Which piece can I take?
下一步就能吃到對方的將，叫做<em>將軍</em>。: Aiming at the other general is called <em>check</em>.
帶我到黑將的正前方，<em>將軍</em>！: "Line me up with the black general: <em>check</em>!"
看，他一定得躲開，不能不理我！: See? He can't ignore it. He had to step aside!
我們被<em>將軍</em>了！可以躲開、擋住，或吃掉它。: We're in <em>check</em>! We can dodge, block, or take.
這次讓我來<em>擋</em>在中間吧！: This time, let me step in and <em>block</em>!
怎麼走都解不了將軍，就是<em>將死</em>。: A check with no way out is <em>checkmate</em>.
朋友守住了出口。帶我衝到<em>對方的底線</em>！: My friend guards the exit. Rush me to the <em>far end</em>!
<em>將死</em>！這樣就贏了一盤棋。: <em>Checkmate</em>! That's how you win a game.
沒被將軍，卻沒有棋能走，叫做<em>困斃</em>。: No check, but no move either? That's <em>stalemate</em>.
帶我往前，把兩條路都守住！: Move me forward, and I'll guard both his ways out!
黑方動不了。<em>困斃</em>也算你贏喔！: Black can't move. <em>Stalemate</em> is a win for you too!
帥和將不能<em>面對面</em>，中間一定要有棋子。: Generals may never <em>face each other</em> on an open line.
所以傌現在走不開。先讓我<em>往旁邊</em>站！: So the horse can't leave yet. Move me <em>aside</em> first!
帥守著中線，黑將就不能走過來。: Our general holds the middle, so theirs can't go there.
最後一題：你能一步<em>將死</em>他嗎？: "Last of all: can you <em>checkmate</em> in one move?"
你會下<em>象棋</em>了！去下一盤試試吧。: You can play <em>xiangqi</em>! Go and try a real game.
揭棋：猜猜我是誰: "Jieqi: guess who!"
學會象棋了嗎？來玩蓋著走的<em>揭棋</em>！: Know xiangqi? Then try <em>jieqi</em>, with covered pieces!
我的隊友都<em>蓋著</em>，連我也認不出來！: My whole team is <em>covered</em>. Even I can't tell who's who!
這顆站在<em>兵</em>的位置，就學兵往前走吧。: This one is on a <em>soldier's</em> point, so step forward.
走一步就<em>翻開</em>了。原來是我！: One move <em>turns it up</em>. It was me all along!
現在我照<em>自己的走法</em>走。吃那顆蓋著的吧！: Now I move <em>my own way</em>. Take that covered piece!
這顆站在<em>傌</em>的位置。它會怎麼走呢？: This one is on a <em>horse's</em> point. How does it move?
在揭棋裡，我可以<em>過河</em>！帶我去吃一顆。: In jieqi I can cross the <em>river</em>! Let's take a piece.
我也能走出<em>九宮</em>，還能<em>將軍</em>呢！試試看。: I can leave the <em>palace</em>, and even give <em>check</em>! Try it.
