# The story, keyed by the Chinese source. Machine-written.

# Chapter 1
太大的帽子: The Big Hat
營地裡來了一頂大帽子。帽子底下，是全棋盤最小的兵。: One day a big hat walked into camp. Under it was the smallest soldier on the board.
報告！我叫<em>小豆</em>，今天來報到！: Sir! My name is <em>Bean</em>, reporting for duty!
歡迎。不過，您敬禮的那位是掃把。: Welcome. That is the broom you are saluting.
對不起，帽子遮住眼睛了……沒有小一點的嗎？: Sorry, I can't see under this hat. Isn't there a smaller one?
哈哈哈！那頂帽子剛剛好，只是你還沒長到！: Ho ho! That hat is just the right size. You haven't caught up with it yet!
帽子上還可以別一樣東西。您要哪一個？: You may pin one thing on your hat. Which shall it be?
一根羽毛: A feather
很好。這樣您就高了一根羽毛。: Splendid. Now you are one feather taller.
一朵小花: A little flower
好香！雖然我看不到。: It smells lovely! I wish I could see it.
嘿，會走路的香菇！我是對岸來的<em>芝麻</em>。: Hey, a walking mushroom! I'm <em>Sesame</em>, from the other bank.
我才不是香菇！我只是……走得比較慢。: I am not a mushroom! I'm just... a bit slow.
第一課是捉迷藏，也就是<em>暗棋</em>。在這裡，誰都只能走一步。: Lesson one is hide-and-seek. We call it <em>banqi</em>, and everyone goes one step at a time.
偷偷告訴你：抓得到我這個帥的，偏偏是最小的那個！: "And here's a secret: the very smallest can catch a general!"
輸的人洗碗！大家快躲好！: Loser does the washing-up! Everybody hide!
全都找到了！我……我贏了嗎？: I found them all! Did I... did I win?
你連路都看不到，是怎麼找到的？: You can't even see! How did you do it?
我只看得到地上，大家的腳都露出來啦！: I can only see the ground. Everyone's feet were sticking out!
好眼力！從今天起，你就是我的<em>小信差</em>。: Sharp eyes! From today you are my <em>messenger</em>.
這封信，請你送給河對岸的黑將。我寫了三十年呢。: Take this letter over the river to the Black General. It took me thirty years to write.
我知道路，我帶你去！……等我洗完碗。: I know the way, I'll take you! ...After the washing-up.
嘿嘿，我贏啦！碗在那邊。: Heh heh, I win! The dishes are that way.
我是不是真的太小了？: Maybe I really am too small.
我剛來的時候，洗了一整年的碗呢！: When I was new, I did the dishes for a whole year!
給您一個建議：別在對方的大棋子旁邊翻棋。: "If I may: don't flip pieces next to a big opponent."
好！帽子扶正，再來一次！: Right! Hat up, and try again!

