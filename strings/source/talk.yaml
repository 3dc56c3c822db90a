# What each piece says when it appears (hello), takes a piece (take) and is taken (rest).

# Red general: a hearty, booming grandfather who loves his home.
- list: talk-red-general-hello
  box: banner
  speaker: red-general
  items:
    - face: happy
      text: 哈哈哈！本帥來也！
      note: A greeting. A hearty, booming grandfather who loves his home.
    - face: happy
      text: 大家都吃飽了嗎？出發！
      note: A greeting.
    - face: surprised
      text: 喔！外面這麼熱鬧啊！
      note: A greeting.
- list: talk-red-general-take
  box: banner
  speaker: red-general
  items:
    - face: happy
      text: 哈哈！這回我親自出場！
      note: On taking a piece.
    - face: happy
      text: 辛苦啦，准你放假！
      note: On taking a piece.
    - face: happy
      text: 看吧，我還靈活得很！
      note: On taking a piece.
- list: talk-red-general-rest
  box: banner
  speaker: red-general
  items:
    - face: happy
      text: 好棋！我回營地歇歇腿。
      note: On being taken.
    - face: surprised
      text: 哎呀呀！接下來靠你們啦！
      note: On being taken.
    - face: happy
      text: 正好，我去看看晚餐！
      note: On being taken.

# Red advisor: very polite and tidy, and always making tea.
- list: talk-red-advisor-hello
  box: banner
  speaker: red-advisor
  items:
    - face: happy
      text: 您好，要來杯茶嗎？
      note: A greeting. Very polite and tidy, and always making tea.
    - face: neutral
      text: 帽子戴正了，可以開始了。
      note: A greeting.
    - face: happy
      text: 有什麼吩咐，儘管說。
      note: A greeting.
- list: talk-red-advisor-take
  box: banner
  speaker: red-advisor
  items:
    - face: happy
      text: 不好意思，借過一下。
      note: On taking a piece.
    - face: happy
      text: 這邊請，茶已經泡好了。
      note: On taking a piece.
    - face: neutral
      text: 好了，這樣整齊多了。
      note: On taking a piece.
- list: talk-red-advisor-rest
  box: banner
  speaker: red-advisor
  items:
    - face: surprised
      text: 哎呀，我的茶壺還在燒！
      note: On being taken.
    - face: neutral
      text: 那麼，我先告退了。
      note: On being taken.
    - face: happy
      text: 我回營地幫大家泡茶。
      note: On being taken.

# Red elephant: a slow, kind granny with her pockets full of snacks.
- list: talk-red-elephant-hello
  box: banner
  speaker: red-elephant
  items:
    - face: happy
      text: 乖孩子，奶奶來囉。
      note: A greeting. A slow, kind granny with her pockets full of snacks.
    - face: neutral
      text: 慢慢來，不用急喔。
      note: A greeting.
    - face: happy
      text: 誰想吃花生呀？
      note: A greeting.
- list: talk-red-elephant-take
  box: banner
  speaker: red-elephant
  items:
    - face: happy
      text: 來，帶塊餅乾路上吃。
      note: On taking a piece.
    - face: happy
      text: 用鼻子送你一程！
      note: On taking a piece.
    - face: happy
      text: 呵呵，奶奶都看在眼裡喔。
      note: On taking a piece.
- list: talk-red-elephant-rest
  box: banner
  speaker: red-elephant
  items:
    - face: happy
      text: 真聰明，奶奶去坐一下。
      note: On being taken.
    - face: neutral
      text: 我回營地打毛線囉。
      note: On being taken.
    - face: surprised
      text: 哎喲，我的眼鏡呢？
      note: On being taken.

# Red chariot: a racer who talks as straight and fast as he drives.
- list: talk-red-chariot-hello
  box: banner
  speaker: red-chariot
  items:
    - face: happy
      text: 叭叭！我來啦！
      note: A greeting. A racer who talks as straight and fast as he drives.
    - face: happy
      text: 輪子都等不及了！
      note: A greeting.
    - face: neutral
      text: 有話直說，有路直走！
      note: A greeting.
