# The hall, keyed by the Chinese source. Machine-written.
小兵故事: Story
陪我一起長大吧！這是《小兵長大了》的故事。: Come along with me in The Little Soldier Grows Up!
帶著你的隊伍過河，來一場鬥智吧！: Lead your team across the river in a match of wits!
翻開棋子，看看是誰躲在下面！: Turn a piece over and see who is hiding there!
跟三位棋子朋友比比看，誰先湊好五顆！: Race three of us to match five pieces!
新手教室: Lessons
第一次玩嗎？八分鐘就學會象棋！: New here? Learn xiangqi in eight minutes!
殘局挑戰: Puzzles
只差幾步就贏了，你找得到嗎？: The win is just a few moves away. Can you find it?
楚漢傳說: The legend
棋盤中間為什麼有一條河？聽我說個老故事。: Why is there a river on the board? Here is an old tale.
今日棋子: Today's piece
今天是誰來幫你加油呢？: Who has come to cheer you on today?
設定: Settings
調整聲音和文字，也看看你的成績。: Change the sound and text, and see your scores.
上次那一局還在這裡等你喔！: Your last game is still waiting for you here!
<b/>返回: <b/> Back
我是{piece}: "Me: {piece}"
換別人玩嗎？每個人都有自己的紀錄。: Time to swap? We each keep our own games.
