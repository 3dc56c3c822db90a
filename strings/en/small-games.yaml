# The small games, keyed by the Chinese source. Machine-written.
小遊戲: Small games
摘星星、走迷宮、賽跑！一次只學一種棋子。: A race, stars and a maze! One kind of piece at a time.
今天想跟誰玩？: Who will you play with?
第{round}關: Round {round}
共{rounds}關: "{rounds} in all"
用<dpad/>選一個<em>金圈</em>，再按<a/>。: Choose a <em>gold ring</em> with <dpad/>, then press <a/>.
噓，它在<em>睡覺</em>。我們繞過去吧！: Hush, that one's <em>asleep</em>. Let's go round!
哇，你走的是<em>最短</em>的路！: Wow, you found the <em>shortest</em> way!
差一點！再來一次，跟著<em>星星</em>走。: Nearly! Let's try again. Follow the <em>star</em>.
<em>全部過關</em>了！給你打個勾。: You've won <em>every round</em>! Here's your tick.
小兵賽跑: The soldiers' race
只有小兵上場！誰先跑到對面，誰就贏。: Soldiers only! The first to reach the far end wins.
我一次<em>向前一步</em>。先跑到<em>紅旗</em>就贏了！: I go <em>one step forward</em>. Reach a <em>red flag</em> first to win!
按<a/>拿起我，用<dpad/>往前，再按<a/>。: Lift me with <a/>, <dpad/> forward, then <a/> again.
面對面的時候，輪到誰，誰就能<em>吃</em>！: Face to face, whoever moves next can <em>take</em>!
把黑棋全部吃掉，也算你贏！: Taking all the black pieces is a win too!
再往前會被吃！<em>過河</em>以後可以<em>橫著走</em>。: Danger ahead! Over the <em>river</em> I can go <em>sideways</em>.
三個對三個！別走到黑棋的<em>正前方</em>。: Three against three! Don't step <em>right in front</em> of one.
全隊集合！<em>象棋</em>開始時，我們就站在這裡。: All five! This is where we start in <em>xiangqi</em>.
傌兒摘星星: The horse and the stars
跳呀跳，陪我把星星全部摘下來！: Hop, hop! Help me collect every star!
有的星星，要<em>多跳幾下</em>才摘得到。: Some stars are <em>more than one jump</em> away.
睡著的棋子會絆住<em>馬腳</em>。換個方向跳吧！: A sleeping piece blocks my <em>leg</em>. Jump another way!
好多星星！你想先摘哪一顆？: So many stars! Which one first?
最後一關！悄悄跳過去，別吵醒大家。: Last round! Hop softly, and let them sleep.
俥的迷宮: The chariot's maze
直直衝，再轉彎。帶我走出迷宮！: Dash straight, then turn. Get me through the maze!
我<em>不能跳</em>。繞個路，停在<em>星星</em>上吧！: I <em>can't jump</em>. Go round, and stop on the <em>star</em>!
大家睡成一排了。<em>出口</em>在哪裡？: They're all asleep in a row. Where's the <em>gap</em>?
左轉，右轉，像一條小蛇！: This way, that way, like a little snake!
一圈又一圈，星星躲在<em>最裡面</em>。: Round and round! The star hides <em>in the middle</em>.
最後一關！四個房間，都有星星。: Last round! Four rooms, and a star in each.