# Chapter 2
繞個彎也會到: The Long Way Round
小豆帶著紅帥的信，要去對岸找黑將。一步，一步，又一步。: Bean set off with the Red General's letter to the Black General. Step, step, step.
叭叭！送信嗎？我三秒就到！看好囉——: Beep beep! A letter? I'll have it there in three seconds! Watch!
他跑掉了……可是信還在我這裡。: He's gone... and I've still got the letter.
停！這條路現在是我的舞台。我要跳到星期五。: Stop! This road is my stage, and I am dancing until Friday.
可是我只會往前走。嘿咻！嘿咻！推不動……: But I can only go forward. Heave! Heave! He won't budge...
小弟弟，我的馬腳被拐住的時候，可從來不硬推喔。: When my leg is blocked, little one, I never push.
這邊不通，就<em>繞個彎</em>。腳不能轉彎，腦袋可以呀！: I <em>go round</em>. And if your feet can't turn, your thinking can!
腦袋轉彎……有了！黑馬先生，您想不想要更大的舞台？: Turn my thinking... Got it! Mr Horse, how would you like a bigger stage?
更大？有多大？: Bigger? How much bigger?
整個棋盤！我們下一盤<em>象棋</em>，我贏了就請您讓路！: The whole board! Let's play <em>xiangqi</em>. If I win, you let us by!
太精彩了！連輸棋，我都輸得這麼優雅。: Bravo! Even in defeat, I am exquisite.
其實，我擋在路上，只是想要有人看我跳舞。: To be honest, I only stood in the road so that someone would watch me.
那我看完一支舞再走！我走得慢，不差這一下。: Then I'll watch one dance before I go. I'm slow anyway!
真的？你想看哪一支？: You will? Which one would you like?
轉圈圈舞: The twirly one
轉呀，轉呀……咦，路在哪一邊？: Round and round and... oh. Which way is the road?
跳跳舞: The bouncy one
直一步，斜一步！這是我的拿手好戲！: One step straight, one step slant! My finest move!
我們一起跳！: Let's dance together!
我有舞伴了！一、二，跳！: A partner at last! One, two, hop!
你繞了一個好漂亮的彎。升你當<em>小班長</em>！: That was a lovely way round. I hereby make you <em>corporal</em>!
叭叭！我到了對岸又回來了！信呢？: Beep beep! I've been there and back! Where's the letter?
那天傍晚，小豆的帽子好像沒那麼大了。: That evening, Bean's hat seemed a tiny bit smaller.
謝謝，謝謝！接下來是安可曲，一共四十首。: Thank you, thank you! And now for my forty encores.
小豆，拜託，快想想辦法！: Bean, please! Do something!
早點把車和馬請出來。走之前，先看看誰會被吃。: Bring out your chariots and horses early. And look for danger before you move.
這條路不通，我就換一條。再來一盤！: If that way's blocked, I'll find another. One more game!

# Chapter 3
睡不著的晚上: A Sleepless Night
天黑了，河邊的茶棚亮著燈。明天就要過河，小豆卻睡不著。: Night fell on the tea tent. Tomorrow Bean would cross the river, and he could not sleep.
乖孩子，怎麼啦？帽子底下在下雨呢。: What is it, dearie? It seems to be raining under that hat.
奶奶，兵不能後退。要是我走錯了，怎麼辦？: Granny, a soldier can't step back. What if I go wrong?
奶奶這麼大一隻，還怕水呢。誰都有害怕的事。: Look at the size of me, and I'm scared of puddles. Everyone's scared of something.
我最怕一個人！沒有朋友在中間，我就跳不起來！: I'M SCARED OF BEING ALONE! I can't jump without a friend!
小聲一點啦……我什麼都不怕。燈不要關就好。: Keep it down... I'm not scared of anything. Just leave the lamp on.
那個……我怕跟人說話。我在茶壺後面躲三天了。: Um... I'm scared of saying hello. I've been behind the teapot for three days.
三天！快出來，跟我們一起坐吧。: Three days! Come out and sit with us.
新朋友還在發抖。小豆該怎麼做呢？: His new friend was still trembling. What should Bean do?
倒一杯熱茶: Pour some hot tea
好暖……原來茶壺裡面是這個。: It's warm... So that's what's inside the teapot.
扮一個鬼臉: Make a funny face
噗……你的臉全被帽子遮住了啦。: Pfft... I can't see it. It's all under your hat.
來玩<em>象棋麻將</em>吧。三個一組，兩個一對，誰都有伴。: Let's play <em>xiangqi mahjong</em>. Three together, two together, and nobody left out.
我、我有帶饅頭。贏的人吃最大顆的。: I... I brought buns. The winner gets the biggest.
湊齊了！一開始那手牌，明明亂七八糟的。: I've got all five! And my hand was such a muddle at first.
打出去的牌收不回來，對不對？那你是怎麼贏的？: You couldn't take back a discard, could you? So how did you win?
我就……再摸下一張。啊！走錯了，也還有<em>下一步</em>！: I just... drew the next one. Oh! If I go wrong, there's always <em>the next step</em>!
最大的饅頭給你。謝謝你叫我出來。: Here's the biggest bun. Thank you for asking me to join in.
自己害怕，還會照顧別人。你是<em>小隊長</em>了。: Frightened yourself, and still you looked after a friend. That makes you a <em>sergeant</em>.
小豆把饅頭分給大家，一下子就睡著了。燈，整晚都沒關。: Bean shared the bun and fell fast asleep. He left the lamp on, for Sesame.
我等的那一張，一直都不來。: The piece I was waiting for never came.
小顆的饅頭……也很好吃喔。給你。: The small buns are... just as nice. Here.
留下能作伴的牌，孤單的先打出去。剩下的，就看運氣囉。: Keep pieces that go together and let the odd ones go. The rest is luck, dear.
再一局！反正大家都被我吵醒了！: AGAIN! I've woken everyone up anyway!

