# The small games, keyed by the Chinese source. Machine-written.
小遊戲: Trò chơi nhỏ
摘星星、走迷宮、賽跑！一次只學一種棋子。: Chạy đua, hái sao và mê cung. Vào chơi nào!
今天想跟誰玩？: Hôm nay chơi với ai?
第{round}關: Màn {round}
共{rounds}關: "{rounds} màn"
用<dpad/>選一個<em>金圈</em>，再按<a/>。: Dùng <dpad/> chọn một <em>vòng vàng</em>, rồi bấm <a/>.
噓，它在<em>睡覺</em>。我們繞過去吧！: Suỵt, bạn ấy đang <em>ngủ</em>. Mình đi vòng nhé!
哇，你走的是<em>最短</em>的路！: Ồ, bạn tìm ra đường <em>ngắn nhất</em> rồi!
差一點！再來一次，跟著<em>星星</em>走。: Suýt nữa! Chơi lại, đi theo <em>ngôi sao</em> nhé.
<em>全部過關</em>了！給你打個勾。: Bạn đã <em>qua hết các màn</em>! Mình đánh dấu nhé.
小兵賽跑: Tốt chạy đua
只有小兵上場！誰先跑到對面，誰就贏。: Chỉ có Tốt thôi! Ai tới cuối bàn trước thì thắng.
我一次<em>向前一步</em>。先跑到<em>紅旗</em>就贏了！: Mình <em>tiến từng bước</em>. Tới <em>cờ đỏ</em> trước là thắng!
按<a/>拿起我，用<dpad/>往前，再按<a/>。: Bấm <a/> nhấc mình, <dpad/> tiến lên, rồi bấm <a/>.
面對面的時候，輪到誰，誰就能<em>吃</em>！: Đứng sát nhau, tới lượt ai thì người đó <em>ăn</em>!
把黑棋全部吃掉，也算你贏！: Ăn hết quân đen thì bạn cũng thắng!
再往前會被吃！<em>過河</em>以後可以<em>橫著走</em>。: Tiến là bị ăn! Qua <em>sông</em> rồi thì <em>đi ngang</em> được.
三個對三個！別走到黑棋的<em>正前方</em>。: Ba đấu ba! Đừng bước tới <em>ngay trước</em> quân đen.
全隊集合！<em>象棋</em>開始時，我們就站在這裡。: Đủ cả đội! Ở <em>cờ tướng</em>, ta cũng bắt đầu từ đây.
傌兒摘星星: Mã hái sao
跳呀跳，陪我把星星全部摘下來！: Nhảy nào! Cùng mình hái hết các ngôi sao!
有的星星，要<em>多跳幾下</em>才摘得到。: Có ngôi sao phải <em>nhảy vài lần</em> mới tới.
睡著的棋子會絆住<em>馬腳</em>。換個方向跳吧！: Quân đang ngủ cản <em>chân</em> mình. Nhảy hướng khác nhé!
好多星星！你想先摘哪一顆？: Nhiều sao quá! Bạn hái ngôi nào trước?
最後一關！悄悄跳過去，別吵醒大家。: Màn cuối! Nhảy thật khẽ cho các bạn ngủ nhé.
俥的迷宮: Mê cung của Xe
直直衝，再轉彎。帶我走出迷宮！: Lao thẳng rồi rẽ. Đưa mình qua mê cung nhé!
我<em>不能跳</em>。繞個路，停在<em>星星</em>上吧！: Mình <em>không nhảy được</em>. Đi vòng, dừng ở <em>ngôi sao</em>!
大家睡成一排了。<em>出口</em>在哪裡？: Các bạn ngủ thành một hàng. <em>Lối ra</em> ở đâu nhỉ?
左轉，右轉，像一條小蛇！: Rẽ trái, rẽ phải, như chú rắn con!
一圈又一圈，星星躲在<em>最裡面</em>。: Vòng rồi lại vòng! Ngôi sao trốn ở <em>trong cùng</em>.
最後一關！四個房間，都有星星。: Màn cuối! Bốn căn phòng, phòng nào cũng có sao.
