# The coach: warnings, why a hint is good, and looking back over a game.

- argument: ply
  range: [0, 600]
- argument: turns
  range: [1, 3]

# Before a move. A blinking rim and a trail of dots show the attacker
- id: coach-takes-me
  box: banner
  text: 小心！那顆<em>{piece}</em>會吃掉我！<br/><a/>還是要走　<b/>再想一想
  note: Said by the piece that is moving. `piece` is the attacker.
- id: coach-takes-friend
  box: banner
  text: 小心！我們的<em>{piece}</em>會被吃掉！<br/><a/>還是要走　<b/>再想一想
  note: "`piece` is the player's own, which the move leaves in danger."
- id: coach-mate
  box: banner
  text: 小心！那顆<em>{piece}</em>下一步就贏了！<br/><a/>還是要走　<b/>再想一想
  note: "`piece` is the other side's, and would end the game with its next move."

# A hint, said by the piece to move. A star marks where it goes, and a blinking rim the piece that it names
- id: hint-mates
  box: banner
  text: 我走到<em>星星</em>那裡，我們就贏了！
- id: hint-forces
  box: banner
  text: 我從<em>星星</em>那裡進攻，再幾步就能贏！
- id: hint-escapes
  box: banner
  text: 那顆{piece}在將軍！我走到<em>星星</em>就能解圍。
  note: "`piece` gives check."
- id: hint-stops-mate
  box: banner
  text: 那顆{piece}快贏了！我到<em>星星</em>那裡防守。
  note: "`piece` is the other side's, and threatens to end the game."
- id: hint-wins
  box: banner
  text: 我能吃掉那顆<em>{piece}</em>，很划算！
  note: The capture gains more than it loses.
- id: hint-trades
  box: banner
  text: 讓我去換那顆<em>{piece}</em>吧，值得的！
  note: The capture can be answered by taking back.
- id: hint-flees
  box: banner
  text: 那顆{piece}想吃我！讓我躲到<em>星星</em>那裡。
  note: "`piece` is the attacker."
- id: hint-guards
  box: banner
  text: 我們的{piece}有危險！我到<em>星星</em>那裡幫忙。
  note: "`piece` is the player's own."
- id: hint-checks
  box: banner
  text: 我走到<em>星星</em>那裡，就能將軍！
- id: hint-attacks
  box: banner
  text: 我走到<em>星星</em>那裡，那顆{piece}就危險了！
  note: "`piece` is the other side's, and could then be taken."
- id: hint-aims
  box: banner
  text: 我到<em>星星</em>那裡，就能對準那顆{piece}！
  note: A chariot or cannon goes to the file of the other side's general, which `piece` is.
- id: hint-marches
  box: banner
  text: 往前走到<em>星星</em>，我就離對手更近了！
  note: A soldier speaks.
- id: hint-shelters
  box: banner
  text: 我到<em>星星</em>那裡，把家守得更牢。
  note: A general, advisor or elephant speaks.
- id: hint-gains-room
  box: banner
  text: 到了<em>星星</em>那裡，我能走的路就更多了！
- id: hint-waits
  box: banner
  text: 我先到<em>星星</em>那裡，為下一步做準備。
  note: No plainer reason was found.

# The same in jieqi, where a covered piece has no name
- id: coach-covered-takes-me
  box: banner
  text: 小心！那顆<em>蓋著的</em>會吃掉我！<br/><a/>還是要走　<b/>再想一想
- id: coach-takes-covered
  box: banner
  text: 小心！我們<em>蓋著的</em>會被吃掉！<br/><a/>還是要走　<b/>再想一想
- id: hint-turns-up
  box: banner
  text: 我走到<em>星星</em>那裡，就能翻開來幫忙！
- id: hint-takes-covered
  box: banner
  text: 我能吃掉那顆<em>蓋著的</em>，看看它是誰！
- id: hint-flees-covered
  box: banner
  text: 那顆蓋著的想吃我！讓我躲到<em>星星</em>那裡。

# Looking back over a game
- id: match-review
  box: pause-item
  text: 回頭看這一局
  note: Goes through the moves of the game that has ended.
- id: review-ply
  box: player-name
  text: <left/>{ply}<right/>
  note: How many moves have been made. Left and right step through them.
- id: review-turns-key
  box: player-seconds
  text: <x/>為什麼
  note: Goes to the next move on which the game turned.
- id: review-play-on
  box: player-name
  text: <a/>再試試
  note: Plays on from the position that is shown.
- id: review-turns
  box: banner
  text: 這一局有<em>{turns}</em>步是關鍵。<br/>按<x/>看看吧！
- id: review-calm
  box: banner
  text: 按<left/><right/>，一步一步回頭看吧！
  note: No move lost anything.
- id: review-lost-piece
  box: banner
  text: <em>關鍵的一步！</em>走了這步，{side, select, red {紅方} other {黑方}}就丟了{piece}。
  note: "`side` made the move that is shown, and `piece` is its own."
- id: review-lost-game
  box: banner
  text: <em>關鍵的一步！</em>走了這步，{side, select, red {紅方} other {黑方}}就守不住了。
  note: "`side` made the move that is shown."
- id: review-practice
  box: banner
  text: 換個走法試試！這是<em>練習</em>，不算輸贏。
  note: A game that is played on from looking back is not counted, and wins no medal.
- id: review-again
  box: banner
  text: 換個走法，再試一次吧！
  note: The same in the story, where a win still passes the chapter.

# The same in banqi
- id: banqi-guide-turns
  box: banqi-guide
  text: <x/>關鍵的一步　<b/>離開
  note: X goes to the next move on which the game turned.
- id: banqi-guide-steps
  box: banqi-guide
  text: <left/><right/>一步一步看　<b/>離開
  note: No move lost anything. Left and right step through them.
- id: banqi-review-practice
  box: banner
  text: 蓋著的重新<em>洗過</em>了！<br/>這是<em>練習</em>，不算輸贏。
  note: The player has seen where the face-down pieces lay, so they are shuffled for playing on.
- id: banqi-review-again
  box: banner
  text: 蓋著的重新<em>洗過</em>了！<br/>再試一次吧！
  note: The same in the story.
