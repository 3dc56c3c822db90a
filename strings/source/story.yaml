# "The Little Soldier Grows Up": six chapters, each with one game, and the ending. docs/story.md explains the words.

- chapter: big-hat
  title: 太大的帽子
  backdrop: chapter-1
  game: banqi
  level: easy
  opponent: black-soldier
  before:
    - text: 營地裡來了一頂大帽子。帽子底下，是全棋盤最小的兵。
      enter: {red-soldier: left}
      hop: red-soldier
    - speaker: red-soldier
      face: happy
      text: 報告！我叫<em>小豆</em>，今天來報到！
      note: The hero, a red soldier, is named after the little red bean. Translate the name.
      picture: story-broom
    - speaker: red-advisor
      face: neutral
      text: 歡迎。不過，您敬禮的那位是掃把。
      enter: {red-advisor: far-right}
    - speaker: red-soldier
      face: worried
      text: 對不起，帽子遮住眼睛了……沒有小一點的嗎？
      picture: none
      enter: {red-soldier: left}
      shake: red-soldier
    - speaker: red-general
      face: happy
      text: 哈哈哈！那頂帽子剛剛好，只是你還沒長到！
      enter: {red-general: right}
      hop: red-general
    - speaker: red-advisor
      text: 帽子上還可以別一樣東西。您要哪一個？
      faces: {red-soldier: happy}
      choice:
        - answer: 一根羽毛
          remember: feather
          lines:
            - speaker: red-advisor
              face: happy
              text: 很好。這樣您就高了一根羽毛。
        - answer: 一朵小花
          remember: flower
          lines:
            - speaker: red-soldier
              face: happy
              text: 好香！雖然我看不到。
              hop: red-soldier
    - speaker: black-soldier
      face: happy
      text: 嘿，會走路的香菇！我是對岸來的<em>芝麻</em>。
      note: His rival, a black soldier, is named after black sesame. Translate the name.
      enter: {red-general: far-left, black-soldier: right}
      leave: red-advisor
      hop: black-soldier
    - speaker: red-soldier
      face: surprised
      text: 我才不是香菇！我只是……走得比較慢。
      shake: red-soldier
    - speaker: red-general
      face: neutral
      text: 第一課是捉迷藏，也就是<em>暗棋</em>。在這裡，誰都只能走一步。
      faces: {red-soldier: neutral}
    - speaker: red-general
      face: happy
      text: 偷偷告訴你：抓得到我這個帥的，偏偏是最小的那個！
    - speaker: black-soldier
      face: happy
      text: 輸的人洗碗！大家快躲好！
      hop: [red-soldier, black-soldier]
      sound: drum
  won:
    - speaker: red-soldier
      face: surprised
      text: 全都找到了！我……我贏了嗎？
      enter: {red-soldier: left, black-soldier: right}
      faces: {black-soldier: surprised}
      hop: red-soldier
    - speaker: black-soldier
      face: surprised
      text: 你連路都看不到，是怎麼找到的？
      shake: black-soldier
    - speaker: red-soldier
      face: happy
      text: 我只看得到地上，大家的腳都露出來啦！
      faces: {black-soldier: neutral}
    - speaker: red-general
      face: happy
      text: 好眼力！從今天起，你就是我的<em>小信差</em>。
      enter: {red-general: far-right}
      sound: well-done
      hop: red-soldier
    - speaker: red-general
      face: neutral
      text: 這封信，請你送給河對岸的黑將。我寫了三十年呢。
      picture: story-letter
    - speaker: black-soldier
      face: happy
      text: 我知道路，我帶你去！……等我洗完碗。
      picture: none
      enter: {red-soldier: left, black-soldier: right}
      hop: black-soldier
  lost:
    - speaker: black-soldier
      face: happy
      text: 嘿嘿，我贏啦！碗在那邊。
      enter: {red-soldier: left, black-soldier: right}
      hop: black-soldier
    - speaker: red-soldier
      face: worried
      text: 我是不是真的太小了？
    - speaker: red-general
      face: happy
      text: 我剛來的時候，洗了一整年的碗呢！
      enter: {red-general: far-left}
    - speaker: red-advisor
      face: neutral
      text: 給您一個建議：別在對方的大棋子旁邊翻棋。
    - speaker: red-soldier
      face: neutral
      text: 好！帽子扶正，再來一次！
      hop: red-soldier