- list: talk-red-chariot-take
  box: banner
  speaker: red-chariot
  items:
    - face: happy
      text: 咻——到站啦！
      note: On taking a piece.
    - face: happy
      text: 直達營地，請坐好！
      note: On taking a piece.
    - face: happy
      text: 太快了，沒看清楚吧？
      note: On taking a piece.
- list: talk-red-chariot-rest
  box: banner
  speaker: red-chariot
  items:
    - face: surprised
      text: 哇！來不及停啦！
      note: On being taken.
    - face: neutral
      text: 我去幫輪子上點油。
      note: On being taken.
    - face: happy
      text: 回營地我也要跑第一！
      note: On being taken.

# Red horse: a sunny big sister who always finds another way round.
- list: talk-red-horse-hello
  box: banner
  speaker: red-horse
  items:
    - face: happy
      text: 噠噠噠！姊姊來了！
      note: A greeting. A sunny big sister who always finds another way round.
    - face: happy
      text: 今天要繞去哪裡玩？
      note: A greeting.
    - face: happy
      text: 好天氣，正適合跳一跳！
      note: A greeting.
- list: talk-red-horse-take
  box: banner
  speaker: red-horse
  items:
    - face: happy
      text: 轉個彎，就找到你啦！
      note: On taking a piece.
    - face: happy
      text: 沒想到我從這邊來吧？
      note: On taking a piece.
    - face: happy
      text: 繞點路，剛剛好！
      note: On taking a piece.
- list: talk-red-horse-rest
  box: banner
  speaker: red-horse
  items:
    - face: happy
      text: 沒關係，我去吃紅蘿蔔！
      note: On being taken.
    - face: surprised
      text: 咦，轉錯彎了！
      note: On being taken.
    - face: neutral
      text: 我繞小路回營地囉。
      note: On being taken.

# Red cannon: very loud, loves fireworks and loves his friends even more.
- list: talk-red-cannon-hello
  box: banner
  speaker: red-cannon
  items:
    - face: happy
      text: 砰！大家好！
      note: A greeting. Very loud, loves fireworks and loves his friends even more.
    - face: surprised
      text: 什麼？我太大聲了嗎？
      note: A greeting.
    - face: happy
      text: 誰要跟我玩跳高？
      note: A greeting.
- list: talk-red-cannon-take
  box: banner
  speaker: red-cannon
  items:
    - face: happy
      text: 砰！放煙火囉！
      note: On taking a piece.
    - face: happy
      text: 謝啦，中間的朋友！
      note: On taking a piece.
    - face: happy
      text: 我從天上來啦！
      note: On taking a piece.
- list: talk-red-cannon-rest
  box: banner
  speaker: red-cannon
  items:
    - face: surprised
      text: 噗……怎麼沒聲音了？
      note: On being taken.
    - face: happy
      text: 我回營地大聲加油！
      note: On being taken.
    - face: sleepy
      text: 好吧，讓喉嚨休息一下。
      note: On being taken.

# Red soldier: the smallest of all, eager and brave. He is the hero of the story.
- list: talk-red-soldier-hello
  box: banner
  speaker: red-soldier
  items:
    - face: happy
      text: 報告！我準備好了！
      note: A greeting. The smallest of all, eager and brave. He is the hero of the story.
    - face: happy
      text: 我很小，可是很勇敢！
      note: A greeting.
    - face: neutral
      text: 一步一步，向前走！
      note: A greeting.
- list: talk-red-soldier-take
  box: banner
  speaker: red-soldier
  items:
    - face: surprised
      text: 哇！我做到了！
      note: On taking a piece.
    - face: happy
      text: 小小一步，大大成功！
      note: On taking a piece.
    - face: happy
      text: 你們看到了嗎？是我耶！
      note: On taking a piece.
- list: talk-red-soldier-rest
  box: banner
  speaker: red-soldier
  items:
    - face: neutral
      text: 下次我會走得更遠！
      note: On being taken.
    - face: happy
      text: 報告！我回營地休息！
      note: On being taken.
    - face: surprised
      text: 哎呀，帽子遮住眼睛了！
      note: On being taken.

