# The legend of Chu and Han, keyed by the Chinese source. Machine-written.

# The legend
很久很久以前: Ngày xửa ngày xưa
傳說，棋盤上藏著一個老故事。西元前206年，強大的<em>秦朝</em>結束了。接下來，天下該聽誰的呢？: Tương truyền bàn cờ giấu một chuyện xưa. Năm 206 TCN, <em>nhà Tần</em> sụp đổ. Ai sẽ đứng đầu thiên hạ?
兩位英雄: Hai người anh hùng
楚國的<em>項羽</em>力氣大，舉得起大銅鼎。漢國的<em>劉邦</em>力氣普通，卻很會聽朋友的話。: <em>Hạng Vũ</em> nước Sở nhấc nổi vạc đồng. <em>Lưu Bang</em> nước Hán không khỏe bằng, nhưng biết nghe lời bạn.
鴻門宴: Tiệc Hồng Môn
項羽請劉邦吃飯。有人舞起劍來，越舞越近！劉邦說要上廁所，就<em>悄悄溜回家</em>了。: Trong tiệc của Hạng Vũ, có người múa kiếm mỗi lúc một gần. Lưu Bang xin đi vệ sinh rồi <em>lẻn về</em>!
彭城的早晨: Bình minh ở Bành Thành
西元前205年，劉邦的<em>56萬</em>人只顧著慶祝。項羽帶著<em>3萬</em>人趕到，把他們嚇得四處跑。: Năm 205 TCN, <em>56 vạn</em> quân Lưu Bang mải ăn mừng. Hạng Vũ chỉ có <em>3 vạn</em> mà đuổi họ chạy tan tác.
鴻溝的約定: Giao ước Hồng Câu
爭了好久，大家都累了。西元前203年，兩人約好以<em>鴻溝</em>為界：東邊歸楚，西邊歸漢。: "Đánh mãi, ai cũng mệt. Năm 203 TCN, họ lấy kênh <em>Hồng Câu</em> làm ranh giới: đông là Sở, tây là Hán."
四面楚歌: Bốn bề tiếng hát Sở
約定沒能守住。漢軍在<em>垓下</em>圍住項羽，夜裡唱起楚國的歌。楚軍聽了好想家，一個個走了。: Giao ước không bền. Ở <em>Cai Hạ</em>, quân Hán hát dân ca Sở suốt đêm. Quân Sở nhớ nhà, lần lượt bỏ về.
烏江邊: Bên dòng Ô Giang
<em>烏江</em>邊有一條小船。項羽不願丟下夥伴自己走，只把心愛的馬送上船。他的故事，就說到這裡。: Có thuyền đợi ở <em>Ô&nbsp;Giang</em>. Hạng Vũ không nỡ về một mình, chỉ gửi con tuấn mã. Chuyện về ông dừng ở đó.
漢朝四百年: Bốn trăm năm nhà Hán
劉邦當上皇帝，讓大家回家種田。<em>漢朝</em>延續了大約四百年，「漢字」的名字就是這樣來的。: Lưu Bang lên ngôi, cho mọi người về cày cấy. <em>Nhà Hán</em> kéo dài khoảng bốn trăm năm.
棋盤上的河: Dòng sông trên bàn cờ
棋盤中間寫著<em>楚河漢界</em>，說的就是鴻溝。傳說紅棋是劉邦的漢，黑棋是項羽的楚。: "Dòng sông trên bàn cờ là con kênh ấy: <em>Sở hà Hán giới</em>. Tương truyền Đỏ là Hán, Đen là Sở."
傳說和歷史: Truyền thuyết và lịch sử
其實，他們倆都沒下過象棋！象棋大約在<em>西元800年</em>才出現。現在，輪到你來寫新的故事了。: Thật ra hai ông chưa hề chơi cờ tướng! Trò này có từ khoảng <em>năm 800</em>. Giờ đến lượt bạn đi.
