# Xiangqi mahjong's table, keyed by the Chinese source. Machine-written.
吃牌: Ăn quân
將帥對: Đôi Tướng
"{spent}秒": "{spent}s"
"{digit}秒": "{digit}s"
牌堆<em>{wall}</em>: Nọc <em>{wall}</em>
還沒聽牌: Chưa chờ
你在等: Đang chờ
打了就等: Sẽ chờ
牌組夥伴: Bộ ba với
鬍子爺: Cụ Râu
發牌囉！: Chia quân nào!
換你摸牌！: Đến lượt bạn bốc!
輪到<em>{piece}</em>了: Đến lượt <em>{piece}</em>
大家亮牌！: Cùng ngửa quân nào!
按<a/>看結果: Bấm <a/> xem kết quả
打<em>{piece}</em>嗎？<a/>拿起　<x/>提示: <em>{piece}</em> <a/> Chọn <x/> Gợi ý
<a/>打出去　<b/>放回去: <a/> Đánh　<b/> Đặt lại
<a/><em>胡牌！</em>　<b/>先不要: <a/> <em>Ù!</em>　<b/> Bỏ qua
<a/><em>自摸！</em>　<b/>先不要: <a/> <em>Tự ù!</em>　<b/> Chơi tiếp
<a/><em>吃牌</em>　<b/>先不要: <a/> <em>Ăn quân</em>　<b/> Bỏ qua
你等的就是我！快按<a/><em>胡牌</em>！: Bạn đang chờ mình đấy! Bấm <a/> để <em>ù</em> nào!
五張到齊了！快按<a/><em>自摸</em>！: Đủ năm quân rồi! Bấm <a/> để <em>tự ù</em> nào!
帶我走，就能湊成<em>牌組</em>喔！: Có mình là đủ <em>bộ ba</em>! Bạn ăn không?
吃！<em>牌組</em>湊好囉！: Ăn! Thế là đủ <em>bộ ba</em>!
就等這一張！<em>胡了！</em>: Đúng quân đang chờ! <em>Ù rồi!</em>
手氣真好！<em>自摸！</em>: May quá! <em>Tự ù!</em>
亮出來的<em>牌組</em>不能再拆開喔！選右邊的牌吧。: <em>Bộ ba</em> đã hạ thì không tách được. Chọn bên phải nhé!
別的牌比較好湊。把我打出去吧！: Các quân khác dễ ghép hơn. Đánh mình ra nhé!
把我打出去，就<em>只差一張</em>了！: Đánh mình ra là <em>chỉ thiếu một quân</em>!
我在你手上<em>沒有夥伴</em>。把我打出去吧！: Mình <em>không có bạn ghép</em>. Đánh mình ra nhé!
別客氣，現在就能贏了！: Đừng ngại, bạn thắng được ngay đấy!
帶我走吧！湊成<em>牌組</em>，就更快贏。: Lấy mình đi! Có <em>bộ ba</em> là mau thắng hơn.
這次先別吃。現在這副牌，一樣有機會！: Lần này bỏ qua nhé. Bài bạn vẫn đủ cơ hội mà!
你自己摸到最後一張，<em>自摸</em>！: "Bạn bốc được quân cuối cùng: <em>tự ù</em>!"
"{piece}打出你等的牌，<em>你胡牌了</em>！": "{piece} đánh đúng quân bạn chờ. <em>Bạn ù rồi!</em>"
"{piece}手氣真好，<em>自摸</em>了。": "{piece} bốc được quân cuối cùng và <em>tự ù</em>."
"{piece}等到別人的牌，<em>胡牌</em>了。": "{piece} <em>ù</em> nhờ quân người khác đánh ra."
你打的那張，讓{piece}<em>胡牌</em>了。: Quân bạn đánh vừa khéo giúp {piece} <em>ù</em>.
<em>牌堆</em>摸完了，這局不分輸贏。: Hết <em>nọc</em> rồi, ván này hòa nhé.
