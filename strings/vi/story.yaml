# The story, keyed by the Chinese source. Machine-written.

# Chapter 1
太大的帽子: Chiếc mũ quá rộng
營地裡來了一頂大帽子。帽子底下，是全棋盤最小的兵。: Một hôm, có chiếc mũ to đi vào trại. Dưới mũ là chú Tốt bé nhất bàn cờ.
報告！我叫<em>小豆</em>，今天來報到！: Báo cáo! Em là <em>Đậu</em>, hôm nay đến trình diện!
歡迎。不過，您敬禮的那位是掃把。: Hoan nghênh. Nhưng cậu đang chào cái chổi đấy ạ.
對不起，帽子遮住眼睛了……沒有小一點的嗎？: Em xin lỗi, mũ che mất mắt... Không có cái nhỏ hơn ạ?
哈哈哈！那頂帽子剛剛好，只是你還沒長到！: Ha ha! Mũ vừa lắm, chỉ là cháu chưa lớn kịp thôi!
帽子上還可以別一樣東西。您要哪一個？: Cậu được cài một thứ lên mũ. Cậu chọn gì ạ?
一根羽毛: Một chiếc lông chim
很好。這樣您就高了一根羽毛。: Tốt lắm. Giờ cậu cao thêm một chiếc lông chim.
一朵小花: Một bông hoa nhỏ
好香！雖然我看不到。: Thơm quá! Tiếc là em không thấy được.
嘿，會走路的香菇！我是對岸來的<em>芝麻</em>。: Ê, cây nấm biết đi! Tớ là <em>Vừng</em>, ở bờ bên kia.
我才不是香菇！我只是……走得比較慢。: Tớ không phải nấm! Tớ chỉ... đi hơi chậm thôi.
第一課是捉迷藏，也就是<em>暗棋</em>。在這裡，誰都只能走一步。: Bài đầu là trốn tìm, tức <em>cờ lật</em>. Ở đây ai cũng chỉ đi từng bước.
偷偷告訴你：抓得到我這個帥的，偏偏是最小的那個！: "Bật mí nhé: quân bé nhất lại bắt được Tướng đấy!"
輸的人洗碗！大家快躲好！: Ai thua thì rửa bát! Mọi người trốn đi!
全都找到了！我……我贏了嗎？: Tìm thấy hết rồi! Mình... thắng rồi à?
你連路都看不到，是怎麼找到的？: Cậu còn chẳng thấy đường, sao tìm được?
我只看得到地上，大家的腳都露出來啦！: Tớ chỉ thấy mặt đất, mà ai cũng thò chân ra!
好眼力！從今天起，你就是我的<em>小信差</em>。: Tinh mắt lắm! Từ nay cháu là <em>liên lạc viên</em> của ta.
這封信，請你送給河對岸的黑將。我寫了三十年呢。: Hãy đưa thư này qua sông cho Tướng Đen. Ta viết mất ba mươi năm đấy.
我知道路，我帶你去！……等我洗完碗。: Tớ biết đường, để tớ dẫn! ...Rửa bát xong đã.
嘿嘿，我贏啦！碗在那邊。: Hê hê, tớ thắng! Bát ở đằng kia.
我是不是真的太小了？: Hay là mình bé quá thật?
我剛來的時候，洗了一整年的碗呢！: Hồi mới đến, ta rửa bát suốt một năm đấy!
給您一個建議：別在對方的大棋子旁邊翻棋。: "Xin mách nhỏ: đừng lật quân cạnh quân lớn của đối thủ."
好！帽子扶正，再來一次！: Được! Chỉnh lại mũ, chơi lần nữa!

