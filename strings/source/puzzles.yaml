# Endgame puzzles, from the easiest to the hardest. docs/lessons-puzzles.md describes the entries.
# The titles are playful, and may be translated freely.

- argument: puzzle
  range: [1, 99]
- argument: mate
  range: [1, 3]

- id: puzzles-heading
  box: card-title
  text: 紅方先走，找出勝利！
- id: puzzle-number
  box: player-name
  text: 第{puzzle}題
- id: puzzle-moves-left
  box: player-seconds
  text: 還有{mate}步
  note: How many moves Red has left for the win.

- id: puzzle-about
  box: shelf-about
  text: 第{puzzle}題：請在<em>{mate}步</em>以內獲勝！
  note: Under the list of puzzles. Only Red's moves are counted.

- list: puzzle-task
  box: banner
  items:
    - speaker: red-advisor
      text: 第{puzzle}題：請在<em>{mate}步</em>以內獲勝！
      note: Only Red's moves are counted.
- list: puzzle-checkmate
  box: banner
  items:
    - speaker: black-general
      face: surprised
      text: <em>將死</em>！被你找到了，真厲害！
- list: puzzle-stalemate
  box: banner
  items:
    - speaker: black-general
      face: surprised
      text: <em>困斃</em>！我動不了，你贏了！
- list: puzzle-escaped
  box: banner
  items:
    - speaker: black-general
      face: happy
      text: 我這樣走，你就來不及囉。<em>再試一次</em>！
      note: Black has just answered a wrong move. Both moves are then taken back.

- puzzle: far-end
  title: 一衝到底
  position: 4k4/n8/4Pa3/9/p2c4R/9/9/9/9/4K4 w
  solution: [i5i9]
  hint: 讓我衝到<em>對方的底線</em>看看！

- puzzle: two-chariots
  title: 兩台俥
  position: 5k3/4R1R2/4b4/9/9/8r/9/9/4A4/3K5 w
  solution: [g8f8]
  hint: 有朋友保護我，我可以<em>貼上去</em>！

- puzzle: two-soldiers
  title: 手牽手
  position: 3k5/4P4/3Pba3/9/9/9/c8/9/9/2B1K4 w
  solution: [d7d8]
  hint: 有朋友保護我，我可以<em>貼上去</em>！

- puzzle: full-house
  title: 家裡太擠
  position: 3ak4/4a4/9/c8/9/1C7/9/3c5/4A4/4K4 w
  solution: [b4b9]
  hint: 黑方的棋子，也能當我的<em>炮架</em>喔。

- puzzle: one-jump
  title: 輕輕一跳
  position: 3ak4/4a4/N3b4/p8/c8/9/9/9/4A4/5K3 w
  solution: [a7c8]
  hint: 我跳到哪裡，就能<em>將軍</em>呢？

- puzzle: behind-the-horse
  title: 躲在後面
  position: 3a1a3/4k1N2/9/9/8r/9/7C1/9/9/3K5 w
  solution: [h3h8]
  hint: 讓我躲到<em>朋友的後面</em>！

- puzzle: two-cannons
  title: 炮排隊
  position: 4ka3/3P5/5a2b/9/9/4C4/5C2c/9/9/5K3 w
  solution: [f3e3]
  hint: 讓我躲到<em>朋友的後面</em>！

- puzzle: fishing-horse
  title: 傌在釣魚
  position: 2bak4/9/2N2a3/6R2/9/2r6/9/9/4A4/3K5 w
  solution: [g6g9]
  hint: 讓我衝到<em>對方的底線</em>看看！

- puzzle: frozen-advisor
  title: 木頭人
  position: 4k4/4a4/7R1/4p4/1n7/4C4/9/4r4/9/2BK5 w
  solution: [h7h9]
  hint: 中間的士一走開，炮就會<em>將軍</em>。它動不了！

- puzzle: two-jobs
  title: 一舉兩得
  position: 3aka3/1C7/4b4/pN7/4n4/9/9/9/9/4K4 w
  solution: [b6c8]
  hint: 我跳到哪裡，就能<em>將軍</em>呢？

- puzzle: both-sides
  title: 聲東擊西
  position: 4ka3/3R5/9/5R3/4p4/c8/9/9/4A4/2BK5 w
  solution: [f6e6, f9e8, d8d9]
  hint: 先從<em>正前方</em>將軍，看他往哪裡躲。

- puzzle: soldier-first
  title: 小兵開路
  position: 2b1k4/4a4/4P3b/8R/n8/9/9/9/9/4K4 w
  solution: [e7e8, e9d9, i6d6]
  hint: 別看我小，<em>第一步</em>就靠我！

- puzzle: partners
  title: 好搭檔
  position: 4k4/4a4/4ba3/p6N1/9/9/2C3c2/9/4A4/3K5 w
  solution: [h6g8, e9f9, c3f3]
  hint: 我跳到哪裡，就能<em>將軍</em>呢？

