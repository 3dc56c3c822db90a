# Banqi's screen, keyed by the Chinese source. Machine-written.
"{seconds}": "{seconds}"
按<a/>翻一顆，看看你是哪一隊！: <a/> Flip a piece to find your side!
<em>紅方</em>：<a/>選棋子　<x/>提示: <em>Red:</em> <a/> Choose a piece · <x/> Hint
<em>黑方</em>：<a/>選棋子　<x/>提示: <em>Black:</em> <a/> Choose a piece · <x/> Hint
<em>{piece}</em>　<a/>走到金圈　<b/>放回去: <em>{piece}</em> · <a/> Go to a ring · <b/> Put back
你的<em>{piece}</em>　<a/>拿起　<x/>提示: Your <em>{piece}</em> · <a/> Pick up · <x/> Hint
對手的<em>{piece}</em>　<x/>提示: The other side's <em>{piece}</em> · <x/> Hint
這顆現在走不動　<b/>放回去: It can't move yet · <b/> Put back
<em>連吃！</em><a/>再吃一顆　<b/>不吃了:
  text: <em>Chain!</em> <a/> Take another · <b/> Stop
  allow: [glossary]
對手正在想……: Your rival is thinking...
我來幫你想一想……: Let me help you think...
再<em>{quiet}</em>步就是和棋: "{quiet, plural, one {A draw in <em>#</em> turn} other {A draw in <em>#</em> turns}}"
再<em>{quiet}</em>步都沒人翻、沒人吃，就是和棋囉。: "Flip or take soon! Turns left before a draw: <em>{quiet}</em>"
按<a/>翻開<em>星星</em>這一顆，說不定是幫手！: Flip the <em>star</em> with <a/>. It may be a friend who can help!
我們的棋子都很安全。按<a/>翻開<em>星星</em>，找個幫手吧！: "We're all safe, so look for a friend. Flip the <em>star</em>: <a/>"
<em>星星</em>那一格很安全。按<a/>帶我過去吧！: It's safe on the <em>star</em>. Press <a/> to take me there!
可以吃那顆<em>{piece}</em>喔！按<a/>。: You can take that <em>{piece}</em>. Press <a/>!
吃到這裡就好，按<b/>停下來吧。: This is a good place to stop. Press <b/>.
這一格是空的。選一顆棋子吧！: This square is empty. Choose a piece!
我是<em>另一隊</em>的！請選你自己的棋子。: I'm on the <em>other side</em>! Pick one of your own.
只能走<em>上下左右</em>，不能斜著走喔。: I only go <em>up, down or sideways</em>.
<em>蓋著的</em>不能吃。想翻開，先按<b/>把我放下。: I can't take a <em>hidden</em> piece. <b/> puts me back.
太遠了！我一次只能走<em>一格</em>。: Too far! I move <em>one square</em> at a time.
有棋子<em>擋路</em>，我衝不過去！: A piece is <em>in my way</em>. I can't dash past!
<em>{piece}</em>比我大，我吃不了！: The <em>{piece}</em> outranks me. I can't take it!
我雖然最大，就是<em>不能</em>吃{piece}！: I rank highest, but I <em>never</em> take a {piece}!
我要<em>跳過剛好一顆</em>棋子，才能吃喔！: To take, I must jump <em>exactly one</em> piece!
只能<em>繼續吃</em>，或按<b/>停下。: Now I can only <em>take again</em>. Press <b/> to stop.
<em>紅方</em>全都回營地休息了！: All of <em>Red's</em> pieces are resting in camp!
<em>黑方</em>全都回營地休息了！: All of <em>Black's</em> pieces are resting in camp!
<em>紅方</em>被團團圍住，沒棋可下了！: <em>Red</em> is boxed in, with no move left!
<em>黑方</em>被團團圍住，沒棋可下了！: <em>Black</em> is boxed in, with no move left!
連續<em>50步</em>沒人翻、沒人吃，和棋！: <em>50 turns</em> with no flip or take. It's a draw!
碰碰運氣，吃吃看<em>星星</em>那一顆！按<a/>。: "Try your luck: take the one with the <em>star</em>. Press <a/>!"
哎呀，是<em>自己人</em>！你好呀。: Oops, you're on <em>my side</em>! Hello there.
哎呀，是<em>{piece}</em>！我吃不了。: Oops, it's the <em>{piece}</em>! I can't take that.