- chapter: long-way-round
  title: 繞個彎也會到
  backdrop: chapter-2
  game: xiangqi
  level: easy
  opponent: black-horse
  before:
    - text: 小豆帶著紅帥的信，要去對岸找黑將。一步，一步，又一步。
      enter: {black-soldier: far-left, red-soldier: left}
      hop: red-soldier
    - speaker: red-chariot
      face: happy
      text: 叭叭！送信嗎？我三秒就到！看好囉——
      enter: {red-chariot: right}
      sound: beep
      shake: red-chariot
    - speaker: red-soldier
      face: surprised
      text: 他跑掉了……可是信還在我這裡。
      leave: red-chariot
      faces: {black-soldier: surprised}
    - speaker: black-horse
      face: happy
      text: 停！這條路現在是我的舞台。我要跳到星期五。
      enter: {black-horse: right}
      hop: black-horse
    - speaker: red-soldier
      face: worried
      text: 可是我只會往前走。嘿咻！嘿咻！推不動……
      picture: story-push
      leave: black-soldier
      enter: {red-soldier: far-left, black-horse: far-right}
      shake: [red-soldier, black-horse]
      sound: drum
    - speaker: red-horse
      face: happy
      text: 小弟弟，我的馬腳被拐住的時候，可從來不硬推喔。
      picture: none
      enter: {red-horse: far-left, red-soldier: left, black-horse: right}
    - speaker: red-horse
      face: neutral
      text: 這邊不通，就<em>繞個彎</em>。腳不能轉彎，腦袋可以呀！
      hop: red-horse
    - speaker: red-soldier
      face: neutral
      text: 腦袋轉彎……有了！黑馬先生，您想不想要更大的舞台？
      sound: pick-up
      hop: red-soldier
    - speaker: black-horse
      face: surprised
      text: 更大？有多大？
      shake: black-horse
    - speaker: red-soldier
      face: happy
      text: 整個棋盤！我們下一盤<em>象棋</em>，我贏了就請您讓路！
      faces: {black-horse: happy, red-horse: happy}
      hop: black-horse
  won:
    - speaker: black-horse
      face: happy
      text: 太精彩了！連輸棋，我都輸得這麼優雅。
      enter: {red-soldier: left, black-horse: right}
      hop: black-horse
    - speaker: black-horse
      face: neutral
      text: 其實，我擋在路上，只是想要有人看我跳舞。
    - speaker: red-soldier
      face: happy
      text: 那我看完一支舞再走！我走得慢，不差這一下。
      music: piece-of-the-day
    - speaker: black-horse
      face: happy
      text: 真的？你想看哪一支？
      choice:
        - answer: 轉圈圈舞
          lines:
            - speaker: black-horse
              face: surprised
              text: 轉呀，轉呀……咦，路在哪一邊？
              shake: black-horse
        - answer: 跳跳舞
          lines:
            - speaker: black-horse
              face: happy
              text: 直一步，斜一步！這是我的拿手好戲！
              note: He dances the horse's move.
              hop: black-horse
        - answer: 我們一起跳！
          remember: danced
          lines:
            - speaker: black-horse
              face: happy
              text: 我有舞伴了！一、二，跳！
              hop: [red-soldier, black-horse]
    - speaker: red-horse
      face: happy
      text: 你繞了一個好漂亮的彎。升你當<em>小班長</em>！
      enter: {red-horse: far-left}
      sound: well-done
      hop: red-soldier
    - speaker: red-chariot
      face: surprised
      text: 叭叭！我到了對岸又回來了！信呢？
      sound: beep
      shake: red-chariot
    - text: 那天傍晚，小豆的帽子好像沒那麼大了。
      picture: story-evening
      leave: [red-chariot, black-horse, red-horse]
      faces: {red-soldier: happy}
  lost:
    - speaker: black-horse
      face: happy
      text: 謝謝，謝謝！接下來是安可曲，一共四十首。
      enter: {red-soldier: left, black-horse: right}
      hop: black-horse
    - speaker: black-soldier
      face: worried
      text: 小豆，拜託，快想想辦法！
      enter: {black-soldier: far-left}
      shake: black-soldier
    - speaker: red-horse
      face: neutral
      text: 早點把車和馬請出來。走之前，先看看誰會被吃。
    - speaker: red-soldier
      face: neutral
      text: 這條路不通，我就換一條。再來一盤！
      hop: red-soldier