# Chapter 4
往旁邊一步: One Step Sideways
早上，河上起了大霧。白茫茫的，誰也看不見誰。: In the morning, the river was so foggy that nobody could see anybody.
奶奶只能送到這裡了。圍巾圍好，花生帶著。: This is as far as Granny goes. Scarf on, and take these peanuts.
這條路我閉著眼睛都會走！我先過去啦！: I could cross with my eyes shut! See you on the other side!
噠噠噠噠……噗通。: Pitter-patter, pitter-patter... splat.
芝麻？芝麻！你在哪裡？: Sesame? Sesame! Where are you?
我沒事！我只是在對岸的泥巴裡……休息。這裡好暗。: I'm fine! I'm just... resting in some mud. It's rather dark here.
芝麻的聲音在發抖。小豆要喊什麼？: Sesame's voice was wobbling. What should Bean shout?
別怕，我在這裡！: Don't worry, I'm here!
我才不怕！……你再多喊幾聲。: I'm not worried! ...Say it a few more times.
我唱歌給你聽！: I'll sing you a song!
你唱得好難聽……不要停。: That's terrible singing... Don't stop.
站住。起霧。封橋。: Halt. Fog. Bridge closed.
拜託，我的朋友在那邊，他怕黑！: Please! My friend's over there, and he's scared of the dark!
霧裡找人，很難。<em>暗棋</em>。贏我，就過。: Hard to find folk in fog. Show me. <em>Banqi</em>. Win, and pass.
找人我最會了。芝麻，等我！: Finding people is what I do best. Hold on, Sesame!
好眼力。燈，拿去。: Good eyes. Lantern. Take it.
小豆過了河。可是芝麻不在前面，而是在<em>旁邊</em>。: Bean crossed the river. But Sesame was not ahead of him. He was off to <em>one side</em>.
別管我了，你只會往前走。快去送信吧。: Leave me. You can only go forward. Go and deliver your letter.
才不要！抓住我的手！……咦？我<em>橫著走</em>了一步！: Never! Take my hand! ...Oh! I just stepped <em>sideways</em>!
呼啊……過了河的兵都會呀。這樣才能走到朋友身邊嘛。: Yaaawn... Every soldier can, across the river. It's for standing by your friends.
謝啦，香菇。不對……謝啦，小豆<em>大隊長</em>。: Thanks, Mushroom. I mean... thanks, <em>Captain</em> Bean.
還不行。太急了。: Not yet. Too hasty.
慢慢來！我摸到一顆暖暖的大石頭，靠著很舒服。: Take your time! I've found a big warm rock to lean on.
我不是石頭……小朋友，數數看還有誰沒翻開……呼嚕。: I'm not a rock... Count who's still hidden, little one... zzz.
深呼吸。還有下一步。再來！: Deep breath. There's always the next step. Again!

