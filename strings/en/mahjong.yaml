# Xiangqi mahjong's table, keyed by the Chinese source. Machine-written.
吃牌: Claiming
將帥對: Two generals
"{spent}秒": "{spent}s"
"{digit}秒": "{digit}s"
牌堆<em>{wall}</em>: Wall <em>{wall}</em>
還沒聽牌: Not ready
你在等: You need
打了就等: Wins with
牌組夥伴: Set with
鬍子爺: Whiskers
發牌囉！: Here comes the deal!
換你摸牌！: Your turn to draw!
輪到<em>{piece}</em>了: <em>{piece}</em>'s turn
大家亮牌！: Show your pieces!
按<a/>看結果: Press <a/> for the result
打<em>{piece}</em>嗎？<a/>拿起　<x/>提示: <em>{piece}</em> <a/> Pick <x/> Hint
<a/>打出去　<b/>放回去: <a/> Discard　<b/> Put back
<a/><em>胡牌！</em>　<b/>先不要: <a/> <em>Win!</em>　<b/> Pass
<a/><em>自摸！</em>　<b/>先不要: <a/> <em>Self-draw!</em>　<b/> Play on
<a/><em>吃牌</em>　<b/>先不要: <a/> <em>Claim</em>　<b/> Pass
你等的就是我！快按<a/><em>胡牌</em>！: I'm the one you need! Press <a/> to <em>win</em>!
五張到齊了！快按<a/><em>自摸</em>！: That makes five! Press <a/> to win by <em>self-draw</em>!
帶我走，就能湊成<em>牌組</em>喔！: I would finish your <em>set</em>! Will you claim me?
吃！<em>牌組</em>湊好囉！: Claimed! That makes a <em>set</em>!
就等這一張！<em>胡了！</em>: Just the piece! <em>Mahjong!</em>
手氣真好！<em>自摸！</em>: What luck! <em>Self-draw!</em>
亮出來的<em>牌組</em>不能再拆開喔！選右邊的牌吧。: A claimed <em>set</em> stays together. Pick one on the right!
別的牌比較好湊。把我打出去吧！: The others match up more easily. Discard me!
把我打出去，就<em>只差一張</em>了！: Discard me, and you need just <em>one more</em> to win!
我在你手上<em>沒有夥伴</em>。把我打出去吧！: I have <em>no partner</em> in your hand. Discard me!
別客氣，現在就能贏了！: Don't be shy. You can win right now!
帶我走吧！湊成<em>牌組</em>，就更快贏。: Take me! With a <em>set</em>, you can win sooner.
這次先別吃。現在這副牌，一樣有機會！: Pass this time. Your hand has just as good a chance!
你自己摸到最後一張，<em>自摸</em>！: "You drew your last piece: a <em>self-draw</em>!"
"{piece}打出你等的牌，<em>你胡牌了</em>！": "{piece} discarded just what you needed. <em>You win!</em>"
"{piece}手氣真好，<em>自摸</em>了。": "{piece} drew the winning piece: a <em>self-draw</em>."
"{piece}等到別人的牌，<em>胡牌</em>了。": "{piece} <em>wins</em> on another player's discard."
你打的那張，讓{piece}<em>胡牌</em>了。: Your discard was just what {piece} needed to <em>win</em>.
<em>牌堆</em>摸完了，這局不分輸贏。: The <em>wall</em> has run out, so nobody wins this hand.
