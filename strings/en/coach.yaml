# Machine-written.

小心！那顆<em>{piece}</em>會吃掉我！<br/><a/>還是要走　<b/>再想一想: That <em>{piece}</em> could take me!<br/><a/> Go anyway · <b/> Go back
小心！我們的<em>{piece}</em>會被吃掉！<br/><a/>還是要走　<b/>再想一想: Our <em>{piece}</em> could be taken!<br/><a/> Go anyway · <b/> Go back
小心！那顆<em>{piece}</em>下一步就贏了！<br/><a/>還是要走　<b/>再想一想: That <em>{piece}</em> could win next!<br/><a/> Go anyway · <b/> Go back
我走到<em>星星</em>那裡，我們就贏了！: Move me to the <em>star</em>, and we win!
我從<em>星星</em>那裡進攻，再幾步就能贏！: From the <em>star</em>, we can win in a few moves!
那顆{piece}在將軍！我走到<em>星星</em>就能解圍。: Check by that {piece}! The <em>star</em> gets us out of it.
那顆{piece}快贏了！我到<em>星星</em>那裡防守。: That {piece} is about to win! I can stop it at the <em>star</em>.
我能吃掉那顆<em>{piece}</em>，很划算！: I can take that <em>{piece}</em>, and we come out ahead!
讓我去換那顆<em>{piece}</em>吧，值得的！: Trade me for that <em>{piece}</em>. It's worth it!
那顆{piece}想吃我！讓我躲到<em>星星</em>那裡。: That {piece} is after me! Let me run to the <em>star</em>.
我們的{piece}有危險！我到<em>星星</em>那裡幫忙。: Our {piece} is in danger! I can help from the <em>star</em>.
我走到<em>星星</em>那裡，就能將軍！: Move me to the <em>star</em>, and it's check!
我走到<em>星星</em>那裡，那顆{piece}就危險了！: Once I'm on the <em>star</em>, that {piece} is in trouble!
我到<em>星星</em>那裡，就能對準那顆{piece}！: On the <em>star</em>, I'm in line with their {piece}!
往前走到<em>星星</em>，我就離對手更近了！: Forward to the <em>star</em>! Each step takes me closer.
我到<em>星星</em>那裡，把家守得更牢。: On the <em>star</em>, I can keep our home safer.
到了<em>星星</em>那裡，我能走的路就更多了！: From the <em>star</em>, I have more ways to go!
我先到<em>星星</em>那裡，為下一步做準備。: On the <em>star</em>, I'm ready for what comes next.
小心！那顆<em>蓋著的</em>會吃掉我！<br/><a/>還是要走　<b/>再想一想: A <em>covered</em> one could take me!<br/><a/> Go anyway · <b/> Go back
小心！我們<em>蓋著的</em>會被吃掉！<br/><a/>還是要走　<b/>再想一想: We'd lose a <em>covered</em> piece!<br/><a/> Go anyway · <b/> Go back
我走到<em>星星</em>那裡，就能翻開來幫忙！: On the <em>star</em>, I turn up and join in!
我能吃掉那顆<em>蓋著的</em>，看看它是誰！: I can take that <em>covered</em> piece, and see who it is!
那顆蓋著的想吃我！讓我躲到<em>星星</em>那裡。: A covered piece is after me! Let me run to the <em>star</em>.
回頭看這一局: Look back
<left/>{ply}<right/>: <left/> {ply} <right/>
<x/>為什麼: <x/> Why?
<a/>再試試: <a/> Retry
這一局有<em>{turns}</em>步是關鍵。<br/>按<x/>看看吧！: "{turns, plural, one {The game turned on <em>one</em> move.<br/><x/> shows it!} other {The game turned on <em>#</em> moves.<br/><x/> shows them!}}"
按<left/><right/>，一步一步回頭看吧！: Step through the moves with <left/><right/>!
<em>關鍵的一步！</em>走了這步，{side, select, red {紅方} other {黑方}}就丟了{piece}。: <em>A key move!</em> It cost {side, select, red {Red} other {Black}} the {piece}.
<em>關鍵的一步！</em>走了這步，{side, select, red {紅方} other {黑方}}就守不住了。: <em>A key move!</em> It cost {side, select, red {Red} other {Black}} the game.
換個走法試試！這是<em>練習</em>，不算輸贏。: Try another way! This one is just for <em>practice</em>.
換個走法，再試一次吧！: Let's try another way!
<x/>關鍵的一步　<b/>離開: <x/> Next key move · <b/> Leave
<left/><right/>一步一步看　<b/>離開: <left/><right/> Step through · <b/> Leave
蓋著的重新<em>洗過</em>了！<br/>這是<em>練習</em>，不算輸贏。: I <em>shuffled</em> the hidden ones.<br/>This is just <em>practice</em>!
蓋著的重新<em>洗過</em>了！<br/>再試一次吧！: I <em>shuffled</em> the hidden ones.<br/>Let's try again!