- chapter: tea-tent
  title: 睡不著的晚上
  backdrop: chapter-3
  music: lullaby
  game: mahjong
  level: easy
  opponent: black-cannon
  before:
    - text: 天黑了，河邊的茶棚亮著燈。明天就要過河，小豆卻睡不著。
      enter: {red-soldier: far-left}
      faces: {red-soldier: worried}
    - speaker: red-elephant
      face: neutral
      text: 乖孩子，怎麼啦？帽子底下在下雨呢。
      note: He is crying.
      backdrop: tea-tent
      enter: {red-soldier: left, red-elephant: right}
    - speaker: red-soldier
      face: worried
      text: 奶奶，兵不能後退。要是我走錯了，怎麼辦？
    - speaker: red-elephant
      face: happy
      text: 奶奶這麼大一隻，還怕水呢。誰都有害怕的事。
    - speaker: red-cannon
      face: happy
      text: 我最怕一個人！沒有朋友在中間，我就跳不起來！
      enter: {red-cannon: far-right}
      sound: drum
      shake: [red-soldier, red-elephant]
      hop: red-cannon
    - speaker: black-soldier
      face: sleepy
      text: 小聲一點啦……我什麼都不怕。燈不要關就好。
      enter: {black-soldier: far-left}
    - speaker: black-cannon
      face: worried
      text: 那個……我怕跟人說話。我在茶壺後面躲三天了。
      offstage: true
      leave: [black-soldier, red-cannon]
      picture: story-teapot
      faces: {red-soldier: surprised, red-elephant: surprised}
    - speaker: red-soldier
      face: surprised
      text: 三天！快出來，跟我們一起坐吧。
      picture: none
      enter: {red-elephant: far-left, red-soldier: left, black-cannon: right}
      faces: {black-cannon: worried}
    - text: 新朋友還在發抖。小豆該怎麼做呢？
      faces: {red-soldier: neutral, red-elephant: neutral}
      shake: black-cannon
      choice:
        - answer: 倒一杯熱茶
          lines:
            - speaker: black-cannon
              face: happy
              text: 好暖……原來茶壺裡面是這個。
              note: He has been hiding behind the teapot.
        - answer: 扮一個鬼臉
          lines:
            - speaker: black-cannon
              face: happy
              text: 噗……你的臉全被帽子遮住了啦。
              hop: black-cannon
    - speaker: red-elephant
      face: happy
      text: 來玩<em>象棋麻將</em>吧。三個一組，兩個一對，誰都有伴。
    - speaker: black-cannon
      face: happy
      text: 我、我有帶饅頭。贏的人吃最大顆的。
      faces: {red-soldier: happy}
      hop: red-soldier
  won:
    - speaker: red-soldier
      face: happy
      text: 湊齊了！一開始那手牌，明明亂七八糟的。
      backdrop: tea-tent
      enter: {red-soldier: left, red-elephant: right}
      hop: red-soldier
    - speaker: red-elephant
      face: neutral
      text: 打出去的牌收不回來，對不對？那你是怎麼贏的？
    - speaker: red-soldier
      face: surprised
      text: 我就……再摸下一張。啊！走錯了，也還有<em>下一步</em>！
      sound: pick-up
      hop: red-soldier
    - speaker: black-cannon
      face: happy
      text: 最大的饅頭給你。謝謝你叫我出來。
      faces: {red-soldier: happy}
      enter: {black-cannon: far-left}
    - speaker: red-elephant
      face: happy
      text: 自己害怕，還會照顧別人。你是<em>小隊長</em>了。
      sound: well-done
      faces: {red-soldier: happy}
    - text: 小豆把饅頭分給大家，一下子就睡著了。燈，整晚都沒關。
      backdrop: chapter-3
      leave: everyone
      enter: {red-soldier: far-left, black-soldier: far-right}
      faces: {red-soldier: sleepy, black-soldier: sleepy}
  lost:
    - speaker: red-soldier
      face: worried
      text: 我等的那一張，一直都不來。
      backdrop: tea-tent
      enter: {red-soldier: left, black-cannon: right}
    - speaker: black-cannon
      face: neutral
      text: 小顆的饅頭……也很好吃喔。給你。
    - speaker: red-elephant
      face: neutral
      text: 留下能作伴的牌，孤單的先打出去。剩下的，就看運氣囉。
    - speaker: red-cannon
      face: happy
      text: 再一局！反正大家都被我吵醒了！
      sound: drum
      hop: red-cannon
      shake: [red-soldier, black-cannon]