# Chapter 5
三十年的信: The Thirty-Year Letter
過了河，小豆和芝麻肩並著肩，終於走到黑將的九宮。: Beyond the river, side by side, Bean and Sesame reached the Black General's palace.
訪客兩位，泥巴三斤。請先擦腳。: "Visitors: two. Mud: three buckets. Kindly wipe your feet."
報告！紅帥有一封信要給您！: Sir! A letter for you from the Red General!
咳咳。不看。那傢伙三十年沒來找我了。: Ahem. I shall not read it. He has not visited me in thirty years.
黑將把頭轉開了。小豆該怎麼做呢？: The Black General looked away. What should Bean do?
安靜地等一等: Wait quietly
……你還在啊。跟那傢伙一樣固執。: ...Still here? You are as stubborn as he is.
請他吃花生: Offer him a peanut
花生？那傢伙以前老是偷吃我的。: Peanuts? He always used to pinch mine.
規則第一條：將和帥不能出門。第二條：<em>不能面對面</em>。: "Rule one: generals may not go out. Rule two: they <em>may not face each other</em>."
他們小時候是最好的朋友，升官以後就沒見過面了。: They were best friends as boys. They haven't met since they were promoted.
等等，那頂帽子……咳咳。沒事。是灰塵跑進眼睛。: Wait. That hat... Ahem. It's nothing. Dust in my eye.
直接說不通，那就繞個彎……您想不想玩一局？: This way's blocked, so I'll go round... Sir, would you like a game?
上次湊滿四個人，是一萬零九百五十天以前！: We last had four players 10,950 days ago!
哼。就一局<em>象棋麻將</em>。你贏了，我就看信。: Hmph. One hand of <em>xiangqi mahjong</em>. Win, and I shall read it.
黑將打開寫了三十年的信。上面只有一行字：「我很想你。」: "The Black General opened the letter. Thirty years' work, and one line: \"I miss you.\""
今天的灰塵……特別多。可是規則就是規則。: It is very... dusty today. But rules are rules.
那如果，有人站在你們<em>中間</em>呢？: But what if someone stood <em>between</em> you?
我查查……可以！再小的棋子都可以！: Let me see... It's allowed! Any piece will do, however small!
小豆往旁邊走了一步。他那麼小，一點也沒擋住兩個老朋友。: Bean took one step sideways. He was so small, the old friends could see right over him.
喂——！老朋友！你的鬍子都白啦！: Halloo, old friend! Your beard's gone white!
你也是！……小豆，幸好你這麼小。你該當<em>教官</em>了。: So has yours! ...Bean, thank goodness you are small. You shall be our <em>instructor</em>.
信，我還是不看。……不過你可以先放在這裡。近一點。: I shall not read it. ...You may leave it there, though. A bit closer.
根據統計，看看大家打過什麼，就知道還剩什麼。: Research shows that the discards tell you which pieces are left.
你看，他已經在洗牌了。他玩得超開心！: Look, he's shuffling already. He's loving this!
那就再陪他玩一局！: Then let's give him another hand!

