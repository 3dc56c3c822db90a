象棋大補帖: Xiangqi Pack
按<start/>開始: Press <start/>
