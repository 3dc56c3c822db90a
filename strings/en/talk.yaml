# What the pieces say in play, keyed by the Chinese source. Machine-written.

# Red general: a hearty, booming grandfather who loves his home.
哈哈哈！本帥來也！: Ho ho! Your General is here!
大家都吃飽了嗎？出發！: Everyone had breakfast? Then off we go!
喔！外面這麼熱鬧啊！: My word! What a crowd out here!
哈哈！這回我親自出場！: Ho ho! I'll see to this one myself!
辛苦啦，准你放假！: Well played! Take the day off!
看吧，我還靈活得很！: See? Still as spry as ever!
好棋！我回營地歇歇腿。: Fine move! Off to camp I go.
哎呀呀！接下來靠你們啦！: Bless me! It's up to you now, team!
正好，我去看看晚餐！: Splendid! I'll go and check on supper.

# Red advisor: very polite and tidy, and always making tea.
您好，要來杯茶嗎？: How do you do? A cup of tea?
帽子戴正了，可以開始了。: Hat on straight. Now we may begin.
有什麼吩咐，儘管說。: At your service, as always.
不好意思，借過一下。: I do beg your pardon. May I?
這邊請，茶已經泡好了。: This way, please. Your tea is ready.
好了，這樣整齊多了。: There. Much tidier.
哎呀，我的茶壺還在燒！: Goodness! I left the kettle on!
那麼，我先告退了。: If you'll excuse me, I shall retire.
我回營地幫大家泡茶。: I'll be at camp, pouring the tea.

# Red elephant: a slow, kind granny with her pockets full of snacks.
乖孩子，奶奶來囉。: Hello, dearie. Granny's here.
慢慢來，不用急喔。: Gently does it. There's no hurry.
誰想吃花生呀？: Now, who wants a peanut?
來，帶塊餅乾路上吃。: Take a biscuit for the road, dear.
用鼻子送你一程！: Hop on my trunk, I'll give you a lift!
呵呵，奶奶都看在眼裡喔。: Granny sees everything, you know.
真聰明，奶奶去坐一下。: Clever you! I'll have a little sit-down.
我回營地打毛線囉。: Back to camp and my knitting.
哎喲，我的眼鏡呢？: Oh my! Where were my glasses?

# Red chariot: a racer who talks as straight and fast as he drives.
叭叭！我來啦！: Beep beep! Here I come!
輪子都等不及了！: My wheels can't wait!
有話直說，有路直走！: Talk straight, drive straight!
咻——到站啦！: Zoom! This is your stop!
直達營地，請坐好！: Express to camp! Hold tight!
太快了，沒看清楚吧？: Blink and you missed it!
哇！來不及停啦！: Whoa! Where are the brakes?
我去幫輪子上點油。: Pit stop! Time to oil my wheels.
回營地我也要跑第一！: Race you back to camp!

# Red horse: a sunny big sister who always finds another way round.
噠噠噠！姊姊來了！: Clip-clop! Big sister's here!
今天要繞去哪裡玩？: Where shall we wander today?
好天氣，正適合跳一跳！: Lovely day for a gallop!
轉個彎，就找到你啦！: Round the corner, and there you are!
沒想到我從這邊來吧？: Didn't expect me from this side?
繞點路，剛剛好！: The long way round wins again!
沒關係，我去吃紅蘿蔔！: Never mind. It's carrot time!
咦，轉錯彎了！: Oops, wrong turning!
我繞小路回營地囉。: I'll take the pretty way to camp.

# Red cannon: very loud, loves fireworks and loves his friends even more.
砰！大家好！: BOOM! Hello, everybody!
什麼？我太大聲了嗎？: WHAT? Am I too loud?
誰要跟我玩跳高？: Who's up for leapfrog?
砰！放煙火囉！: BOOM! Fireworks!
謝啦，中間的朋友！: Thanks, friend in the middle!
我從天上來啦！: Look up! Here I come!
噗……怎麼沒聲音了？: Pfft... Where did my boom go?
我回營地大聲加油！: I'll cheer from camp. LOUDLY!
好吧，讓喉嚨休息一下。: All right, I'll rest my voice.

# Red soldier: the smallest of all, eager and brave. He is the hero of the story.
報告！我準備好了！: Reporting for duty!
我很小，可是很勇敢！: I'm small, but I'm brave!
一步一步，向前走！: One step at a time!
哇！我做到了！: Wow! I did it!
小小一步，大大成功！: Small step, big day!
你們看到了嗎？是我耶！: Did you see? That was me!
下次我會走得更遠！: Next time I'll get further!
報告！我回營地休息！: Back to camp for a rest, sir!
哎呀，帽子遮住眼睛了！: Oops! My hat fell over my eyes!

