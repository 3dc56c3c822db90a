# What the piece of the day says: encouragement, never fortune-telling.

- id: daily-title
  box: card-title
  text: 今日棋子

- list: daily-red-general
  box: dialogue
  speaker: red-general
  items:
    - face: happy
      text: 哈哈哈！你來了，我就很高興！
      note: A hearty, booming grandfather who loves his home.
    - face: neutral
      text: 我也要靠大家幫忙。開口請人幫忙，一點都不丟臉。
    - face: happy
      text: 輸了還能笑著說「再來」，那才叫了不起！

- list: daily-red-advisor
  box: dialogue
  speaker: red-advisor
  items:
    - face: happy
      text: 一句「謝謝」，跟熱茶一樣暖。您今天想對誰說呢？
      note: Very polite and tidy, and always making tea.
    - face: neutral
      text: 好茶要慢慢泡，本領也要慢慢練。
    - face: happy
      text: 小小的事用心做，就是很大的幫忙。

- list: daily-red-elephant
  box: dialogue
  speaker: red-elephant
  items:
    - face: happy
      text: 不管贏還是輸，奶奶都一樣疼你。
      note: A slow, kind granny with her pockets full of snacks.
    - face: neutral
      text: 害怕也沒關係。說出來，就會小一點。
    - face: happy
      text: 奶奶記性好。我記得，你已經學會好多事了。

- list: daily-red-chariot
  box: dialogue
  speaker: red-chariot
  items:
    - face: happy
      text: 想做的事，就出發吧！輪子一動就簡單了！
      note: A racer who talks as straight and fast as he drives.
    - face: neutral
      text: 有話直說：我覺得你很棒！
    - face: happy
      text: 坐好久了嗎？起來跑一跑，腦袋更靈光！

- list: daily-red-horse
  box: dialogue
  speaker: red-horse
  items:
    - face: happy
      text: 這條路不通？沒關係，我們繞個彎！
      note: A sunny big sister who always finds another way round.
    - face: neutral
      text: 走法跟別人不一樣，才到得了別人到不了的地方。
    - face: happy
      text: 試一件新鮮事吧！轉錯彎，也有風景看。

- list: daily-red-cannon
  box: dialogue
  speaker: red-cannon
  items:
    - face: happy
      text: 加油！加油！聽到了嗎？我可以再大聲一點！
      note: Very loud, loves fireworks and loves his friends even more.
    - face: neutral
      text: 擋在前面的東西，說不定正好能幫你跳過去！
    - face: happy
      text: 有朋友就跳得遠！找個人一起玩吧！

- list: daily-red-soldier
  box: dialogue
  speaker: red-soldier
  items:
    - face: happy
      text: 一天走一步，也能走好遠喔！
      note: The smallest of all, eager and brave. He is the hero of the story.
    - face: neutral
      text: 走錯了也沒關係，還有下一步！
    - face: happy
      text: 我很小，你也還小。我們一起長大吧！

- list: daily-black-general
  box: dialogue
  speaker: black-general
  items:
    - face: neutral
      text: 咳咳。你很努力，我都看見了。就這樣。
      note: Stiff and dignified, and hiding a very soft heart.
    - face: neutral
      text: 想念誰，就告訴他。別等三十年。
    - face: happy
      text: 勇敢的人也會哭。這是命令……不，是祕密。

- list: daily-black-advisor
  box: dialogue
  speaker: black-advisor
  items:
    - face: happy
      text: 「為什麼」是我最喜歡的問題。儘管問吧！
      note: A bookworm who counts everything and writes it all down.
    - face: neutral
      text: 根據計算，每錯一次，就多學會一件事。
    - face: happy
      text: 不是「不會」，是「還不會」。請記下來。

- list: daily-black-elephant
  box: dialogue
  speaker: black-elephant
  items:
    - face: sleepy
      text: 累了就休息……休息也是很重要的事……
      note: A gentle giant who is never quite awake.
    - face: sleepy
      text: 想不出來？睡一覺再想……我都這樣……
    - face: happy
      text: 我夢到你在笑。真是個好夢。

- list: daily-black-chariot
  box: dialogue
  speaker: black-chariot
  items:
    - face: neutral
      text: 你行的。就這樣。
      note: Cool and calm, and never uses two words where one will do.
    - face: neutral
      text: 一次一件事。做完。很酷。
    - face: happy
      text: 不用跟人比。你有你的速度。

- list: daily-black-horse
  box: dialogue
  speaker: black-horse
  items:
    - face: happy
      text: 抬頭，挺胸！你也是主角喔！
      note: A show-off dancer who adores his own mane.
    - face: neutral
      text: 跌倒了？擺個姿勢，當作是舞步！
    - face: happy
      text: 這個轉圈，我偷偷練了一千次。你也練得成！

- list: daily-black-cannon
  box: dialogue
  speaker: black-cannon
  items:
    - face: happy
      text: 聲音小小的也沒關係……我有在聽。
      note: Shy and whispery. Her character also means a steamed bun, and she bakes them.
    - face: neutral
      text: 饅頭要等，才會慢慢變大。你也是喔。
    - face: happy
      text: 說一聲「你好」，就已經很勇敢了。

- list: daily-black-soldier
  box: dialogue
  speaker: black-soldier
  items:
    - face: happy
      text: 來比賽！看你能不能贏過昨天的自己！
      note: Cheeky and competitive, the red soldier's rival and best friend.
    - face: neutral
      text: 我輸過一百次，所以我有一百個新點子！
    - face: happy
      text: 有你當對手真好。別說是我說的喔！
