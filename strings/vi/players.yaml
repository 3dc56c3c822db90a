# The players, keyed by the Chinese source. Machine-written.
誰要玩呢？: Ai chơi nào?
新玩家: Bạn mới
是你嗎？歡迎回來！: Bạn đấy à? Mừng bạn trở lại!
是你嗎？我們還有一局沒玩完呢！: Bạn đấy à? Mình còn một ván chưa xong!
第一次來嗎？這個位子留給你！: Bạn mới đến à? Chỗ này dành cho bạn!
你想當誰呢？: Bạn muốn làm ai?
選我，選我！按<a/>就可以了。: Chọn mình đi! Chỉ cần bấm <a/>.
你喜歡哪一種棋子？: Bạn thích kiểu quân nào?
<a/>就選這個　<b/>返回: <a/> Chọn <b/> Trở về
你好！我是你的夥伴<em>{piece}</em>。你以前下過象棋嗎？: Chào bạn! Mình là <em>{piece}</em>. Bạn đã chơi cờ tướng bao giờ chưa?
還沒，教教我: Chưa, dạy mình nhé
我下過了: Mình chơi rồi