# Black general: stiff and dignified, and hiding a very soft heart.
- list: talk-black-general-hello
  box: banner
  speaker: black-general
  items:
    - face: neutral
      text: 咳咳。全體立正。
      note: A greeting. Stiff and dignified, and hiding a very soft heart.
    - face: neutral
      text: 我沒有笑，是鬍子在動。
      note: A greeting.
    - face: neutral
      text: 來吧，好好下一盤。
      note: A greeting.
- list: talk-black-general-take
  box: banner
  speaker: black-general
  items:
    - face: neutral
      text: 咳咳，承讓了。
      note: On taking a piece.
    - face: neutral
      text: 去休息吧，記得蓋被子。
      note: On taking a piece.
    - face: happy
      text: 嗯，我有一點點高興。
      note: On taking a piece.
- list: talk-black-general-rest
  box: banner
  speaker: black-general
  items:
    - face: surprised
      text: 什麼！……咳咳，好棋。
      note: On being taken.
    - face: neutral
      text: 我只是去巡視營地。
      note: On being taken.
    - face: happy
      text: 也好，我的貓在等我。
      note: On being taken.

# Black advisor: a bookworm who counts everything and writes it all down.
- list: talk-black-advisor-hello
  box: banner
  speaker: black-advisor
  items:
    - face: neutral
      text: 等等，讓我看完這一頁。
      note: A greeting. A bookworm who counts everything and writes it all down.
    - face: happy
      text: 根據計算，該我出場了。
      note: A greeting.
    - face: happy
      text: 筆記本帶了，開始吧。
      note: A greeting.
- list: talk-black-advisor-take
  box: banner
  speaker: black-advisor
  items:
    - face: happy
      text: 跟書上寫的一模一樣！
      note: On taking a piece.
    - face: happy
      text: 答案正確，打個勾。
      note: On taking a piece.
    - face: neutral
      text: 這一步我算了三遍。
      note: On taking a piece.
- list: talk-black-advisor-rest
  box: banner
  speaker: black-advisor
  items:
    - face: surprised
      text: 咦？書上沒寫這招！
      note: On being taken.
    - face: happy
      text: 真有趣，我要記下來。
      note: On being taken.
    - face: happy
      text: 太好了，可以回營地看書。
      note: On being taken.

# Black elephant: a gentle giant who is never quite awake.
- list: talk-black-elephant-hello
  box: banner
  speaker: black-elephant
  items:
    - face: sleepy
      text: 呼啊……天亮了嗎？
      note: A greeting. A gentle giant who is never quite awake.
    - face: sleepy
      text: 再睡五分鐘就好……
      note: A greeting.
    - face: surprised
      text: 我醒著！我真的醒著！
      note: A greeting.
- list: talk-black-elephant-take
  box: banner
  speaker: black-elephant
  items:
    - face: sleepy
      text: 這個位子看起來很好睡。
      note: On taking a piece.
    - face: surprised
      text: 咦？我只是翻個身。
      note: On taking a piece.
    - face: happy
      text: 枕頭借你，晚安。
      note: On taking a piece.
- list: talk-black-elephant-rest
  box: banner
  speaker: black-elephant
  items:
    - face: happy
      text: 終於可以睡午覺了！
      note: On being taken.
    - face: sleepy
      text: 謝謝你……呼嚕……
      note: On being taken.
    - face: sleepy
      text: 吃飯的時候再叫我。
      note: On being taken.

# Black chariot: cool and calm, and never uses two words where one will do.
- list: talk-black-chariot-hello
  box: banner
  speaker: black-chariot
  items:
    - face: neutral
      text: 嗯。到了。
      note: A greeting. Cool and calm, and never uses two words where one will do.
    - face: neutral
      text: 路很直。很好。
      note: A greeting.
    - face: neutral
      text: 不多說，出發。
      note: A greeting.