# Chapter 2
繞個彎也會到: Đi vòng cũng tới
小豆帶著紅帥的信，要去對岸找黑將。一步，一步，又一步。: Đậu mang thư của Tướng Đỏ đi tìm Tướng Đen. Một bước, một bước, lại một bước.
叭叭！送信嗎？我三秒就到！看好囉——: Bíp bíp! Đưa thư à? Tớ đi ba giây là tới! Xem này!
他跑掉了……可是信還在我這裡。: Anh ấy đi mất rồi... mà thư vẫn ở đây.
停！這條路現在是我的舞台。我要跳到星期五。: Dừng! Đường này là sân khấu của ta. Ta múa đến thứ Sáu.
可是我只會往前走。嘿咻！嘿咻！推不動……: Nhưng em chỉ biết đi thẳng. Hò dô! Hò dô! Không nhúc nhích...
小弟弟，我的馬腳被拐住的時候，可從來不硬推喔。: Em ơi, khi bị cản chân, chị chẳng bao giờ cố đẩy đâu.
這邊不通，就<em>繞個彎</em>。腳不能轉彎，腦袋可以呀！: Tắc thì <em>đi vòng</em>. Chân không rẽ được thì cái đầu rẽ!
腦袋轉彎……有了！黑馬先生，您想不想要更大的舞台？: Cái đầu rẽ... A! Anh Mã ơi, anh muốn sân khấu to hơn không?
更大？有多大？: To hơn? To cỡ nào?
整個棋盤！我們下一盤<em>象棋</em>，我贏了就請您讓路！: Cả bàn cờ! Mình đấu <em>cờ tướng</em>, em thắng thì anh nhường đường!
太精彩了！連輸棋，我都輸得這麼優雅。: Tuyệt vời! Đến thua mà ta cũng thua thật duyên dáng.
其實，我擋在路上，只是想要有人看我跳舞。: Thật ra, ta chắn đường chỉ vì muốn có người xem ta múa.
那我看完一支舞再走！我走得慢，不差這一下。: Vậy em xem một điệu rồi đi. Đằng nào em cũng chậm mà!
真的？你想看哪一支？: Thật ư? Cậu muốn xem điệu nào?
轉圈圈舞: Điệu xoay tròn
轉呀，轉呀……咦，路在哪一邊？: Xoay này, xoay này... Ơ, đường ở phía nào nhỉ?
跳跳舞: Điệu nhảy tưng tưng
直一步，斜一步！這是我的拿手好戲！: Một bước thẳng, một bước chéo! Điệu tủ của ta đấy!
我們一起跳！: Mình cùng nhảy nhé!
我有舞伴了！一、二，跳！: Ta có bạn nhảy rồi! Một, hai, nhảy!
你繞了一個好漂亮的彎。升你當<em>小班長</em>！: Em đi vòng đẹp lắm. Chị phong em làm <em>tiểu đội trưởng</em>!
叭叭！我到了對岸又回來了！信呢？: Bíp bíp! Tớ sang tới nơi rồi về rồi! Thư đâu?
那天傍晚，小豆的帽子好像沒那麼大了。: Chiều hôm ấy, chiếc mũ của Đậu hình như bớt rộng một chút.
謝謝，謝謝！接下來是安可曲，一共四十首。: Cảm ơn, cảm ơn! Sau đây ta múa thêm bốn mươi điệu.
小豆，拜託，快想想辦法！: Đậu ơi, làm ơn nghĩ cách đi!
早點把車和馬請出來。走之前，先看看誰會被吃。: Hãy ra Xe và Mã sớm. Trước khi đi, xem quân nào dễ bị ăn.
這條路不通，我就換一條。再來一盤！: Lối này tắc thì em tìm lối khác. Ván nữa nào!