- puzzle: palace-corner
  title: 轉角遇見
  position: 3a5/4k4/4b3b/9/2N6/1n5c1/R8/9/9/5K3 w
  solution: [a3a8, e8e9, c5d7]
  hint: 先從<em>旁邊</em>將軍，把他趕出來！

- puzzle: borrowed-screen
  title: 借我用用
  position: 5k3/4a4/5a3/9/C8/8R/9/2c6/4A4/3K5 w
  solution: [i4i9, f9f8, a5f5]
  hint: 讓我衝到<em>對方的底線</em>看看！

- puzzle: top-floor
  title: 請上三樓
  position: 2b2a3/4k4/3N5/9/7n1/5R3/9/9/9/2B2K3 w
  solution: [d7c9, e8e7, f4e4]
  hint: 我跳到哪裡，就能<em>將軍</em>呢？

- puzzle: brave-soldier
  title: 勇敢向前
  position: 3ak1b2/4a4/3PP4/1R7/9/3r5/9/8r/9/4K4 w
  solution: [e7e8, d9e8, b6b9]
  hint: 我被吃掉<em>也沒關係</em>，朋友會接著來！

- puzzle: on-tiptoe
  title: 悄悄靠近
  position: 3k5/9/3PP4/9/4p4/9/5n3/9/9/2BK5 w
  solution: [e7e8, f3e1, d7d8]
  hint: 先<em>不要將軍</em>，悄悄把路守住。

- puzzle: a-present
  title: 送個禮物
  position: 5a3/4k4/5a3/2N3R2/1n2C4/9/9/9/9/3K5 w
  solution: [c6e7, e8e7, g6e6]
  hint: 我被吃掉<em>也沒關係</em>，朋友會接著來！

- puzzle: stuck
  title: 動彈不得
  position: 3ak4/1C2a4/9/9/2c6/5R3/9/9/9/3K5 w
  solution: [b8b9, c5c9, d0e0]
  hint: 讓黑方<em>沒有棋可以走</em>，也算贏喔。

- puzzle: stairs
  title: 爬樓梯
  position: 9/4k4/4ba3/9/8R/9/1nR6/9/4A4/4K4 w
  solution: [c3c8, e8e9, i5i9, e7g9, i9g9]
  hint: 先從<em>旁邊</em>將軍，把他趕出來！

- puzzle: horse-leads
  title: 一傌當先
  position: 3ak4/4a4/8b/3N5/9/1R7/7cr/9/4A4/2B1K4 w
  solution: [d6c8, e9f9, b4f4, e8f7, f4f7]
  hint: 我跳到哪裡，就能<em>將軍</em>呢？

- puzzle: knock-knock
  title: 敲敲門
  position: 3k2b2/4a3R/3P5/9/2n6/9/9/9/4A4/3K5 w
  solution: [d7d8, d9e9, d8e8, e9f9, i8f8]
  hint: 別看我小，<em>第一步</em>就靠我！

- puzzle: relay
  title: 接力賽
  position: 4kab2/9/4b4/9/5N3/9/3R5/1c7/4A4/3K5 w
  solution: [d3d9, e9e8, f5g7, e8f8, d9f9]
  hint: 讓我衝到<em>對方的底線</em>看看！

- puzzle: fireworks
  title: 放煙火
  position: 5kb2/4a4/4C4/6R2/2p4C1/9/8r/9/9/3K5 w
  solution: [g6f6, e8f7, f6f7, f9e9, h5e5]
  hint: 先從<em>正前方</em>將軍，看他往哪裡躲。

- puzzle: three-friends
  title: 三個好朋友
  position: 9/4k4/6P2/9/1N7/6n2/R3c4/9/9/5K3 w
  solution: [b5c7, e8e7, g7f7, e7d7, a3d3]
  hint: 我跳到哪裡，就能<em>將軍</em>呢？

- puzzle: hide-and-seek
  title: 躲貓貓
  position: 4ka3/9/4Na3/9/3C3c1/9/9/9/9/2BK5 w
  solution: [d5e5, f9e8, e7c8, e9f9, e5f5]
  hint: 讓我躲到<em>朋友的後面</em>！

- puzzle: horse-dance
  title: 雙傌跳舞
  position: 4k4/1N2a4/4b3b/3N5/8r/9/9/9/9/5K3 w
  solution: [d6c8, e9d9, c8e7, d9d8, e7c6]
  hint: 我跳到哪裡，就能<em>將軍</em>呢？

- puzzle: big-present
  title: 大大的驚喜
  position: 4k4/4N1R2/3R1a3/9/1r7/9/9/9/4A4/4K4 w
  solution: [d7d9, e9d9, e8c7, d9e9, g8g9]
  hint: 我被吃掉<em>也沒關係</em>，朋友會接著來！

- puzzle: general-helps
  title: 帥來幫忙
  position: 3ak4/4a4/1R5R1/9/9/9/n7n/9/9/3K5 w
  solution: [d0e0, e9f9, b7f7, e8f7, h7f7]
  hint: 我不出門，也能<em>幫上忙</em>！