- chapter: river
  title: 往旁邊一步
  backdrop: chapter-4
  game: banqi
  level: normal
  opponent: black-chariot
  before:
    - text: 早上，河上起了大霧。白茫茫的，誰也看不見誰。
      backdrop: river-fog
      music: lullaby
      enter: {red-soldier: left, black-soldier: right}
    - speaker: red-elephant
      face: neutral
      text: 奶奶只能送到這裡了。圍巾圍好，花生帶著。
      enter: {red-elephant: far-left}
    - speaker: black-soldier
      face: happy
      text: 這條路我閉著眼睛都會走！我先過去啦！
      leave: red-elephant
      hop: black-soldier
    - text: 噠噠噠噠……噗通。
      leave: black-soldier
      sound: splash
      faces: {red-soldier: surprised}
    - speaker: red-soldier
      face: surprised
      text: 芝麻？芝麻！你在哪裡？
      shake: red-soldier
    - speaker: black-soldier
      face: worried
      text: 我沒事！我只是在對岸的泥巴裡……休息。這裡好暗。
      offstage: true
      picture: story-mud
    - text: 芝麻的聲音在發抖。小豆要喊什麼？
      picture: none
      enter: {red-soldier: left}
      faces: {red-soldier: worried}
      choice:
        - answer: 別怕，我在這裡！
          lines:
            - speaker: black-soldier
              offstage: true
              text: 我才不怕！……你再多喊幾聲。
        - answer: 我唱歌給你聽！
          remember: sang
          lines:
            - speaker: black-soldier
              offstage: true
              text: 你唱得好難聽……不要停。
              hop: red-soldier
    - speaker: black-chariot
      face: neutral
      text: 站住。起霧。封橋。
      enter: {black-chariot: right}
      sound: check
    - speaker: red-soldier
      face: worried
      text: 拜託，我的朋友在那邊，他怕黑！
      shake: red-soldier
    - speaker: black-chariot
      face: neutral
      text: 霧裡找人，很難。<em>暗棋</em>。贏我，就過。
    - speaker: red-soldier
      face: neutral
      text: 找人我最會了。芝麻，等我！
      music: title
      hop: red-soldier
  won:
    - speaker: black-chariot
      face: happy
      text: 好眼力。燈，拿去。
      backdrop: river-fog
      enter: {red-soldier: left, black-chariot: right}
    - text: 小豆過了河。可是芝麻不在前面，而是在<em>旁邊</em>。
      backdrop: chapter-4
      leave: black-chariot
      enter: {red-soldier: far-left, black-soldier: far-right}
      faces: {black-soldier: worried}
    - speaker: black-soldier
      face: worried
      text: 別管我了，你只會往前走。快去送信吧。
    - speaker: red-soldier
      face: surprised
      text: 才不要！抓住我的手！……咦？我<em>橫著走</em>了一步！
      sound: pick-up
      board:
        at: c4
        rows:
          - ". . . . ."
          - ". P o p ."
          - ". . . . ."
        arrows: [[2, 2, 3, 2]]
    - speaker: black-elephant
      face: sleepy
      text: 呼啊……過了河的兵都會呀。這樣才能走到朋友身邊嘛。
      picture: none
      enter: {red-soldier: left, black-soldier: right, black-elephant: far-right}
      faces: {black-soldier: surprised}
    - speaker: black-soldier
      face: happy
      text: 謝啦，香菇。不對……謝啦，小豆<em>大隊長</em>。
      sound: well-done
      faces: {red-soldier: happy}
      hop: [red-soldier, black-soldier]
  lost:
    - speaker: black-chariot
      face: neutral
      text: 還不行。太急了。
      backdrop: river-fog
      enter: {red-soldier: left, black-chariot: right}
    - speaker: black-soldier
      face: happy
      text: 慢慢來！我摸到一顆暖暖的大石頭，靠著很舒服。
      offstage: true
    - speaker: black-elephant
      face: sleepy
      text: 我不是石頭……小朋友，數數看還有誰沒翻開……呼嚕。
      offstage: true
    - speaker: red-soldier
      face: neutral
      text: 深呼吸。還有下一步。再來！
      hop: red-soldier

