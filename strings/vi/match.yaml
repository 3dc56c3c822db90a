# Machine-written.

"{wins}勝　{losses}負": "{wins} thắng {losses} thua"
<a/>開始　<y/>規則　<b/>返回: <a/> Chơi <y/> Luật <b/> Về
幾個人玩: Số người chơi
一個人: Một người
兩人一手把: Hai, 1 tay
兩人兩手把: Hai, 2 tay
對手強度: Độ khó
簡單: Dễ
普通: Vừa
困難: Khó
誰先開始: Ai đi trước
你: Bạn
電腦: Máy
抽籤: Bốc thăm
玩家1: Người 1
玩家2: Người 2
開: Bật
關: Tắt
上一局還沒玩完喔！: Ván trước vẫn chưa xong đâu!
接著玩: Chơi tiếp ván đó
新的一局: Ván mới
"{piece}": "{piece}"
"{seconds}秒": "{seconds} giây"
休息一下: Tạm nghỉ
繼續: Tiếp tục
提示 <x/>: Gợi ý <x/>
規則: Luật chơi
重新開始: Chơi lại từ đầu
離開: Rời đi
這一局不玩了，要從頭來嗎？: Bỏ ván này và chơi lại nhé?
不要，繼續玩: Không, chơi tiếp
你贏了！: Bạn thắng rồi!
這次輸了，下次加油！: Thua rồi, cố lên nhé!
不分勝負！: Hòa rồi!
玩家1贏了！: Người 1 thắng!
玩家2贏了！: Người 2 thắng!
再玩一次: Chơi ván nữa
看看桌面: Xem lại bàn
還有一局<em>{game}</em>沒玩完。開始新的一局，它就不見了。: Còn một ván <em>{game}</em> đang chơi dở. Mở ván mới thì ván đó sẽ mất.
留著上一局: Giữ ván đang dở
不要了，開新局: Bỏ đi, chơi ván mới