# Chapter 6
小豆教官: Instructor Bean
一盤棋下完，棋子都會重新排好。所以再遠的兵，也回得了家。: After every game, the pieces are set up again. So even a soldier gets home in the end.
春天到了。天剛亮，操場上就站滿了新來的小朋友。: Spring came. At dawn, the training ground was full of new recruits.
小豆教官，早安。咦，您的帽子是不是縮水了？: Good morning, Instructor Bean. Has your hat shrunk in the wash?
真的耶，我看得到天空了！: You're right! I can see the sky!
隊伍最後面，有個最小的孩子，正在對掃把敬禮。: At the very back, the tiniest recruit of all was saluting the broom.
她叫<em>小米</em>。她怕走錯，到現在一步都不敢走。: That's <em>Millet</em>. She's so afraid of going wrong, she won't take a single step.
教、教官……第一步要怎麼走？: Please, sir... how do I take the first step?
小小一步就好: A tiny one will do
小小的一步，也算一步嗎？: Do tiny ones count?
我陪你一起走: I'll take it with you
真的？不可以先跑掉喔。: Promise? No running ahead.
小米，我以前也很怕。你先看我下一盤，好不好？: I used to be scared too, Millet. Would you like to watch me play first?
需要對手嗎？芝麻教官來也！我可是練了一整個冬天。: Need an opponent? Instructor Sesame is here, and I've practised all winter!
加油，我的舞伴！: Good luck, my dancing partner!
大家都來了！這一盤<em>象棋</em>，把學到的全拿出來吧！: Everyone's here! One game of <em>xiangqi</em>, with everything you have learned!
老規矩，輸的人洗碗！: "The usual rules: loser does the washing-up!"
又是我洗碗！不過，這是我下過最棒的一盤。: Dishes again! Still, that's the best game I ever played.
你再唱那首難聽的歌，我就洗快一點。: Sing that terrible song again, and I'll wash faster.
砰！砰！砰！今天總可以大聲了吧！: BOOM! BOOM! Surely I can be loud TODAY!
小米小聲地問：「教官，你每一步都走對了嗎？」: Millet whispered, "Sir, did you get every step right?"
才沒有呢！我只是每次都再走<em>下一步</em>。: Goodness, no! I just kept taking <em>the next step</em>.
小米想了想，吸了一口氣，往前走了小小的一步。: Millet thought about that. She took a breath, and then one very small step.
小豆就在她旁邊。說好的，他沒有先跑掉。: Bean was right beside her, just as he had promised.
咳咳。你們這邊的灰塵，也不少啊。: Ahem. Dusty on this side too, I see.
嘿嘿！冬天沒白練吧！: Heh heh! All that practice paid off!
小米你看，教官也會輸。天沒有塌下來吧？: See, Millet? Instructors lose too, and the sky hasn't fallen.
有話直說：別讓一顆棋子自己衝，要大家一起上！: "Straight talk: don't send one piece off alone. Bring the whole team!"
洗完碗，我們再下一盤！: Dishes first, then another game!

# The ending
帽子裡的名字: The Names in the Hat
那天晚上，紅的黑的都來了，茶棚裡擠得滿滿的。: That night, Red and Black all squeezed into the tea tent together.
小豆，把帽子翻過來看看。: Bean, have a look inside that hat.
裡面有兩個名字，字好醜喔。: There are two names in it. What awful handwriting!
咳咳。那時候我們最小，帽子只剩一頂，只好輪流戴。: Ahem. We were the smallest, once. There was one hat left, so we took turns.
兩個人一起戴都還太大呢！哈哈哈！: It was too big even with both of us in it! Ho ho!
小豆寫上自己的名字，然後把帽子輕輕戴在小米頭上。: Bean added his own name. Then he set the hat gently on Millet's head.
第一天別上的那根羽毛，還在上面輕輕地搖。: The feather from his very first day was still nodding on top.
第一天別上的那朵小花，到現在還香香的。: The flower from his very first day still smelled sweet.
帽子底下傳來小小的聲音：「太大了啦。」: "\"It's too big,\" said a small voice from underneath."
帽子剛剛好，只是你還沒長到。: It's just the right size. You haven't caught up with it yet.
喂，小豆！碗這麼多，來幫忙啦！: Oi, Bean! There's a mountain of dishes here!
我來洗！: I'll wash!
終於有一次不是我洗了！: For once it isn't me!
我來擦！: I'll dry!
好啊。洗碗，我可是冠軍！: Good. At washing-up, I'm the champion!
小豆笑了，往旁邊走一步，站到朋友身邊。: Bean laughed, took one step sideways, and stood by his friend.
謝謝你陪我走了這麼遠。<em>下一步</em>，換你囉！: Thank you for coming all this way with me. <em>The next step</em> is yours!
