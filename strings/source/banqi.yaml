# Banqi's screen.
- argument: quiet
  range: [1, 20]

# The set-up, and the plates.
- id: banqi-title
  box: setup-title
  text: 暗棋
- id: banqi-long-chariot
  box: setup-label
  text: 車直衝
- id: banqi-chain-captures
  box: setup-label
  text: 連吃
- id: banqi-dark-captures
  box: setup-label
  text: 暗吃
- id: banqi-seconds
  box: banqi-seconds
  text: "{seconds}"
  note: Seconds, beside a picture of a clock.

# One line under the ladder of ranks, which says what to do now.
- id: banqi-guide-first
  box: banqi-guide
  text: 按<a/>翻一顆，看看你是哪一隊！
  note: Before the first flip, whose colour becomes the player's.
- id: banqi-guide-red
  box: banqi-guide
  text: <em>紅方</em>：<a/>選棋子　<x/>提示
  note: It is red's turn. A flips a piece or picks one up.
- id: banqi-guide-black
  box: banqi-guide
  text: <em>黑方</em>：<a/>選棋子　<x/>提示
  note: The same for black.
- id: banqi-guide-move
  box: banqi-guide
  text: <em>{piece}</em>　<a/>走到金圈　<b/>放回去
  note: A piece is in hand, and gold rings show where it can go. The one under the cursor is named, or else that one.
- id: banqi-guide-own
  box: banqi-guide
  text: 你的<em>{piece}</em>　<a/>拿起　<x/>提示
  note: Names the piece under the cursor.
- id: banqi-guide-other
  box: banqi-guide
  text: 對手的<em>{piece}</em>　<x/>提示
  note: Names the piece under the cursor.
- id: banqi-guide-stuck
  box: banqi-guide
  text: 這顆現在走不動　<b/>放回去
  note: The piece in hand has no move.
- id: banqi-guide-chain
  box: banqi-guide
  text: <em>連吃！</em><a/>再吃一顆　<b/>不吃了
  note: The piece that has just taken may take again. B ends the turn.
- id: banqi-guide-wait
  box: banqi-guide
  text: 對手正在想……
  note: The computer is thinking.
- id: banqi-guide-hint
  box: banqi-guide
  text: 我來幫你想一想……
  note: A hint is on its way.
- id: banqi-draw-count
  box: banqi-guide
  text: 再<em>{quiet}</em>步就是和棋
  note: Counts down while nobody flips or takes.

# The red advisor's warning and hints. A star marks the square, and the cursor is already on it.
- id: banqi-draw-warning
  box: banner
  text: 再<em>{quiet}</em>步都沒人翻、沒人吃，就是和棋囉。
  note: Said sleepily, once, when the count to a draw appears.
- id: banqi-hint-flip
  box: banner
  text: 按<a/>翻開<em>星星</em>這一顆，說不定是幫手！
  note: A hint.
- id: banqi-hint-safe-flip
  box: banner
  text: 我們的棋子都很安全。按<a/>翻開<em>星星</em>，找個幫手吧！
  note: A hint. None of the player's pieces is in danger.
- id: banqi-hint-safe-step
  box: banner
  text: <em>星星</em>那一格很安全。按<a/>帶我過去吧！
  note: A hint, said by the piece in hand.
- id: banqi-hint-take
  box: banner
  text: 可以吃那顆<em>{piece}</em>喔！按<a/>。
  note: A hint, said by the piece in hand. `piece` is the one to be taken.
- id: banqi-hint-dark
  box: banner
  text: 碰碰運氣，吃吃看<em>星星</em>那一顆！按<a/>。
  note: A hint to try to take a face-down piece.
- id: banqi-hint-stop
  box: banner
  text: 吃到這裡就好，按<b/>停下來吧。
  note: A hint to end a chain of captures.

# Refusals. The piece in hand says them, and a cross marks what is in the way.
- id: banqi-no-piece
  box: banner
  text: 這一格是空的。選一顆棋子吧！
  note: A was pressed on an empty square.
- id: banqi-not-yours
  box: banner
  text: 我是<em>另一隊</em>的！請選你自己的棋子。
  note: Said by the other side's piece.
- id: banqi-not-straight
  box: banner
  text: 只能走<em>上下左右</em>，不能斜著走喔。
  note: The square is in another row and column.
- id: banqi-face-down
  box: banner
  text: <em>蓋著的</em>不能吃。想翻開，先按<b/>把我放下。
  note: A face-down piece was chosen with another in hand.
- id: banqi-too-far
  box: banner
  text: 太遠了！我一次只能走<em>一格</em>。
  note: The square is in line, but not next door.
- id: banqi-path-blocked
  box: banner
  text: 有棋子<em>擋路</em>，我衝不過去！
  note: A chariot's dash is blocked.
- id: banqi-outranked
  box: banner
  text: <em>{piece}</em>比我大，我吃不了！
  note: The piece is the higher one that was to be taken.
- id: banqi-spares-soldier
  box: banner
  text: 我雖然最大，就是<em>不能</em>吃{piece}！
  note: A general may not take a soldier. The piece is that soldier.
- id: banqi-needs-screen
  box: banner
  text: 我要<em>跳過剛好一顆</em>棋子，才能吃喔！
  note: Said by a cannon with no piece, or too many, to jump.
- id: banqi-chain-must-take
  box: banner
  text: 只能<em>繼續吃</em>，或按<b/>停下。
  note: In a chain of captures, anything but a take was chosen.

# A dark capture has failed, which ends the turn. The piece that tried it speaks.
- id: banqi-dark-friend
  box: banner
  text: 哎呀，是<em>自己人</em>！你好呀。
- id: banqi-dark-too-strong
  box: banner
  text: 哎呀，是<em>{piece}</em>！我吃不了。
  note: The piece is the enemy that has turned up.

# Why the game is over.
- id: banqi-red-all-taken
  box: banner
  text: <em>紅方</em>全都回營地休息了！
  note: Red has lost.
- id: banqi-black-all-taken
  box: banner
  text: <em>黑方</em>全都回營地休息了！
  note: Black has lost.
- id: banqi-red-no-move
  box: banner
  text: <em>紅方</em>被團團圍住，沒棋可下了！
  note: Red has lost.
- id: banqi-black-no-move
  box: banner
  text: <em>黑方</em>被團團圍住，沒棋可下了！
  note: Black has lost.
- id: banqi-drawn
  box: banner
  text: 連續<em>50步</em>沒人翻、沒人吃，和棋！
  note: Nobody wins.
