# The hall, keyed by the Chinese source. Machine-written.
小兵故事: Câu chuyện
陪我一起長大吧！這是《小兵長大了》的故事。: Cùng xem chú Tốt nhỏ lớn lên thế nào nhé!
帶著你的隊伍過河，來一場鬥智吧！: Dẫn cả đội qua sông và cùng đấu trí nào!
翻開棋子，看看是誰躲在下面！: Lật quân lên xem ai đang trốn ở dưới nào!
跟三位棋子朋友比比看，誰先湊好五顆！: Thi với ba bạn xem ai ghép đủ năm quân trước!
新手教室: Học chơi
第一次玩嗎？八分鐘就學會象棋！: Bạn mới chơi à? Học cờ tướng trong tám phút nhé!
殘局挑戰: Cờ thế
只差幾步就贏了，你找得到嗎？: Chỉ vài nước nữa là thắng. Bạn tìm ra không?
楚漢傳說: Sự tích
棋盤中間為什麼有一條河？聽我說個老故事。: Sao bàn cờ lại có sông? Nghe kể chuyện nhé!
今日棋子: Bạn hôm nay
今天是誰來幫你加油呢？: Hôm nay ai đến cổ vũ bạn nhỉ?
設定: Cài đặt
調整聲音和文字，也看看你的成績。: Chỉnh âm thanh, chữ và xem thành tích của bạn.
上次那一局還在這裡等你喔！: Ván lần trước vẫn đang chờ bạn ở đây!
<b/>返回: <b/> Trở về
我是{piece}: Tôi là {piece}
換別人玩嗎？每個人都有自己的紀錄。: Đến lượt bạn khác à? Ai cũng có bản lưu riêng.
