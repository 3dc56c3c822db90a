# The rules cards, keyed by the Chinese source. Machine-written.

# Xiangqi
紅黑大對決: Đỏ đấu với Đen
紅方先走，兩邊輪流走一步。誰先讓對方的<em>將或帥</em>無路可逃，誰就贏了！: Đỏ đi trước, rồi hai bên thay nhau đi. Ai vây được <em>Tướng</em> bên kia là thắng!
七種棋子: Bảy loại quân
兩邊都有七種棋子。紅棋和黑棋的樣子不同，走法卻完全一樣。: Mỗi bên có bảy loại quân. Quân Đỏ và Đen trông khác nhau nhưng đi giống nhau.
走棋和吃子: Đi và ăn quân
棋子站在線的交叉點上。走到對方棋子的位置，就能<em>吃</em>掉它，請它回營地休息。: Quân đứng ở giao điểm. Đi vào chỗ quân bên kia là <em>ăn</em> nó. Quân bị ăn về trại nghỉ.
楚河漢界: Dòng sông
棋盤中間有一條<em>河</em>，兩岸各是一方的家。有些棋子能過河，有些要留下來看家。: Giữa bàn cờ có dòng <em>sông</em>. Có quân được qua sông, có quân phải ở lại giữ nhà.
帥和將: Tướng
帥和將每次直走或橫走一步，而且不能離開畫著叉叉的<em>九宮</em>。: Tướng đi ngang hoặc dọc một bước, và không được ra khỏi <em>cung</em> có vạch chéo.
仕和士: Sĩ
仕和士是貼身的好幫手，每次<em>斜走一步</em>，也不能離開九宮。: Sĩ là cận vệ trung thành. Sĩ đi <em>chéo một bước</em> và cũng không ra khỏi cung.
相和象: Tượng
相和象每次<em>斜走兩步</em>，好像走一個「田」字。牠們怕水，不能過河。: Tượng đi <em>chéo đúng hai bước</em>. Tượng sợ nước nên không qua sông được.
塞象眼: Cản mắt Tượng
「田」字的正中間叫<em>象眼</em>。那裡有棋子的話，這個方向就走不過去了。: Điểm giữa đường đi gọi là <em>mắt</em> Tượng. Có quân đứng đó thì Tượng không đi lối ấy được.
俥和車: Xe
俥和車走<em>直線</em>，直的橫的都可以，想走多遠就走多遠，只是不能跳過棋子。: Xe đi <em>thẳng</em> theo hàng ngang hoặc dọc, xa bao nhiêu cũng được, nhưng không nhảy qua quân.
傌和馬: Mã
傌和馬先<em>直走一步</em>，再往外<em>斜走一步</em>，好像走一個「日」字。: Mã đi <em>thẳng một bước</em>, rồi đi tiếp <em>chéo một bước</em> ra ngoài.
拐馬腳: Cản chân Mã
直走的第一步有棋子擋著，就是<em>拐馬腳</em>。這邊過不去，換個方向吧！: Có quân đứng ở bước thẳng đầu tiên là Mã bị <em>cản chân</em>. Hãy tìm lối khác nhé!
炮和包: Pháo
炮和包不吃子的時候，走法跟車一樣：沿著<em>直線</em>走，不能跳。: "Khi không ăn quân, Pháo đi giống Xe: đi <em>thẳng</em> và không nhảy."
跳過去吃: Nhảy qua để ăn
炮要吃子，中間得<em>剛好隔一顆</em>棋子，紅的黑的都可以。那顆棋子叫炮架。: Muốn ăn, Pháo phải nhảy qua <em>đúng một</em> quân, màu nào cũng được. Quân đó gọi là ngòi.
兵和卒: Tốt
兵和卒每次<em>向前走一步</em>。他們個子小，卻很勇敢，從來不後退。: Tốt đi <em>thẳng lên một bước</em>. Tốt nhỏ mà gan dạ, không bao giờ lùi.
過河以後: Qua sông rồi
兵和卒過了河就長大了，還可以<em>往左或往右</em>走一步！不過還是不能後退。: Qua sông rồi, Tốt còn được đi <em>ngang</em> một bước! Nhưng vẫn không được lùi.
王不見王: Không được đối mặt
將和帥<em>不能面對面</em>。站在同一條直線上時，中間一定要有別的棋子。: Hai Tướng <em>không được đối mặt</em>. Nếu đứng cùng cột, ở giữa phải có quân khác.
下一步就能吃到對方的將或帥，叫做<em>將軍</em>。對方一定要躲開、擋住，或吃掉那顆棋子。: Dọa ăn Tướng gọi là <em>chiếu</em>. Bên bị chiếu phải tránh, chặn, hoặc ăn quân đang chiếu.
被將軍，卻躲不開、擋不住，也吃不掉，就是<em>將死</em>。這盤棋就輸了。: Bị chiếu mà không tránh, không chặn, không ăn được là bị <em>chiếu bí</em>. Thế là thua.
沒有被將軍，卻一步也不能走，叫做<em>困斃</em>。在象棋裡，這樣也算輸喔！: Không bị chiếu nhưng <em>hết nước đi</em>? Trong cờ tướng, như vậy cũng là thua!
不可以一直將軍個不停。同樣的局面出現<em>第三次</em>時，每一步都在將軍的那一方就輸了。: Không được chiếu mãi. Khi một thế cờ xuất hiện <em>lần thứ ba</em>, bên chiếu liên tục sẽ thua.
一直追著<em>同一顆</em>沒人保護的棋子，重複三次也會輸。只有將、帥、兵、卒可以這樣追。: Đuổi mãi <em>một quân</em> không được bảo vệ cũng bị xử thua. Chỉ Tướng và Tốt được đuổi như thế.
誰可以追誰？: Được đuổi quân nào?
馬和炮不能一直追車，就算車有人保護也不行。還沒過河的兵和卒，倒是可以追。: Mã và Pháo không được đuổi mãi Xe, dù Xe có bảo vệ. Tốt chưa qua sông thì đuổi được.
繞圈圈: Đi lòng vòng
同樣的局面出現第三次，兩邊都沒犯規，或犯了一樣的規，就是<em>和棋</em>。: Thế cờ xuất hiện lần thứ ba mà không ai phạm luật, hoặc cả hai phạm như nhau, thì <em>hòa</em>.
下太久了: Ván cờ quá dài
兩邊各走<em>30步</em>，都沒有吃子，過了河的兵卒也沒有前進，就是和棋。<page/>不算將軍、捉子和回應它們的棋，各走滿120步也是和棋。一盤最多各走300步。: Mỗi bên đi <em>30 nước</em> mà không ăn quân, Tốt đã qua sông cũng không tiến, thì hòa.<page/>Cũng hòa khi mỗi bên đi 120 nước (không kể nước chiếu, đuổi và đỡ), hoặc tất cả 300 nước.

