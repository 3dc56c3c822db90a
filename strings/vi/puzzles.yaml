# The puzzles, keyed by the Chinese source. Machine-written.

紅方先走，找出勝利！: Đỏ đi trước và thắng!
第{puzzle}題: Câu {puzzle}
還有{mate}步: Còn {mate}
第{puzzle}題：請在<em>{mate}步</em>以內獲勝！: "Câu {puzzle}: hãy thắng trong <em>{mate} nước</em> nhé!"
<em>將死</em>！被你找到了，真厲害！: <em>Chiếu bí</em>! Bạn tìm ra rồi, giỏi quá!
<em>困斃</em>！我動不了，你贏了！: <em>Hết nước đi</em>! Mình kẹt rồi, bạn thắng!
我這樣走，你就來不及囉。<em>再試一次</em>！: Mình đi thế này thì bạn không kịp. <em>Thử lại nhé</em>!
讓我衝到<em>對方的底線</em>看看！: Thử cho mình lao tới <em>hàng cuối</em> xem!
有朋友保護我，我可以<em>貼上去</em>！: Có bạn bảo vệ, mình có thể <em>áp sát</em>!
黑方的棋子，也能當我的<em>炮架</em>喔。: Quân đen cũng làm <em>ngòi</em> cho mình được.
我跳到哪裡，就能<em>將軍</em>呢？: Mình nhảy tới đâu thì <em>chiếu</em> được nhỉ?
讓我躲到<em>朋友的後面</em>！: Cho mình đứng <em>sau lưng bạn mình</em>!
中間的士一走開，炮就會<em>將軍</em>。它動不了！: Sĩ kia mà rời đi là Pháo ta <em>chiếu</em> ngay!
先從<em>正前方</em>將軍，看他往哪裡躲。: Chiếu từ <em>phía trước</em>, xem bên kia tránh đi đâu.
先從<em>旁邊</em>將軍，把他趕出來！: Hãy chiếu từ <em>bên hông</em> trước đã!
別看我小，<em>第一步</em>就靠我！: Mình nhỏ thôi, nhưng <em>nước đầu</em> là của mình!
我被吃掉<em>也沒關係</em>，朋友會接著來！: Mình bị ăn <em>cũng không sao</em>. Đã có bạn tiếp sức!
先<em>不要將軍</em>，悄悄把路守住。: <em>Khoan chiếu</em> đã. Hãy lặng lẽ chặn đường.
讓黑方<em>沒有棋可以走</em>，也算贏喔。: Làm Đen <em>không còn nước nào</em> cũng là thắng.
我不出門，也能<em>幫上忙</em>！: Không ra khỏi nhà, mình vẫn <em>giúp được</em>!
一衝到底: Lao tới cùng
兩台俥: Hai Xe
手牽手: Tay nắm tay
家裡太擠: Nhà chật quá
輕輕一跳: Nhảy một cái
躲在後面: Nấp phía sau
炮排隊: Pháo trùng
傌在釣魚: Mã câu cá
木頭人: Đứng im nào
一舉兩得: Lợi cả đôi
聲東擊西: Nhìn kìa!
小兵開路: Tốt mở lối
好搭檔: Đôi bạn thân
轉角遇見: Gặp ở góc
借我用用: Mượn chút
請上三樓: Mời lên lầu
勇敢向前: Dũng cảm
悄悄靠近: Rón rén
送個禮物: Một món quà
動彈不得: Kẹt cứng
爬樓梯: Leo thang
一傌當先: Mã đi đầu
敲敲門: Cốc cốc cốc
接力賽: Tiếp sức
放煙火: Bắn pháo hoa
三個好朋友: Ba người bạn
躲貓貓: Trốn tìm
雙傌跳舞: Mã nhảy múa
大大的驚喜: Bất ngờ lớn
帥來幫忙: Tướng ra tay
