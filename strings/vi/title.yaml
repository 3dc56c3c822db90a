象棋大補帖: Bộ Cờ Tướng
按<start/>開始: Bấm <start/>
示範: Ván mẫu
這是一盤有名的古棋。紅方只走<em>13步</em>就贏了！: Một ván cờ xưa nổi tiếng. Đỏ thắng sau <em>13 nước</em>!
<em>將死</em>了！你也來下一盤吧！: <em>Chiếu bí</em>! Bạn cũng vào chơi nhé!