# Banqi
大家躲好了: Trốn kỹ nhé!
32顆棋子洗一洗，<em>蓋著</em>排進格子裡。誰躲在哪裡？翻開才知道！: Trộn 32 quân rồi đặt <em>úp</em> vào các ô. Ai trốn ở đâu? Lật lên mới biết!
你是哪一隊？: Bạn ở phe nào?
先下的人翻開一顆棋子。翻到<em>什麼顏色</em>，這一盤就用那個顏色。: Người đi trước lật một quân. Lật được <em>màu nào</em> thì cầm màu đó cả ván.
三選一: Chọn một trong ba
輪到你時，選一件事做：<em>翻</em>一顆棋子、<em>走</em>一步，或是<em>吃</em>一顆。不能跳過不下。: "Đến lượt, bạn chọn một việc: <em>lật</em> quân, <em>đi</em> quân hoặc <em>ăn</em> quân. Không được bỏ lượt."
一次走一格: Mỗi lần một ô
翻開的棋子走法都一樣：往<em>上下左右</em>的空格走一格，不能斜走。: "Quân đã lật đều đi giống nhau: một ô <em>lên, xuống hoặc sang ngang</em>, không đi chéo."
誰比較大？: Ai lớn hơn ai?
從大排到小：<em>帥、仕、相、俥、傌、炮、兵</em>。黑棋的順序也一樣。: "Từ lớn đến nhỏ: <em>Tướng, Sĩ, Tượng, Xe, Mã, Pháo, Tốt</em>. Hai bên đều như vậy."
大吃小: Lớn ăn nhỏ
隔壁的對手<em>比你小或一樣大</em>，就可以吃。還蓋著的棋子不能吃。: Bạn được ăn quân bên cạnh <em>nhỏ hơn hoặc bằng</em> mình. Quân còn úp thì không ăn được.
小兵立大功: Tốt nhỏ lập công
最小的兵，可以吃最大的將！將反而<em>不能</em>吃兵。卒和帥也是這樣。: Tốt nhỏ nhất lại ăn được Tướng lớn nhất! Còn Tướng thì <em>không</em> ăn được Tốt.
炮要跳著吃: Pháo nhảy để ăn
炮和包沿直線<em>跳過剛好一顆</em>棋子來吃，蓋著的也能跳。多遠、多大都吃得到！: Pháo <em>nhảy thẳng qua đúng một</em> quân, úp hay ngửa đều được. Xa mấy, lớn mấy cũng ăn!
太近了！: Gần quá!
炮<em>不能</em>吃隔壁的棋子。不過卒比炮小，也吃不了炮，只好大眼瞪小眼。: Pháo <em>không</em> ăn được quân sát bên. Tốt cũng không ăn được Pháo, nên chỉ nhìn nhau thôi.
怎樣才算贏？: Thế nào là thắng?
對方<em>沒有棋子</em>，或是<em>沒棋可下</em>，你就贏了。將或帥被吃掉，還是可以繼續下。: Bạn thắng khi bên kia <em>hết quân</em> hoặc <em>hết nước đi</em>. Mất Tướng thì vẫn chơi tiếp.
兩邊加起來連續<em>50步</em>，都沒有人翻棋，也沒有人吃子，就是和棋。: Hai bên cộng lại đi <em>50 lượt</em> liền mà không lật, không ăn quân nào thì hòa.
加玩：車直衝: "Luật thêm: Xe lao thẳng"
車可以沿直線衝過空格。<em>隔著空格</em>衝過去，多大都能吃；吃隔壁的還是要比大小。: Xe lao thẳng qua các ô trống. <em>Có đà</em> thì quân nào cũng ăn được. Sát bên vẫn so lớn nhỏ.
加玩：連吃: "Luật thêm: ăn liên tiếp"
吃完一顆，<em>同一顆棋子</em>還能接著吃，轉彎也可以。想停的時候隨時能停。: Ăn xong, <em>chính quân đó</em> được ăn tiếp, hướng nào cũng được. Muốn dừng lúc nào thì dừng.

