# What the pieces say in play, keyed by the Chinese source. Machine-written.

# Red general: a hearty, booming grandfather who loves his home.
哈哈哈！本帥來也！: Ha ha ha! Tướng ta đến đây!
大家都吃飽了嗎？出發！: Cả nhà ăn no chưa? Lên đường!
喔！外面這麼熱鬧啊！: Chà! Ngoài này vui quá nhỉ!
哈哈！這回我親自出場！: Ha ha! Lần này ta đích thân ra tay!
辛苦啦，准你放假！: Giỏi lắm, cho cháu nghỉ phép!
看吧，我還靈活得很！: Thấy chưa, ta còn nhanh nhẹn lắm!
好棋！我回營地歇歇腿。: Nước hay! Ta về trại nghỉ chân.
哎呀呀！接下來靠你們啦！: Ái chà! Trông cả vào các cháu đấy!
正好，我去看看晚餐！: Vừa hay, ta đi xem cơm tối!

# Red advisor: very polite and tidy, and always making tea.
您好，要來杯茶嗎？: Kính chào. Mời bạn dùng trà nhé?
帽子戴正了，可以開始了。: Mũ đã ngay ngắn. Xin bắt đầu.
有什麼吩咐，儘管說。: Cần gì xin cứ dặn ạ.
不好意思，借過一下。: Xin thứ lỗi, cho tôi qua ạ.
這邊請，茶已經泡好了。: Mời đi lối này, trà pha xong rồi ạ.
好了，這樣整齊多了。: Đấy, gọn gàng hơn hẳn.
哎呀，我的茶壺還在燒！: Ôi, ấm nước của tôi đang sôi!
那麼，我先告退了。: Vậy tôi xin phép lui trước ạ.
我回營地幫大家泡茶。: Tôi về trại pha trà cho cả nhà.

# Red elephant: a slow, kind granny with her pockets full of snacks.
乖孩子，奶奶來囉。: Cháu ngoan, bà đến rồi đây.
慢慢來，不用急喔。: Cứ từ từ, không vội đâu cháu.
誰想吃花生呀？: Ai muốn ăn lạc nào?
來，帶塊餅乾路上吃。: Này, cầm cái bánh đi đường nhé.
用鼻子送你一程！: Lên vòi đi, bà đưa về!
呵呵，奶奶都看在眼裡喔。: Hì hì, bà thấy hết đấy nhé.
真聰明，奶奶去坐一下。: Giỏi quá, bà đi ngồi nghỉ tí.
我回營地打毛線囉。: Bà về trại đan len đây.
哎喲，我的眼鏡呢？: Ôi chao, kính của bà đâu rồi?

# Red chariot: a racer who talks as straight and fast as he drives.
叭叭！我來啦！: Bíp bíp! Tớ đến đây!
輪子都等不及了！: Bánh xe tớ ngứa ngáy lắm rồi!
有話直說，有路直走！: Nói thẳng, đi cũng thẳng!
咻——到站啦！: Vèo! Đến bến rồi!
直達營地，請坐好！: Tốc hành về trại! Bám chắc nhé!
太快了，沒看清楚吧？: Nhanh quá, không kịp thấy hả?
哇！來不及停啦！: Oái! Phanh đâu rồi?
我去幫輪子上點油。: Tớ đi tra dầu cho bánh đây.
回營地我也要跑第一！: Về trại tớ cũng phải về nhất!

# Red horse: a sunny big sister who always finds another way round.
噠噠噠！姊姊來了！: Lộc cộc! Chị đến rồi đây!
今天要繞去哪裡玩？: Hôm nay mình dạo đâu nhỉ?
好天氣，正適合跳一跳！: Trời đẹp, phi một vòng thôi!
轉個彎，就找到你啦！: Rẽ một cái là thấy em ngay!
沒想到我從這邊來吧？: Không ngờ chị đến lối này hả?
繞點路，剛剛好！: Đi vòng mà lại hay!
沒關係，我去吃紅蘿蔔！: Không sao, chị đi ăn cà rốt!
咦，轉錯彎了！: Ơ, rẽ nhầm rồi!
我繞小路回營地囉。: Chị đi đường vòng về trại nhé.

# Red cannon: very loud, loves fireworks and loves his friends even more.
砰！大家好！: Đùng! Chào cả nhà!
什麼？我太大聲了嗎？: Hả? Tớ nói to quá à?
誰要跟我玩跳高？: Ai chơi nhảy cừu với tớ không?
砰！放煙火囉！: Đùng! Pháo hoa đây!
謝啦，中間的朋友！: Cảm ơn bạn ở giữa nhé!
我從天上來啦！: Tớ từ trên trời xuống đây!
噗……怎麼沒聲音了？: Xì... Tiếng đùng đâu mất rồi?
我回營地大聲加油！: Tớ về trại cổ vũ thật to!
好吧，讓喉嚨休息一下。: Thôi, cho cổ họng nghỉ tí.

# Red soldier: the smallest of all, eager and brave. He is the hero of the story.
報告！我準備好了！: Báo cáo! Em sẵn sàng rồi!
我很小，可是很勇敢！: Em bé nhưng em gan lắm!
一步一步，向前走！: Từng bước một, tiến lên!
哇！我做到了！: Oa! Em làm được rồi!
小小一步，大大成功！: Bước nhỏ mà thắng to!
你們看到了嗎？是我耶！: Mọi người thấy không? Em đấy!
下次我會走得更遠！: Lần sau em sẽ đi xa hơn!
報告！我回營地休息！: Báo cáo! Em về trại nghỉ!
哎呀，帽子遮住眼睛了！: Ối, mũ sụp xuống mắt rồi!

