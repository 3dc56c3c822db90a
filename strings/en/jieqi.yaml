# Jieqi, keyed by the Chinese source. Machine-written.
揭棋: Jieqi
蓋著走一步，才知道是誰。來試試手氣！: Move a covered piece to see who it is. Feeling lucky?
還蓋著的時候，我要學<em>{piece}</em>走。: While I'm covered, I move like the <em>{piece}</em>.
還蓋著的時候，我不能離開<em>九宮</em>。: While I'm covered, I can't leave the <em>palace</em>.
祕密揭開了，這一步就收不回來囉。: The secret is out, so that move has to stay.
被你找到了！我是<em>{piece}</em>。: You found me! I'm the <em>{piece}</em>.
我吃到誰了？噓，是<em>祕密</em>！: Who did I take? Hush, it's a <em>secret</em>!
沒騙你，我真的就是<em>{piece}</em>！: "No tricks: I really am the <em>{piece}</em>!"
噹噹！<em>中大獎</em>了，是我！: <em>Jackpot!</em> Look who it is!
讓一讓，<em>最強的</em>登場啦！: Make way! Here comes the <em>strongest</em>!
噠噠噠，我<em>跳出來</em>了！: Clip, clop! <em>Out I jump!</em>
<em>好手氣</em>！終於可以跑了。: <em>Lucky pick!</em> At last I can run.
<em>砰！</em>嚇一跳了吧？: <em>Boom!</em> Did I make you jump?
<em>運氣真好</em>，翻到我了！: <em>What luck!</em> It's me!
是我！今天我<em>會游泳</em>喔。: It's me! And today I <em>can swim</em>.
呼，蓋著睡得真香。: Ah, what a lovely nap that was.
是我！今天可以<em>出門</em>玩了。: It's me! Today I may <em>go outside</em>.
猜到是我了嗎？: Did you guess it was me?
嘿嘿，是小小的我啦。: Peekaboo! It's just little me.
別失望，我<em>很勇敢</em>的！: Cheer up! I'm <em>very brave</em>.
個子小，志氣大！: Small, but full of big plans!
哇，我一醒來就<em>過河</em>了！: Wow, I woke up across the <em>river</em>!
誰是誰？: Who is who?
玩法跟象棋一樣，不過除了帥和將，大家都洗亂了<em>蓋著</em>。連你自己也不知道誰是誰！: It's xiangqi, but all except the generals are shuffled and <em>covered</em>. Even you don't know who is who!
站哪裡，就像誰: Playing a part
蓋著的棋子，要學<em>原本站在那裡</em>的棋子走。站在傌的位置，就像傌一樣跳。: A covered piece moves like the one that <em>usually starts there</em>. On a horse's point, it jumps like a horse.
走一步就翻開: Move, and turn up
走完第一步，棋子就<em>翻開</em>！從此它是誰，就照誰的走法走。兵還是過了河才能橫走。: Its first move <em>turns it up</em>! From then on it moves as itself. A soldier still goes sideways only over the river.
出門去玩囉: A day out
翻開的仕可以<em>走出九宮</em>，仕和相都能<em>過河</em>。還蓋著的仕，要留在九宮裡。: Once turned up, advisors and elephants go <em>anywhere</em>, even over the river. A covered advisor stays in the palace.
吃到誰了？: Who was that?
蓋著的棋子也能吃，只有<em>吃的人</em>可以看它是誰。最後，<em>將死</em>對方就贏了！: You can take a covered piece, and <em>only you</em> see who it was. As ever, <em>checkmate</em> wins!