# Xiangqi mahjong
湊齊五張: Gom đủ năm quân
四個人比賽，看誰先湊出<em>一個牌組</em>加<em>一個對子</em>。湊齊就胡牌了！: Bốn người thi xem ai gom được <em>một bộ ba</em> và <em>một đôi</em> trước. Gom đủ là ù!
發牌: Chia quân
32顆棋子就是牌。每人先拿<em>四張</em>，別讓人看到！剩下的蓋著，當作<em>牌堆</em>。: Có 32 quân, mỗi người nhận <em>bốn quân</em>. Giữ kín nhé! Số còn lại úp xuống làm <em>nọc</em>.
摸一張，打一張: Bốc một, đánh một
輪到你時，從牌堆<em>摸一張</em>，再<em>打一張</em>用不到的出去，讓大家都看得見。: Đến lượt, bạn <em>bốc một quân</em> từ nọc, rồi <em>đánh ngửa một quân</em> không cần đến.
三種牌組: Ba kiểu bộ ba
牌組是<em>同色</em>的三張：帥仕相、俥傌炮，或三個兵。黑色的也一樣。: "Bộ ba gồm ba quân <em>cùng màu</em>: Tướng Sĩ Tượng, Xe Pháo Mã, hoặc ba Tốt."
對子是<em>一模一樣</em>的兩張，顏色也要一樣。對子和牌組倒是可以不同色。: Đôi là <em>hai quân giống hệt</em> nhau, cùng màu. Đôi và bộ ba thì khác màu cũng được.
自己摸到最後缺的那一張，叫做<em>自摸</em>。手氣真好，你贏了！: Tự bốc được quân còn thiếu gọi là <em>tự ù</em>. May quá, bạn thắng rồi!
就等這一張: Đúng quân đang chờ!
<em>任何人</em>剛打出你缺的那張，你都能胡牌。好幾個人都要的話，先輪到的人贏。: <em>Ai</em> vừa đánh ra quân bạn thiếu, bạn cũng ù. Nếu nhiều người cần, ai gần lượt hơn sẽ thắng.
牌摸完了: Hết nọc
牌堆摸完了，最後打出的牌也沒人胡，這一局就<em>不分輸贏</em>。洗洗牌，再來一局！: Hết nọc mà quân đánh cuối cũng không ai ù thì <em>hòa</em>. Trộn quân, chơi ván nữa nào!
加玩：吃牌: "Luật thêm: ăn quân"
<em>前一位</em>打出的牌能湊成牌組，你可以不摸牌，拿它來用。牌組要亮出來，不能再拆，接著打一張。: Nếu <em>người trước</em> đánh ra quân hợp bộ ba, bạn được ăn thay vì bốc. Hạ bộ xuống rồi đánh một quân.
加玩：將帥對: "Luật thêm: đôi Tướng"
將和帥都只有一張，好孤單。打開這個規則，他們就能不分顏色，湊成<em>對子</em>！: Mỗi màu chỉ có một Tướng, buồn ghê. Với luật này, hai Tướng ghép được thành <em>đôi</em>!
加玩：五兵: "Luật thêm: năm Tốt"
集合！打開這個規則，湊齊<em>同色的五個</em>兵或卒，也能胡牌。: Tập hợp! Với luật này, gom đủ <em>năm Tốt cùng màu</em> cũng ù.
加玩：暗吃: "Luật thêm: ăn quân úp"
可以直接去吃<em>蓋著的</em>棋子。翻開來，吃得了就吃掉；吃不了，兩顆都不動，換對方。: Được thử ăn quân <em>úp</em>. Lật lên, ăn được thì ăn. Nếu không, hai quân đứng yên và bạn hết lượt.
