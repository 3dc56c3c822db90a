# The lessons, keyed by the Chinese source. Machine-written.

八分鐘學會象棋: Học cờ tướng trong tám phút
第{lesson}課: Bài {lesson}
剩{steps}題: Còn {steps}
<x/>提示: <x/> Gợi ý
<a/>繼續: <a/> Tiếp
<b/>離開: <b/> Thoát
就是這樣！: Đúng rồi!
走得真好！: Nước đi hay lắm!
你學得好快！: Bạn học nhanh quá!
這一課<em>全部學會</em>了！給你打個勾。: Bạn đã <em>học xong bài này</em>! Mình đánh dấu nhé.
那樣也能走，不過這次請走到<em>星星</em>上。: Đi vậy cũng được, nhưng lần này hãy tới <em>ngôi sao</em>.
那樣吃不到棋子喔。看看<em>星星</em>在哪裡！: Đi vậy chưa ăn được quân. Hãy tìm <em>ngôi sao</em>!
這次輪到<em>我</em>練習，請選我喔！: Lần này tới lượt <em>mình</em> tập. Hãy chọn mình nhé!
這次要<em>橫著走</em>，往左或往右都可以。: Lần này hãy <em>đi ngang</em>, sang trái hoặc phải.
這樣黑方還有棋可以走。試試<em>星星</em>那裡！: Đi vậy Đen vẫn còn nước. Hãy thử <em>ngôi sao</em>!
棋盤、帥和仕: Bàn cờ, Tướng và Sĩ
從這裡開始！來認識棋盤和我的家。: Bắt đầu ở đây! Cùng xem bàn cờ và nhà của mình.
歡迎！我們都站在線的<em>交叉點</em>上。: Chào bạn! Quân cờ đứng ở <em>chỗ các đường cắt nhau</em>.
<em>紅方先走</em>。你就是紅方！: <em>Đỏ đi trước</em>, và bạn là bên Đỏ!
按<a/>拿起我，用<dpad/>移到<em>星星</em>，再按<a/>。: Bấm <a/> nhấc mình, <dpad/> tới <em>ngôi sao</em>, rồi bấm <a/>.
你一步，黑方一步，兩邊<em>輪流</em>走。: Bạn một nước, Đen một nước. Hai bên <em>thay phiên</em>.
棋盤中間有一條<em>河</em>。帶我到對岸看看！: Giữa bàn cờ có một con <em>sông</em>. Đưa mình qua nhé!
我是<em>帥</em>。保護好我，就不會輸！: Mình là <em>Tướng</em>. Giữ mình an toàn thì không thua!
我一次只走<em>一步</em>。先往前走吧！: Mỗi lần mình đi <em>một bước</em>. Hãy tiến lên nào!
我也能<em>橫著走</em>。往左或往右，你來選！: Mình cũng <em>đi ngang</em> được. Trái hay phải, tùy bạn!
畫著斜線的方框叫<em>九宮</em>，是我的家。: Ô vuông có gạch chéo là <em>cung</em>, nhà của mình.
我<em>不能出門</em>。請帶我往左走回去。: Mình <em>không được ra ngoài</em>. Đưa mình sang trái nhé.
我是<em>仕</em>，每次<em>斜走一步</em>。帶我到中間吧！: Mình là <em>Sĩ</em>, mỗi lần <em>đi chéo một bước</em>. Thử nhé!
我也不離開<em>九宮</em>。選一個角落給我吧！: Mình cũng ở trong <em>cung</em>. Chọn cho mình một góc!
有黑棋闖進來了！走到它的位置，<em>吃</em>掉它。: Quân đen vào rồi! Đi tới chỗ đó để <em>ăn</em> nó.
被吃的棋子，就回<em>營地</em>休息囉。: Quân bị ăn sẽ về <em>trại</em> nghỉ ngơi.
四位好朋友的走法: Xe, Pháo, Mã và Tượng
會衝的、會跳的，四位好朋友都來了！: Gặp bốn người bạn biết lao, biết nhảy nào!
我是<em>俥</em>！走<em>直線</em>，想走多遠都可以。: Mình là <em>Xe</em>! Mình <em>đi thẳng</em>, bao xa cũng được.
但我<em>不能跳</em>。哪一顆黑棋吃得到呢？: Nhưng mình <em>không nhảy được</em>. Ăn được quân nào?
我是<em>炮</em>。不吃子的時候，我也走<em>直線</em>。: Mình là <em>Pháo</em>. Khi không ăn, mình cũng <em>đi thẳng</em>.
要吃子，我得<em>跳過一顆</em>棋子才行。: Muốn ăn, mình phải <em>nhảy qua một quân</em>.
那顆棋子叫<em>炮架</em>。來，跳過去吃！: Quân đó gọi là <em>ngòi</em>. Nào, nhảy qua và ăn!
<em>炮架</em>只能有一個。哪一顆吃得到呢？: Chỉ được có một <em>ngòi</em>. Ăn được quân nào đây?
我是<em>傌</em>！先<em>直</em>走一步，再<em>斜</em>走一步。: Mình là <em>Mã</em>! Một bước <em>thẳng</em>, rồi một bước <em>chéo</em>.
緊貼著我的棋子會絆住<em>馬腳</em>，那邊就不能走。: Quân đứng sát sẽ cản <em>chân</em>, hướng đó hết đi.
前面過不去，就繞路！我能吃哪一顆？: Phía trước bị cản rồi. Mình còn ăn được quân nào?
我是<em>相</em>，每次都<em>斜走兩步</em>。: Mình là <em>Tượng</em>, luôn <em>đi chéo hai bước</em>.
半路那一點叫<em>象眼</em>，有棋子就過不去。: Điểm giữa đường là <em>mắt</em>. Có quân ở đó là bị cản.
左邊被塞住了。我能吃哪一顆？: Bên trái bị cản rồi. Mình ăn được quân nào?
我<em>不能過河</em>。請帶我往回走，守著家。: Mình <em>không qua sông</em>. Đưa mình về giữ nhà nhé.
小兵和獲勝的方法: Tốt và cách thắng
先跟我過河，再來學怎麼贏！: Cùng mình qua sông, rồi học cách thắng nhé!
我是<em>兵</em>！過河以前，只能<em>向前一步</em>。: Mình là <em>Tốt</em>! Chưa qua sông thì chỉ <em>tiến một bước</em>.
<em>過河</em>了，我長大了！現在也能<em>橫著走</em>。: Qua <em>sông</em> là mình lớn rồi! Giờ hãy <em>đi ngang</em>.
不過我<em>從不後退</em>。我能吃哪一顆？: Nhưng mình <em>không bao giờ lùi</em>. Ăn được quân nào?
下一步就能吃到對方的將，叫做<em>將軍</em>。: Dọa ăn Tướng bên kia gọi là <em>chiếu</em>.
帶我到黑將的正前方，<em>將軍</em>！: "Đưa mình tới thẳng hàng với Tướng đen: <em>chiếu</em>!"
看，他一定得躲開，不能不理我！: Thấy chưa? Bên kia phải tránh ngay!
我們被<em>將軍</em>了！可以躲開、擋住，或吃掉它。: Ta bị <em>chiếu</em>! Hãy tránh, chặn, hoặc ăn quân đó.
這次讓我來<em>擋</em>在中間吧！: Lần này hãy để mình vào giữa <em>chặn</em> lại!
怎麼走都解不了將軍，就是<em>將死</em>。: Bị chiếu mà hết cách gỡ là <em>chiếu bí</em>.
朋友守住了出口。帶我衝到<em>對方的底線</em>！: Bạn mình giữ lối ra rồi. Hãy lao tới <em>hàng cuối</em>!
<em>將死</em>！這樣就贏了一盤棋。: <em>Chiếu bí</em>! Vậy là bạn thắng ván cờ.
沒被將軍，卻沒有棋能走，叫做<em>困斃</em>。: Không bị chiếu mà kẹt cứng là <em>hết nước đi</em>.
帶我往前，把兩條路都守住！: Cho mình tiến lên để giữ cả hai lối ra!
黑方動不了。<em>困斃</em>也算你贏喔！: Đen <em>hết nước đi</em>. Như vậy bạn cũng thắng!
帥和將不能<em>面對面</em>，中間一定要有棋子。: Hai Tướng không được <em>đối mặt</em> mà không có quân che.
所以傌現在走不開。先讓我<em>往旁邊</em>站！: Nên Mã chưa đi được. Cho mình <em>sang bên</em> trước!
帥守著中線，黑將就不能走過來。: Tướng ta giữ cột giữa nên Tướng đen phải tránh.
最後一題：你能一步<em>將死</em>他嗎？: "Câu cuối: bạn <em>chiếu bí</em> trong một nước nhé?"
你會下<em>象棋</em>了！去下一盤試試吧。: Bạn biết chơi <em>cờ tướng</em> rồi! Thử một ván nhé.
揭棋：猜猜我是誰: "Cờ úp: đoán xem ai nào"
學會象棋了嗎？來玩蓋著走的<em>揭棋</em>！: Biết cờ tướng rồi ư? Thử chơi <em>cờ úp</em> nào!
我的隊友都<em>蓋著</em>，連我也認不出來！: Cả đội đều <em>úp</em>, đến ta cũng không nhận ra!
這顆站在<em>兵</em>的位置，就學兵往前走吧。: Quân này ở chỗ của <em>Tốt</em>, hãy tiến một bước.
走一步就<em>翻開</em>了。原來是我！: Đi một nước là <em>lật lên</em>. Thì ra là mình!
現在我照<em>自己的走法</em>走。吃那顆蓋著的吧！: Giờ mình đi <em>kiểu của mình</em>. Ăn quân úp kia đi!
這顆站在<em>傌</em>的位置。它會怎麼走呢？: Quân này ở chỗ của <em>Mã</em>. Nó đi thế nào nhỉ?
在揭棋裡，我可以<em>過河</em>！帶我去吃一顆。: Ở cờ úp, mình qua <em>sông</em> được! Ăn quân nào.
我也能走出<em>九宮</em>，還能<em>將軍</em>呢！試試看。: Mình ra khỏi <em>cung</em> được, còn <em>chiếu</em> được nữa!
