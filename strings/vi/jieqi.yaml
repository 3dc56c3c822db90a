# Jieqi, keyed by the Chinese source. Machine-written.
揭棋: Cờ úp
蓋著走一步，才知道是誰。來試試手氣！: Đi một nước mới biết là ai. Thử vận may nào!
還蓋著的時候，我要學<em>{piece}</em>走。: Khi còn úp, mình đi giống quân <em>{piece}</em>.
還蓋著的時候，我不能離開<em>九宮</em>。: Khi còn úp, mình không ra khỏi <em>cung</em> được.
祕密揭開了，這一步就收不回來囉。: Bí mật lộ rồi, nước đó không đi lại được.
被你找到了！我是<em>{piece}</em>。: Bị bạn tìm ra rồi! Mình là <em>{piece}</em>.
我吃到誰了？噓，是<em>祕密</em>！: Mình ăn được ai ư? Suỵt, <em>bí mật</em>!
沒騙你，我真的就是<em>{piece}</em>！: Không đùa đâu, mình đúng là <em>{piece}</em>!
噹噹！<em>中大獎</em>了，是我！: <em>Trúng lớn</em> rồi! Là mình đây!
讓一讓，<em>最強的</em>登場啦！: Tránh đường nào, quân <em>mạnh nhất</em> tới đây!
噠噠噠，我<em>跳出來</em>了！: Lộc cộc, mình <em>nhảy ra</em> đây!
<em>好手氣</em>！終於可以跑了。: <em>Khéo chọn</em> quá! Giờ mình được chạy rồi.
<em>砰！</em>嚇一跳了吧？: <em>Đùng!</em> Giật mình chưa?
<em>運氣真好</em>，翻到我了！: <em>May quá</em>, lật trúng mình rồi!
是我！今天我<em>會游泳</em>喔。: Là mình! Hôm nay mình <em>biết bơi</em> đó.
呼，蓋著睡得真香。: Ôi, nằm úp ngủ ngon ghê.
是我！今天可以<em>出門</em>玩了。: Là mình! Hôm nay được <em>ra ngoài</em> chơi rồi.
猜到是我了嗎？: Bạn có đoán ra mình không?
嘿嘿，是小小的我啦。: Hì hì, là mình bé xíu đây.
別失望，我<em>很勇敢</em>的！: Đừng buồn, mình <em>dũng cảm</em> lắm!
個子小，志氣大！: Người nhỏ mà chí lớn!
哇，我一醒來就<em>過河</em>了！: Ồ, vừa thức dậy đã qua <em>sông</em> rồi!
誰是誰？: Ai là ai?
玩法跟象棋一樣，不過除了帥和將，大家都洗亂了<em>蓋著</em>。連你自己也不知道誰是誰！: Chơi như cờ tướng, nhưng trừ Tướng, các quân đều trộn rồi <em>úp</em> xuống. Bạn cũng không biết ai là ai!
站哪裡，就像誰: Đứng đâu, đi như đó
蓋著的棋子，要學<em>原本站在那裡</em>的棋子走。站在傌的位置，就像傌一樣跳。: Quân úp đi giống quân <em>vốn đứng ở đó</em>. Đứng ở chỗ của Mã thì nhảy như Mã.
走一步就翻開: Đi rồi thì lật
走完第一步，棋子就<em>翻開</em>！從此它是誰，就照誰的走法走。兵還是過了河才能橫走。: Đi xong nước đầu là <em>lật lên</em>! Từ đó quân nào đi theo quân ấy. Tốt vẫn phải qua sông mới đi ngang.
出門去玩囉: Ra ngoài chơi nào
翻開的仕可以<em>走出九宮</em>，仕和相都能<em>過河</em>。還蓋著的仕，要留在九宮裡。: Đã lật thì Sĩ được <em>ra khỏi cung</em>, Sĩ và Tượng được <em>qua sông</em>. Sĩ còn úp vẫn ở trong cung.
吃到誰了？: Ăn được ai?
蓋著的棋子也能吃，只有<em>吃的人</em>可以看它是誰。最後，<em>將死</em>對方就贏了！: Quân úp cũng ăn được, và chỉ <em>người ăn</em> được xem đó là ai. <em>Chiếu bí</em> bên kia là thắng!