# Chapter 3
睡不著的晚上: Đêm không ngủ
天黑了，河邊的茶棚亮著燈。明天就要過河，小豆卻睡不著。: Đêm xuống bên lều trà. Mai phải qua sông, Đậu trằn trọc mãi.
乖孩子，怎麼啦？帽子底下在下雨呢。: Sao thế cháu? Dưới vành mũ có mưa kìa.
奶奶，兵不能後退。要是我走錯了，怎麼辦？: Bà ơi, Tốt không được lùi. Lỡ cháu đi sai thì sao?
奶奶這麼大一隻，還怕水呢。誰都有害怕的事。: Bà to thế này mà còn sợ nước. Ai cũng có điều mình sợ.
我最怕一個人！沒有朋友在中間，我就跳不起來！: Tớ sợ nhất là ở một mình! Không có bạn, tớ không nhảy được!
小聲一點啦……我什麼都不怕。燈不要關就好。: Nhỏ tiếng thôi... Tớ chả sợ gì. Đừng tắt đèn là được.
那個……我怕跟人說話。我在茶壺後面躲三天了。: Ơ... tớ sợ bắt chuyện. Tớ nấp sau ấm trà ba ngày rồi.
三天！快出來，跟我們一起坐吧。: Ba ngày! Ra đây ngồi với bọn tớ đi.
新朋友還在發抖。小豆該怎麼做呢？: Bạn mới vẫn còn run. Đậu nên làm gì đây?
倒一杯熱茶: Rót một chén trà nóng
好暖……原來茶壺裡面是這個。: Ấm quá... Thì ra trong ấm là thứ này.
扮一個鬼臉: Làm mặt hề
噗……你的臉全被帽子遮住了啦。: Hi hi... Mũ che hết mặt cậu rồi còn đâu.
來玩<em>象棋麻將</em>吧。三個一組，兩個一對，誰都有伴。: Chơi <em>mạt chược cờ tướng</em> nhé. Ba một nhóm, hai một cặp, ai cũng có bạn.
我、我有帶饅頭。贏的人吃最大顆的。: Tớ... tớ có bánh bao. Ai thắng được cái to nhất.
湊齊了！一開始那手牌，明明亂七八糟的。: Đủ rồi! Lúc đầu quân của cháu lộn xộn lắm.
打出去的牌收不回來，對不對？那你是怎麼贏的？: Quân đánh rồi đâu lấy lại được. Thế sao cháu thắng?
我就……再摸下一張。啊！走錯了，也還有<em>下一步</em>！: Cháu cứ... bốc quân tiếp. A! Đi sai thì vẫn còn <em>bước tiếp theo</em>!
最大的饅頭給你。謝謝你叫我出來。: Cái bánh to nhất đây. Cảm ơn bạn đã gọi tớ ra.
自己害怕，還會照顧別人。你是<em>小隊長</em>了。: Đang sợ mà vẫn lo cho bạn. Cháu là <em>trung đội trưởng</em> rồi.
小豆把饅頭分給大家，一下子就睡著了。燈，整晚都沒關。: Đậu chia bánh cho cả nhà rồi ngủ say. Ngọn đèn vẫn để sáng suốt đêm.
我等的那一張，一直都不來。: Quân cháu chờ mãi chẳng đến.
小顆的饅頭……也很好吃喔。給你。: Bánh nhỏ... cũng ngon lắm. Này.
留下能作伴的牌，孤單的先打出去。剩下的，就看運氣囉。: Giữ quân hợp nhau, đánh quân lẻ đi. Còn lại là may rủi cháu ạ.
再一局！反正大家都被我吵醒了！: Ván nữa! Đằng nào tớ cũng làm cả nhà thức rồi!

