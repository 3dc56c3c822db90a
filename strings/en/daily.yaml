# The piece of the day, keyed by the Chinese source. Machine-written.

# Red general
哈哈哈！你來了，我就很高興！: Ho ho! Just seeing you here makes my day!
我也要靠大家幫忙。開口請人幫忙，一點都不丟臉。: Even I need my whole team. There's no shame in asking for help.
輸了還能笑著說「再來」，那才叫了不起！: "To lose, smile and say \"again\": now that is greatness!"

# Red advisor
一句「謝謝」，跟熱茶一樣暖。您今天想對誰說呢？: A thank-you is as warm as tea. Who might like one today?
好茶要慢慢泡，本領也要慢慢練。: Good tea takes time to brew. So does getting good at things.
小小的事用心做，就是很大的幫忙。: A small job done with care is a very great help.

# Red elephant
不管贏還是輸，奶奶都一樣疼你。: Win or lose, dearie, Granny loves you just the same.
害怕也沒關係。說出來，就會小一點。: It's all right to be scared. Worries shrink when you tell someone.
奶奶記性好。我記得，你已經學會好多事了。: I never forget, you know. And I remember how much you've learned.

# Red chariot
想做的事，就出發吧！輪子一動就簡單了！: Want to try something? Get rolling! Starting is the hardest bit.
有話直說：我覺得你很棒！: "I'll give it to you straight: I think you're great!"
坐好久了嗎？起來跑一跑，腦袋更靈光！: Been sitting a while? Run a lap! It's good for thinking.

# Red horse
這條路不通？沒關係，我們繞個彎！: Is the way blocked? Never mind, let's go round!
走法跟別人不一樣，才到得了別人到不了的地方。: Moving in your own way takes you where nobody else can go.
試一件新鮮事吧！轉錯彎，也有風景看。: Try something new! Even a wrong turning has a view.

# Red cannon
加油！加油！聽到了嗎？我可以再大聲一點！: GO ON! YOU CAN DO IT! Did you hear? I can go louder!
擋在前面的東西，說不定正好能幫你跳過去！: The thing in your way might be just the thing to jump from!
有朋友就跳得遠！找個人一起玩吧！: You jump further with a friend! Ask someone to play!

# Red soldier
一天走一步，也能走好遠喔！: One step a day can take you a very long way!
走錯了也沒關係，還有下一步！: Gone wrong? That's all right. There's always the next step!
我很小，你也還小。我們一起長大吧！: I'm still growing, and so are you. Let's do it together!

# Black general
咳咳。你很努力，我都看見了。就這樣。: Ahem. You have been trying hard. I noticed. That is all.
想念誰，就告訴他。別等三十年。: If you miss someone, tell them. Do not wait thirty years.
勇敢的人也會哭。這是命令……不，是祕密。: Brave people cry too. That is an order. I mean, a secret.

# Black advisor
「為什麼」是我最喜歡的問題。儘管問吧！: "\"Why?\" is my favourite question. Ask it often!"
根據計算，每錯一次，就多學會一件事。: By my sums, one mistake equals one thing learned.
不是「不會」，是「還不會」。請記下來。: Not "I can't", but "I can't yet". Do write that down.

# Black elephant
累了就休息……休息也是很重要的事……: Rest when you're tired... Resting is important work...
想不出來？睡一覺再想……我都這樣……: Stuck? Sleep on it... I always do...
我夢到你在笑。真是個好夢。: I dreamed you were laughing. What a nice dream.

# Black chariot
你行的。就這樣。: You've got this. Enough said.
一次一件事。做完。很酷。: One thing at a time. Finish it. Cool.
不用跟人比。你有你的速度。: No need to race. Your speed's fine.

# Black horse
抬頭，挺胸！你也是主角喔！: Chin up, darling! You're a star too!
跌倒了？擺個姿勢，當作是舞步！: Tripped? Strike a pose and call it dancing!
這個轉圈，我偷偷練了一千次。你也練得成！: This twirl took me a thousand tries. You can practise too!

# Black cannon
聲音小小的也沒關係……我有在聽。: It's all right to have a small voice... I'm listening.
饅頭要等，才會慢慢變大。你也是喔。: Buns rise slowly, when nobody's looking. So do you.
說一聲「你好」，就已經很勇敢了。: Just saying hello is a very brave thing.

# Black soldier
來比賽！看你能不能贏過昨天的自己！: "Here's a contest: can you beat yesterday's you?"
我輸過一百次，所以我有一百個新點子！: I've lost a hundred times, so I've got a hundred new ideas!
有你當對手真好。別說是我說的喔！: You're my favourite rival. Don't tell anyone I said so!