- list: talk-black-chariot-take
  box: banner
  speaker: black-chariot
  items:
    - face: neutral
      text: 借過。謝了。
      note: On taking a piece.
    - face: neutral
      text: 準時抵達。
      note: On taking a piece.
    - face: happy
      text: 順路，送你。
      note: On taking a piece.
- list: talk-black-chariot-rest
  box: banner
  speaker: black-chariot
  items:
    - face: neutral
      text: 漂亮。我服了。
      note: On being taken.
    - face: neutral
      text: 收工。回營地。
      note: On being taken.
    - face: surprised
      text: ……喔。
      note: On being taken.

# Black horse: a show-off dancer who adores his own mane.
- list: talk-black-horse-hello
  box: banner
  speaker: black-horse
  items:
    - face: happy
      text: 燈光！音樂！我登場！
      note: A greeting. A show-off dancer who adores his own mane.
    - face: happy
      text: 我的頭髮今天美不美？
      note: A greeting.
    - face: happy
      text: 一、二、轉！請多指教！
      note: A greeting.
- list: talk-black-horse-take
  box: banner
  speaker: black-horse
  items:
    - face: happy
      text: 完美落地！掌聲呢？
      note: On taking a piece.
    - face: happy
      text: 這支舞，換我跳囉！
      note: On taking a piece.
    - face: happy
      text: 啊，連我都佩服我自己。
      note: On taking a piece.
- list: talk-black-horse-rest
  box: banner
  speaker: black-horse
  items:
    - face: surprised
      text: 啊！我的髮型亂了！
      note: On being taken.
    - face: happy
      text: 謝謝大家，我下台一鞠躬。
      note: On being taken.
    - face: neutral
      text: 中場休息，別太想我。
      note: On being taken.

# Black cannon: shy and whispery. Her character also means a steamed bun, and she bakes them.
- list: talk-black-cannon-hello
  box: banner
  speaker: black-cannon
  items:
    - face: worried
      text: 那個……你、你好。
      note: A greeting. Shy and whispery. Her character also means a steamed bun, and she bakes them.
    - face: worried
      text: 我可以躲在你後面嗎？
      note: A greeting.
    - face: happy
      text: 我蒸了饅頭，要吃嗎？
      note: A greeting.
- list: talk-black-cannon-take
  box: banner
  speaker: black-cannon
  items:
    - face: worried
      text: 砰……對不起，嚇到你了？
      note: On taking a piece.
    - face: surprised
      text: 我、我跳過去了！
      note: On taking a piece.
    - face: happy
      text: 這顆饅頭送你，還熱熱的。
      note: On taking a piece.
- list: talk-black-cannon-rest
  box: banner
  speaker: black-cannon
  items:
    - face: surprised
      text: 呀，被發現了！
      note: On being taken.
    - face: happy
      text: 營地比較安靜，我喜歡。
      note: On being taken.
    - face: neutral
      text: 我去看看蒸籠好了。
      note: On being taken.

# Black soldier: cheeky and competitive, the red soldier's rival and best friend.
- list: talk-black-soldier-hello
  box: banner
  speaker: black-soldier
  items:
    - face: happy
      text: 嘿嘿，猜猜我是誰！
      note: A greeting. Cheeky and competitive, the red soldier's rival and best friend.
    - face: happy
      text: 要比賽嗎？我奉陪！
      note: A greeting.
    - face: neutral
      text: 別看我小，我點子多！
      note: A greeting.
- list: talk-black-soldier-take
  box: banner
  speaker: black-soldier
  items:
    - face: happy
      text: 嘿嘿，抓到你啦！
      note: On taking a piece.
    - face: happy
      text: 誰叫你小看我！
      note: On taking a piece.
    - face: happy
      text: 我得一分！耶！
      note: On taking a piece.
- list: talk-black-soldier-rest
  box: banner
  speaker: black-soldier
  items:
    - face: surprised
      text: 不算不算！……好啦，算。
      note: On being taken.
    - face: happy
      text: 先回營地的先吃點心！
      note: On being taken.
    - face: neutral
      text: 哼，下一盤走著瞧！
      note: On being taken.
