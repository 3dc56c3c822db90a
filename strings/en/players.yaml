# The players, keyed by the Chinese source. Machine-written.
誰要玩呢？: Who is playing?
新玩家: New player
是你嗎？歡迎回來！: Is that you? Welcome back!
是你嗎？我們還有一局沒玩完呢！: Is that you? We still have a game to finish!
第一次來嗎？這個位子留給你！: New here? This place is for you!
你想當誰呢？: Who would you like to be?
選我，選我！按<a/>就可以了。: Pick me, pick me! Just press <a/>.
你喜歡哪一種棋子？: Which pieces do you like?
<a/>就選這個　<b/>返回: <a/> Choose <b/> Back
你好！我是你的夥伴<em>{piece}</em>。你以前下過象棋嗎？: Hello! I'm your friend the <em>{piece}</em>. Have you played xiangqi before?
還沒，教教我: Not yet. Teach me!
我下過了: Yes, I have
