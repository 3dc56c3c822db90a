# Where the game comes from: the legend of Chu and Han.

- deck: legend
  cards:
    - title: 很久很久以前
      text: 傳說，棋盤上藏著一個老故事。西元前206年，強大的<em>秦朝</em>結束了。接下來，天下該聽誰的呢？
      picture: legend-qin
    - title: 兩位英雄
      text: 楚國的<em>項羽</em>力氣大，舉得起大銅鼎。漢國的<em>劉邦</em>力氣普通，卻很會聽朋友的話。
      picture: legend-rivals
    - title: 鴻門宴
      text: 項羽請劉邦吃飯。有人舞起劍來，越舞越近！劉邦說要上廁所，就<em>悄悄溜回家</em>了。
      picture: legend-feast
    - title: 彭城的早晨
      text: 西元前205年，劉邦的<em>56萬</em>人只顧著慶祝。項羽帶著<em>3萬</em>人趕到，把他們嚇得四處跑。
      picture: legend-pengcheng
    - title: 鴻溝的約定
      text: 爭了好久，大家都累了。西元前203年，兩人約好以<em>鴻溝</em>為界：東邊歸楚，西邊歸漢。
      picture: legend-canal
    - title: 四面楚歌
      text: 約定沒能守住。漢軍在<em>垓下</em>圍住項羽，夜裡唱起楚國的歌。楚軍聽了好想家，一個個走了。
      picture: legend-songs
    - title: 烏江邊
      text: <em>烏江</em>邊有一條小船。項羽不願丟下夥伴自己走，只把心愛的馬送上船。他的故事，就說到這裡。
      picture: legend-river
    - title: 漢朝四百年
      text: 劉邦當上皇帝，讓大家回家種田。<em>漢朝</em>延續了大約四百年，「漢字」的名字就是這樣來的。
      picture: legend-han
    - title: 棋盤上的河
      text: 棋盤中間寫著<em>楚河漢界</em>，說的就是鴻溝。傳說紅棋是劉邦的漢，黑棋是項羽的楚。
      picture: legend-board
    - title: 傳說和歷史
      text: 其實，他們倆都沒下過象棋！象棋大約在<em>西元800年</em>才出現。現在，輪到你來寫新的故事了。
      diagram:
        board: xiangqi
        at: c3
        rows:
          - "p . p . p"
          - ". . . . ."
          - ". . . . ."
          - "P . P . P"
        arrows: [[3, 4, 3, 3]]