- chapter: letter
  title: 三十年的信
  backdrop: chapter-5
  game: mahjong
  level: normal
  opponent: black-general
  before:
    - text: 過了河，小豆和芝麻肩並著肩，終於走到黑將的九宮。
      enter: {black-soldier: far-left, red-soldier: left}
      hop: [red-soldier, black-soldier]
    - speaker: black-advisor
      face: neutral
      text: 訪客兩位，泥巴三斤。請先擦腳。
      enter: {black-advisor: far-right}
      sound: check
    - speaker: red-soldier
      face: happy
      text: 報告！紅帥有一封信要給您！
    - speaker: black-general
      face: neutral
      text: 咳咳。不看。那傢伙三十年沒來找我了。
      enter: {black-general: right}
      shake: black-general
    - text: 黑將把頭轉開了。小豆該怎麼做呢？
      faces: {red-soldier: worried}
      choice:
        - answer: 安靜地等一等
          lines:
            - speaker: black-general
              text: ……你還在啊。跟那傢伙一樣固執。
              note: He means his old friend, the red general.
        - answer: 請他吃花生
          lines:
            - speaker: black-general
              face: surprised
              text: 花生？那傢伙以前老是偷吃我的。
              note: He means his old friend, the red general.
    - speaker: black-advisor
      face: neutral
      text: 規則第一條：將和帥不能出門。第二條：<em>不能面對面</em>。
    - speaker: black-soldier
      face: worried
      text: 他們小時候是最好的朋友，升官以後就沒見過面了。
    - speaker: black-general
      face: surprised
      text: 等等，那頂帽子……咳咳。沒事。是灰塵跑進眼睛。
      shake: black-general
    - speaker: red-soldier
      face: neutral
      text: 直接說不通，那就繞個彎……您想不想玩一局？
      faces: {black-soldier: neutral, black-general: neutral}
    - speaker: black-advisor
      face: happy
      text: 上次湊滿四個人，是一萬零九百五十天以前！
      hop: black-advisor
    - speaker: black-general
      face: neutral
      text: 哼。就一局<em>象棋麻將</em>。你贏了，我就看信。
  won:
    - text: 黑將打開寫了三十年的信。上面只有一行字：「我很想你。」
      music: lullaby
      picture: story-open-letter
      enter: {red-soldier: far-left, black-general: far-right}
    - speaker: black-general
      face: worried
      text: 今天的灰塵……特別多。可是規則就是規則。
      picture: none
      enter: {red-soldier: left, black-general: right}
      shake: black-general
    - speaker: red-soldier
      face: surprised
      text: 那如果，有人站在你們<em>中間</em>呢？
      sound: pick-up
      hop: red-soldier
    - speaker: black-advisor
      face: surprised
      text: 我查查……可以！再小的棋子都可以！
      board:
        board: table
        rows: [k, P, K]
    - text: 小豆往旁邊走了一步。他那麼小，一點也沒擋住兩個老朋友。
      picture: none
      music: piece-of-the-day
      leave: black-advisor
      enter: {red-general: far-left, red-soldier: left, black-general: far-right}
      faces: {red-soldier: happy, black-general: surprised}
    - speaker: red-general
      face: happy
      text: 喂——！老朋友！你的鬍子都白啦！
      hop: red-general
    - speaker: black-general
      face: happy
      text: 你也是！……小豆，幸好你這麼小。你該當<em>教官</em>了。
      sound: well-done
      hop: [red-general, red-soldier, black-general]
  lost:
    - speaker: black-general
      face: neutral
      text: 信，我還是不看。……不過你可以先放在這裡。近一點。
      enter: {red-soldier: left, black-general: right}
    - speaker: black-advisor
      face: neutral
      text: 根據統計，看看大家打過什麼，就知道還剩什麼。
      enter: {black-advisor: far-right}
    - speaker: black-soldier
      face: happy
      text: 你看，他已經在洗牌了。他玩得超開心！
      faces: {black-general: happy}
      hop: black-general
    - speaker: red-soldier
      face: happy
      text: 那就再陪他玩一局！
      hop: red-soldier

