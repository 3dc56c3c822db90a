# The lessons of banqi and mahjong, keyed by the Chinese source. Machine-written.
同一副棋，更多玩法: Cùng bộ cờ, thêm trò mới
開始以前，要不要先跟我邊玩邊學？: Trước khi bắt đầu, bạn vừa chơi vừa học với mình nhé?
好，教教我！: Có, chỉ mình với!
我想直接玩: Mình chơi luôn
<a/>繼續　<b/>離開: <a/> Tiếp　<b/> Thoát
<a/><em>胡牌！</em>　<b/>離開: <a/> <em>Ù!</em>　<b/> Thoát
暗棋：翻翻看: "Cờ lật: lật xem nào"
翻一顆，大吃小。<em>暗棋</em>一下就學會！: Lật quân, lớn ăn nhỏ. <em>Cờ lật</em> dễ lắm!
大家都<em>蓋著</em>。按<a/>，翻開<em>星星</em>那一顆！: Mọi quân đều <em>úp</em>. Bấm <a/> lật quân có <em>ngôi sao</em>!
這次請翻有<em>星星</em>的那一顆。: Lần này hãy lật quân có <em>ngôi sao</em>.
你先翻到紅色，就是<em>紅方</em>。兩邊輪流！: Bạn lật ra quân đỏ nên là bên <em>Đỏ</em>. Ta thay phiên!
我比卒<em>大</em>！按<a/>拿起我，去<em>吃</em>它。: Mình <em>lớn hơn</em> Tốt! Bấm <a/> nhấc mình rồi <em>ăn</em> nó.
沒得吃，也可以往<em>上下左右</em>的空格走一格。: Mình cũng đi được một ô trống, <em>ngang hoặc dọc</em>.
最上面那一排，從左到右，<em>由大到小</em>。: "Nhìn hàng trên cùng: <em>càng bên trái càng lớn</em>."
我能吃<em>一樣大或比我小</em>的。是哪一顆？: Mình ăn quân <em>bằng hoặc nhỏ hơn</em>. Quân nào nhỉ?
我最小，可是<em>最大的</em>就怕我！吃吃看。: Mình nhỏ nhất mà ăn được quân <em>lớn nhất</em>! Thử đi.
我要<em>跳過一顆</em>才能吃，多大的都行！: Mình <em>nhảy qua một quân</em>, lớn mấy cũng ăn được!
黑方只剩<em>最後一顆</em>了。誰吃得到它？: Đen chỉ còn <em>một quân</em>. Ai ăn được nó?
<em>全部吃光</em>就贏了。你會玩<em>暗棋</em>了！: <em>Ăn hết</em> là thắng. Bạn biết chơi <em>cờ lật</em> rồi!
麻將：湊齊五張: "Mạt chược: gom đủ năm"
摸一張，打一張。來玩<em>象棋麻將</em>！: Bốc một, đánh một. Chơi <em>mạt chược cờ tướng</em> nào!
俥傌炮是一個<em>牌組</em>，兩張一樣的是<em>對子</em>。: Xe, Mã, Pháo là <em>bộ ba</em>. Hai quân giống nhau là <em>đôi</em>.
<em>牌組</em>加<em>對子</em>就贏了。快按<a/>！: Một <em>bộ ba</em> và một <em>đôi</em> là thắng. Bấm <a/> nào!
自己摸到最後一張，叫做<em>自摸</em>。: Tự bốc được quân cuối gọi là <em>tự ù</em>.
帥仕相也是<em>牌組</em>。我們還少一張相。: Tướng, Sĩ, Tượng cũng là <em>bộ ba</em>. Ta thiếu Tượng.
我用不到。按兩次<a/>，把我<em>打出去</em>吧！: Bạn không cần mình. Bấm <a/> hai lần để <em>đánh</em> ra!
那一張還有用。打有<em>星星</em>的吧！: Quân đó còn cần. Hãy đánh quân có <em>ngôi sao</em>!
看<em>右下角</em>！那就是你在等的牌。: Nhìn <em>góc dưới bên phải</em>! Đó là quân bạn chờ.
別人<em>打出來</em>的也算！按<a/>帶我走。: Quân người khác <em>đánh ra</em> cũng tính! Bấm <a/> nào.
三個兵也是<em>牌組</em>！另外兩張，打掉一張。: Ba Tốt cũng là <em>bộ ba</em>! Đánh một quân còn lại đi.
<em>牌組</em>要<em>同一個顏色</em>。哪一張不合？: <em>Bộ ba</em> phải <em>cùng màu</em>. Quân nào không hợp?
你會玩<em>麻將</em>了！去跟大家玩一局吧。: Bạn biết chơi <em>mạt chược</em> rồi! Vào bàn chơi nhé.