# Chapter 4
往旁邊一步: Một bước sang ngang
早上，河上起了大霧。白茫茫的，誰也看不見誰。: Sáng ra, sương phủ trắng mặt sông. Chẳng ai nhìn thấy ai.
奶奶只能送到這裡了。圍巾圍好，花生帶著。: Bà chỉ tiễn được đến đây. Quàng khăn vào, cầm lạc theo nhé.
這條路我閉著眼睛都會走！我先過去啦！: Đường này tớ nhắm mắt cũng đi được! Tớ đi trước đây!
噠噠噠噠……噗通。: Lạch bạch, lạch bạch... bõm.
芝麻？芝麻！你在哪裡？: Vừng? Vừng ơi! Cậu đâu rồi?
我沒事！我只是在對岸的泥巴裡……休息。這裡好暗。: Không sao! Tớ đang... nghỉ trong bùn thôi. Ở đây tối quá.
芝麻的聲音在發抖。小豆要喊什麼？: Giọng Vừng run run. Đậu sẽ gọi gì đây?
別怕，我在這裡！: Đừng sợ, có tớ đây!
我才不怕！……你再多喊幾聲。: Tớ có sợ đâu! ...Cậu gọi thêm vài lần đi.
我唱歌給你聽！: Tớ hát cho cậu nghe!
你唱得好難聽……不要停。: Cậu hát dở quá... Đừng dừng lại nhé.
站住。起霧。封橋。: Đứng lại. Sương. Cấm cầu.
拜託，我的朋友在那邊，他怕黑！: Làm ơn! Bạn em ở bên đó, bạn ấy sợ tối!
霧裡找人，很難。<em>暗棋</em>。贏我，就過。: Tìm trong sương, khó. <em>Cờ lật</em>. Thắng thì qua.
找人我最會了。芝麻，等我！: Tìm người là tài của em. Vừng ơi, đợi tớ!
好眼力。燈，拿去。: Mắt tinh. Đèn đây. Cầm lấy.
小豆過了河。可是芝麻不在前面，而是在<em>旁邊</em>。: Đậu qua sông. Nhưng Vừng không ở phía trước, mà ở <em>bên cạnh</em>.
別管我了，你只會往前走。快去送信吧。: Kệ tớ. Cậu chỉ đi thẳng được thôi. Đi đưa thư đi.
才不要！抓住我的手！……咦？我<em>橫著走</em>了一步！: Không đời nào! Nắm tay tớ! ...Ơ? Tớ vừa <em>đi ngang</em>!
呼啊……過了河的兵都會呀。這樣才能走到朋友身邊嘛。: Oáp... Tốt qua sông đều thế mà. Để còn đến bên bạn bè chứ.
謝啦，香菇。不對……謝啦，小豆<em>大隊長</em>。: Cảm ơn nhé, Nấm. À không... <em>đại đội trưởng</em> Đậu.
還不行。太急了。: Chưa được. Vội quá.
慢慢來！我摸到一顆暖暖的大石頭，靠著很舒服。: Cứ từ từ! Tớ tìm được tảng đá to, ấm lắm.
我不是石頭……小朋友，數數看還有誰沒翻開……呼嚕。: Tớ không phải đá... Đếm xem quân nào chưa lật nhé... khò.
深呼吸。還有下一步。再來！: Hít sâu nào. Vẫn còn bước tiếp theo. Lại nhé!