- chapter: new-recruits
  title: 小豆教官
  backdrop: chapter-6
  game: xiangqi
  level: normal
  opponent: black-soldier
  before:
    - text: 一盤棋下完，棋子都會重新排好。所以再遠的兵，也回得了家。
      backdrop: chapter-1
      enter: {red-soldier: left}
      faces: {red-soldier: happy}
    - text: 春天到了。天剛亮，操場上就站滿了新來的小朋友。
      backdrop: chapter-6
      picture: story-recruits
      sound: drum
    - speaker: red-advisor
      face: happy
      text: 小豆教官，早安。咦，您的帽子是不是縮水了？
      picture: none
      enter: {red-soldier: left, red-advisor: right}
    - speaker: red-soldier
      face: surprised
      text: 真的耶，我看得到天空了！
      hop: red-soldier
    - text: 隊伍最後面，有個最小的孩子，正在對掃把敬禮。
      leave: red-advisor
      picture: story-millet-broom
      faces: {red-soldier: neutral}
    - speaker: red-horse
      face: worried
      text: 她叫<em>小米</em>。她怕走錯，到現在一步都不敢走。
      note: The new recruit is named after millet, a grain even smaller than a bean.
      picture: none
      enter: {red-soldier: left, millet: right, red-horse: far-right}
      faces: {millet: worried}
      shake: millet
    - speaker: millet
      face: worried
      text: 教、教官……第一步要怎麼走？
      leave: red-horse
      choice:
        - answer: 小小一步就好
          lines:
            - speaker: millet
              face: surprised
              text: 小小的一步，也算一步嗎？
        - answer: 我陪你一起走
          remember: promised
          lines:
            - speaker: millet
              face: surprised
              text: 真的？不可以先跑掉喔。
    - speaker: red-soldier
      face: neutral
      text: 小米，我以前也很怕。你先看我下一盤，好不好？
      faces: {millet: neutral}
    - speaker: black-soldier
      face: happy
      text: 需要對手嗎？芝麻教官來也！我可是練了一整個冬天。
      enter: {millet: far-left, black-soldier: right}
      hop: black-soldier
    - if: danced
      then:
        - speaker: black-horse
          face: happy
          text: 加油，我的舞伴！
          hop: black-horse
    - speaker: red-general
      face: happy
      text: 大家都來了！這一盤<em>象棋</em>，把學到的全拿出來吧！
      enter: {red-general: far-right}
    - speaker: red-soldier
      face: happy
      text: 老規矩，輸的人洗碗！
      sound: drum
      hop: [red-soldier, black-soldier]
  won:
    - speaker: black-soldier
      face: happy
      text: 又是我洗碗！不過，這是我下過最棒的一盤。
      enter: {red-soldier: left, black-soldier: right}
    - if: sang
      then:
        - speaker: black-soldier
          face: happy
          text: 你再唱那首難聽的歌，我就洗快一點。
          note: Bean sang to him in the fog.
    - speaker: red-cannon
      face: happy
      text: 砰！砰！砰！今天總可以大聲了吧！
      enter: {red-cannon: far-right}
      sound: drum
      hop: red-cannon
      shake: [red-soldier, black-soldier]
    - text: 小米小聲地問：「教官，你每一步都走對了嗎？」
      leave: [red-cannon, black-soldier]
      enter: {millet: far-right}
      music: lullaby
    - speaker: red-soldier
      face: happy
      text: 才沒有呢！我只是每次都再走<em>下一步</em>。
    - text: 小米想了想，吸了一口氣，往前走了小小的一步。
      enter: {millet: right}
      faces: {millet: happy}
      hop: millet
    - if: promised
      then:
        - text: 小豆就在她旁邊。說好的，他沒有先跑掉。
          hop: [red-soldier, millet]
    - speaker: black-general
      face: worried
      text: 咳咳。你們這邊的灰塵，也不少啊。
      enter: {black-general: far-right}
      shake: black-general
  lost:
    - speaker: black-soldier
      face: happy
      text: 嘿嘿！冬天沒白練吧！
      enter: {millet: far-left, red-soldier: left, black-soldier: right}
      faces: {millet: worried}
      hop: black-soldier
    - speaker: red-soldier
      face: happy
      text: 小米你看，教官也會輸。天沒有塌下來吧？
      faces: {millet: surprised}
    - speaker: red-chariot
      face: neutral
      text: 有話直說：別讓一顆棋子自己衝，要大家一起上！
    - speaker: red-soldier
      face: neutral
      text: 洗完碗，我們再下一盤！
      faces: {millet: happy}
      hop: [red-soldier, millet]

