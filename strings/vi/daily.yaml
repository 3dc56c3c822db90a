# The piece of the day, keyed by the Chinese source. Machine-written.

# Red general
哈哈哈！你來了，我就很高興！: Ha ha ha! Cháu đến là ta vui rồi!
我也要靠大家幫忙。開口請人幫忙，一點都不丟臉。: Ta cũng cần mọi người giúp. Nhờ giúp đỡ chẳng có gì xấu hổ.
輸了還能笑著說「再來」，那才叫了不起！: Thua mà vẫn cười nói "ván nữa", thế mới là giỏi!

# Red advisor
一句「謝謝」，跟熱茶一樣暖。您今天想對誰說呢？: Lời cảm ơn ấm như trà nóng. Hôm nay bạn muốn nói với ai?
好茶要慢慢泡，本領也要慢慢練。: Trà ngon phải ủ từ từ, tài giỏi cũng phải luyện dần dần.
小小的事用心做，就是很大的幫忙。: Việc nhỏ làm cẩn thận là giúp được nhiều lắm.

# Red elephant
不管贏還是輸，奶奶都一樣疼你。: Thắng hay thua, bà vẫn thương cháu như nhau.
害怕也沒關係。說出來，就會小一點。: Sợ cũng không sao. Nói ra là nỗi sợ nhỏ lại.
奶奶記性好。我記得，你已經學會好多事了。: Bà nhớ giỏi lắm. Bà nhớ cháu đã học được bao nhiêu điều.

# Red chariot
想做的事，就出發吧！輪子一動就簡單了！: Muốn làm gì thì lên đường thôi! Lăn bánh rồi sẽ dễ!
有話直說：我覺得你很棒！: "Nói thẳng nhé: tớ thấy bạn tuyệt lắm!"
坐好久了嗎？起來跑一跑，腦袋更靈光！: Ngồi lâu chưa? Chạy một vòng cho tỉnh táo nào!

# Red horse
這條路不通？沒關係，我們繞個彎！: Đường này tắc à? Không sao, mình đi vòng!
走法跟別人不一樣，才到得了別人到不了的地方。: Đi khác mọi người thì mới đến được nơi chưa ai đến.
試一件新鮮事吧！轉錯彎，也有風景看。: Thử điều gì mới đi! Rẽ nhầm cũng có cảnh để ngắm.

# Red cannon
加油！加油！聽到了嗎？我可以再大聲一點！: Cố lên! Cố lên! Nghe rõ không? Tớ hô to hơn được đấy!
擋在前面的東西，說不定正好能幫你跳過去！: Thứ chắn đường có khi lại giúp bạn bật xa hơn!
有朋友就跳得遠！找個人一起玩吧！: Có bạn là nhảy được xa! Rủ ai đó chơi cùng đi!

# Red soldier
一天走一步，也能走好遠喔！: Mỗi ngày một bước cũng đi được rất xa!
走錯了也沒關係，還有下一步！: Đi sai cũng không sao, vẫn còn bước tiếp theo!
我很小，你也還小。我們一起長大吧！: Tớ còn bé, bạn cũng thế. Mình cùng lớn nhé!

# Black general
咳咳。你很努力，我都看見了。就這樣。: E hèm. Cháu rất cố gắng, ta thấy cả. Hết.
想念誰，就告訴他。別等三十年。: Nhớ ai thì hãy nói. Đừng đợi ba mươi năm.
勇敢的人也會哭。這是命令……不，是祕密。: Người dũng cảm cũng khóc. Đó là lệnh... à không, bí mật.

# Black advisor
「為什麼」是我最喜歡的問題。儘管問吧！: "\"Tại sao?\" là câu tôi thích nhất. Cứ hỏi thật nhiều nhé!"
根據計算，每錯一次，就多學會一件事。: Theo tính toán, mỗi lần sai là học thêm một điều.
不是「不會」，是「還不會」。請記下來。: Không phải "không biết", mà là "chưa biết". Ghi lại nhé.

# Black elephant
累了就休息……休息也是很重要的事……: Mệt thì nghỉ nhé... Nghỉ cũng là việc quan trọng...
想不出來？睡一覺再想……我都這樣……: Nghĩ chưa ra à? Ngủ một giấc đã... Tớ toàn thế...
我夢到你在笑。真是個好夢。: Tớ mơ thấy bạn cười. Giấc mơ đẹp ghê.

# Black chariot
你行的。就這樣。: Bạn làm được. Thế thôi.
一次一件事。做完。很酷。: Từng việc một. Làm xong. Ngầu.
不用跟人比。你有你的速度。: Khỏi so với ai. Cứ theo nhịp của bạn.

# Black horse
抬頭，挺胸！你也是主角喔！: Ngẩng đầu lên! Bạn cũng là ngôi sao đấy!
跌倒了？擺個姿勢，當作是舞步！: Vấp ngã à? Tạo dáng luôn, coi như đang múa!
這個轉圈，我偷偷練了一千次。你也練得成！: Cú xoay này ta lén tập nghìn lần. Bạn cũng tập được!

# Black cannon
聲音小小的也沒關係……我有在聽。: Nói nhỏ cũng không sao... Tớ đang nghe đây.
饅頭要等，才會慢慢變大。你也是喔。: Bánh bao phải chờ mới nở. Bạn cũng vậy đó.
說一聲「你好」，就已經很勇敢了。: Chỉ cần nói "xin chào" đã là dũng cảm lắm rồi.

# Black soldier
來比賽！看你能不能贏過昨天的自己！: Thi nhé! Xem bạn có thắng được chính mình hôm qua không!
我輸過一百次，所以我有一百個新點子！: Tớ thua trăm lần, nên có cả trăm mẹo mới!
有你當對手真好。別說是我說的喔！: Có bạn làm đối thủ thật vui. Đừng kể với ai nhé!