# Chapter 5
三十年的信: Lá thư ba mươi năm
過了河，小豆和芝麻肩並著肩，終於走到黑將的九宮。: Qua sông, Đậu và Vừng sánh vai đến cung của Tướng Đen.
訪客兩位，泥巴三斤。請先擦腳。: "Khách: hai. Bùn: ba xô. Xin chùi chân trước."
報告！紅帥有一封信要給您！: Báo cáo! Tướng Đỏ có thư gửi ngài!
咳咳。不看。那傢伙三十年沒來找我了。: E hèm. Không đọc. Ba mươi năm nay lão ấy chẳng thăm ta.
黑將把頭轉開了。小豆該怎麼做呢？: Tướng Đen quay mặt đi. Đậu nên làm gì đây?
安靜地等一等: Lặng lẽ chờ
……你還在啊。跟那傢伙一樣固執。: ...Vẫn còn đó à. Bướng y như lão ấy.
請他吃花生: Mời ông ăn lạc
花生？那傢伙以前老是偷吃我的。: Lạc à? Ngày xưa lão ấy toàn ăn vụng của ta.
規則第一條：將和帥不能出門。第二條：<em>不能面對面</em>。: "Luật một: Tướng không được ra ngoài. Luật hai: <em>không được đối mặt</em>."
他們小時候是最好的朋友，升官以後就沒見過面了。: Hồi bé hai ông thân nhau lắm. Lên chức rồi thì không gặp nữa.
等等，那頂帽子……咳咳。沒事。是灰塵跑進眼睛。: Khoan, chiếc mũ kia... E hèm. Bụi bay vào mắt thôi.
直接說不通，那就繞個彎……您想不想玩一局？: Nói thẳng không được thì đi vòng... Ngài chơi một ván không ạ?
上次湊滿四個人，是一萬零九百五十天以前！: Lần cuối đủ bốn người là 10.950 ngày trước!
哼。就一局<em>象棋麻將</em>。你贏了，我就看信。: Hừm. Một ván <em>mạt chược cờ tướng</em>. Cháu thắng thì ta đọc.
黑將打開寫了三十年的信。上面只有一行字：「我很想你。」: "Tướng Đen mở thư. Ba mươi năm, chỉ một dòng: \"Tôi nhớ ông.\""
今天的灰塵……特別多。可是規則就是規則。: Hôm nay... nhiều bụi quá. Nhưng luật là luật.
那如果，有人站在你們<em>中間</em>呢？: Thế nếu có người đứng <em>ở giữa</em> thì sao ạ?
我查查……可以！再小的棋子都可以！: Để tôi tra... Được! Quân bé mấy cũng được!
小豆往旁邊走了一步。他那麼小，一點也沒擋住兩個老朋友。: Đậu bước ngang một bước. Cậu bé xíu nên chẳng che mất hai ông bạn già.
喂——！老朋友！你的鬍子都白啦！: Ơ này, ông bạn già! Râu bạc hết rồi kìa!
你也是！……小豆，幸好你這麼小。你該當<em>教官</em>了。: Ông cũng thế! ...Đậu, may mà cháu bé. Cháu hãy làm <em>huấn luyện viên</em>.
信，我還是不看。……不過你可以先放在這裡。近一點。: Ta vẫn không đọc. ...Nhưng cứ để thư đó. Gần chút nữa.
根據統計，看看大家打過什麼，就知道還剩什麼。: Theo nghiên cứu, nhìn quân đã đánh sẽ biết quân nào còn.
你看，他已經在洗牌了。他玩得超開心！: Nhìn kìa, ông ấy trộn quân rồi. Thích mê đấy!
那就再陪他玩一局！: Vậy chơi với ông ván nữa!

# Chapter 6
小豆教官: Thầy Đậu
一盤棋下完，棋子都會重新排好。所以再遠的兵，也回得了家。: Hết ván, quân cờ lại được xếp về chỗ cũ. Nên Tốt đi xa mấy cũng về được nhà.
春天到了。天剛亮，操場上就站滿了新來的小朋友。: Xuân đến. Trời vừa sáng, sân tập đã đầy lính mới.
小豆教官，早安。咦，您的帽子是不是縮水了？: Chào thầy Đậu. Ơ, mũ của thầy bị co lại à?
真的耶，我看得到天空了！: Thật này, em nhìn thấy bầu trời rồi!
隊伍最後面，有個最小的孩子，正在對掃把敬禮。: Cuối hàng, cô bé nhỏ nhất đang đứng chào cái chổi.
她叫<em>小米</em>。她怕走錯，到現在一步都不敢走。: Bé ấy là <em>Kê</em>. Bé sợ đi sai nên chưa dám bước bước nào.
教、教官……第一步要怎麼走？: Thầy... thầy ơi, bước đầu tiên đi thế nào ạ?
小小一步就好: Một bước nhỏ là được
小小的一步，也算一步嗎？: Bước nhỏ xíu cũng được tính ạ?
我陪你一起走: Anh sẽ đi cùng em
真的？不可以先跑掉喔。: Thật ạ? Không được chạy trước đâu nhé.
小米，我以前也很怕。你先看我下一盤，好不好？: Kê à, trước đây anh cũng sợ. Em xem anh chơi một ván nhé?
需要對手嗎？芝麻教官來也！我可是練了一整個冬天。: Cần đối thủ không? Thầy Vừng đây! Tớ luyện suốt mùa đông đấy.
加油，我的舞伴！: Cố lên, bạn nhảy của ta!
大家都來了！這一盤<em>象棋</em>，把學到的全拿出來吧！: Đông đủ cả rồi! Ván <em>cờ tướng</em> này, hãy trổ hết tài đi!
老規矩，輸的人洗碗！: Lệ cũ nhé, ai thua thì rửa bát!
又是我洗碗！不過，這是我下過最棒的一盤。: Lại rửa bát! Nhưng đây là ván hay nhất đời tớ.
你再唱那首難聽的歌，我就洗快一點。: Cậu hát lại bài hát dở ấy đi, tớ sẽ rửa nhanh hơn.
砰！砰！砰！今天總可以大聲了吧！: Đùng! Đùng! Hôm nay thì được nói to chứ!
小米小聲地問：「教官，你每一步都走對了嗎？」: "Kê hỏi nhỏ: \"Thầy ơi, bước nào thầy cũng đi đúng ạ?\""
才沒有呢！我只是每次都再走<em>下一步</em>。: Đâu có! Anh chỉ luôn đi <em>bước tiếp theo</em> thôi.
小米想了想，吸了一口氣，往前走了小小的一步。: Kê nghĩ một lát, hít một hơi, rồi bước lên một bước nhỏ xíu.
小豆就在她旁邊。說好的，他沒有先跑掉。: Đậu ở ngay bên cạnh, đúng như đã hứa.
咳咳。你們這邊的灰塵，也不少啊。: E hèm. Bên này cũng nhiều bụi nhỉ.
嘿嘿！冬天沒白練吧！: Hê hê! Không uổng công luyện tập!
小米你看，教官也會輸。天沒有塌下來吧？: Thấy chưa Kê, thầy cũng thua. Trời có sập đâu nào?
有話直說：別讓一顆棋子自己衝，要大家一起上！: "Nói thẳng nhé: đừng để một quân xông lên. Cả đội cùng tiến!"
洗完碗，我們再下一盤！: Rửa bát xong, mình đấu ván nữa!