- ending: the-hat
  title: 帽子裡的名字
  backdrop: chapter-3
  lines:
    - text: 那天晚上，紅的黑的都來了，茶棚裡擠得滿滿的。
      enter: {red-general: far-left, red-soldier: left, black-soldier: right, black-general: far-right}
      faces: {red-general: happy, red-soldier: happy, black-soldier: happy, black-general: happy}
      hop: [red-soldier, black-soldier]
    - speaker: red-general
      face: neutral
      text: 小豆，把帽子翻過來看看。
      backdrop: tea-tent
      leave: black-soldier
    - speaker: red-soldier
      face: surprised
      text: 裡面有兩個名字，字好醜喔。
      picture: story-names
    - speaker: black-general
      face: happy
      text: 咳咳。那時候我們最小，帽子只剩一頂，只好輪流戴。
      faces: {red-soldier: happy}
    - speaker: red-general
      face: happy
      text: 兩個人一起戴都還太大呢！哈哈哈！
      picture: none
      enter: {red-general: far-left, red-soldier: left, black-general: right}
      hop: [red-general, black-general]
    - text: 小豆寫上自己的名字，然後把帽子輕輕戴在小米頭上。
      leave: [red-general, black-general]
      enter: {millet: right}
      faces: {red-soldier: happy, millet: surprised}
    - leave: everyone
      picture: story-millet-hat
    - if: feather
      then:
        - text: 第一天別上的那根羽毛，還在上面輕輕地搖。
    - if: flower
      then:
        - text: 第一天別上的那朵小花，到現在還香香的。
    - text: 帽子底下傳來小小的聲音：「太大了啦。」
    - speaker: bareheaded-bean
      face: happy
      text: 帽子剛剛好，只是你還沒長到。
      note: He repeats what the red general told him in the first chapter.
    - speaker: black-soldier
      face: happy
      text: 喂，小豆！碗這麼多，來幫忙啦！
      picture: none
      enter: {bareheaded-bean: left, black-soldier: far-right}
      hop: black-soldier
      choice:
        - answer: 我來洗！
          lines:
            - speaker: black-soldier
              face: surprised
              text: 終於有一次不是我洗了！
        - answer: 我來擦！
          lines:
            - speaker: black-soldier
              face: happy
              text: 好啊。洗碗，我可是冠軍！
    - text: 小豆笑了，往旁邊走一步，站到朋友身邊。
      enter: {bareheaded-bean: right}
      faces: {black-soldier: happy}
    - speaker: bareheaded-bean
      face: happy
      text: 謝謝你陪我走了這麼遠。<em>下一步</em>，換你囉！
      note: Said to the player.
      backdrop: chapter-3
      enter: {red-general: far-left, millet-in-the-hat: left}
      faces: {red-general: happy, millet-in-the-hat: happy}
      hop: [red-general, millet-in-the-hat, bareheaded-bean, black-soldier]
