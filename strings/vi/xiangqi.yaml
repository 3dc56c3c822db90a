# Machine-written.

悔棋: Đi lại
認輸: Xin thua
這一局要認輸嗎？: Xin thua ván này nhé?
你還沒走過棋呢！: Bạn chưa đi nước nào mà!
<em>將軍！</em>: <em>Chiếu!</em>
小心，<em>長將</em>會輸喔！真的要走就再按<a/>。: <em>Chiếu mãi</em> là thua đó! Vẫn đi thì bấm <a/>.
小心，<em>長捉</em>會輸喔！真的要走就再按<a/>。: <em>Đuổi mãi</em> là thua đó! Vẫn đi thì bấm <a/>.
這一步不能走喔。: Nước này không đi được.
先選一顆自己的棋子吧。: Hãy chọn một quân của bạn trước nhé.
那是對手的棋子，不能動喔。: Đó là quân của bên kia mà.
有棋子擋在路上，我過不去。: Có quân chắn đường, mình không qua được.
這樣走，我們會被<em>將軍</em>！: Đi vậy là bên mình bị <em>chiếu</em> đó!
我們正被<em>將軍</em>，這一步解不了圍！: Mình đang bị <em>chiếu</em>, nước này không gỡ được!
帥和將不能<em>面對面</em>喔！: Hai Tướng không được <em>đối mặt</em>!
我得坐鎮<em>九宮</em>，不能出去。: Ta phải ở trong <em>cung</em>, không ra được.
我要守著<em>九宮</em>，不能出去。: Mình phải giữ <em>cung</em>, không ra được.
我不會游泳，不能<em>過河</em>。: Mình không biết bơi, không qua <em>sông</em> được.
<em>象眼</em>被塞住了，過不去！: <em>Mắt</em> Tượng bị chặn rồi!
<em>馬腳</em>被絆住了，跳不過去！: <em>Chân</em> Mã bị cản rồi!
要剛好隔一個<em>炮架</em>，我才能吃。: Muốn ăn, mình cần đúng một <em>ngòi</em>.
我只向前，<em>不後退</em>！: Mình <em>không đi lùi</em> đâu!
等我<em>過了河</em>，才能橫著走。: Qua <em>sông</em> rồi mình mới đi ngang được.
我一次只走<em>一步</em>，直走或橫走。: Ta chỉ đi <em>một bước</em>, dọc hoặc ngang.
我一次只能<em>斜走一步</em>。: Mình chỉ đi <em>chéo một bước</em>.
我每次都要<em>斜走兩步</em>。: Mình luôn đi <em>chéo hai bước</em>.
我只走<em>直線</em>，不會轉彎。: Mình chỉ đi <em>thẳng</em>, dọc hoặc ngang.
我先<em>直走一步</em>，再<em>斜走一步</em>。: Mình đi <em>thẳng</em> một bước rồi <em>chéo</em> một bước.
我只沿著<em>直線</em>走。: Mình chỉ lăn theo <em>đường thẳng</em>.
我一次只走<em>一小步</em>，不能斜走。: Mình chỉ đi <em>một bước</em>, không đi chéo.
<em>將死</em>！{side, select, red {紅方} other {黑方}}獲勝。: <em>Chiếu bí</em>! Bên {side, select, red {Đỏ} other {Đen}} thắng.
<em>困斃</em>！{side, select, red {黑方} other {紅方}}沒有棋可以走了。: Bên {side, select, red {Đen} other {Đỏ}} <em>hết nước đi</em> nên thua.
"{side, select, red {黑方} other {紅方}}<em>長將</em>，輸了這一局。<br/>（規則第{rule}條）": Bên {side, select, red {Đen} other {Đỏ}} thua vì <em>chiếu mãi</em> (điều {rule}).
"{side, select, red {黑方} other {紅方}}<em>長捉</em>，輸了這一局。<br/>（規則第{rule}條）": Bên {side, select, red {Đen} other {Đỏ}} thua vì <em>đuổi mãi</em> (điều {rule}).
雙方都追個不停，<em>和棋</em>。<br/>（規則第{rule}條）: Hai bên cứ đuổi nhau nên <em>hòa</em> (điều {rule}).
同樣的棋一直重複，<em>和棋</em>。<br/>（規則第{rule}條）: Các nước cứ lặp lại nên <em>hòa</em> (điều {rule}).
三十回合都沒有進展，<em>和棋</em>。: 30 nước không tiến triển nên <em>hòa</em>.
有效的棋滿一百二十回合，<em>和棋</em>。: Đã đủ 120 nước được tính nên <em>hòa</em>.
下滿三百回合了，<em>和棋</em>。: Đã đi đủ 300 nước nên <em>hòa</em>.
"{side, select, red {黑方} other {紅方}}認輸了。謝謝指教！": Bên {side, select, red {Đen} other {Đỏ}} xin thua. Cảm ơn ván cờ hay!
