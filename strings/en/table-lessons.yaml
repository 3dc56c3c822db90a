# The lessons of banqi and mahjong, keyed by the Chinese source. Machine-written.
同一副棋，更多玩法: More games, same pieces
開始以前，要不要先跟我邊玩邊學？: Before you start, shall we learn by playing together?
好，教教我！: Yes, show me!
我想直接玩: I'll just play
<a/>繼續　<b/>離開: <a/> Next　<b/> Leave
<a/><em>胡牌！</em>　<b/>離開: <a/> <em>Win!</em>　<b/> Leave
暗棋：翻翻看: "Banqi: flip and see"
翻一顆，大吃小。<em>暗棋</em>一下就學會！: Flip them up, and big takes small. That's <em>banqi</em>!
大家都<em>蓋著</em>。按<a/>，翻開<em>星星</em>那一顆！: We're all <em>face down</em>. Press <a/> to flip the <em>star</em>!
這次請翻有<em>星星</em>的那一顆。: This time, flip the one with the <em>star</em>.
你先翻到紅色，就是<em>紅方</em>。兩邊輪流！: Your first flip was red, so you're <em>Red</em>. We take turns!
我比卒<em>大</em>！按<a/>拿起我，去<em>吃</em>它。: I <em>outrank</em> the soldier. Lift me with <a/>, and <em>take</em> it!
沒得吃，也可以往<em>上下左右</em>的空格走一格。: "I can also step to a free square: <em>up, down or sideways</em>."
最上面那一排，從左到右，<em>由大到小</em>。: The top row shows our ranks, with the <em>highest on the left</em>.
我能吃<em>一樣大或比我小</em>的。是哪一顆？: I take <em>my own rank or lower</em>. Which one is that?
我最小，可是<em>最大的</em>就怕我！吃吃看。: I'm the lowest, yet I can take the <em>highest</em>! Try it.
我要<em>跳過一顆</em>才能吃，多大的都行！: I <em>jump over one piece</em>, and take any rank at all!
黑方只剩<em>最後一顆</em>了。誰吃得到它？: Black has <em>one piece left</em>. Who can take it?
<em>全部吃光</em>就贏了。你會玩<em>暗棋</em>了！: <em>Take them all</em>, and you win. You can play <em>banqi</em>!
麻將：湊齊五張: "Mahjong: five that fit"
摸一張，打一張。來玩<em>象棋麻將</em>！: Draw one, discard one. Try <em>xiangqi mahjong</em>!
俥傌炮是一個<em>牌組</em>，兩張一樣的是<em>對子</em>。: Chariot, horse and cannon are a <em>set</em>. Twins are a <em>pair</em>.
<em>牌組</em>加<em>對子</em>就贏了。快按<a/>！: A <em>set</em> and a <em>pair</em> win. Quick, press <a/>!
自己摸到最後一張，叫做<em>自摸</em>。: You drew the last piece yourself. That's a <em>self-draw</em>.
帥仕相也是<em>牌組</em>。我們還少一張相。: General, advisor and elephant are a <em>set</em> too. We need one!
我用不到。按兩次<a/>，把我<em>打出去</em>吧！: You don't need me. Press <a/> twice to <em>discard</em> me!
那一張還有用。打有<em>星星</em>的吧！: You still need that one. Discard the <em>star</em>!
看<em>右下角</em>！那就是你在等的牌。: Look at the <em>bottom right</em>. That's the piece you need!
別人<em>打出來</em>的也算！按<a/>帶我走。: You can win on anyone's <em>discard</em>! Take me with <a/>.
三個兵也是<em>牌組</em>！另外兩張，打掉一張。: Three soldiers are a <em>set</em> too! Discard one of the others.
<em>牌組</em>要<em>同一個顏色</em>。哪一張不合？: A <em>set</em> is all <em>one colour</em>. Which piece doesn't fit?
你會玩<em>麻將</em>了！去跟大家玩一局吧。: You can play <em>mahjong</em>! Come and join the table.
