象棋大補帖: Bộ Cờ Tướng
按<start/>開始: Bấm <start/>