# Black general: stiff and dignified, and hiding a very soft heart.
咳咳。全體立正。: E hèm. Tất cả, nghiêm!
我沒有笑，是鬍子在動。: Ta không cười. Tại bộ râu thôi.
來吧，好好下一盤。: Nào, ta đấu một ván cho ra trò.
咳咳，承讓了。: E hèm. Ta xin nhé.
去休息吧，記得蓋被子。: Đi nghỉ đi. Nhớ đắp chăn.
嗯，我有一點點高興。: Ừm. Ta hơi vui một chút.
什麼！……咳咳，好棋。: Cái gì! ...E hèm, nước hay.
我只是去巡視營地。: Ta chỉ đi kiểm tra trại thôi.
也好，我的貓在等我。: Cũng tốt. Con mèo đang đợi ta.

# Black advisor: a bookworm who counts everything and writes it all down.
等等，讓我看完這一頁。: Khoan, để tôi đọc nốt trang này.
根據計算，該我出場了。: Theo tính toán, đến lượt tôi.
筆記本帶了，開始吧。: Có sổ tay rồi. Bắt đầu thôi.
跟書上寫的一模一樣！: Y hệt như trong sách!
答案正確，打個勾。: Đáp án đúng. Mười điểm!
這一步我算了三遍。: Nước này tôi tính ba lần rồi.
咦？書上沒寫這招！: Ơ? Sách không có nước này!
真有趣，我要記下來。: Thú vị thật. Phải ghi lại mới được.
太好了，可以回營地看書。: Hay quá, được về trại đọc sách.

# Black elephant: a gentle giant who is never quite awake.
呼啊……天亮了嗎？: Oáp... Sáng rồi à?
再睡五分鐘就好……: Cho ngủ thêm năm phút thôi...
我醒著！我真的醒著！: Tớ thức mà! Thức thật mà!
這個位子看起來很好睡。: Chỗ này ngủ chắc ngon lắm.
咦？我只是翻個身。: Ơ? Tớ chỉ trở mình thôi mà.
枕頭借你，晚安。: Cho mượn gối này. Ngủ ngon.
終於可以睡午覺了！: Cuối cùng cũng được ngủ trưa!
謝謝你……呼嚕……: Cảm ơn nhé... khò khò...
吃飯的時候再叫我。: Đến bữa thì gọi tớ nhé.

# Black chariot: cool and calm, and never uses two words where one will do.
嗯。到了。: Ừ. Đến rồi.
路很直。很好。: Đường thẳng. Tốt.
不多說，出發。: Khỏi nói. Đi.
借過。謝了。: Cho qua. Cảm ơn.
準時抵達。: Đúng giờ.
順路，送你。: Tiện đường. Lên đi.
漂亮。我服了。: Đẹp. Phục.
收工。回營地。: Hết ca. Về trại.
……喔。: ...Ồ.

# Black horse: a show-off dancer who adores his own mane.
燈光！音樂！我登場！: Đèn! Nhạc! Ta ra sân khấu!
我的頭髮今天美不美？: Bờm ta hôm nay đẹp không?
一、二、轉！請多指教！: Một, hai, xoay! Hân hạnh!
完美落地！掌聲呢？: Tiếp đất hoàn hảo! Vỗ tay đâu?
這支舞，換我跳囉！: Điệu này đến lượt ta nhảy!
啊，連我都佩服我自己。: Ôi, ta còn phải phục chính ta.
啊！我的髮型亂了！: Á! Rối hết bờm ta rồi!
謝謝大家，我下台一鞠躬。: Cảm ơn quý vị! Ta xin cúi chào.
中場休息，別太想我。: Giải lao! Đừng nhớ ta quá nhé.

# Black cannon: shy and whispery. Her character also means a steamed bun, and she bakes them.
那個……你、你好。: Ơ... x-xin chào.
我可以躲在你後面嗎？: Tớ nấp sau bạn được không?
我蒸了饅頭，要吃嗎？: Tớ hấp bánh bao đấy, ăn không?
砰……對不起，嚇到你了？: Đùng... Xin lỗi, giật mình à?
我、我跳過去了！: Tớ... tớ nhảy qua được rồi!
這顆饅頭送你，還熱熱的。: Tặng bạn cái bánh, còn nóng đấy.
呀，被發現了！: Á, bị phát hiện rồi!
營地比較安靜，我喜歡。: Ở trại yên tĩnh, tớ thích.
我去看看蒸籠好了。: Vậy tớ đi xem nồi hấp nhé.

# Black soldier: cheeky and competitive, the red soldier's rival and best friend.
嘿嘿，猜猜我是誰！: Hê hê, đoán xem ai nào!
要比賽嗎？我奉陪！: Thi không? Tớ chơi luôn!
別看我小，我點子多！: Tớ nhỏ mà lắm mẹo đấy!
嘿嘿，抓到你啦！: Hê hê, bắt được rồi!
誰叫你小看我！: Ai bảo coi thường tớ!
我得一分！耶！: Tớ được một điểm! Yê!
不算不算！……好啦，算。: Không tính! ...Thôi được, tính.
先回營地的先吃點心！: Về trại trước, ăn bánh trước!
哼，下一盤走著瞧！: Hứ, ván sau biết tay tớ!
