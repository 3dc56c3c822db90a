象棋大補帖: Xiangqi Pack
按<start/>開始: Press <start/>
示範: Demo
這是一盤有名的古棋。紅方只走<em>13步</em>就贏了！: A famous old game! Red wins in just <em>13 moves</em>.
<em>將死</em>了！你也來下一盤吧！: <em>Checkmate</em>! Now come and play, too!
