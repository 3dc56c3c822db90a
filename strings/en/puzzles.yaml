# The puzzles, keyed by the Chinese source. Machine-written.

紅方先走，找出勝利！: Red to move. Find the win!
第{puzzle}題: No. {puzzle}
還有{mate}步: "{mate} to go"
第{puzzle}題：請在<em>{mate}步</em>以內獲勝！: "Puzzle {puzzle}: can you win in <em>{mate, plural, one {# move} other {# moves}}</em>?"
<em>將死</em>！被你找到了，真厲害！: <em>Checkmate</em>! You found it. Well played!
<em>困斃</em>！我動不了，你贏了！: <em>Stalemate</em>! I can't move, so you win!
我這樣走，你就來不及囉。<em>再試一次</em>！: After this, you can't win in time. <em>Try again</em>!
讓我衝到<em>對方的底線</em>看看！: Try rushing me to the <em>far end</em>!
有朋友保護我，我可以<em>貼上去</em>！: A friend protects me, so I can get <em>really close</em>!
黑方的棋子，也能當我的<em>炮架</em>喔。: A black piece can be my <em>screen</em> too.
我跳到哪裡，就能<em>將軍</em>呢？: Where can I jump to give <em>check</em>?
讓我躲到<em>朋友的後面</em>！: Let me line up <em>behind a friend</em>!
中間的士一走開，炮就會<em>將軍</em>。它動不了！: If that advisor moves, our cannon gives <em>check</em>!
先從<em>正前方</em>將軍，看他往哪裡躲。: Check from <em>straight ahead</em>, and see where he goes.
先從<em>旁邊</em>將軍，把他趕出來！: Check from <em>the side</em> first, to make him move!
別看我小，<em>第一步</em>就靠我！: I may be small, but the <em>first move</em> is mine!
我被吃掉<em>也沒關係</em>，朋友會接著來！: It's <em>all right</em> if I'm taken. A friend will follow!
先<em>不要將軍</em>，悄悄把路守住。: <em>No check</em> yet. Quietly close the way out.
讓黑方<em>沒有棋可以走</em>，也算贏喔。: Leaving Black with <em>no move at all</em> wins too.
我不出門，也能<em>幫上忙</em>！: I can <em>help</em> without leaving home!
一衝到底: All the way
兩台俥: Two chariots
手牽手: Hand in hand
家裡太擠: A full house
輕輕一跳: One little hop
躲在後面: Right behind
炮排隊: Cannon queue
傌在釣魚: Fishing horse
木頭人: Statues
一舉兩得: Two jobs
聲東擊西: Look that way
小兵開路: Soldier first
好搭檔: Partners
轉角遇見: At the corner
借我用用: May I borrow?
請上三樓: Top floor
勇敢向前: A brave step
悄悄靠近: On tiptoe
送個禮物: A present
動彈不得: Stuck fast
爬樓梯: Up the stairs
一傌當先: Horse in front
敲敲門: Knock, knock
接力賽: Relay race
放煙火: Fireworks
三個好朋友: Three friends
躲貓貓: Hide and seek
雙傌跳舞: Horse dance
大大的驚喜: Big surprise
帥來幫忙: General's turn