# The ending
帽子裡的名字: Những cái tên trong mũ
那天晚上，紅的黑的都來了，茶棚裡擠得滿滿的。: Tối hôm ấy, cả Đỏ lẫn Đen ngồi chật kín lều trà.
小豆，把帽子翻過來看看。: Đậu, cháu lật mũ lên xem.
裡面有兩個名字，字好醜喔。: Có hai cái tên. Chữ xấu quá!
咳咳。那時候我們最小，帽子只剩一頂，只好輪流戴。: E hèm. Hồi đó bọn ta bé nhất. Chỉ còn một chiếc mũ nên thay nhau đội.
兩個人一起戴都還太大呢！哈哈哈！: Hai đứa đội chung vẫn còn rộng! Ha ha ha!
小豆寫上自己的名字，然後把帽子輕輕戴在小米頭上。: Đậu viết thêm tên mình, rồi nhẹ nhàng đội mũ cho Kê.
第一天別上的那根羽毛，還在上面輕輕地搖。: Chiếc lông chim từ ngày đầu vẫn khẽ đung đưa trên mũ.
第一天別上的那朵小花，到現在還香香的。: Bông hoa nhỏ từ ngày đầu đến giờ vẫn còn thơm.
帽子底下傳來小小的聲音：「太大了啦。」: "Dưới mũ có tiếng nói nhỏ xíu: \"Rộng quá ạ.\""
帽子剛剛好，只是你還沒長到。: Mũ vừa lắm, chỉ là em chưa lớn kịp thôi.
喂，小豆！碗這麼多，來幫忙啦！: Này Đậu! Bát nhiều quá, giúp tớ với!
我來洗！: Để tớ rửa!
終於有一次不是我洗了！: Cuối cùng cũng có lần không phải tớ!
我來擦！: Để tớ lau!
好啊。洗碗，我可是冠軍！: Được. Rửa bát thì tớ là vô địch!
小豆笑了，往旁邊走一步，站到朋友身邊。: Đậu cười, bước ngang một bước, đến đứng bên bạn.
謝謝你陪我走了這麼遠。<em>下一步</em>，換你囉！: Cảm ơn bạn đã đi cùng tớ. <em>Bước tiếp theo</em> là của bạn!