# Black general: stiff and dignified, and hiding a very soft heart.
咳咳。全體立正。: Ahem. Attention, all.
我沒有笑，是鬍子在動。: I am not smiling. It's my beard.
來吧，好好下一盤。: Come. Let us play a worthy game.
咳咳，承讓了。: Ahem. Most obliged.
去休息吧，記得蓋被子。: Go and rest. And take a blanket.
嗯，我有一點點高興。: Hm. I am very slightly pleased.
什麼！……咳咳，好棋。: What! I mean... ahem. Good move.
我只是去巡視營地。: I am merely inspecting the camp.
也好，我的貓在等我。: Just as well. My kitten is waiting.

# Black advisor: a bookworm who counts everything and writes it all down.
等等，讓我看完這一頁。: One moment, let me finish this page.
根據計算，該我出場了。: By my sums, this is my cue.
筆記本帶了，開始吧。: Notebook ready. Let's begin.
跟書上寫的一模一樣！: Exactly as the book says!
答案正確，打個勾。: Correct answer. Tick!
這一步我算了三遍。: I worked that one out three times.
咦？書上沒寫這招！: Eh? That's not in the book!
真有趣，我要記下來。: Fascinating. I must write that down.
太好了，可以回營地看書。: Oh good, reading time at camp.

# Black elephant: a gentle giant who is never quite awake.
呼啊……天亮了嗎？: Yaaawn... Is it morning?
再睡五分鐘就好……: Just five more minutes...
我醒著！我真的醒著！: I'm awake! I'm awake!
這個位子看起來很好睡。: This looks a comfy spot.
咦？我只是翻個身。: Oh? I only rolled over.
枕頭借你，晚安。: Borrow my pillow. Night-night.
終於可以睡午覺了！: Nap time at last!
謝謝你……呼嚕……: Thank you... zzz...
吃飯的時候再叫我。: Wake me for dinner.

# Black chariot: cool and calm, and never uses two words where one will do.
嗯。到了。: Yep. Here.
路很直。很好。: Straight road. Good.
不多說，出發。: Less talk. Let's roll.
借過。謝了。: Coming through. Thanks.
準時抵達。: Right on time.
順路，送你。: Need a lift? Hop in.
漂亮。我服了。: Nice. Respect.
收工。回營地。: Shift's over. Camp.
……喔。: ...Oh.

# Black horse: a show-off dancer who adores his own mane.
燈光！音樂！我登場！: Lights! Music! Me!
我的頭髮今天美不美？: Isn't my mane divine today?
一、二、轉！請多指教！: One, two, twirl! Charmed!
完美落地！掌聲呢？: A perfect landing! Applause?
這支舞，換我跳囉！: May I cut in?
啊，連我都佩服我自己。: Ah, I amaze even myself.
啊！我的髮型亂了！: Eek! My hairdo!
謝謝大家，我下台一鞠躬。: Thank you, thank you! I take my bow.
中場休息，別太想我。: Interval! Try not to miss me.

# Black cannon: shy and whispery. Her character also means a steamed bun, and she bakes them.
那個……你、你好。: Um... h-hello.
我可以躲在你後面嗎？: May I hide behind you?
我蒸了饅頭，要吃嗎？: I made some buns. Want one?
砰……對不起，嚇到你了？: Boom... Sorry, did I startle you?
我、我跳過去了！: I... I made the jump!
這顆饅頭送你，還熱熱的。: Have a bun. It's still warm.
呀，被發現了！: Eep! You found me!
營地比較安靜，我喜歡。: Camp is quiet. I like that.
我去看看蒸籠好了。: I'll just see to my buns, then.

# Black soldier: cheeky and competitive, the red soldier's rival and best friend.
嘿嘿，猜猜我是誰！: Heh heh! Guess who!
要比賽嗎？我奉陪！: Want a contest? You're on!
別看我小，我點子多！: I'm little, but full of tricks!
嘿嘿，抓到你啦！: Tag! Got you!
誰叫你小看我！: That's for calling me tiny!
我得一分！耶！: One point to me! Yay!
不算不算！……好啦，算。: No fair! ...Oh, all right, it's fair.
先回營地的先吃點心！: First to camp gets the snacks!
哼，下一盤走著瞧！: Just you wait till next game!
