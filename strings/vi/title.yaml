象棋大補帖: Tuyển tập Cờ tướng
按<start/>開始: Nhấn <start/>
